# Loaded by every generated Bats file. A test passes when its unit was marked, whatever the student
# scored; it fails only through a fault of the grader's, whose message goes beside the ticket.

mark_unit() {
    # Descriptor 3 is Bats's own channel, which nothing of a student's may inherit.
    "$CGRADE_PROGRAM" unit "$BATS_TEST_DIRNAME/$1.ticket" 2>"$BATS_TEST_DIRNAME/$1.error" 3>&-
}
