#include "cluster/shard.h"

#include "cluster/exchange.h"
#include "harness/references.h"

struct shard_basis shard_basis_of(const struct class_work *classes, size_t count) {
    struct hasher course;
    struct hasher submissions;
    hasher_start(&course, "course");
    hasher_start(&submissions, "submissions");
    for (size_t i = 0; i < count; i++) {
        hasher_add_text(&course, classes[i].assignment->name);
        VEC_EACH (part, &classes[i].assignment->parts) {
            hasher_add_text(&course, part->name);
            hasher_add_text(&course, references_part_key(part).hex);
        }
        VEC_EACH (work, &classes[i].works) {
            hasher_add_text(&submissions, work->submission->id);
            VEC_EACH (unit, &work->units) {
                hasher_add_text(&submissions, unit->source.hex);
            }
        }
    }
    return (struct shard_basis){hasher_finish(&course), hasher_finish(&submissions)};
}

const char *shard_path(struct arena *arena, const char *out, const struct shard *shard) {
    return path_join(arena, out,
                     arena_format(arena, "shard-%ld-of-%ld.tar.gz", shard->number, shard->of));
}

const char *shard_part_name(struct arena *arena, const struct class_work *cohort,
                            const struct part *part) {
    return arena_format(arena, "%s/%s", cohort->assignment->name, part->name);
}

static bool add_class(struct parcel *parcel, const struct class_work *cohort, long number,
                      struct error *error) {
    VEC_EACH (part, &cohort->assignment->parts) {
        json_object_set_new(json_object_get(parcel->manifest, "limits"),
                            shard_part_name(parcel->arena, cohort, part),
                            references_limits_to_json(part));
    }
    VEC_EACH (work, &cohort->works) {
        VEC_EACH (unit, &work->units) {
            if (unit->shard == number && !exchange_send(parcel, &cohort->store, unit, error)) {
                return false;
            }
        }
    }
    return true;
}

bool shard_pack(struct arena *arena, const struct harness *harness, const struct shard_basis *basis,
                const struct class_work *classes, size_t count, struct bytes *packed,
                struct error *error) {
    SCOPED_PARCEL parcel = parcel_new(arena, SHARD_KIND);
    json_object_update_new(parcel.manifest,
                           json_pack("{s:i, s:i, s:s, s:s, s:i, s:o, s:{}}", "shard",
                                     (int)harness->shard.number, "of", (int)harness->shard.of,
                                     "course", basis->course.hex, "submissions",
                                     basis->submissions.hex, "valgrind", harness->tools, "sandbox",
                                     json_text(classes[0].sandbox), "limits"));
    for (size_t i = 0; i < count; i++) {
        if (!add_class(&parcel, &classes[i], harness->shard.number, error)) {
            return false;
        }
    }
    return parcel_pack(&parcel, packed, error);
}
