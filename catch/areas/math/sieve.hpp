// The first and cheapest stage of an f32 sweep. It interpolates the estimate from a few of its
// values, and passes a block only if the estimate and the cutoff would pass it too.
#pragma once

#include <optional>
#include <vector>

#include "math/block_estimate.hpp"
#include "math/worst_results.hpp"
#include "mathcts/math/backend.hpp"

namespace mathcts::math {

class Sieve {
 public:
  static constexpr std::uint32_t blocks = largest_batch / block_size;

  /// Places in a block. A cubic goes through the estimate at the first four, which are Chebyshev's
  /// nodes. The others are where its error peaks.
  static constexpr std::array<std::uint32_t, 8> nodes{39, 316, 707, 984, 0, 150, 511, 1023};

  /// Bounds on the magnitudes of a block's true results. Both are NaN if the results are.
  struct Range {
    double least;
    double most;
  };

  explicit Sieve(std::string_view function);

  /// Turns to the `blocks` blocks from this bit pattern, which is a multiple of largest_batch.
  void prepare(std::uint32_t first);

  /// Nothing if there is no estimate for the block. The two below are only for those that have one.
  [[nodiscard]] std::optional<Range> range(std::uint32_t block) const;

  [[nodiscard]] double estimate(std::uint32_t block, std::uint32_t i) const;
  [[nodiscard]] bool passes(std::uint32_t block, const Cutoff& cutoff, const float* got) const;

  /// A cubic in the place within a block, which goes from -1 to 1.
  struct Curve {
    std::array<double, 4> terms;
    Range range;
  };

 private:
  enum class Method { none, curves, angles };

  void fit_curves(std::uint32_t first);
  void tabulate_angles(std::uint32_t first);

  // Of the first argument of each block, and of each multiple of the step between arguments. With
  // them a result is one angle addition.
  alignas(64) Block start_{};
  alignas(64) Block slope_{};
  alignas(64) Block step_cosines_{};
  alignas(64) Block step_sines_{};

  std::string_view function_;
  BlockEstimate estimator_;
  BlockFunction sin_{"sin"};
  BlockFunction cos_{"cos"};
  Method method_ = Method::none;
  std::vector<std::optional<Curve>> curves_;
};

}  // namespace mathcts::math
