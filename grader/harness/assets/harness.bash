# Loaded by every generated Bats file. A test passes when its unit was marked, whatever the student
# scored; it fails only through a fault of the grader's, whose message goes beside the ticket.

mark_unit() {
    local unit=$BATS_TEST_DIRNAME/$1 status=0
    # Descriptor 3 is Bats's own channel, which nothing of a student's may inherit.
    "$CGRADE_PROGRAM" unit "$unit.ticket" 2>"$unit.error" 3>&- || status=$?
    if ((status != 0)) && [[ ! -s $unit.error ]]; then
        echo "cgrade ended with status $status while marking it" >"$unit.error"
    fi
    return "$status"
}
