// BLAS cases, their ids and their inputs.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <set>

#include "blas/inputs.hpp"
#include "blas/placement.hpp"
#include "mathcts/blas/families.hpp"
#include "mathcts/opencl/case.hpp"

namespace mathcts::blas {
namespace {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("Every BLAS id parses back to its case") {
  for (const Descriptor& row : catalogue()) {
    for (const Type type : all_types) {
      if (!row.has(type)) continue;
      for (const auto family : {sizes, layouts, values, misuses}) {
        const Cases cases = family({row.routine, type, Level::smoke, 5});
        CHECK(!cases.empty());
        for (const Case& c : cases) {
          // A NaN equals nothing.
          if (!std::isnan(std::abs(c.alpha + c.beta)) && parse_id(to_id(c)) != c) FAIL(to_id(c));
        }
      }
    }
  }
}

TEST_CASE("The general cases of iamax have a stride and ties across work-groups") {
  std::set<std::string> ids;
  for (const Case& c : values({Routine::iamax, Type::f32, Level::standard, 9}))
    ids.insert(to_id(c));
  CHECK(ids.contains("blas/iamax/f32/14/incx=2/input=ascending"));
  CHECK(ids.contains("blas/iamax/f32/100/input=integers/at=1,50,98"));
}

TEST_CASE("A malformed BLAS id is refused with its cause") {
  const auto [id, cause] = GENERATE(table<std::string, std::string>({
      {"gemm/f32/3x4", "needs 3 sizes"},
      {"dot/c32/3", "no dot in c32"},
      {"axpy/f32/-1", "a size must be"},
      {"axpy/f32/3/lda=4", "unknown part 'lda'"},
      {"axpy/f32/3/incx=0", "incx must be"},
      {"axpy/f32/3/incx=2/incx=2", "twice"},
      {"axpy/f32/3/alpha=1,1", "real scalars"},
      {"axpy/f32/3/alpha=inf", "a scalar's size"},
      {"gemm/f32/3x4x5/row/lda=4", "lda must be"},
      {"gemm/f32/3x4x5/trans=t", "2 letters"},
      {"gemm-strided/f32/3x4x5/batch=2/same-c", "share only an input"},
      {"gemm-strided/f32/2147483647x2147483647x2147483647/batch=16777216", "2^48"},
      {"asum/f16/200000/input=random", "could overflow"},
      {"iamax/f32/3/at=3", "below 3"},
      {"nrm2/f32/4/input=random/scale=200", "'scale' must be"},
      {"axpy/f32/3/misuse=small-ld:a", "does not fit"},
  }));
  CHECK_THROWS_WITH(parse_id("blas/" + id), ContainsSubstring(cause));
}

TEST_CASE("A malformed OpenCL id is refused with its cause") {
  CHECK_THROWS_WITH(ocl::parse_id("opencl/log/f32/other"), ContainsSubstring("not one of syntax"));
  CHECK_THROWS_WITH(ocl::parse_id("opencl/reduction/f32/tree"), ContainsSubstring("needs local"));
  CHECK_THROWS_WITH(ocl::parse_id("opencl/range/f32/default/global=4x0"),
                    ContainsSubstring("1 to 3 sizes"));
}

TEST_CASE("Elements lie where reference BLAS looks for them") {
  // op(A) is 2x3, so A is stored as 3 rows of 5.
  CHECK(placement_of(parse_id("blas/gemm/f32/2x4x3/row/trans=tn/lda=5"), 0).place(1, 2) == 11);
  CHECK(placement_of(parse_id("blas/gemm/f32/2x4x3/lda=5"), 0).place(1, 2) == 11);
  CHECK(placement_of(parse_id("blas/axpy/f32/4/incx=-3"), 0).place(0, 0) == 9);
}

TEST_CASE("BLAS inputs do not depend on the layout") {
  const auto input = [](const char* id, std::uint64_t seed) {
    return make_inputs(parse_id(id), seed)[1][0].values;
  };
  CHECK(input("blas/gemm/c32/3x4x5", 1) == input("blas/gemm/c32/3x4x5/row/trans=ct/ldb=9", 1));
  CHECK(input("blas/gemm/c32/3x4x5", 1) != input("blas/gemm/c32/3x4x5", 2));
}

}  // namespace
}  // namespace mathcts::blas
