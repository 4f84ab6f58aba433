// The routines that mean alpha A B + beta C.
#include <cstring>

#include "blas/checks.hpp"
#include "blas/placement.hpp"
#include "blas/row_product.hpp"
#include "mathcts/hash.hpp"

namespace mathcts::blas {
namespace {

/// After this many wrong rows of a large product, the rest would only take time.
constexpr int most_wrong_rows = 16;

struct Terms {
  const Matrix& a;
  const Matrix& b;
  const Matrix* c;  ///< Null if beta is 0.
  const Matrix& got;
  Scalar alpha;
  Scalar beta;
  Where where;
  bool transposed = false;
};

/// A Gaussian integer modulo 2^64.
struct Residue {
  std::uint64_t re = 0;
  std::uint64_t im = 0;

  static Residue of(Scalar z) {
    return {static_cast<std::uint64_t>(static_cast<std::int64_t>(z.real())),
            static_cast<std::uint64_t>(static_cast<std::int64_t>(z.imag()))};
  }
  Residue operator+(Residue z) const { return {re + z.re, im + z.im}; }
  Residue operator*(Residue z) const {
    return {(re * z.re) - (im * z.im), (re * z.im) + (im * z.re)};
  }
  bool operator==(const Residue&) const = default;
};

Residue row_times(const Matrix& matrix, std::int64_t row, const std::vector<Residue>& vector) {
  Residue sum;
  for (std::int64_t j = 0; j < matrix.columns; ++j)
    sum = sum + (Residue::of(matrix.at(row, j)) * vector[j]);
  return sum;
}

/// Freivalds's test in exact arithmetic: multiplying both sides by a random vector clears a row of
/// whole numbers in linear time. The weights are odd, so one wrong element can never cancel.
class Freivalds {
 public:
  explicit Freivalds(const Terms& p) : p_(p) {
    for (std::int64_t j = 0; j < p.b.columns; ++j) weights_.push_back({mix(j + 1) | 1U, 0});
    for (std::int64_t l = 0; l < p.b.rows; ++l) b_weighted_.push_back(row_times(p.b, l, weights_));
  }

  [[nodiscard]] bool clears(std::int64_t row) const {
    const auto fits = [](double x) {
      return std::abs(x) < 0x1p62 && static_cast<double>(static_cast<std::int64_t>(x)) == x;
    };
    for (std::int64_t j = 0; j < p_.got.columns; ++j) {
      if (!fits(p_.got.at(row, j).real()) || !fits(p_.got.at(row, j).imag())) return false;
    }
    Residue expected = Residue::of(p_.alpha) * row_times(p_.a, row, b_weighted_);
    if (p_.c != nullptr)
      expected = expected + (Residue::of(p_.beta) * row_times(*p_.c, row, weights_));
    return expected == row_times(p_.got, row, weights_);
  }

