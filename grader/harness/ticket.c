#include "harness/ticket.h"

#include "build/toolchain.h"
#include "load/course.h"
#include "model/result_record.h"
#include "model/source_record.h"
#include "records/prune.h"
#include "sandbox/run_folder.h"
#include "unit/keys.h"

/* Paths are bytes, which JSON cannot hold,
 * so a ticket is a list of fields that each end in a NUL. */
enum {
    COURSE,
    ASSIGNMENT,
    PART,
    CPU,
    WALL,
    SOURCE,
    KEY,
    MACHINE,
    FRESH,
    TOOLS,
    STORE,
    LAYER,
    SHARED,
    HIDDEN
};

bool ticket_write(const char *path, const struct ticket *ticket, struct error *error) {
    SCOPED_ARENA(arena);
    string_list fields = STRINGS(
        arena, ticket->course, ticket->assignment, ticket->part,
        arena_format(arena, "%ld", ticket->cpu_ms), arena_format(arena, "%ld", ticket->wall_ms),
        ticket->source.hex, ticket->key.hex, ticket->machine.hex, ticket->fresh ? "fresh" : "",
        arena_format(arena, "%d", ticket->tools), ticket->store.folder,
        arena_format(arena, "%d", ticket->sandbox.layer), ticket->sandbox.shared);
    strings_extend(arena, &fields, &ticket->sandbox.hidden);
    struct buffer text = {.arena = arena};
    VEC_EACH (field, &fields) {
        buffer_add(&text, *field, bytes_of(*field).size + 1);
    }
    return file_write(path, buffer_bytes(&text), error);
}

static bool ticket_read(struct arena *arena, const char *path, struct ticket *ticket,
                        struct error *error) {
    struct bytes text;
    if (!file_read(arena, path, &text, error)) {
        return false;
    }
    string_list fields = {0};
    for (size_t at = 0; at < text.size; at += bytes_of(text.data + at).size + 1) {
        VEC_PUSH(arena, &fields, text.data + at);
    }
    if (fields.count < HIDDEN) {
        return FAIL(error, STATUS_USAGE, "%s is not a ticket", path);
    }
    const char **field = fields.items;
    *ticket = (struct ticket){
        .course = field[COURSE],
        .assignment = field[ASSIGNMENT],
        .part = field[PART],
        .cpu_ms = strtol(field[CPU], NULL, 10),
        .wall_ms = strtol(field[WALL], NULL, 10),
        .source = hash_parse(field[SOURCE]),
        .key = hash_parse(field[KEY]),
        .machine = hash_parse(field[MACHINE]),
        .fresh = *field[FRESH],
        .tools = (enum tool_use)strtol(field[TOOLS], NULL, 10),
        .store.folder = field[STORE],
        .sandbox = {.layer = (enum sandbox_layer)(strtoul(field[LAYER], NULL, 10) % LAYER_COUNT),
                    .hidden = {field + HIDDEN, fields.count - HIDDEN, 0},
                    .shared = field[SHARED]},
    };
    return true;
}

/* The part as it was when the ticket was written. */
static bool load_part(struct arena *arena, const struct ticket *ticket, struct part *part,
                      struct error *error) {
    const struct assignment *assignment =
        course_load(arena, ticket->course, ticket->assignment, COURSE_COMPLETE, error);
    const struct part *found = assignment ? assignment_part(assignment, ticket->part) : NULL;
    struct hash key = {0};
    if (found) {
        *part = *found;
        part->limits.cpu_ms = ticket->cpu_ms;
        part->limits.wall_ms = ticket->wall_ms;
        key = keys_unit(part, &ticket->source, ticket->tools);
    }
    return (found && hash_equal(&key, &ticket->key)) ||
           FAIL(error, STATUS_GRADER_ERROR,
                "the rubric or cases of %s changed while marking; mark again", ticket->assignment);
}

bool ticket_run(const char *path, struct error *error) {
    SCOPED_ARENA(arena);
    const char *folder = path_folder(arena, path);
    struct ticket ticket;
    struct part part;
    struct part_source source;
    if (!run_folder_check_owner(folder, error) || !ticket_read(arena, path, &ticket, error) ||
        !load_part(arena, &ticket, &part, error) ||
        !source_record_get(arena, &ticket.store, &ticket.source, &source, error)) {
        return false;
    }
    toolchain_add_folders(arena, &part.build, &ticket.sandbox.shown);
    struct runner runner = {.arena = arena,
                            .sandbox = sandbox_open(&ticket.sandbox, error),
                            .store = &ticket.store,
                            .machine = ticket.machine,
                            .fresh = ticket.fresh,
                            .turns = folder};
    struct build_subject subject = {&part, &source};
    struct part_result result;
    bool judged = runner.sandbox && judge_part(&runner, &subject, ticket.tools, &result, error);
    sandbox_close(runner.sandbox);
    for (size_t i = 0; judged && i < result.cases.count; i++) {
        VEC_PUSH(arena, &runner.used, result.cases.items[i].output.hex);
    }
    /* Cases are read as they run, so the key is checked again before it is trusted. */
    return judged && load_part(arena, &ticket, &part, error) &&
           store_put_record(&ticket.store, &ticket.key,
                            json_pack("{s:o, s:s, s:s, s:o}", PRUNE_USES, json_texts(&runner.used),
                                      "machine", runner.machine.hex, "sandbox",
                                      sandbox_layer_names[ticket.sandbox.layer], "result",
                                      result_to_json(&result)),
                            error);
}

bool ticket_find_result(struct arena *arena, const struct store *store, const struct hash *key,
                        const struct hash *machine, const struct part *part,
                        struct part_result *result) {
    json_auto_t *record = store_get_record(store, key);
    const char *made_by = json_string_value(json_object_get(record, "machine"));
    return record && (!machine || text_equal(made_by, machine->hex)) &&
           result_from_json(arena, json_object_get(record, "result"), part, result);
}
