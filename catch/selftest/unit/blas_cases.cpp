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
  for (const Descriptor& row : routines()) {
    for (const Type type : all_types) {
      if (!row.has(type)) continue;
      std::size_t count = 0;
      for (const auto family :
           {sizes, layouts, values, misuses, given_numbers, large_sizes, far_layouts, wide_integers,
            page_edges, extreme_values, concurrent_calls, kernel_samples}) {
        for (const Case& c : family({row.routine, type, Level::smoke, 5})) {
          ++count;
          // A NaN equals nothing.
          const Case same = c;
          if (same == c && parse_id(to_id(c)) != c) FAIL(to_id(c));
        }
      }
      CHECK(count > 10);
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
      {"axpy/f32/3/incx=2147483648", "incx must be an int"},
      {"gemm/f32/1099511627776x1099511627776x9/int64", "2^48"},
      {"spmv/f32/3/lda=4", "unknown part 'lda'"},
      {"herk/c32/3x4/trans=t", "no plain transpose"},
      {"herk/c32/3x4/alpha=1,1", "alpha of herk is real"},
      {"symv/f32/3/input=nan/at=1", "an element that is stored"},
      {"gemv/f32/3x4/input=nan/at=1/in=q", "'in' names"},
      {"rot/f32/3", "needs 2 numbers"},
      {"rotm/f32/3/of=2,1,1,1,1", "a flag must be"},
      {"axpy/f32/3/input=random/spread", "'spread' is for"},
      {"axpy/f32/3/callers=0", "must be 1 to 1024"},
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
  // In a band by columns, A(i, j) is in row ku + i - j of column j.
  CHECK(placement_of(parse_id("blas/gbmv/f32/6x5/kl=2/ku=1/lda=7"), 0).place(3, 2) == 2 + 2 * 7);
  // A packed lower triangle has columns of 4, 3, 2 and 1, and an upper one of 1, 2, 3 and 4.
  CHECK(placement_of(parse_id("blas/spmv/f32/4"), 0).place(3, 2) == 8);
  CHECK(placement_of(parse_id("blas/spmv/f32/4/upper"), 0).place(1, 3) == 7);
}

TEST_CASE("Runs cover each element of a band once, and read what single elements do") {
  const std::string id =
      GENERATE("hbmv/c32/700/k=3", "hemv/c64/300/upper", "tbsv/c32/2100/k=20/upper/input=integers",
               "gbmv/f32/9x2100/kl=2/ku=1", "gemm/f16/3x2x3000", "trmv/f32/40/unit/input=random");
  const Matrix a = make_inputs(parse_id("blas/" + id), 1)[0][0];
  std::int64_t expected = 0;
  for (std::int64_t row = 0; row < a.rows; ++row)
    expected += a.band.across(row, {0, a.columns}).size();
  for (const bool by_columns : {false, true}) {
    std::set<std::pair<std::int64_t, std::int64_t>> seen;
    RunValues values;
    for_each_run(a.band, {0, a.rows}, {0, a.columns}, by_columns, [&](Run run) {
      a.read(run, values);
      for (std::int64_t i = 0; i < run.count; ++i) {
        const std::pair place{run.row + i * run.down, run.column + i * run.across};
        if (!seen.insert(place).second || values[i] != a.at(place.first, place.second)) FAIL(id);
      }
    });
    CHECK(std::ssize(seen) == expected);
  }
}

TEST_CASE("BLAS inputs do not depend on the layout") {
  const auto input = [](const char* id, std::uint64_t seed) {
    const Matrix b = make_inputs(parse_id(id), seed)[1][0];
    return View{&b}.table().values;
  };
  CHECK(input("blas/gemm/c32/3x4x5", 1) == input("blas/gemm/c32/3x4x5/row/trans=ct/ldb=9", 1));
  CHECK(input("blas/gemm/c32/3x4x5", 1) != input("blas/gemm/c32/3x4x5", 2));
}

}  // namespace
}  // namespace mathcts::blas
