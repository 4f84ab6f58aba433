#pragma once

#include <string_view>

namespace mathcts::blas {

inline constexpr std::string_view bound_unit = "gamma(n)*sum";

}  // namespace mathcts::blas
