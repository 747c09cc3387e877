#include "run/trace.h"

#include "base/encoding.h"
#include "run/run.h"
#include "tools/messages.h"
#include "tools/tools.h"

#include <string.h>

struct tool_log trace_read_logs(struct arena *arena, const struct job_result *result) {
    struct tool_log log = {0};
    const char *first_process = arena_format(arena, ".%d", result->pid);
    VEC_EACH (file, &result->logs) {
        struct tool_log one = {0};
        const struct tool *tool = tool_of_log(file->path);
        if (tool) {
            tool->read_log(arena, file->content, &one);
        }
        bool first = text_ends_with(file->path, first_process);
        VEC_EACH (report, &one.reports) {
            /* What a crash leaves allocated is no leak, nor is what a child had from its parent. */
            if (report->kind != FINDING_LEAK ||
                (!one.signalled && (first || report->effect != REPORT_REACHABLE))) {
                VEC_PUSH(arena, &log.reports, *report);
            }
        }
        if (first) {
            log.finished |= one.finished && !one.signalled;
            log.signalled |= one.signalled;
        }
    }
    return log;
}

static bool in_program(const struct frame *frame, const char *program_name) {
    return frame->module && text_equal(path_name(frame->module), program_name);
}

static struct traced_address *find_address(const struct tracer *tracer, unsigned long offset) {
    VEC_EACH (address, &tracer->known) {
        if (address->offset == offset) {
            return address;
        }
    }
    return NULL;
}

static void want_addresses(struct tracer *tracer, const frame_list *stack, struct buffer *wanted) {
    enum {
        MOST_ADDRESSES = 5000
    };
    VEC_EACH (frame, stack) {
        if (in_program(frame, tracer->subject->part->program) &&
            tracer->known.count < MOST_ADDRESSES && !find_address(tracer, frame->offset)) {
            VEC_PUSH(tracer->runner->arena, &tracer->known,
                     (struct traced_address){.offset = frame->offset});
            buffer_format(wanted, "0x%lx\n", frame->offset);
        }
    }
}

static void learn_addresses(struct tracer *tracer, const char *answer) {
    traced_address_list answers = addr2line_log_read(tracer->runner->arena, answer);
    VEC_EACH (found, &answers) {
        struct traced_address *address = find_address(tracer, found->offset);
        if (address) {
            address->frames = found->frames;
        }
    }
}

static bool look_up_addresses(struct tracer *tracer, const struct tool_log *log,
                              struct error *error) {
    SCOPED_ARENA(arena);
    struct buffer wanted = {.arena = arena};
    VEC_EACH (report, &log->reports) {
        want_addresses(tracer, &report->stack, &wanted);
        want_addresses(tracer, &report->origin, &wanted);
    }
    if (wanted.size == 0) {
        return true;
    }
    struct job job = {.argv =
                          STRINGS(arena, "addr2line", "--addresses", "--inlines", "-e", "program"),
                      .input = buffer_bytes(&wanted),
                      .limits = job_tool_limits};
    VEC_PUSH(arena, &job.files, (struct file){"program", tracer->program});
    struct job_result result;
    if (!runner_run(tracer->runner, &job, &result, error)) {
        return false;
    }
    learn_addresses(tracer, result.output.data);
    return true;
}

bool trace_frames(struct tracer *tracer, const frame_list *frames, struct error *error) {
    struct tool_report report = {.stack = *frames};
    return look_up_addresses(tracer, &(struct tool_log){.reports = {&report, 1, 1}}, error);
}

/* The frame's place if that is a line of one of the student's files. A program can write its own
 * log, so nothing else from a log may reach feedback, where it could carry a hidden input. */
static struct place student_place(const struct tracer *tracer, const struct frame *frame) {
    SCOPED_ARENA(arena);
    const struct part_source *source = tracer->subject->source;
    const char *path = text_starts_with(frame->path, BUILD_DEBUG_ROOT "/")
                           ? frame->path + strlen(BUILD_DEBUG_ROOT "/")
                           : path_join(arena, source->folder, frame->path);
    const struct file *file =
        *path == '/' ? NULL : files_find(&source->files, path_resolve(arena, "", path));
    if (!file || frame->line <= 0 || (size_t)frame->line > file->content.size) {
        return (struct place){0};
    }
    const char *name = part_source_name(source, file->path);
    return (struct place){encoding_printable_line(tracer->runner->arena, name), frame->line};
}

struct place trace_place(const struct tracer *tracer, const frame_list *stack) {
    struct place place = {0};
    for (size_t i = 0; i < stack->count && !place.file; i++) {
        const struct frame *frame = &stack->items[i];
        const struct traced_address *address = in_program(frame, tracer->subject->part->program)
                                                   ? find_address(tracer, frame->offset)
                                                   : NULL;
        if (address) {
            place = trace_place(tracer, &address->frames);
        } else if (frame->path) {
            place = student_place(tracer, frame);
        }
    }
    return place;
}

/* So that a race reads the same whichever thread came first. */
static void put_in_order(struct place *first, struct place *second) {
    int order = !second->file ? -1 : !first->file ? 1 : strcmp(first->file, second->file);
    if (order > 0 || (order == 0 && first->line > second->line)) {
        struct place later = *first;
        *first = *second;
        *second = later;
    }
}

bool trace_findings(struct tracer *tracer, const struct tool_log *log, finding_list *findings,
                    struct error *error) {
    if (!look_up_addresses(tracer, log, error)) {
        return false;
    }
    VEC_EACH (report, &log->reports) {
        struct finding finding = {.kind = report->kind,
                                  .finder = report->finder,
                                  .place = trace_place(tracer, &report->stack),
                                  .message = report->message,
                                  .origin = trace_place(tracer, &report->origin)};
        if (report->either_way) {
            put_in_order(&finding.place, &finding.origin);
        }
        finding.origin_label = finding.origin.file ? report->origin_label : NULL;
        if (finding.place.file || report->effect != REPORT_REACHABLE) {
            findings_merge(tracer->runner->arena, findings, &finding);
        }
    }
    return true;
}

/* Whether a fault of kind `cause` shows as one of kind `effect` on its own line too. */
static bool also_shows_as(enum finding_kind cause, enum finding_kind effect) {
    return (cause == FINDING_BAD_FREE && effect == FINDING_INVALID_ACCESS) ||
           (cause == FINDING_INVALID_ACCESS && effect == FINDING_UNDEFINED_BEHAVIOUR);
}

static bool is_echo(const struct finding *finding, const finding_list *findings) {
    VEC_EACH (other, findings) {
        bool same_line = places_equal(other->place, finding->place);
        bool past_the_stack = text_equal(other->message, SAY_STACK_OVERFLOW) &&
                              text_equal(finding->message, SAY_BAD_POINTER);
        if ((!finding->place.file && other->place.file && other->kind == finding->kind) ||
            (same_line && also_shows_as(other->kind, finding->kind)) || past_the_stack) {
            return true;
        }
    }
    return false;
}

void trace_drop_echoes(finding_list *findings) {
    for (size_t i = findings->count; i-- > 0;) {
        if (is_echo(&findings->items[i], findings)) {
            findings->count--;
            memmove(findings->items + i, findings->items + i + 1,
                    (findings->count - i) * sizeof *findings->items);
        }
    }
}
