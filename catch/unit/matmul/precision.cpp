// No digit is lost, unless the caller allowed that.
#include "family.hpp"

namespace mathcts::matmul {
namespace {

/// A mode that the formats do not have makes no case.
constexpr std::array modes{Mode::strict,  Mode::pedantic, Mode::fast_sums,
                           Mode::via_f16, Mode::via_bf16, Mode::emulated};

}  // namespace

// Every digit of an input counts at any size, so f32 is not run as tf32. An output is rounded to
// nearest, once.
MATMUL_TEST_CASE(Unit_Matmul_Digits, "[precision]") {
  for (const Types& types : family.all_types()) {
    for (const Input input : {Input::digits_a, Input::digits_b, Input::sums}) {
      for (const std::int64_t size : {24, 200, 1040}) {
        if (size > by_level(level(), 24, 1040, 1040)) continue;
        Case c = family.aligned({size, size, size}, types);
        c.input = input;
        family.offer(c);
        c.algorithms.count = size == 200 ? 2 : 0;
        c.mode = size == 200               ? Mode::strict
                 : family.type > Type::f32 ? Mode::pedantic
                                           : Mode::emulated;
        family.offer(c);
      }
    }
  }
}

// Random numbers stay within the bound for a unit that truncates, and give the same bits twice.
// Positive ones let the errors pile up, and a wide spread defeats fixed point.
MATMUL_TEST_CASE(Unit_Matmul_Accuracy, "[accuracy]") {
  for (const Mode mode : modes) {
    for (int i = 0; i < family.count(3, mode == Mode::strict ? 36 : 12, 600); ++i) {
      const std::int64_t k =
          std::array<std::int64_t, 4>{family.random.between(1, 16), family.off_tile(70),
                                      family.off_tile(800), 16400}
              .at(i % 4);
      const std::int64_t most = mode == Mode::emulated && k < 1000 ? 800 : 140;
      Case c = family.aligned({family.off_tile(most), family.off_tile(most), k});
      c.mode = mode;
      c.input = std::array{Input::random, Input::positive, Input::spread}.at(i % 3);
      if (is_small(family.type) && c.input == Input::spread) c.input = Input::positive;
      if (is_small(c.types.out) && k > 200) continue;
      if (i % 5 < 2) {
        c.alpha = format_of(c.types.scalars()).round(0.7);
        c.beta = format_of(c.types.scalars()).round(-1.3);
      }
      if (i % 7 == 6) c.algorithms.count = 2;
      family.offer(c);
    }
  }
}

// A NaN or an infinity reaches its own row of the output, and no other.
MATMUL_TEST_CASE(Unit_Matmul_SpecialValues, "[special]") {
  for (int i = 0; i < family.count(2, 12, 200); ++i) {
    Case c = family.aligned(family.off_tiles(i % 3 == 0 ? 400 : 70));
    c.input = i % 2 == 0 ? Input::nan : Input::inf;
    if (i % 6 >= 4 && family.type <= Type::f32) c.mode = Mode::emulated;
    family.offer(c);
  }
}

// The accumulator has the digits that it should. What else the probe finds goes in the report.
MATMUL_TEST_CASE(Unit_Matmul_Probe, "[probe]") {
  for (const Types& types : family.all_types()) {
    for (const Mode mode : modes) family.offer(probe_of(types, mode));
  }
}

}  // namespace mathcts::matmul
