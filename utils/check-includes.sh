#!/usr/bin/env bash
# Checks that includes point one way, as docs/design.md draws them. Its argument is the repository.
set -euo pipefail
cd "${1:-$(dirname "${BASH_SOURCE[0]}")/..}"

status=0
# forbid FOLDERS WHY PATH...: no file in the paths includes a header from those folders.
forbid() {
  local folders=$1 why=$2 line
  shift 2
  while IFS= read -r line; do
    echo "$line: $why" >&2
    status=1
  done < <(grep -rHnE "^ *# *include *[\"<](\.\./|mathcts/|catch/|src/|areas/|include/)*($folders)/" "$@" || true)
}

areas=$(find catch/areas -mindepth 1 -maxdepth 1 -type d -printf '%f\n' | paste -sd '|')
drivers='selection|supervision|worker|hipTestMain'
harness="core|judge|run|report|$drivers"

forbid "$areas" "the harness and the kit know no area" \
  catch/src catch/hipTestMain utils/mathcts catch/include/mathcts/*.hpp
forbid "$harness" "outside the harness, only the kit may be included" \
  catch/include catch/areas catch/unit catch/runtimes examples
forbid "judge|run|report|$drivers" "core is below the rest of the harness" catch/src/core
forbid "run|report|$drivers" "judge may include only core" catch/src/judge
forbid "report|$drivers" "run may include only core and judge" catch/src/run
forbid "$drivers" "catch/src is below catch/hipTestMain" catch/src/report
for area in ${areas//|/ }; do
  others=$(tr '|' '\n' <<<"$areas" | grep -vx "$area" | paste -sd '|')
  forbid "$others" "no area includes another" catch/{areas,unit,include/mathcts}/"$area"
done
exit "$status"
