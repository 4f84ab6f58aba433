#include "mathcts/math/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "math/functions.hpp"
#include "mathcts/errors.hpp"

namespace mathcts::math {
namespace {

using enum Shape;

// Taken out by the compiler, so that what has only the catalogue needs no MPFR.
constexpr auto rows = [] {
  std::array<Function, declared::functions.size()> all{};
  std::ranges::transform(declared::functions, all.begin(), &Declaration::function);
  return all;
}();

}  // namespace

std::span<const Function> catalogue() { return rows; }

const Function& function_named(std::string_view name) {
  const auto* found = std::ranges::find(rows, name, &Function::name);
  if (found == rows.end()) throw Error(fmt::format("there is no function '{}'", name));
  return *found;
}

bool can_exhaust(const Function& function, Precision precision) {
  if (bytes_of(precision) == 2) return function.shape == unary || function.shape == binary;
  return precision == Precision::f32 && function.shape == unary;
}

bool is_sweep(const Case& c) {
  return c.inputs == Inputs::exhaustive &&
         (c.precision == Precision::f32 || function_named(c.function).shape == binary);
}

}  // namespace mathcts::math
