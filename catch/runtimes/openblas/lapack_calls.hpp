// The routines of LAPACK, as Fortran takes their arguments.
#pragma once

#include "mathcts/lapack/backend.hpp"
#include "symbols.hpp"

namespace mathcts::cblas {

/// Such as "zheevd".
std::string stem_of(const lapack::Case& c);

/// The names of its arguments. Empty if the case is no call of LAPACK's.
std::string_view signature_of(const lapack::Case& c);

/// `wide` says that its integers have 64 bits.
lapack::Reply call_lapack(const Entry& entry, const lapack::Call& call, bool wide);

}  // namespace mathcts::cblas
