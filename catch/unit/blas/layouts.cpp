// Orders, transposes, increments, offsets and padding.
#include "family.hpp"

namespace mathcts::blas {
namespace {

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
    family.scatter(c);
    family.add(c);
  }
}

void matrix_layouts(Family& family) {
  for (const Sizes sizes : {Sizes{5, 7, 3}, {1, 1, 1}, {32, 64, 16}, {35, 18, 67}, {70, 133, 41}}) {
    for (Case& c : family.every_variant(sizes)) {
      if (sizes[0] != 5 &&
          !family.sample(
              0.03, family.about.takes(Option::side) || family.about.takes(Option::diag) ? 0.4 : 1))
        continue;
      family.add(c);
      for (int i = 0; i < by_level(family.scope.level, 1, family.about.sizes == 2 ? 2 : 1, 8);
           ++i) {
        family.scatter(c);
        family.add(c);
      }
    }
  }
  // Libraries change their method for large matrices, and copy them into tiles.
  for (int i = 0; i < by_level(family.scope.level, 0, 2, 8); ++i) {
    Case c = family.varied({261, 300, 275});
    family.scatter(c);
    family.add(c);
  }
}

}  // namespace

// Every order, transpose, increment and offset means what it says, and no gap is touched.
BLAS_CASES(Unit_Blas_Layouts, "[stride]", layouts) {
  if (family.about.sizes == 0) return;
  family.about.on_vectors() ? vector_layouts(family) : matrix_layouts(family);
}

}  // namespace mathcts::blas
