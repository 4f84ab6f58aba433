// Finds out how a library's routines are called, by calls that are harmless either way.
#pragma once

#include <optional>

#include "calls.hpp"

namespace mathcts::cblas {

/// 32 or 64, or nothing if no routine shows it.
std::optional<int> width_of_integers(const Symbols& symbols);

/// How Fortran's functions return their results.
Convention convention_of_results(const Symbols& symbols);

}  // namespace mathcts::cblas
