#include "report/formats/json_report.h"

#include "report/content/comments.h"
#include "report/content/fixes.h"
#include "report/content/lookup.h"
#include "tools/tools.h"

static json_t *mark_or_null(bool known, double mark) {
    return known ? json_mark(mark) : json_null();
}

static json_t *hash_or_null(const struct hash *hash) {
    return json_text(hash && *hash->hex ? hash->hex : NULL);
}

static json_t *line_or_null(const struct place *place) {
    return place->line > 0 ? json_integer(place->line) : json_null();
}

/* A student may see this report, so only a visible case gives values. */
static json_t *diagnosis_json(const struct diagnosis *diagnosis, bool visible) {
    if (!diagnosis->message && diagnosis->calls.count == 0) {
        return json_null();
    }
    json_t *calls = json_array();
    VEC_EACH (call, &diagnosis->calls) {
        json_array_append_new(
            calls, json_pack("{s:o, s:o, s:o}", "function", json_text(call->function), "file",
                             json_text(call->place.file), "line", line_or_null(&call->place)));
    }
    return json_pack("{s:o, s:o, s:o, s:o}", "message", json_text(diagnosis->message), "advice",
                     json_text(diagnosis->advice), "calls", calls, "values",
                     visible ? json_texts(&diagnosis->values) : json_array());
}

static json_t *findings_json(const finding_list *findings, bool visible) {
    json_t *array = json_array();
    VEC_EACH (finding, findings) {
        json_array_append_new(
            array, json_pack("{s:s, s:s, s:o, s:o, s:o}", "kind", finding_kind_names[finding->kind],
                             "tool", tool_finder(finding->finder)->name, "file",
                             json_text(finding->place.file), "line", line_or_null(&finding->place),
                             "diagnosis", diagnosis_json(&finding->diagnosis, visible)));
        if (finding->origin.file) {
            json_object_set_new(
                json_array_get(array, json_array_size(array) - 1), "origin",
                json_pack("{s:o, s:o, s:o}", "label", json_text(finding->origin_label), "file",
                          json_text(finding->origin.file), "line", line_or_null(&finding->origin)));
        }
    }
    return array;
}

/* clang-format off */
static json_t *case_json(const struct case_mark *mark) {
    const struct case_result *result = mark->result;
    json_t *checks = json_object();
    for (size_t i = 0; i < tool_count; i++) {
        if (tool_concerns(i, result)) {
            json_object_set_new(checks, tools[i]->finders->name, json_string(memory_check_names[result->checks[i]]));
        }
    }
    const struct place *allocation = &result->failed_allocation;
    return json_pack("{s:o, s:s, s:o, s:o, s:o, s:o*, s:o, s:o}",
        "name", json_text(mark->test_case->name),
        "verdict", verdict_names[result->verdict],
        "score", mark_or_null(result->verdict != VERDICT_GRADER_ERROR, mark->score),
        "max_score", json_mark(mark->max_score),
        "checks", checks,
        "failed_allocation", allocation->file ? json_pack("{s:o, s:o}", "file", json_text(allocation->file), "line", line_or_null(allocation)) : NULL,
        "findings", findings_json(&result->findings, mark->test_case->visible),
        "diagnosis", diagnosis_json(&result->diagnosis, mark->test_case->visible));
}

static json_t *rule_json(const struct rule_mark *mark) {
    json_t *breaches = json_array();
    VEC_EACH (breach, &mark->result->breaches) {
        json_array_append_new(breaches, json_pack("{s:o, s:o, s:o}",
            "file", json_text(breach->place.file),
            "line", line_or_null(&breach->place),
            "message", json_text(breach->message)));
    }
    enum rule_outcome outcome = mark->result->outcome;
    return json_pack("{s:o, s:o, s:o, s:o}",
        "name", json_text(mark->rule->name),
        "passed", outcome == RULE_UNKNOWN ? json_null() : json_boolean(outcome == RULE_KEPT),
        "score", json_mark(mark->score),
        "breaches", breaches);
}

static json_t *rules_json(const rule_mark_list *rules) {
    json_t *array = json_array();
    VEC_EACH (mark, rules) {
        json_array_append_new(array, rule_json(mark));
    }
    return array;
}

static json_t *costs_json(const struct part_mark *part) {
    json_t *array = json_array();
    for (size_t kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        if (part->finding_costs[kind] > 0) {
            json_array_append_new(array, json_pack("{s:s, s:o}",
                "kind", finding_kind_names[kind],
                "change", json_mark(-part->finding_costs[kind])));
        }
    }
    return array;
}

