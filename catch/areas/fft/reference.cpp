#include "fft/reference.hpp"

#include <fftw3.h>
#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <memory>
#include <numbers>
#include <vector>

#include "mathcts/errors.hpp"
#include "mathcts/hash.hpp"

namespace mathcts::fft {
namespace {

template <class W>
struct Fftw;

template <>
struct Fftw<double> {
  using Complex = fftw_complex;
  using Plan = fftw_plan_s;
  static constexpr auto plan = fftw_plan_guru64_dft;
  static constexpr auto execute = fftw_execute;
  static constexpr auto destroy = fftw_destroy_plan;
  static constexpr auto forget = fftw_forget_wisdom;
};

template <>
struct Fftw<long double> {
  using Complex = fftwl_complex;
  using Plan = fftwl_plan_s;
  static constexpr auto plan = fftwl_plan_guru64_dft;
  static constexpr auto execute = fftwl_execute;
  static constexpr auto destroy = fftwl_destroy_plan;
  static constexpr auto forget = fftwl_forget_wisdom;
};

template <class W>
void run_fftw(const Extents& lengths, Direction direction, std::span<const std::complex<W>> in,
              std::span<std::complex<W>> out) {
  using Api = Fftw<W>;
  std::vector<fftw_iodim64> dims(lengths.size());
  std::ptrdiff_t size = 1;
  for (std::size_t axis = lengths.size(); axis-- > 0;) {
    dims[axis] = {lengths[axis], size, size};
    size *= lengths[axis];
  }
  const fftw_iodim64 batch{std::ssize(in) / size, size, size};
  // FFTW has no const in its interface. Out of place it keeps its input.
  auto* from = reinterpret_cast<Api::Complex*>(const_cast<std::complex<W>*>(in.data()));
  const std::unique_ptr<typename Api::Plan, decltype(Api::destroy)> plan(
      Api::plan(static_cast<int>(dims.size()), dims.data(), 1, &batch, from,
                reinterpret_cast<Api::Complex*>(out.data()),
                direction == Direction::forward ? FFTW_FORWARD : FFTW_BACKWARD, FFTW_ESTIMATE),
      Api::destroy);
  if (!plan) throw Error("the reference cannot plan this transform");
  Api::execute(plan.get());

  // The planner remembers every problem, and memory must not follow the number of cases.
  static unsigned plans = 0;
  if (++plans % 1024 == 0) Api::forget();
}

/// exp(-2 pi i frequency j / n) for each j below n, as the product of two short tables.
template <class W>
class Twiddles {
 public:
  Twiddles(std::int64_t n, std::int64_t frequency) {
    __extension__ using Product = unsigned __int128;
    const auto at = [&](std::int64_t j) {
      const auto phase = static_cast<Product>(j) * static_cast<Product>(frequency);
      const auto turns = static_cast<W>(phase % static_cast<Product>(n)) / static_cast<W>(n);
      return std::polar(W{1}, -2 * std::numbers::pi_v<W> * turns);
    };
    const auto side = static_cast<std::int64_t>(std::ceil(std::sqrt(static_cast<double>(n))));
    for (std::int64_t j = 0; j < side; ++j) fine_.push_back(at(j));
    for (std::int64_t j = 0; j < n; j += side) coarse_.push_back(at(j));
  }

  [[nodiscard]] std::complex<W> dot(std::span<const std::complex<W>> row) const {
    std::complex<W> sum;
    for (std::size_t block = 0; block < coarse_.size(); ++block) {
      const auto part = row.subspan(block * fine_.size());
      W real = 0;
      W imag = 0;
      for (std::size_t j = 0; j < std::min(fine_.size(), part.size()); ++j) {
        real += (part[j].real() * fine_[j].real()) - (part[j].imag() * fine_[j].imag());
        imag += (part[j].real() * fine_[j].imag()) + (part[j].imag() * fine_[j].real());
      }
      sum += std::complex<W>(real, imag) * coarse_[block];
    }
    return sum;
  }

 private:
  std::vector<std::complex<W>> fine_;
  std::vector<std::complex<W>> coarse_;
};

}  // namespace

template <class W>
std::complex<W> direct_bin(const Extents& lengths, Direction direction,
                           std::span<const std::complex<W>> in, std::int64_t bin) {
  std::vector<std::complex<W>> sums;
  for (std::size_t axis = lengths.size(); axis-- > 0;) {
    const std::int64_t n = lengths[axis];
    const std::int64_t k = bin % n;
    bin /= n;
    const Twiddles<W> twiddles(n, direction == Direction::forward ? k : n - k);
    std::vector<std::complex<W>> next;
    const auto row_length = static_cast<std::size_t>(n);
    for (std::size_t row = 0; row < in.size(); row += row_length) {
      next.push_back(twiddles.dot(in.subspan(row, row_length)));
    }
    sums = std::move(next);
    in = sums;
  }
  return sums.front();
}

template <class W>
void reference_transform(const Extents& lengths, Direction direction,
                         std::span<const std::complex<W>> in, std::span<std::complex<W>> out) {
  run_fftw(lengths, direction, in, out);
  audit_reference<W>(lengths, direction, in, out);
}

template <class W>
void audit_reference(const Extents& lengths, Direction direction,
                     std::span<const std::complex<W>> in, std::span<const std::complex<W>> out) {
  const auto size = static_cast<std::size_t>(product(lengths));
  const std::size_t element = mix(in.size()) % in.size();
  const auto batch = in.subspan(element / size * size, size);
  W magnitude = 0;
  for (const std::complex<W>& z : batch) magnitude += std::abs(z.real()) + std::abs(z.imag());
  const auto direct =
      direct_bin(lengths, direction, batch, static_cast<std::int64_t>(element % size));
  // The direct sum's own worst case: two nested sums of sqrt(N) terms, and the twiddles' errors.
  const W allowed = (64 + 2 * std::sqrt(static_cast<W>(size))) * std::numeric_limits<W>::epsilon();
  if (!(std::abs(direct - out[element]) <= allowed * magnitude)) {
    throw Error(fmt::format("the reference disagrees with a direct sum at element {}", element));
  }
}

template std::complex<double> direct_bin(const Extents&, Direction,
                                         std::span<const std::complex<double>>, std::int64_t);
template std::complex<long double> direct_bin(const Extents&, Direction,
                                              std::span<const std::complex<long double>>,
                                              std::int64_t);
template void audit_reference(const Extents&, Direction, std::span<const std::complex<double>>,
                              std::span<const std::complex<double>>);
template void reference_transform(const Extents&, Direction, std::span<const std::complex<double>>,
                                  std::span<std::complex<double>>);
template void reference_transform(const Extents&, Direction,
                                  std::span<const std::complex<long double>>,
                                  std::span<std::complex<long double>>);

}  // namespace mathcts::fft
