// What an adapter of solvers gives for `mathcts repro`.
#pragma once

#include "mathcts/lapack/case.hpp"
#include "mathcts/repro.hpp"

namespace mathcts::lapack {

/// The program's name for each operand. Its `data()` is a pointer to Real, or for ipiv, to Int.
inline constexpr ByPart<std::string_view> operand_names{{"a", "b", "ipiv", "tau", "w", "u", "v"}};

struct Calls {
  std::string before{};  ///< Statements that each thread runs once.
  /// Statements that call the routine and wait for it. They define `info`, which for a batch is a
  /// vector, and `found` if the routine takes a range.
  std::string call{};
  bool wide_pivots = false;  ///< Int has 64 bits.
  bool factored = true;      ///< As in Reply.
};

class Caller : public repro::Caller {
 public:
  /// They may use the operands, the constants m, n, k, nrhs, batch, lda, ldb, ldu and ldv of type
  /// Int, and vl and vu, the ends of a range of values. The program's values have the conditions
  /// "complex", "batch", "callers", and the routine's real name.
  [[nodiscard]] virtual Calls calls(const Case& c, const repro::Fault& fault,
                                    repro::Program& program) const = 0;
};

}  // namespace mathcts::lapack
