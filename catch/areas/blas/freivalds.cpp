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
std::uint64_t weight_of(std::int64_t column) { return mix(column) | 1U; }

Residue weighed(Scalar z, std::uint64_t weight) {
  const Residue own = Residue::of(z);
  return {own.re * weight, own.im * weight};
}

bool is_whole(double x) {
  return std::abs(x) < 0x1p62 && static_cast<double>(static_cast<std::int64_t>(x)) == x;
}

/// Each of some rows of a matrix, times the vector of weights.
std::vector<Residue> weighed_rows(View matrix, Band band, Range rows,
                                  std::vector<bool>* broken = nullptr) {
  std::vector<Residue> sums(rows.size());
  thread_local RunValues values;
  for_each_run(band, rows, {0, matrix.columns()}, matrix.by_columns(), [&](Run run) {
    matrix.read(run, values);
    Residue* sum = &sums[run.row - rows.begin];
    for (std::int64_t i = 0; i < run.count && broken != nullptr; ++i) {
      if (is_whole(values[i].real()) && is_whole(values[i].imag())) continue;
      (*broken)[run.row - rows.begin + (i * run.down)] = true;
      values[i] = 0;
    }
    if (run.across == 0) {
      const std::uint64_t weight = weight_of(run.column);
      for (std::int64_t i = 0; i < run.count; ++i) sum[i] += weighed(values[i], weight);
    } else {
      for (std::int64_t i = 0; i < run.count; ++i)
        sum[i * run.down] += weighed(values[i], weight_of(run.column + i));
    }
  });
  return sums;
}

/// Adds those rows of a times the weighed rows of b, for some of the terms.
void add_terms(const Equation::Part& part, Range rows, Range terms, std::vector<Residue>& sums) {
  const std::vector<Residue> factors = weighed_rows(part.b, {}, terms);
  thread_local RunValues values;
  for_each_run(part.a.band(), rows, terms, false, [&](Run run) {
    part.a.read(run, values);
    Residue* sum = &sums[run.row - rows.begin];
    const Residue* factor = &factors[run.column - terms.begin];
    for (std::int64_t i = 0; i < run.count; ++i)
      sum[i * run.down] += Residue::of(values[i]) * factor[i * run.across];
  });
}

/// The same for a triangle of the product. Each row has one column more than its neighbour, so the
/// weighed rows of b grow as they go.
void add_terms_of_triangle(const Equation::Part& part, bool lower, Range rows, Range terms,
                           std::vector<Residue>& sums) {
  std::vector<Residue> factors(terms.size());
  thread_local RunValues values;
  const std::int64_t size = part.b.columns();
  for (std::int64_t step = 0; step < (lower ? rows.end : size - rows.begin); ++step) {
    const std::int64_t index = lower ? step : size - 1 - step;
    const std::uint64_t weight = weight_of(index);
    part.b.read({terms.begin, index, terms.size(), 1, 0}, values);
    for (std::int64_t l = 0; l < terms.size(); ++l) factors[l] += weighed(values[l], weight);
    if (index < rows.begin || index >= rows.end) continue;
    part.a.read({index, terms.begin, terms.size(), 0, 1}, values);
    Residue sum;
    for (std::int64_t l = 0; l < terms.size(); ++l) sum += Residue::of(values[l]) * factors[l];
    sums[index - rows.begin] += sum;
  }
}

std::vector<Residue> weighed_product(const Equation::Part& part, Band judged, Range rows) {
  std::vector<Residue> sums(rows.size());
  const Range all{0, part.a.columns()};
  const std::int64_t end = part.a.band().across(rows.end - 1, all).end;
  for (std::int64_t l = part.a.band().across(rows.begin, all).begin; l < end; l += Run::longest) {
    const Range terms{l, std::min(end, l + Run::longest)};
    if (judged.above == 0 || judged.below == 0) {
      add_terms_of_triangle(part, judged.above == 0, rows, terms, sums);
    } else {
      add_terms(part, rows, terms, sums);
    }
  }
  return sums;
}

}  // namespace

std::vector<std::int64_t> rows_in_doubt(const Equation& e, Range rows) {
  std::vector<bool> broken(rows.size());
  std::vector<Residue> differences = weighed_rows(e.got, e.judged(), rows, &broken);
  const auto subtract = [&differences](Scalar weight, const std::vector<Residue>& sums) {
    const Residue factor = Residue::of(-weight);
    for (std::size_t i = 0; i < sums.size(); ++i) differences[i] += factor * sums[i];
  };
  if (e.beta != 0.0) subtract(e.beta, weighed_rows(e.old, e.judged(), rows));
  for (const Equation::Part& part : e.parts)
    subtract(part.weight, weighed_product(part, e.judged(), rows));

  std::vector<std::int64_t> doubted;
  for (std::int64_t i = 0; i < rows.size(); ++i) {
    if (broken[i] || differences[i] != Residue{}) doubted.push_back(rows.begin + i);
  }
  return doubted;
}

}  // namespace mathcts::blas
