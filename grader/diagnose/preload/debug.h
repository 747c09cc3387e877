/* What cgrade, its gdb script and cgrade-debug.so agree on. Only a debugged program loads that
 * library. */
#ifndef DIAGNOSE_PRELOAD_DEBUG_H
#define DIAGNOSE_PRELOAD_DEBUG_H

/* Names a file that takes the place of standard output, unbuffered. The text starts at
 * DEBUG_OUTPUT_START, so that a limit on its end leaves room for the program's other files. */
#define DEBUG_OUTPUT "CGRADE_DEBUG_OUTPUT"
/* A number of bytes. The statement that prints one more gets SIGXFSZ. */
#define DEBUG_OUTPUT_BYTES "CGRADE_DEBUG_OUTPUT_BYTES"
/* If it is set, the program gets SIGURG every DEBUG_TICK_MS, so that gdb can look at it. */
#define DEBUG_TICKS "CGRADE_DEBUG_TICKS"

enum {
    DEBUG_OUTPUT_START = 4 << 20,
    DEBUG_TICK_MS = 25
};

#endif
