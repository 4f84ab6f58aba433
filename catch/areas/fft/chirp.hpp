// A signal whose transform has a closed form, so that any part of either can be made alone.
//
// Along an axis of length n it is exp(i pi j (j + n + 2s) / n). By Gauss's sum, bin k of its
// transform is sqrt(n) exp(i pi (1 - n) / 4) times the conjugate of its value at k - s with s = 0.
// Every element of both has the same size, so each one matters. Each batch has its own s.
#pragma once

#include <array>
#include <complex>
#include <span>
#include <vector>

#include "mathcts/fft/problem.hpp"

namespace mathcts::fft {

template <class W>
class Chirp {
 public:
  Chirp(const Problem& problem, std::uint64_t seed);

  /// The right values of a side, from element `first` of a row on. Rows count through the batches.
  /// On a real side the imaginary parts mean nothing.
  void values(Side side, std::int64_t row, std::int64_t first, std::span<std::complex<W>> to) const;

 private:
  using Complex = std::complex<W>;

  /// Values are made in runs, from two short series of roots. That is quicker than a root for each.
  static constexpr std::size_t terms = 16;
  static constexpr std::size_t run = terms * terms;

  /// Complex numbers in the form that vector code is quickest with.
  template <std::size_t count>
  struct Parts {
    void set(std::size_t i, Complex z) {
      real[i] = z.real();
      imag[i] = z.imag();
    }
    std::array<W, count> real;
    std::array<W, count> imag;
  };

  /// exp(i pi m / n), as the product of two short tables.
  struct Roots {
    explicit Roots(std::int64_t length);
    [[nodiscard]] Complex at(std::uint64_t m) const;
    [[nodiscard]] Parts<terms> series(std::uint64_t m, std::uint64_t step) const;

    std::uint64_t n;
    unsigned fine_bits;
    std::vector<Complex> fine;
    std::vector<Complex> coarse;
  };

  /// Adds `weight` times the signal, or with `bins` of 1 or -1 its spectrum at that multiple of
  /// each index. Where `conjugated`, it adds the conjugate.
  void add(std::int64_t row, std::int64_t first, int bins, bool conjugated, W weight,
           std::span<Complex> to) const;

  void add_run(Complex outer, const Parts<terms>& coarse, const Parts<terms>& fine, W sign,
               std::span<Complex> to) const;

  Problem problem_;
  std::uint64_t seed_;
  std::vector<Roots> roots_;
  Roots amplitudes_{32};
  Complex gauss_ = 1;

  Parts<run> bends_{};  ///< The last axis's root of i (i - 1).
};

}  // namespace mathcts::fft
