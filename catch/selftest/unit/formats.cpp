// The rows of number formats, against their specifications and the compiler's own.
#include <bit>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "mathcts/format.hpp"

namespace selftest {
namespace {

using namespace mathcts;

TEST_CASE("The f16 format agrees with the compiler's _Float16") {
#ifdef __FLT16_MAX__
  __extension__ using Half = _Float16;
  const Format format(Precision::f16);
  int wrong = 0;
  for (std::uint32_t bits = 0; bits < 0x10000; ++bits) {
    const double x = std::bit_cast<Half>(static_cast<std::uint16_t>(bits));
    if (std::isnan(x)) continue;
    wrong += format.from_bits(bits) == x && format.bits_of(x) == bits ? 0 : 1;
    for (const double step : {0.49, 0.5, 0.51}) {
      const double between = x + (step * static_cast<double>(format.ulp_at(x)));
      wrong += format.round(between) == static_cast<double>(static_cast<Half>(between)) ? 0 : 1;
    }
  }
  CHECK(wrong == 0);
#else
  SKIP("this compiler has no _Float16");
#endif
}

TEST_CASE("Each format has its published range, and each of its codes reads back") {
  const auto [name, max, least, nans] = GENERATE(table<std::string, double, double, int>({
      {"f16", 65504, 0x1p-24, 2046},
      {"bf16", 0x1.fep127, 0x1p-133, 254},
      {"e5m2", 57344, 0x1p-16, 6},
      {"e4m3", 448, 0x1p-9, 2},
      {"e5m2fnuz", 57344, 0x1p-17, 1},
      {"e4m3fnuz", 240, 0x1p-10, 1},
      {"e3m2", 28, 0.0625, 0},
      {"e2m3", 7.5, 0.125, 0},
      {"e2m1", 6, 0.5, 0},
      {"i8", 127, 1, 0},
      {"u8", 255, 1, 0},
  }));
  INFO(name);
  const Format format = Format::named(name);
  CHECK(format.max == max);
  CHECK(format.least == least);
  int found = 0;
  int wrong = 0;
  for (std::uint64_t code = 0; code >> format.encoding.bits() == 0; ++code) {
    const double x = format.from_bits(code);
    found += std::isnan(x) ? 1 : 0;
    const bool right = std::isnan(x) ? std::isnan(format.from_bits(format.bits_of(x)))
                                     : format.bits_of(format.round(x)) == code;
    wrong += right ? 0 : 1;
  }
  CHECK(found == nans);
  CHECK(wrong == 0);
}

TEST_CASE("A format rounds ties to even, and overflows as its special values allow") {
  CHECK(Format::named("e2m1").round(2.5) == 2);
  CHECK(Format::named("e2m1").round(3.5) == 4);
  CHECK(Format::named("e2m1").round(-100) == -6);
  CHECK(Format::named("e4m3").round(464) == 448);
  CHECK(std::isnan(Format::named("e4m3").round(465)));
  CHECK(Format::named("e5m2").round(-61440) == -INFINITY);
  CHECK(Format::named("e4m3fnuz").bits_of(Format::named("e4m3fnuz").round(-1e-9)) == 0);
  CHECK(Format::named("i8").round(-300) == -128);
  CHECK(Format::named("i32").from_bits(0xffffffff) == -1);
  CHECK(Format::named("u32").from_bits(0xffffffff) == 4294967295);
}

}  // namespace
}  // namespace selftest
