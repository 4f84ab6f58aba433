// What libraries rely on OpenCL itself to do. docs/opencl.md describes each variant.
#include <array>
#include <bit>

#include "mathcts/opencl/test.hpp"

namespace mathcts::ocl {
namespace {

std::vector<Case> each_of(const Scope& scope, std::initializer_list<const char*> variants) {
  std::vector<Case> all;
  for (const char* variant : variants) all.push_back({scope.topic, scope.precision, variant});
  return all;
}

std::vector<Case> binaries(const Scope& scope) {
  return each_of(scope, {"fresh", "after-run", "first-of-two", "last-of-two"});
}

// A program's binary can be fetched and loaded again, and gives the same bits, even from a context
// of two devices where it was built for one.
OPENCL_TEST_CASE(Unit_OpenCl_Binary, binary) {
  for (const Case& c : binaries(scope)) CHECK_THAT(run(c), Conforms());
}

std::vector<Case> options(const Scope& scope) {
  return each_of(scope, {"define", "joined", "bare", "negative", "real", "many", "redefine",
                         "single-constants", "relaxed", "not-relaxed", "std", "no-optimising"});
}

// Build options and -D values take effect.
OPENCL_TEST_CASE(Unit_OpenCl_Options, options) {
  for (const Case& c : options(scope)) CHECK_THAT(run(c), Conforms());
}

std::vector<Case> failed_builds(const Scope& scope) {
  return each_of(scope, {"syntax", "undeclared", "error-directive"});
}

// A build that fails says so, and has a log.
OPENCL_TEST_CASE(Unit_OpenCl_BuildLog, log) {
  for (const Case& c : failed_builds(scope)) CHECK_THAT(run(c), Conforms());
}

std::vector<Case> ranges(const Scope& scope) {
  std::vector<std::pair<Range, Range>> all{
      {{64}, {16}}, {{65}, {16}}, {{12, 7}, {4, 2}}, {{101}, {}}};
  if (scope.level != Level::smoke) {
    all.insert(all.end(), {{{63}, {16}},
                           {{5}, {16}},
                           {{1000}, {64}},
                           {{13, 8}, {4, 2}},
                           {{12, 8}, {4, 2}},
                           {{8, 6, 5}, {4, 2, 2}},
                           {{9, 7, 5}, {4, 2, 2}},
                           {{13, 7, 3}, {}},
                           {{65537}, {}}});
  }
  std::vector<Case> cases;
  for (const std::string_view variant : {"default", "newest", "uniform"}) {
    for (const auto& [global, local] : all)
      cases.push_back({scope.topic, scope.precision, std::string(variant), global, local});
  }
  return cases;
}

// A global size that is no multiple of the local size is refused or handled, as the version says.
OPENCL_TEST_CASE(Unit_OpenCl_Range, range) {
  for (const Case& c : ranges(scope)) CHECK_THAT(run(c), Conforms());
}

/// No GPU has work-groups above 1024, and no CPU runtime above 8192.
std::vector<Case> reductions(const Scope& scope) {
  const std::size_t every = scope.precision == Precision::f32 ? by_level(scope.level, 3, 1024, 8192)
                                                              : by_level(scope.level, 1, 8, 1024);
  std::vector<Case> cases;
  for (std::size_t size = 1; size <= 8192; ++size) {
    const bool power = std::has_single_bit(size) || std::has_single_bit(size + 1);
    if (size <= every || (scope.level == Level::smoke ? size == 33 || size == 256 : power))
      cases.push_back({scope.topic, scope.precision, "tree", {}, {size}});
  }
  return cases;
}

// A sum through local memory is right at every work-group size that the kernel allows.
OPENCL_TEST_CASE(Unit_OpenCl_Reduction, reduction) {
  for (const Case& c : reductions(scope)) CHECK_THAT(run(c), Conforms());
}

std::vector<Case> claims(const Scope& scope) {
  std::vector<Case> all = each_of(scope, {"minimum", "denorm", "inf-nan", "round-to-nearest",
                                          "round-to-zero", "round-to-inf", "fma"});
  if (scope.precision == Precision::f32)
    all.push_back({scope.topic, scope.precision, "divide-sqrt"});
  return all;
}

// The floating-point abilities that a device claims are true.
OPENCL_TEST_CASE(Unit_OpenCl_Claims, claims) {
  for (const Case& c : claims(scope)) CHECK_THAT(run(c), Conforms());
}

}  // namespace

std::vector<Case> cases(const Scope& scope) {
  constexpr std::array by_topic{binaries, options, failed_builds, ranges, reductions, claims};
  return by_topic.at(static_cast<std::size_t>(scope.topic))(scope);
}

}  // namespace mathcts::ocl
