#include "cli/commands.h"

extern const struct command grade_command;

/* It is `grade`, with shards as the source of every result. */
static bool run_merge(struct arena *arena, const struct options *options, struct error *error) {
    struct options merging = *options;
    merging.merged = options->operands.count > 0 ? options->operands : STRINGS(arena, options->out);
    return grade_command.run(arena, &merging, error);
}

const struct command merge_command = {
    .name = "merge",
    .operands = "[FILE-OR-DIR...]",
    .most_operands = (size_t)-1,
    .summary = "Write the reports from the files of 'grade --shard', running nothing",
    .options = "course out stop-with-parent submissions assignment sheets roster groups encoding "
               "min-score",
    .examples = "cgrade merge\ncgrade merge downloads/ --min-score 50",
    .run = run_merge,
};