 private:
  const Terms& p_;
  std::vector<Residue> weights_;
  std::vector<Residue> b_weighted_;
};

/// True if dividing by the scalar only changes an exponent, a sign or the order of the parts.
bool divides_exactly(Scalar scalar) {
  int exponent = 0;
  return (scalar.real() == 0 || scalar.imag() == 0) &&
         std::frexp(magnitude(scalar), &exponent) == 0.5;
}

/// Adds beta's term. A library may take either scalar out of the whole, and divide the other by it.
void add_old_value(const Case& c, const Terms& p, Scalar old, long double u, Sum& sum) {
  const long double size = magnitude(p.beta) * magnitude(old);
  sum.value += times(c.type, p.beta, old);
  sum.magnitude += size;
  // With no beta there is no quotient.
  if (p.alpha == 0.0 || !c.about().takes(Option::beta)) return;
  // A complex quotient is off by up to sqrt(2) gamma(4) (Higham, lemma 3.5), and a real one by u.
  const int quotient = is_complex(c.type) ? 6 : 1;
  const int product = is_complex(c.type) ? 3 : 1;
  if (!divides_exactly(p.alpha)) {
    // alpha ((beta / alpha) C + A B), as in ATLAS. Adding whole numbers to that first term rounds
    // once in each binade that the sum climbs to, which comes to 2 u of the largest partial sum.
    sum.roundings += quotient;
    sum.slack += (quotient + (2 * product) + 2) * u * sum.magnitude;
  }
  if (!divides_exactly(p.beta)) {
    // beta ((alpha / beta) A B + C), in which the sum itself is exact.
    sum.slack += (quotient + (2 * product) + 1) * u *
                 (std::abs(sum.value.real()) + std::abs(sum.value.imag()) + size);
  }
}

template <class Real>
void check_rows(const Case& c, const Terms& p, Comparer& comparer) {
  std::optional<Freivalds> freivalds;
  if (comparer.whole() && p.b.columns > 1 && magnitude(p.alpha) + magnitude(p.beta) < 0x1p62)
    freivalds.emplace(p);

  const bool reads = p.alpha != 0.0 || meaning_of<Product>(c)->reads_at_zero;
  const Placement output = placement_of(c, p.where.operand);
  RowProduct<Real> product(c.type);
  int wrong_rows = 0;
  for (std::int64_t row = 0; row < p.got.rows && wrong_rows < most_wrong_rows; ++row) {
    if (freivalds && freivalds->clears(row)) continue;
    product.compute(p.a, row, p.b);
    for (std::int64_t j = 0; j < p.got.columns; ++j) {
      if (!(p.transposed ? output.has(j, row) : output.has(row, j))) continue;
      Sum sum = product.at(j);
      sum.value = reads ? times(c.type, p.alpha, sum.value) : 0;
      sum.magnitude = reads ? sum.magnitude * magnitude(p.alpha) : 0;
      if (p.c != nullptr) add_old_value(c, p, p.c->at(row, j), comparer.unit_roundoff(), sum);
      Where where = p.where;
      where.row = p.transposed ? j : row;
      where.column = p.transposed ? row : j;
      comparer.expect_sum(where, sum, p.got.at(row, j));
    }
    if (freivalds && comparer.found_wrong()) ++wrong_rows;
    comparer.advance(std::ssize(p.b.values),
                     static_cast<double>(row) / static_cast<double>(p.got.rows));
  }
}

void check(const Case& c, const Terms& p, Comparer& comparer) {
  (precision_of(c.type) == Precision::f64 ? check_rows<long double> : check_rows<double>)(c, p,
                                                                                          comparer);
}

Matrix transposed(const Matrix& matrix) {
  Matrix result(matrix.columns, matrix.rows);
  for (std::int64_t i = 0; i < matrix.rows; ++i) {
    for (std::int64_t j = 0; j < matrix.columns; ++j) result.at(j, i) = matrix.at(i, j);
  }
  return result;
}

}  // namespace

void check_product(const Case& c, const Operands& in, const Operands& out, Comparer& comparer,
                   std::optional<Scalar> for_nan) {
  const auto taken = [for_nan](Scalar scalar) {
    return is_finite(scalar) ? scalar : for_nan.value_or(scalar);
  };
  const std::size_t last = c.about().operands.size() - 1;
  const Product& meaning = *meaning_of<Product>(c);
  const Matrix one(1, 1, 1);
  for (std::int64_t batch = 0; batch < c.batch; ++batch) {
    const auto input = [&](std::size_t i) -> const Matrix& {
      return in.at(i)[c.storage.at(i).shared ? 0 : batch];
    };
    const Matrix& got = out.at(last)[batch];
    const Where where{last, batch};
    if (c.about().declared->does_nothing(c)) {
      if (c.empty() || std::memcmp(got.values.data(), input(last).values.data(),
                                   std::span(got.values).size_bytes()) == 0) {
        for (std::int64_t i = 0; i < got.rows; ++i)
          comparer.expect_same({last, 0, i}, input(last).at(i, 0), got.at(i, 0));
        continue;
      }
      comparer.note_walk();
    }
    const Scalar alpha = taken(c.alpha_of(batch));
    const Scalar beta = meaning.adds ? 1 : taken(c.beta_of(batch));
    const Matrix* old = beta == 0.0 ? nullptr : &input(last);
    const Matrix& by = meaning.by == 0 ? one : input(c.about().operands.find(meaning.by));
    const Matrix turned = meaning.transposed ? transposed(by) : Matrix(0, 0);
    if (c.input == Input::permutation_b) {
      // The sparse operand must come first.
      const Matrix old_t = old == nullptr ? Matrix(0, 0) : transposed(*old);
      check(c,
            {transposed(by), transposed(input(0)), old == nullptr ? nullptr : &old_t,
             transposed(got), alpha, beta, where, true},
            comparer);
    } else {
      check(c, {input(0), meaning.transposed ? turned : by, old, got, alpha, beta, where},
            comparer);
    }
  }
}

}  // namespace mathcts::blas
