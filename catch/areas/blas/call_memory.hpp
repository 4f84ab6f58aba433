// The memory of one call. Its operands are in one allocation, so that it costs one copy each way,
// unless each is to meet a protected page.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "blas/matrix.hpp"
#include "mathcts/guarded_operand.hpp"

namespace mathcts::blas {

/// The imaginary parts of a Hermitian diagonal are not read, and so hold a NaN. Most libraries
/// multiply those of an output by beta, and a NaN would hide the rest of the diagonal. So with
/// whole numbers they hold this, which must still become 0.
inline constexpr double stray_imaginary = 5;

bool has_stray_imaginaries(const Case& c, std::size_t operand);

/// Where reference BLAS returns before it has set the imaginary parts of a Hermitian diagonal.
bool may_change_nothing(const Case& c, std::int64_t batch);

class CallMemory {
 public:
  /// Leaves the inputs where the backend can use them. They and the case outlive this.
  CallMemory(const Case& c, const Operands& inputs, mathcts::Backend& backend);

  [[nodiscard]] Call call() const;

  /// The operands that the routine writes, as they are until `check_the_rest`. An index has its low
  /// half in the real part of its element.
  Operands outputs();

  /// Digests and wipes those, and notes any other change.
  void check_the_rest(Observation& seen);

  /// Notes any change at all.
  void check_unchanged(Observation& seen);

  // For making the call again and again.
  using Contents = std::array<std::vector<std::byte>, 3>;
  Contents save_outputs();
  void restore_outputs(const Contents& contents);
  bool outputs_are(const Contents& contents);

 private:
  struct Placed {
    Placement placement;
    Element element;
    Operand operand;
    GuardedOperand guarded;
    std::optional<std::uint64_t> digest{};  ///< Of an input, before the call.
  };

  /// Calls `visit(place, bits)` over all batches of an input, with the bits that belong there.
  template <class Visit>
  void for_each_input(std::size_t operand, Visit visit) const;
  /// Calls `visit(batch, index, place)` for each imaginary part of a diagonal.
  template <class Visit>
  static void for_each_on_diagonal(const Placed& placed, Visit visit);
  [[nodiscard]] Filler filler_of(std::size_t operand) const;
  void download();
  [[nodiscard]] bool is_untouched(std::size_t operand) const;
  void wipe(std::size_t operand, std::uint64_t& digest);
  void check_diagonal(std::size_t operand, Observation& seen);
  void check_input(std::size_t operand, Observation& seen);
  void check_gaps(std::size_t operand, Observation& seen) const;

  const Case& c_;
  const Operands& inputs_;
  std::size_t bytes_ = 0;
  std::shared_ptr<Allocation> memory_;  ///< Null with an edge.
  bool in_one_copy_ = false;
  std::vector<Placed> operands_;
};

}  // namespace mathcts::blas
