// Offsets that overflow 32 bits, integers of 64, and loads beyond an operand.
#include "family.hpp"

namespace mathcts::blas {
namespace {

constexpr std::int64_t two_to_31 = std::int64_t{1} << 31U;

/// Puts the last line of the operand more than so many elements from its first.
void add_far(Family& family, Case c, std::size_t operand, std::int64_t reach) {
  const std::int64_t lines = lines_of(c, operand);
  if (lines < 2) return;
  const std::int64_t step = (reach / (lines - 1)) + family.random.between(1, 9);
  Storage& storage = c.storage.at(operand);
  if (family.about.is_matrix(operand)) {
    storage.pad = step;
  } else {
    storage.inc =
        !family.about.reduces() && family.about.operands.size() > 1 && family.random.one_in(4)
            ? -step
            : step;
  }
  family.add(c);
}

/// Few lines take the code for small problems. Many, with a smaller step, take that for large ones.
void far_lines(Family& family, std::size_t operand, std::int64_t reach) {
  const Descriptor& about = family.about;
  if (family.sample(0.1, 1)) add_far(family, family.large(family.any_sizes(6, 70)), operand, reach);
  if (reach < two_to_31 || reach >= 2 * two_to_31 || family.batched() ||
      family.scope.level == Level::smoke)
    return;
  for (const Op op : {Op::n, about.declared->complex_lacks == Op::t ? Op::c : Op::t}) {
    for (const Size side : about.declared->sizes) {
      Case c = family.large({64, 64, 64});
      c.op_a = op;
      c.*side = 4099;
      if (numbers_in(c) > 2e6) c.*side = 259;
      const bool wanted = op == Op::n || (about.takes(Option::trans_a) && about.level() == 2);
      if (wanted && lines_of(c, operand) == c.*side) add_far(family, c, operand, reach);
    }
  }
}

}  // namespace

// An increment, a leading dimension or a stride may take an operand further than 32 bits can count.
BLAS_CASES(Unit_Blas_FarApart, "[stride][index64][exclusive]", far_layouts) {
  const Descriptor& about = family.about;
  const Case plain = family.plain({1, 1, 1});
  const auto bytes =
      static_cast<std::int64_t>(bytes_of(precision_of(plain.type))) * width_of(plain.type);
  for (std::size_t operand = 0; operand < about.operands.size(); ++operand) {
    if (!about.is_vector(operand) && !has_leading_dimension(plain, operand)) continue;
    // 2^32 elements, and a quarter more than 2^31 elements and than 2^31 bytes.
    for (const std::int64_t reach : {2 * two_to_31, two_to_31 / 4 * 5, two_to_31 / bytes / 4 * 5}) {
      if (!family.batched()) {
        far_lines(family, operand, reach);
        continue;
      }
      Case c = family.large(family.any_sizes(2, 40));
      c.batch = 5;
      c.storage.at(operand).gap = (reach / 4) + (8 * family.random.between(0, 3));
      if (family.sample(0.1, 1)) family.add(c);
    }
    // One step alone is more than an int.
    Case c = family.large({2, 2, 2});
    c.int64 = true;
    if (!family.batched() && family.sample(0.1, 1)) add_far(family, c, operand, two_to_31);
  }
}

// An interface with 64-bit integers is code of its own.
BLAS_CASES(Unit_Blas_WideIntegers, "[int64]", wide_integers) {
  for (int i = 0; i < by_level(family.scope.level, 1, 8, 100) && family.about.sizes > 0; ++i) {
    Case c = family.large(i % 8 == 7 ? family.any_sizes(130, 200) : family.any_sizes(0, 40));
    c.int64 = true;
    if (i % 2 == 1) family.scatter(c);
    family.add(c);
  }
}

// Nothing is loaded from before an operand or after it, even if the value is never used.
BLAS_CASES(Unit_Blas_PageEdges, "[edge]", page_edges) {
  const Descriptor& about = family.about;
  const int count = by_level(family.scope.level, 6, about.level() == 3 ? 72 : 40, 1500);
  for (int i = 0; i < (about.sizes == 0 ? 1 : count); ++i) {
    // Each remainder has its own loads. Most libraries have other code for small sizes than for
    // large.
    Sizes sizes = family.any_sizes(1, i % 8 == 7 ? 140 : i % 2 == 1 ? 34 : 9);
    if (about.on_vectors() && i % 8 != 7) sizes[0] = 1 + (i % 40);
    Case c = family.varied(sizes);
    c.edge = i % 5 == 4 ? Edge::start : Edge::end;
    if (about.takes(Option::beta))
      c.beta = family.random.pick(std::array<Scalar, 4>{0, 1, 1, c.beta});
    for (std::size_t operand = 0; operand < about.operands.size() && i % 3 == 2; ++operand) {
      if (about.is_vector(operand))
        c.storage.at(operand).inc = family.random.pick(std::array{1, 2, 3, -1, -2});
    }
    family.add(c);
  }
}

}  // namespace mathcts::blas
