// mathcts-bench-worker: a worker that can also time a case.
#include "timers.hpp"
#include "worker/serving.hpp"

namespace {

std::unique_ptr<mathcts::Timer> make_timer(const std::string& area, mathcts::Backend& backend) {
  if (area == "fft") return mathcts::bench::make_fft_timer(backend);
  if (area == "blas") return mathcts::bench::make_blas_timer(backend);
  if (area == "matmul") return mathcts::bench::make_matmul_timer(backend);
  if (area == "lapack") return mathcts::bench::make_lapack_timer(backend);
  return area == "math" ? mathcts::bench::make_math_timer(backend) : nullptr;
}

}  // namespace

int main(int argc, char** argv) { return mathcts::worker_main(argc, argv, make_timer); }
