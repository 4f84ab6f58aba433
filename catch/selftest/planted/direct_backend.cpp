#include "direct_backend.hpp"

#include <complex>
#include <cstring>
#include <numbers>

#include "mathcts/format.hpp"

namespace planted {
namespace {

using namespace mathcts;
using namespace mathcts::fft;
using Complex = std::complex<long double>;

/// Of rank 1, and never C2R.
class DirectPlan final : public Plan {
 public:
  DirectPlan(const Problem& problem, const PlanRequest& request, const std::string& fault)
      : p_(problem),
        format_(problem.precision),
        weights_(request.weights.as<float>()),
        request_(request),
        fault_(fault) {}

  void launch(Data in, Data out) override {
    if (fault_ == "graph-runs-once" && ++launches_ > 1) return;
    if (fault_ == "also-writes-home" && out != request_.out) *request_.out.as<char>() = 1;
    if (work_ != nullptr)
      std::memset(work_, 0, work_bytes() + (fault_ == "work-area-overrun" ? 1 : 0));
    if (fault_ == "planes-exchanged") std::swap(out.base, out.imaginary.base);
    const std::int64_t n = p_.lengths[0];
    const long double sign = p_.direction == Direction::forward ? -1 : 1;
    long double factor = fault_ == "scale-in-single" ? static_cast<float>(p_.scale) : p_.scale;
    if (p_.normalised && (sign > 0 || fault_ == "normalises-both-ways")) factor /= n;
    for (std::int64_t batch = 0; batch < p_.batch - (fault_ == "last-batch-dropped" ? 1 : 0);
         ++batch) {
      std::vector<Complex> x(n);
      for (std::int64_t j = 0; j < n; ++j) x[j] = load(in, place(Side::input, batch, j), j);
      for (std::int64_t k = 0; k < stored_lengths(p_, Side::output)[0]; ++k) {
        Complex sum;
        for (std::int64_t j = 0; j < n; ++j)
          sum +=
              x[j] * std::polar(1.0L, sign * 2 * std::numbers::pi_v<long double> * (j * k % n) / n);
        if (fault_ == "loses-three-bits") sum *= 1 + (8 * format_.epsilon);
        if (fault_ == "inverse-scaled" && sign > 0) sum *= 1.001L;
        store(out, place(Side::output, batch, k), sum * factor);
      }
    }
  }

  [[nodiscard]] std::size_t work_bytes() const override { return 1000; }
  void use_work_area(Pointer area) override { work_ = area.as(); }
  void destroy() override {}
  [[nodiscard]] std::string route() const override { return "direct"; }

 private:
  [[nodiscard]] std::int64_t place(Side side, std::int64_t batch, std::int64_t index) const {
    const std::vector<Axis> axes = batch_axes(p_, side);
    std::int64_t sum = index * p_.layout(side).strides[0];
    if (fault_ == "stride-unsigned") sum = std::abs(sum);
    if (fault_ == "batch-axes-merged") return sum + (batch * axes.back().step);
    for (auto axis = axes.rbegin(); axis != axes.rend(); batch /= axis->count, ++axis)
      sum += batch % axis->count * axis->step;
    return sum;
  }

  [[nodiscard]] std::byte* address(Data data, Side side, std::int64_t place, int part) const {
    const auto size = static_cast<std::int64_t>(bytes_of(p_.precision));
    if (p_.layout(side).planar)
      return (part == 0 ? data : data.imaginary).as<std::byte>() + (place * size);
    return data.as<std::byte>() + ((is_real(p_, side) ? place : (2 * place) + part) * size);
  }

  [[nodiscard]] Complex load(Data data, std::int64_t place, std::int64_t index) const {
    std::array<std::uint64_t, 2> bits{};
    for (int part = 0; part < (is_real(p_, Side::input) ? 1 : 2); ++part) {
      std::memcpy(&bits.at(part), address(data, Side::input, place, part), bytes_of(p_.precision));
    }
    const Complex z(format_.from_bits(bits[0]), format_.from_bits(bits[1]));
    if (!p_.has_callback(Side::input)) return z;
    return z * static_cast<long double>(
                   weights_[(fault_ == "callback-given-index" ? index : place) % callback_period]);
  }

  void store(Data data, std::int64_t place, Complex z) const {
    if (p_.has_callback(Side::output) && fault_ != "store-callback-skipped")
      z *= weights_[callback_period + (place % callback_period)];
    for (int part = 0; part < 2; ++part) {
      const std::uint64_t bits = format_.bits_of(format_.round(part == 0 ? z.real() : z.imag()));
      std::memcpy(address(data, Side::output, place, part), &bits, bytes_of(p_.precision));
    }
    if (fault_ == "one-more-written") std::memset(address(data, Side::output, place + 1, 0), 0, 2);
  }

  Problem p_;
  Format format_;
  const float* weights_;
  PlanRequest request_;
  const std::string& fault_;
  void* work_ = nullptr;
  int launches_ = 0;
};

class DirectBackend final : public fft::Backend {
 public:
  explicit DirectBackend(std::string fault) : fault_(std::move(fault)) {}

  [[nodiscard]] Features features() const override {
    using enum Feature;
    return {
        f64,          f16,   bf16,          half_spectrum, full_spectrum, planar, negative_strides,
        batch_shapes, scale, normalisation, callbacks,     work_area,     graphs};
  }

  [[nodiscard]] std::optional<std::string> cannot(const Case& /*c*/) const override {
    return std::nullopt;
  }

  std::unique_ptr<Plan> plan(const Problem& problem, const PlanRequest& request) override {
    return std::make_unique<DirectPlan>(problem, request, fault_);
  }

 private:
  std::string fault_;
};

}  // namespace

std::unique_ptr<fft::Backend> direct_backend(std::string fault) {
  return std::make_unique<DirectBackend>(std::move(fault));
}

}  // namespace planted
