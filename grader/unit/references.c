#include "unit/references.h"

#include "base/paths.h"
#include "intake/intake.h"
#include "unit/keys.h"
#include "unit/work_add.h"

#include <math.h>

static bool add_work(struct arena *arena, struct class_work *cohort, const char *id,
                     const struct part_source *sources, struct error *error) {
    struct submission *submission = ARENA_NEW(arena, struct submission, 1);
    *submission = (struct submission){.id = id, .origin = "solutions", .reference = true};
    cohort->references = true;
    return work_add(arena, cohort, submission, NULL, sources, error);
}

bool references_add(struct arena *arena, struct class_work *cohort, struct error *error) {
    SCOPED_ARENA(scratch);
    const struct assignment *assignment = cohort->assignment;
    struct part_source *sources = ARENA_NEW(scratch, struct part_source, assignment->parts.count);
    for (size_t i = 0; i < assignment->parts.count; i++) {
        sources[i] = intake_reference(scratch, &assignment->parts.items[i]);
    }
    return add_work(arena, cohort, "reference", sources, error);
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

/* Apart from the records that are pruned: a class's limit must not move once it is agreed. */
static struct store settled_in(struct arena *arena, const struct class_work *cohort) {
    return (struct store){.folder = path_join(arena, cohort->store.folder, "limits")};
}

bool references_settle_limits(struct arena *arena, struct class_work *cohort, size_t part,
                              long cpu_ms, long wall_ms, struct error *error) {
    struct hash key = references_part_key(&cohort->assignment->parts.items[part]);
    struct store settled = settled_in(arena, cohort);
    json_t *limits =
        json_pack("{s:I, s:I}", "cpu_ms", (json_int_t)cpu_ms, "wall_ms", (json_int_t)wall_ms);
    work_set_time_limits(arena, cohort, part, cpu_ms, wall_ms);
    return store_put_record(&settled, &key, limits, error);
}

static bool recall_settled_limits(struct arena *arena, struct class_work *cohort, size_t part) {
    struct hash key = references_part_key(&cohort->assignment->parts.items[part]);
    struct store settled = settled_in(arena, cohort);
    json_auto_t *limits = store_get_record(&settled, &key);
    if (limits) {
        work_set_time_limits(arena, cohort, part, (long)json_get_number(limits, "cpu_ms"),
                             (long)json_get_number(limits, "wall_ms"));
    }
    return limits != NULL;
}

bool references_plan_timing(struct arena *arena, struct class_work *cohort,
                            struct class_work *timing, struct error *error) {
    SCOPED_ARENA(scratch);
    const struct assignment *assignment = cohort->assignment;
    struct part_source *sources = ARENA_NEW(scratch, struct part_source, assignment->parts.count);
    bool needed = false;
    *timing = (struct class_work){.assignment = assignment, .store = cohort->store};
    for (size_t i = 0; i < assignment->parts.count; i++) {
        if (assignment->parts.items[i].cpu_times_reference <= 0) {
            continue;
        }
        work_set_time_limits(arena, timing, i, REFERENCES_MEASURING_MS, REFERENCES_MEASURING_MS);
        if (!recall_settled_limits(arena, cohort, i)) {
            sources[i] = intake_reference(scratch, &assignment->parts.items[i]);
            needed = true;
        }
    }
    return !needed || add_work(arena, timing, "timing", sources, error);
}

static bool find_slowest(const struct unit *unit, long *slowest_ms, struct error *error) {
    VEC_EACH (ran, &unit->result.cases) {
        if (ran->verdict != VERDICT_PASSED) {
            bool ours = ran->verdict == VERDICT_GRADER_ERROR;
            return FAIL(
                error, ours ? STATUS_GRADER_ERROR : STATUS_USAGE,
                "the CPU limit of %s comes from its reference solution, whose case %s is %s. %s",
                unit->part->name, ran->name, verdict_names[ran->verdict],
                ours ? unit->result.notes.items[0].text : "'make verify' says more.");
        }
        *slowest_ms = ran->cpu_ms > *slowest_ms ? ran->cpu_ms : *slowest_ms;
    }
    return true;
}

bool references_derive_limits(struct arena *arena, struct class_work *cohort,
                              const struct class_work *timing, struct error *error) {
    for (size_t i = 0; i < cohort->assignment->parts.count; i++) {
        const struct part *part = &cohort->assignment->parts.items[i];
        long slowest_ms = 0;
        if (part->cpu_times_reference <= 0 || part->limits.cpu_ms > 0) {
            continue;
        }
        if (!find_slowest(&timing->works.items[0].units.items[i], &slowest_ms, error)) {
            return false;
        }
        /* Whole seconds, so that noise in the measurement seldom moves the limit. */
        long cpu_ms =
            1000 * (long)fmax(1, ceil((double)slowest_ms * part->cpu_times_reference / 1000));
        long wall_ms =
            part->limits.wall_ms > 0 ? part->limits.wall_ms : cpu_ms + LIMITS_WALL_SLACK_MS;
        work_set_time_limits(arena, cohort, i, cpu_ms, wall_ms);
    }
    return true;
}
