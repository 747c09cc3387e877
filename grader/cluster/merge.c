#include "cluster/merge.h"

#include "cluster/exchange.h"
#include "cluster/shard_set.h"
#include "harness/references.h"
#include "unit/keys.h"

/* The part, with the limits that a shard gave it. */
static struct part as_marked(const json_t *manifest, const struct class_work *cohort,
                             const struct part *part) {
    SCOPED_ARENA(arena);
    struct part marked = *part;
    references_limits_from_json(
        json_object_get(json_object_get(manifest, "limits"), shard_part_name(arena, cohort, part)),
        &marked);
    return marked;
}

/* Shards cannot confer on a derived limit, so the class gets the most generous. */
static bool agree_on_limits(const struct shard_set *set, const struct class_work *cohort,
                            struct error *error) {
    VEC_EACH (part, &cohort->assignment->parts) {
        struct part most = *part;
        for (size_t i = 0; i < (size_t)set->count; i++) {
            struct part marked = as_marked(json_array_get(set->manifests, i), cohort, part);
            most = marked.limits.cpu_ms > most.limits.cpu_ms ? marked : most;
        }
        if (part->cpu_times_reference > 0 &&
            !references_settle_limits(&cohort->store, part, &most.limits, error)) {
            return false;
        }
    }
    return true;
}

static bool timed_out(const struct part_result *result) {
    VEC_EACH (ran, &result->cases) {
        if (ran->verdict == VERDICT_TIMED_OUT) {
            return true;
        }
    }
    return false;
}

/* What ended within a tighter limit would end the same way within the class's. What did not gets no
 * record, so that the next run marks it again. */
static bool receive_tighter(struct arena *arena, const struct parcel *parcel,
                            const struct hash *key, const struct store *store, struct unit *unit,
                            struct error *error) {
    struct unit unrecorded = {.part = unit->part};
    if (!exchange_receive(arena, parcel, key, store, &unrecorded, error)) {
        return false;
    }
    if (!timed_out(&unrecorded.result)) {
        return exchange_receive(arena, parcel, key, store, unit, error);
    }
    unit->marked = true;
    unit->sandbox = unrecorded.sandbox;
    unit->result = unrecorded.result;
    note_add(arena, &unit->result.notes, NOTE_ATTENTION,
             "It timed out under a tighter CPU limit than the class's %g s, which its shard had "
             "measured; marking again without shards settles it.",
             (double)unit->part->limits.cpu_ms / 1000);
    return true;
}

static void take_unit(struct arena *arena, const struct parcel *parcel,
                      const struct class_work *cohort, enum tool_use use, struct unit *unit) {
    struct part marked = as_marked(parcel->manifest, cohort, unit->part);
    struct hash key = keys_unit(&marked, &unit->source, use);
    struct error error;
    unit->key = keys_unit(unit->part, &unit->source, use);
    if (!(hash_equal(&key, &unit->key) ? exchange_receive : receive_tighter)(
            arena, parcel, &key, &cohort->store, unit, &error)) {
        harness_fail_unit(arena, unit, error.message);
    }
}

static void take_class(struct arena *arena, const struct parcel *parcel, long number,
                       enum tool_use use, struct class_work *cohort) {
    cohort->thorough = use != TOOLS_QUICK;
    cohort->sandbox = json_get_text(arena, parcel->manifest, "sandbox");
    VEC_EACH (work, &cohort->works) {
        VEC_EACH (unit, &work->units) {
            if (unit->shard == number) {
                take_unit(arena, parcel, cohort, use, unit);
            } else if (!*unit->source.hex && !unit->marked) {
                unit->marked = true;
                unit->result =
                    result_without_runs(arena, unit->part, PART_MISSING, VERDICT_NOT_RUN);
            }
        }
    }
}

static bool take_shard(struct arena *arena, const struct shard_set *set, long number,
                       struct class_work *classes, size_t count, struct error *error) {
    SCOPED_ARENA(scratch);
    SCOPED_PARCEL parcel = {0};
    if (!shard_set_open(scratch, set->paths[number - 1], &parcel, error)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        take_class(arena, &parcel, number, set->tools, &classes[i]);
    }
    return true;
}

bool merge_shards(struct arena *arena, const string_list *places, struct class_work *classes,
                  size_t count, struct error *error) {
    struct shard_basis basis = shard_basis_of(classes, count);
    __attribute__((cleanup(shard_set_cleanup))) struct shard_set set = {0};
    if (!shard_set_find(arena, places, &basis, &set, error)) {
        return false;
    }
    split_classes(classes, count, set.count);
    bool merged = true;
    for (size_t i = 0; merged && i < count; i++) {
        merged = agree_on_limits(&set, &classes[i], error);
    }
    for (long number = 1; merged && number <= set.count; number++) {
        merged = take_shard(arena, &set, number, classes, count, error);
    }
    for (size_t i = 0; i < count; i++) {
        exchange_name_sandbox(&classes[i]);
    }
    return merged;
}
