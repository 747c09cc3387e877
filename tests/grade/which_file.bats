#!/usr/bin/env bats
# Work in which the file to mark is in doubt, from the submission to its feedback.

load ../support/common
load ../support/course

setup_file() {
    BATS_TEST_TMPDIR=$BATS_FILE_TMPDIR make_course
    submit template <<<'int main(void) { return 0; }'
    submit template 'sum (1).c' <<<"$SUM_RIGHT"
    submit scratch <<<"$SUM_RIGHT"
    submit scratch try.c <<<'int main(void) { return 0; }'
    submit two mine/sum.c <<<"$SUM_RIGHT"
    submit two given/sum.c <<<'int main(void) { return 0; }'
    submit big5 <<<"${SUM_RIGHT/printf/$'// \xA6\xA8\xA5\\\n'printf}"
    "$CGRADE" grade --valgrind off
}

setup() {
    cd "$BATS_FILE_TMPDIR/course" || return
}

@test "an unused program needs attention only if the marked one does badly" {
    assert_equal "$(of template '[.status, .score]')" '["needs-attention",0]'
    assert_contains "$(of template .notes)" "The work may be in sum (1).c"
    assert_equal "$(of scratch '[.status, .score, .notes]')" '["graded",10,[]]'
}

@test "a part that two files could be is called ambiguous" {
    run cat reports/adding/feedback/two.txt
    assert_contains "$output" "ambiguous"
    assert_contains "$output" "More than one file could be this part: given/sum.c and mine/sum.c."
    assert_lacks "$output" "not handed in"
    assert_equal "$(of two .score)" null
}

@test "the line after a Big5 comment is compiled" {
    assert_equal "$(of big5 '[.status, .score]')" '["needs-attention",10]'
}
