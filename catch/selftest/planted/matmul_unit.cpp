#include "matmul_unit.hpp"

#include <cstring>

#include "transform.hpp"

namespace planted {
namespace {

using namespace mathcts::matmul;
using mathcts::Format;
using mathcts::Pointer;

double load(Pointer start, Type type, std::int64_t index) {
  const int width = bits_of(type);
  std::uint64_t bits = 0;
  std::memcpy(&bits, start.as<std::byte>() + (index * width / 8),
              ((index * width % 8) + width + 7) / 8);
  return format_of(type).from_bits(bits >> (index * width % 8));
}

void store(Pointer start, Type type, std::int64_t index, double value) {
  const Format& format = format_of(type);
  double rounded = format.round(value);
  if (is_planted("chops-output") && std::abs(rounded) > std::abs(value))
    rounded = format.stepped(rounded, -1);
  const std::uint64_t bits = format.bits_of(rounded);
  std::memcpy(start.as<std::byte>() + (index * format.bytes), &bits, format.bytes);
}

std::int64_t index_of(const Layout& layout, std::int64_t batch, std::int64_t row,
                      std::int64_t column) {
  const std::int64_t index =
      (batch * layout.stride) +
      (layout.row_major ? (row * layout.ld) + column : row + (column * layout.ld));
  static const bool wraps = is_planted("offset-in-an-int");
  return wraps ? static_cast<std::int32_t>(index) : index;
}

class Product {
 public:
  Product(const Case& c, const Addresses& at, Kernel kernel) : c_(c), at_(at), kernel_(kernel) {}

  void run() {
    double amax = 0;
    for (std::int64_t batch = 0; batch < c_.batch; ++batch) {
      const std::vector<double> a = lines(Part::a, batch, c_.m);
      const std::vector<double> b = lines(Part::b, batch, c_.n);
      for (std::int64_t j = 0; j < c_.n; ++j) {
        for (std::int64_t i = 0; i < c_.m; ++i)
          amax = std::max(amax, finish(batch, i, j, dot(&a[i * c_.k], &b[j * c_.k])));
      }
    }
    if (c_.amax)
      store(at_[Part::amax], Type::f32, 0,
            is_planted("amax-after-scale") ? amax * std::abs(scalar(Part::scale_d)) : amax);
  }

 private:
  [[nodiscard]] double scalar(Part part) const {
    return at_[part].base == nullptr ? 1 : load(at_[part], Type::f32, 0);
  }

  [[nodiscard]] double scale(Part part, std::int64_t line, std::int64_t place,
                             std::int64_t count) const {
    const Pointer scales = at_[part == Part::a ? Part::scale_a : Part::scale_b];
    if (c_.scaling <= Scaling::tensor)
      return scalar(part == Part::a ? Part::scale_a : Part::scale_b);
    if (c_.scaling == Scaling::row)
      return load(scales, Type::f32,
                  is_planted("scale-of-next-row") ? line ^ (line + 1 < count ? 1 : 0) : line);
    const std::int64_t run = c_.scaling == Scaling::run16   ? 16
                             : c_.scaling == Scaling::run32 ? 32
                                                            : 128;
    const std::int64_t across = ((c_.k - 1) / run / 4 * 4) + 4;
    const std::int64_t inner = is_planted("first-scale-throughout") ? 0 : place / run;
    if (c_.scaling == (part == Part::a ? Scaling::tile_a : Scaling::tile_b))
      return load(scales, Type::f32, inner + (line / 128 * across));
    if (run == 128) return load(scales, Type::f32, line + (inner * count));
    const std::int64_t index = ((inner / 4 * 4) + (line / 128 * across)) * 128 + (line % 32 * 16) +
                               (line % 128 / 32 * 4) + (inner % 4);
    return run == 16 ? load(scales, Type::e4m3, index)
                     : std::ldexp(1, static_cast<int>(load(scales, Type::u8, index)) - 127);
  }

  /// The rows of op(A), or the columns of op(B), as the unit gets them.
  [[nodiscard]] std::vector<double> lines(Part part, std::int64_t batch, std::int64_t count) const {
    const Layout layout = layout_of(c_, part);
    const bool along_rows = part == Part::a ? !c_.trans_a : c_.trans_b;
    Type seen = part == Part::a ? c_.types.a : c_.types.b;
    if (c_.mode == Mode::via_bf16 || c_.mode == Mode::via_f16)
      seen = c_.mode == Mode::via_f16 ? Type::f16 : Type::bf16;
    if (is_planted("tf32-when-large") && seen == Type::f32 && c_.m > 1000) seen = Type::tf32;
    const Format& format = format_of(seen);
    const bool flushes = is_planted("flushes");
    const bool fixed = is_planted("fixed-point") && c_.mode == Mode::emulated;
    std::vector<double> all(count * c_.k);
    for (std::int64_t line = 0; line < count; ++line) {
      const std::span<double> own(&all[line * c_.k], c_.k);
      double largest = 0;
      for (std::int64_t l = 0; l < c_.k; ++l) {
        own[l] =
            load(at_[part], layout.type,
                 along_rows ? index_of(layout, batch, line, l) : index_of(layout, batch, l, line));
        if (seen != layout.type) own[l] = format.round(own[l]);
        if (flushes && std::abs(own[l]) < format.min) own[l] = 0;
        own[l] *= scale(part, line, l, count);
        largest = std::max(largest, std::abs(own[l]));
      }
      for (double& x : own.first(fixed && std::isnormal(largest) ? own.size() : 0))
        x = std::ldexp(std::trunc(std::ldexp(x, 60 - std::ilogb(largest))),
                       std::ilogb(largest) - 60);
    }
    return all;
  }

