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

Area area() {
  return {.name = "intrinsic",
          .cases = CaseFunctions<Case>{parse_id, to_id, describe},
          .checks = checks(),
          .canaries = {"intrinsic/popcount/u32/at=0x7", "intrinsic/clz/u64/at=0x1",
                       "intrinsic/mul_hi/i32/at=0x10000,0x30000"},
          .finding_facts = {"subnormal"},
          .operations_share_code = true};
}

const bool registered = register_area(area);

}  // namespace
}  // namespace mathcts::intrinsic
