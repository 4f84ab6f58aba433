#include <iostream>
#include <mathcts/blas/case.hpp>
#include <mathcts/blas/catalogue.hpp>
#include <mathcts/blas/families.hpp>
#include <mathcts/complex/case.hpp>
#include <mathcts/complex/catalogue.hpp>
#include <mathcts/fft/backend.hpp>
#include <mathcts/fft/case.hpp>
#include <mathcts/fft/embedding.hpp>
#include <mathcts/fft/families.hpp>
#include <mathcts/fft/feature.hpp>
#include <mathcts/fft/problem.hpp>
#include <mathcts/hash.hpp>
#include <mathcts/level.hpp>
#include <mathcts/math/case.hpp>
#include <mathcts/math/catalogue.hpp>
#include <mathcts/names.hpp>
#include <mathcts/opencl/case.hpp>
#include <mathcts/precision.hpp>
#include <mathcts/result.hpp>
#include <mathcts/verdict.hpp>

using namespace mathcts;

static_assert(name_of(blas::Routine::gemm_strided) == "gemm-strided" &&
              bytes_of(Precision::bf16) == 2);
static_assert(named<fft::Life>("vast") == fft::Life::vast && always_fails(Verdict::crash));

int main() {
  const fft::Case transform = fft::vast_sizes({.level = word<Level>("the level", "full")}).front();
  const blas::Descriptor& trsm = descriptor(blas::Routine::trsm);
  const Result result{.findings = {{"l2", Verdict::fail, "detail", 5, 4, "u", "rule"}}};
  std::cout << to_id(transform) << ' ' << within_int(transform.problem) << ' '
            << features_of(transform).size() << ' '
            << with_bad_size(transform.problem, fft::Misuse::zero_batch).batch << '\n'
            << blas::catalogue().size() << ' ' << trsm.operands << trsm.written << trsm.sizes
            << trsm.scalars << trsm.is_matrix(1) << ' '
            << to_id(blas::sizes({trsm.routine, blas::Type::c32, Level::smoke, 1}).back()) << '\n'
            << math::function_named("frexp_exp").family() << ' '
            << to_id(math::parse_id("math/exp/f32/at=1")) << '\n'
            << complex::function_named("fma").arity << ' '
            << to_id(complex::parse_id("complex/abs/f32/c/at=3,4")) << '\n'
            << ocl::cases({ocl::Topic::claims}).size() << ' ' << Random(1, "key").between(0, 999)
            << ' ' << name_of(result.findings[0].outcome) << '\n';
}
