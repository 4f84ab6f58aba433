#pragma once

namespace mathcts {

/// Tells a worker what `load_kind` gives.
inline constexpr const char* load_kind_variable = "MATHCTS_INTERNAL_LOAD_KIND";

}  // namespace mathcts
