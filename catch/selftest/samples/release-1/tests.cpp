#include <mathcts/blas/test.hpp>
#include <mathcts/complex/test.hpp>
#include <mathcts/fft/test.hpp>
#include <mathcts/math/test.hpp>
#include <mathcts/opencl/test.hpp>
#include <mathcts/test.hpp>

using namespace mathcts;

BLAS_TEST_CASE(Unit_Blas_Released, "[released]") {
  // There is one for each routine.
  REQUIRE(static_cast<std::size_t>(scope.routine) < names(blas::Routine{}).size());
  if (scope.routine != blas::Routine::scal || scope.type != blas::Type::f32) SKIP();
  CHECK_THAT(blas::run({.routine = scope.routine, .type = scope.type, .n = 1234, .alpha = 3}),
             Conforms());
}

FFT_TEST_CASE_FOR(real, Unit_Fft_Released, "[released]") {
  CHECK_THAT(fft::run(fft::every_length(scope).front()), Conforms());
}

MATH_TEST_CASE(Unit_Math_Released, "[released]", math::sampled_cases) {
  if (scope.function->name == "fabs" && scope.precision == Precision::f32)
    CHECK_THAT(math::run(math::sampled_cases(scope).front()), Conforms());
}

COMPLEX_TEST_CASE(Unit_Complex_Released, "[released]", complex::value_cases) {
  if (scope.function->name == "conj")
    CHECK_THAT(run_id(to_id(complex::value_cases(scope).front())), Conforms());
}

OPENCL_TEST_CASE(Unit_OpenCl_Released, options) {
  CHECK_THAT(ocl::run(ocl::cases(scope).front()), Conforms());
}
