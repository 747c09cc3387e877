#!/usr/bin/env bats
# --help, the man page, the completion and colour.
load ../support/common
load ../support/course

commands() {
    "$CGRADE" --help | sed -n 's/^  \([a-z-]*\) .*/\1/p'
}

options_of() {
    "$CGRADE" "$1" --help | sed -n 's/^  \(--[a-z-]*\) .*/\1/p'
}

# offered WORD...: what Tab offers for the last word after "cgrade".
offered() {
    [[ -e $BATS_TEST_TMPDIR/completion ]] || "$CGRADE" completion >"$BATS_TEST_TMPDIR/completion"
    # shellcheck disable=SC2016 # for the inner shell
    bash -c '. "$0"; COMP_WORDS=(cgrade "$@") COMP_CWORD=$#; _cgrade; printf "%s\n" "${COMPREPLY[@]}"' \
        "$BATS_TEST_TMPDIR/completion" "$@" | sort | paste -sd ' '
}

@test "every listed command has help with examples, which use only its own options" {
    (($(commands | wc -l) > 10))
    for command in $(commands); do
        run "$CGRADE" "$command" --help
        assert_status 0
        assert_contains "$output" "Usage: cgrade $command"
        assert_contains "$output" $'\nExamples:\n  '
        examples=$(grep "cgrade $command" <<<"${output#*Examples:}")
        while read -r option; do
            assert_contains "${output%Examples:*}" "  $option "
        done < <(grep -o -e ' --[a-z-]\+' <<<"$examples")
    done
}

@test "--version gives the version that the packages get" {
    run "$CGRADE" --version
    assert_status 0
    [[ $output =~ ^cgrade\ ([0-9]+\.[0-9]+\.[0-9]+)$ ]]
    assert_contains "$(make -n -C "$ROOT" dist)" "pack-source ${BASH_REMATCH[1]} "
}

@test "the man page renders without a warning, and has every listed command and option" {
    "$CGRADE" man-page >"$BATS_TEST_TMPDIR/cgrade.1"
    # Minimal images put a stub in place of man, so this calls what man would.
    run --separate-stderr groff -man -ww -Tascii -P-cbou "$BATS_TEST_TMPDIR/cgrade.1"
    assert_status 0
    # shellcheck disable=SC2154 # run sets it
    assert_equal "$stderr" ''
    described=$(sed -n '/^OPTIONS/,$p' <<<"$output")
    for command in $(commands); do
        assert_contains "$output" $'\n'"       cgrade $command"
        for option in $(options_of "$command"); do
            assert_contains "$described" " $option"
        done
    done
    assert_lacks "$output" 'cgrade unit'
    assert_lacks "$output" @COMMANDS@
}

@test "completion offers the listed commands, and each one's own options" {
    assert_equal "$(offered '')" "$( (commands && printf '%s\n' --help --version) | sort | paste -sd ' ')"
    for command in $(commands); do
        assert_equal "$(offered "$command" --)" "$( (options_of "$command" && echo --help) | sort | paste -sd ' ')"
    done
}

@test "completion offers values, and runs nothing in a file's name" {
    make_course
    # shellcheck disable=SC2016 # a name, not a command
    touch 'rubrics/$(touch ran).yaml' 'my sheet.csv'
    assert_equal "$(offered grade --valgrind '')" 'off on'
    assert_equal "$(offered grade --sandbox = l)" landlock
    assert_equal "$(offered grade --assignment a)" adding
    assert_contains "$(offered kit '')" 'touch ran'
    assert_equal "$(offered export my)" 'my sheet.csv'
    assert_equal "$(offered grade --jobs '')" ''
    test ! -e ran
}

@test "a terminal gets colour, unless NO_COLOR is set" {
    make_course
    submit ann <<<'int main(void) { return 0; }'
    on_terminal() {
        env -u NO_COLOR TERM=xterm SHELL=/bin/sh CGRADE="$CGRADE" "$@" \
            script -qec "\"\$CGRADE\" grade --valgrind off" /dev/null </dev/null
    }
    colour=$'\e\\[[0-9;]*m'
    run on_terminal
    assert_status 0
    [[ $output =~ $colour ]]
    run on_terminal NO_COLOR=1
    assert_contains "$output" ann
    [[ ! $output =~ $colour ]]
}
