// Whose library it is, and which version.
#pragma once

#include "symbols.hpp"

namespace mathcts::cblas {

void recognise_blas(const LibrarySet& libraries, const Symbols& symbols, Description& about);

/// Call it after that, since the BLAS may be another maker's.
void recognise_lapack(const LibrarySet& libraries, const Symbols& symbols, Description& about);

}  // namespace mathcts::cblas
