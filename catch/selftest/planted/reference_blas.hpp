#pragma once

#include <dlfcn.h>

namespace planted {

/// Calls a routine of reference BLAS.
template <class Result = void, class... Arguments>
Result right(const char* name, Arguments... arguments) {
  static void* const library = dlopen(REFERENCE_BLAS, RTLD_NOW | RTLD_LOCAL);
  return reinterpret_cast<Result (*)(Arguments...)>(dlsym(library, name))(arguments...);
}

}  // namespace planted
