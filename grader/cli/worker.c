/* `worker`: what --hosts runs on each host. With the sender's build as its operand it only says
 * whether it is fit. Without, it marks the batch on standard input. */
#include "base/version.h"
#include "cli/commands.h"
#include "cluster/batch.h"
#include "cluster/hosts.h"
#include "cluster/transfer.h"
#include "sandbox/hidden.h"
#include "sandbox/rlimits.h"
#include "sandbox/trial.h"

#include <stdint.h>
#include <stdio.h>

static bool choose_sandbox(const struct options *options, struct harness *harness,
                           struct error *error) {
    return rlimits_check(&job_tool_limits, error) &&
           trial_choose(&harness->sandbox, options->sandbox, options->allow_unsafe, error);
}

static bool greet(struct arena *arena, const struct options *options, struct harness *harness,
                  struct error *error) {
    const char *theirs = options->operands.items[0];
    struct hash ours = transfer_build();
    if (!text_equal(theirs, ours.hex)) {
        return FAIL(error, STATUS_USAGE,
                    "this host has another cgrade (" CGRADE_VERSION ", build %.8s) than the sender "
                    "(build %.8s); use the same on every machine",
                    ours.hex, theirs);
    }
    if (!choose_sandbox(options, harness, error)) {
        return false;
    }
    printf("\n" HOSTS_READY "%ld %s\n", options->jobs,
           trial_describe(arena, harness->sandbox.layer));
    return true;
}

static bool mark_input(struct arena *arena, const struct options *options, struct harness *harness,
                       struct error *error) {
    struct bytes packed;
    struct class_work cohort;
    if (!descriptor_read(arena, 0, SIZE_MAX, &packed)) {
        return FAIL_ERRNO(error, "cannot read the batch");
    }
    if (!batch_unpack(arena, packed, harness, &cohort, error) ||
        !choose_sandbox(options, harness, error)) {
        return false;
    }
    harness_mark(arena, harness, &cohort, 1);
    return batch_reply(arena, &cohort, error);
}

static bool run_worker(struct arena *arena, const struct options *options, struct error *error) {
    struct run_folder run_folder;
    bool done = run_folder_start(arena, &run_folder, error);
    if (done) {
        struct harness harness = {.course = path_join(arena, run_folder.inner, "course"),
                                  .jobs = 1};
        hidden_add_course(arena, &harness.sandbox.hidden, run_folder.inner);
        done = (options->operands.count > 0 ? greet : mark_input)(arena, options, &harness, error);
    }
    run_folder_stop(&run_folder);
    return done;
}

const struct command worker_command = {
    .name = "worker",
    .operands = "[BUILD]",
    .most_operands = 1,
    .options = "sandbox allow-unsafe stop-with-parent",
    .run = run_worker,
};
