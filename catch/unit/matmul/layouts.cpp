// Where the matrices lie.
#include "family.hpp"

namespace mathcts::matmul {
namespace {

constexpr std::int64_t two_to_31 = std::int64_t{1} << 31U;

/// Each family of kernels has its own arithmetic of addresses.
void offer_far(Family& family, Case c) {
  Family::align(c);
  family.offer(c);
  c.algorithms.count = 2;
  family.offer(c);
}

}  // namespace

// Any pointer, leading dimension and stride that the format allows, by rows or by columns.
MATMUL_TEST_CASE(Unit_Matmul_Layouts, "[stride]") {
  Random& random = family.random;
  for (int i = 0; i < family.count(10, 80, 3000); ++i) {
    Case c = family.aligned(family.off_tiles(i % 2 == 0 ? 70 : 270));
    family.vary(c);
    c.row_major = i % 6 == 5;
    c.device_scalars = i % 5 == 4;
    c.storage = {};
    Family::align(c);
    // A kernel that loads 16, 8, 4 or 2 bytes at once needs that alignment of every line.
    const std::int64_t bytes =
        is_small(family.type) ? 16 : random.pick(std::array{16, 16, 8, 4, 2, 1});
    for (const Part part : matrices) {
      const std::int64_t step =
          std::max<std::int64_t>(8 * bytes / bits_of(layout_of(c, part).type), 1) *
          (bits_of(family.type) == 6 ? 64 : 1);
      Storage& storage = c.storage[part];
      storage.pad += step * random.pick(std::array{0, 1, 3, 8});
      storage.offset = step * random.pick(std::array{0, 1, 3});
      storage.shared = c.batch > 1 && part != Part::d && random.one_in(4);
      if (c.batch > 1 && !storage.shared) storage.gap = step * random.pick(std::array{0, 1, 5});
    }
    family.offer(c);
  }
}

// C may be D, a matrix apart from it, or one column for all. With a beta of 0 it is not read.
MATMUL_TEST_CASE(Unit_Matmul_Addend, "[scalars]") {
  for (int i = 0; i < family.count(4, 24, 600); ++i) {
    Case c = family.aligned(family.off_tiles(i % 2 == 0 ? 40 : 400));
    c.in_place = c.in_place && i % 3 == 0;
    c.broadcast = i % 3 == 2;
    c.storage[Part::c].pad = c.broadcast ? 0 : c.storage[Part::d].pad + (16 * (i % 2));
    c.alpha = i % 8 == 7 ? 0 : 1;
    c.beta = i % 4 == 1 ? 0 : 1;
    c.algorithms.count = i % 6 < 3 ? 0 : 2;
    family.offer(c);
  }
}

// Nothing is loaded from before a matrix or after it, even if the value is never used.
MATMUL_TEST_CASE(Unit_Matmul_PageEdges, "[edge]") {
  for (int i = 0; i < family.count(4, 24, 1000); ++i) {
    Sizes sizes = family.off_tiles(i % 2 == 0 ? 20 : 140);
    if (i % 3 == 0)
      sizes = {8 * ((sizes.m / 8) + 1), 8 * ((sizes.n / 8) + 1), 8 * ((sizes.k / 8) + 1)};
    Case c = is_small(family.type) && i % 4 != 1 ? family.aligned(sizes) : family.packed(sizes);
    family.vary(c);
    c.edge = i % 5 == 4 ? Edge::start : Edge::end;
    c.storage[Part::a].shared = c.batch > 1 && i % 2 == 0;
    c.algorithms.count = i % 4 == 3 ? 1 : 0;
    family.offer(c);
  }
}

// A step between lines or batches, or the reach of them all, may be more than 32 bits can count.
MATMUL_TEST_CASE(Unit_Matmul_FarApart, "[stride][index64][exclusive]") {
  if (level() == Level::smoke || bits_of(family.type) < 8) return;
  const int rounds = family.count(0, 1, 6);
  for (int i = 0; i < 3 * rounds; ++i) {
    const Part part = std::array{Part::a, Part::b, Part::d}.at(i % 3);
    const Types types = family.all_types().at(i / 3 % family.all_types().size());
    const std::int64_t bytes = bits_of(layout_of({.types = types}, part).type) / 8;

    // The leading dimension alone is 2^31 bytes. Libraries want 8 lines for their usual kernels.
    Case c = family.aligned({8, 8, 8}, types);
    c.beta = 1;
    if (part == Part::a && bits_of(family.type) == 8) c.m = 16;
    c.storage[part].pad = two_to_31 / bytes;
    offer_far(family, c);

    // Many lines, with a smaller step, reach past 2^31 elements, or past 2^32.
    c = family.aligned({136, 136, 136}, types);
    c.storage[part].pad = (i % 2 == 0 || bytes > 2 ? two_to_31 / 4 * 5 : 2 * two_to_31) / 128;
    offer_far(family, c);

    c = family.aligned({40, 24, 56}, types);
    c.batch = 5;
    c.storage[part].gap = (two_to_31 / 4) + 16;
    offer_far(family, c);
  }
}

}  // namespace mathcts::matmul
