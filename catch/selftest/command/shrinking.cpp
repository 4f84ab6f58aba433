// mathcts check --shrink.
#include "support/expect.hpp"

namespace selftest {
namespace {

const std::string blas =
    " --target planted --load planted=cblas:$build/lib/selftest/libplanted_cblas.so ";

TEST_CASE("A failing case shrinks to the smallest that fails in the same way") {
  const auto [fault, from, to] = GENERATE(table<std::string, std::string, std::string>({
      {"gap-write", "fft/c2c/f32/300/batch=2/ostride=2/odist=1700/ioffset=3",
       "fft/c2c/f32/4/forward/outofplace/batch=2/ostride=2/odist=5"},
      {"refuses-primes", "fft/r2c/f64/12x17/batch=9/idist=400", "fft/r2c/f64/17/outofplace"},
      {"drops-remainder", "blas/axpy/f32/1007/alpha=3/incx=3/offy=5/input=random",
       "blas/axpy/f32/15/alpha=1/input=random"},
      {"one-element", "blas/gemm/f32/300x200x100/row/trans=tn/alpha=2/lda=333",
       "blas/gemm/f32/64x64x1/trans=nn/alpha=2/beta=0/input=integers"},
      {"index-counts-stride", "blas/iamax/f64/500/incx=7/at=499",
       "blas/iamax/f64/2/incx=2/input=integers/at=1"},
  }));
  INFO(fault);
  const Workspace w;
  const Ran ran = w.sh(fmt::format("PLANTED={} $mathcts check --shrink --out out {} {}", fault,
                                   from.starts_with("fft") ? "$planted" : blas, from));
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, ContainsSubstring("  to " + to + "\n"));
  // The journal has the two, and nothing that was tried on the way.
  CHECK(w.cases().size() == 2);
  CHECK(values_of(w.cases("fail"), "id").contains(to));
}

TEST_CASE("A passing case is left as it is") {
  const Workspace w;
  CHECK(w.status("$mathcts check --shrink --out out $planted fft/c2c/f32/64") == 0);
  CHECK(w.cases().size() == 1);
}

TEST_CASE("A function's failing case shrinks to one input") {
  const Workspace w;
  const Ran ran = w.sh(
      "PLANTED=inexact-at-zero $mathcts check --shrink --target planted --load "
      "planted=libm:$build/lib/selftest/libplanted_libm.so math/exp/f32/special");
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, ContainsSubstring("  to math/exp/f32/at=0x0p+0\n"));
}

}  // namespace
}  // namespace selftest
