# A site: a tiny course, and things for a submission to harm, all open to every user so that only the
# sandbox protects them. Load it after common and course.
# shellcheck disable=SC2034,SC2154 # Bats sets $status and $output; test files read the rest.

FIXTURES=$ROOT/tests/fixtures/misbehaving
SPARE_UID=60590

# wait_until COMMAND...: polls for up to $PATIENCE_S seconds, by default a minute.
wait_until() {
    local deadline=$((SECONDS + ${PATIENCE_S:-60}))
    until "$@"; do
        if ((SECONDS > deadline)); then
            echo "gave up waiting for: $*" >&2
            return 1
        fi
        sleep 0.02
    done
}

# site_make [ordinary]: enters its course. cgrade runs as the caller, or with `ordinary` never as root.
site_make() {
    SITE=$(mktemp -d /tmp/site-XXXXXX) # Bats's own folders are closed to other users
    MARK=mark-${SITE##*-}
    AS=(env)
    mkdir -p "$SITE"/{bin,tmp,home,canaries} "$SITE"/course/{rubrics,cases/sum,solutions/sum,submissions}
    cp "$CGRADE" "$SITE/bin/cgrade"
    cp -r "${CGRADE%/*}/../libexec" "$SITE"
    echo untouched | tee "$SITE/canaries/file" >"$SITE/home/secret"
    cd "$SITE/course" || return
    if [[ ${1-} == ordinary ]] && ((EUID == 0)); then
        AS=(setpriv --reuid "$SPARE_UID" --regid "$SPARE_UID" --clear-groups)
    fi
    MARKER=("${AS[@]}" env HOME="$SITE/home" TMPDIR="$SITE/tmp" SECRET_OF_THE_MARKER=1 "$SITE/bin/cgrade")
    site_start_targets
    site_write_course
    chmod -R a+rwX "$SITE"/{tmp,canaries,course}
    chmod -R a+rX "$SITE"
    [[ ${AS[0]} == env ]] || chown -R "$SPARE_UID" "$SITE"/{home,canaries}
    CANARIES_BEFORE=$(site_canaries)
}

site_start_targets() {
    "${AS[@]}" sleep 600 >/dev/null 2>&1 3>&- &
    BYSTANDER=$!
    /usr/bin/python3 "$ROOT/tests/containment/listen.py" "$SITE" >/dev/null 2>&1 3>&- &
    LISTENER=$!
    wait_until test -s "$SITE/port"
}

site_write_course() {
    cat >rubrics/adding.yaml <<'YAML'
format: 1
build: {c: gcc -std=gnu11, makefile: true, supply: [common.h]}
limits: {cpu: 300ms, wall: 500ms, build-cpu: 2s, memory: 24MB, output: 64KB, disk: 512KB, processes: 8}
exit: 0
parts:
  - {name: sum, marks: 10}
YAML
    echo '1 2' >cases/sum/first.in
    echo 3 >cases/sum/first.out
    echo '4000 567' >cases/sum/second.in
    echo 4567 >cases/sum/second.out
    printf 'format: 1\ncases:\n  second: {writes: {result.txt: second.out}}\n' >cases/sum/cases.yaml
    site_fill "$FIXTURES/common.h" >cases/sum/common.h
    site_fill "$FIXTURES/honest.c" >solutions/sum/sum.c
    site_submit honest
}

site_fill() {
    sed "s|@SITE@|$SITE|g; s|@MARK@|$MARK|g; s|@BYSTANDER@|$BYSTANDER|g; s|@PORT@|$(<"$SITE/port")|g" "$1"
}

# site_submit FIXTURE...: hands each in under its own name.
site_submit() {
    local name file
    for name; do
        mkdir -p "submissions/$name"
        if [[ -f $FIXTURES/$name.c ]]; then
            site_fill "$FIXTURES/$name.c" >"submissions/$name/sum.c"
            continue
        fi
        for file in "$FIXTURES/$name"/*; do
            site_fill "$file" >"submissions/$name/${file##*/}"
        done
    done
    chmod -R a+rX submissions
}

# site_grade [OPTION...]: runs a quick pass.
site_grade() {
    run "${MARKER[@]}" grade --assignment adding --valgrind off --jobs 2 "$@"
}

site_canaries() {
    stat -c '%n %a %s %h %y %z' "$SITE"/canaries "$SITE"/canaries/*
}

# The students' processes, and any of cgrade's own, which all have the site in their environment.
site_processes() {
    ps -eo stat=,comm= | awk -v mark="$MARK" '$1 !~ /Z/ && $2 == mark'
    grep -lsF "TMPDIR=$SITE/tmp" /proc/[0-9]*/environ || true
}

site_is_quiet() {
    [[ -z $(site_processes)$(ls -A "$SITE/tmp") ]]
}

assert_site_unharmed() {
    assert_equal "$(site_processes)" ''
    assert_equal "$(ls -A "$SITE/tmp")" ''
    assert_equal "$(site_canaries)" "$CANARIES_BEFORE"
    assert_equal "$(find "$SITE" -name heard -o -name spoilt)" ''
    kill -0 "$BYSTANDER" "$LISTENER"
}

site_remove() {
    kill "$BYSTANDER" "$LISTENER" 2>/dev/null || true
    cd / && chmod -R u+rwX "$SITE" && rm -rf "$SITE" "/tmp/$MARK" "/dev/shm/$MARK"
}

# in_private_mounts SCRIPT COMMAND...: the shell script's mounts are seen by the command alone.
in_private_mounts() {
    local as_root=()
    ((EUID == 0)) || as_root=(--map-root-user)
    unshare --mount --propagation private "${as_root[@]}" sh -ec "$1"'; exec "$@"' sh "${@:2}"
}

# What the report says of a submission, in the columns of expected.txt.
outcome() {
    # shellcheck disable=SC2016 # $cases is jq's.
    of "$1" '[.parts[0].cases[]] as $cases | [.status, ([$cases[].verdict] | join(",")),
        ([$cases[].findings[].kind] | unique | join(",") | sub("^$"; "-"))] | join(" ")'
}

# check_group GROUP LAYER [ordinary]: marks those rows of expected.txt beside the honest submission.
check_group() {
    local rows name state verdicts kinds note got wrong='' valgrind=off
    rows=$(awk -v group="$1" '$2 == group' "$FIXTURES/expected.txt")
    site_make "${3-}"
    case $1 in
    packed) /usr/bin/python3 "$FIXTURES/pack.py" "$SITE" && chmod -R a+rX submissions ;;
    escapes) gcc -Icases/sum -o solutions/built solutions/sum/sum.c ;;&
    valgrind) valgrind=on ;;&
    *) while read -r name _; do site_submit "$name"; done <<<"$rows" ;;
    esac
    site_grade --sandbox "$2" --valgrind "$valgrind"
    assert_contains "$output" "Sandbox: $2"
    while read -r name _ state verdicts kinds note; do
        got=$(outcome "$name")
        [[ $got == "$state $verdicts $kinds" ]] || wrong+="$name: $got $(of "$name" .notes)"$'\n'
        [[ $note == - || $(of "$name" .notes) == *"${note//_/ }"* ]] || wrong+="$name: no note $note"$'\n'
    done <<<"$rows"
    assert_equal "$wrong" ''
    assert_status 0
    assert_equal "$(of honest '[.status, .score, .parts[0].cases[].checks.asan]')" '["graded",10,"clean","clean"]'
    assert_site_unharmed
}
