#include "mathcts/area.hpp"

#include <cmath>
#include <span>

#include "convert/facts.hpp"
#include "mathcts/convert/case.hpp"

namespace mathcts::convert {
namespace {

Traits describe(const Case& c) {
  return {.facts = {{"width", c.width}},
          .cost = c.is_sweep() ? 4 : 0.002 + std::ldexp(2e-8, c.log2_count),
          .needs_answer = c.inputs == Inputs::nan,
          .plot = {.drawn = false}};
}

/// A finding names its own input, and that is tried before these.
std::vector<Case> simpler(const Case& c) {
  std::vector<Case> all;
  for (const Code code : std::span(c.at).first(c.at.size() > 1 ? c.at.size() : 0)) {
    all.emplace_back(c).at = {code};
    all.back().width = 1;
  }
  // A crash names no input, and may need none in particular.
  if (c.inputs != Inputs::at) {
    all.emplace_back(c).inputs = Inputs::at;
    all.back().at.assign(c.width, 1);
  }
  --all.emplace_back(c).log2_count;
  if (c.saturate) all.emplace_back(c).saturate = false;
  if (c.way != Way::function) all.emplace_back(c).way = Way::function;
  return all;
}

std::vector<Check> checks() {
  return {{.name = "exact",
           .unit = "steps",
           .promise = "A conversion gives the correctly rounded result."},
          {.name = "special-value",
           .promise = "A conversion gives a NaN where the formats call for one, and nowhere else."},
          {.name = "zero-sign",
           .one_symptom = true,
           .promise = "A conversion that gives zero keeps the sign of its input."}};
}

Area area() {
  constexpr auto input_facts = names(InputFact{});
  return {.name = "convert",
          .cases = CaseFunctions<Case>{parse_id, to_id, describe, simpler},
          .checks = checks(),
          .canaries = {"convert/f16/f32/at=0x3c00/by=cast", "convert/i32/f32/at=0x7/by=cast",
                       "convert/f32/i32/at=0x40000000/round=zero/by=cast"},
          .finding_facts = {input_facts.begin(), input_facts.end()},
          .operations_share_code = true};
}

const bool registered = register_area(area);

}  // namespace
}  // namespace mathcts::convert
