#!/usr/bin/env bash
# Installs what is missing, builds into build/, and runs the tests of mathcts itself.
# Its arguments go to cmake.
set -euo pipefail
# shellcheck source=utils/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

more_needs=(pocl-opencl-icd libxml2-utils:xmllint junitparser:junitparser bsdutils:script
  git:git dpkg-dev libblas3 liblapack3 locales python3-jsonschema:jsonschema poppler-utils:pdftotext fonts-dejavu-core)
# By itself, because Ubuntu has no package of this name, and apt would then install none of the rest.
install_packages chromium:chromium
set_up -DMATHCTS_SELFTESTS=ON "$@"
exec ctest --test-dir "$build" --no-tests=error --output-on-failure -L '^selftest$' -j "$(nproc)"
