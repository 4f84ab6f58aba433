#include "mathcts/complex/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "complex/functions.hpp"

namespace mathcts::complex {
namespace {

// Taken out by the compiler, so that what has only the catalogue needs no MPC.
constexpr auto rows = [] {
  std::array<Function, declared::functions.size()> all{};
  std::ranges::transform(declared::functions, all.begin(), &Declaration::function);
  return all;
}();

}  // namespace

std::span<const Function> catalogue() { return rows; }

const Function& function_named(std::string_view name) {
  const auto* found = std::ranges::find(rows, name, &Function::name);
  if (found == rows.end()) throw Error(fmt::format("there is no complex function '{}'", name));
  return *found;
}

std::optional<Precision> result_precision(const Function& function, Precision argument) {
  if (bytes_of(argument) == 2) return std::nullopt;
  return function.cast_to == argument ? std::nullopt
                                      : std::optional(function.cast_to.value_or(argument));
}

}  // namespace mathcts::complex
