# A tiny course for end-to-end tests, and ways to read its report. Load it after common.
# shellcheck disable=SC2154 # Bats sets $status and $output.

SUM_RIGHT='#include <stdio.h>
int main(void) {
    int a = 0, b = 0;
    if (scanf("%d %d", &a, &b) == 2) {
        printf("%d\n", a + b);
    }
    return 0;
}'

# make_course [YAML]: enters a new course whose assignment "adding" has the part "sum", worth 10, with
# the cases "small" (visible, 1 + 2) and "large" (hidden, 4000 + 567). YAML is added to the rubric.
make_course() {
    mkdir -p "$BATS_TEST_TMPDIR/course"/{rubrics,cases/sum,solutions/sum,submissions}
    cd "$BATS_TEST_TMPDIR/course" || return
    printf 'format: 1\nparts:\n  - name: sum\n    marks: 10\n%s\n' "${1-}" >rubrics/adding.yaml
    echo '1 2' >cases/sum/small.in
    echo 3 >cases/sum/small.out
    echo '4000 567' >cases/sum/large.in
    echo 4567 >cases/sum/large.out
    printf 'format: 1\ncases:\n  small: {visible: true}\n' >cases/sum/cases.yaml
    echo "$SUM_RIGHT" >solutions/sum/sum.c
}

# submit ID [FILE]: hands in standard input as FILE, by default sum.c.
submit() {
    mkdir -p "$(dirname "submissions/$1/${2-sum.c}")"
    cat >"submissions/$1/${2-sum.c}"
}

# grade [OPTION...]: a quick pass that must finish; `grade --valgrind on` is the full one.
grade() {
    run "$CGRADE" grade --valgrind off "$@"
    assert_status 0
}

# of ID FILTER: a jq filter on one submission of $REPORT, by default the tiny course's.
of() {
    jq -rc --arg id "$1" ".submissions[] | select(.id == \$id) | $2" "${REPORT:-reports/adding/report.json}"
}

# verdicts ID: those of its first part, in the order of the cases' names.
verdicts() {
    of "$1" '[.parts[0].cases[].verdict] | join(" ")'
}

# findings ID: each distinct one as "kind tool file:line", sorted and separated by "; ".
findings() {
    of "$1" '[.parts[].cases[].findings[] | "\(.kind) \(.tool) \(.file):\(.line)"] | unique | join("; ")'
}
