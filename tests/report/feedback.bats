#!/usr/bin/env bats
# What real faulty programs are told. Each submission of tests/fixtures/feedback has one fault.

load ../support/common

FIXTURES=$ROOT/tests/fixtures/feedback

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    "$CGRADE" grade --valgrind off --out out --course "$FIXTURES/course" >log 2>&1 3>&-
    "$CGRADE" grade --valgrind off --out out --course "$ROOT" --submissions "$FIXTURES/shipped" >>log 2>&1 3>&-
}

setup() {
    cd "$BATS_FILE_TMPDIR" || return
}

# fixes ASSIGNMENT ID FILTER: a jq filter on each of the student's fixes.
fixes() {
    jq -r --arg id "$2" ".submissions[] | select(.id == \$id) | .fixes[] | $3" "out/$1/report.json"
}

# run_printed COURSE SUBMISSIONS ASSIGNMENT: every student's commands show their failure.
run_printed() {
    run python3 -B "$ROOT/tests/support/run_printed.py" "$1" "$2" "out/$3"
    assert_status 0
    assert_equal "$(cut -d: -f1 <<<"$output" | sort)" "$(cd "$2/$3" && printf '%s\n' * | sort)"
}

@test "every printed command shows the failure that it is printed for" {
    for assignment in sum stack hw; do
        run_printed "$FIXTURES/course" "$FIXTURES/course/submissions" "$assignment"
    done
    run_printed "$ROOT" "$FIXTURES/shipped" pa2
    run_printed "$ROOT" "$FIXTURES/shipped" ga
}

@test "one fault is one entry, in at most 80 lines, with its line and all its marks" {
    run jq -c '[.submissions[] | .score as $score | .fixes | [length, .[0].marks + $score, .[0].line > 0]] | unique' \
        out/sum/report.json
    assert_equal "$output" '[[1,100,true]]'
    for file in out/{sum,stack,hw,ga,pa2}/feedback/*.txt; do
        (($(sed -n '/^Part /,$p' "$file" | wc -l) <= 80))
    done
}

@test "a prompt, a tab and an exit status are named, with no fixed hint" {
    assert_contains "$(fixes sum prompts .message)" 'prints "Enter the numbers:", which the expected'
    assert_contains "$(fixes sum tabs .message)" 'you print a tab where a space belongs'
    assert_contains "$(fixes sum returns-one .message)" 'exited with status 1'
    assert_lacks "$(cat out/sum/feedback/{prompts,tabs,returns-one,spins,fopen-null}.txt)" 'large numbers'
    assert_contains "$(<out/sum/feedback/rewind-stdin.txt)" 'large: Think of large numbers.'
}

@test "nothing of the hidden case is in any report that a student may see" {
    run grep -rlE '700[12]|14003' out/sum/{feedback,junit.xml,results.tap,report.json}
    assert_status 1
}

@test "a build error is in plain words, and a warning is beside the crash that it causes" {
    assert_equal "$(fixes stack drv-own-main '"\(.line) \(.message)"')" '12 The program has two functions called main.'
    assert_contains "$(fixes hw ctrlz .message)" Ctrl-Z
    assert_contains "$(fixes hw nbsp .message)" 'no-break space'
    assert_contains "$(fixes hw scanfs .message)" "scanf_s is Microsoft's"
    assert_contains "$(<out/sum/feedback/strdup-c11.txt)" "The compiler warned: sum.c:8: implicit declaration of function 'strdup'"
    assert_contains "$(<out/sum/feedback/scanf-noamp.txt)" "The compiler warned: sum.c:7: format '%d' expects"
}

@test "the output is shown where the checker's message points" {
    assert_contains "$(<out/ga/feedback/prompted.txt)" 'generations. Fitness: '
}

@test "a loss that only marking's flags cause says so, and needs attention" {
    assert_contains "$(<out/pa2/feedback/ann.txt)" \
        "Marking adds -fsanitize=address -std=c11 to your Makefile's flags. Without that, 14 cases would pass"
    assert_equal "$(jq -c '.submissions[0] | [.status, .score]' out/pa2/report.json)" '["needs-attention",0]'
}
