#include "cluster/batch.h"

#include "cluster/exchange.h"
#include "harness/references.h"
#include "load/course.h"
#include "sandbox/hidden.h"
#include "unit/keys.h"

static bool add_stored(struct parcel *parcel, const struct store *store, const struct hash *hash,
                       struct error *error) {
    json_array_append_new(json_object_get(parcel->manifest, "stored"), json_string(hash->hex));
    return parcel_add_stored(parcel, store, hash, error);
}

static bool add_unit(struct parcel *parcel, const struct pending *pending, struct error *error) {
    const struct unit *unit = pending->unit;
    json_array_append_new(json_object_get(parcel->manifest, "units"),
                          json_pack("{s:s, s:s, s:s, s:o}", "part", unit->part->name, "source",
                                    unit->source.hex, "key", unit->key.hex, "limits",
                                    references_limits_to_json(unit->part)));
    bool added = add_stored(parcel, &pending->cohort->store, &unit->source, error);
    VEC_EACH (file, &unit->files) {
        added = added && add_stored(parcel, &pending->cohort->store, &file->content, error);
    }
    return added;
}

bool batch_pack(struct arena *arena, const struct harness *harness, const file_list *course,
                const struct pending *units, size_t count, struct bytes *packed,
                struct error *error) {
    SCOPED_PARCEL parcel = parcel_new(arena, BATCH_KIND);
    json_t *files = json_object();
    VEC_EACH (file, course) {
        json_object_set_new(files, file->path, json_string(parcel_add(&parcel, file->content).hex));
    }
    json_object_update_new(parcel.manifest,
                           json_pack("{s:s, s:i, s:o, s:o, s:[], s:[]}", "assignment",
                                     units->cohort->assignment->name, "valgrind", harness->tools,
                                     "hidden", json_texts(&harness->sandbox.hidden), "course",
                                     files, "units", "stored"));
    for (size_t i = 0; i < count; i++) {
        if (!add_unit(&parcel, &units[i], error)) {
            return false;
        }
    }
    return parcel_pack(&parcel, packed, error);
}

static bool lay_out_course(const struct parcel *parcel, const char *folder, struct error *error) {
    const char *path = NULL;
    json_t *name = NULL;
    json_object_foreach (json_object_get(parcel->manifest, "course"), path, name) {
        string_list steps = text_split(parcel->arena, path, "/");
        struct bytes content;
        if (*path == '/' || strings_contain(&steps, "..") ||
            !parcel_get(parcel, json_string_value(name), &content)) {
            return FAIL(error, STATUS_USAGE, "the batch has a malformed file, %s", path);
        }
        if (!file_write(path_join(parcel->arena, folder, path), content, error)) {
            return false;
        }
    }
    return true;
}

static bool fill_store(const struct parcel *parcel, const struct store *store,
                       struct error *error) {
    string_list names = json_get_texts(parcel->arena, parcel->manifest, "stored");
    VEC_EACH (name, &names) {
        struct bytes content;
        struct hash stored;
        if (parcel_get(parcel, *name, &content) && !store_put(store, content, &stored, error)) {
            return false;
        }
    }
    return true;
}

/* A work that has this one part. Its key proves that the course arrived as the sender has it. */
static bool add_work(struct arena *arena, const json_t *order, enum tool_use use,
                     struct class_work *cohort, struct error *error) {
    struct work work = {.selected = true};
    struct hash key = {0};
    VEC_EACH (part, &cohort->assignment->parts) {
        struct unit unit = {.part = part};
        if (text_equal(part->name, json_get_text(arena, order, "part"))) {
            references_limits_from_json(json_object_get(order, "limits"), part);
            unit.source = hash_parse(json_get_text(arena, order, "source"));
            key = keys_unit(part, &unit.source, use);
        }
        VEC_PUSH(arena, &work.units, unit);
    }
    VEC_PUSH(arena, &cohort->works, work);
    return text_equal(key.hex, json_get_text(arena, order, "key")) ||
           FAIL(error, STATUS_GRADER_ERROR,
                "the rubric or cases of %s changed while marking; mark again",
                cohort->assignment->name);
}

static bool load_class(const struct parcel *parcel, const struct harness *harness,
                       struct class_work *cohort, struct error *error) {
    struct arena *arena = parcel->arena;
    const char *name = json_get_text(arena, parcel->manifest, "assignment");
    const json_t *orders = json_object_get(parcel->manifest, "units");
    cohort->store = store_in(arena, harness->course);
    bool loaded = lay_out_course(parcel, harness->course, error) &&
                  fill_store(parcel, &cohort->store, error) &&
                  (cohort->assignment = course_load(arena, harness->course, name ? name : "",
                                                    COURSE_COMPLETE, error));
    for (size_t i = 0; loaded && i < json_array_size(orders); i++) {
        loaded = add_work(arena, json_array_get(orders, i), harness->tools, cohort, error);
    }
    return loaded;
}

static bool pack_reply(struct arena *arena, const struct class_work *cohort, struct bytes *reply,
                       struct error *error) {
    SCOPED_PARCEL parcel = parcel_new(arena, BATCH_REPLY_KIND);
    const char *cause = "the batch is empty";
    bool any = false;
    VEC_EACH (work, &cohort->works) {
        VEC_EACH (unit, &work->units) {
            if (*unit->source.hex && !exchange_send(&parcel, &cohort->store, unit, error)) {
                return false;
            }
            bool failed = unit->result.status == PART_GRADER_ERROR;
            cause = failed ? harness_cause(unit) : cause;
            any |= *unit->source.hex && !failed;
        }
    }
    return parcel_pack(&parcel, reply, error) &&
           (any || FAIL(error, STATUS_GRADER_ERROR, "%s", cause));
}

bool batch_open(struct arena *arena, struct bytes packed, struct harness *harness,
                struct parcel *batch, struct error *error) {
    if (!parcel_open(arena, packed, BATCH_KIND, "standard input", batch, error)) {
        return false;
    }
    harness->tools = (enum tool_use)json_get_number(batch->manifest, "valgrind");
    string_list hidden = json_get_texts(arena, batch->manifest, "hidden");
    VEC_EACH (path, &hidden) {
        hidden_add(arena, &harness->sandbox.hidden, *path);
    }
    return true;
}

bool batch_mark(const struct parcel *batch, const struct harness *harness, struct bytes *reply,
                struct error *error) {
    struct class_work cohort = {0};
    if (!load_class(batch, harness, &cohort, error)) {
        return false;
    }
    harness_mark(batch->arena, harness, &cohort, 1);
    return pack_reply(batch->arena, &cohort, reply, error);
}
