// Sizes at which a library changes its blocks, starts its threads, or outgrows a buffer or a grid.
#include "family.hpp"

namespace mathcts::blas {
namespace {

constexpr std::int64_t million = 1 << 20;

/// Gives those sizes of the case that length, or the longest with which it has no more real numbers
/// than `most`. False if that is shorter.
bool lengthen(Case& c, const std::vector<Size>& sides, std::int64_t length, double most) {
  for (std::int64_t tried = length;; tried = tried * 7 / 8) {
    for (const Size side : sides) c.*side = tried;
    if (!c.at.empty()) c.at = {c.n - 2};
    if (c.about().form == Form::norm) c.input = c.n > million ? Input::integers : Input::sparse;
    if (numbers_in(c) <= most) return tried == length;
  }
}

/// Just past each power of two, and somewhere before the next, beside sides of a few tiles.
void each_threshold(Family& family, Size side) {
  for (std::int64_t base = 128; base <= by_level(family.scope.level, 512, 1 << 19, 1 << 22);
       base *= 2) {
    for (int i = 0; i < by_level(family.scope.level, 1, 1, 4); ++i) {
      Case c = family.large(family.any_sizes(1, std::clamp<std::int64_t>((1 << 16) / base, 2, 40)));
      c.kl = std::min<std::int64_t>(c.kl, (1 << 17) / base + 1);
      c.ku = std::min<std::int64_t>(c.ku, (1 << 17) / base);
      if (base < 1 << 14 && family.random.one_in(3)) family.scatter(c);
      const std::int64_t length =
          base + (family.random.one_in(2) ? 1 : family.random.between(2, base - 1));
      if (lengthen(c, {side}, length, by_level(family.scope.level, 1e6, 1.3e6, 6e7))) family.add(c);
    }
  }
}

/// A case whose other sides are so small that this one can have that length, if it is no side of a
/// square matrix.
Case thin(Family& family, Size side, std::int64_t others) {
  Case c = family.large({others, others, others});
  if (family.about.sizes > 1) c.*family.random.pick(family.about.declared->sizes) += 1;
  c.kl = std::min(c.kl, others);
  c.ku = std::min<std::int64_t>(c.ku, 1);
  if (family.about.takes(Option::side)) c.right = side == &Case::m;
  return c;
}

/// Each transpose has its own way to divide the work, and a vector with an increment has another.
void in_the_millions(Family& family, Size side) {
  const Descriptor& about = family.about;
  const bool full = family.scope.level == Level::full;
  const Op other = about.declared->complex_lacks == Op::t ? Op::c : Op::t;
  std::vector ops{Op::n};
  if (about.takes(Option::trans_a)) ops.push_back(other);
  // A complex product of matrices costs the most, and gets one of the two.
  if (about.level() == 3 && is_complex(family.scope.type) && !full) ops = {family.random.pick(ops)};
  for (const Op op : ops) {
    Case c = thin(family, side, full ? 3 : 1);
    c.op_a = op;
    if (about.on_vectors()) c.storage[0].inc = 2;
    if (lengthen(c, {side}, million + family.random.between(1, 99999), full ? 2e8 : 2e7))
      family.add(c);
  }
  // A count in f32 stops at 2^24.
  const bool counts =
      about.on_vectors() && about.operands.back() == 'r' && family.scope.type == Type::f32;
  Case c = thin(family, side, 1);
  const bool square = !lengthen(
      c, {side},
      (counts || full ? 16 : 4 / width_of(c.type)) * million + family.random.between(1, 99999),
      full ? 6e8 : 6e7);
  if (square)
    lengthen(c, {side}, (full ? 8192 : 4096) + family.random.between(1, 99), full ? 1.5e8 : 1.8e7);
  family.add(c);
}

/// Two long sides and a short one, and the square matrix of a routine that takes a side.
void two_long_sides(Family& family) {
  const std::vector<Size>& sizes = family.about.declared->sizes;
  for (std::size_t i = 0; i < sizes.size() && sizes.size() > 1; ++i) {
    for (const std::int64_t base : {384, family.scope.level == Level::full ? 4096 : 1536}) {
      Case c = family.large(family.any_sizes(2, 24));
      std::vector<Size> sides = sizes;
      sides.erase(sides.begin() + static_cast<std::ptrdiff_t>(i));
      if (family.about.takes(Option::side)) c.right = sides.front() == &Case::n;
      if (family.about.level() == 2) sides = sizes;
      lengthen(c, sides, base + family.random.between(1, base / 3), 1e8);
      if (family.about.level() == 3 || i == 0) family.add(c);
    }
  }
}

}  // namespace

// A call is right on both sides of every threshold, and with one side in the millions.
BLAS_CASES(Unit_Blas_LargeSizes, "[length][large]", large_sizes) {
  for (const Size side : family.about.declared->sizes) {
    if (!family.about.on_vectors() && !family.batched()) each_threshold(family, side);
    if (family.scope.level == Level::smoke || (family.batched() && !family.sample(0, 0.15)))
      continue;
    in_the_millions(family, side);
  }
  if (family.scope.level != Level::smoke && !family.batched()) two_long_sides(family);
}

// So is one that fills the memory, and one with more elements than 32 bits can count.
BLAS_CASES(Unit_Blas_Vast, "[vast][index64][exclusive]", vast_sizes) {
  const Descriptor& about = family.about;
  const Type type = family.scope.type;
  if (family.scope.level != Level::full || family.batched() || about.sizes == 0 ||
      type == Type::f16)
    return;
  const std::int64_t side = is_complex(type) ? 12000 : 20000;
  if (about.level() == 3) {
    Case c = family.large({side, about.sizes == 2 && about.takes(Option::side) ? 800 : side, 800});
    c.right = false;
    family.add(c);
  } else if (about.level() == 2 && !family.banded()) {
    // Past 46340 a square has 2^31 elements, and past 65535 a triangle has.
    const std::int64_t most =
        shape_of(family.plain({}), about.operands.find('a')).packing == Packing::packed ? 65537
                                                                                        : 46349;
    family.add(family.large({type == Type::f32 ? most : side, type == Type::f32 ? most : side}));
  } else if (about.on_vectors() && type == Type::f32) {
    family.add(family.large({INT32_MAX}));
    Case c = family.large({(std::int64_t{1} << 31U) + 9});
    c.int64 = true;
    family.add(c);
  }
}

}  // namespace mathcts::blas
