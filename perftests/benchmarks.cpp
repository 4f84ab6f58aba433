#include "benchmarks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/areas.hpp"
#include "mathcts/blas/case.hpp"
#include "mathcts/fft/case.hpp"
#include "mathcts/lapack/case.hpp"
#include "mathcts/math/catalogue.hpp"
#include "mathcts/matmul/case.hpp"
#include "run/tag_filter.hpp"

namespace mathcts::bench {
namespace {

using Sizes = std::vector<std::int64_t>;
using Words = std::vector<std::string>;

/// Sizes of one kind of call. A level takes those that are not too large for it.
struct Family {
  std::string operation;
  Words precisions;
  std::string tag;
  int rank;
  Sizes sizes;
  std::string suffix{};
};

/// From 2^first, in steps of 4.
Sizes powers(int first) {
  Sizes sizes;
  for (int power = first; power <= 24; power += 2) sizes.push_back(std::int64_t{1} << power);
  return sizes;
}

std::vector<Family> fft_families() {
  const Words both{"f32", "f64"};
  return {{"c2c", both, "1d", 1, powers(4)},
          {"c2c", {"f16"}, "1d", 1, {64, 1024, 16384}},
          {"r2c", both, "1d", 1, {64, 1024, 16384, 1 << 18, 1 << 22}},
          {"c2r", {"f32"}, "1d", 1, {64, 1024, 16384, 1 << 18, 1 << 22}},
          {"c2c", {"f32"}, "inplace", 1, {64, 1024, 16384, 1 << 18, 1 << 22}, "/inplace"},
          {"c2c", {"f32"}, "mixed-radix", 1, {100, 2187, 10000, 100000}},
          {"c2c", {"f32"}, "prime", 1, {127, 1009, 65537}},
          {"c2c", {"f32"}, "measure", 1, {64, 1024, 16384}, "/life=measure"},
          {"c2c", both, "2d", 2, {32, 128, 512, 2048, 4096}},
          {"r2c", {"f32"}, "2d", 2, {32, 128, 512, 2048, 4096}},
          {"c2c", both, "3d", 3, {16, 32, 64, 128, 256}}};
}

std::vector<Family> blas_families() {
  const Words both{"f32", "f64"};
  const Sizes squares{64, 128, 256, 512, 1024, 2048};
  return {{"copy", {"f32"}, "vector", 1, powers(14)},
          {"axpy", both, "vector", 1, powers(14), "/alpha=3"},
          {"dot", both, "vector", 1, powers(14)},
          {"nrm2", {"f32"}, "vector", 1, powers(14)},
          {"iamax", {"f32"}, "vector", 1, powers(14)},
          {"gemv", both, "matrix", 2, {128, 256, 512, 1024, 2048, 4096}},
          {"gemm", {"f16", "f32", "f64", "c32"}, "matrix", 3, squares},
          {"trsm", {"f32"}, "matrix", 2, squares}};
}

std::vector<Family> matmul_families() {
  const Sizes squares{128, 512, 1024, 2048, 4096, 8192};
  const std::string plain = "/trans=tn/inplace/input=random";
  return {{"gemm", {"f64", "f32", "tf32", "bf16"}, "plain", 3, squares, plain},
          {"gemm", {"f16"}, "narrow", 3, squares, "/out=f16" + plain},
          {"gemm", {"bf16"}, "narrow", 3, squares, "/out=bf16" + plain},
          {"gemm", {"e4m3", "e4m3fnuz"}, "plain", 3, squares, "/out=bf16" + plain},
          {"gemm", {"e4m3"}, "fast-sums", 3, {128, 512}, "/out=bf16/mode=fast-sums" + plain},
          {"gemm", {"f64", "f32"}, "emulated", 3, squares, "/mode=emulated" + plain},
          {"gemm", {"i8"}, "plain", 3, squares, "/trans=tn/inplace/input=sums"}};
}

std::vector<Family> lapack_families() {
  const Words both{"f32", "f64"};
  const Sizes squares{64, 128, 256, 512, 1024, 2048, 4096};
  const Sizes fewer{64, 128, 256, 512};
  return {{"getrf", both, "factors", 2, squares, "/matrix=random"},
          {"potrf", both, "factors", 1, squares, "/matrix=dominant"},
          {"geqrf", both, "factors", 2, squares, "/matrix=random"},
          {"getrf", {"f32"}, "batch", 2, {8, 32}, "/batch=1000/matrix=random"},
          {"syevd", both, "vectors", 1, fewer, "/matrix=random"},
          {"gesvd", {"f64"}, "vectors", 2, {64, 128, 256}, "/matrix=random"}};
}

/// Empty if the size is too large for the level.
std::string case_of(const std::string& area, const Family& family, const std::string& precision,
                    std::int64_t size, Level level) {
  std::string id = fmt::format("{}/{}/{}/{}", area, family.operation, precision, size);
  std::int64_t points = size;
  for (int axis = 1; axis < family.rank; ++axis) {
    id += fmt::format("x{}", size);
    points *= size;
  }
  const std::int64_t most = std::int64_t{1} << by_level(level, 16, 22, 24);
  if (area == "blas") {
    // The reference of a product or a solve costs the cube of the size.
    const bool cubic = family.operation == "gemm" || family.operation == "trsm";
    if (cubic ? size > by_level(level, 128, 1024, 2048) : points > most) return "";
    return canonical_id(id + family.suffix + "/input=random");
  }
  if (area == "lapack")
    return size > by_level(level, 64, 1024, 4096) ? "" : canonical_id(id + family.suffix);
  if (area == "matmul")
    return size > by_level(level, 128, 2048, 8192) ? "" : canonical_id(id + family.suffix);
  // Every call of a level has about as many points, so that small transforms fill a GPU too.
  if (points > most) return "";
  return canonical_id(fmt::format("{}/batch={}{}", id, most / points, family.suffix));
}

void add_families(const std::string& area, const std::vector<Family>& families, Level level,
                  std::vector<Test>& tests) {
  for (const Family& family : families) {
    for (const std::string& precision : family.precisions) {
      Test test{fmt::format("bench_{}_{}_{}_{}", area, family.operation, family.tag, precision),
                {area, family.operation, precision, family.tag},
                {},
                true};
      for (const std::int64_t size : family.sizes) {
        if (std::string id = case_of(area, family, precision, size, level); !id.empty())
          test.ids.push_back(std::move(id));
      }
      tests.push_back(std::move(test));
    }
  }
}

void add_functions(Level level, std::vector<Test>& tests) {
  const std::set<std::string_view> few{"exp", "log", "sin", "pow"};
  const std::set<std::string_view> more{"cos",   "tan",  "asin",  "atan", "atan2", "exp2",
                                        "expm1", "log2", "log1p", "tanh", "erf",   "lgamma",
                                        "cbrt",  "sqrt", "hypot", "fmod"};
  for (const math::Function& function : math::catalogue()) {
    const bool wanted =
        few.contains(function.name) || by_level(level, false, more.contains(function.name), true);
    for (const std::string precision : {"f32", "f64"}) {
      Test test{fmt::format("bench_math_{}_{}", function.name, precision),
                {"math", std::string(function.name), precision},
                {},
                true};
      if (wanted)
        test.ids = {canonical_id(fmt::format("math/{}/{}/domain=16", function.name, precision))};
      tests.push_back(std::move(test));
    }
  }
}

/// Empty if the case can be timed.
std::string obstacle(const AnyCase& any) {
  const std::string_view area = any.area->name;
  if (area == "fft") {
    const auto& c = any.as<fft::Case>();
    const bool plain = c.life == fft::Lifecycle::once || c.life == fft::Lifecycle::measure ||
                       c.life == fft::Lifecycle::patient;
    return plain && c.misuse == fft::Misuse::none
               ? ""
               : "it must be a valid transform, with no life other than measure or patient";
  }
  if (area == "blas") {
    const auto& c = any.as<blas::Case>();
    return c.empty() || c.misuse != blas::Misuse::none
               ? "it must be a valid call that has work to do"
               : "";
  }
  if (area == "matmul") {
    const auto& c = any.as<matmul::Case>();
    return c.probe || c.algorithms.count != 0 || c.edge != Edge::none ||
                   c.workspace == matmul::Workspace::exact
               ? "it must be one algorithm's product, with no protected page and no exact workspace"
               : "";
  }
  if (area == "lapack") {
    const auto& c = any.as<lapack::Case>();
    return flops_of(c) == 0 || c.callers > 1 || c.edge != Edge::none
               ? "it must have work to do, one caller and no protected page"
               : "";
  }
  if (area != "math") return "only FFT, BLAS, matmul, LAPACK and math cases can";
  const math::Inputs inputs = any.as<math::Case>().inputs;
  return inputs == math::Inputs::domain || inputs == math::Inputs::bits
             ? ""
             : "its inputs must be domain=N or bits=N";
}

}  // namespace

std::vector<Test> benchmarks(const Settings& settings) {
  std::vector<Test> tests;
  add_families("fft", fft_families(), settings.level, tests);
  add_families("blas", blas_families(), settings.level, tests);
  add_families("matmul", matmul_families(), settings.level, tests);
  add_families("lapack", lapack_families(), settings.level, tests);
  add_functions(settings.level, tests);
  std::set<std::string> known;
  for (const Test& test : tests) known.insert(test.tags.begin(), test.tags.end());
  const TagFilter filter(settings.tags, known);
  std::erase_if(tests, [&](const Test& t) { return t.ids.empty() || !filter.matches(t.tags); });
  if (tests.empty()) {
    throw Error(fmt::format("--tags: '{}' matches no benchmark at the level {}", settings.tags,
                            name_of(settings.level)));
  }
  return tests;
}

std::vector<Test> named_benchmarks(const std::vector<std::string>& ids) {
  std::map<std::string, Words> by_area;
  for (const std::string& id : ids) {
    const AnyCase c = parse_case(id);
    if (const std::string why = obstacle(c); !why.empty())
      throw Error(fmt::format("{} cannot be timed: {}", id, why));
    by_area[std::string(c.area->name)].push_back(id);
  }
  std::vector<Test> tests;
  tests.reserve(by_area.size());
  for (const auto& [area, own] : by_area) tests.push_back({"bench_" + area, {area}, own, true});
  return tests;
}

}  // namespace mathcts::bench
