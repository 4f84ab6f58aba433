# shellcheck shell=bash
# The set-up that the scripts share. It is sourced, and never changes an apt source.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
missing=()
more_needs=()

# Each is a Debian package. A command after the colon will do in its place.
build_needs=(g++:"${CXX:-c++}" cmake:cmake ninja-build:ninja libfftw3-dev libcli11-dev libfmt-dev libicu-dev
  nlohmann-json3-dev libtomlplusplus-dev libmpfr-dev libmpc-dev libsleef3 ocl-icd-opencl-dev
  libclfft-dev libvkfft-dev libclblast-dev libopenblas0 libbenchmark-dev)

say() { printf 'mathcts: %s\n' "$*" >&2; }
die() {
  say "$@"
  exit 2
}

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }
can_install() { has_apt && [ "$(id -u)" = 0 ]; }

installed_version() {
  has_apt && dpkg-query -W -f '${db:Status-Status} ${Version}\n' "$1" 2>/dev/null |
    sed -n 's/^installed //p' | head -n 1 | grep .
}

update_lists() {
  # One unreachable source makes this fail. If that matters, the installation will say so.
  [ -n "${lists_updated:-}" ] || apt-get update -qq >&2 || true
  lists_updated=1
}

# Installs those of its arguments that are absent. What it cannot install goes into `missing`.
install_packages() {
  local need absent=()
  for need in "$@"; do
    if [[ $need == *:* ]] && command -v "${need#*:}" >/dev/null; then continue; fi
    installed_version "${need%%:*}" >/dev/null || absent+=("${need%%:*}")
  done
  [ ${#absent[@]} -gt 0 ] || return 0
  if can_install; then
    say "installing ${absent[*]}"
    update_lists
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${absent[@]}" \
      >/dev/null && return 0
  fi
  missing+=("${absent[@]}")
}

# private_apt FOLDER SUITE...: sets `apt` to an apt-get that has lists of its own in the folder, of
# these suites of Debian, from the mirror that this machine uses.
private_apt() {
  local work=$1 mirror suite
  shift
  apt=(apt-get -qq -o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
  mkdir -p "$work/lists/partial" "$work/cache/archives/partial"
  # Other makers' repositories are called bookworm too. Only Debian's own has the other suites.
  for mirror in $(apt-get --print-uris update | sed -n "s|^'\(.*\)/dists/[a-z]*/InRelease'.*|\1|p"); do
    for suite in "$@"; do
      echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
    done >"$work/sources.list"
    if "${apt[@]}" --error-on=any update >"$work/log" 2>&1; then return; fi
  done
  return 1
}

# unpack_from SUITE FOLDER PACKAGE...: on Debian 12, unpacks packages of another suite inside the
# build folder.
unpack_from() {
  local suite=$1 folder=$2 file work=$build/deps/apt
  shift 2
  private_apt "$work" "$suite" && (cd "$work" && "${apt[@]}" download "${@/%//$suite}" >>log 2>&1) || return
  say "unpacking $* from $suite into $folder"
  for file in "$work"/*.deb; do dpkg-deb -x "$file" "$folder" || return; done
  rm -rf "$work"
}

install_catch2() {
  local name version
  export CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}$build/deps/usr
  [ ! -d "$build/deps/usr/include/catch2" ] || return 0
  for name in libcatch2-dev catch2; do
    if version=$(installed_version $name) && dpkg --compare-versions "$version" ge 3.4; then return 0; fi
  done
  if has_apt; then
    if can_install; then update_lists; fi
    for name in libcatch2-dev catch2; do
      version=$(LC_ALL=C apt-cache policy $name | sed -n 's/^ *Candidate: \([0-9].*\)/\1/p')
      if [ -n "$version" ] && dpkg --compare-versions "$version" ge 3.4; then
        install_packages $name
        return
      fi
    done
  fi
  # Debian 12 has Catch2 3 only in its backports.
  has_apt && unpack_from bookworm-backports "$build/deps" libcatch2-dev || missing+=(libcatch2-dev)
}

# Installs what a build needs and the packages in `more_needs`, then configures with the given
# options of cmake, and builds.
set_up() {
  install_packages "${build_needs[@]}" "${more_needs[@]}"
  install_catch2
  if command -v ninja >/dev/null; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
  # What dpkg does not know of may be there all the same, so CMake has the last word.
  if ! command -v cmake >/dev/null || ! cmake -S "$root" -B "$build" "$@" >&2; then
    [ ${#missing[@]} -gt 0 ] || die "CMake could not configure the build; its message is above"
    if has_apt; then die "packages are missing. As root, run: apt-get install ${missing[*]}"; fi
    die "install this system's equivalents of these Debian packages: ${missing[*]}"
  fi
  cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" >&2 || die "the build failed"
}
