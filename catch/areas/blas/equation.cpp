#include "blas/equation.hpp"

#include <deque>
#include <numeric>

#include "blas/ranges.hpp"
#include "blas/row_product.hpp"

namespace mathcts::blas {
namespace {

/// After this many wrong rows of a large product, the rest would only take time.
constexpr int most_wrong_rows = 16;

/// Freivalds's test takes so many rows at a time.
constexpr std::int64_t strip = 2048;

/// A method that loses the bound on spread inputs does so in every row, so a large case has only so
/// many of its terms computed.
constexpr double terms_of_a_spread_case = 0x1p22;

template <class Real>
class RowChecker {
 public:
  RowChecker(const Case& c, Equation equation, Comparer& comparer)
      : c_(c),
        e_(std::move(equation)),
        comparer_(comparer),
        products_(e_.parts.size(), RowProduct<Real>(c.type)) {
    for (Equation::Part& part : e_.parts) {
      const bool in_reach = part.b.rows() * part.b.columns() <= 1 << 24 || !comparer.whole();
      if (part.b.columns() > 1 && in_reach && !is_table(part.b))
        part.b = {&tables_.emplace_back(part.b.table())};
    }
    // Libraries multiply by the zeros around a triangle or a band, which makes more NaNs in a
    // column.
    const bool planted = c.input == Input::nan || c.input == Input::inf;
    if (planted && c.holder() == 1 && shape_of(c, 0).band.width() < 2 * Band::whole)
      spoiled_column_ = c.at.front() % e_.got.columns();
  }

  void check(std::int64_t row) {
    for (std::size_t i = 0; i < products_.size(); ++i)
      products_[i].compute(e_.parts[i].a, row, e_.parts[i].b);
    // Outside a band there is no term, and BLAS does not say what an alpha of NaN makes of none.
    if (!products_.empty() && products_.front().terms() == 0 && !is_finite(e_.parts.front().weight))
      return;
    const Range own = e_.judged().across(row, {0, e_.got.columns()});
    for (std::int64_t j = own.begin; j < own.end; ++j) {
      Sum sum = sum_at(row, j);
      if (e_.got.of->stored == Stored::hermitian && row == j) sum.value.imag(0);
      const Scalar got = e_.got.at(row, j);
      if (j == spoiled_column_ && is_finite(sum.value) && !is_finite(got)) continue;
      Where where = e_.where;
      where.row = e_.got.turned() ? j : row;
      where.column = e_.got.turned() ? row : j;
      comparer_.expect_sum(where, sum, got);
    }
    comparer_.advance(terms_ * own.size(),
                      static_cast<double>(row) / static_cast<double>(e_.got.rows()));
  }

 private:
  /// The roundings allow for any order of summing, and for alpha and beta.
  [[nodiscard]] Sum sum_at(std::int64_t row, std::int64_t column) const {
    Sum sum;
    std::int64_t terms = 0;
    for (std::size_t i = 0; i < products_.size(); ++i) {
      const Sum part = products_[i].at(column);
      sum.value += times(c_.type, e_.parts[i].weight, part.value);
      sum.magnitude += part.magnitude * magnitude(e_.parts[i].weight);
      terms += products_[i].terms();
    }
    sum.roundings = roundings_of(terms, c_.type);
    if (e_.beta != 0.0) add_old_value(e_.old.at(row, column), sum);
    // A solve may divide by alpha as well, as a product may.
    if (solves_ && e_.parts.front().weight != 0.0 && !divides_exactly(e_.parts.front().weight))
      allow_quotient(sum);
    if (!summed_in_f64_) return sum;
    // The sum may be rounded to f32 before alpha is added, and then again.
    return {sum.value,
            std::abs(sum.value.real()) + std::abs(c_.alpha.real()) +
                (sum.magnitude * sum.roundings * 0x1p-29L),
            2};
  }

  /// A library may take either scalar out of the whole, and divide the other by it.
  void add_old_value(Scalar old, Sum& sum) const {
    const long double size = magnitude(e_.beta) * magnitude(old);
    sum.value += times(c_.type, e_.beta, old);
    sum.magnitude += size;
    // With no beta there is no quotient.
    if (e_.parts.empty() || !takes_beta_) return;
    if (!divides_exactly(e_.parts.front().weight)) allow_quotient(sum);
    if (!divides_exactly(e_.beta)) {
      // beta ((alpha / beta) A B + C), in which the sum itself is exact.
      sum.slack += (quotient_ + (2 * product_) + 1) * comparer_.unit_roundoff() *
                   (magnitude(sum.value) + size);
    }
  }

