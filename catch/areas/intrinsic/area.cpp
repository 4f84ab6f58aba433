#include "mathcts/area.hpp"

#include <cmath>

#include "mathcts/intrinsic/case.hpp"

namespace mathcts::intrinsic {
namespace {

Traits describe(const Case& c) {
  return {.facts = {{"width", c.width}},
          .cost = 0.001 + std::ldexp(3e-8, c.inputs == Inputs::all ? c.input_bits() : c.log2_count),
          .plot = {.drawn = false}};
}

std::vector<Check> checks() {
  return {{.name = "mismatch",
           .unit = count_unit,
           .promise = "The operation gives exactly the result that its specification defines."}};
}

/// A finding names its own vector, and that is tried before these.
std::vector<Case> simpler(const Case& c) {
  std::vector<Case> all;
  const std::size_t arity = c.operation->arity;
  for (std::size_t first = 0; c.width > 1 && first < c.at.size(); first += arity) {
    const std::span lane = std::span(c.at).subspan(first, arity);
    all.push_back({c.operation, c.type, 1, Truth::one, Inputs::at, 0, {lane.begin(), lane.end()}});
  }
  // A crash names no input, and may need none in particular.
  if (c.inputs != Inputs::at)
    all.push_back({c.operation, c.type, c.width, c.truth, Inputs::at, 0,
                   std::vector<Code>(arity * c.width, 1)});
  --all.emplace_back(c).log2_count;
  return all;
}

Area area() {
  return {.name = "intrinsic",
          .cases = CaseFunctions<Case>{parse_id, to_id, describe, simpler},
          .checks = checks(),
          .canaries = {"intrinsic/popcount/u32/at=0x7", "intrinsic/clz/u64/at=0x1",
                       "intrinsic/mul_hi/i32/at=0x10000,0x30000"},
          .finding_facts = {"subnormal"},
          .operations_share_code = true};
}

const bool registered = register_area(area);

}  // namespace
}  // namespace mathcts::intrinsic
