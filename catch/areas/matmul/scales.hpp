// The scales of A or of B. Each is half, once or twice their common factor, and the numbers that it
// multiplies are stored divided by that step. So the product is the same under any Scaling.
#pragma once

#include "matmul/inputs.hpp"

namespace mathcts::matmul {

class Scales {
 public:
  static constexpr std::array steps{0.5, 1.0, 2.0};

  Scales(const Case& c, Part part, const Lines& lines);

  /// How many places along k share a scale.
  [[nodiscard]] std::int64_t run() const { return run_; }

  [[nodiscard]] std::int64_t runs() const { return runs_; }
  [[nodiscard]] std::int64_t height() const { return height_; }
  [[nodiscard]] std::uint64_t salt() const { return salt_; }

  /// The index in `steps` for a row of op(A) or a column of op(B), in the run of that number.
  [[nodiscard]] std::size_t step_at(std::int64_t line, std::int64_t run) const {
    if (scaling_ == Scaling::none) return 1;
    if (scaling_ == Scaling::tensor) return first_ ? 0 : 2 * (salt_ % 2);
    return mix(salt_ + static_cast<std::uint64_t>((line / height_ * runs_) + run)) % steps.size();
  }

  /// What memory holds for them.
  [[nodiscard]] Type type() const { return scaling_ >= Scaling::run32 ? Type::u8 : Type::f32; }
  [[nodiscard]] std::vector<std::uint64_t> bits(bool tiled) const;

 private:
  [[nodiscard]] std::int64_t place_of(std::int64_t line, std::int64_t run, bool tiled) const;

  Scaling scaling_;
  bool first_;
  double factor_;
  std::uint64_t salt_;
  std::int64_t lines_;
  std::int64_t height_;  ///< How many lines share a scale.
  std::int64_t run_;
  std::int64_t runs_;
};

}  // namespace mathcts::matmul
