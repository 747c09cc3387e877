/* `init` and `new`. */
#include "authoring/scaffold.h"
#include "base/encoding.h"
#include "cli/commands.h"

#include <stdio.h>

static bool run_init(struct arena *arena, const struct options *options, struct error *error) {
    const char *folder = options->operands.count > 0 ? options->operands.items[0] : ".";
    struct scaffold_outcome outcome;
    if (!*folder) {
        return FAIL(error, STATUS_USAGE, "the folder's name is empty");
    }
    if (!scaffold_course(arena, folder, options->examples, &outcome, error)) {
        return false;
    }
    VEC_EACH (path, &outcome.kept) {
        printf("Kept your own %s.\n", *path);
    }
    printf("%s is a course folder (%zu file%s written). In it, run: %s\n",
           encoding_printable_line(arena, path_absolute(arena, folder)), outcome.written.count,
           text_plural(outcome.written.count),
           options->examples ? "make grade" : "make new ASSIGNMENT=week1");
    return true;
}

const struct command init_command = {
    .name = "init",
    .operands = "[DIR]",
    .most_operands = 1,
    .summary = "Make a course folder, replacing nothing that is there",
    .options = "examples",
    .examples = "cgrade init ~/c-course\ncgrade init --examples try-it",
    .run = run_init,
};

static bool run_new(struct arena *arena, const struct options *options, struct error *error) {
    const char *name =
        options->operands.count > 0 ? options->operands.items[0] : options->assignment;
    struct scaffold_outcome outcome;
    if (!name) {
        return FAIL(error, STATUS_USAGE,
                    "name the assignment: 'cgrade new week1' or 'make new ASSIGNMENT=week1'");
    }
    if (!scaffold_assignment(arena, options->course, name, options->kind, &outcome, error)) {
        return false;
    }
    printf("Wrote:\n  %s\n", strings_join(arena, &outcome.written, "\n  "));
    printf("It works as it is. Change the rubric, solution and inputs to your task, then run "
           "'cgrade bless %s' and 'cgrade verify'.\n",
           name);
    return true;
}

const struct command new_command = {
    .name = "new",
    .operands = "NAME",
    .most_operands = 1,
    .summary = "Add a small working assignment to change into your own",
    .options = "course assignment kind",
    .examples = "cgrade new week1\ncgrade new --kind unit-tests week5",
    .run = run_new,
};
