#pragma once

#include <span>

#include "fft/number.hpp"
#include "mathcts/fft/case.hpp"
#include "mathcts/format.hpp"
#include "mathcts/hash.hpp"

namespace mathcts::fft {

/// With the seed, this is all that an input depends on.
std::string signal_key(const Problem& problem, Signal signal, std::uint64_t seed, int variant);

/// The power of two that scales a signal.
int exponent_of(const Format& format, Signal signal, std::uint64_t size);

/// Fills one batch of input, over the whole of its lengths, with values that the precision holds.
/// They are real for R2C and R2R, and exactly Hermitian for C2R. Poison is the caller's to add.
template <class T>
void fill_signal(std::span<std::complex<Wide<T>>> field, const Problem& problem, Signal signal,
                 Random& random);

}  // namespace mathcts::fft
