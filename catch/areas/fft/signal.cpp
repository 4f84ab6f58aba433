#include "fft/signal.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>

#include "mathcts/format.hpp"

namespace mathcts::fft {
namespace {

/// The position of the element whose index is the negative of this one's, on every axis.
std::size_t mirror(std::size_t position, const Extents& lengths) {
  std::size_t result = 0;
  std::size_t step = 1;
  for (std::size_t axis = lengths.size(); axis-- > 0;) {
    const auto n = static_cast<std::size_t>(lengths[axis]);
    const std::size_t index = position % n;
    result += (index == 0 ? 0 : n - index) * step;
    position /= n;
    step *= n;
  }
  return result;
}

template <class W>
void make_hermitian(std::span<std::complex<W>> field, const Extents& lengths) {
  const auto n = static_cast<std::size_t>(lengths.back());
  for (std::size_t row = 0; row < field.size(); row += n) {
    const std::size_t other_row = mirror(row, lengths);
    for (std::size_t i = 0; i < n; ++i) {
      const std::size_t other = other_row + (i == 0 ? 0 : n - i);
      if (other == row + i) field[other].imag(0);
      if (other > row + i) field[other] = std::conj(field[row + i]);
    }
  }
}

/// Between 1/2 and 1 in magnitude, with either sign.
double sturdy(Random& random) {
  const double x = random.symmetric();
  return std::copysign(0.5, x) + (0.499 * x);
}

/// As sturdy, with three significant bits. A running sum of one long significand rounds the same
/// way at every step, which healthy libraries do too, and which the limits do not model.
double short_amplitude(Random& random) {
  return static_cast<double>(random.pick(std::array{-7, -6, -5, -4, 4, 5, 6, 7})) / 8;
}

template <class W>
void fill_tone(std::span<std::complex<W>> field, const Extents& lengths, Random& random) {
  Extents frequency;
  for (const std::int64_t n : lengths) frequency.push_back(random.between(0, n - 1));
  const double amplitude = short_amplitude(random);
  for (std::size_t position = 0; position < field.size(); ++position) {
    double turns = 0;
    auto rest = static_cast<std::int64_t>(position);
    for (std::size_t axis = lengths.size(); axis-- > 0;) {
      const auto n = static_cast<double>(lengths[axis]);
      const auto index = static_cast<double>(rest % lengths[axis]);
      turns += std::fmod(index * static_cast<double>(frequency[axis]), n) / n;
      rest /= lengths[axis];
    }
    field[position] = amplitude * std::polar(1.0, 2 * std::numbers::pi * turns);
  }
}

template <class W>
void fill_shape(std::span<std::complex<W>> field, Operation operation, const Extents& lengths,
                Signal signal, Random& random) {
  using Complex = std::complex<W>;
  switch (signal) {
    case Signal::zero: std::ranges::fill(field, Complex{}); return;
    case Signal::constant:
      std::ranges::fill(field,
                        Complex{short_amplitude(random),
                                operation == Operation::c2c ? short_amplitude(random) : 0.0});
      return;
    case Signal::impulse: {
      std::ranges::fill(field, Complex{});
      auto position = static_cast<std::size_t>(random.between(0, std::ssize(field) - 1));
      // Of two Hermitian partners, make_hermitian keeps the first.
      if (operation == Operation::c2r) position = std::min(position, mirror(position, lengths));
      field[position] = Complex{sturdy(random), sturdy(random)};
      return;
    }
    case Signal::tone: fill_tone(field, lengths, random); return;
    case Signal::subnormal:
      for (Complex& z : field) z = Complex{sturdy(random), sturdy(random)};
      return;
    default:
      for (Complex& z : field) z = Complex{random.symmetric(), random.symmetric()};
  }
}

}  // namespace

int exponent_of(const Format& format, Signal signal, std::uint64_t size) {
  const auto bits = static_cast<int>(std::bit_width(size));
  // A transform grows by at most N. One done by convolution (Bluestein, Rader) may grow or shrink
  // by about N^2 before it is scaled back, so only powers of two are taken close to the edge.
  const int headroom = std::has_single_bit(size) ? bits + 3 : (2 * bits) + 6;
  switch (signal) {
    case Signal::huge: return format.max_exponent - headroom;
    case Signal::tiny:  // Far enough up that even flushed underflows cost less than a rounding.
      return format.min_exponent + format.digits + headroom;
    case Signal::subnormal: return format.min_exponent - 1;
    case Signal::tone:
    case Signal::constant: return std::min(0, format.max_exponent - headroom);
    default: return std::min(0, format.max_exponent - 6 - (bits / 2));  // Noise grows as sqrt(N).
  }
}

template <class T>
void fill_signal(std::span<std::complex<Wide<T>>> field, const Problem& problem, Signal signal,
                 Random& random) {
  using W = Wide<T>;
  const Format format(problem.precision);
  fill_shape(field, problem.operation, problem.lengths, signal, random);
  const W scale = std::ldexp(W{1}, exponent_of(format, signal, field.size()));
  const bool real = is_real(problem, Side::input);
  for (std::complex<W>& z : field)
    z = {format.round(z.real() * scale), real ? 0 : format.round(z.imag() * scale)};
  if (problem.operation == Operation::c2r) make_hermitian(field, problem.lengths);
}

template void fill_signal<float>(std::span<std::complex<double>>, const Problem&, Signal, Random&);
template void fill_signal<double>(std::span<std::complex<long double>>, const Problem&, Signal,
                                  Random&);

}  // namespace mathcts::fft
