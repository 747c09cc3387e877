#include "cluster/batch.h"

#include "cluster/results.h"
#include "load/course.h"
#include "sandbox/hidden.h"
#include "unit/keys.h"

#include <string.h>

#define REPLY_START "\ncgrade-reply\n"

bool batch_pack(struct arena *arena, const struct harness *harness, const file_list *course,
                const struct pending *units, size_t count, struct bytes *packed,
                struct error *error) {
    const struct class_work *cohort = units->cohort;
    json_auto_t *manifest = json_pack("{s:s, s:i, s:o, s:{}, s:[]}", "assignment",
                                      cohort->assignment->name, "tools", harness->tools, "hidden",
                                      json_texts(&harness->sandbox.hidden), "course", "units");
    struct transfer transfer = transfer_start(arena, "batch", manifest);
    VEC_EACH (file, course) {
        json_object_set_new(json_object_get(manifest, "course"), file->path,
                            transfer_add(&transfer, file->content));
    }
    bool added = true;
    for (size_t i = 0; i < count; i++) {
        const struct unit *unit = units[i].unit;
        json_array_append_new(json_object_get(manifest, "units"),
                              json_pack("{s:s, s:s, s:s}", "part", unit->part->name, "source",
                                        unit->source.hex, "key", unit->key.hex));
        added = added && transfer_add_stored(&transfer, &cohort->store, &unit->source, error);
        VEC_EACH (file, &unit->files) {
            added = added && transfer_add_stored(&transfer, &cohort->store, &file->content, error);
        }
    }
    return added && transfer_pack(&transfer, packed, error);
}

static bool lay_out_course(json_t *files, const struct store *store, const char *folder,
                           struct error *error) {
    const char *path = NULL;
    json_t *hash = NULL;
    json_object_foreach (files, path, hash) {
        SCOPED_ARENA(arena);
        string_list steps = text_split(arena, path, "/");
        struct bytes content;
        if (*path == '/' || strings_contain(&steps, "..") ||
            !transfer_get(arena, store, hash, &content)) {
            return FAIL(error, STATUS_USAGE, "the batch has a malformed file, %s", path);
        }
        if (!file_write(path_join(arena, folder, path), content, error)) {
            return false;
        }
    }
    return true;
}

/* A work that has this one part. Its key proves that the course arrived as the sender has it. */
static bool add_work(struct arena *arena, const json_t *order, enum tool_use tools,
                     struct class_work *cohort, struct error *error) {
    struct work work = {.selected = true};
    struct hash key = {0};
    VEC_EACH (part, &cohort->assignment->parts) {
        struct unit unit = {.part = part};
        if (text_equal(part->name, json_get_text(arena, order, "part"))) {
            unit.source = hash_parse(json_get_text(arena, order, "source"));
            key = keys_unit(part, &unit.source, tools);
        }
        VEC_PUSH(arena, &work.units, unit);
    }
    VEC_PUSH(arena, &cohort->works, work);
    return text_equal(key.hex, json_get_text(arena, order, "key")) ||
           FAIL(error, STATUS_GRADER_ERROR,
                "the rubric or cases of %s changed while marking; mark again",
                cohort->assignment->name);
}

bool batch_unpack(struct arena *arena, struct bytes packed, struct harness *harness,
                  struct class_work *cohort, struct error *error) {
    *cohort = (struct class_work){.store = store_in(arena, harness->course)};
    json_auto_t *batch = transfer_unpack(packed, "batch", "standard input", &cohort->store, error);
    const char *name = json_get_text(arena, batch, "assignment");
    const json_t *orders = json_object_get(batch, "units");
    string_list hidden = json_get_texts(arena, batch, "hidden");
    VEC_EACH (path, &hidden) {
        hidden_add(arena, &harness->sandbox.hidden, *path);
    }
    harness->tools = (enum tool_use)json_integer_value(json_object_get(batch, "tools"));
    bool loaded =
        batch &&
        lay_out_course(json_object_get(batch, "course"), &cohort->store, harness->course, error) &&
        (cohort->assignment =
             course_load(arena, harness->course, name ? name : "", COURSE_COMPLETE, error));
    for (size_t i = 0; loaded && i < json_array_size(orders); i++) {
        loaded = add_work(arena, json_array_get(orders, i), harness->tools, cohort, error);
    }
    return loaded;
}

bool batch_reply(struct arena *arena, const struct class_work *cohort, struct error *error) {
    json_auto_t *manifest = json_object();
    struct transfer transfer = transfer_start(arena, "reply", manifest);
    struct bytes packed;
    const char *cause = NULL;
    return results_send(&transfer, cohort, 0, error) && transfer_pack(&transfer, &packed, error) &&
           ((descriptor_write(1, bytes_of(REPLY_START)) && descriptor_write(1, packed)) ||
            FAIL_ERRNO(error, "cannot send the reply")) &&
           (work_count_faults(cohort, 1, &cause) < cohort->works.count ||
            FAIL(error, STATUS_GRADER_ERROR, "%s", cause ? cause : "the batch is empty"));
}

json_t *batch_read_reply(struct bytes printed, const struct store *store, struct error *error) {
    const char *start = memmem(printed.data, printed.size, REPLY_START, strlen(REPLY_START));
    size_t skipped = start ? (size_t)(start - printed.data) + strlen(REPLY_START) : printed.size;
    return transfer_unpack((struct bytes){printed.data + skipped, printed.size - skipped}, "reply",
                           "a host's answer", store, error);
}
