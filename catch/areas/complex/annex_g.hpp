// What C's Annex G asks at an infinity, a NaN or a pole, and what it leaves open.
#pragma once

#include <string_view>

#include "mathcts/complex/case.hpp"

namespace mathcts::complex {

/// `exact` is MPC's result, which makes one choice wherever the annex leaves several.
bool annex_g_allows(std::string_view function, const Input& input, Number exact, Number got);

}  // namespace mathcts::complex
