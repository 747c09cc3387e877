#include "cluster/results.h"

#include "base/encoding.h"
#include "unit/unit_record.h"

/* Not the unit's key, which differs between shards that derive different limits. */
static const char *name_of(struct arena *arena, const struct class_work *cohort,
                           const struct unit *unit) {
    return arena_format(arena, "%s/%s/%s", cohort->assignment->name, unit->part->name,
                        unit->source.hex);
}

static bool send_unit(struct transfer *transfer, const struct class_work *cohort,
                      const struct unit *unit, struct error *error) {
    const char *name = name_of(transfer->arena, cohort, unit);
    const char *cause = unit_fault(unit);
    struct bytes record;
    if (!cause && !store_get_bytes(transfer->arena, &cohort->store, &unit->key, &record)) {
        return FAIL(error, STATUS_GRADER_ERROR, "a record has gone from %s while marking",
                    cohort->store.folder);
    }
    json_object_set_new(transfer->manifest, name,
                        cause ? json_pack("{s:o}", "error", json_text(cause))
                              : transfer_add(transfer, record));
    VEC_EACH (ran, &unit->result.cases) {
        if (!transfer_add_stored(transfer, &cohort->store, &ran->output, error)) {
            return false;
        }
    }
    return true;
}

bool results_send(struct transfer *transfer, const struct class_work *cohort, long shard,
                  struct error *error) {
    VEC_EACH (work, &cohort->works) {
        VEC_EACH (unit, &work->units) {
            if (*unit->source.hex && unit->shard == shard &&
                !send_unit(transfer, cohort, unit, error)) {
                return false;
            }
        }
    }
    return true;
}

const json_t *results_find(const json_t *manifest, const struct class_work *cohort,
                           const struct unit *unit) {
    SCOPED_ARENA(arena);
    return json_object_get(manifest, name_of(arena, cohort, unit));
}

bool results_receive(struct arena *arena, const json_t *entry, const struct store *store,
                     struct unit *unit, struct error *error) {
    SCOPED_ARENA(scratch);
    const char *cause = json_get_text(scratch, entry, "error");
    struct bytes record;
    if (cause || !transfer_get(scratch, store, entry, &record)) {
        return FAIL(error, STATUS_GRADER_ERROR, "%s",
                    cause ? encoding_printable_line(scratch, cause)
                          : "the machine that had it sent no result");
    }
    return unit_record_receive(arena, record, store, unit, error);
}
