#include "blas/inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <numeric>

#include "blas/placement.hpp"
#include "blas/ranges.hpp"
#include "mathcts/format.hpp"
#include "mathcts/names.hpp"

namespace mathcts::blas {
namespace {

class Maker {
 public:
  Maker(const Case& c, std::uint64_t seed)
      : c_(c),
        format_(precision_of(c.type)),
        scale_(std::ldexp(0.5, c.about().reduces() ? c.scale : 0)),
        random_(seed, fmt::format("{}/{}x{}x{}", name_of(c.routine), c.m, c.n, c.k)) {
    double weight = magnitude(c.alpha);
    if (const auto* rotation = meaning_of<Rotation>(c)) {
      for (const double h : rotation->matrix(c)) weight += std::abs(h);
    }
    // Half of the whole numbers that the format has go to the products, and half to beta's term.
    const double half = std::ldexp(1.0, format_.digits - 1) / width_of(c.type);
    const double terms = std::max(1.0, std::floor(half / width_of(c.type) / (weight + 2)));
    const bool norm = c.about().form == Form::norm;
    const auto length = static_cast<double>(std::max<std::int64_t>(1, norm ? 1 : terms_of(c)));
    largest_ = std::max(
        1.0, std::floor(std::min(std::sqrt(terms / length), half / (magnitude(c.beta) + 2))));
    thinning_ = static_cast<std::int64_t>(std::ceil(length / terms));
    // No norm is exact, so a lost term shows only among few others.
    if (norm && c.n > 1 << 20) thinning_ = c.n / 64;
  }

  [[nodiscard]] const Random& random() const { return random_; }

  Matrix make(std::size_t operand) {
    const Form form = c_.about().form;
    if (form == Form::index) return index_input(c_, random_);
    const Shape shape = shape_of(c_, operand);
    if (c_.about().declared->operands[operand].kind == Parameter::Kind::numbers)
      return given(shape);
    if (c_.input == Input::integers) return whole_numbers(shape, operand);
    Matrix matrix(shape);
    if (matrix.values.empty() || (c_.input == Input::zeros && operand == 0)) return matrix;
    if (is_stale(c_, operand)) {
      for (Scalar& value : matrix.values)
        value = element([this] { return random_.one_in(2) ? NAN : INFINITY; });
    } else if (form == Form::solve && operand == 0) {
      fill_triangle(matrix);
    } else if (c_.input == Input::sparse && operand == 0) {
      fill_sparse(matrix);
    } else if (c_.input == (operand == 0 ? Input::permutation_a : Input::permutation_b) &&
               operand < 2) {
      fill_permutation(matrix, operand == 0);
    } else {
      for (Scalar& value : matrix.values) value = full();
    }
    if (form == Form::move) {
      // Arithmetic would change these, and a copy must not.
      matrix.values[matrix.values.size() / 2] = element([] { return -0.0; });
      matrix.values[matrix.values.size() / 3] =
          element([this] { return static_cast<double>(format_.least); });
    }
    return matrix;
  }

 private:
  template <class Part>
  Scalar element(Part part) {
    const double real = part();
    return {real, is_complex(c_.type) ? part() : 0};
  }

  /// From 1/32 to 1, or in f16 from 1/2 to 1, so that no product underflows.
  Scalar full() {
    return element([this] {
      const std::uint64_t bits = random_.bits();
      const auto unused = static_cast<unsigned>(53 - format_.digits);
      const std::uint64_t exponent = 1023 - (c_.type == Type::f16 ? 0 : (bits >> 52U & 0x7ffU) % 5);
      return scale_ * std::bit_cast<double>((bits & 0x800fffffffffffffU) >> unused << unused |
                                            exponent << 52U);
    });
  }

  Matrix given(const Shape& shape) {
    Matrix matrix(shape);
    auto next = c_.of.begin();
    for (Scalar& value : matrix.values) value = element([&next] { return *next++; });
    return matrix;
  }

  /// None is zero, so that any lost term shows, unless the sum is too long for even ones.
  Matrix whole_numbers(const Shape& shape, std::size_t operand) {
    // Two terms may have different first factors, but the first operand is in both.
    WholeNumbers numbers{random_,
                         shape.rows,
                         shape.columns,
                         is_complex(c_.type),
                         static_cast<std::uint64_t>(largest_),
                         operand == 0 ? thinning_ : 1};
    if (c_.about().form == Form::solve && operand == 0) numbers.kind = WholeNumbers::Kind::triangle;
    numbers.unit = shape.unit;
    random_.skip(static_cast<std::uint64_t>(shape.rows) * shape.columns * width_of(c_.type));
    return {shape, numbers};
  }

