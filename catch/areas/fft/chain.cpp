#include "fft/chain.hpp"

#include <utility>

namespace mathcts::fft {
namespace {

/// The position whose index on each axis is a's minus b's, modulo the length.
std::int64_t difference(std::int64_t a, std::int64_t b, const Extents& lengths) {
  std::int64_t position = 0;
  std::int64_t step = 1;
  for (std::size_t axis = lengths.size(); axis-- > 0;) {
    const std::int64_t n = lengths[axis];
    position += ((a / step % n) - (b / step % n) + n) % n * step;
    step *= n;
  }
  return position;
}

}  // namespace

Problem opposite_of(const Problem& problem) {
  Problem opposite = problem;
  if (is_half_real(problem))
    opposite.operation = problem.operation == Operation::r2c ? Operation::c2r : Operation::r2c;
  opposite.direction =
      problem.direction == Direction::forward ? Direction::inverse : Direction::forward;
  std::swap(opposite.in, opposite.out);
  return opposite;
}

template <class T>
Sample<T> round_trip(const Problem& problem, const Leg<T>& leg) {
  Sample<T> sample{
      .input = leg.output, .expected = {leg.input.begin(), leg.input.end()}, .check = "round-trip"};
  for (Wide<T>& x : sample.expected)
    x *= leg.factor * static_cast<Wide<T>>(product(problem.lengths));
  return sample;
}

template <class T>
Sample<T> convolution(const Problem& problem, const Leg<T>& x, const Leg<T>& y) {
  using Complex = std::complex<Wide<T>>;
  const auto at = [](const std::vector<T>& values, std::int64_t i, bool real) {
    return real ? Complex(values[i]) : Complex(values[2 * i], values[(2 * i) + 1]);
  };
  Sample<T> sample{.input = {}, .expected = {}, .check = "convolution"};
  for (std::int64_t i = 0; i < std::ssize(x.output) / 2; ++i) {
    const Complex z = at(x.output, i, false) * at(y.output, i, false);
    sample.input.insert(sample.input.end(), {static_cast<T>(z.real()), static_cast<T>(z.imag())});
  }
  const bool real = is_real(problem, Side::input);
  const std::int64_t size = product(problem.lengths);
  for (std::int64_t i = 0; i < size * problem.batch; ++i) {
    const std::int64_t first = i / size * size;
    Complex sum;
    for (std::int64_t j = 0; j < size; ++j) {
      sum += at(x.input, first + j, real) *
             at(y.input, first + difference(i - first, j, problem.lengths), real);
    }
    sum *= x.factor * y.factor * static_cast<Wide<T>>(size);
    sample.expected.push_back(sum.real());
    if (!real) sample.expected.push_back(sum.imag());
  }
  return sample;
}

template Sample<float> round_trip(const Problem&, const Leg<float>&);
template Sample<double> round_trip(const Problem&, const Leg<double>&);
template Sample<float> convolution(const Problem&, const Leg<float>&, const Leg<float>&);
template Sample<double> convolution(const Problem&, const Leg<double>&, const Leg<double>&);

}  // namespace mathcts::fft
