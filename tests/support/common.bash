# Loaded by every Bats file: where things are, and assertions that say what they saw.
# shellcheck disable=SC2034,SC2154 # Bats sets $status and $output; test files read the rest.

bats_require_minimum_version 1.5.0

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
BUILD=${BUILD:-$ROOT/build}
# The builds with ASan and UBSan, so that every test also checks our own memory use.
CGRADE=${CGRADE:-$BUILD/sanitized/bin/cgrade}
SOLUTIONS=$BUILD/sanitized/solutions

assert_equal() {
    [[ $1 == "$2" ]] && return
    printf 'expected: %s\n     got: %s\n' "$2" "$1" >&2
    return 1
}

assert_status() {
    [[ $status == "$1" ]] && return
    printf 'expected status %s, got %s\n%s\n%s\n' "$1" "$status" "$output" "${stderr-}" >&2
    return 1
}

assert_contains() {
    [[ $1 == *"$2"* ]] && return
    printf 'expected to find: %s\nin: %s\n' "$2" "$1" >&2
    return 1
}

assert_lacks() {
    [[ $1 != *"$2"* ]] && return
    printf 'did not expect: %s\nin: %s\n' "$2" "$1" >&2
    return 1
}