  /// Each sum gets its first and last terms, and a few between.
  void fill_sparse(Matrix& matrix) {
    const auto fill = [this](std::span<Scalar> terms) {
      const std::int64_t last = std::ssize(terms) - 1;
      for (std::int64_t i = 0; i < 6; ++i)
        terms[i < 2 ? i * last : random_.between(0, last)] = full();
    };
    if (c_.about().is_vector(0)) return fill(matrix.values);
    for (std::int64_t row = 0; row < matrix.rows; ++row) {
      const Range own = matrix.band.across(row, {0, matrix.columns});
      if (own.size() > 0)
        fill({&matrix.entry(row, own.begin), static_cast<std::size_t>(own.size())});
    }
  }

  void fill_permutation(Matrix& matrix, bool by_rows) {
    std::vector<std::int64_t> order(by_rows ? matrix.columns : matrix.rows);
    std::iota(order.begin(), order.end(), 0);
    for (std::int64_t i = 1; i < std::ssize(order); ++i)
      std::swap(order[i], order[random_.between(0, i)]);
    for (std::int64_t i = 0; i < (by_rows ? matrix.rows : matrix.columns); ++i) {
      const std::int64_t picked = order[i % std::ssize(order)];
      (by_rows ? matrix.entry(i, picked) : matrix.entry(picked, i)) = 1;
    }
  }

  /// The diagonal's modulus is 1 to 3, and the rest of a row sums to 1/2 at most. A method that
  /// inverts blocks then does nearly as well as substitution.
  void fill_triangle(Matrix& matrix) {
    const std::int64_t order = matrix.rows;
    const std::int64_t count =
        std::min<std::int64_t>(c_.input == Input::sparse ? 4 : order, matrix.row_length());
    const double shrink =
        0.5 / static_cast<double>(std::bit_ceil<std::uint64_t>(count * width_of(c_.type)));
    const auto away_from_zero = [this](double x) {
      return format_.round(x + std::copysign(1.0, x));
    };
    for (std::int64_t row = 0; row < order; ++row) {
      const Range own = matrix.band.across(row, {0, order});
      const std::int64_t first = matrix.lower ? own.begin : row + 1;
      const std::int64_t length = own.size() - 1;
      for (std::int64_t i = 0; i < count && i < length; ++i)
        matrix.entry(row, first + (count >= length ? i : random_.between(0, length - 1))) =
            full() * shrink;
      matrix.entry(row, row) = c_.unit ? 1 : element([&] { return away_from_zero(full().real()); });
    }
  }

  const Case& c_;
  Format format_;
  double scale_;
  Random random_;
  double largest_ = 1;
  std::int64_t thinning_ = 1;
};

}  // namespace

bool is_stale(const Case& c, std::size_t operand) {
  if (c.input != Input::stale) return false;
  if (c.about().takes(Option::diag)) return true;
  return c.about().writes(operand) == (c.about().takes(Option::beta) && c.beta == 0.0);
}

bool needs_no_table(const Case& c) {
  return c.input == Input::integers &&
         (c.about().form != Form::index || (c.n > 1 << 21 && c.at.size() == 1));
}

Operands make_inputs(const Case& c, std::uint64_t seed, Origins* origins) {
  Maker maker(c, seed);
  Operands operands;
  const Descriptor& about = c.about();
  for (std::size_t i = 0; i < about.operands.size() && !about.is_result(i); ++i) {
    while (std::ssize(operands.at(i)) <
           (c.storage.at(i).shared ? std::min<std::int64_t>(c.batch, 1) : c.batch)) {
      if (origins != nullptr) origins->at(i).push_back(maker.random());
      operands.at(i).push_back(maker.make(i));
    }
  }
  rescale(c, seed, operands);
  if ((c.input != Input::nan && c.input != Input::inf) || c.batch == 0) return operands;
  for (const std::int64_t place : c.at) {
    Matrix& matrix = operands.at(c.holder()).front();
    const auto [row, column] = std::div(place, matrix.columns);
    Scalar& planted = matrix.entry(row, column);
    const bool has_imaginary =
        is_complex(c.type) && (matrix.stored != Stored::hermitian || row != column);
    const double value = c.input == Input::nan ? NAN : std::copysign(INFINITY, planted.real());
    has_imaginary&& place % 2 == 1 ? planted.imag(value) : planted.real(value);
  }
  return operands;
}

}  // namespace mathcts::blas
