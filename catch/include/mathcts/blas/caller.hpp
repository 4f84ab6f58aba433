// What a BLAS adapter implements for `mathcts repro`.
//
// The area gives the program the types Real and Number (a Real, or a complex pair of them), a
// constant for each size, step and scalar, and an Array of kit/array for each operand. With listed
// batches it has `a_start(t)` for each operand, which counts elements. The template blas/lists
// makes vectors of such things.
#pragma once

#include <string>
#include <vector>

#include "mathcts/blas/case.hpp"
#include "mathcts/repro.hpp"

namespace mathcts::blas {

struct Argument {
  /// A `size` may be a step too. A `count` is one for all batches: a stride, or their number.
  enum class Kind { option, size, count, scalar, operand, result };

  Kind kind;
  std::string name{};  ///< Of the program's constant, or of its Array.
  Option option{};
  /// The order, the side, the triangle or the diagonal is 0 for row-major, left, upper or non-unit,
  /// and otherwise 1. A transpose is an Op, or 3 if it is to be invalid.
  std::size_t choice = 0;
  bool complex = false;         ///< A scalar or an element is a pair of Reals.
  std::int64_t offset = 0;      ///< In elements, from the start of the Array.
  std::int64_t elements = 0;    ///< Those of the Array that the call is told of.
  int width = 1;                ///< How many of the Array's entries an element takes.
  bool on_either_side = false;  ///< It is no vector and no matrix, but a few numbers.
  bool written = false;

  /// The operand's address, for a runtime that has pointers.
  [[nodiscard]] std::string pointer() const {
    return name + ".data(" + (offset == 0 ? "" : std::to_string(offset * width)) + ')';
  }
};

struct Invocation {
  const Case& c;
  const repro::Fault& fault;
  std::vector<Argument> arguments;  ///< In the order of CBLAS, with a result last.
  std::uint64_t variety = 0;        ///< As in a Call.
};

/// The vendor's part of a program. Each caller and each stream has all of it for itself.
struct Statements {
  /// Variables with their first values, which must be valid as members of a class too.
  std::string declarations{};
  /// In a misuse it sets `std::string answer`, as Reply::error or to "no error".
  std::string launch{};
  std::string wait{};
  /// The library has no status, and so `launch` sets no answer: it refuses by printing.
  bool refuses_by_printing = false;
  int first_index = 0;  ///< What iamax gives for the first element.
};

class Caller : public repro::Caller {
 public:
  /// It may add to the program what all callers share. Throws Unsupported as a Backend does.
  virtual Statements write(const Invocation& call, repro::Program& program) const = 0;
};

/// The call of a function, over several lines if it is long.
inline std::string call_text(const std::string& function,
                             const std::vector<std::string>& arguments) {
  std::string text = function + '(';
  for (const char c : repro::listed(arguments)) text += c == '\n' ? "\n    " : std::string(1, c);
  return text + ')';
}

}  // namespace mathcts::blas
