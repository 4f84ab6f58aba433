#include "blas/inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <numeric>

#include "blas/placement.hpp"
#include "mathcts/format.hpp"
#include "mathcts/names.hpp"

namespace mathcts::blas {
namespace {

class Maker {
 public:
  Maker(const Case& c, std::uint64_t seed)
      : c_(c),
        format_(precision_of(c.type)),
        scale_(std::ldexp(1.0, c.scale - 1)),
        random_(seed, fmt::format("{}/{}x{}x{}", name_of(c.routine), c.m, c.n, c.k)) {
    // Half of the whole numbers that the format has go to the products, and half to beta's term.
    const double half = std::ldexp(1.0, format_.digits - 1) / width_of(c.type);
    const double terms =
        std::max(1.0, std::floor(half / width_of(c.type) / (magnitude(c.alpha) + 2)));
    const auto length = static_cast<double>(
        std::max<std::int64_t>(1, c.about().form == Form::sum ? c.n : placement_of(c, 0).columns));
    largest_ = std::max(
        1.0, std::floor(std::min(std::sqrt(terms / length), half / (magnitude(c.beta) + 2))));
    thinning_ = static_cast<std::int64_t>(std::ceil(length / terms));
  }

  Matrix make(std::size_t operand) {
    const Form form = c_.about().form;
    if (form == Form::index) return index_input(c_, random_);
    const Placement p = placement_of(c_, operand);
    Matrix matrix(p.rows, p.columns);
    if (matrix.values.empty() || (c_.input == Input::zeros && operand == 0)) return matrix;
    if (is_stale(operand)) {
      for (Scalar& value : matrix.values)
        value = element([this] { return random_.one_in(2) ? NAN : INFINITY; });
    } else if (p.stored == Stored::triangle) {
      fill_triangle(matrix, p.lower);
    } else if (c_.input == Input::sparse && operand == 0) {
      fill_sparse(matrix);
    } else if (c_.input == (operand == 0 ? Input::permutation_a : Input::permutation_b) &&
               operand < 2) {
      fill_permutation(matrix, operand == 0);
    } else if (c_.input == Input::integers) {
      fill_integers(matrix, operand == 0 ? thinning_ : 1);
    } else {
      for (Scalar& value : matrix.values) value = full();
    }
    if (p.stored == Stored::symmetric_triangle) matrix.mirror(p.lower);
    if (form == Form::move && c_.input != Input::integers) {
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

  [[nodiscard]] bool is_stale(std::size_t operand) const {
    if (c_.input != Input::stale) return false;
    if (c_.about().form == Form::solve) return true;
    return c_.about().writes(operand) == (c_.about().takes(Option::beta) && c_.beta == 0.0);
  }

  /// None is zero, so that any lost term shows, unless the sum is too long for even ones.
  void fill_integers(Matrix& matrix, std::int64_t thinning) {
    const auto part = [this] {
      const std::uint64_t bits = random_.bits();
      const auto size =
          static_cast<double>(1 + ((bits >> 32U) * static_cast<std::uint64_t>(largest_) >> 32U));
      return (bits & 1U) == 0 ? size : -size;
    };
    for (std::int64_t row = 0; row < matrix.rows; ++row) {
      for (std::int64_t column = 0; column < matrix.columns; ++column) {
        const std::int64_t from_end = matrix.rows - 1 - row + matrix.columns - 1 - column;
        if (thinning == 1 || from_end % thinning == 0) matrix.at(row, column) = element(part);
      }
    }
  }

  /// Each sum gets its first and last terms, and a few between.
  void fill_sparse(Matrix& matrix) {
    const bool one_sum = c_.about().is_vector(0);
    const std::int64_t length = one_sum ? std::ssize(matrix.values) : matrix.columns;
    for (std::int64_t start = 0; start < std::ssize(matrix.values); start += length) {
      for (std::int64_t i = 0; i < 6; ++i)
        matrix.values[start + (i < 2 ? i * (length - 1) : random_.between(0, length - 1))] = full();
    }
  }

  void fill_permutation(Matrix& matrix, bool by_rows) {
    std::vector<std::int64_t> order(by_rows ? matrix.columns : matrix.rows);
    std::iota(order.begin(), order.end(), 0);
    for (std::int64_t i = 1; i < std::ssize(order); ++i)
      std::swap(order[i], order[random_.between(0, i)]);
    for (std::int64_t i = 0; i < (by_rows ? matrix.rows : matrix.columns); ++i) {
      const std::int64_t picked = order[i % std::ssize(order)];
      (by_rows ? matrix.at(i, picked) : matrix.at(picked, i)) = 1;
    }
  }

  /// The diagonal's modulus is 1 to 3, and the rest of a row sums to 1/2 at most. A method that
  /// inverts blocks then does nearly as well as substitution.
  void fill_triangle(Matrix& matrix, bool lower) {
    const std::int64_t order = matrix.rows;
    const std::int64_t count = c_.input == Input::sparse ? std::min<std::int64_t>(4, order) : order;
    const double shrink =
        0.5 / static_cast<double>(std::bit_ceil<std::uint64_t>(count * width_of(c_.type)));
    const auto away_from_zero = [this](double x) {
      return format_.round(x + std::copysign(1.0, x));
    };
    for (std::int64_t row = 0; row < order; ++row) {
      const std::int64_t first = lower ? 0 : row + 1;
      const std::int64_t length = lower ? row : order - first;
      for (std::int64_t i = 0; i < count && i < length; ++i)
        matrix.at(row, first + (count >= length ? i : random_.between(0, length - 1))) =
            full() * shrink;
      matrix.at(row, row) = c_.unit ? 1 : element([&] { return away_from_zero(full().real()); });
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

Operands make_inputs(const Case& c, std::uint64_t seed) {
  Maker maker(c, seed);
  Operands operands;
  const Descriptor& about = c.about();
  for (std::size_t i = 0; i < about.operands.size() && !about.is_result(i); ++i) {
    while (std::ssize(operands.at(i)) <
           (c.storage.at(i).shared ? std::min<std::int64_t>(c.batch, 1) : c.batch))
      operands.at(i).push_back(maker.make(i));
  }
  if ((c.input != Input::nan && c.input != Input::inf) || c.batch == 0) return operands;
  for (const std::int64_t place : c.at) {
    Scalar& planted = operands.at(about.form == Form::solve ? 1 : 0).front().values[place];
    const double value = c.input == Input::nan ? NAN : std::copysign(INFINITY, planted.real());
    is_complex(c.type) && place % 2 == 1 ? planted.imag(value) : planted.real(value);
  }
  return operands;
}

}  // namespace mathcts::blas
