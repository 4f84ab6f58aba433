// Faults in what mathcts itself relies on, for LD_PRELOAD: the estimates' functions and the clock.
#include <algorithm>
#include <bit>
#include <cerrno>
#include <cmath>
#include <complex>
#include <ctime>

#include "math/sieve.hpp"
#include "real_libm.hpp"
#include "transform.hpp"

using planted::is_planted;
using planted::real;

#pragma GCC visibility push(default)

// A blind estimate shares the f32 function's error, and so sees none.
double exp(double x) noexcept {
  static auto* const right = real<double(double)>("exp");
  static auto* const single = real<float(float)>("expf");
  static const bool blind = is_planted("blind-estimate");
  static const bool wrong_nodes = is_planted("wrong-nodes");
  const auto narrow = static_cast<float>(x);
  const std::uint32_t place = std::bit_cast<std::uint32_t>(narrow) % mathcts::math::block_size;
  if (wrong_nodes && std::ranges::count(mathcts::math::Sieve::nodes, place) != 0)
    return right(x) * (1 + 0x1p-20);
  return blind ? single(narrow) : right(x);
}

extern "C" std::complex<double> csqrt(std::complex<double> z) noexcept {
  using Double = std::complex<double>;
  using Single = std::complex<float>;
  static auto* const right = real<Double(Double)>("csqrt");
  static auto* const single = real<Single(Single)>("csqrtf");
  static const bool blind = is_planted("blind-estimate");
  return blind ? Double(single(Single(z))) : right(z);
}

int clock_gettime(clockid_t clock, timespec* time) noexcept {
  static auto* const right = real<int(clockid_t, timespec*)>("clock_gettime");
  static const bool hurried = is_planted("hurried-clock") &&
                              std::string_view(program_invocation_short_name) == "mathcts-tests";
  static std::time_t gained = 0;
  const int status = right(clock, time);
  if (hurried && clock == CLOCK_MONOTONIC) time->tv_sec += gained += 10;
  return status;
}

#pragma GCC visibility pop
