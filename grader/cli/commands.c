#include "cli/commands.h"

#include "base/version.h"

#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>

/* In the order of --help. Each names a `const struct command <name>_command`. */
/* clang-format off */
#define EACH_COMMAND(X) \
    X(grade) \
    X(check_leaks) \
    X(merge) \
    X(explain) \
    X(rerun) \
    X(init) \
    X(new) \
    X(check) \
    X(bless) \
    X(kit) \
    X(sheet) \
    X(review) \
    X(export) \
    X(gradescope) \
    X(verify) \
    X(mutate) \
    X(similarity) \
    X(doctor) \
    X(self_check) \
    X(gradescope_run) \
    X(man_page) \
    X(completion) \
    X(unit) \
    X(worker) \
    X(help)
/* clang-format on */

#define DECLARE(name) extern const struct command name##_command;
#define LIST(name) &name##_command,
EACH_COMMAND(DECLARE)
static const struct command *const commands[] = {EACH_COMMAND(LIST)};

static const struct command *find_command(const char *name, struct error *error) {
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (text_equal(commands[i]->name, name)) {
            return commands[i];
        }
    }
    error_set(error, STATUS_USAGE, "there is no command '%s'; see 'cgrade --help'", name);
    return NULL;
}

subcommand_list commands_visible(struct arena *arena) {
    subcommand_list visible = {0};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (commands[i]->summary) {
            VEC_PUSH(arena, &visible, commands[i]);
        }
    }
    return visible;
}

static void print_overview(void) {
    SCOPED_ARENA(arena);
    subcommand_list visible = commands_visible(arena);
    puts("Usage: cgrade COMMAND [options]\n\nMarks C and C++ coursework.\n\nCommands:");
    VEC_EACH (command, &visible) {
        printf("  %-12s %s\n", (*command)->name, (*command)->summary);
    }
    puts("\n'cgrade COMMAND --help' gives a command's options and examples.\n"
         "Exit status: 0 done, 1 a check failed, 2 wrong usage or configuration, 3 grader error.");
}

static void print_command_help(struct arena *arena, const struct command *command) {
    struct buffer options = {.arena = arena};
    options_describe(&options, command);
    printf("Usage: cgrade %s [options] %s\n\n%s\n", command->name, command->operands,
           command->summary ? command->summary : "Used by cgrade itself.");
    if (options.size > 0) {
        printf("\nOptions:\n%s", buffer_text(&options));
    }
    if (command->examples) {
        printf("\nExamples:\n  %s\n", text_replace(arena, command->examples, "\n", "\n  "));
    }
}

static bool run_help(struct arena *arena, const struct options *options, struct error *error) {
    if (options->operands.count == 0) {
        print_overview();
        return true;
    }
    const struct command *command = find_command(options->operands.items[0], error);
    if (command) {
        print_command_help(arena, command);
    }
    return command != NULL;
}

const struct command help_command = {
    .name = "help",
    .operands = "[COMMAND]",
    .most_operands = 1,
    .summary = "List the commands, or explain one",
    .options = "",
    .examples = "cgrade help grade",
    .run = run_help,
};

static bool is_help(const char *word) {
    return text_equal(word, "--help") || text_equal(word, "-h");
}

bool commands_run(struct arena *arena, int count, char **words, struct error *error) {
    if (count < 2 || is_help(words[1])) {
        print_overview();
        return count >= 2 || FAIL(error, STATUS_USAGE, "name a command");
    }
    if (text_equal(words[1], "--version")) {
        puts("cgrade " CGRADE_VERSION);
        return true;
    }
    const struct command *command = find_command(words[1], error);
    for (int i = 2; command && i < count && !text_equal(words[i], "--"); i++) {
        if (is_help(words[i])) {
            print_command_help(arena, command);
            return true;
        }
    }
    struct options options;
    if (!command || !options_parse(arena, command, count - 1, words + 1, &options, error)) {
        return false;
    }
    if (options.stop_with_parent) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    }
    return command->run(arena, &options, error);
}
