// How a check was broken. A known failure or a permit may cover some symptoms and not others.
#pragma once

#include <array>
#include <complex>
#include <cstdint>
#include <string_view>

#include "mathcts/names.hpp"

namespace mathcts {

/// docs/profiles.md defines each.
enum class Symptom : std::uint8_t {
  none,
  // Of a value.
  inaccurate,
  wrong,
  nan,
  infinity,
  zeros,
  sign,
  finite,
  unwritten,
  scalar_ignored,
  strided_index,
  real_part,
  // Of a crash or a hang: the phase that the runtime was in.
  loading,
  compiling,
  planning,
  executing,
  destroying,
  idle,
  unloading,
};

constexpr std::array<std::string_view, 19> names(Symptom /*tag*/) {
  return {"none",          "inaccurate", "wrong",   "nan",       "infinity",
          "zeros",         "sign",       "finite",  "unwritten", "scalar-ignored",
          "strided-index", "real-part",  "loading", "compiling", "planning",
          "executing",     "destroying", "idle",    "unloading"};
}

inline constexpr std::size_t symptom_count = names(Symptom{}).size();

constexpr bool is_phase(Symptom symptom) { return symptom >= Symptom::loading; }

/// Of finite numbers, from the sums of squares of `expected`, of `got` and of their difference.
Symptom symptom_of_squares(long double expected, long double got, long double difference);

/// Of one number. A right one is `inaccurate`, by nothing.
Symptom symptom_of(std::complex<long double> expected, std::complex<long double> got);

/// Of a number that was written where none should be.
Symptom symptom_of_write(double value);

/// Of several wrong numbers together.
constexpr Symptom combined(Symptom a, Symptom b) {
  return a == Symptom::none || a == b ? b : Symptom::wrong;
}

}  // namespace mathcts
