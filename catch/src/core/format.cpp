#include "mathcts/format.hpp"

#include <fmt/format.h>

#include <limits>

namespace mathcts {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// A normal number's code, moved up beside a double's fraction, lacks only the rest of the bias.
std::uint64_t bias_gap(const Encoding& encoding) {
  return static_cast<std::uint64_t>(1023 - encoding.bias) << encoding.fraction_bits;
}

}  // namespace

Format::Format(const Encoding& of)
    : encoding(of),
      bytes(of.bytes()),
      digits(of.fraction_bits + 1),
      min_exponent(is_integer() ? digits : 2 - of.bias),
      epsilon(std::ldexp(1.0L, 1 - digits)),
      min(std::ldexp(1.0L, min_exponent - 1)),
      least(min * epsilon),
      is_double_(of.name == "f64"),
      is_float_(of.name == "f32"),
      sign_(std::uint64_t{1} << (of.exponent_bits + of.fraction_bits)),
      largest_(sign_ - 1) {
  if (of.specials == Specials::ieee) largest_ -= std::uint64_t{1} << of.fraction_bits;
  if (of.specials == Specials::top_nan) --largest_;
  max = from_bits(largest_);
  max_exponent = std::ilogb(max) + 1;
}

// Cases ask for these so often that each is worked out only once.
Format::Format(Precision of)
    : Format([of] {
        static const std::array all{Format(encodings[0]), Format(encodings[1]),
                                    Format(encodings[2]), Format(encodings[3])};
        return all.at(static_cast<std::size_t>(of));
      }()) {}

Format Format::named(std::string_view name) {
  const auto* row = std::ranges::find(encodings, name, &Encoding::name);
  if (row == encodings.end()) throw Error(fmt::format("there is no format '{}'", name));
  return Format(*row);
}

double Format::round_by_hand(long double x) const {
  if (std::isnan(x)) return static_cast<double>(x);
  const long double ulp = is_integer() ? 1 : ulp_at(x);
  long double rounded = std::rint(x / ulp) * ulp;
  if (encoding.specials == Specials::none)
    rounded = std::clamp(rounded, is_integer() ? -encoding.sign_bits * (max + 1) : -max, max);
  else if (std::abs(rounded) > max)
    return encoding.specials == Specials::ieee ? std::copysign(infinity, x < 0 ? -1 : 1)
                                               : not_a_number;
  const bool one_zero = is_integer() || encoding.specials == Specials::zero_nan;
  return one_zero && rounded == 0 ? 0 : static_cast<double>(rounded);
}

std::uint64_t Format::bits_by_hand(double x) const {
  if (is_integer())
    return static_cast<std::uint64_t>(std::llrint(x)) & ((sign_ << encoding.sign_bits) - 1);
  const std::uint64_t sign = std::signbit(x) ? sign_ : 0;
  const double size = std::abs(x);
  if (size < static_cast<double>(min))
    return sign | static_cast<std::uint64_t>(size / static_cast<double>(least));
  if (std::isfinite(x))
    return sign | ((std::bit_cast<std::uint64_t>(size) >> (52 - encoding.fraction_bits)) -
                   bias_gap(encoding));
  if (encoding.specials == Specials::zero_nan) return sign_;
  const bool quiet = std::isnan(x) && encoding.specials == Specials::ieee;
  return sign | (largest_ + 1) | (quiet ? std::uint64_t{1} << (encoding.fraction_bits - 1) : 0);
}

double Format::from_bits_by_hand(std::uint64_t bits) const {
  const std::uint64_t code = bits & (sign_ - 1);
  const bool negative = encoding.sign_bits != 0 && (bits & sign_) != 0;
  if (is_integer()) return static_cast<double>(code) - static_cast<double>(negative ? sign_ : 0);
  double size = infinity;
  if (code > largest_) {
    if (code != largest_ + 1 || encoding.specials != Specials::ieee) return not_a_number;
  } else if (code >> encoding.fraction_bits != 0) {
    size = std::bit_cast<double>((code + bias_gap(encoding)) << (52 - encoding.fraction_bits));
  } else {
    if (code == 0 && negative && encoding.specials == Specials::zero_nan) return not_a_number;
    size = static_cast<double>(code) * static_cast<double>(least);
  }
  return negative ? -size : size;
}

double Format::stepped(long double x, std::int64_t steps) const {
  if (std::isnan(x)) return not_a_number;
  const double moved = from_bits(bits_of(round(x)) + static_cast<std::uint64_t>(steps));
  return std::isnan(moved) ? round(x) : moved;
}

double Format::steps_between(double a, double b) const {
  const std::uint64_t from = bits_of(std::abs(a));
  const std::uint64_t to = bits_of(std::abs(b));
  if (std::signbit(a) != std::signbit(b)) return static_cast<double>(from + to);
  return static_cast<double>(std::max(from, to) - std::min(from, to));
}

std::string Format::text(double x) const {
  return is_double_ || is_integer() ? fmt::format("{}", x)
                                    : fmt::format("{}", static_cast<float>(x));
}

}  // namespace mathcts