  /// alpha ((beta / alpha) C + A B), as in ATLAS. Adding whole numbers to that first term rounds
  /// once in each binade that the sum climbs to, which comes to 2 u of the largest partial sum.
  void allow_quotient(Sum& sum) const {
    sum.roundings += quotient_;
    sum.slack += (quotient_ + (2 * product_) + 2) * comparer_.unit_roundoff() * sum.magnitude;
  }

  const Case& c_;
  Equation e_;
  Comparer& comparer_;
  std::vector<RowProduct<Real>> products_;
  std::deque<Matrix> tables_;
  std::int64_t spoiled_column_ = -1;
  std::int64_t terms_ = terms_of(c_);
  // A complex quotient is off by up to sqrt(2) gamma(4) (Higham, lemma 3.5), and a real one by u.
  int quotient_ = is_complex(c_.type) ? 6 : 1;
  int product_ = is_complex(c_.type) ? 3 : 1;
  bool solves_ = c_.about().form == Form::solve;
  bool takes_beta_ = c_.about().takes(Option::beta);
  bool summed_in_f64_ = std::is_same_v<Real, long double> && comparer_.unit_roundoff() > 0x1p-53;
};

/// How many elements are judged in those of the rows that are not in doubt.
std::int64_t elements_outside(const std::vector<std::int64_t>& doubted, Range rows,
                              const Equation& e) {
  const Range columns{0, e.got.columns()};
  if (columns.size() == 1) return rows.size() - std::ssize(doubted);
  const Band band = e.judged();
  std::int64_t elements = 0;
  for (std::int64_t row = rows.begin; row < rows.end; ++row) {
    if (!std::ranges::binary_search(doubted, row)) elements += band.across(row, columns).size();
  }
  return elements;
}

template <class Real>
void check_rows(const Case& c, const Equation& e, Comparer& comparer) {
  const std::int64_t rows = e.got.rows();
  const auto is_small = [](const Equation::Part& part) { return magnitude(part.weight) < 0x1p62; };
  if (!comparer.whole() || magnitude(e.beta) >= 0x1p62 || !std::ranges::all_of(e.parts, is_small)) {
    const double terms =
        static_cast<double>(rows * e.got.columns()) * static_cast<double>(terms_of(c));
    // An odd step visits every place in a tile.
    const auto step = c.spread ? static_cast<std::int64_t>(terms / terms_of_a_spread_case) | 1 : 1;
    RowChecker<Real> checker(c, e, comparer);
    for (std::int64_t row = (rows - 1) % step; row >= 0 && row < rows; row += step)
      checker.check(row);
    return;
  }
  std::optional<RowChecker<Real>> checker;
  int wrong_rows = 0;
  for (std::int64_t top = 0; top < rows && wrong_rows < most_wrong_rows; top += strip) {
    const Range these{top, std::min(rows, top + strip)};
    const std::vector<std::int64_t> doubted = rows_in_doubt(e, these);
    comparer.note_right(elements_outside(doubted, these, e));
    for (const std::int64_t row : doubted) {
      (checker ? *checker : checker.emplace(c, e, comparer)).check(row);
      if (e.got.columns() > 1 && comparer.found_wrong() && ++wrong_rows == most_wrong_rows) break;
    }
    comparer.advance(strip * e.got.columns(), static_cast<double>(top) / static_cast<double>(rows));
  }
  if (wrong_rows == most_wrong_rows) comparer.note_early_end();
}

}  // namespace

bool divides_exactly(Scalar scalar) {
  int exponent = 0;
  return (scalar.real() == 0 || scalar.imag() == 0) &&
         std::frexp(magnitude(scalar), &exponent) == 0.5;
}

const Matrix& one() {
  static const Matrix matrix = [] {
    Matrix made(Shape{});
    made.entry(0, 0) = 1;
    return made;
  }();
  return matrix;
}

void check_equation(const Case& c, const Equation& equation, Comparer& comparer) {
  const auto* product = meaning_of<Product>(c);
  const bool in_f64 =
      precision_of(c.type) == Precision::f64 || (product != nullptr && product->in_f64);
  (in_f64 ? check_rows<long double> : check_rows<double>)(c, equation, comparer);
}

}  // namespace mathcts::blas
