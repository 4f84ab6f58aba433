// Sizes: every remainder of a vector, a tile and a work-group, and large ones.
#include <algorithm>

#include "family.hpp"

namespace mathcts::blas {
namespace {

void add_with_rounding(Family& family, const Case& c) {
  family.add(c);
  const bool short_sum = c.type != Type::f16 || std::max({c.m, c.n, c.k}) <= 64;
  if (short_sum && c.m * c.n * c.k <= 1 << 17 && family.sample(0.2, 0.25))
    family.add(c, c.about().form == Form::solve ? Input::integers : Input::random);
}

void vector_sizes(Family& family) {
  const Level level = family.scope.level;
  std::vector<std::int64_t> lengths;
  for (std::int64_t n = 0; n <= by_level(level, 18, 130, 1100); ++n) lengths.push_back(n);
  for (std::int64_t base = 32; base <= by_level(level, 128, 1 << 16, 1 << 22); base *= 2)
    lengths.insert(lengths.end(),
                   {base - 1, base, base + 1, base + family.random.between(2, base - 2)});
  lengths.insert(lengths.end(), {4099, 16384});
  if (level != Level::smoke) lengths.push_back((1 << 20) + 3);
  if (level == Level::full) lengths.push_back((1 << 24) + 5);
  for (const std::int64_t n : lengths) {
    Case c = family.varied({n});
    add_with_rounding(family, c);
    if (family.about.form != Form::index || n < 3) continue;
    c.at = {family.random.between(0, n - 2)};
    if (family.sample(0.5, 0.5)) family.add(c);
  }
}

/// Each size in turn runs through every remainder, beside others that are small or fill tiles.
void matrix_remainders(Family& family) {
  const bool batched = family.about.batching != Batching::none;
  const std::int64_t last = by_level(family.scope.level, 9, batched ? 34 : 66, 260);
  constexpr std::array<std::int64_t, 9> others{1, 2, 3, 7, 8, 16, 17, 37, 64};
  for (const Size axis : family.about.declared->sizes) {
    for (std::int64_t size = 0; size <= last; ++size) {
      for (int i = 0; i < by_level(family.scope.level, 1, 2, 6); ++i) {
        Sizes sizes{family.random.pick(others), family.random.pick(others),
                    family.random.pick(others)};
        sizes.at(family.about.sizes == 1 ? 0 : place_of(axis)) = size;
        Case c = family.varied(sizes);
        c.row_major = c.row_major && i != 0;
        add_with_rounding(family, c);
      }
    }
  }
}

void large_matrices(Family& family) {
  const Level level = family.scope.level;
  std::vector<Sizes> all;
  for (std::int64_t base = 16; base <= by_level(level, 64, 256, 1024); base *= 2) {
    const auto near = [&] { return base + family.random.between(-1, 1); };
    all.push_back({base, base, base});
    for (int i = 0; i < by_level(level, 1, 3, 8); ++i) all.push_back({near(), near(), near()});
  }
  if (level != Level::smoke) {
    all.insert(all.end(), {{4099, 3, 70}, {5, 4099, 33}});
    if (family.about.form != Form::solve)
      all.insert(all.end(), {{1, 1, 100003}, {8, 9, 20001}, {70001, 2, 3}, {2, 70001, 3}});
    if (family.about.batching == Batching::none)
      all.insert(all.end(), {{1024, 1024, 1024}, {1027, 901, 1033}});
  }
  if (level == Level::full && family.about.batching == Batching::none)
    all.insert(all.end(), {{4096, 4096, 4096}, {3001, 4099, 2053}});
  // Routines that are built on gemm have its tiles.
  if (family.about.level() == 3 && level == Level::standard && !named<Routine>(family.about.name()))
    std::erase(all, Sizes{1024, 1024, 1024});
  for (const Sizes& sizes : all) {
    Case c = family.varied(sizes);
    // A square matrix goes on the short side of a thin one.
    if (family.about.takes(Option::side) && std::min(c.m, c.n) < 8) c.right = c.n < c.m;
    if (c.m * c.n * c.k > 1 << 19) c.row_major = false;
    // An operand that is square has no thin form.
    if (numbers_in(c) / width_of(c.type) <= (level == Level::full ? 1 << 26 : 1 << 22))
      family.add(c);
  }
}

/// From the diagonal alone to a band that is wider than its matrix.
void band_widths(Family& family) {
  for (std::int64_t width = 0; width <= by_level(family.scope.level, 4, 36, 260); ++width) {
    for (const std::int64_t size :
         {width + family.random.between(-2, 2), family.random.between(40, 300)}) {
      Case c = family.varied({size, family.random.between(1, 2 * size + 5)});
      (family.about.takes(Option::bands) && family.random.one_in(2) ? c.ku : c.kl) = width;
      family.add(c);
    }
  }
}

/// A grid of GPU blocks has at most 65535 along two of its axes.
void batch_counts(Family& family) {
  for (const std::int64_t batch : {0, 1, 7, 32, 33, 257, 65537}) {
    if (batch > 33 && family.scope.level == Level::smoke) continue;
    for (const bool each : {false, true}) {
      Case c = family.plain(batch > 257 ? Sizes{2, 1, 3} : Sizes{9, 8, 5});
      c.batch = batch;
      c.each = each && family.about.batching == Batching::listed;
      family.add(c);
    }
  }
}

}  // namespace

// No element is lost or counted twice, whatever is left over from a vector, a tile or a work-group.
BLAS_CASES(Unit_Blas_Sizes, "[length]", sizes) {
  if (family.about.sizes == 0) return;
  if (family.about.on_vectors()) {
    vector_sizes(family);
  } else {
    matrix_remainders(family);
    large_matrices(family);
  }
  if (family.banded()) band_widths(family);
  if (family.about.batching != Batching::none) batch_counts(family);
}

}  // namespace mathcts::blas
