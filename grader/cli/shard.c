#include "cli/shard.h"

#include "cli/marking.h"
#include "cluster/shard.h"

#include <stdio.h>

static bool sum_up(const class_list *classes, const struct shard *shard, const char *path,
                   struct error *error) {
    size_t all = 0;
    size_t ours = 0;
    VEC_EACH (cohort, classes) {
        VEC_EACH (work, &cohort->works) {
            VEC_EACH (unit, &work->units) {
                all += unit->shard != 0;
                ours += unit->shard == shard->number;
            }
        }
    }
    printf("Shard %ld/%ld has %zu of %zu part%s: %s\n"
           "'cgrade merge' or 'make merge' makes the reports from all the shards.\n",
           shard->number, shard->of, ours, all, text_plural(all), path);
    const char *cause = NULL;
    size_t faults = work_count_faults(classes->items, classes->count, &cause);
    return faults == 0 ||
           FAIL(error, STATUS_GRADER_ERROR, "%zu part%s of this shard could not be marked: %s",
                faults, text_plural(faults), cause);
}

bool shard_run(struct arena *arena, const struct options *options, struct error *error) {
    struct shard shard;
    class_list classes;
    struct harness harness;
    if (options->student || options->part) {
        return FAIL(error, STATUS_USAGE,
                    "--shard splits the whole class, so it cannot go with --student or --part");
    }
    if (options->min_score) {
        fputs("A shard has no scores, so --min-score counts only when the merge gets it.\n",
              stderr);
    }
    if (!shard_parse(options->shard, &shard, error) ||
        !gather_classes(arena, options, &classes, error)) {
        return false;
    }
    json_auto_t *basis = shard_basis(classes.items, classes.count);
    const char *path = NULL;
    shard_split(classes.items, classes.count, shard.of);
    return marking_get_results(arena, options, &classes, shard.number, NULL, &harness, error) &&
           (path = shard_write(arena, options->out, &shard, basis, harness.tools, classes.items,
                               classes.count, error)) &&
           sum_up(&classes, &shard, path, error);
}
