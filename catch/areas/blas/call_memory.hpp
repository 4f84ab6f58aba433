// The memory of one call. Its operands are in one allocation, so that it costs one copy each way.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "blas/matrix.hpp"
#include "blas/placement.hpp"
#include "mathcts/guarded_operand.hpp"

namespace mathcts::blas {

class CallMemory {
 public:
  /// Leaves the inputs where the backend can use them. They and the case outlive this.
  CallMemory(const Case& c, const Operands& inputs, mathcts::Backend& backend);

  [[nodiscard]] Call call() const;

  /// Reads the operands that the routine writes, and notes any other change. An index is the real
  /// part of its element.
  Operands collect(Observation& seen);

  /// Notes any change at all.
  void check_unchanged(Observation& seen);

 private:
  struct Placed {
    Placement placement;
    Element element;
    Operand operand;
    GuardedOperand guarded;
    std::optional<std::uint64_t> digest{};  ///< Of an input, before the call.
  };

  /// Calls `visit(row, column, part, place)` for each number that one batch stores.
  template <class Visit>
  static void for_each_number(const Placed& placed, std::size_t batch, Visit visit);
  static std::uint64_t stored_bits(const Placed& placed, Scalar z, int part);
  /// Calls `visit(place, bits)` over all batches of an input, with the bits that belong there.
  template <class Visit>
  void for_each_input(std::size_t operand, Visit visit) const;
  [[nodiscard]] Filler filler_of(std::size_t operand) const;
  void check_input(std::size_t operand, Observation& seen);
  void check_the_rest(std::size_t operand, Observation& seen) const;

  const Case& c_;
  const Operands& inputs_;
  std::size_t bytes_ = 0;
  std::shared_ptr<Allocation> memory_;
  std::vector<Placed> operands_;
};

}  // namespace mathcts::blas
