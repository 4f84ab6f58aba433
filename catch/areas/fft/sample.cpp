#include "fft/sample.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "fft/area.hpp"
#include "fft/r2r_reference.hpp"
#include "fft/reference.hpp"
#include "fft/signal.hpp"

namespace mathcts::fft {
namespace {

constexpr std::size_t cache_bytes = std::size_t{1} << 26U;
constexpr std::size_t cache_entries = 16;

/// The real numbers that a side stores of a whole field.
template <class To, class W>
std::vector<To> stored_part(const std::vector<std::complex<W>>& field, const Problem& problem,
                            Side side) {
  const auto row = static_cast<std::size_t>(problem.lengths.back());
  const auto kept = static_cast<std::size_t>(stored_lengths(problem, side).back());
  const bool real = is_real(problem, side);
  std::vector<To> result(field.size() / row * kept * (real ? 1 : 2));
  auto next = result.begin();
  for (std::size_t start = 0; start < field.size(); start += row) {
    for (const std::complex<W>& z : std::span(field).subspan(start, kept)) {
      *next++ = static_cast<To>(z.real());
      if (!real) *next++ = static_cast<To>(z.imag());
    }
  }
  return result;
}

template <class T>
Sample<T> make_sample(const Problem& problem, Signal signal, Random random) {
  const auto size = static_cast<std::size_t>(product(problem.lengths));
  Field<T> in(size * static_cast<std::size_t>(problem.batch));
  for (std::size_t start = 0; start < in.size(); start += size) {
    fill_signal<T>(std::span(in).subspan(start, size), problem, signal, random);
  }
  Field<T> out(in.size());
  if (problem.operation == Operation::r2r) {
    out = r2r_reference(problem, in);
  } else {
    reference_transform<Wide<T>>(problem.lengths, problem.direction, in, out);
  }

  Sample<T> sample{signal, stored_part<T>(in, problem, Side::input), {}};
  in = Field<T>();
  sample.expected = stored_part<Wide<T>>(out, problem, Side::output);
  if (signal == Signal::poison) {
    // The first real number of a batch reaches every bin, and leaves a spectrum Hermitian.
    sample.poisoned_batch = random.between(0, problem.batch - 1);
    const std::int64_t first = sample.poisoned_batch * (std::ssize(sample.input) / problem.batch);
    sample.input[static_cast<std::size_t>(first)] = std::numeric_limits<T>::quiet_NaN();
  }
  return sample;
}

/// The inverse transform of conj(x) is exactly the conjugate of the forward transform of x.
template <class T>
Sample<T> conjugate(Sample<T> sample) {
  for (std::size_t i = 1; i < sample.input.size(); i += 2) {
    sample.input[i] = -sample.input[i];
    sample.expected[i] = -sample.expected[i];
  }
  return sample;
}

}  // namespace

std::string signal_key(const Problem& problem, Signal signal, std::uint64_t seed, int variant) {
  return fmt::format("{}/{}/{}/{}/{}/{}", name_of(problem.operation),
                     fmt::join(problem.lengths, "x"), problem.batch, name_of(signal), variant,
                     seed);
}

template <class T>
std::shared_ptr<const Sample<T>> SampleCache<T>::get(const Problem& problem, Signal signal,
                                                     std::uint64_t seed, int variant) {
  const std::string inputs = signal_key(problem, signal, seed, variant);
  std::string key =
      fmt::format("{}/{}/{}", inputs, name_of(problem.precision), problem.full_spectrum);
  for (const Kind kind : problem.kinds) key += name_of(kind);
  Problem base = problem;
  if (problem.operation == Operation::c2c) base.direction = Direction::forward;

  if (const auto found = std::ranges::find(recent_, key, &Kept::key); found != recent_.end()) {
    recent_.splice(recent_.begin(), recent_, found);
  } else {
    recent_.push_front(
        {key, std::make_shared<Sample<T>>(make_sample<T>(base, signal, Random(seed, inputs)))});
  }
  auto sample = recent_.front().sample;

  std::size_t bytes = 0;
  std::size_t entries = 0;
  std::erase_if(recent_, [&](const Kept& kept) {
    bytes += std::span(kept.sample->input).size_bytes();
    bytes += std::span(kept.sample->expected).size_bytes();
    return ++entries > cache_entries || bytes > cache_bytes;
  });
  if (base.direction == problem.direction) return sample;
  return std::make_shared<Sample<T>>(conjugate(*sample));
}

SampleBytes sample_bytes(const Problem& problem) {
  const auto narrow = static_cast<double>(problem.precision == Precision::f64 ? 16 : 8);
  const double wide = 2 * narrow;
  const double elements = static_cast<double>(product(problem.lengths) * problem.batch);
  // FFTW keeps twiddles for each axis, and pads an axis with a large prime factor for convolution.
  double plan = 0;
  for (const std::int64_t n : problem.lengths) {
    plan += static_cast<double>(n + (8 * largest_prime_factor(n))) * wide;
  }
  const double copies = problem.operation == Operation::r2r ? 8 : 2;
  return {.making = (elements * (copies * wide + narrow)) + plan,
          .kept = elements * (wide + narrow)};
}

template class SampleCache<float>;
template class SampleCache<double>;

}  // namespace mathcts::fft
