// mathcts repro on FFT cases.
#include "support/reproducers.hpp"

namespace selftest {
namespace {

TEST_CASE("The reproducer of each planted FFT fault shows it, and only it") {
  const Workspace w;
  for (const auto& [fault, id, says] : std::vector<std::array<std::string, 3>>{
           {"wrong-sign", "c2c/f32/3", "The relative L2 error is"}}) {
    CHECK_THAT(expect_reproducer(w, "PLANTED=" + fault, "$planted fft/" + id),
               ContainsSubstring(says));
  }
}

}  // namespace
}  // namespace selftest
