#include "cluster/merge.h"

#include "cluster/results.h"
#include "cluster/shard.h"
#include "cluster/shard_set.h"
#include "unit/keys.h"
#include "unit/references.h"
#include "unit/unit_record.h"

/* Shards cannot confer on a derived limit, so the class gets the most generous. */
static bool agree_on_limits(struct arena *arena, const json_t *manifests, struct class_work *cohort,
                            struct error *error) {
    for (size_t index = 0; index < cohort->assignment->parts.count; index++) {
        const struct part *part = &cohort->assignment->parts.items[index];
        long cpu_ms = 0;
        long wall_ms = 0;
        for (size_t i = 0; i < json_array_size(manifests); i++) {
            const json_t *manifest = json_array_get(manifests, i);
            if (shard_limit(manifest, cohort, part, "cpu_ms") > cpu_ms) {
                cpu_ms = shard_limit(manifest, cohort, part, "cpu_ms");
                wall_ms = shard_limit(manifest, cohort, part, "wall_ms");
            }
        }
        if (part->cpu_times_reference > 0 &&
            !references_settle_limits(arena, cohort, index, cpu_ms, wall_ms, error)) {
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
static void take_unit(struct arena *arena, const json_t *manifest, const struct class_work *cohort,
                      enum tool_use tools, struct unit *unit) {
    const json_t *entry = results_find(manifest, cohort, unit);
    struct error error;
    if (shard_limit(manifest, cohort, unit->part, "cpu_ms") < unit->part->limits.cpu_ms &&
        results_receive(arena, entry, &cohort->store, unit, &error) && timed_out(&unit->result)) {
        note_add(arena, &unit->result.notes, NOTE_ATTENTION,
                 "It timed out under a tighter CPU limit than the class's %g s, which its shard "
                 "had measured; marking again without shards settles it.",
                 (double)unit->part->limits.cpu_ms / 1000);
        return;
    }
    unit->key = keys_unit(unit->part, &unit->source, tools);
    if (!results_receive(arena, entry, &cohort->store, unit, &error)) {
        unit_fail(arena, unit, error.message);
    }
}

static void take_class(struct arena *arena, const json_t *manifests, struct class_work *cohort) {
    const json_t *first = json_array_get(manifests, 0);
    enum tool_use tools = (enum tool_use)json_integer_value(json_object_get(first, "tools"));
    cohort->thorough = tools != TOOLS_QUICK;
    cohort->sandbox = json_get_text(arena, first, "sandbox");
    VEC_EACH (work, &cohort->works) {
        VEC_EACH (unit, &work->units) {
            if (!unit_mark_if_missing(arena, unit)) {
                take_unit(arena, json_array_get(manifests, (size_t)unit->shard - 1), cohort, tools,
                          unit);
            }
        }
    }
    unit_record_name_sandbox(cohort);
}

bool merge_shards(struct arena *arena, const string_list *places, struct class_work *classes,
                  size_t count, struct error *error) {
    json_auto_t *basis = shard_basis(classes, count);
    json_auto_t *manifests = json_array();
    if (!shard_set_read(places, basis, &classes[0].store, manifests, error)) {
        return false;
    }
    shard_split(classes, count, (long)json_array_size(manifests));
    for (size_t i = 0; i < count; i++) {
        if (!agree_on_limits(arena, manifests, &classes[i], error)) {
            return false;
        }
        take_class(arena, manifests, &classes[i]);
    }
    return true;
}
