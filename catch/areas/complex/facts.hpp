#pragma once

#include <array>
#include <string_view>

#include "mathcts/names.hpp"

namespace mathcts::complex {

/// The facts that differ from one input of a case to the next. docs/profiles.md defines each.
enum class InputFact {
  re,
  im,
  abs_re,
  abs_im,
  abs_x,
  abs_y,
  abs_result,
  to_unit,
  extremity,
  abs_terms,
  abs_error
};
constexpr std::array<std::string_view, 11> names(InputFact /*tag*/) {
  return {"re",         "im",      "abs_re",    "abs_im",    "abs_x",    "abs_y",
          "abs_result", "to_unit", "extremity", "abs_terms", "abs_error"};
}

}  // namespace mathcts::complex