static json_t *part_json(const struct student_mark *student, const struct part_mark *part) {
    json_t *cases = json_array();
    VEC_EACH (mark, &part->cases) {
        json_array_append_new(cases, case_json(mark));
    }
    return json_pack("{s:o, s:s, s:o, s:o, s:b, s:o, s:o, s:o, s:o}",
        "name", json_text(part->unit->part->name),
        "status", part_status_names[part->unit->result.status],
        "score", mark_or_null(lookup_part_known(student, part), part->score),
        "max_score", json_mark(part->max_score),
        "extra_credit", part->unit->part->extra_credit,
        "source", hash_or_null(&part->unit->source),
        "finding_costs", costs_json(part),
        "rules", rules_json(&part->rules),
        "cases", cases);
}

static json_t *manual_json(const struct student_mark *student) {
    json_t *array = json_array();
    VEC_EACH (mark, &student->manual) {
        json_array_append_new(array, json_pack("{s:o, s:o, s:o}",
            "name", json_text(mark->item->name),
            "score", mark_or_null(mark->given, mark->score),
            "max_score", json_mark(mark->item->kind == MANUAL_MARKS ? mark->item->marks : 0)));
    }
    return array;
}

static json_t *adjustments_json(const struct student_mark *student) {
    json_t *array = json_array();
    VEC_EACH (step, &student->adjustments) {
        json_array_append_new(array, json_pack("{s:s, s:o, s:o}",
            "kind", step->kind,
            "change", json_mark(step->change),
            "reason", json_text(step->reason)));
    }
    return array;
}

static json_t *fixes_json(const struct student_mark *student) {
    SCOPED_ARENA(arena);
    json_t *array = json_array();
    fix_list fixes = fixes_of_student(arena, student);
    VEC_EACH (fix, &fixes) {
        json_t *cases = json_array();
        VEC_EACH (mark, &fix->cases) {
            json_array_append_new(cases, json_text((*mark)->test_case->name));
        }
        json_array_append_new(array, json_pack("{s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o}",
            "part", json_text(fix->part ? fix->part->unit->part->name : NULL),
            "title", json_text(fix->title),
            "message", json_text(fix->message),
            "file", json_text(fix->place.file),
            "line", line_or_null(&fix->place),
            "marks", json_mark(fix->marks),
            "cases", cases,
            "example", json_text(fix->example ? fix->example->test_case->name : NULL),
            "values", json_texts(&fix->diagnosis.values)));
    }
    return array;
}

json_t *json_report_submission(const struct student_mark *student) {
    json_t *notes = json_array();
    VEC_EACH (note, &student->notes) {
        json_array_append_new(notes, json_text(note->text));
    }
    json_t *parts = json_array();
    VEC_EACH (part, &student->parts) {
        json_array_append_new(parts, part_json(student, part));
    }
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:s, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o}",
        "id", json_text(student->id),
        "name", json_text(student->name),
        "team", json_text(student->team),
        "origin", json_text(student->work ? student->work->submission->origin : NULL),
        "file_name", json_text(student->file_name),
        "status", mark_status_names[student->status],
        "score", mark_or_null(student->known, student->score),
        "max_score", json_mark(student->max_score),
        "automatic", mark_or_null(student->automatic_known, student->automatic),
        "pending", json_mark(student->pending),
        "notes", notes,
        "comment", json_text(student->comment),
        "comments", comments_json(student),
        "manual", manual_json(student),
        "adjustments", adjustments_json(student),
        "rules", rules_json(&student->rules),
        "fixes", fixes_json(student),
        "parts", parts);
}

static json_t *head_json(const struct class_work *work) {
    SCOPED_ARENA(arena);
    string_list versions = work_versions(arena, work);
    return json_pack("{s:i, s:o, s:o, s:b, s:b, s:o, s:o, s:o}",
        "format", JSON_REPORT_FORMAT,
        "assignment", json_text(work->assignment->name),
        "title", json_text(work->assignment->title),
        "references", work->references,
        "valgrind", work->thorough,
        "sandbox", json_text(work->sandbox),
        "tools", json_texts(&versions),
        "only_part", json_text(work->only_part));
}
/* clang-format on */

/* Takes over the reference to `value`. */
static void add_value(struct buffer *text, json_t *value, size_t flags) {
    SCOPED_ARENA(scratch);
    struct bytes bytes = json_bytes(scratch, value, JSON_COMPACT | flags);
    buffer_add(text, bytes.data, bytes.size);
    json_decref(value);
}

struct bytes json_report(struct arena *arena, const struct gradebook *gradebook) {
    struct buffer text = {.arena = arena};
    buffer_add_char(&text, '{');
    add_value(&text, head_json(gradebook->work), JSON_EMBED);
    buffer_add_text(&text, JSON_REPORT_OPENING);
    VEC_EACH (student, &gradebook->students) {
        buffer_add_text(&text, student == gradebook->students.items ? "\n" : ",\n");
        add_value(&text, json_report_submission(student), 0);
    }
    buffer_add_text(&text, "\n" JSON_REPORT_CLOSING "\n");
    return buffer_bytes(&text);
}
