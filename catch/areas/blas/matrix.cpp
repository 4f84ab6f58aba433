#include "blas/matrix.hpp"

namespace mathcts::blas {

Scalar WholeNumbers::diagonal(std::int64_t index) const {
  constexpr std::array<Scalar, 4> units{1, -1, {0, 1}, {0, -1}};
  const Scalar z = unit ? 1 : units[random.bits_after(~index) >> (complex ? 62U : 63U)];
  return kind == Kind::inverse ? std::conj(z) : z;
}

Scalar WholeNumbers::of_triangle(std::int64_t row, std::int64_t column) const {
  if (row == column) return diagonal(row);
  if ((random.bits_after(~row) & ~random.bits_after(~column) & 1U) == 0) return 0;
  if (kind == Kind::triangle) return drawn(row, column);
  return -diagonal(row) * drawn(row, column) * diagonal(column);
}

Matrix::Matrix(const Shape& shape) : Shape(shape), pitch_(columns) {
  if (band.width() < columns) {
    pitch_ = band.width() - 1;
    shift_ = band.below;
  }
  values.resize(rows * row_length());
}

Matrix::Matrix(const Shape& shape, const WholeNumbers& numbers)
    : Shape(shape), numbers_(std::make_shared<WholeNumbers>(numbers)) {}

Matrix::Matrix(const InMemory& memory)
    : Shape(memory.placement), memory_(std::make_shared<InMemory>(memory)) {}

Matrix Matrix::inverse() const {
  WholeNumbers numbers = *numbers_;
  numbers.kind = WholeNumbers::Kind::inverse;
  return {*this, numbers};
}

Matrix View::table() const {
  Matrix all({rows(), columns()});
  for_each_in({}, {0, all.rows}, all.columns, [&](std::int64_t row, std::int64_t column) {
    all.entry(row, column) = at(row, column);
  });
  return all;
}

}  // namespace mathcts::blas
