// What memory holds wherever a runtime should not look, and wherever it has yet to write.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <string_view>

#include "mathcts/format.hpp"

namespace mathcts {

/// Each place has bits of its own, so a gap that is copied over another shows too.
class Filler {
 public:
  enum class Role { input, output };

  /// A NaN spoils whatever reads it. These are signalling, so even x = x + 0 changes them, and they
  /// carry their role's mark through arithmetic. A format with no room for that gets `noise`.
  static Filler nan(const Format& format, Role role) {
    if (format.encoding.specials != Specials::ieee || format.digits < 5) return noise(format);
    return {format.bits_of(INFINITY) | mark(format, role), mark(format, Role::output) - 1};
  }

  /// Numbers near this one, for code that would step around a NaN.
  static Filler near(const Format& format, double value) {
    const std::uint64_t payload = (std::uint64_t{1} << std::max(format.digits - 4, 0)) - 1;
    return {format.bits_of(value) & ~payload, payload};
  }

  /// Codes of the format with the top bit set: no zero, count or index is like that.
  static Filler noise(const Format& format) {
    const std::uint64_t top = std::uint64_t{1} << (format.encoding.bits() - 1);
    return {top, top - 1};
  }

  /// True of a NaN that arithmetic has made out of this role's NaNs.
  static bool came_from(const Format& format, std::uint64_t bits, Role role) {
    const std::uint64_t exponent = format.bits_of(INFINITY);
    const std::uint64_t marks = mark(format, Role::input) | mark(format, Role::output);
    return (bits & (exponent | marks)) == (exponent | mark(format, role));
  }

  /// The same with other bits at every place, so that one operand's gaps differ from another's.
  [[nodiscard]] Filler for_operand(std::string_view name) const {
    Filler own = *this;
    own.salt_ = std::accumulate(name.begin(), name.end(), std::uint64_t{0});
    return own;
  }

  [[nodiscard]] std::uint64_t at(std::int64_t place) const {
    return fixed_ | (((static_cast<std::uint64_t>(place) * 0x9e377U) + salt_) & payload_);
  }

 private:
  Filler(std::uint64_t fixed, std::uint64_t payload) : fixed_(fixed), payload_(payload) {}

  /// The two bits below the quiet bit.
  static std::uint64_t mark(const Format& format, Role role) {
    return std::uint64_t{1} << (format.digits - (role == Role::input ? 3 : 4));
  }

  std::uint64_t fixed_;
  std::uint64_t payload_;
  std::uint64_t salt_ = 0;
};

}  // namespace mathcts
