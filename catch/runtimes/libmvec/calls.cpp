#include "calls.hpp"

#include <array>
#include <cstdint>
#include <cstring>

namespace mathcts::libmvec {
namespace {

// Only a function that is compiled for a kind of register can pass one, so each kind has its own
// copy.
#define DEFINE_CALLER(name, bytes, attribute)                                                  \
  template <class T>                                                                           \
  attribute void name(const Call& call) {                                                      \
    using V [[gnu::vector_size(bytes)]] = T;                                                   \
    using P [[gnu::vector_size(bytes)]] = std::uintptr_t;                                      \
    constexpr std::size_t lanes = sizeof(V) / sizeof(T);                                       \
    for (std::size_t start = 0; start < call.vectors * lanes; start += lanes) {                \
      V x{}, y{}, z{};                                                                         \
      std::memcpy(&x, static_cast<const T*>(call.x) + start, sizeof x);                        \
      if (call.y != nullptr) std::memcpy(&y, static_cast<const T*>(call.y) + start, sizeof y); \
      if (call.z != nullptr) std::memcpy(&z, static_cast<const T*>(call.z) + start, sizeof z); \
      T* first = static_cast<T*>(call.results) + start;                                        \
      T* second = static_cast<T*>(call.second_results) + start;                                \
      if (call.form == Form::plain) {                                                          \
        /* A function ignores the registers past its own arguments. */                         \
        x = reinterpret_cast<V (*)(V, V, V)>(call.function)(x, y, z);                          \
        std::memcpy(first, &x, sizeof x);                                                      \
      } else if (call.form == Form::to_arrays) {                                               \
        reinterpret_cast<void (*)(V, T*, T*)>(call.function)(x, first, second);                \
      } else {                                                                                 \
        const auto all = addresses<lanes>(first, second);                                      \
        P p{}, q{}, r{}, s{};                                                                  \
        std::memcpy(&p, all.data(), sizeof p);                                                 \
        std::memcpy(&q, &all[sizeof p / sizeof(T*)], sizeof q);                                \
        std::memcpy(&r, &all[2 * sizeof p / sizeof(T*)], sizeof r);                            \
        std::memcpy(&s, &all[3 * sizeof p / sizeof(T*)], sizeof s);                            \
        reinterpret_cast<void (*)(V, P, P, P, P)>(call.function)(x, p, q, r, s);               \
      }                                                                                        \
    }                                                                                          \
  }

/// Of each first result, and then of each second. They fill two registers for doubles, and four for
/// floats.
template <std::size_t lanes, class T>
std::array<std::uintptr_t, 4 * lanes> addresses(T* first, T* second) {
  std::array<std::uintptr_t, 4 * lanes> all{};
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    all[lane] = reinterpret_cast<std::uintptr_t>(first + lane);
    all[lanes + lane] = reinterpret_cast<std::uintptr_t>(second + lane);
  }
  return all;
}

DEFINE_CALLER(in_128_bits, 16, )

#ifdef __x86_64__
DEFINE_CALLER(in_256_bits, 32, [[gnu::target("avx")]])
DEFINE_CALLER(in_512_bits, 64, [[gnu::target("avx512f")]])

constexpr std::array<InstructionSet, 4> all_sets{
    {{"sse2", 'b', "sse2", 16, in_128_bits<float>, in_128_bits<double>},
     {"avx", 'c', "avx", 32, in_256_bits<float>, in_256_bits<double>},
     {"avx2", 'd', "avx2", 32, in_256_bits<float>, in_256_bits<double>},
     {"avx512", 'e', "avx512f", 64, in_512_bits<float>, in_512_bits<double>}}};
#else
constexpr std::array<InstructionSet, 1> all_sets{
    {{"advsimd", 'n', "", 16, in_128_bits<float>, in_128_bits<double>}}};
#endif

}  // namespace

std::span<const InstructionSet> instruction_sets() { return all_sets; }

}  // namespace mathcts::libmvec
