/* Reads the text logs of ASan, its leak checker and UBSan. */
#include "tools/messages.h"
#include "tools/tool_log.h"

#include <string.h>

enum {
    MOST_REPORTS = 1000,
    MOST_FRAMES = 64,
    MOST_LINE_BYTES = 4096
};

struct meaning {
    const char *words; /* found in the report's first line; the first row that matches counts */
    enum finding_kind kind;
    enum report_effect effect;
    const char *message;
};

#define ACCESS FINDING_INVALID_ACCESS, REPORT_STOPS
#define FREE FINDING_BAD_FREE, REPORT_STOPS
#define UNDEFINED FINDING_UNDEFINED_BEHAVIOUR, REPORT_GOES_ON

static const struct meaning asan_meanings[] = {
    {"heap-buffer-overflow", ACCESS, SAY_HEAP_OVERRUN},
    {"heap-use-after-free", ACCESS, SAY_USE_AFTER_FREE},
    {"container-overflow", ACCESS, SAY_VECTOR_OVERRUN},
    {"stack-buffer-", ACCESS, SAY_LOCAL_OVERRUN},
    {"global-buffer-overflow", ACCESS, SAY_GLOBAL_OVERRUN},
    {"stack-use-after-", ACCESS, SAY_LOCAL_GONE},
    {"negative-size-param", ACCESS, SAY_BAD_SIZE},
    {"double-free", FREE, SAY_DOUBLE_FREE},
    {"attempting free", FREE, SAY_WILD_FREE},
    {"alloc-dealloc-mismatch", FREE, SAY_MISMATCHED_FREE},
    {"new-delete-type-mismatch", FREE,
     "This deletes an object as another type. A base class needs a virtual destructor."},
    {"param-overlap", FINDING_UNDEFINED_BEHAVIOUR, REPORT_STOPS, SAY_OVERLAP},
    {"stack-overflow", FINDING_INVALID_ACCESS, REPORT_STACK_OVERFLOW, SAY_STACK_OVERFLOW},
    {"FPE on", FINDING_UNDEFINED_BEHAVIOUR, REPORT_SIGNAL, SAY_DIVISION},
    {"SEGV on unknown address 0x000000000", FINDING_INVALID_ACCESS, REPORT_SIGNAL,
     SAY_NULL_POINTER},
    {" on unknown address", FINDING_INVALID_ACCESS, REPORT_SIGNAL, SAY_BAD_POINTER},
    {"allocation size", FINDING_INVALID_ACCESS, REPORT_NO_MEMORY, SAY_BAD_SIZE},
    {"out of memory", FINDING_INVALID_ACCESS, REPORT_NO_MEMORY, SAY_BAD_SIZE},
    {"", ACCESS, SAY_BAD_POINTER},
};

static const struct meaning ubsan_meanings[] = {
    {"signed integer overflow", UNDEFINED, SAY_SIGNED_OVERFLOW},
    {"negation of", UNDEFINED, SAY_SIGNED_OVERFLOW},
    {"division by zero", UNDEFINED, SAY_DIVISION},
    {"shift", UNDEFINED, "This shift is negative, or moves bits past the width of its type."},
    {"out of bounds", UNDEFINED, SAY_BAD_INDEX},
    {"null pointer", UNDEFINED, SAY_NULL_POINTER},
    {"misaligned", UNDEFINED, "This pointer is not aligned for its type. It may be uninitialised."},
    {"not a valid value", UNDEFINED,
     "This bool or enum holds a value that its type cannot have. It may be uninitialised."},
    {"without returning a value", UNDEFINED, SAY_NO_RETURN},
    {"variable length array", UNDEFINED, "This array's length is zero or negative."},
    {"", UNDEFINED, "The language does not define what this does, so anything may happen."},
};

static const struct meaning leak_meaning = {"", FINDING_LEAK, REPORT_GOES_ON, SAY_LEAK};

struct reader {
    struct arena *arena;
    struct tool_log *log;
    frame_list *frames; /* where the next frames belong; NULL to pass over them */
    bool in_report;
};

static const struct meaning *look_up(const struct meaning *meanings, const char *line) {
    while (!strstr(line, meanings->words)) {
        meanings++;
    }
    return meanings;
}

static void begin(struct reader *reader, const char *finder, const struct meaning *meaning) {
    reader->in_report = reader->log->reports.count < MOST_REPORTS;
    reader->frames = NULL;
    if (reader->in_report) {
        VEC_PUSH(reader->arena, &reader->log->reports,
                 (struct tool_report){meaning->kind, finder, meaning->effect,
                                      .message = meaning->message});
        reader->frames = &VEC_LAST(&reader->log->reports)->stack;
    }
}

/* "    #1 0x5555555551b9  (/box/work/first+0x11b9)" */
void sanitizer_frame_read(struct arena *arena, const char *line, frame_list *frames) {
    const char *open = strchr(line, '(');
    const char *plus = open ? strstr(open, "+0x") : NULL;
    if (frames && frames->count < MOST_FRAMES && plus) {
        const char *module = arena_copy(arena, open + 1, (size_t)(plus - open - 1));
        VEC_PUSH(arena, frames,
                 (struct frame){.module = module, .offset = strtoul(plus + 1, NULL, 16)});
    }
}

/* "list.c:12:5: runtime error: ..." names the place itself, which saves looking it up. */
static void read_ubsan_heading(struct reader *reader, const char *line, const char *marker) {
    begin(reader, "ubsan", look_up(ubsan_meanings, marker));
    const char *colon = strchr(line, ':');
    if (reader->frames && colon) {
        VEC_PUSH(reader->arena, reader->frames,
                 (struct frame){.path = arena_copy(reader->arena, line, (size_t)(colon - line)),
                                .line = (int)strtol(colon + 1, NULL, 10)});
    }
}

/* After a report's own stack come those of the block that it concerns.
 * The first is the useful one. */
static void read_other_line(struct reader *reader, const char *line) {
    struct tool_report *report = reader->in_report ? VEC_LAST(&reader->log->reports) : NULL;
    const char *label = text_starts_with(line, "freed by")       ? "freed"
                        : text_starts_with(line, "allocated by") ? "allocated"
                                                                 : NULL;
    if (report && label && !report->origin_label) {
        report->origin_label = label;
        reader->frames = &report->origin;
    } else if (reader->frames && reader->frames->count > 0 && !*line) {
        reader->frames = NULL;
    }
}

static void read_line(struct reader *reader, const char *line) {
    const char *marker = NULL;
    if (text_starts_with(line, "    #")) {
        sanitizer_frame_read(reader->arena, line, reader->frames);
    } else if ((marker = strstr(line, "==ERROR: AddressSanitizer: "))) {
        begin(reader, "asan", look_up(asan_meanings, marker));
    } else if (text_starts_with(line, "Direct leak of") ||
               text_starts_with(line, "Indirect leak of")) {
        begin(reader, "asan", &leak_meaning);
    } else if ((marker = strstr(line, ": runtime error: "))) {
        read_ubsan_heading(reader, line, marker);
    } else if (strstr(line, "==Processing thread ")) {
        reader->log->finished = true;
    } else {
        read_other_line(reader, line);
    }
}

void sanitizer_log_read(struct arena *arena, struct bytes text, struct tool_log *log) {
    struct reader reader = {.arena = arena, .log = log};
    for (struct bytes line; bytes_next_line(&text, &line);) {
        SCOPED_ARENA(scratch);
        read_line(&reader, bytes_head(scratch, line, MOST_LINE_BYTES).data);
    }
}
