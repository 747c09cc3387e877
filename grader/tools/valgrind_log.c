/* Reads Memcheck's XML (protocol 4 and later). A log that was cut short gives what it holds. */
#include "base/files.h"
#include "tools/messages.h"
#include "tools/tool_log.h"

#include <expat.h>
#include <fnmatch.h>
#include <limits.h>
#include <string.h>

enum {
    MOST_REPORTS = 1000,
    MOST_FRAMES = 64
};

#define SAY_REACHABLE "Memory allocated or a file opened here was never freed or closed."
#define SAY_UNINITIALISED "This uses a value that was never set. Give the variable a value first."

/* The first row whose kind matches, and whose words are in the description, counts. */
static const struct meaning {
    const char *error, *words;
    enum finding_kind kind;
    const char *message;
} meanings[] = {
    {"Leak_DefinitelyLost", "", FINDING_LEAK, SAY_LEAK},
    {"Leak_IndirectlyLost", "", FINDING_LEAK, SAY_LEAK},
    {"Leak_", "", FINDING_LEAK, SAY_REACHABLE},
    {"Uninit", "", FINDING_UNINITIALISED, SAY_UNINITIALISED},
    {"SyscallParam", "uninitialised", FINDING_UNINITIALISED, SAY_UNINITIALISED},
    {"InvalidFree", " 0 bytes inside a block", FINDING_BAD_FREE, SAY_DOUBLE_FREE},
    {"InvalidFree", "", FINDING_BAD_FREE, SAY_WILD_FREE},
    {"MismatchedFree", "", FINDING_BAD_FREE, SAY_MISMATCHED_FREE},
    {"Invalid", " alloc'd", FINDING_INVALID_ACCESS, SAY_HEAP_OVERRUN},
    {"Invalid", "Address 0x0 ", FINDING_INVALID_ACCESS, SAY_NULL_POINTER},
    {"Invalid", "(recently) free'd", FINDING_INVALID_ACCESS, SAY_BAD_POINTER},
    {"Invalid", " free'd", FINDING_INVALID_ACCESS, SAY_USE_AFTER_FREE},
    {"Invalid", "", FINDING_INVALID_ACCESS, SAY_BAD_POINTER},
    {"SyscallParam", "", FINDING_INVALID_ACCESS, SAY_BAD_POINTER},
    {"Overlap", "", FINDING_UNDEFINED_BEHAVIOUR, SAY_OVERLAP},
    {"FishyValue", "", FINDING_UNDEFINED_BEHAVIOUR, SAY_BAD_SIZE},
};

/* One <error> as it is being read. */
struct error_element {
    const char *kind, *what, *first_aux;
    frame_list stacks[2];
    string_list functions[2]; /* of the same stacks, libraries' included */
    int stack_count;
};

struct reader {
    struct arena *arena;
    struct tool_log *log;
    XML_Parser parser;
    struct buffer text;
    bool in_error, finished;
    struct error_element error;
    const char *folder, *file;
    int line;
};

static bool passes_through(const string_list *functions, const char *pattern) {
    VEC_EACH (function, functions) {
        if (fnmatch(pattern, *function, FNM_EXTMATCH) == 0) {
            return true;
        }
    }
    return false;
}

/* A struct's padding is never set, and goes along when the struct is written to a file or a pipe.
 * Memcheck cannot tell padding from a field, so unset bytes count only in the buffer of printed
 * text, which is known by the call that made it. */
static bool may_be_padding(const struct error_element *error) {
    const string_list *made_by = &error->functions[1];
    bool printed = passes_through(made_by, "*_IO_doallocbuf") &&
                   (!passes_through(made_by, "*@(fwrite|fprintf|fputs|fputc|fread|fgets|fseek)*") ||
                    passes_through(made_by, "*std::*ostream*"));
    return error->what && !printed &&
           fnmatch("Syscall param *@(write|send|msgsnd)* points to uninitialised*", error->what,
                   FNM_EXTMATCH) == 0;
}

/* What the libraries allocate for a program and keep, with no call by which it could free it. */
static bool is_kept_by_library(const struct error_element *error) {
    return passes_through(&error->functions[0],
                          "*@(_dl_|dlopen|allocate_dtv|pthread_create|pthread_exit|pthread_cancel|"
                          "sync_with_stdio|std::locale|_IO_doallocbuf|_IO_wdoallocbuf)*");
}

