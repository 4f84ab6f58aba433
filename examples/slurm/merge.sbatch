#!/usr/bin/env bash
#SBATCH --job-name=mathcts-merge
#SBATCH --nodes=1
#SBATCH --ntasks=1
# merge.sbatch MATHCTS OUT: the last step of submit.sh's run.
# It goes by the list of parts that were submitted, and not by the folders that happen to be there:
# mathcts cannot know of a node that left nothing.
set -euo pipefail
mathcts=$1 out=$2

folders=()
unfinished=()
while read -r name; do
  part=$out/parts/$name
  [ ! -s "$part/results.jsonl" ] || folders+=("$part")
  ended=$(cat "$part.status" 2>/dev/null) || ended=
  if [[ $ended != [01] || ! -s $part/results.jsonl ]]; then unfinished+=("$name"); fi
done <"$out/expected"

status=0
if [ ${#unfinished[@]} = 0 ]; then
  "$mathcts" report "${folders[@]}" --junit "${MATHCTS_JUNIT:-summary}" --out "$out/merged" || status=$?
  [ "$status" -le 1 ] || status=2
else
  if [ ${#folders[@]} -gt 0 ]; then
    "$mathcts" report "${folders[@]}" --out "$out/partial" >"$out/logs/partial.log" 2>&1 || true
    echo "What the parts did judge is in $out/partial, which is no verdict on the run."
  fi
  echo "INCOMPLETE: these parts did not finish; see $out/logs: ${unfinished[*]}"
  status=2
fi
echo "$status" >"$out/status"
exit "$status"
