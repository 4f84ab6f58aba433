#!/usr/bin/env bash
# Runs clang-format, the check of includes, shellcheck and clang-tidy on all of the code, tests too.
# Its arguments go to cmake.
set -euo pipefail
# shellcheck source=utils/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"
cd "$root"

install_packages clang-format-19:clang-format-19 clang-tidy-22:clang-tidy-22 clang-22:clang++-22 shellcheck:shellcheck
[ ${#missing[@]} = 0 ] || die "packages are missing: ${missing[*]}"
install_catch2

find catch examples perftests utils \( -name '*.[ch]pp' -o -name '*.cu' \) -print0 | xargs -0 clang-format-19 --dry-run --Werror
utils/check-includes.sh
shellcheck utils/*.sh .ci/run examples/slurm/* catch/selftest/rocm/{run.sh,compile-kernel}

# Version 22 skips the system's headers, which makes it several times faster.
# clang cannot read GCC's precompiled headers, so it gets compile commands of its own. It reads the files
# of a folder together, as the build does, since most of its time goes on their headers.
cmake -S . -B "$build/lint" --log-level=WARNING -DMATHCTS_SELFTESTS=ON \
  -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON -DMATHCTS_UNITY=ON "$@"
# One precompiled header of clang's own serves every file, once these flags are the same for all.
printf '#include <%s>\n' algorithm chrono complex filesystem functional map memory optional set span \
  fmt/format.h fmt/ranges.h nlohmann/json.hpp >"$build/lint/common.hpp"
clang++-22 -std=c++20 -O1 -fPIC -DNDEBUG -DFMT_SHARED -fvisibility=hidden -fpch-instantiate-templates \
  -x c++-header "$build/lint/common.hpp" -o "$build/lint/common.pch"
# clang cannot parse CUDA 13's device headers, so for kernels nvcc's own warnings must do.
run-clang-tidy-22 -quiet -p "$build/lint" -j "$(nproc)" \
  -extra-arg={-O1,-fPIC,-fmath-errno,-fbuiltin,-include-pch,"$build/lint/common.pch"} \
  -header-filter '/(catch|perftests|utils)/' '\.(cpp|cxx)$' >"$build/lint/log" 2>&1 || {
  grep -v -E '^(\[|[0-9]+ warnings? generated|$)' "$build/lint/log"
  exit 1
}
say "lint passed"
