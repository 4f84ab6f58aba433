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

void WholeNumbers::read(Run run, RunValues& to) const {
  if (kind != Kind::any || peak >= 0) {
    for (std::int64_t i = 0; i < run.count; ++i)
      to[i] = at(run.row + (i * run.down), run.column + (i * run.across));
    return;
  }
  const WholeNumbers own = *this;
  auto element = (static_cast<std::uint64_t>(run.row) * columns) + run.column;
  const auto step = static_cast<std::uint64_t>((run.down * columns) + run.across);
  std::int64_t phase = (rows - 1 - run.row + columns - 1 - run.column) % thinning;
  const std::int64_t fall = (run.down + run.across) % thinning;
  for (std::int64_t i = 0; i < run.count; ++i, element += step) {
    to[i] = phase != 0    ? 0
            : own.complex ? Scalar(own.part(2 * element), own.part((2 * element) + 1))
                          : own.part(element);
    phase += phase < fall ? own.thinning - fall : -fall;
  }
}

void InMemory::read(Run run, RunValues& to) const {
  const std::int64_t first = placement.place(run.row, run.column) * element.width;
  const std::int64_t step = placement.step_of(run.down, run.across) * element.width;
  const auto copy = [&, two = element.parts == 2](auto number_at) {
    for (std::int64_t i = 0, place = first; i < run.count; ++i, place += step)
      to[i] = {number_at(place), two ? number_at(place + 1) : 0};
  };
  if (element.format.bytes == 8)
    return copy([all = reinterpret_cast<const double*>(start)](std::int64_t i) { return all[i]; });
  if (element.format.bytes == 4)
    return copy([all = reinterpret_cast<const float*>(start)](std::int64_t i) { return all[i]; });
  copy([this](std::int64_t i) { return number(i); });
}

void Matrix::read(Run run, RunValues& to) const {
  // How far the run's ends are below the diagonal.
  const std::int64_t first = run.row - run.column;
  const std::int64_t last = first + ((run.count - 1) * (run.down - run.across));
  const bool one_side =
      stored == Stored::all || (first != 0 && last != 0 && (first > 0) == (last > 0));
  const bool mirror = mirrored() && (first > 0) != lower;
  if (one_side && numbers_) {
    numbers_->read(mirror ? run.transposed() : run, to);
    for (std::int64_t i = 0; i < run.count && mirror && stored == Stored::hermitian; ++i)
      to[i] = std::conj(to[i]);
  } else if (one_side && memory_ && !mirror &&
             (packing != Packing::packed || (run.down == 1) == by_columns())) {
    memory_->read(run, to);
  } else {
    for (std::int64_t i = 0; i < run.count; ++i)
      to[i] = at(run.row + (i * run.down), run.column + (i * run.across));
  }
}

void View::read(Run run, RunValues& to) const {
  of->read(turned() ? run.transposed() : run, to);
  for (std::int64_t i = 0; i < run.count && op == Op::c; ++i) to[i] = std::conj(to[i]);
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
