#pragma once

#include "mathcts/lapack/caller.hpp"

namespace mathcts::solver {

/// It goes through the interface with 64-bit sizes, where alone some routines exist.
inline bool is_generic(const lapack::Case& c) {
  using enum lapack::Routine;
  return c.int64 || c.routine == trtri || c.routine == geev || (c.routine == syevd && c.batch > 0);
}

/// `vendor` is "cu" or "hip", as the library's names start.
std::shared_ptr<const repro::Caller> solvers_caller(const Description& about, std::string vendor);

}  // namespace mathcts::solver
