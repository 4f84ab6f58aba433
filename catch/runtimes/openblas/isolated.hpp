// Calls that may end their process, as xerbla does.
#pragma once

#include <functional>

#include "calls.hpp"

namespace mathcts::cblas {

struct Ending {
  int status = 0;  ///< As waitpid gives it.
  std::string printed;
};

/// Runs `body` in a process of its own, which exits with what that gives.
Ending in_isolation(const std::function<int()>& body);

/// Makes a call with a bad argument. Gives "xerbla" if the library named the argument and wrote
/// nothing, and otherwise what it did instead.
std::string answer_in_isolation(Symbol function, const Convention& convention,
                                const blas::Call& call);

}  // namespace mathcts::cblas
