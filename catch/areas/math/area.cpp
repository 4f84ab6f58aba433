#include "mathcts/area.hpp"

#include <cmath>

#include "math/facts.hpp"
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

/// A finding names its own input, and that is tried before any of these.
std::vector<Case> simpler(const Case& c) {
  std::vector<Case> all(4, c);
  all[0].beside = all[3].beside = {};
  all[0].width = 1;
  all[1].rounding = Rounding::nearest;
  --all[2].log2_count;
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
