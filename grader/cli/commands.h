/* Every subcommand. Each is defined in its own file and listed in commands.c. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"

/* The options of every command that runs students' programs, and of those that mark a class. */
#define RUNNING_OPTIONS                                                                            \
    "course out jobs valgrind cold-valgrind sandbox allow-unsafe stop-with-parent "
#define MARKING_OPTIONS RUNNING_OPTIONS "submissions assignment sheets roster groups encoding "

typedef VEC(const struct command *) subcommand_list;

/* Those that --help lists, in its order. */
subcommand_list commands_visible(struct arena *arena);

/* Runs a whole command line. */
bool commands_run(struct arena *arena, int count, char **words, struct error *error);

#endif
