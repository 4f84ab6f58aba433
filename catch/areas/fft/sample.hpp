// An input with its right answer. It depends on the seed and the mathematical problem alone, so a
// case replays by itself, and every layout of one problem shares one reference.
#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <string>
#include <vector>

#include "fft/number.hpp"
#include "mathcts/fft/case.hpp"

namespace mathcts::fft {

/// Both sides are real numbers in packed order.
template <class T>
struct Sample {
  Signal signal = Signal::random;
  std::vector<T> input;
  std::vector<Wide<T>> expected;
  std::int64_t poisoned_batch = -1;  ///< Its input holds a NaN, and its `expected` means nothing.
  std::string check = "l2";          ///< Another, if `expected` is of more than this one transform.
};

/// Keeps the most recent samples, within a fixed number of bytes.
template <class T>
class SampleCache {
 public:
  /// `variant` tells apart the inputs of a case that needs several.
  std::shared_ptr<const Sample<T>> get(const Problem& problem, Signal signal, std::uint64_t seed,
                                       int variant);

 private:
  struct Kept {
    std::string key;
    std::shared_ptr<const Sample<T>> sample;
  };
  std::list<Kept> recent_;
};

/// The most host memory that making a sample takes at once, and what the sample then keeps.
struct SampleBytes {
  double making;
  double kept;
};
SampleBytes sample_bytes(const Problem& problem);

}  // namespace mathcts::fft
