#pragma once

#include <array>
#include <string_view>

#include "mathcts/names.hpp"

namespace mathcts::math {

/// How a limit measures error. docs/math.md defines each.
enum class Metric { ulp, steps, absolute, absolute_nearer, relative };
constexpr std::array<std::string_view, 5> names(Metric /*tag*/) {
  return {"ulp", "steps", "absolute", "absolute-nearer", "relative"};
}

/// The facts that differ from one input of a case to the next.
enum class InputFact {
  x,
  abs_x,
  abs_y,
  abs_z,
  abs_ratio,
  left_of_z,
  abs_result,
  finite,
  abs_got,
  abs_error
};
constexpr std::array<std::string_view, 10> names(InputFact /*tag*/) {
  return {"x",         "abs_x",      "abs_y",  "abs_z",   "abs_ratio",
          "left_of_z", "abs_result", "finite", "abs_got", "abs_error"};
}

}  // namespace mathcts::math
