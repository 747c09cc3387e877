# shellcheck shell=bash
# Usage: COUNT COMPILER FLAG... UNIT..., where COUNT words make up the command.
#
# Prints each unit with its conditions decided and the program's own macros expanded. The library's
# macros stay as they are written, so that isalpha(c) is still seen as a call. That takes two passes
# of gcc: the first obeys the directives, and the second expands what is left without the system's
# headers.
set -o pipefail
command=("${@:2:$1}")
shift $(($1 + 1))
scratch=$(mktemp -d "$PWD/cgrade-XXXXXX") || exit
missing=$scratch/in/any/folder # deep enough for "../x.h"
mkdir -p "$missing"

# Drops the system's headers and turns each #include into a pragma, which the second pass only
# repeats. A supplied file becomes a system header, because gcc flags what such a file's macros give.
# shellcheck disable=SC2016 # The $ are awk's.
own_text='
{ sub(/^[ \t]+#/, "#") }
/^#pragma cgrade supplied/ { supplied[file] = 1; next }
/^# [0-9]+ "/ {
    match($0, /".*"/)
    file = substr($0, RSTART, RLENGTH)
    outside = file ~ /^"(\/|<built-in>)/
    $0 = "# " $2 " " file (file in supplied ? " 3" : "")
}
!outside { sub(/^#(include_next|include|import) /, "#pragma cgrade "); print }'

# gcc stops at a header that it cannot find, so an empty one stands in for it, and is reported.
obey_directives() {
    local name
    until "${command[@]}" -idirafter "$missing" -E -fdirectives-only -dI "$1" 2>"$scratch/errors" |
        awk "$own_text" >"$scratch/text"; do
        name=$(sed -n 's/^.*: fatal error: \(.*\): No such file or directory$/\1/p' "$scratch/errors")
        [[ $name && ! -e $missing/$name ]] && install -D /dev/null "$missing/$name" || return
        echo "#cgrade missing $name"
    done
}

for unit; do
    obey_directives "$unit" || exit
    "${command[@]}" -E -fpreprocessed -fdirectives-only - <"$scratch/text" || exit
done
