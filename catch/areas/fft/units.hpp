#pragma once

#include <cstdint>
#include <string_view>

namespace mathcts::fft {

inline constexpr std::string_view rounding_unit = "u*sqrt(log2 N)";
inline constexpr std::string_view relative_unit = "relative";

}  // namespace mathcts::fft
