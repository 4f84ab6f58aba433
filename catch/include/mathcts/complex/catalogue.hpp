// The complex functions.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "mathcts/complex/case.hpp"
#include "mathcts/level.hpp"

namespace mathcts::complex {

enum class Kind {
  exact,       ///< Each part is exact, or correctly rounded.
  arithmetic,  ///< What every complex type has.
  elementary,
};

struct Function {
  std::string_view name;
  std::size_t arity;
  Kind kind;
  bool real_result = false;
  std::optional<Precision> cast_to{};  ///< For a cast, from the other precision.
  bool has_hard_inputs = false;        ///< Someone has published a list.
};

std::span<const Function> catalogue();

/// Throws Error if there is none of that name.
const Function& function_named(std::string_view name);

/// Nothing if the function takes no argument of this precision, as a cast may not.
std::optional<Precision> result_precision(const Function& function, Precision argument);

/// What one Catch2 test case covers.
struct Scope {
  const Function* function;
  Precision precision;
  Level level;
};

std::vector<Case> value_cases(const Scope& scope);
std::vector<Case> type_cases(const Scope& scope);

}  // namespace mathcts::complex
