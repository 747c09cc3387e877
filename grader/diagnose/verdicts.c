#include "diagnose/verdicts.h"

#include <ctype.h>
#include <string.h>

enum {
    FLOOD_BYTES = 32 << 10, /* enough to be inside the loop that floods */
    MOST_SHAPE_BYTES = 200,
};

typedef VEC(size_t) index_list;

/* Cases that look as if they fail for one cause. */
struct group {
    const char *symptom;
    index_list cases; /* the visible ones first */
};

/* A text with each number, and each run of numbers, as one '#'. */
static const char *shape_of(struct arena *arena, const char *text) {
    struct buffer shape = {.arena = arena};
    for (; text && *text && shape.size < MOST_SHAPE_BYTES; text++) {
        bool in_number = shape.size > 0 && shape.data[shape.size - 1] == '#';
        if (!isdigit((unsigned char)*text) && !strchr(in_number ? " \t,.-" : "-", *text)) {
            buffer_add_char(&shape, *text);
        } else if (!in_number) {
            buffer_add_char(&shape, '#');
        }
    }
    return buffer_text(&shape);
}

static bool has_finding(const struct case_result *result) {
    return findings_kinds(&result->findings) & ~KIND_BIT(FINDING_LEAK);
}

/* NULL if the case needs no run. A finding is the likelier cause of a wrong answer. */
static const char *symptom_of(struct arena *arena, const struct part *part, size_t index,
                              const struct case_result *result) {
    const struct difference *difference = &result->difference;
    if (result->diagnosis.message || result->verdict <= VERDICT_NOT_RUN ||
        result->verdict == VERDICT_PASSED) {
        return NULL;
    }
    if (result->verdict == VERDICT_TIMED_OUT && result->cpu_ms > part->limits.cpu_ms &&
        result->cpu_ms <= job_cpu_with_margin_ms(&part->limits)) {
        return NULL; /* it finished, so no loop of it is endless */
    }
    if (part->cases.items[index].client.path && result->verdict >= VERDICT_BAD_EXIT) {
        return NULL; /* the status and output are the client's */
    }
    if (result->verdict != VERDICT_WRONG_OUTPUT) {
        return arena_format(arena, "%d %s %s", result->verdict, result->summary,
                            result->verdict == VERDICT_CRASHED ? shape_of(arena, result->errors)
                                                               : "");
    }
    if (difference->line == 0 || !text_equal(difference->stream, "output") ||
        (has_finding(result) && !difference->only_white_space)) {
        return NULL;
    }
    return arena_format(arena, "%d %d %d %d %s", result->verdict, difference->only_white_space,
                        !difference->got, !difference->expected,
                        difference->only_white_space ? "" : shape_of(arena, difference->got));
}

static const struct stop *last_stop(const struct debug_report *report, enum stop_reason first,
                                    enum stop_reason last) {
    const struct stop *found = NULL;
    VEC_EACH (stop, &report->stops) {
        found = stop->reason >= first && stop->reason <= last ? stop : found;
    }
    return found;
}

/* Whether main's last statement is a return. If not, the last return that gdb passed may not have
 * been taken. Sets `line` to that statement's. */
static bool ends_by_return(const listing *files, struct place place, int *line) {
    const struct listed_file *file = listing_file(files, place);
    const struct listed_function *function = file ? listing_function(file, place.line) : NULL;
    size_t at = function ? function->close - 2 : 0;
    while (function && at > function->open && !listing_is(file, at, "; { }")) {
        at--;
    }
    bool found = function && listing_is(file, at + 1, "return");
    *line = found ? file->tokens.items[at + 1].line : 0;
    return found;
}

/* The exit, or the return from main, unless that is just the usual end of the program. */
static const struct stop *telling_end(const struct diagnoser *diagnoser,
                                      const struct debug_report *report, enum verdict verdict) {
    const struct stop *stop = last_stop(report, STOP_EXIT, STOP_RETURN);
    if (!stop || stop->seen.calls.count == 0) {
        return verdict == VERDICT_BAD_EXIT ? stop : NULL;
    }
    struct place place = stop->seen.calls.items[0].place;
    int last = 0;
    bool sure = stop->reason == STOP_EXIT || ends_by_return(&diagnoser->files, place, &last);
    return sure && (verdict == VERDICT_BAD_EXIT || place.line != last) ? stop : NULL;
}

