#include "mathcts/area.hpp"

#include <cmath>
#include <limits>

#include "math/facts.hpp"
#include "mathcts/format.hpp"
#include "mathcts/math/catalogue.hpp"

namespace mathcts::math {
namespace {

double seconds_per_input(Inputs inputs) {
  if (inputs == Inputs::screen) return 2e-11;
  return inputs == Inputs::hunt ? 1e-8 : 2e-7;
}

Traits describe(const Case& c) {
  const bool exact = function_named(c.function).exactness != Exactness::approximate;
  return {.facts = {{"exact", exact ? 1 : 0}, {"minor", function_named(c.function).minor ? 1 : 0}},
          .cost = is_sweep(c) ? 2 : 0.005 + std::ldexp(seconds_per_input(c.inputs), c.log2_count),
          // A directed rounding is a whole ULP off when it is right.
          .plot = {.variant = c.fast ? "fast" : "",
                   .drawn = c.rounding == Rounding::nearest && c.form == Form::usual}};
}

/// A crash or a hang names no input, so these are the likely ones, and then the smaller sets.
std::vector<Case> with_fewer_inputs(const Case& c) {
  std::vector<Case> all;
  if (c.inputs == Inputs::at) return all;
  const auto add = [&](Inputs inputs, int log2_count = 0) -> Case& {
    Case& other = all.emplace_back(c);
    other.inputs = inputs;
    other.log2_count = log2_count;
    return other;
  };
  const Function& function = function_named(c.function);
  const Format format(c.precision);
  for (const long double x : {1.0L, 0.0L, -1.0L, format.least, format.max, HUGE_VALL, -HUGE_VALL,
                              std::numeric_limits<long double>::quiet_NaN()}) {
    std::vector<double>& at = add(Inputs::at).at;
    at.assign(function.arity(), static_cast<double>(x));
    if (function.shape == Shape::with_integer) at.back() = 1;
  }
  add(Inputs::special);
  if (is_sweep(c) || is_hunted(c.inputs)) {
    add(Inputs::bits, 20);
    add(Inputs::domain, 15);
  }
  return all;
}

/// A finding names its own input, and that is tried before any of these.
std::vector<Case> simpler(const Case& c) {
  std::vector<Case> all = with_fewer_inputs(c);
  all.emplace_back(c).width = 1;
  all.back().beside.clear();
  all.emplace_back(c).rounding = Rounding::nearest;
  --all.emplace_back(c).log2_count;
  all.emplace_back(c).beside.clear();
  return all;
}

std::vector<Check> checks() {
  return {{.name = "accuracy",
           .unit = "ulp|steps|absolute|absolute-nearer|relative",
           .promise = "The function's result is within its limit of the true value."},
          {.name = "special-value",
           .promise = "Zeros, infinities, NaNs and poles give the results of Annex F of the C "
                      "standard, and no other input gives a NaN."},
          {.name = "zero-sign",
           .one_symptom = true,
           .promise = "A result of zero has the sign that Annex F of the C standard gives it."},
          {.name = "screen",
           .promise = "The device's own search for the worst inputs reports the errors that the "
                      "CPU confirms."}};
}

Area area() {
  constexpr auto input_facts = names(InputFact{});
  return {.name = "math",
          .cases = CaseFunctions<Case>{parse_id, to_id, describe, simpler},
          .checks = checks(),
          .canaries = {"math/exp/f32/at=1", "math/sqrt/f64/at=2", "math/sin/f64/at=1",
                       "math/log/f32/at=2"},
          .finding_facts = {input_facts.begin(), input_facts.end()}};
}

const bool registered = register_area(area);

}  // namespace
}  // namespace mathcts::math
