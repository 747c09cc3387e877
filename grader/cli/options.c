#include "cli/options.h"

#include "base/encoding.h"
#include "base/files.h"

#include <getopt.h>
#include <sched.h>
#include <stddef.h>
#include <string.h>

enum option_type {
    OPTION_TEXT,
    OPTION_ENCODING,
    OPTION_COUNT,
    OPTION_FLAG,
    OPTION_SWITCH
};

struct option_row {
    const char *name;
    enum option_type type;
    size_t offset;
    const char *value; /* as --help shows it */
    const char *help;
};

#define FIELD(name) offsetof(struct options, name)

/* clang-format off */
static const struct option_row rows[] = {
    {"course", OPTION_TEXT, FIELD(course), "DIR", "the course folder (default: this one)"},
    {"submissions", OPTION_TEXT, FIELD(submissions), "DIR", "what students handed in (default: submissions)"},
    {"out", OPTION_TEXT, FIELD(out), "DIR", "where reports and records go (default: reports)"},
    {"assignment", OPTION_TEXT, FIELD(assignment), "NAME", "use this rubric (default: worked out from the files)"},
    {"student", OPTION_TEXT, FIELD(student), "ID", "run only this student's work"},
    {"part", OPTION_TEXT, FIELD(part), "NAME", "run only this part"},
    {"jobs", OPTION_COUNT, FIELD(jobs), "N", "parts to mark at once (default: all cores)"},
    {"valgrind", OPTION_SWITCH, FIELD(valgrind), "on|off", "off gives a quick pass with the sanitizers alone"},
    {"cold-valgrind", OPTION_FLAG, FIELD(cold_valgrind), NULL, "start Valgrind afresh for each case (slower, same findings)"},
    {"fresh", OPTION_FLAG, FIELD(fresh), NULL, "run the chosen work again, whatever is recorded of it"},
    {"sandbox", OPTION_TEXT, FIELD(sandbox), "LAYER", "bubblewrap, landlock, uid or none (default: the best that works)"},
    {"allow-unsafe", OPTION_FLAG, FIELD(allow_unsafe), NULL, "run students' work even where the answers cannot be hidden"},
    {"stop-with-parent", OPTION_FLAG, FIELD(stop_with_parent), NULL, "stop if the process that started cgrade dies"},
    {"shard", OPTION_TEXT, FIELD(shard), "I/N", "mark one share of the class, for 'cgrade merge'"},
    {"hosts", OPTION_TEXT, FIELD(hosts), "LOGINS", "mark on these machines, such as 8/lab1,8/lab2,: (needs GNU parallel)"},
    {"remote-cgrade", OPTION_TEXT, FIELD(remote_cgrade), "PATH", "where cgrade is on the hosts (default: on their PATH)"},

    {"sheets", OPTION_TEXT, FIELD(sheets), "DIR", "where the sheets that people fill in live (default: marks)"},
    {"roster", OPTION_TEXT, FIELD(roster), "FILE", "the class list (default: roster.csv, if there is one)"},
    {"groups", OPTION_TEXT, FIELD(groups), "FILE", "teams and their members (default: groups.csv, if there is one)"},
    {"encoding", OPTION_ENCODING, FIELD(encoding), "NAME", "of sheets that are not UTF-8 or UTF-16 (default: Windows-1252)"},
    {"split", OPTION_TEXT, FIELD(split), "NAMES", "deal the class out to these markers, such as ann,bob"},
    {"marker", OPTION_TEXT, FIELD(marker), "NAME", "who is marking (default: your login name)"},
    {"port", OPTION_COUNT, FIELD(port), "N", "serve the page on this port (default: any that is free)"},
    {"column", OPTION_TEXT, FIELD(column), "NAME", "the column to fill, where the sheet leaves a choice"},
    {"automatic", OPTION_FLAG, FIELD(automatic), NULL, "export the automatic marks alone"},
    {"missing-as-zero", OPTION_FLAG, FIELD(missing_as_zero), NULL, "give 0 to students who handed in nothing"},
    {"clamp", OPTION_FLAG, FIELD(clamp), NULL, "export the sheet's maximum in place of a mark above it"},

    {"examples", OPTION_FLAG, FIELD(examples), NULL, "copy in the assignments that come with cgrade"},
    {"kind", OPTION_TEXT, FIELD(kind), "KIND", "output (the default), unit-tests, dialogue, project, threads or sockets"},
    {"yes", OPTION_FLAG, FIELD(yes), NULL, "write the changes without asking"},
    {"right", OPTION_FLAG, FIELD(right), NULL, "use the programs in each part's right/ folder, not the reference"},
    {"min-score", OPTION_TEXT, FIELD(min_score), "MARK", "exit 1 if any score is below this"},
    {"archive", OPTION_TEXT, FIELD(archive), "DIR", "earlier terms and known solutions to compare with too"},
};
/* clang-format on */

