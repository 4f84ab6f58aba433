// What an adapter of matrix products gives for `mathcts repro`.
#pragma once

#include "mathcts/matmul/case.hpp"
#include "mathcts/repro.hpp"

namespace mathcts::matmul {

/// For each Part, the program's values have under this name an expression for its address, or
/// nothing if the case does not have it. In place, C is D. Alpha and beta may be on the host.
inline constexpr ByPart<std::string_view> operand_names{{"a", "b", "c", "d", "aux", "amax", "bias",
                                                         "scale_a", "scale_b", "scale_c", "scale_d",
                                                         "alpha", "beta"}};

struct Calls {
  std::string plan{};    ///< Statements that run once, when the operands are there.
  std::string launch{};  ///< Statements that compute the product, and wait for it.
};

class Caller : public repro::Caller {
 public:
  /// As in Backend.
  [[nodiscard]] virtual bool tiles_scales() const { return false; }

  /// The case chooses one algorithm, by its name or as the heuristic's first. The statements may
  /// use the constants m, n, k, batch, lda to ldd and stride_a to stride_d of type long, alpha and
  /// beta, and the name of any format as a type. With `@use kit/workspace` they get `workspace`.
  [[nodiscard]] virtual Calls calls(const Case& c, const repro::Fault& fault,
                                    repro::Program& program) const = 0;
};

}  // namespace mathcts::matmul
