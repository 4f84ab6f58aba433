// What an FFT adapter implements for `mathcts repro`: its calls, as the text of a program.
#pragma once

#include "mathcts/fft/case.hpp"
#include "mathcts/repro.hpp"

namespace mathcts::fft {

/// One transform of the program. Its operands are members of the program's `Buffers`, and each is
/// an Array of the type `real`.
struct Call {
  Case c;                               ///< With this transform's problem.
  std::uint64_t variety = 0;            ///< As in a PlanRequest.
  std::array<std::int64_t, 2> first{};  ///< For each side, the index of its first element.
  std::uint64_t bytes = 0;              ///< Of the larger operand.

  /// For templates.
  /// - Blanks: rank, batch, lengths, sizes (the lengths, fastest axis first), scale, and the
  ///   callbacks' period.
  /// - Conditions: the operation, the precision, half_real, inverse, in_place, scaled, normalised,
  ///   load, store and weighed (either callback), and such as life=graph and misuse=bad-type.
  /// - For each side, after i or o: array and array_im (the operands' names), first, pointer and
  ///   pointer_im (into the Buffers `b`), stride, strides (fastest axis first), dist, element (such
  ///   as float2), layout (such as hermitian_planar), and the conditions real and planar.
  repro::Values values;
};

class Caller : public repro::Caller {
 public:
  /// As a Backend's.
  [[nodiscard]] virtual bool always_normalises() const { return false; }

  /// The definition of `struct Plan`. It is made from a `Buffers&`, is never copied, and has
  /// `execute(Buffers&)` and `destroy()`. `execute` waits for the transform, but in the life
  /// streams it leaves that to `wait()`. In the life work_area there are also `work_bytes` and
  /// `use_work_area(Array<unsigned char>&)`. The callbacks' weights are the operand `weights`.
  [[nodiscard]] virtual std::string plan(const Call& call, repro::Program& program) const = 0;

  /// The definition of `std::string invalid_call(Buffers&)`, which does what Backend::misuse does.
  [[nodiscard]] virtual std::string misuse(const Call& /*call*/,
                                           repro::Program& /*program*/) const {
    throw Unsupported("the adapter makes no invalid calls");
  }
};

}  // namespace mathcts::fft
