#include "harness/references.h"

#include "base/paths.h"
#include "intake/intake.h"
#include "unit/keys.h"
#include "unit/work_add.h"

#include <math.h>

enum {
    WALL_MARGIN_MS = 3000
};

bool references_add(struct arena *arena, struct class_work *cohort, struct error *error) {
    SCOPED_ARENA(scratch);
    const struct assignment *assignment = cohort->assignment;
    struct part_source *sources = ARENA_NEW(scratch, struct part_source, assignment->parts.count);
    struct submission *submission = ARENA_NEW(arena, struct submission, 1);
    *submission = (struct submission){.id = "reference", .origin = "solutions", .reference = true};
    for (size_t i = 0; i < assignment->parts.count; i++) {
        sources[i] = intake_reference(scratch, &assignment->parts.items[i]);
    }
    cohort->references = true;
    return work_add(arena, cohort, submission, NULL, sources, error);
}

static bool derive_limit(struct arena *arena, const struct harness *harness,
                         const struct store *store, const struct assignment *assignment,
                         struct part *part, struct error *error) {
    long stated_wall_ms = part->limits.wall_ms;
    part->limits.cpu_ms = part->limits.wall_ms = REFERENCES_MEASURING_MS;
    struct assignment alone = {.name = assignment->name, .parts = {part, 1, 0}};
    struct class_work cohort = {.assignment = &alone, .store = *store};
    struct harness quick = *harness;
    quick.tools = TOOLS_QUICK;
    quick.fresh = false;
    if (!references_add(arena, &cohort, error)) {
        return false;
    }
    harness_mark(arena, &quick, &cohort, 1);
    const struct part_result *result = &cohort.works.items[0].units.items[0].result;
    long slowest_ms = 0;
    VEC_EACH (ran, &result->cases) {
        if (ran->verdict != VERDICT_PASSED) {
            bool ours = ran->verdict == VERDICT_GRADER_ERROR;
            return FAIL(
                error, ours ? STATUS_GRADER_ERROR : STATUS_USAGE,
                "the CPU limit of %s comes from its reference solution, whose case %s is %s. %s",
                part->name, ran->name, verdict_names[ran->verdict],
                ours ? result->notes.items[0].text : "'make verify' says more.");
        }
        slowest_ms = ran->cpu_ms > slowest_ms ? ran->cpu_ms : slowest_ms;
    }
    /* Whole seconds, so that noise in the measurement seldom moves the limit. */
    part->limits.cpu_ms =
        1000 * (long)fmax(1, ceil((double)slowest_ms * part->cpu_times_reference / 1000));
    part->limits.wall_ms =
        stated_wall_ms > 0 ? stated_wall_ms : part->limits.cpu_ms + WALL_MARGIN_MS;
    return true;
}

struct hash references_part_key(const struct part *part) {
    SCOPED_ARENA(arena);
    struct hasher hasher;
    hasher_start(&hasher, "part");
    hasher_add_text(&hasher, keys_unit(part, &(struct hash){0}, TOOLS_QUICK).hex);
    hasher_add_number(&hasher, part->cpu_times_reference);
    if (part->cpu_times_reference > 0) {
        struct part_source source = intake_reference(arena, part);
        VEC_EACH (file, &source.files) {
            hasher_add_text(&hasher, file->path);
            hasher_add(&hasher, file->content);
        }
    }
    return hasher_finish(&hasher);
}

json_t *references_limits_to_json(const struct part *part) {
    return json_pack("{s:I, s:I}", "cpu_ms", (json_int_t)part->limits.cpu_ms, "wall_ms",
                     (json_int_t)part->limits.wall_ms);
}

void references_limits_from_json(const json_t *limits, struct part *part) {
    part->limits.cpu_ms = (long)json_integer_value(json_object_get(limits, "cpu_ms"));
    part->limits.wall_ms = (long)json_integer_value(json_object_get(limits, "wall_ms"));
}

/* Apart from the records that are pruned: a class's limit must not move once it is agreed. */
static struct store settled_in(struct arena *arena, const struct store *store) {
    return (struct store){.folder = path_join(arena, store->folder, "limits")};
}

bool references_settle_limits(const struct store *store, struct part *part,
                              const struct limits *limits, struct error *error) {
    struct hash key = references_part_key(part);
    SCOPED_ARENA(arena);
    struct store settled = settled_in(arena, store);
    part->limits = *limits;
    return store_put_record(&settled, &key, references_limits_to_json(part), error);
}

static bool recall_settled_limits(const struct store *store, struct part *part) {
    struct hash key = references_part_key(part);
    SCOPED_ARENA(arena);
    struct store settled = settled_in(arena, store);
    json_auto_t *limits = store_get_record(&settled, &key);
    if (limits) {
        references_limits_from_json(limits, part);
    }
    return limits != NULL;
}

bool references_derive_limits(struct arena *arena, const struct harness *harness,
                              const struct store *store, struct assignment *assignment,
                              struct error *error) {
    VEC_EACH (part, &assignment->parts) {
        if (part->cpu_times_reference > 0 && !recall_settled_limits(store, part) &&
            !derive_limit(arena, harness, store, assignment, part, error)) {
            return false;
        }
    }
    return true;
}
