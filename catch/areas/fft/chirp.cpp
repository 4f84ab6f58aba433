#include "fft/chirp.hpp"

#include <algorithm>
#include <bit>
#include <numbers>

#include "mathcts/hash.hpp"
#include "mathcts/vector_widths.hpp"

namespace mathcts::fft {
namespace {

/// Without the checks for infinities that make std::complex's own product a call.
template <class W>
std::complex<W> times(std::complex<W> a, std::complex<W> b) {
  return {(a.real() * b.real()) - (a.imag() * b.imag()),
          (a.real() * b.imag()) + (a.imag() * b.real())};
}

/// a b modulo m.
std::uint64_t times(std::uint64_t a, std::uint64_t b, std::uint64_t m) {
  __extension__ using Product = unsigned __int128;
  return static_cast<std::uint64_t>(static_cast<Product>(a) * b % m);
}

/// The phase j (j + n + 2s), and the step from it to the next, both modulo 2n. Each step is 2 more
/// than the last, so i places later the phase has grown by i steps and i (i - 1).
struct Phase {
  Phase(std::uint64_t n, std::uint64_t j, std::uint64_t s)
      : value(times(j, j + n + (2 * s), 2 * n)), step(((2 * j) + 1 + n + (2 * s)) % (2 * n)) {}

  std::uint64_t value;
  std::uint64_t step;
};

}  // namespace

template <class W>
Chirp<W>::Roots::Roots(std::int64_t length)
    : n(static_cast<std::uint64_t>(length)),
      fine_bits(static_cast<unsigned>(std::bit_width(n)) / 2) {
  const auto root = [this](std::uint64_t m) {
    return std::polar(W{1}, std::numbers::pi_v<W> * static_cast<W>(m) / static_cast<W>(n));
  };
  for (std::uint64_t m = 0; m >> fine_bits == 0; ++m) fine.push_back(root(m));
  for (std::uint64_t m = 0; m < 2 * n; m += fine.size()) coarse.push_back(root(m));
}

template <class W>
auto Chirp<W>::Roots::at(std::uint64_t m) const -> Complex {
  return times(coarse[m >> fine_bits], fine[m & (fine.size() - 1)]);
}

template <class W>
auto Chirp<W>::Roots::series(std::uint64_t m, std::uint64_t step) const -> Parts<terms> {
  Parts<terms> all;
  for (std::size_t i = 0; i < terms; ++i) {
    all.set(i, at(m));
    m += step;
    if (m >= 2 * n) m -= 2 * n;
  }
  return all;
}

template <class W>
Chirp<W>::Chirp(const Problem& problem, std::uint64_t seed) : problem_(problem), seed_(seed) {
  for (const std::int64_t n : problem.lengths) {
    roots_.emplace_back(n);
    gauss_ *= std::polar(std::sqrt(static_cast<W>(n)),
                         std::numbers::pi_v<W> * static_cast<W>(1 - (n % 8)) / 4);
  }
  for (std::uint64_t i = 0; i < run; ++i)
    bends_.set(i, roots_.back().at(((i * i) - i) % (2 * roots_.back().n)));
}

template <class W>
MATHCTS_FOR_EACH_VECTOR_WIDTH void Chirp<W>::add_run(Complex outer, const Parts<terms>& coarse,
                                                     const Parts<terms>& fine, W sign,
                                                     std::span<Complex> to) const {
  Parts<run> values;
  for (std::size_t a = 0; a < terms; ++a) {
    const Complex factor = times(outer, {coarse.real[a], coarse.imag[a]});
    const W x = factor.real();
    const W y = factor.imag();
    for (std::size_t b = 0; b < terms; ++b) {
      const std::size_t i = (a * terms) + b;
      const W real = (x * fine.real[b]) - (y * fine.imag[b]);
      const W imag = (x * fine.imag[b]) + (y * fine.real[b]);
      values.real[i] = (real * bends_.real[i]) - (imag * bends_.imag[i]);
      values.imag[i] = (real * bends_.imag[i]) + (imag * bends_.real[i]);
    }
  }
  W* parts = reinterpret_cast<W*>(to.data());
  for (std::size_t i = 0; i < to.size(); ++i) {
    parts[2 * i] += values.real[i];
    parts[(2 * i) + 1] += sign * values.imag[i];
  }
}

template <class W>
void Chirp<W>::add(std::int64_t row, std::int64_t first, int bins, bool conjugated, W weight,
                   std::span<Complex> to) const {
  std::array<std::uint64_t, 3> index{};
  const std::size_t last = roots_.size() - 1;
  index[last] = static_cast<std::uint64_t>(first);
  auto batch = static_cast<std::uint64_t>(row);
  for (std::size_t axis = last; axis-- > 0;) {
    index[axis] = batch % roots_[axis].n;
    batch /= roots_[axis].n;
  }
  const std::uint64_t key = mix(seed_ + mix(batch));
  const auto phase = [&](std::size_t axis, std::uint64_t further) {
    const std::uint64_t j = index[axis] + further;
    const std::uint64_t n = roots_[axis].n;
    const std::uint64_t s = mix(key + axis) % n;
    // With s = 0 the signal is even, so its value at -k - s is that at k + s.
    return bins == 0 ? Phase(n, j, s) : Phase(n, j + (bins > 0 ? n - s : s), 0);
  };

  // The spectrum is the conjugate of a product like the signal's.
  Complex outer = amplitudes_.at(key % 64);
  if (bins != 0) outer = std::conj(times(outer, gauss_));
  for (std::size_t axis = 0; axis < last; ++axis)
    outer = times(outer, roots_[axis].at(phase(axis, 0).value));
  outer *= weight;
  const W sign = conjugated == (bins != 0) ? 1 : -1;
  const Roots& roots = roots_[last];
  for (std::size_t start = 0; start < to.size(); start += run) {
    const Phase along = phase(last, start);
    const auto coarse = roots.series(along.value, along.step * terms % (2 * roots.n));
    const auto fine = roots.series(0, along.step);
    add_run(outer, coarse, fine, sign, to.subspan(start, std::min(run, to.size() - start)));
  }
}

template <class W>
void Chirp<W>::values(Side side, std::int64_t row, std::int64_t first,
                      std::span<Complex> to) const {
  std::ranges::fill(to, Complex{});
  if (problem_.operation == Operation::c2c) {
    add(row, first, side == Side::input ? 0 : 1, problem_.direction == Direction::inverse, 1, to);
  } else if (is_real(problem_, side)) {
    add(row, first, 0, false, side == Side::input ? 1 : static_cast<W>(product(problem_.lengths)),
        to);
  } else {  // The spectrum of the signal's real part.
    add(row, first, 1, false, W{0.5}, to);
    add(row, first, -1, true, W{0.5}, to);
  }
}

template class Chirp<double>;
template class Chirp<long double>;

}  // namespace mathcts::fft
