// The reproducers of real and complex functions, conversions, intrinsics and OpenCL's own tests.
#include "support/reproducers.hpp"

namespace selftest {
namespace {

const std::string planted_libm =
    "--target planted --load planted=libm:$build/lib/selftest/libplanted_libm.so ";

/// Of ./mock.so, which has its fault while FAULTY is set.
std::string expect_mock_reproducer(const Workspace& w, const std::string& kind,
                                   const std::string& id) {
  return expect_reproducer(w, "FAULTY=1",
                           fmt::format("--target mine --load mine={}:./mock.so {}", kind, id));
}

TEST_CASE("A reproducer shows each planted fault of a real or a complex function") {
  const auto [fault, id] = GENERATE(table<std::string, std::string>({
      {"one-input", "math/exp/f32/at=0x1.23456ap-37"},
      {"early-overflow", "math/exp/f32/edges"},
      {"flush-subnormals", "math/exp/f32/at=-90"},
      {"nan-lost", "math/exp/f32/special"},
      {"inexact-at-zero", "math/exp/f32/special"},
      {"signed-zero", "math/sin/f64/special"},
      {"weak-reduction", "math/sin/f64/bits=6"},
      {"single-inside-double", "math/sin/f64/domain=4"},
      {"one-slice", "math/sin/f64/at=-101000"},
      {"short-pi", "math/sin/f64/zeros"},
      {"rare-peak", "math/sin/f64/hunt=23"},
      {"cancellation", "math/expm1/f64/at=1e-9"},
      {"fp-state", "math/expm1/f64/bits=10"},
      {"rounds-twice", "math/fma/f64/domain=16"},
      {"stuck-below-normal", "math/nextafter/f32/special"},
      {"ties", "math/rint/f32/special"},
      {"ignores-rounding-mode", "math/rint/f32/special/round=up"},
      {"unscaled", "complex/abs/f32/c/at=1e30,1e30"},
      {"conj-subtracts", "complex/conj/f64/c/grid"},
      {"through-single", "complex/conj/f64/c/domain=4"},
      {"one-side-of-cut", "complex/sqrt/f32/c/at=-4,-0"},
      {"small-part-lost", "complex/sqrt/f32/c/at=4,1e-20"},
      {"no-annex-g", "complex/exp/f64/c/special"},
      {"saturates", "complex/exp/f64/c/at=1e7,1"},
      {"log-of-abs", "complex/log/f32/c/at=1,1e-4"},
  }));
  const Workspace w;
  CHECK_THAT(expect_reproducer(w, "PLANTED=" + fault, planted_libm + id),
             ContainsSubstring(", and should "));
}

TEST_CASE("A reproducer allows just what the limit does, in the limit's own metric") {
  const Workspace w;
  // The planted result is 8 steps above the right one, which is 1.
  w.write("p.toml", "[[limit]]\ncheck = 'accuracy'\nsource = 's'\nunit = 'steps'\nmax = 7\n");
  const std::string options = planted_libm + "--profile p.toml math/exp/f32/at=0x1.23456ap-37";
  CHECK_THAT(expect_reproducer(w, "PLANTED=one-input", options),
             ContainsSubstring("is 1.00000095, and should be 1, or within the limit: from "
                               "0.999999583 to 1.00000083."));
  w.write("p.toml", "[[limit]]\ncheck = 'accuracy'\nsource = 's'\nunit = 'ulp'\nmax = 1\n");
  expect_reproducer(w, "PLANTED=a-little-worse",
                    planted_libm + "--profile p.toml math/sin/f64/domain=12");
}

TEST_CASE("A reproducer keeps the other inputs where a fault needs them") {
  const auto [fault, id, words] = GENERATE(table<std::string, std::string, std::string>({
      {"if (calls++ % 128 == 99) y *= 2", "domain=10", "At index 99, "},
      {"if (before == -2.5f) y += 1", "special", "At index "},
      {"if (x == -2.5f) abort()", "special", "killed by signal ABRT"},
      {"if (x > 1e5f && x < 2e5f) abort()", "bits=10", "killed by signal ABRT"},
      {"if (x == 1 + 0x1p-16f) abort()", "edges", "killed by signal ABRT"},
      {"while (isnan(x)) sleep(1)", "special --timeout 1", "still running"},
  }));
  const Workspace w;
  w.library("mock.so",
            fmt::format(R"(
    #include <math.h>
    #include <stdlib.h>
    #include <unistd.h>
    float cosf(float x) {{
      static int calls;
      static float before;
      float y = cos(x);
      if (getenv("FAULTY")) {{ {}; }}
      before = x;
      return y;
    }})",
                        fault),
            "-lm -fno-builtin");
  CHECK_THAT(expect_mock_reproducer(w, "libm", "math/cos/f32/" + id), ContainsSubstring(words));
}

#ifdef __x86_64__
TEST_CASE("A reproducer of a vector function fills the other lanes") {
  const Workspace w;
  w.library("mock.so", R"(
    #include <math.h>
    #include <stdlib.h>
    typedef float V __attribute__((vector_size(16)));
    V _ZGVbN4v_expf(V x) {
      V y = {exp(x[0]), exp(x[1]), exp(x[2]), exp(x[3])};
      if (getenv("FAULTY") && x[0] == -INFINITY && fabsf(x[2]) < 80) y[2] *= 2;
      return y;
    })",
            "-lm");
  CHECK_THAT(expect_mock_reproducer(w, "libmvec", "math/exp/f32/lanes"),
             ContainsSubstring("In lane 2, exp("));
}
#endif

