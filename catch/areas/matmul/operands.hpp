// Everything that a call has in the runtime's memory, each part between guard bands.
#pragma once

#include <optional>

#include "mathcts/guarded_operand.hpp"
#include "mathcts/matmul/backend.hpp"
#include "mathcts/resources.hpp"
#include "matmul/inputs.hpp"

namespace mathcts::matmul {

/// Its gaps are so wide that only their ends are filled and copied.
bool is_sparse(const Layout& layout);

CallBytes call_bytes(const Case& c);

class Operands {
 public:
  /// Puts the inputs in place. The outputs are ready after `reset_outputs`.
  Operands(const Case& c, const Inputs& inputs, Backend& backend);

  [[nodiscard]] const Addresses& addresses() const { return addresses_; }
  [[nodiscard]] GuardedOperand& operator[](Part part) const { return *parts_[part]; }

  void reset_outputs();

  /// Gives a digest of the outputs, with their gaps and guard bands.
  std::uint64_t fetch_outputs();

  /// True if the last fetch found the outputs as they were before the call.
  [[nodiscard]] bool untouched() const { return untouched_; }

  /// Once the outputs' elements have been taken.
  void check_the_rest(Observation& seen) const;

  /// False if one has changed.
  bool check_inputs(Observation& seen);

 private:
  void add_matrix(Part part);
  void add_vector(Part part, Type type, const std::vector<std::uint64_t>& bits);
  void add_factor(Part part, const Lines& lines);
  void write_c(Part part);
  void add_extras();
  [[nodiscard]] std::uint64_t digest_of_outputs() const;

  const Case& c_;
  const Inputs& inputs_;
  Backend& backend_;
  ByPart<std::unique_ptr<GuardedOperand>> parts_;
  Addresses addresses_;
  ByPart<std::uint64_t> digests_;  ///< Of the inputs.
  std::optional<std::uint64_t> before_;
  bool untouched_ = false;
};

}  // namespace mathcts::matmul
