// The sieve of a sweep against the stages that it stands in for.
#include "math/sieve.hpp"

#include <bit>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <limits>

#include "math/cutoff.hpp"
#include "mathcts/hash.hpp"
#include "mathcts/math/catalogue.hpp"

namespace selftest {
namespace {

using namespace mathcts;
using namespace mathcts::math;

constexpr double inf = std::numeric_limits<double>::infinity();
constexpr Cutoff rounded{0.5, inf, 0, inf, inf, 0, true, true};
constexpr std::array bars{rounded, Cutoff{1.2, 1.2, inf, inf, inf, 0, true, true},
                          Cutoff{2.4, inf, 1, inf, inf, 0, true, true},
                          Cutoff{1e6, inf, inf, 1e-7, inf, 0, true, true},
                          Cutoff{1e6, inf, inf, inf, 2e-7, 0, true, true}};

/// One block of a function, with the estimate's values and those values rounded.
struct Spot {
  Spot(std::string_view function, std::uint32_t first) {
    for (std::uint32_t i = 0; i < block_size; ++i) truth[i] = std::bit_cast<float>(first + i);
    const BlockEstimate estimate(function);
    estimate(truth);
    for (std::uint32_t i = 0; i < block_size; ++i) got[i] = static_cast<float>(truth[i]);
  }
  Block truth{};
  std::array<float, block_size> got{};
};

std::vector<float> wrong_results(float right) {
  std::vector<float> all{-right, 0.0F, NAN, INFINITY, std::numeric_limits<float>::max()};
  for (const int steps : {-3, -2, -1, 1, 2, 3})
    all.push_back(std::bit_cast<float>(std::bit_cast<std::uint32_t>(right) + steps));
  return all;
}

std::uint32_t chunk_in(std::uint32_t binade, Random& random) {
  return static_cast<std::uint32_t>((binade << 23U) + (random.between(0, 7) * largest_batch));
}

TEST_CASE("The sieve passes no block that the cutoff would stop") {
  const Format format(Precision::f32);
  Random random(1, "sieve");
  int passed = 0;
  int stopped = 0;
  for (const Function& function : catalogue()) {
    if (function.arity() != 1) continue;
    Sieve sieve(function.name);
    for (std::uint32_t binade = 0; binade < 512; ++binade) {
      // Every binade near 1, where the functions change, and a few of the rest.
      if (std::abs(static_cast<int>(binade % 256) - 122) > 22 && binade % 256 != 0 &&
          !random.one_in(10))
        continue;
      const std::uint32_t first = chunk_in(binade, random);
      sieve.prepare(first);
      const auto block =
          static_cast<std::uint32_t>(random.one_in(4) ? 0 : random.between(0, Sieve::blocks - 1));
      const auto range = sieve.range(block);
      if (!range) continue;
      Spot spot(function.name, first + (block * block_size));
      const auto i = static_cast<std::uint32_t>(random.between(0, block_size - 1));
      CAPTURE(function.name, first, block, i);
      const double size = std::abs(format.round(spot.truth[i]));
      REQUIRE(std::isnan(size) == std::isnan(range->least));
      REQUIRE_FALSE((size < format.round(range->least) || size > format.round(range->most)));
      for (const float wrong : wrong_results(spot.got[i])) {
        spot.got[i] = wrong;
        for (const Cutoff& cutoff : bars) {
          const bool passes = sieve.passes(block, cutoff, spot.got.data());
          ++(passes ? passed : stopped);
          if (passes && any_above(cutoff, format, spot.got.data(), spot.truth))
            FAIL("it passed " << wrong);
        }
      }
    }
  }
  CHECK(passed > 10000);
  CHECK(stopped > 10000);
}

TEST_CASE("The sieve passes most blocks of right results") {
  Random random(2, "sieve");
  for (const std::string_view function : {"sin", "cos", "exp", "log", "atanh", "erfc", "sqrt"}) {
    Sieve sieve(function);
    int passed = 0;
    for (std::uint32_t binade = 0; binade < 512; ++binade) {
      const std::uint32_t first = chunk_in(binade, random);
      sieve.prepare(first);
      const Spot spot(function, first + (500 * block_size));
      passed += sieve.range(500) && sieve.passes(500, rounded, spot.got.data()) ? 1 : 0;
    }
    CAPTURE(function);
    CHECK(passed > 460);
  }
}

}  // namespace
}  // namespace selftest