static void finish_error(struct reader *reader) {
    const struct error_element *error = &reader->error;
    const char *aux = error->first_aux ? error->first_aux : "";
    const char *description =
        arena_format(reader->arena, "%s %s", error->what ? error->what : "", aux);
    for (const struct meaning *row = meanings; row < meanings + COUNT_OF(meanings); row++) {
        if (error->kind && text_starts_with(error->kind, row->error) &&
            strstr(description, row->words) && reader->log->reports.count < MOST_REPORTS) {
            const char *label = text_ends_with(aux, " free'd")              ? "freed"
                                : text_ends_with(aux, "a stack allocation") ? "declared"
                                                                            : "allocated";
            bool reachable = text_equal(row->message, SAY_REACHABLE);
            if (reachable ? !is_kept_by_library(error) : !may_be_padding(error)) {
                VEC_PUSH(reader->arena, &reader->log->reports,
                         (struct tool_report){row->kind, "valgrind",
                                              reachable ? REPORT_REACHABLE : REPORT_GOES_ON,
                                              row->message, error->stacks[0], error->stacks[1],
                                              .origin_label = label});
            }
            return;
        }
    }
}

static void finish_frame(struct reader *reader) {
    int index = reader->error.stack_count - 1;
    if (reader->file && index >= 0 && index < 2 &&
        reader->error.stacks[index].count < MOST_FRAMES) {
        const char *path =
            path_join(reader->arena, reader->folder ? reader->folder : "", reader->file);
        VEC_PUSH(reader->arena, &reader->error.stacks[index],
                 (struct frame){.path = path, .line = reader->line});
    }
    reader->folder = reader->file = NULL;
    reader->line = 0;
}

static void end_within_error(struct reader *reader, const char *name, const char *text) {
    struct error_element *error = &reader->error;
    const struct {
        const char *name;
        const char **field;
    } fields[] = {{"kind", &error->kind},
                  {"what", &error->what},
                  {"auxwhat", &error->first_aux},
                  {"dir", &reader->folder},
                  {"file", &reader->file}};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (text_equal(name, fields[i].name) && !*fields[i].field) {
            *fields[i].field = arena_strdup(reader->arena, text);
        }
    }
    if (text_equal(name, "line")) {
        reader->line = (int)strtol(text, NULL, 10);
    } else if (text_equal(name, "fn") && error->stack_count >= 1 && error->stack_count <= 2) {
        VEC_PUSH(reader->arena, &error->functions[error->stack_count - 1],
                 arena_strdup(reader->arena, text));
    } else if (text_equal(name, "frame")) {
        finish_frame(reader);
    } else if (text_equal(name, "error")) {
        finish_error(reader);
        reader->in_error = false;
    }
}

static void on_start(void *data, const char *name, const char **attributes) {
    (void)attributes;
    struct reader *reader = data;
    reader->text.size = 0;
    buffer_add_text(&reader->text, "");
    if (text_equal(name, "error")) {
        reader->in_error = true;
        reader->error = (struct error_element){0};
    }
    reader->error.stack_count += text_equal(name, "stack");
    reader->log->signalled |= text_equal(name, "fatal_signal");
}

static void on_end(void *data, const char *name) {
    struct reader *reader = data;
    const char *text = buffer_text(&reader->text);
    if (reader->in_error) {
        end_within_error(reader, name, text);
    }
    reader->finished |= text_equal(name, "state") && text_equal(text, "FINISHED");
    reader->log->finished |= reader->finished && text_equal(name, "valgrindoutput");
}

static void on_text(void *data, const char *text, int size) {
    buffer_add(&((struct reader *)data)->text, text, (size_t)size);
}

/* Valgrind writes no DOCTYPE, so one is a forgery, perhaps of entities that grow without bound. */
static void on_doctype(void *data, const char *name, const char *system, const char *public_id,
                       int internal) {
    (void)name, (void)system, (void)public_id, (void)internal;
    XML_StopParser(((struct reader *)data)->parser, XML_FALSE);
}

void valgrind_log_read(struct arena *arena, struct bytes xml, struct tool_log *log) {
    struct reader reader = {.arena = arena, .log = log, .text.arena = arena};
    reader.parser = XML_ParserCreate("UTF-8");
    if (reader.parser && xml.size < INT_MAX) {
        XML_SetUserData(reader.parser, &reader);
        XML_SetElementHandler(reader.parser, on_start, on_end);
        XML_SetCharacterDataHandler(reader.parser, on_text);
        XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);
        XML_Parse(reader.parser, xml.data, (int)xml.size, XML_TRUE);
    }
    XML_ParserFree(reader.parser);
}
