# A small class to spread over machines, and real SSH servers on the loopback address to mark it.
# Load it after course.

# make_class: the tiny course, with right, wrong, leaking, broken, duplicated and missing work.
make_class() {
    make_course ''
    submit right <<<"$SUM_RIGHT"
    submit twin <<<"$SUM_RIGHT"
    submit wrong <<<"${SUM_RIGHT/a + b/a - b}"
    submit broken <<<'int main(void) { return }'
    submit "it's \$(touch pwned) {}" <<<"#include <stdlib.h>
${SUM_RIGHT/return 0;/return malloc(9) == NULL;}"
    submit absent notes.txt <<<'Sorry.'
}

# share_class: in setup_file, makes the class once and marks it locally, into local/.
share_class() {
    BATS_TEST_TMPDIR=$BATS_FILE_TMPDIR make_class
    "$CGRADE" grade --valgrind off --out local >/dev/null 2>&1
}

# enter_class: in setup, enters a copy of the shared class.
enter_class() {
    cp -a "$BATS_FILE_TMPDIR/course" "$BATS_TEST_TMPDIR"
    cd "$BATS_TEST_TMPDIR/course" || return
}

# same_as_local OUT: every mark, verdict, finding and note there equals the local run's.
same_as_local() {
    diff local/adding/grades.csv "$1/adding/grades.csv"
    diff <(jq 'del(.. | .cpu_ms?)' local/adding/report.json) <(jq 'del(.. | .cpu_ms?)' "$1/adding/report.json")
}

# other_build FOLDER: makes FOLDER/cgrade, as if built from other sources.
other_build() {
    local digest
    read -r digest _ <"$BUILD/engine-digest"
    mkdir -p "$1/bin"
    LC_ALL=C sed "s/$digest/${digest//?/0}/" "$CGRADE" >"$1/bin/cgrade"
    chmod +x "$1/bin/cgrade"
    cp -r "${CGRADE%/bin/*}/libexec" "$1"
}

free_port() {
    python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])'
}

# eventually COMMAND...: waits up to 30 seconds for it to succeed.
eventually() {
    for _ in {1..600}; do
        "$@" && return
        sleep 0.05
    done
    echo "never happened: $*" >&2
    return 1
}

# prepare_hosts: keys and an SSH configuration of the test's own, in $HOSTS_DIR.
prepare_hosts() {
    HOSTS_DIR=$(mktemp -d)
    chmod 711 "$HOSTS_DIR" # a sandbox's own uid passes through to its scratch folder
    ssh-keygen -q -t ed25519 -N '' -f "$HOSTS_DIR/host_key"
    ssh-keygen -q -t ed25519 -N '' -f "$HOSTS_DIR/user_key"
    echo "test $(<"$HOSTS_DIR/host_key.pub")" >"$HOSTS_DIR/known_hosts"
    printf '%s\n' 'HostName 127.0.0.1' 'HostKeyAlias test' "IdentityFile $HOSTS_DIR/user_key" \
        'IdentitiesOnly yes' 'IdentityAgent none' "UserKnownHostsFile $HOSTS_DIR/known_hosts" \
        'GlobalKnownHostsFile /dev/null' 'BatchMode yes' 'KexAlgorithms curve25519-sha256' \
        >"$HOSTS_DIR/config"
    export HOME=$HOSTS_DIR PARALLEL_SSH="ssh -F $HOSTS_DIR/config"
    # Run by root, sshd insists on this empty folder, which only a system service would have made.
    [[ $EUID != 0 ]] || mkdir -p /run/sshd
}

# name_host NAME: a host whose port nothing listens on yet.
name_host() {
    PORT=$(free_port)
    printf 'Host %s\nPort %s\n' "$1" "$PORT" >>"$HOSTS_DIR/config"
}

# start_host NAME: its home is $HOSTS_DIR/NAME, where bin/ leads its PATH, tmp/ is its TMPDIR and
# `workers` gets each worker's process id and arguments. Like many a real login, it prints a greeting.
start_host() {
    local home=$HOSTS_DIR/$1
    name_host "$1"
    mkdir -p "$home"/{bin,tmp}
    printf '#!/bin/sh\necho "$$ $*" >>"%s/workers"\nprintf Welcome\ncd /\nexec "%s" "$@"\n' \
        "$home" "$CGRADE" >"$home/bin/cgrade"
    chmod +x "$home/bin/cgrade"
    printf '%s\n' "ListenAddress 127.0.0.1:$PORT" "HostKey $HOSTS_DIR/host_key" 'PidFile none' \
        "AuthorizedKeysFile $HOSTS_DIR/user_key.pub" 'AuthenticationMethods publickey' \
        'StrictModes no' 'UsePAM no' 'PermitUserRC no' \
        "SetEnv HOME=$home TMPDIR=$home/tmp PATH=$home/bin:/usr/local/bin:/usr/bin:/bin" >"$home/config"
    /usr/sbin/sshd -D -f "$home/config" -E "$home/log" 3>&- &
    echo $! >"$home/pid"
    eventually grep -qs 'Server listening' "$home/log"
}

# stall_host NAME: its workers stop in mid-batch. `stalled` gets the id of the process that waits.
stall_host() {
    local home=$HOSTS_DIR/$1
    printf '#!/bin/sh\necho $$ >"%s/stalled"\nexec sleep 60\n' "$home" >"$home/bin/bats"
    chmod +x "$home/bin/bats"
}

stop_host() {
    kill "$(<"$HOSTS_DIR/$1/pid")"
    rm "$HOSTS_DIR/$1/pid"
}

stop_hosts() {
    local file
    for file in "$HOSTS_DIR"/*/pid; do
        [[ ! -e $file ]] || kill "$(<"$file")"
    done
    rm -rf "$HOSTS_DIR"
}
