#include "mathcts/area.hpp"

#include <numeric>

#include "mathcts/opencl/case.hpp"

namespace mathcts::ocl {
namespace {

Traits describe(const Case& c) {
  const double size = std::accumulate(c.local.begin(), c.local.end(), 1.0, std::multiplies{});
  // The reductions share one program, and every other case builds its own.
  return {.facts = {{"local", size}}, .cost = c.topic == Topic::reduction ? 0.005 : 0.2};
}

std::vector<Case> simpler(const Case& c) {
  std::vector<Case> all;
  for (const auto range : {&Case::global, &Case::local}) {
    for (std::size_t axis = 0; axis < (c.*range).size(); ++axis) {
      for (const std::int64_t size : numbers_below(static_cast<std::int64_t>((c.*range)[axis])))
        (all.emplace_back(c).*range)[axis] = static_cast<std::size_t>(size);
    }
  }
  return all;
}

Area area() {
  return {
      .name = "opencl",
      .cases = CaseFunctions<Case>{parse_id, to_id, describe, simpler},
      .checks = {{"mismatch", count_unit}, {"build-log"}, {"range-accepted"}, {"claim-missing"}},
      .canaries = {"opencl/options/f32/define", "opencl/range/f32/default/global=4"}};
}

const bool registered = register_area(area);

}  // namespace
}  // namespace mathcts::ocl
