// Sizes, with the algorithm that the library picks by itself.
#include "family.hpp"

namespace mathcts::matmul {

// The last tile of each side may be nearly full, full, or have one line in it.
MATMUL_TEST_CASE(Unit_Matmul_OffTiles, "[size]") {
  for (int i = 0; i < family.count(12, 90, 3000); ++i) {
    const Sizes sizes = family.off_tiles(i % 4 == 0 ? 800 : i % 4 == 1 ? 20 : 270);
    Case c = i % 3 == 2 ? family.packed(sizes) : family.aligned(sizes);
    family.vary(c);
    family.offer(c);
  }
}

// One row, one column or one term, and a few of them, have kernels of their own.
MATMUL_TEST_CASE(Unit_Matmul_Thin, "[size]") {
  for (int i = 0; i < family.count(6, 42, 1000); ++i) {
    Sizes sizes = family.off_tiles(1600);
    *std::array{&sizes.m, &sizes.n, &sizes.k}.at(i % 3) =
        i % 2 == 0 ? 1 : family.random.between(2, 9);
    if (i % 7 == 6) sizes.m = sizes.n = 1;
    Case c = family.random.one_in(3) ? family.packed(sizes) : family.aligned(sizes);
    family.vary(c);
    family.offer(c);
  }
}

// A long k is cut into pieces. A long side or batch passes what a grid can count, and a large
// output takes several waves of blocks.
MATMUL_TEST_CASE(Unit_Matmul_Large, "[large]") {
  Random& random = family.random;
  const auto past = [&](std::int64_t size) { return size + random.between(1, 70); };
  const auto offer = [&](Sizes sizes, std::int64_t batch = 1) {
    Case c = family.aligned(
        sizes, family.all_types().at(random.one_in(2) || family.all_types().size() == 1 ? 0 : 1));
    family.vary(c);
    c.batch = batch;
    family.offer(c);
  };
  for (int i = 0; i < family.count(1, 2, 20); ++i) {
    offer({family.off_tile(130), family.off_tile(130), past(4096)});
    if (level() == Level::smoke) return;
    offer({family.off_tile(70), family.off_tile(70), past(65536)});
    offer({random.between(1, 3), random.between(1, 3), past(1 << 19)});
    offer({past(65536), family.off_tile(20), family.off_tile(40)});
    offer({family.off_tile(20), past(65536), family.off_tile(40)});
    offer({past(2048), past(2304), family.off_tile(200)});
    offer({random.between(1, 9), random.between(1, 9), random.between(1, 9)}, past(65535));
    if (i % 2 == 1) continue;
    offer({past(65535 * 64), 1, 2});
    if (bits_of(family.type) > 8) offer({2, past(65535 * 32), 2});
  }
  if (level() == Level::full) offer({past(46341), past(46341), 16});
}

// A library's own threads share the work by rows, by columns or along k.
MATMUL_TEST_CASE(Unit_Matmul_Threads, "[threads]") {
  for (int i = 0; i < family.count(1, 6, 100); ++i) {
    Case c = family.packed(
        {family.off_tile(400) + 128, family.off_tile(400) + 128, family.off_tile(400) + 64});
    c.threads = family.random.pick(std::array{1, 2, 3, 7});
    family.offer(c);
  }
}

// A library for CPUs has kernels for each kind of processor.
MATMUL_TEST_CASE(Unit_Matmul_OtherKernels, "[other-kernels]") {
  if (family.type != Type::f32 && family.type != Type::bf16 && family.type != Type::f16) return;
  for (int i = 0; i < family.count(2, 12, 500); ++i) {
    Case c = family.packed(family.off_tiles(i % 2 == 0 ? 70 : 400));
    c.beta = i % 3;
    family.offer(c);
  }
}

}  // namespace mathcts::matmul
