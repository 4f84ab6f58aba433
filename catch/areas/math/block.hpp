// The unit of a sweep's work, and the vector code that runs over it.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "mathcts/vector_widths.hpp"

namespace mathcts::math {

inline constexpr std::uint32_t block_size = 1024;

using Block = std::array<double, block_size>;

/// A double function over a block, in place: SLEEF's widest 1-ULP vector form where SLEEF is
/// installed and has one, and otherwise the scalar estimate of that name.
class BlockFunction {
 public:
  explicit BlockFunction(std::string_view name);
  void operator()(Block& values) const;

 private:
  double (*scalar_)(double, double);
  void* vector_ = nullptr;
  void (*apply_)(void*, Block&) = nullptr;
};

}  // namespace mathcts::math
