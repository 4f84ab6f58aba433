#include "fft/r2r_reference.hpp"

#include <numbers>
#include <span>

#include "fft/reference.hpp"

namespace mathcts::fft {
namespace {

/// Says a kind along one axis as a complex transform of `period` points.
template <class W>
class Line {
  using Complex = std::complex<W>;

 public:
  /// A DCT or a DST is twice the sum of x(j) cos or sin of pi (j + a)(k + b) / m.
  Line(Kind kind, std::int64_t n) : kind_(kind), n_(n), period_(n) {
    if (kind > Kind::dst4) return;
    const auto type = static_cast<std::size_t>(kind);
    const W a = std::array{0.0, 0.5, 0.0, 0.5, 1.0, 0.5, 1.0, 0.5}.at(type);
    const W b = std::array{0.0, 0.0, 0.5, 0.5, 1.0, 1.0, 0.5, 0.5}.at(type);
    period_ = 2 * (n + (kind == Kind::dst1 ? 1 : 0) - (kind == Kind::dct1 ? 1 : 0));
    const W step = -2 * std::numbers::pi_v<W> / static_cast<W>(period_);
    for (std::int64_t j = 0; j < n; ++j) {
      before_.push_back(std::polar(W{2}, step * static_cast<W>(j) * b));
      after_.push_back(std::polar(W{1}, step * a * (static_cast<W>(j) + b)));
    }
    // A point on an axis of symmetry has no mirror image.
    if (kind == Kind::dct1 || kind == Kind::dct3) before_.front() /= 2;
    if (kind == Kind::dct1 || kind == Kind::dst3) before_.back() /= 2;
  }

  [[nodiscard]] std::int64_t period() const { return period_; }

  void put(std::span<Complex> line, std::int64_t j, W x) const {
    if (kind_ != Kind::hc2r) {
      line[j] = kind_ > Kind::dst4 ? x : x * before_[j];
    } else if (2 * j >
               n_) {  // The conjugate of the spectrum, so that the forward transform will do.
      line[n_ - j].imag(-2 * x);
    } else {
      line[j].real(j == 0 || 2 * j == n_ ? x : 2 * x);
    }
  }

  [[nodiscard]] W get(std::span<const Complex> line, std::int64_t k) const {
    if (kind_ == Kind::hc2r) return line[k].real();
    if (kind_ == Kind::dht) return line[k].real() - line[k].imag();
    if (kind_ == Kind::r2hc) return 2 * k > n_ ? line[n_ - k].imag() : line[k].real();
    const Complex sum = line[k] * after_[k];
    return kind_ <= Kind::dct4 ? sum.real() : -sum.imag();
  }

 private:
  Kind kind_;
  std::int64_t n_;
  std::int64_t period_;
  std::vector<Complex> before_;
  std::vector<Complex> after_;
};

}  // namespace

template <class W>
std::vector<std::complex<W>> r2r_reference(const Problem& problem,
                                           std::vector<std::complex<W>> field) {
  std::int64_t step = 1;
  for (std::size_t axis = problem.lengths.size(); axis-- > 0;) {
    const std::int64_t n = problem.lengths[axis];
    const Line<W> line(problem.kinds[axis], n);
    std::vector<std::complex<W>> in(field.size() / n * line.period());
    std::vector<std::complex<W>> out(in.size());
    const auto start = [n, step, period = line.period()](std::int64_t i) {
      return ((i / (n * step) * step) + (i % step)) * period;
    };
    for (std::int64_t i = 0; i < std::ssize(field); ++i)
      line.put(std::span(in).subspan(start(i)), i / step % n, field[i].real());
    reference_transform<W>({line.period()}, Direction::forward, in, out);
    for (std::int64_t i = 0; i < std::ssize(field); ++i)
      field[i] = line.get(std::span(out).subspan(start(i)), i / step % n);
    step *= n;
  }
  return field;
}

template std::vector<std::complex<double>> r2r_reference(const Problem&,
                                                         std::vector<std::complex<double>>);
template std::vector<std::complex<long double>> r2r_reference(
    const Problem&, std::vector<std::complex<long double>>);

}  // namespace mathcts::fft
