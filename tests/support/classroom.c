#include "classroom.h"

#include "base/dates.h"
#include "platform/all.h"

#include <string.h>

#define ZONE "Asia/Hong_Kong"

int classroom_open(void **state) {
    struct arena *arena = arena_new();
    struct classroom *room = ARENA_NEW(arena, struct classroom, 1);
    room->arena = arena;
    room->assignment = (struct assignment){.name = "hw", .title = "Homework One"};
    room->work = (struct class_work){
        .assignment = &room->assignment, .store.folder = "no-store", .thorough = true};
    classroom_part(room, "sum", 20, 4);
    *state = room;
    return 0;
}

int classroom_close(void **state) {
    arena_free(((struct classroom *)*state)->arena);
    return 0;
}

struct part *classroom_part(struct classroom *room, const char *name, double marks, size_t cases) {
    struct part part = {.name = name, .program = name, .folder = "", .marks = marks};
    for (size_t i = 0; i < cases; i++) {
        VEC_PUSH(room->arena, &part.cases,
                 (struct test_case){.name = arena_format(room->arena, "c%zu", i), .weight = 1});
    }
    VEC_PUSH(room->arena, &room->assignment.parts, part);
    return VEC_LAST(&room->assignment.parts);
}

void classroom_item(struct classroom *room, const char *name, enum manual_kind kind, double marks) {
    VEC_PUSH(room->arena, &room->assignment.manual,
             (struct manual_item){.name = name, .text = name, .kind = kind, .marks = marks});
}

time_t classroom_time(const char *text) {
    struct error error;
    time_t time = 0;
    assert_true(date_parse(text, ZONE, &time, &error));
    return time;
}

void classroom_deadline(struct classroom *room) {
    struct policy *policy = &room->assignment.policy;
    policy->has_deadline = true;
    policy->deadline = classroom_time("2027-01-15 23:59");
    policy->time_zone = ZONE;
    VEC_PUSH(room->arena, &policy->steps, (struct late_step){3 * 24 * 3600, 50});
}

static struct unit make_unit(struct arena *arena, const struct part *part, size_t passed) {
    struct unit unit = {.part = part,
                        .marked = true,
                        .result = result_without_runs(arena, part, PART_BUILT, VERDICT_PASSED)};
    VEC_EACH (rule, &unit.result.rules) {
        rule->outcome = RULE_KEPT;
    }
    VEC_EACH (run, &unit.result.cases) {
        run->share = (size_t)(run - unit.result.cases.items) < passed;
        run->verdict = run->share > 0 ? VERDICT_PASSED : VERDICT_WRONG_OUTPUT;
        run->checks[0] = MEMORY_CLEAN;
        run->leaks_checked = true;
    }
    return unit;
}

struct work *classroom_work(struct classroom *room, const char *id, size_t passed) {
    struct work work = {.submission = ARENA_NEW(room->arena, struct submission, 1),
                        .fingerprint = hash_bytes(bytes_of(id)),
                        .selected = true};
    *work.submission = (struct submission){.id = id, .origin = id};
    VEC_EACH (part, &room->assignment.parts) {
        VEC_PUSH(room->arena, &work.units, make_unit(room->arena, part, passed));
    }
    VEC_EACH (rule, &room->assignment.rules) {
        VEC_PUSH(room->arena, &work.rules,
                 (struct rule_result){.name = rule->name, .outcome = RULE_KEPT});
    }
    VEC_PUSH(room->arena, &room->work.works, work);
    return VEC_LAST(&room->work.works);
}

struct table classroom_table(struct classroom *room, const char *path, const char *text) {
    struct table table;
    if (!table_parse(room->arena, path, bytes_of(text), &table, &room->error)) {
        fail_msg("%s", room->error.message);
    }
    return table;
}

static void save(struct classroom *room, const char *folder, const char *name, const char *text) {
    if (text) {
        assert_true(file_write(path_join(room->arena, folder, name), bytes_of(text), &room->error));
    }
}

bool classroom_score(struct classroom *room) {
    const char *folder = folder_make_temporary(room->arena, &room->error);
    assert_non_null(folder);
    save(room, folder, "hw.csv", room->marks);
    save(room, folder, "hw/pat.csv", room->pats_marks);
    save(room, folder, "hw/pat.jsonl", room->journals[0]);
    save(room, folder, "hw/lee.jsonl", room->journals[1]);
    save(room, folder, "roster.csv", room->roster);
    save(room, folder, "groups.csv", room->groups);
    struct sheet_paths paths = {.sheets = folder, .course = folder, .platforms = all_platforms};
    bool loaded =
        class_sheets_load(room->arena, &paths, &room->assignment, &room->sheets, &room->error);
    assert_true(folder_remove(folder, &room->error));
    return loaded &&
           score_class(room->arena, &room->work, &room->sheets, &room->gradebook, &room->error);
}

const struct student_mark *classroom_mark(struct classroom *room, const char *id) {
    if (!classroom_score(room)) {
        fail_msg("%s", room->error.message);
    }
    VEC_EACH (student, &room->gradebook.students) {
        if (text_equal(student->id, id)) {
            return student;
        }
    }
    fail_msg("'%s' is not in the gradebook", id);
    abort();
}

void classroom_refuses(struct classroom *room, const char *part) {
    if (classroom_score(room)) {
        fail_msg("expected a refusal with '%s'", part);
    }
    assert_int_equal(room->error.status, STATUS_USAGE);
    assert_has(room->error.message, part);
}

void assert_mark_at(double actual, double expected, const char *file, int line) {
    if (actual != expected) {
        print_error("the mark is %.17g, not %.17g\n", actual, expected);
        _fail(file, line);
    }
}

void assert_noted(const struct student_mark *mark, enum note_level level, const char *part) {
    VEC_EACH (note, &mark->notes) {
        if (note->level == level && strstr(note->text, part)) {
            return;
        }
    }
    fail_msg("%s has no note of level %d with '%s'", mark->id, level, part);
}
