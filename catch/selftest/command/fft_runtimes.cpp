// The FFT adapters against the real libraries of this machine, and what a profile can leave out.
#include "support/expect.hpp"

namespace selftest {
namespace {

[[maybe_unused]] void expect_passes(const std::string& target,
                                    const std::vector<std::string>& cases) {
  const Workspace w;
  std::string command = "$mathcts check --out out --target " + target;
  for (const std::string& c : cases) command += " '" + c + "'";
  CHECK(w.status(command) == 0);
  CHECK(w.cases("pass").size() >= cases.size());
}

TEST_CASE("FFTW passes with split data, R2R, negative strides, batch shapes and chains") {
  const Workspace w;
  REQUIRE(
      w.status(
          "$mathcts run --target fftw --level smoke --out out --tags "
          "'[planar]~[fixed],[kind],[negative],[batch-shape],[measure],[round-trip],[signal]'") ==
      0);
  CHECK(w.cases("pass").size() > 450);
}

#ifdef SELFTEST_CLFFT
TEST_CASE("clFFT runs on OpenCL") {
  expect_passes("clfft", {"fft/c2c/f32/12/inverse/batch=2/istride=2/idist=30/iplanar/scale=own",
                          "fft/r2c/f64/8/batch=3/callbacks=both",
                          "fft/c2r/f32/6/batch=2/scale=0.375/life=work-area"});
}
#endif

#ifdef SELFTEST_VKFFT
TEST_CASE("VkFFT runs on OpenCL") {
  expect_passes("vkfft", {"fft/c2c/f32/12/inverse/batch=2/idist=15/ioffset=3/scale=own", "ib4x6",
                          "k8e10", "rb10*2"});
}
#endif

const std::string some =
    " --level smoke --tags '[length][c2c][f32]~[large],[fixed][c2r][f32]~[planar]~[callback]' ";

TEST_CASE("FFTW repeats its bits on planar data, whatever memory the earlier cases left") {
  const Workspace w;
  REQUIRE(w.status("$mathcts run --target fftw --tags '[planar][c2c][f32]' --jobs 1 --repeat 3 "
                   "--out out") == 0);
  CHECK(w.cases("pass").size() > 400);
  CHECK(w.cases("warning").empty());
}

TEST_CASE("A run and a listing both note a profile that selects no target") {
  const Workspace w;
  const std::string sample = "[[sample]]\nlevel = 'smoke'\nshare = 0.1\nsource = 's'\n";
  w.write("typo.toml", "runtime = 'ffwt'\n" + sample);
  w.write("right.toml", "runtime = 'fftw'\n" + sample);
  const std::string options = "--target fftw --profile typo.toml --profile right.toml" + some;
  for (const std::string& text : {w.sh("$mathcts run --out out " + options).out,
                                  w.sh("$mathcts list --cases " + options).err}) {
    CHECK_THAT(text, ContainsSubstring("typo.toml applies to any target") &&
                         !ContainsSubstring("right.toml applies"));
  }
}

TEST_CASE("A profile's sample thins every test but the fixed ones, and is what list shows") {
  const Workspace w;
  w.write("p.toml", "[[sample]]\nlevel = 'smoke'\nshare = 0.1\nsource = 's'\n");
  const std::string options = "--target fftw --profile p.toml" + some;
  REQUIRE(w.status("$mathcts run --out out " + options) == 0);
  const std::set<std::string> ids = values_of(w.cases(), "id");
  CHECK(std::ranges::count_if(
            ids, [](const std::string& id) { return id.starts_with("fft/c2r"); }) == 14);
  CHECK(ids.size() > 20);
  CHECK(ids.size() < 28);
  const std::string listed = w.sh("$mathcts list --cases " + options).out;
  CHECK(std::ranges::count(listed, '\n') == std::ssize(ids));
  for (const std::string& id : ids) CHECK_THAT(listed, ContainsSubstring(id + "\n"));

  REQUIRE(
      w.status("$mathcts check --target fftw --profile p.toml --level smoke --out out 2 3 4 5") ==
      0);
  CHECK(w.cases("pass").size() == 4);
  w.write("p.toml", "[[sample]]\nlevel = 'smoke'\nshare = 0\nsource = 's'\n");
  expect_refusal(w.sh("$mathcts run " + options), "must be above 0");
}

TEST_CASE("A profile's documented limit rules a case out, with its source") {
  const Workspace w;
  w.write(
      "p.toml",
      "[[unsupported]]\ncases = 'fft/*'\nwhere = { prime = [17, inf] }\nsource = 'Only to 13.'\n");
  REQUIRE(w.status("$mathcts check --target fftw --profile p.toml --out out 26 34") == 0);
  CHECK(w.cases("pass").size() == 1);
  CHECK_THAT(w.cases("unsupported").at(0)["message"], ContainsSubstring("Only to 13. ("));
}

}  // namespace
}  // namespace selftest
