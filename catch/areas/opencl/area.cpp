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

std::vector<Check> checks() {
  return {
      {.name = "mismatch",
       .unit = count_unit,
       .promise = "The kernel gives exactly the values that the OpenCL specification defines."},
      {.name = "build-log",
       .promise = "A program that does not compile gives the status of a failed build, and a log."},
      {.name = "range-accepted",
       .promise = "A global size that is no multiple of the local size is refused, unless the "
                  "program may have non-uniform work-groups."},
      {.name = "claim-missing",
       .promise =
           "The device claims each floating-point ability that its OpenCL profile requires."}};
}

Area area() {
  return {.name = "opencl",
          .cases = CaseFunctions<Case>{parse_id, to_id, describe, simpler},
          .checks = checks(),
          .canaries = {"opencl/options/f32/define", "opencl/range/f32/default/global=4"}};
}

const bool registered = register_area(area);

}  // namespace
}  // namespace mathcts::ocl
