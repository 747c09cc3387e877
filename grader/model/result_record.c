#include "model/result_record.h"

/* Reads or writes one JSON object, so that one list of fields describes both directions. */
struct coder {
    struct arena *arena; /* NULL when writing */
    json_t *object;
    bool *failed;
};

static void code_text(const struct coder *coder, const char *key, const char **text) {
    if (coder->arena) {
        *text = json_get_text(coder->arena, coder->object, key);
    } else if (*text) {
        json_object_set_new(coder->object, key, json_text(*text));
    }
}

static void code_needed_text(const struct coder *coder, const char *key, const char **text) {
    code_text(coder, key, text);
    *coder->failed |= !*text;
}

static double code_number(const struct coder *coder, const char *key, double value) {
    if (coder->arena) {
        return json_get_number(coder->object, key);
    }
    if (value != 0) {
        json_object_set_new(coder->object, key, json_mark(value));
    }
    return value;
}

static int code_choice(const struct coder *coder, const char *key, int value, int count) {
    double number = code_number(coder, key, value);
    *coder->failed |= !(number >= 0 && number < count);
    return *coder->failed ? 0 : (int)number;
}

/* Runs `function` on each item of a vector, which grows to fit when reading. */
#define CODE_LIST(coder, key, vec, function)                                                       \
    for (size_t i = 0, count = list_size(coder, key, (vec)->count); i < count; i++) {              \
        if ((coder)->arena && i == (vec)->count) {                                                 \
            VEC_PUSH((coder)->arena, vec, (__typeof__(*(vec)->items)){0});                         \
        }                                                                                          \
        struct coder item = list_item(coder, key, i);                                              \
        (function)(&item, &(vec)->items[i]);                                                       \
    }

static size_t list_size(const struct coder *coder, const char *key, size_t count) {
    if (!coder->arena && count > 0) {
        json_object_set_new(coder->object, key, json_array());
    }
    return coder->arena ? json_array_size(json_object_get(coder->object, key)) : count;
}

static struct coder list_item(const struct coder *coder, const char *key, size_t index) {
    json_t *array = json_object_get(coder->object, key);
    if (!coder->arena) {
        json_array_append_new(array, json_object());
    }
    return (struct coder){coder->arena, json_array_get(array, index), coder->failed};
}

static void code_place(const struct coder *coder, const char *file, const char *line,
                       struct place *place) {
    code_text(coder, file, &place->file);
    place->line = (int)code_number(coder, line, place->line);
}

static void code_line(const struct coder *coder, const char **line) {
    code_needed_text(coder, "text", line);
}

static void code_call(const struct coder *coder, struct call *call) {
    code_text(coder, "function", &call->function);
    code_place(coder, "file", "line", &call->place);
}

static void code_diagnosis(const struct coder *coder, struct diagnosis *diagnosis) {
    code_text(coder, "diagnosis", &diagnosis->message);
    code_text(coder, "advice", &diagnosis->advice);
    CODE_LIST(coder, "calls", &diagnosis->calls, code_call)
    CODE_LIST(coder, "values", &diagnosis->values, code_line)
}

static void code_finding(const struct coder *coder, struct finding *finding) {
    finding->kind = code_choice(coder, "kind", finding->kind, FINDING_KIND_COUNT);
    code_text(coder, "finder", &finding->finder);
    code_place(coder, "file", "line", &finding->place);
    code_place(coder, "origin_file", "origin_line", &finding->origin);
    code_needed_text(coder, "message", &finding->message);
    code_text(coder, "origin", &finding->origin_label);
    code_diagnosis(coder, &finding->diagnosis);
}

static void code_difference(const struct coder *coder, struct difference *difference) {
    difference->line = (int)code_number(coder, "line", difference->line);
    difference->column = (int)code_number(coder, "column", difference->column);
    difference->only_white_space =
        code_choice(coder, "white_space", difference->only_white_space, 2);
    code_text(coder, "stream", &difference->stream);
    code_text(coder, "expected", &difference->expected);
    code_text(coder, "got", &difference->got);
}