TEST_CASE("A reproducer accuses none of this machine's libraries") {
  const Workspace w;
  expect_no_accusation(w, "accuracy", "--target sleef math/sincos_cos/f32/domain=10");
  expect_no_accusation(w, "accuracy", "--target libmvec math/sincos_cos/f32/at=2");
  expect_no_accusation(w, "special-value", "--target libm complex/div/f64/c/at=1,1,0,0");
  expect_no_accusation(w, "answer", "--target libm complex/make/f32/cxx/layout");
#ifdef SELFTEST_OPENCL
  expect_no_accusation(w, "accuracy", "--target opencl@0 math/ldexp/f32/at=3,4/width=3");
#endif
#ifdef SELFTEST_CUDA
  expect_no_accusation(
      w, "exact", "--target cuda@host convert/f32/e4m3/at=0x3f900000,0xffc00000/saturate/width=2");
#endif
}

#ifdef SELFTEST_OPENCL
TEST_CASE("A reproducer shows each planted fault of an OpenCL driver") {
  const auto [fault, id] = GENERATE(table<std::string, std::string>({
      {"no-context", "opencl/binary/f32/fresh"},
      {"no-binary", "opencl/binary/f32/fresh"},
      {"no-binary,memory-held,spoilt-context", "opencl/binary/f32/fresh"},
      {"binary-of-other-code", "opencl/binary/f32/after-run"},
      {"stale-cache", "opencl/options/f32/redefine"},
      {"drops-option", "opencl/options/f32/single-constants"},
      {"no-log", "opencl/log/f32/syntax"},
      {"drops-remainder", "opencl/range/f32/default/global=3/local=2"},
      {"no-barrier", "opencl/reduction/f32/tree/local=2"},
      {"unfused-fma", "opencl/claims/f64/fma"},
      {"always-nearest", "opencl/claims/f64/round-to-zero"},
      {"too-modest", "opencl/claims/f32/minimum"},
      {"lanes-leak", "math/mul/f32/bits=4/width=4"},
      {"wrong-built-ins", "convert/f32/i16/ties/saturate"},
      {"wrong-built-ins", "intrinsic/rhadd/u8/special"},
      {"screen-stops-early", "math/exp/f64/screen=16"},
      {"screen-understates", "math/exp/f64/screen=16"},
      {"screen-sees-no-error", "math/exp/f64/screen=16"},
  }));
  const Workspace w;
  CHECK_THAT(expect_reproducer(w,
                               "PLANTED=" + fault +
                                   " ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 "
                                   "LD_PRELOAD=$build/lib/selftest/libplanted_opencl.so",
                               "--target opencl@0 " + id),
             ContainsSubstring(", and should "));
  if (fault == "no-context") {
    CHECK(w.status("PLANTED=device-taken LD_PRELOAD=$build/lib/selftest/libplanted_opencl.so "
                   "CXX='sh .build-once' repro/run.sh") == 2);
  }
}
#endif

#ifdef SELFTEST_CUDA
TEST_CASE("The reproducers of CUDA's device functions build") {
  const Workspace w;
  expect_draft_builds(w, "accuracy", "--target cuda math/sincos/f32/at=1");
  expect_draft_builds(w, "accuracy", "--target nvrtc math/mul/f32/at=0x1p-140,2/form=cached");
}
#endif

}  // namespace
}  // namespace selftest
