// The routines of LAPACK, as Fortran takes their arguments.
#pragma once

#include "mathcts/lapack/backend.hpp"
#include "symbols.hpp"

namespace mathcts::cblas {

/// Such as "zheevd".
std::string stem_of(const lapack::Case& c);

/// The names of its arguments. Empty if the case is no call of LAPACK's.
std::string_view signature_of(const lapack::Case& c);

/// Those that its type has.
std::vector<std::string> arguments_of(const lapack::Case& c);

/// The integers and letters among them, as they are before a query for the size of the workspace.
std::map<std::string, std::int64_t> scalars_of(const lapack::Case& c);

/// The documented least lwork.
std::int64_t least_work(const lapack::Case& c);

/// The documented size of rwork, for the routines that no query tells it of.
std::int64_t real_work(const lapack::Case& c);

/// `wide` says that its integers have 64 bits.
lapack::Reply call_lapack(const Entry& entry, const lapack::Call& call, bool wide);

}  // namespace mathcts::cblas
