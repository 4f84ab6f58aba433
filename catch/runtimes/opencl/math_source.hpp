#pragma once

#include <optional>
#include <string>

#include "mathcts/math/case.hpp"

namespace mathcts::opencl {

/// The call, in the words of the kernel below. Empty if OpenCL C has none.
std::string math_expression(const math::Case& c);

/// `version` is the device's major one.
std::string math_options(const math::Case& c, char version);

/// OpenCL C for the kernel `evaluate(out, x, y, z, first)`. For a sweep it ignores its arrays, and
/// takes the bit patterns from `first` on. Nothing if OpenCL C has no such function.
std::optional<std::string> math_source(const math::Case& c);

/// The kernel that screens stretches, as stretch.hpp describes them.
std::string screen_source(const math::Case& c);

}  // namespace mathcts::opencl
