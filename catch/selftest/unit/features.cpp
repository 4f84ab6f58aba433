// Each FFT feature passes where it is right, and has a fault that the default contract catches.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_exception.hpp>
#include <set>

#include "core/areas.hpp"
#include "fft/reference.hpp"
#include "judge/judge.hpp"
#include "planted/direct_backend.hpp"

namespace selftest {
namespace {

using namespace mathcts;

Result judged(const std::string& id, const std::string& fault) {
  static const Contract contract(load_profiles({}), "direct", {});
  const auto backend = planted::direct_backend(fault);
  Observation seen;
  execute(*backend, {parse_case(id), 1, "", {}, [] {}, [](double) {}}, seen);
  return judge(contract, parse_case(id), seen);
}

TEST_CASE("A fault in each FFT feature is caught by its own check") {
  const auto [id, fault, check] = GENERATE(table<std::string, std::string, std::string>({
      {"fft/c2c/f32/12/batch=2/iplanar/oplanar", "planes-exchanged", "l2"},
      {"fft/r2c/f64/9/oplanar/ostride=2/odist=12", "one-more-written", "gap-written"},
      {"fft/c2c/f64/8/istride=-1", "stride-unsigned", "not-finite"},
      {"fft/c2c/f32/4/batch=2x3/odist=24,4", "batch-axes-merged", "unwritten"},
      {"fft/c2c/f64/8/scale=0.1239", "scale-in-single", "l2"},
      {"fft/c2c/f64/8/scale=own", "normalises-both-ways", "l2"},
      {"fft/c2c/f32/8/inverse/scale=own", "inverse-scaled", "l2"},
      {"fft/r2c/f32/70/istride=2/idist=140/callbacks=load", "callback-given-index", "l2"},
      {"fft/c2c/f64/16/inplace/batch=2/callbacks=both", "store-callback-skipped", "l2"},
      {"fft/c2c/f32/8/life=work-area", "work-area-overrun", "guard-written"},
      {"fft/c2c/f32/8/life=graph", "graph-runs-once", "unwritten"},
      {"fft/c2c/f32/8/life=moved", "also-writes-home", "wrong-buffer"},
      {"fft/c2c/f16/16/batch=2", "loses-three-bits", "l2"},
      {"fft/r2c/bf16/1/batch=4/istride=2/idist=2/odist=2", "one-more-written", "gap-written"},
      {"fft/r2c/f16/16/batch=2/spectrum=full", "last-batch-dropped", "unwritten"},
      {"fft/c2c/f32/12/life=round-trip", "inverse-scaled", "round-trip"},
      {"fft/c2c/f64/12/life=convolve", "inverse-scaled", "convolution"},
      {"fft/c2c/f32/15/batch=40/inplace/life=vast", "last-batch-dropped", "l2"},
      {"fft/r2c/f64/16/batch=3/life=vast", "last-batch-dropped", "not-finite"},
      {"fft/c2c/f32/16/life=vast", "one-more-written", "guard-written"},
  }));
  INFO(id << " with " << fault);
  CHECK(judged(id, "").verdict == Verdict::pass);
  std::set<std::string> failed;
  for (const Finding& finding : judged(id, fault).findings) {
    if (finding.outcome == Verdict::fail) failed.insert(finding.check);
  }
  CHECK(failed.contains(check));
}

TEST_CASE("A feature that an adapter does not list is unsupported, with its name") {
  CHECK_THROWS_MATCHES(judged("fft/r2r/f32/8/kind=dct2", ""), Unsupported,
                       Catch::Matchers::Message("the runtime's interface has no R2R transforms"));
}

TEST_CASE("The reference's own audit refuses a transform of the wrong sign") {
  const std::vector<std::complex<double>> in{{0, 0},  {1, 2}, {0, 0}, {0, 0},
                                             {3, -1}, {0, 0}, {0, 0}};
  std::vector<std::complex<double>> out(in.size());
  fft::reference_transform<double>({7}, fft::Direction::forward, in, out);
  CHECK_NOTHROW(fft::audit_reference<double>({7}, fft::Direction::forward, in, out));
  for (std::complex<double>& z : out) z = std::conj(z);
  CHECK_THROWS_AS(fft::audit_reference<double>({7}, fft::Direction::forward, in, out), Error);
}

}  // namespace
}  // namespace selftest
