// The values of operands, as the mathematics has them. See placement.hpp.
#pragma once

#include <cmath>
#include <cstring>
#include <memory>

#include "blas/placement.hpp"
#include "blas/runs.hpp"
#include "mathcts/hash.hpp"

namespace mathcts::blas {

/// Small whole numbers, each of which is made when it is asked for. So a large case needs no memory
/// beyond the operands themselves.
struct WholeNumbers {
  /// A triangle is D + N, where D has only 1, -1, i and -i, and N leads only from one half of the
  /// unknowns to the other. Its inverse, and that of each block of it, is then whole too.
  enum class Kind { any, triangle, inverse };

  Random random;  ///< Its draws are the parts of the elements, row by row.
  std::int64_t rows;
  std::int64_t columns;
  bool complex;
  std::uint64_t largest;
  std::int64_t thinning = 1;  ///< One in so many is not 0, the last among them.
  Kind kind = Kind::any;
  bool unit = false;
  std::int64_t peak = -1;  ///< The row that has `peak_value` instead.
  double peak_value = 0;

  [[nodiscard]] Scalar at(std::int64_t row, std::int64_t column) const {
    if (kind != Kind::any) return of_triangle(row, column);
    return row == peak ? peak_value : drawn(row, column);
  }
  void read(Run run, RunValues& to) const;

 private:
  [[nodiscard]] Scalar drawn(std::int64_t row, std::int64_t column) const {
    if (thinning > 1 && (rows - 1 - row + columns - 1 - column) % thinning != 0) return 0;
    const auto element = (static_cast<std::uint64_t>(row) * columns) + column;
    return complex ? Scalar(part(2 * element), part((2 * element) + 1)) : part(element);
  }
  [[nodiscard]] double part(std::uint64_t draw) const {
    const std::uint64_t bits = random.bits_after(draw);
    const auto size = static_cast<std::int64_t>(1 + ((bits >> 32U) * largest >> 32U));
    return static_cast<double>(size * (1 - (2 * static_cast<std::int64_t>(bits & 1U))));
  }
  [[nodiscard]] Scalar diagonal(std::int64_t index) const;
  [[nodiscard]] Scalar of_triangle(std::int64_t row, std::int64_t column) const;
};

/// What a call has left in the image of an operand.
struct InMemory {
  const std::byte* start;
  Placement placement;
  Element element;

  [[nodiscard]] Scalar at(std::int64_t row, std::int64_t column) const {
    const std::int64_t place = placement.place(row, column) * element.width;
    return {number(place), element.parts == 2 ? number(place + 1) : 0};
  }
  void read(Run run, RunValues& to) const;

 private:
  template <class Bits>
  [[nodiscard]] double number_of(std::int64_t place) const {
    return element.format.from_bits(reinterpret_cast<const Bits*>(start)[place]);
  }
  [[nodiscard]] double number(std::int64_t place) const {
    if (element.format.bytes == 8) return number_of<std::uint64_t>(place);
    return element.format.bytes == 4 ? number_of<std::uint32_t>(place)
                                     : number_of<std::uint16_t>(place);
  }
};

class Matrix : public Shape {
 public:
  /// A table of zeros, with room for the band.
  explicit Matrix(const Shape& shape);
  Matrix(const Shape& shape, const WholeNumbers& numbers);
  explicit Matrix(const InMemory& memory);

  /// Any element, with what the shape implies for one that is not stored.
  [[nodiscard]] Scalar at(std::int64_t row, std::int64_t column) const {
    if (!band.has(row, column)) return 0;
    if (stored == Stored::all) return held(row, column);
    if (row == column && unit) return 1;
    if (row == column && stored == Stored::hermitian) return held(row, row).real();
    if (!mirrored() || (row >= column) == lower) return held(row, column);
    return stored == Stored::hermitian ? std::conj(held(column, row)) : held(column, row);
  }

  /// The same for a run within the band.
  void read(Run run, RunValues& to) const;

  /// False if runs along its rows are the quicker to read.
  [[nodiscard]] bool by_columns() const { return memory_ && memory_->placement.by_columns; }

  /// One that is stored.
  [[nodiscard]] Scalar held(std::int64_t row, std::int64_t column) const {
    if (numbers_) return numbers_->at(row, column);
    return memory_ ? memory_->at(row, column) : values[index_of(row, column)];
  }

  /// Of a table, within the band.
  Scalar& entry(std::int64_t row, std::int64_t column) { return values[index_of(row, column)]; }

  /// Null unless it is made of those.
  [[nodiscard]] const WholeNumbers* whole_numbers() const { return numbers_.get(); }

  /// Of a triangle of whole numbers.
  [[nodiscard]] Matrix inverse() const;

  std::vector<Scalar> values;  ///< Of a table, row by row.

 private:
  [[nodiscard]] std::int64_t index_of(std::int64_t row, std::int64_t column) const {
    return (row * pitch_) + column + shift_;
  }

  std::int64_t pitch_ = 0;
  std::int64_t shift_ = 0;
  std::shared_ptr<const WholeNumbers> numbers_;
  std::shared_ptr<const InMemory> memory_;
};

/// A matrix, its transpose or its adjoint.
struct View {
  const Matrix* of;
  Op op = Op::n;

  [[nodiscard]] bool turned() const { return op != Op::n; }
  [[nodiscard]] std::int64_t rows() const { return turned() ? of->columns : of->rows; }
  [[nodiscard]] std::int64_t columns() const { return turned() ? of->rows : of->columns; }
  [[nodiscard]] Band band() const {
    return turned() ? Band{of->band.above, of->band.below} : of->band;
  }
  [[nodiscard]] Scalar at(std::int64_t row, std::int64_t column) const {
    const Scalar z = of->at(turned() ? column : row, turned() ? row : column);
    return op == Op::c ? std::conj(z) : z;
  }

  void read(Run run, RunValues& to) const;
  [[nodiscard]] bool by_columns() const { return of->by_columns() != turned(); }

  /// As a table of every element.
  [[nodiscard]] Matrix table() const;
};

/// For each operand, the matrix of each batch. One that the batches share is there once, and a
/// result is not there before the call.
using Operands = std::array<std::vector<Matrix>, 3>;

/// BLAS's measure of a complex number, which also bounds every part of a product.
template <class Real>
Real magnitude(std::complex<Real> z) {
  return std::abs(z.real()) + std::abs(z.imag());
}

template <class Real>
bool is_finite(std::complex<Real> z) {
  return std::isfinite(z.real()) && std::isfinite(z.imag());
}

}  // namespace mathcts::blas
