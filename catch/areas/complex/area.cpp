#include "mathcts/area.hpp"

#include <algorithm>
#include <cmath>

#include "complex/facts.hpp"
#include "mathcts/complex/catalogue.hpp"

namespace mathcts::complex {
namespace {

Traits describe(const Case& c) {
  const bool exact = function_named(c.function).kind == Kind::exact;
  return {.facts = {{"exact", exact ? 1 : 0}},
          .cost = 0.005 + std::ldexp(7e-7, c.log2_count),
          .needs_answer = c.inputs == Inputs::layout || c.inputs == Inputs::arguments,
          .plot = {.drawn = !exact}};
}

/// A finding names its own input, and that is tried before these.
std::vector<Case> simpler(const Case& c) {
  std::vector<Case> all;
  // A crash names no input, and may need none in particular.
  if (c.inputs < Inputs::host) {
    all.emplace_back(c).inputs = Inputs::at;
    all.back().at.fill({1, 1});
  }
  --all.emplace_back(c).log2_count;
  return all;
}

std::vector<Check> checks() {
  return {
      {.name = "exact",
       .unit = "steps",
       .promise = "Each part of the result is correctly rounded."},
      {.name = "normwise",
       .unit = "u",
       .promise = "The result is close to the exact value, relative to its magnitude."},
      {.name = "component",
       .unit = "ulp",
       .promise = "Each part of the result is accurate, however small it is beside the other."},
      {.name = "host-device",
       .unit = "u",
       .promise = "The host and the device give the same result, to within rounding."},
      {.name = "overflow",
       .promise = "A result that is in range is finite, and one that overflows is an infinity of "
                  "the right sign."},
      {.name = "special-value",
       .promise =
           "Infinities, NaNs, poles and zeros give the results of Annex G of the C standard."},
      {.name = "zero-sign",
       .one_symptom = true,
       .promise = "A zero in the result has the sign that Annex G of the C standard gives it."}};
}

Area area() {
  constexpr auto input_facts = names(InputFact{});
  return {.name = "complex",
          .cases = CaseFunctions<Case>{parse_id, to_id, describe, simpler},
          .checks = checks(),
          .canaries = {"complex/conj/f32/c/at=1,2", "complex/abs/f64/c/at=3,4",
                       "complex/exp/f64/c/at=1,2", "complex/sqrt/f32/c/at=3,4"},
          .finding_facts = {input_facts.begin(), input_facts.end()}};
}

const bool registered = register_area(area);

}  // namespace
}  // namespace mathcts::complex
