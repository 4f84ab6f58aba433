// What is fused with a product.
#include "family.hpp"

namespace mathcts::matmul {

// The bias goes with the rows, and the auxiliary output has what went into the activation.
MATMUL_TEST_CASE(Unit_Matmul_Epilogues, "[epilogue]") {
  for (int i = 0; i < family.count(6, 60, 1500) && bits_of(family.type) >= 8; ++i) {
    Sizes sizes = family.off_tiles(i % 2 == 0 ? 70 : 300);
    if (i % 7 == 6) (i % 2 == 0 ? sizes.m : sizes.n) = 1;
    if (i % 11 == 10) sizes.k += 2048;
    Case c = family.random.one_in(4) ? family.packed(sizes) : family.aligned(sizes);
    family.vary(c);
    c.activation = static_cast<Activation>(i % 3);
    c.bias = c.activation == Activation::none || family.random.one_in(2);
    if (c.activation != Activation::none && family.random.one_in(2))
      c.auxiliary = c.activation == Activation::relu && !family.random.one_in(4)
                        ? Auxiliary::mask
                        : Auxiliary::values;
    if (i % 5 == 4 && c.k < 100) c.input = Input::random;
    if (i % 4 == 3) c.algorithms.count = 2;
    family.offer(c);
  }
}

// Each scale reaches its own elements and no others. amax is of the output before its scale.
MATMUL_TEST_CASE(Unit_Matmul_Scales, "[scale]") {
  using enum Scaling;
  for (int i = 0; i < family.count(8, 120, 2400) && is_small(family.type); ++i) {
    Case c = family.aligned(family.off_tiles(i % 2 == 0 ? 140 : 520));
    if (bits_of(family.type) == 8)
      c.scaling = std::array{tensor, row, run128, tensor, tile_a, tile_b, tensor, run32}.at(i % 8);
    if (c.scaling > row) c.n += -c.n & (c.scaling == run32 ? 15 : 3);
    if (c.scaling == run32) c.k += -c.k & 127;
    family.vary(c);
    c.amax = c.scaling == tensor && (is_small(c.types.out) || family.random.one_in(4));
    c.bias = family.random.one_in(4);
    if (family.random.one_in(4)) c.mode = Mode::fast_sums;
    if (i % 3 == 2 && c.k <= 144) c.input = Input::random;
    if (i % 5 == 4) c.algorithms.count = 3;
    family.offer(c);
  }
}

}  // namespace mathcts::matmul
