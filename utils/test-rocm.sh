#!/usr/bin/env bash
# Builds every AMD adapter against Debian's ROCm, and runs what can run with no AMD GPU.
# docs/runtimes.md says what that shows.
#
#   utils/test-rocm.sh [7.2 | 6.4] [COMMAND...]
#
# With a command it only builds, and runs that command where the stand-in is the device.
set -euo pipefail
# shellcheck source=utils/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

version=${1:-7.2}
shift || true
case $version in
  7.2) suites=(experimental sid) ;;
  6.4) suites=(sid) ;;
  *) die "the version of ROCm must be 7.2 or 6.4, and not '$version'" ;;
esac
work=$build/rocm-$version
system=$work/system

# ROCm 7 needs a newer C library than most machines have, so it gets a whole small Debian.
fetch() {
  local packages=(base-files bash coreutils dash grep sed g++ cmake ninja-build ccache libfftw3-dev libcli11-dev libfmt-dev
    libicu-dev nlohmann-json3-dev libtomlplusplus-dev libmpfr-dev libmpc-dev libcatch2-dev)
  local rocm=(hipcc libamdhip64-dev librocfft-dev libhipfft-dev libhipblas-dev) file
  [ "$version" = 6.4 ] || rocm+=(libhipblaslt-dev libhipsolver-dev)
  has_apt || die "ROCm is fetched with apt, which this machine does not have"
  rm -rf "$system"
  mkdir -p "$system" "$work/apt"
  private_apt "$work/apt" "${suites[@]}" || die "cannot read Debian's list of packages; see $work/apt/log"
  # hipBLAS and hipSOLVER cannot run here, and the libraries behind them are a gigabyte.
  mapfile -t packages < <("${apt[@]}" -o Dir::State::status=/dev/null -t "${suites[0]}" --no-install-recommends --simulate \
    install "${packages[@]}" "${rocm[@]}" | sed -En '/^Inst libroc(blas|solver)/d; s/^Inst (\S+) \((\S+).*/\1=\2/p')
  say "fetching ROCm $version, with what it needs: ${#packages[@]} packages of Debian's ${suites[0]}"
  if [ ${#packages[@]} = 0 ] || ! (cd "$work/apt" && "${apt[@]}" download "${packages[@]}"); then
    die "cannot fetch them"
  fi
  for file in "$work"/apt/*.deb; do
    dpkg-deb --fsys-tarfile "$file" | tar -x -C "$system" --keep-directory-symlink --exclude='*/hipblaslt/library'
  done
  grep -q "define HIP_VERSION_MAJOR ${version%.*}" "$system/usr/include/hip/hip_version.h" ||
    die "Debian's ${suites[0]} no longer has ROCm $version"
  ln -s g++ "$system/usr/bin/c++"
  rm -rf "$work/apt"
  cksum <"$root/utils/test-rocm.sh" >"$work/fetched"
}

# Runs a command in that system, where this repository is /source and the build folder /work.
# The driver's node is a plain file there, by which the adapters know that no device is hardware.
inside() {
  # shellcheck disable=SC2016
  unshare --map-root-user --mount bash -ec '
    cd "$1"
    mkdir -p dev proc source work tmp
    touch dev/{kfd,null,zero,urandom}
    for node in dev/{null,zero,urandom} proc; do mount --rbind "/$node" "$node"; done
    mount --bind "$2" source
    mount --bind "$3" work
    shift 3
    exec env -i PATH=/work/build/bin:/usr/sbin:/usr/bin HOME=/work chroot . env -C /work "$@"' - "$system" "$root" "$work" "$@"
}

unshare --map-root-user --mount true || die "this needs user namespaces, which this machine does not allow"
cksum <"$root/utils/test-rocm.sh" | cmp -s - "$work/fetched" || fetch
inside bash /source/catch/selftest/rocm/run.sh "$@"
