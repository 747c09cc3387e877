#!/bin/bash
# What an instructor would write: no sandbox, no cache and no report.
#
#   baseline.sh full|floor CASES SOURCE ENDINGS COMPILER [FLAG...]
#
# `full` builds for ASan and for Valgrind, runs each case under both and diffs. `floor` builds once
# and runs each case plainly. ENDINGS are those of the case's files that are given as arguments; with
# none, the .in file is standard input.
mode=$1 cases=$2 source=$3 endings=$4
shift 4
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$@" -g -fno-sanitize=all -o "$work/plain" "$source" -lm || exit
if [[ $mode == full ]]; then
    "$@" -g -fsanitize=address,undefined -w -o "$work/asan" "$source" -lm || exit
fi

run() {
    timeout 60 "$@" "${arguments[@]}" <"$input" >"$work/output"
}

for case in "$cases"/*.in "$cases"/*.train; do
    [[ -e $case ]] || continue
    case=${case%.*} input=/dev/null arguments=()
    [[ -n $endings ]] || input=$case.in
    for ending in $endings; do
        arguments+=("$case.$ending")
    done
    if [[ $mode == full ]]; then
        run "$work/asan"
        run valgrind --quiet --leak-check=full "$work/plain"
    else
        run "$work/plain"
    fi
    diff -qZ "$work/output" "$case.out"
done >"$work/log" 2>&1
exit 0
