#include "harness/ticket.h"

#include "build/toolchain.h"
#include "load/course.h"
#include "model/source_record.h"
#include "sandbox/run_folder.h"
#include "sandbox/steps.h"
#include "unit/keys.h"
#include "unit/unit_record.h"

#include <string.h>

/* Paths are bytes, which JSON cannot hold, so a ticket is these fields, each ended by a NUL. */
enum {
    COURSE,
    ASSIGNMENT,
    PART,
    CPU, /* the part's limits, which may have been derived from the reference */
    WALL,
    SOURCE,
    KEY,
    MACHINE,
    FRESH,
    DIAGNOSE,
    TOOLS,
    JOBS,
    STORE,
    LAYER,
    SHARED,
    HIDDEN /* and all after it */
};

bool ticket_write(const char *path, const struct harness *harness, const struct pending *pending,
                  struct error *error) {
    SCOPED_ARENA(arena);
    const struct unit *unit = pending->unit;
    string_list fields = STRINGS(
        arena, path_absolute(arena, harness->course), pending->cohort->assignment->name,
        unit->part->name, arena_format(arena, "%ld", unit->part->limits.cpu_ms),
        arena_format(arena, "%ld", unit->part->limits.wall_ms), unit->source.hex, unit->key.hex,
        pending->machine.hex, harness->fresh ? "fresh" : "", harness->undiagnosed ? "" : "diagnose",
        arena_format(arena, "%d", harness->tools), arena_format(arena, "%ld", harness->jobs),
        path_absolute(arena, pending->cohort->store.folder),
        arena_format(arena, "%d", harness->sandbox.layer), harness->sandbox.shared);
    strings_extend(arena, &fields, &harness->sandbox.hidden);
    struct buffer text = {.arena = arena};
    VEC_EACH (field, &fields) {
        buffer_add(&text, *field, bytes_of(*field).size + 1);
    }
    return file_write(path, buffer_bytes(&text), error);
}

static bool read_fields(struct arena *arena, const char *path, string_list *fields,
                        struct error *error) {
    struct bytes text;
    if (!file_read(arena, path, &text, error)) {
        return false;
    }
    for (size_t at = 0; at < text.size; at += bytes_of(text.data + at).size + 1) {
        VEC_PUSH(arena, fields, text.data + at);
    }
    return fields->count >= HIDDEN || FAIL(error, STATUS_USAGE, "%s is not a ticket", path);
}

static enum tool_use tools_of(const char **field) {
    return (enum tool_use)strtol(field[TOOLS], NULL, 10);
}

/* The part as it was when the ticket was written. */
static bool load_part(struct arena *arena, const char **field, struct part *part,
                      struct error *error) {
    const struct assignment *assignment =
        course_load(arena, field[COURSE], field[ASSIGNMENT], COURSE_COMPLETE, error);
    const struct part *found = assignment ? assignment_part(assignment, field[PART]) : NULL;
    struct hash source = hash_parse(field[SOURCE]);
    if (found) {
        *part = *found;
        part->limits.cpu_ms = strtol(field[CPU], NULL, 10);
        part->limits.wall_ms = strtol(field[WALL], NULL, 10);
    }
    return (found && text_equal(keys_unit(part, &source, tools_of(field)).hex, field[KEY])) ||
           FAIL(error, STATUS_GRADER_ERROR,
                "the rubric or cases of %s changed while marking; mark again", field[ASSIGNMENT]);
}

static bool mark(struct arena *arena, const string_list *fields, const char *path,
                 struct error *error) {
    const char *folder = path_folder(arena, path);
    const char *stem = arena_copy(arena, path, strlen(path) - strlen(".ticket"));
    const char **field = fields->items;
    struct store store = {.folder = field[STORE]};
    struct hash source_hash = hash_parse(field[SOURCE]);
    struct hash key = hash_parse(field[KEY]);
    struct sandbox_config sandbox = {
        .layer = (enum sandbox_layer)(strtoul(field[LAYER], NULL, 10) % LAYER_COUNT),
        .hidden = {field + HIDDEN, fields->count - HIDDEN, 0},
        .shared = field[SHARED]};
    struct part part;
    struct part_source source;
    if (!load_part(arena, field, &part, error) ||
        !source_record_get(arena, &store, &source_hash, &source, error)) {
        return false;
    }
    toolchain_add_folders(arena, &part.build, &sandbox.shown);
    struct schedule schedule = {&sandbox, strtol(field[JOBS], NULL, 10),
                                .time_left = arena_format(arena, "%s.later", stem)};
    schedule.resumed = path_is_file(schedule.time_left);
    SCOPED_FD core = steps_claim_core(folder, schedule.cores);
    struct runner runner = {.arena = arena,
                            .sandbox = sandbox_open(&sandbox, error),
                            .store = &store,
                            .machine = hash_parse(field[MACHINE]),
                            .fresh = *field[FRESH],
                            .turns = folder,
                            .schedule = &schedule,
                            .aside.folder = arena_format(arena, "%s.aside", stem)};
    struct build_subject subject = {&part, &source};
    struct part_result result;
    bool judged = runner.sandbox &&
                  judge_part(&runner, &subject, tools_of(field), *field[DIAGNOSE], &result, error);
    sandbox_close(runner.sandbox);
    if (schedule.put_off) {
        return true;
    }
    struct error left_for_the_cleaner;
    folder_remove(runner.aside.folder, &left_for_the_cleaner);
    for (size_t i = 0; judged && i < result.cases.count; i++) {
        VEC_PUSH(arena, &runner.used, result.cases.items[i].output.hex);
    }
    /* Cases are read as they run, so the key is checked again before it is trusted. */
    return judged && load_part(arena, field, &part, error) &&
           unit_record_put(&store, &key, &result, sandbox.layer, &runner.machine, &runner.used,
                           error);
}

bool ticket_run(const char *path, struct error *error) {
    SCOPED_ARENA(arena);
    const char *folder = path_folder(arena, path);
    string_list fields = {0};
    return run_folder_check_owner(folder, error) && read_fields(arena, path, &fields, error) &&
           mark(arena, &fields, path, error);
}
