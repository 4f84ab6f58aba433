// Hashes and random numbers that are the same with every compiler and standard library, which
// std::hash and the standard distributions are not. Replays and stored digests depend on that.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <string_view>

namespace mathcts {

/// The output function of SplitMix64 (Steele, Lea and Flood, 2014).
constexpr std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9U;
  x = (x ^ (x >> 27U)) * 0x94d049bb133111ebU;
  return x ^ (x >> 31U);
}

std::uint64_t hash_bytes(std::uint64_t seed, std::span<const std::byte> bytes);

inline std::uint64_t hash_text(std::uint64_t seed, std::string_view text) {
  return hash_bytes(seed, std::as_bytes(std::span(text)));
}

/// True for about `share` of all keys. The answer depends on the seed and the key alone.
inline bool sampled(std::uint64_t seed, std::string_view key, double share) {
  return static_cast<double>(hash_text(seed, key) >> 11U) * 0x1p-53 < share;
}

class Random {
 public:
  Random(std::uint64_t seed, std::string_view key) : state_(hash_text(seed, key)) {}

  std::uint64_t bits() { return mix(state_ += step); }

  /// What `bits` would give after so many calls.
  [[nodiscard]] std::uint64_t bits_after(std::uint64_t calls) const {
    return mix(state_ + ((calls + 1) * step));
  }
  void skip(std::uint64_t calls) { state_ += calls * step; }

  /// Both ends are included.
  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(bits() % static_cast<std::uint64_t>(high - low + 1));
  }

  bool one_in(std::int64_t n) { return between(1, n) == 1; }

  /// Uniform between -1 and 1, with every bit of the significand in use.
  double symmetric() { return static_cast<double>(static_cast<std::int64_t>(bits())) * 0x1p-63; }

  template <class Range>
  auto pick(const Range& range) {
    return *std::next(std::begin(range), between(0, std::ssize(range) - 1));
  }

 private:
  static constexpr std::uint64_t step = 0x9e3779b97f4a7c15U;
  std::uint64_t state_;
};

}  // namespace mathcts
