#pragma once

#include "mathcts/complex/catalogue.hpp"
#include "mathcts/library_set.hpp"
#include "routine.hpp"

namespace mathcts::libm {

/// Such as "csqrtf". Empty for what <complex.h> has no function for.
std::string symbol_of(const complex::Function& function, Precision precision);

/// The <complex.h> functions that the libraries define, called through their addresses.
routines::Routines library_routines(const LibrarySet& libraries);

/// What the compiler and its own libraries do: the operators of _Complex, and all of std::complex.
routines::Routines compiled_routines();

std::shared_ptr<const repro::Caller> complex_caller(std::vector<std::string> libraries);

}  // namespace mathcts::libm