static void code_case(const struct coder *coder, struct case_result *result) {
    const char *output = *result->output.hex ? result->output.hex : NULL;
    code_text(coder, "output", &output);
    result->output = hash_parse(output);
    result->verdict = code_choice(coder, "verdict", result->verdict, VERDICT_COUNT);
    for (int i = 0; i < MOST_TOOLS; i++) {
        char key[32];
        snprintf(key, sizeof key, "check%d", i);
        result->checks[i] = code_choice(coder, key, result->checks[i], MEMORY_CHECK_COUNT);
    }
    result->called_for = code_choice(coder, "called_for", (int)result->called_for, 1 << MOST_TOOLS);
    result->leaks_checked = code_choice(coder, "leaks_checked", result->leaks_checked, 2);
    result->passes_as_written = code_choice(coder, "as_written", result->passes_as_written, 2);
    result->share = code_number(coder, "share", result->share);
    *coder->failed |= !(result->share >= 0 && result->share <= 1);
    result->cpu_ms = (long)code_number(coder, "cpu_ms", (double)result->cpu_ms);
    result->attempt = (int)code_number(coder, "attempt", result->attempt);
    code_text(coder, "summary", &result->summary);
    code_place(coder, "allocation_file", "allocation_line", &result->failed_allocation);
    code_text(coder, "detail", &result->detail);
    code_text(coder, "errors", &result->errors);
    code_difference(coder, &result->difference);
    code_diagnosis(coder, &result->diagnosis);
    CODE_LIST(coder, "findings", &result->findings, code_finding)
}

static void code_breach(const struct coder *coder, struct breach *breach) {
    code_place(coder, "file", "line", &breach->place);
    code_needed_text(coder, "message", &breach->message);
}

static void code_rule(const struct coder *coder, struct rule_result *result) {
    result->outcome = code_choice(coder, "outcome", result->outcome, RULE_BROKEN + 1);
    CODE_LIST(coder, "breaches", &result->breaches, code_breach)
}

static void code_note(const struct coder *coder, struct note *note) {
    note->level = code_choice(coder, "level", note->level, NOTE_WITHHOLDS + 1);
    code_needed_text(coder, "text", &note->text);
}

static void code_part(const struct coder *coder, struct part_result *result) {
    result->status = code_choice(coder, "status", result->status, PART_STATUS_COUNT);
    result->build_ms = (long)code_number(coder, "build_ms", (double)result->build_ms);
    result->rules_ms = (long)code_number(coder, "rules_ms", (double)result->rules_ms);
    result->output_ms = (long)code_number(coder, "output_ms", (double)result->output_ms);
    for (int i = 0; i < MOST_TOOLS; i++) {
        char key[32];
        snprintf(key, sizeof key, "tool%d_ms", i);
        result->tool_ms[i] = (long)code_number(coder, key, (double)result->tool_ms[i]);
    }
    result->undiagnosed = code_choice(coder, "undiagnosed", result->undiagnosed, 2);
    code_text(coder, "build_command", &result->build_command);
    code_text(coder, "rerun_build", &result->rerun_build);
    code_text(coder, "rerun_compile", &result->rerun_compile);
    code_text(coder, "rerun_settings", &result->rerun_settings);
    code_text(coder, "added_flags", &result->added_flags);
    code_text(coder, "build_log", &result->build_log);
    CODE_LIST(coder, "versions", &result->versions, code_line)
    CODE_LIST(coder, "notes", &result->notes, code_note)
    CODE_LIST(coder, "rules", &result->rules, code_rule)
    CODE_LIST(coder, "cases", &result->cases, code_case)
}

json_t *result_to_json(const struct part_result *result) {
    bool failed = false;
    struct coder coder = {NULL, json_object(), &failed};
    struct part_result copy = *result; /* writing puts back the values that it finds */
    code_part(&coder, &copy);
    return coder.object;
}

bool result_from_json(struct arena *arena, const json_t *record, const struct part *part,
                      struct part_result *result) {
    bool failed = json_array_size(json_object_get(record, "cases")) != part->cases.count ||
                  json_array_size(json_object_get(record, "rules")) != part->rules.count;
    struct coder coder = {arena, (json_t *)record, &failed};
    *result = result_without_runs(arena, part, PART_GRADER_ERROR, VERDICT_GRADER_ERROR);
    if (!failed) {
        code_part(&coder, result);
    }
    return !failed;
}
