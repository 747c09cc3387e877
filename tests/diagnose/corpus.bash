# The faulty programs of tests/fixtures/faulty, and what their feedback must open with.
# shellcheck disable=SC2154 # common.bash sets $ROOT and $CGRADE.

FAULTY=$ROOT/tests/fixtures/faulty
MOST_LINES=80

# rows PATTERN: the rows of the table whose program matches, with no padding.
rows() {
    sed -E '/^#/d; s/ *\| */|/g' "$FAULTY/expected.txt" | awk -F '|' -v wanted="$1" '$1 ~ wanted'
}

# enter_class PATTERN: enters a course to which those programs have been handed in.
enter_class() {
    local program
    cp -r "$FAULTY/course" "$BATS_FILE_TMPDIR"
    cd "$BATS_FILE_TMPDIR/course" || return
    while IFS='|' read -r program _; do
        mkdir -p "submissions/${program%.*}"
        cp "$FAULTY/programs/$program" "submissions/${program%.*}/sum.${program##*.}"
    done < <(rows "$1")
}

# unwrapped FILE START END: its first lines from START to before END, as one line.
unwrapped() {
    awk -v start="$2" -v end="$3" 'on && $0 ~ end {exit} $0 ~ start {on = 1} on' "$1" | tr -s ' \n' ' '
}

# check_rows PATTERN: says what is wrong with the feedback on each of those programs.
check_rows() {
    local program line words values feedback first shown count=0
    while IFS='|' read -r program line words values; do
        feedback=$BATS_FILE_TMPDIR/course/reports/hw/feedback/${program%.*}.txt
        first=$(unwrapped "$feedback" '^  1\\. ' '^(  [^ ]|$)')
        shown=$(unwrapped "$feedback" '^  Values in small: ' '^  [A-Z]')
        shown=${shown# Values in small: }
        values=${values//[/\\[}
        [[ $first == *" at sum.${program##*.}:$line ("*"$words"* ]] || echo "$program opens with:$first"
        # shellcheck disable=SC2053 # The values are a pattern.
        [[ ${shown% } == $values ]] || echo "$program has the values: $shown"
        ! grep -q '^  2\. ' "$feedback" || echo "$program has a second thing to fix"
        (($(wc -l <"$feedback") <= MOST_LINES)) || echo "$program has $(wc -l <"$feedback") lines"
        count=$((count + 1))
    done < <(rows "$1")
    echo "checked $count"
}
