/* The command line. One table in options.c drives parsing, --help and completion. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "base/error.h"
#include "base/text.h"

/* A text option that was not given is NULL unless it has a default. */
struct options {
    const char *course;      /* default "." */
    const char *submissions; /* NULL means the course's submissions/, which may be empty */
    const char *out;         /* default the course's reports/ */
    const char *assignment, *student, *part;
    long jobs; /* default all cores */
    bool valgrind, cold_valgrind, fresh;
    const char *sandbox;
    bool allow_unsafe;
    bool stop_with_parent;

    const char *sheets; /* default the course's marks/ */
    const char *roster, *groups;
    const char *encoding, *split;
    const char *kind;
    bool final_marks; /* set by `export`: no entry may be left out of the marks */
    bool documents;   /* set by `review`: PDFs and the like are stored too */
    const char *marker;
    long port; /* 0 for any that is free */
    const char *column;
    bool automatic, missing_as_zero, clamp;

    const char *shard, *hosts, *remote_cgrade;
    string_list merged; /* set by `merge`: the shards that stand in for marking */

    const char *min_score;
    const char *archive;
    bool examples, yes, right;

    string_list operands;
};

struct command {
    const char *name;
    const char *operands; /* as --help shows them; "" for none */
    size_t least_operands, most_operands;
    const char *summary;  /* one line; NULL hides a command that only cgrade itself calls */
    const char *options;  /* the names of those that it takes, separated by blanks */
    const char *examples; /* one a line */
    /* Fails with STATUS_CHECK_FAILED when it worked but what it checks does not hold. */
    bool (*run)(struct arena *arena, const struct options *options, struct error *error);
};

/* Parses `words`, which start with the command's name and end with NULL. */
bool options_parse(struct arena *arena, const struct command *command, int count, char **words,
                   struct options *options, struct error *error);

struct option_text {
    const char *name, *help;
    const char *value; /* as --help shows it; "" for a flag */
};
typedef VEC(struct option_text) option_list;

/* The options among `names`, which blanks separate: each once, in the order of --help. */
option_list options_named(struct arena *arena, const char *names);

/* Adds a line for each option that the command takes. */
void options_describe(struct buffer *text, const struct command *command);

#endif