/* gdb's run counts only if it printed what the marked one did. */
static const struct stop *find_wrong_output(struct diagnoser *diagnoser, size_t index,
                                            const struct run *run, struct debug_report *report) {
    const struct difference *difference = &diagnoser->result->cases.items[index].difference;
    struct bytes marked = diagnoser_output(diagnoser, index);
    size_t offset = difference->offset;
    bool ended = !difference->got;
    if (ended || (offset == marked.size && offset < KEPT_OUTPUT_BYTES)) {
        offset -= offset > 0;
    }
    *report = diagnoser_debug(diagnoser, run, ended ? GOAL_END : GOAL_OUTPUT, (long)offset);
    size_t size = offset < marked.size ? offset : marked.size;
    if (report->stops.count == 0 || report->printed.size != size ||
        memcmp(report->printed.data, marked.data, size) != 0) {
        return NULL;
    }
    const struct stop *end = telling_end(diagnoser, report, VERDICT_WRONG_OUTPUT);
    return end ? end : last_stop(report, STOP_OUTPUT, STOP_OUTPUT);
}

static const struct stop *find_stop(struct diagnoser *diagnoser, size_t index,
                                    const struct run *run, struct debug_report *report) {
    enum verdict verdict = diagnoser->result->cases.items[index].verdict;
    long most = run->part->limits.output_bytes;
    if (verdict == VERDICT_WRONG_OUTPUT) {
        return find_wrong_output(diagnoser, index, run, report);
    }
    if (verdict == VERDICT_BAD_EXIT) {
        *report = diagnoser_debug(diagnoser, run, GOAL_END, most);
        return telling_end(diagnoser, report, verdict);
    }
    bool stuck = verdict <= VERDICT_TIMED_OUT;
    bool flood = verdict == VERDICT_OUTPUT_LIMIT && most > FLOOD_BYTES;
    *report = diagnoser_debug(diagnoser, run, stuck ? GOAL_STUCK : GOAL_FAULT,
                              flood ? FLOOD_BYTES : most);
    const struct stop *stop =
        stuck ? last_stop(report, STOP_LOOP, STOP_WAIT) : last_stop(report, STOP_FATAL, STOP_FATAL);
    if (stop && verdict != VERDICT_OUTPUT_LIMIT) {
        diagnoser_keep_printed(diagnoser, index, report);
    }
    return stop;
}

static struct diagnosis *explain_case(struct diagnoser *diagnoser, size_t index) {
    struct diagnosis *diagnosis = &diagnoser->result->cases.items[index].diagnosis;
    struct run run;
    struct debug_report report;
    const struct stop *stop = diagnoser_run_of(diagnoser, index, NULL, 0, &run)
                                  ? find_stop(diagnoser, index, &run, &report)
                                  : NULL;
    if (stop) {
        struct scene scene = diagnoser_scene(diagnoser, index, &report, stop);
        struct diagnosis found =
            stop->reason == STOP_FATAL ? wording_of_fault(&scene) : wording_of_stop(&scene);
        *diagnosis = found.calls.count > 0 ? found : *diagnosis;
    }
    return diagnosis;
}

static bool agree(const struct diagnosis *a, const struct diagnosis *b) {
    return a->message && text_equal(a->message, b->message) &&
           places_equal(a->calls.items[0].place, b->calls.items[0].place);
}

/* One symptom can have two causes, so the others share the first case's only if the last has it
 * too. Those of a group that does not agree are left for `more`. */
static void explain_group(struct diagnoser *diagnoser, const index_list *cases, index_list *more) {
    struct case_result *results = diagnoser->result->cases.items;
    struct diagnosis shared = results[cases->items[0]].diagnosis;
    if (cases->count == 1 || !shared.message) {
        return;
    }
    bool one_cause = agree(&shared, explain_case(diagnoser, *VEC_LAST(cases)));
    shared.values = (string_list){0};
    for (size_t i = 1; i + 1 < cases->count; i++) {
        if (one_cause) {
            results[cases->items[i]].diagnosis = shared;
        } else {
            VEC_PUSH(diagnoser->runner->arena, more, cases->items[i]);
        }
    }
}

void diagnose_verdicts(struct diagnoser *diagnoser) {
    struct arena *arena = diagnoser->runner->arena;
    VEC(struct group) groups = {0};
    VEC_EACH (index, &diagnoser->order) {
        const char *symptom = symptom_of(arena, diagnoser->subject->part, *index,
                                         &diagnoser->result->cases.items[*index]);
        size_t at = 0;
        while (at < groups.count && !text_equal(groups.items[at].symptom, symptom)) {
            at++;
        }
        if (symptom && at == groups.count) {
            VEC_PUSH(arena, &groups, (struct group){.symptom = symptom});
        }
        if (symptom) {
            VEC_PUSH(arena, &groups.items[at].cases, *index);
        }
    }
    index_list more = {0};
    VEC_EACH (group, &groups) {
        explain_case(diagnoser, group->cases.items[0]);
    }
    VEC_EACH (group, &groups) {
        explain_group(diagnoser, &group->cases, &more);
    }
    VEC_EACH (index, &more) {
        explain_case(diagnoser, *index);
    }
}
