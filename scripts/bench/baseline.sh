#!/bin/bash
# What an instructor would write: no sandbox, no cache and no report.
#
#   baseline.sh full|floor|marked CASES SOURCE ENDINGS COMPILER [FLAG...]
#
# `full` builds for ASan and for Valgrind, runs each case under both and diffs. `floor` builds once
# and runs each case plainly, and `marked` does that with any sanitizer that the flags name. SOURCE
# is a file, or a folder of C++. ENDINGS are those of the case's files that are given as arguments;
# with none, the .in file is standard input, and a .args file holds any arguments.
# MARKED_CPU, ASAN_CPU and VALGRIND_CPU limit each run, in seconds.
mode=$1 cases=$2 sources=("$3") endings=$4
[[ ! -d $3 ]] || sources=("$3"/*.cpp)
shift 4
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

if [[ $mode == marked ]]; then
    export ASAN_OPTIONS=detect_leaks=0:symbolize=0 # neither decides a verdict
    "$@" -g -o "$work/plain" "${sources[@]}" -lm || exit
else
    "$@" -g -fno-sanitize=all -o "$work/plain" "${sources[@]}" -lm || exit
fi
if [[ $mode == full ]]; then
    "$@" -g -fsanitize=address,undefined -w -o "$work/asan" "${sources[@]}" -lm || exit
fi

run() (
    ulimit -t "${1:-60}"
    exec "${@:2}" "${arguments[@]}" <"$input" >"$work/output"
)

for case in "$cases"/*.in "$cases"/*.train; do
    [[ -e $case ]] || continue
    case=${case%.*} input=/dev/null arguments=()
    [[ -n $endings ]] || input=$case.in
    [[ ! -e $case.args ]] || read -ra arguments <"$case.args"
    for ending in $endings; do
        arguments+=("$case.$ending")
    done
    if [[ $mode == full ]]; then
        run "$ASAN_CPU" "$work/asan"
        run "$VALGRIND_CPU" valgrind --quiet --leak-check=full "$work/plain"
    else
        run "$MARKED_CPU" "$work/plain"
    fi
    [[ ! -e $case.out ]] || diff -qZ "$work/output" "$case.out"
done >"$work/log" 2>&1
exit 0