enum {
    FIRST_ROW_CODE = 1000,
    MOST_COUNT = 1000000
};

static bool takes(const struct command *command, const char *option) {
    SCOPED_ARENA(arena);
    string_list names = text_split(arena, command->options, " ");
    return strings_contain(&names, option);
}

static bool set_switch(const struct option_row *row, const char *value, bool *field,
                       struct error *error) {
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    SCOPED_ARENA(arena);
    int index = text_index(words, COUNT_OF(words), text_lower(arena, value));
    if (index < 0) {
        return FAIL(error, STATUS_USAGE, "--%s takes on or off, not '%s'", row->name, value);
    }
    *field = index % 2 == 1;
    return true;
}

static bool set_count(const struct option_row *row, const char *value, long *field,
                      struct error *error) {
    char *end = NULL;
    *field = strtol(value, &end, 10);
    if (*end || *field < 1 || *field > MOST_COUNT) {
        return FAIL(error, STATUS_USAGE, "--%s takes a whole number from 1 to %d, not '%s'",
                    row->name, MOST_COUNT, value);
    }
    return true;
}

static bool set_option(const struct option_row *row, const char *value, struct options *options,
                       struct error *error) {
    void *field = (char *)options + row->offset;
    if (row->type == OPTION_FLAG) {
        *(bool *)field = true;
        return true;
    }
    if (!*value) {
        return FAIL(error, STATUS_USAGE, "--%s was given an empty value", row->name);
    }
    if (row->type == OPTION_ENCODING && !encoding_exists(value)) {
        return FAIL(error, STATUS_USAGE,
                    "--%s takes a name that 'iconv -l' lists, such as GBK, not '%s'", row->name,
                    value);
    }
    if (row->type == OPTION_TEXT || row->type == OPTION_ENCODING) {
        *(const char **)field = value;
        return true;
    }
    return row->type == OPTION_COUNT ? set_count(row, value, field, error)
                                     : set_switch(row, value, field, error);
}

static long count_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

static const struct option *getopt_table(struct arena *arena, const struct command *command) {
    struct option *table = ARENA_NEW(arena, struct option, COUNT_OF(rows) + 1);
    for (size_t i = 0, used = 0; i < COUNT_OF(rows); i++) {
        if (takes(command, rows[i].name)) {
            int argument = rows[i].type == OPTION_FLAG ? no_argument : required_argument;
            table[used++] = (struct option){rows[i].name, argument, NULL, FIRST_ROW_CODE + (int)i};
        }
    }
    return table;
}

bool options_parse(struct arena *arena, const struct command *command, int count, char **words,
                   struct options *options, struct error *error) {
    *options = (struct options){.course = ".", .jobs = count_cores(), .valgrind = true};
    const struct option *table = getopt_table(arena, command);
    optind = 0;
    for (int code; (code = getopt_long(count, words, ":", table, NULL)) != -1;) {
        if (code < FIRST_ROW_CODE) {
            const char *word = optopt > 0 && optopt < FIRST_ROW_CODE
                                   ? arena_format(arena, "-%c", optopt)
                                   : words[optind - 1];
            return FAIL(error, STATUS_USAGE, "%s %s; see 'cgrade %s --help'", word,
                        code == ':' ? "needs a value" : "is not an option here", command->name);
        }
        if (!set_option(&rows[code - FIRST_ROW_CODE], optarg, options, error)) {
            return false;
        }
    }
    options->operands = strings_of(arena, (const char *const *)words + optind);
    if (options->operands.count < command->least_operands ||
        options->operands.count > command->most_operands) {
        return FAIL(error, STATUS_USAGE, "usage: cgrade %s [options] %s", command->name,
                    command->operands);
    }
    options->out = options->out ? options->out : path_join(arena, options->course, "reports");
    options->sheets =
        options->sheets ? options->sheets : path_join(arena, options->course, "marks");
    return true;
}

option_list options_named(struct arena *arena, const char *names) {
    string_list wanted = text_split(arena, names, " ");
    option_list options = {0};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (strings_contain(&wanted, rows[i].name)) {
            const char *value = rows[i].value ? rows[i].value : "";
            VEC_PUSH(arena, &options, (struct option_text){rows[i].name, rows[i].help, value});
        }
    }
    return options;
}

void options_describe(struct buffer *text, const struct command *command) {
    option_list options = options_named(text->arena, command->options);
    VEC_EACH (option, &options) {
        const char *usage = arena_format(text->arena, "--%s %s", option->name, option->value);
        buffer_format(text, "  %-22s %s\n", usage, option->help);
    }
}
