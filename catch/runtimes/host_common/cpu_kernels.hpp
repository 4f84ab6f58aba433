// OpenBLAS, BLIS and oneMKL each have code for several kinds of processor, and a variable that
// picks one.
#pragma once

#include <functional>

#include "mathcts/library_set.hpp"

namespace mathcts {

/// Fills in the kernels that the library is using, and the ways to its others. There are none of
/// those if the library's variable is set already. `find` gives one of its functions.
void describe_kernels(const std::function<Symbol(const std::string&)>& find, Description& about);

}  // namespace mathcts
