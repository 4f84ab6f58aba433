// For the tests that need the source tree, or CMake.
#pragma once

#include <string>

namespace selftest {

/// Sets $source and $cmake, and the arrays `compiler` and `dependencies`: the options with which
/// another project is built as this one was.
inline const std::string project = R"(
cached() { grep -E "^($1):" $build/CMakeCache.txt | grep -v NOTFOUND; }
source=$(cached mathcts_SOURCE_DIR | cut -d= -f2-)
cmake=$(cached CMAKE_COMMAND | cut -d= -f2-)
export CMAKE_GENERATOR=$(cached CMAKE_GENERATOR | cut -d= -f2-)
mapfile -t compiler < <(cached 'CMAKE_(MAKE_PROGRAM|CXX_COMPILER|CXX_FLAGS)' | sed s/^/-D/)
mapfile -t dependencies < <(
  cached '(Catch2|CLI11|fmt|nlohmann_json|TOMLPLUSPLUS|MPFR|MPC|GMP|FFTW3)_[A-Z_]+' | sed s/^/-D/)
unset CMAKE_BUILD_TYPE
)";

/// Installs, and moves the tree to $tree.
inline const std::string install = project + R"(
"$cmake" --install $build --prefix $PWD/first >/dev/null && mv first 'moved here' || exit 99
)";
inline const std::string tree = project + "tree=$PWD/'moved here'\n";

}  // namespace selftest
