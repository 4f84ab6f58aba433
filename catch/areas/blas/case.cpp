#include "mathcts/blas/case.hpp"

#include <algorithm>
#include <bit>

#include "blas/placement.hpp"
#include "blas/ranges.hpp"

namespace mathcts::blas {
namespace {

/// By how many binades the scalars may move a term, either way.
int binades_of_scalars(const Case& c) {
  int most = 0;
  const auto take = [&most](double size) {
    if (std::isnormal(size)) most = std::max(most, std::abs(std::ilogb(size)) + 3);
  };
  take(std::abs(c.alpha));
  take(std::abs(c.beta));
  if (const auto* rotation = meaning_of<Rotation>(c))
    std::ranges::for_each(rotation->matrix(c), take);
  return most;
}

/// How far an input near 1 may be scaled down while the rounding error of every product is normal.
int room_below(const Case& c) {
  const Format format(precision_of(c.type));
  return -format.min_exponent - format.digits - 20 - binades_of_scalars(c);
}

}  // namespace

// Small whole steps keep an exact case exact, and bring a 0 or a 1 among other values.
Scalar Case::alpha_of(std::int64_t index) const {
  if (!each) return alpha;
  return {Format(precision_of(type)).round(alpha.real() + static_cast<double>(index % 3)),
          alpha.imag()};
}

Scalar Case::beta_of(std::int64_t index) const {
  if (!each || !about().takes(Option::beta)) return beta;
  return {Format(precision_of(type)).round(beta.real() - static_cast<double>(index % 2)),
          beta.imag()};
}

std::size_t Case::holder() const {
  if (in != 0) return about().operands.find(in);
  return about().takes(Option::diag) ? 1 : 0;
}

std::optional<Turn> modified_rotation(std::span<const double> p) {
  if (p[0] == -2) return Turn{1, 0, 0, 1};
  if (p[0] == -1) return Turn{p[1], p[3], p[2], p[4]};
  if (p[0] == 0) return Turn{1, p[3], p[2], 1};
  if (p[0] == 1) return Turn{p[1], 1, -1, p[4]};
  return std::nullopt;
}

std::int64_t terms_of(const Case& c) {
  if (c.about().reduces()) return c.n;
  if (c.about().form == Form::rotation) return 2;
  const auto* product = meaning_of<Product>(c);
  return shape_of(c, 0).row_length() * (product == nullptr ? 1 : std::ssize(product->terms));
}

std::pair<int, int> scale_range(const Case& c) {
  const Format format(precision_of(c.type));
  const auto count = static_cast<std::uint64_t>(c.about().form == Form::index ? 1 : terms_of(c));
  auto growth = static_cast<int>(std::bit_width(count * width_of(c.type)));
  if (!c.about().reduces())
    return {-room_below(c), format.max_exponent - growth - 3 - binades_of_scalars(c)};
  if (c.about().form == Form::norm) growth = (growth + 1) / 2;
  // Inputs lie between 1/32 and 1.
  return {format.min_exponent + 4, format.max_exponent - growth};
}

int widest_spread(const Case& c) { return room_below(c) / 4; }

}  // namespace mathcts::blas
