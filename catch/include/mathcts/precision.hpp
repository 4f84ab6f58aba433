#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "mathcts/encoding.hpp"
#include "mathcts/names.hpp"

namespace mathcts {

/// The first rows of `encodings`, in which FFTs and functions are tested.
enum class Precision { f32, f64, f16, bf16 };

constexpr std::array<std::string_view, 4> names(Precision /*tag*/) {
  return {"f32", "f64", "f16", "bf16"};
}

inline constexpr std::array all_precisions{Precision::f32, Precision::f64, Precision::f16,
                                           Precision::bf16};

constexpr const Encoding& encoding_of(Precision precision) {
  return encodings.at(static_cast<std::size_t>(precision));
}

/// The size of one real number.
constexpr std::size_t bytes_of(Precision precision) { return encoding_of(precision).bytes(); }

}  // namespace mathcts
