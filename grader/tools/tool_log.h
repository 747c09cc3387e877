/* What a memory tool said of one run, before its stacks are traced to the student's lines. */
#ifndef TOOLS_TOOL_LOG_H
#define TOOLS_TOOL_LOG_H

#include "model/result.h"

struct frame {
    const char *module; /* ASan: the executable or library, and the address in it */
    unsigned long offset;
    const char *path; /* the source file, once known */
    int line;
};
typedef VEC(struct frame) frame_list; /* innermost first */

enum report_effect {
    REPORT_GOES_ON,        /* the program went on, or had finished */
    REPORT_STOPS,          /* ASan stopped it */
    REPORT_SIGNAL,         /* it crashed, and ASan said where */
    REPORT_STACK_OVERFLOW, /* likewise */
    REPORT_NO_MEMORY,      /* ASan stopped it where `new` would have thrown bad_alloc */
    REPORT_REACHABLE,      /* a block that was never freed, but not lost */
};

struct tool_report {
    enum finding_kind kind;
    const char *finder;
    enum report_effect effect;
    const char *message;
    frame_list stack, origin;
    const char *origin_label;
    bool either_way; /* which of the two stacks is the origin was chance */
};

struct tool_log {
    VEC(struct tool_report) reports;
    bool finished;  /* the tool got to the end, and so through any leak check */
    bool signalled; /* a signal ended the program */
};

/* Each adds one log file to `log`, and takes any bytes. */
void sanitizer_log_read(struct arena *arena, struct bytes text, struct tool_log *log);
void valgrind_log_read(struct arena *arena, struct bytes xml, struct tool_log *log);

/* Adds the frame on a line of any sanitizer's stack. */
void sanitizer_frame_read(struct arena *arena, const char *line, frame_list *frames);

struct traced_address {
    unsigned long offset;
    frame_list frames; /* more than one where a call was inlined */
};
typedef VEC(struct traced_address) traced_address_list;

/* From the output of `addr2line --addresses --inlines`. Takes any text. */
traced_address_list addr2line_log_read(struct arena *arena, const char *text);

#endif
