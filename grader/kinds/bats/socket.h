/* The socket on which the `student` command of a Bats test asks for a run. It sends one job, with
 * the arguments, input and the caller's folder, and gets the result (see sandbox/wire.h). */
#ifndef KINDS_BATS_SOCKET_H
#define KINDS_BATS_SOCKET_H

/* In the test's root folder. The command writes its own failure there, since Bats would hide it. */
#define SCRIPT_FAULT_FILE "fault"

/* Each gives a descriptor that the caller owns, or -1 with errno set. */
int script_line_listen(const char *root);
int script_line_call(const char *root);

#endif