  /// Sixteen products and the sum so far are aligned to the largest, and cut to the unit's digits.
  [[nodiscard]] double in_the_unit(const double* a, const double* b, std::int64_t count) const {
    double sum = 0;
    for (std::int64_t start = 0; start < count; start += 16) {
      const std::int64_t end = std::min(start + 16, count);
      double largest = std::abs(sum);
      for (std::int64_t l = start; l < end; ++l) largest = std::max(largest, std::abs(a[l] * b[l]));
      const double place = truncates_ && std::isnormal(largest)
                               ? std::ldexp(1, std::ilogb(largest) + 1 - digits_)
                               : 0;
      const auto cut = [place](double x) { return place == 0 ? x : std::trunc(x / place) * place; };
      sum = cut(sum);
      for (std::int64_t l = start; l < end; ++l) sum += cut(a[l] * b[l]);
      sum = sum_.round(sum);
    }
    return sum;
  }

  [[nodiscard]] double dot(const double* a, const double* b) const {
    double sum = 0;
    for (std::int64_t start = 0; start < terms_; start += piece_) {
      const double partial = in_the_unit(a + start, b + start, std::min(piece_, terms_ - start));
      sum = sum_.round(sum + (narrow_ ? format_of(c_.types.out).round(partial) : partial));
    }
    return loses_nans_ && std::isnan(sum) ? 0 : sum;
  }

  /// Gives the size of the element before its scale.
  [[nodiscard]] double finish(std::int64_t batch, std::int64_t i, std::int64_t j,
                              double sum) const {
    const Type scalars = c_.types.scalars();
    const double beta = c_.device_scalars ? load(at_[Part::beta], scalars, 0) : c_.beta;
    double x = (c_.device_scalars ? load(at_[Part::alpha], scalars, 0) : c_.alpha) * sum;
    if (beta != 0 || reads_c_)
      x += beta * scalar(Part::scale_c) *
           load(at_[Part::c], c_.types.c, index_of(c_layout_, batch, i, j));
    if (is_planted("epilogue-apart") && c_.has_epilogue() && bits_of(c_.types.out) == 16)
      x = format_of(c_.types.out).round(x);
    if (c_.bias)
      x += load(at_[Part::bias], c_.types.extras(),
                is_planted("bias-of-one-row") && c_.m == 1 && j > 0 ? -1 : i);
    const double before = x;
    if (c_.activation == Activation::relu) x = std::max(x, 0.0);
    if (c_.activation == Activation::gelu)
      x = is_planted("sigmoid-gelu")
              ? x / (1 + std::exp(-1.702 * x))
              : x * (1 + std::tanh(0.7978845608028654 * x * (1 + (0.044715 * x * x)))) / 2;
    if (c_.auxiliary == Auxiliary::values)
      store(at_[Part::aux], c_.types.extras(), index_of(aux_, batch, i, j),
            is_planted("aux-after-activation") ? x : before);
    if (c_.auxiliary == Auxiliary::mask) {
      std::uint8_t& byte = at_[Part::aux].as<std::uint8_t>()[index_of(aux_, batch, i / 8, j)];
      const unsigned bit = is_planted("mask-backwards") ? 0x80U >> (i % 8) : 1U << (i % 8);
      byte = static_cast<std::uint8_t>(before > 0 ? byte | bit : byte & ~bit);
    }
    store(at_[Part::d], c_.types.out, index_of(d_, batch, i, j), x * scalar(Part::scale_d));
    return std::abs(x);
  }

  const Case& c_;
  const Addresses& at_;
  Kernel kernel_;
  Layout c_layout_ = layout_of(c_, Part::c);
  Layout d_ = layout_of(c_, Part::d);
  Layout aux_ = layout_of(c_, Part::aux);
  const Format& sum_ = format_of(c_.types.sum);
  bool truncates_ = c_.types.a > Type::f32 && !is_integer(c_.types.a);
  int digits_ = is_small(c_.types.a)               ? 14
                : is_planted("short-accumulator")  ? 20
                : is_planted("longer-accumulator") ? 27
                                                   : 26;
  bool promotes_ =
      is_small(c_.types.a) && c_.mode != Mode::fast_sums && !is_planted("never-promotes");
  std::int64_t terms_ = is_planted("one-kernel-loses-a-term") && kernel_.family == 2 &&
                                kernel_.tile == 5 && c_.k % 16 != 1
                            ? c_.k - 1
                            : c_.k;
  std::int64_t piece_ = kernel_.splits > 1 ? ((c_.k - 1) / kernel_.splits) + 1
                        : promotes_        ? 128
                                           : c_.k;
  bool narrow_ = kernel_.splits > 1 &&
                 (c_.mode == Mode::narrow_sums || is_planted("narrow-reduction"));
  bool loses_nans_ = is_planted("loses-nans");
  bool reads_c_ = is_planted("reads-c");
};

}  // namespace

void multiply(const Case& c, const Addresses& at, Kernel kernel) { Product(c, at, kernel).run(); }

}  // namespace planted
