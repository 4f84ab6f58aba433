// Orders, transposes, increments, offsets and padding.
#include "family.hpp"

namespace mathcts::blas {
namespace {

/// Gives each operand an offset, a padded leading dimension, an increment and a gap, by chance.
void scatter(Family& family, Case& c) {
  Random& random = family.random;
  for (std::size_t i = 0; i < family.about.operands.size(); ++i) {
    Storage& storage = c.storage.at(i);
    storage.offset = random.pick(std::array{0, 0, 1, 2, 3, 8, 13});
    if (family.about.is_matrix(i)) storage.pad = random.pick(std::array{0, 1, 2, 3, 8, 61});
    if (family.about.is_vector(i)) storage.inc = random.pick(std::array{1, 1, 2, 3, 17, -1, -2});
    if (family.about.batching == Batching::none) continue;
    storage.shared = !family.about.writes(i) && random.one_in(6);
    storage.gap = storage.shared ? 0 : random.pick(std::array{0, 1, 8, 11});
  }
}

void vector_layouts(Family& family) {
  constexpr std::array increments{1, 2, 3, -1, -2};
  constexpr std::array lengths{1, 2, 7, 16, 33, 100, 257, 1030, 20011};
  const bool pair = family.about.operands.size() > 1 && family.about.is_vector(1);
  for (const std::int64_t n : lengths) {
    for (const int x : increments) {
      for (const int y : std::span(increments).first(pair ? increments.size() : 1)) {
        if (n != 33 && !family.sample(0.05, pair ? 0.3 : 1)) continue;
        Case c = family.varied({n});
        c.storage[0].inc = x;
        c.storage[1].inc = y;
        family.add(c);
      }
    }
  }
  // Unit increments take the vectorised path, which then has to find its alignment.
  for (std::int64_t offset = 1; offset <= by_level(family.scope.level, 2, 8, 17); ++offset) {
    for (std::size_t i = 0; i < family.about.operands.size(); ++i) {
      Case c = family.varied({family.random.pick(std::array{64, 131, 1024})});
      c.storage.at(i).offset = offset;
      family.add(c);
    }
  }
  for (int i = 0; i < by_level(family.scope.level, 4, 24, 300); ++i) {
    Case c = family.varied({family.random.between(1, 300)});
    scatter(family, c);
    family.add(c);
  }
}

/// Each order, with each transpose of each matrix, and each side, triangle and diagonal.
std::vector<Case> every_variant(Family& family, Sizes sizes) {
  std::vector<Case> all{family.plain(sizes)};
  const auto multiply = [&]<class T>(Option option, T Case::* member,
                                     std::initializer_list<T> others) {
    if (!family.about.takes(option)) return;
    for (const Case& c : std::vector(all)) {
      for (const T other : others) all.emplace_back(c).*member = other;
    }
  };
  multiply(Option::order, &Case::row_major, {true});
  multiply(Option::trans_a, &Case::op_a, {Op::t, Op::c});
  multiply(Option::trans_b, &Case::op_b, {Op::t, Op::c});
  multiply(Option::side, &Case::right, {true});
  multiply(Option::uplo, &Case::upper, {true});
  multiply(Option::diag, &Case::unit, {true});
  return all;
}

void matrix_layouts(Family& family) {
  for (const Sizes sizes : {Sizes{5, 7, 3}, {1, 1, 1}, {32, 64, 16}, {35, 18, 67}, {70, 133, 41}}) {
    for (Case& c : every_variant(family, sizes)) {
      if (sizes[0] != 5 && !family.sample(0.03, family.about.form == Form::solve ? 0.4 : 1))
        continue;
      family.add(c);
      for (int i = 0; i < by_level(family.scope.level, 1, family.about.sizes == 2 ? 2 : 1, 8);
           ++i) {
        scatter(family, c);
        family.add(c);
      }
    }
  }
  // Libraries change their method for large matrices, and copy them into tiles.
  for (int i = 0; i < by_level(family.scope.level, 0, 2, 8); ++i) {
    Case c = family.varied({261, 300, 275});
    scatter(family, c);
    family.add(c);
  }
}

}  // namespace

// Every order, transpose, increment and offset means what it says, and no gap is touched.
BLAS_CASES(Unit_Blas_Layouts, "[stride]", layouts) {
  family.about.sizes == 1 ? vector_layouts(family) : matrix_layouts(family);
}

}  // namespace mathcts::blas
