#include "blas/equation.hpp"

namespace mathcts::blas {
namespace {

/// A Gaussian integer modulo 2^64.
struct Residue {
  std::uint64_t re = 0;
  std::uint64_t im = 0;

  static Residue of(Scalar z) {
    return {static_cast<std::uint64_t>(static_cast<std::int64_t>(z.real())),
            static_cast<std::uint64_t>(static_cast<std::int64_t>(z.imag()))};
  }
  void operator+=(Residue z) {
    re += z.re;
    im += z.im;
  }
  Residue operator*(Residue z) const {
    return {(re * z.re) - (im * z.im), (re * z.im) + (im * z.re)};
  }
  bool operator==(const Residue&) const = default;
};

/// The weights are odd, so one wrong element can never cancel.
Residue weighed(Scalar z, std::int64_t column) {
  const Residue own = Residue::of(z);
  const std::uint64_t weight = column == 0 ? 1 : mix(column) | 1U;
  return {own.re * weight, own.im * weight};
}

bool is_whole(double x) {
  return std::abs(x) < 0x1p62 && static_cast<double>(static_cast<std::int64_t>(x)) == x;
}

Residue weighed_row(View b, std::int64_t row, Range columns) {
  Residue sum;
  for (std::int64_t j = columns.begin; j < columns.end; ++j) sum += weighed(b.at(row, j), j);
  return sum;
}

/// Adds the weighed rows of a part's product. Where only a triangle is judged, each row has one
/// column more than its neighbour, so the sum over b's row grows as they go.
void add_product(const Equation::Part& part, Band judged, Range rows, std::span<Residue> sums) {
  const Range columns{0, part.b.columns()};
  const Range all_terms{0, part.a.columns()};
  const Band band = part.a.band();
  const Residue weight = Residue::of(part.weight);
  const bool lower = judged.above == 0;
  const bool triangle = lower || judged.below == 0;
  const std::int64_t end = band.across(rows.end - 1, all_terms).end;
  for (std::int64_t l = band.across(rows.begin, all_terms).begin; l < end; ++l) {
    if (!triangle) {
      const Residue factor = weight * weighed_row(part.b, l, columns);
      const Range own = band.down(l, rows);
      for (std::int64_t i = own.begin; i < own.end; ++i)
        sums[i - rows.begin] += Residue::of(part.a.at(i, l)) * factor;
      continue;
    }
    Residue factor =
        weighed_row(part.b, l, lower ? Range{0, rows.begin} : Range{rows.end, columns.end});
    for (std::int64_t step = 0; step < rows.size(); ++step) {
      const std::int64_t i = lower ? rows.begin + step : rows.end - 1 - step;
      factor += weighed(part.b.at(l, i), i);
      sums[i - rows.begin] += weight * Residue::of(part.a.at(i, l)) * factor;
    }
  }
}

}  // namespace

std::vector<std::int64_t> rows_in_doubt(const Equation& e, Range rows) {
  struct Row {
    Residue got;
    Residue old;
    bool whole = true;
  };
  std::vector<Row> sides(rows.size());
  const bool adds = e.beta != 0.0;
  for_each_in(e.judged(), rows, e.got.columns(), [&](std::int64_t i, std::int64_t j) {
    Row& row = sides[i - rows.begin];
    const Scalar z = e.got.at(i, j);
    if (is_whole(z.real()) && is_whole(z.imag())) {
      row.got += weighed(z, j);
    } else {
      row.whole = false;
    }
    if (adds) row.old += weighed(e.old.at(i, j), j);
  });
  std::vector<Residue> sums(rows.size());
  for (const Equation::Part& part : e.parts) add_product(part, e.judged(), rows, sums);

  std::vector<std::int64_t> doubted;
  for (std::int64_t i = 0; i < rows.size(); ++i) {
    sums[i] += Residue::of(e.beta) * sides[i].old;
    if (!sides[i].whole || sums[i] != sides[i].got) doubted.push_back(rows.begin + i);
  }
  return doubted;
}

}  // namespace mathcts::blas
