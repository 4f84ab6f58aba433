// The ways in which a search, a sweep and the complex area save work, against the long way.
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <numeric>

#include "../../runtimes/gpu_common/short_copy.hpp"
#include "complex/inputs.hpp"
#include "complex/scorer.hpp"
#include "math/breeding.hpp"
#include "math/crew.hpp"

namespace mathcts {
namespace {

TEST_CASE("A device that hides a result behind a false claim of equal steps is found out") {
  std::vector<std::uint32_t> device(100);
  std::iota(device.begin(), device.end(), 7);
  std::vector<std::uint32_t> host;
  const auto accusations = [&] {
    int count = 0;
    for (std::uint32_t label = 1; label <= 320; ++label) {
      host.assign(device.size(), 0);
      try {
        gpu::write_out_or_copy(gpu::Progression{7, 1, label, 0}, host,
                               [&] { std::ranges::copy(device, host.begin()); });
        if (device.back() == 106) REQUIRE(host == device);
      } catch (const VendorError&) {
        ++count;
      }
    }
    return count;
  };
  CHECK(accusations() == 0);
  ++device.back();
  CHECK(accusations() >= 5);
}

/// Its result is its error: six roundings, which all go one way at about one place in a billion.
class Sawteeth final : public math::Kernel {
 public:
  const void* evaluate(const math::Arguments& arguments) override {
    results_.assign(arguments.count, 0);
    for (std::size_t i = 0; i < arguments.count; ++i) {
      for (const double prime : {2, 3, 5, 7, 11, 13})
        results_[i] += std::remainder(
            static_cast<const double*>(arguments.arrays[0])[i] * std::sqrt(prime), 1);
    }
    return results_.data();
  }
  const float* sweep(std::uint32_t /*first*/, std::size_t /*count*/) override { return nullptr; }

 private:
  std::vector<double> results_;
};

TEST_CASE("Breeding finds a larger error than as many inputs in a row do") {
  constexpr int brood = 1024;
  Sawteeth kernel;
  std::array stretch{math::Stretch{0x1p26, 0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 1 << 27, -1}};
  std::array<math::Suspect, 1> bred{};
  math::breed(kernel, false, stretch, bred, brood, 1, 4096);
  const double x = math::input_at(stretch[0], bred[0].place)[0];
  CHECK(*static_cast<const double*>(kernel.evaluate({1, {&x}})) == bred[0].result);

  stretch[0].length = brood * math::generations;
  std::array<math::Suspect, 1> screened{};
  math::screen_on_host(kernel, math::parse_id("math/exp/f64/hunt=20"), stretch, screened, 4096);
  // The most that there can be is 3.
  CHECK(3 - bred[0].error < (3 - screened[0].error) / 2);
}

TEST_CASE("A crew does each thing once, and passes on what a thread throws") {
  math::Crew crew(4);
  std::vector<int> done(1001);
  for (int round = 0; round < 50; ++round) {
    crew.share(done.size(), 8, [&](std::size_t /*thread*/, std::size_t begin, std::size_t end) {
      for (std::size_t i = begin; i < end; ++i) ++done[i];
    });
  }
  CHECK(done == std::vector(1001, 50));
  const auto fail = [](std::size_t /*thread*/, std::size_t begin, std::size_t /*end*/) {
    if (begin == 80) throw Error("planted");
  };
  CHECK_THROWS_AS(crew.share(100, 8, fail), Error);
  CHECK_NOTHROW(crew.share(80, 8, fail));
}

/// How many results near the right one the quick test sets aside. None may beat the record.
int set_aside(const complex::Scorer& scorer, const Format& format, complex::Trial trial,
              Random& random) {
  int count = 0;
  for (int i = 0; i < 16; ++i) {
    const auto near = [&](double right) {
      return random.one_in(8) ? -right : format.stepped(right, random.between(-2, 2));
    };
    trial.got = {near(trial.truth.rounded.real()), near(trial.truth.rounded.imag())};
    const complex::Scorer::Scores record{
        0, 3 * (1 + random.symmetric()), 2 * (1 + random.symmetric()), 0, 0, 0};
    if (!scorer.is_within(trial.input, trial.got, trial.truth, trial.condition, record)) continue;
    ++count;
    REQUIRE(std::ranges::equal(scorer.score(trial, 0), record, std::less_equal{}));
  }
  return count;
}

TEST_CASE("No complex result that could be a new worst is set aside unscored") {
  for (const char* function : {"add", "mul", "div", "fma", "abs", "sqrt", "exp", "log", "pow"}) {
    for (const char* rest :
         {"f32/c/brink=8", "f64/c/brink=8", "f32/c/cancel=8", "f64/c/cancel=8"}) {
      CAPTURE(function, rest);
      const complex::Case c = complex::parse_id(std::string("complex/") + function + '/' + rest);
      const complex::Scorer scorer(c);
      complex::InputMaker maker(c, 1);
      Random random(1, rest);
      int count = 0;
      for (int i = 0; i < 200; ++i) {
        complex::Trial trial = scorer.prepare(maker.draw(), {});
        if (std::isnan(trial.condition)) continue;
        scorer.confirm(trial);
        count += set_aside(scorer, Format(c.precision), trial, random);
      }
      CHECK(count > 0);
    }
  }
}

}  // namespace
}  // namespace mathcts
