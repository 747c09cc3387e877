#include "cli/machines.h"

#include "authoring/bundle.h"
#include "base/process.h"
#include "cli/marking.h"
#include "cluster/logins.h"
#include "cluster/shard.h"
#include "records/prune.h"
#include "sandbox/trial.h"

#include <stdio.h>

/* A login starts in its home folder, so a relative path does for "~/". */
static const char *remote_program(struct arena *arena, const char *given) {
    return !given                          ? "cgrade"
           : text_starts_with(given, "~/") ? arena_format(arena, ".%s", given + 1)
                                           : given;
}

bool machines_use_hosts(struct arena *arena, const struct options *options, bool allow_unsafe,
                        struct harness *harness, struct error *error) {
    if (!process_find(arena, "parallel")) {
        return FAIL(error, STATUS_USAGE,
                    "--hosts needs GNU parallel on this machine; install the package 'parallel'");
    }
    struct hosts *hosts = harness->hosts = ARENA_NEW(arena, struct hosts, 1);
    *hosts = (struct hosts){.logins = options->hosts,
                            .program = remote_program(arena, options->remote_cgrade),
                            .pack_course = bundle_course};
    if (options->sandbox) {
        VEC_PUSH(arena, &hosts->options, arena_format(arena, "--sandbox=%s", options->sandbox));
    }
    if (allow_unsafe) {
        VEC_PUSH(arena, &hosts->options, "--allow-unsafe");
    }
    return trial_check_choice(options->sandbox, allow_unsafe, error);
}

struct tally {
    size_t all, ours, faults;
    const char *first_cause;
};

static struct tally count_units(const class_list *classes, long number) {
    struct tally tally = {0};
    VEC_EACH (cohort, classes) {
        VEC_EACH (work, &cohort->works) {
            VEC_EACH (unit, &work->units) {
                tally.all += unit->shard != 0;
                tally.ours += unit->shard == number;
                if (unit->shard == number && unit->result.status == PART_GRADER_ERROR &&
                    tally.faults++ == 0) {
                    tally.first_cause = harness_cause(unit);
                }
            }
        }
    }
    return tally;
}

bool machines_recall_all(struct arena *arena, struct harness *harness, const class_list *classes) {
    struct error unused;
    harness->runs_nothing = true;
    if (!marking_derive_limits(arena, harness, classes, &unused)) {
        return false;
    }
    harness_mark(arena, harness, classes->items, classes->count);
    return count_units(classes, 0).faults == 0 && classes->items[0].sandbox;
}

static bool sum_up(const class_list *classes, const struct shard *shard, const char *path,
                   struct error *error) {
    struct tally tally = count_units(classes, shard->number);
    printf("Shard %ld/%ld has %zu of %zu part%s: %s\n"
           "'cgrade merge' or 'make merge' makes the reports from all the shards.\n",
           shard->number, shard->of, tally.ours, tally.all, text_plural(tally.all), path);
    return tally.faults == 0 ||
           FAIL(error, STATUS_GRADER_ERROR, "%zu part%s of this shard could not be marked: %s",
                tally.faults, text_plural(tally.faults), tally.first_cause);
}

static bool check_options(const struct options *options, struct shard *shard, struct error *error) {
    if (options->student || options->part) {
        return FAIL(error, STATUS_USAGE,
                    "--shard splits the whole class, so it cannot go with --student or --part");
    }
    if (options->min_score) {
        fputs("A shard has no scores, so --min-score counts only when the merge gets it.\n",
              stderr);
    }
    return split_parse(options->shard, shard, error);
}

bool machines_run_shard(struct arena *arena, const struct options *options, struct error *error) {
    struct shard shard;
    class_list classes;
    if (!check_options(options, &shard, error) ||
        !gather_classes(arena, options, &classes, error)) {
        return false;
    }
    struct shard_basis basis = shard_basis_of(classes.items, classes.count);
    struct harness harness;
    if (!marking_prepare(arena, options, &classes, &harness, error)) {
        return false;
    }
    harness.shard = shard;
    split_classes(classes.items, classes.count, shard.of);
    harness_mark(arena, &harness, classes.items, classes.count);
    prune_store(&classes.items[0].store);
    const char *path = shard_path(arena, options->out, &shard);
    struct bytes packed;
    return shard_pack(arena, &harness, &basis, classes.items, classes.count, &packed, error) &&
           file_write(path, packed, error) && sum_up(&classes, &shard, path, error);
}
