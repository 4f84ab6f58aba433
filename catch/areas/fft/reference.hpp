// The reference transform: FFTW's complex transform in a wider type than the case. It is linked
// statically and not exported, so it can never stand in for a runtime under test, nor one for it.
#pragma once

#include <complex>
#include <cstdint>
#include <span>

#include "mathcts/fft/problem.hpp"

namespace mathcts::fft {

/// Transforms each batch of `in` into `out`. W is double or long double. Not thread-safe.
/// One bin of each call is checked against a direct sum, which shares nothing with FFTW: an
/// error that FFTW made in every precision would otherwise pass itself. Throws Error if they
/// differ.
template <class W>
void reference_transform(const Extents& lengths, Direction direction,
                         std::span<const std::complex<W>> in, std::span<std::complex<W>> out);

/// That check.
template <class W>
void audit_reference(const Extents& lengths, Direction direction,
                     std::span<const std::complex<W>> in, std::span<const std::complex<W>> out);

/// One bin of the transform of one batch, from the definition, in time that is linear in its size.
template <class W>
std::complex<W> direct_bin(const Extents& lengths, Direction direction,
                           std::span<const std::complex<W>> in, std::int64_t bin);

}  // namespace mathcts::fft
