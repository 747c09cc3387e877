#include "course/part_settings.h"

#include "base/files.h"
#include "course/values.h"

#define AT(member) offsetof(struct part, member)

_Static_assert(offsetof(struct part_draft, part) == 0, "a row serves a draft and a part");

enum {
    MB = 1 << 20,
    MOST_PROCESSES = 4096,
    MOST_TIMES_REFERENCE = 1000,
};

struct part_draft part_defaults(struct arena *arena) {
    return (struct part_draft){
        .part = {.folder = "",
                 .build.libraries = STRINGS(arena, "-lm"),
                 .limits = {.cpu_ms = 2000,
                            .memory_bytes = 256 * MB,
                            .output_bytes = MB,
                            .disk_bytes = 16 * MB,
                            .processes = 32},
                 .valgrind_cpu_ms = 30000,
                 .build_cpu_ms = 60000},
        .every_case.settings = {.weight = 1,
                                .exit_status = EXIT_ANY,
                                .attempts = 1,
                                .input.path = "*.in",
                                .expected.path = "*.out"},
    };
}

static void default_sources(struct arena *arena, struct part *part, bool project) {
    static const char *const endings[LANGUAGE_COUNT] = {".c", ".cpp"};
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        if (part->build.command[language].count > 0) {
            VEC_PUSH(arena, &part->sources,
                     arena_format(arena, "%s%s", project ? "*" : part->name, endings[language]));
        }
    }
    if (project && part->build.command[LANGUAGE_CXX].count > 0) {
        VEC_PUSH(arena, &part->sources, "*.cc");
        VEC_PUSH(arena, &part->sources, "*.cxx");
    }
}

void part_complete(struct arena *arena, struct part_draft *draft) {
    struct part *part = &draft->part;
    string_list *commands = part->build.command;
    bool project = part->build.cmake || part->build.library;
    if (commands[LANGUAGE_C].count == 0 && commands[LANGUAGE_CXX].count == 0) {
        /* A project chooses its own language and standard. */
        commands[LANGUAGE_C] =
            project ? STRINGS(arena, "gcc") : STRINGS(arena, "gcc", "-std=c11", "-Wall");
        commands[LANGUAGE_CXX] = project ? STRINGS(arena, "g++") : (string_list){0};
    }
    if (part->sources.count == 0) {
        default_sources(arena, part, project);
    }
    if (part->limits.wall_ms == 0 && part->limits.cpu_ms > 0) {
        part->limits.wall_ms = part->limits.cpu_ms + LIMITS_WALL_SLACK_MS;
    }
    /* Each of these needs a build file. */
    part->build.makefile |= !part->build.cmake && (part->build.library || part->build.target ||
                                                   part_has_rule(part, "makefile"));
    if (!part->program) {
        part->program = part->name;
    }
    if (!draft->cases_folder) {
        draft->cases_folder = path_join(arena, "cases", part->name);
    }
    if (!draft->solution_folder) {
        draft->solution_folder = path_join(arena, "solutions", part->name);
    }
}

static bool read_flags(struct loader *loader, const char *key, const struct yaml_node *value,
                       void *target) {
    *(string_list *)target = (string_list){0};
    return yaml_node_is(value, "none") || value_words(loader, key, value, target);
}

static bool read_command(struct loader *loader, const char *key, const struct yaml_node *value,
                         void *target) {
    const string_list *words = target;
    if (!read_flags(loader, key, value, target)) {
        return false;
    }
    if (words->count > 0 && words->items[0][0] == '-') {
        return field_wrong(loader, key, value, "a compiler and then its flags");
    }
    return !(strings_contain(words, "-o") || strings_contain(words, "-c")) ||
           MISTAKE(loader, value->place,
                   "'%s' takes the compiler and flags only: cgrade adds -o and the sources", key);
}

/* Reads a map whose keys are the table's rows for `key`. */
static bool read_map(struct loader *loader, const char *key, const struct yaml_node *value,
                     void *target) {
    field_list fields = {0};
    settings_add_fields(loader->arena, &part_settings, key, ~0U, &fields);
    return fields_read(loader, key, value, fields.items, fields.count, target);
}

static bool read_supply(struct loader *loader, const char *key, const struct yaml_node *value,
                        void *target) {
    struct part_draft *draft = target;
    draft->supply_place = value->place;
    return value_files(loader, key, value, &draft->supply);
}

static bool read_test_sources(struct loader *loader, const char *key, const struct yaml_node *value,
                              void *target) {
    string_list seen = {0};
    bool read = value_files(loader, key, value, target);
    VEC_EACH (name, (string_list *)target) {
        read = read && field_unique(loader, value->place, *name, &seen);
    }
    return read;
}

static bool read_tests(struct loader *loader, const char *key, const struct yaml_node *value,
                       void *target) {
    struct part_draft *draft = target;
    draft->tests_place = value->place;
    return read_map(loader, key, value, target) &&
           (draft->part.tests.framework || field_required(loader, value, key, "framework")) &&
           (draft->test_sources.count > 0 || field_required(loader, value, key, "sources"));
}

static bool read_build(struct loader *loader, const char *key, const struct yaml_node *value,
                       void *target) {
    const string_list *commands = ((struct part_draft *)target)->part.build.command;
    if (!read_map(loader, key, value, target)) {
        return false;
    }
    bool refuses = yaml_node_is(yaml_node_find(value, "c"), "none") ||
                   yaml_node_is(yaml_node_find(value, "c++"), "none");
    return !refuses || commands[LANGUAGE_C].count + commands[LANGUAGE_CXX].count > 0 ||
           MISTAKE(loader, value->place, "no language is left; give a command for c or c++");
}

static bool read_library(struct loader *loader, const char *key, const struct yaml_node *value,
                         void *target) {
    *(const char **)target = NULL;
    return yaml_node_is(value, "none") ||
           (value_name(loader, key, value, target) &&
            (text_ends_with(value->text, ".a") ||
             field_wrong(loader, key, value, "a static library's name, such as libx.a")));
}

static bool read_cpu(struct loader *loader, const char *key, const struct yaml_node *value,
                     void *target) {
    struct part *part = target;
    double times = 0;
    part->cpu_times_reference = 0;
    if (!text_equal(leading_number(value->text, &times), "x")) {
        return value_run_time(loader, key, value, &part->limits.cpu_ms);
    }
    part->cpu_times_reference = times;
    part->limits.cpu_ms = 0;
    return (times >= 1 && times <= MOST_TIMES_REFERENCE) ||
           field_wrong(loader, key, value, "from 1x to 1000x the reference's time");
}

static bool read_processes(struct loader *loader, const char *key, const struct yaml_node *value,
                           void *target) {
    int count = 1;
    bool read = value_whole(loader, key, value, 1, MOST_PROCESSES, &count);
    *(long *)target = count;
    return read;
}

static bool read_comparison(struct loader *loader, const char *key, const struct yaml_node *value,
                            void *target) {
    static const char *const modes[] = {
        [COMPARE_LINES] = "lines",     [COMPARE_EXACT] = "exact",
        [COMPARE_TOKENS] = "tokens",   [COMPARE_NUMBERS] = "numbers",
        [COMPARE_CHECKER] = "checker", [COMPARE_CONTAINS] = "contains",
        [COMPARE_REGEX] = "regex",     [COMPARE_INTERACTOR] = "interactor"};
    struct comparison *comparison = &((struct part *)target)->comparison;
    if (value->kind == NODE_MAP) {
        comparison->mode = COMPARE_NUMBERS;
        return read_map(loader, key, value, target);
    }
    int mode = value_choice(loader, key, value, modes, COUNT_OF(modes));
    *comparison = (struct comparison){.mode = mode < 0 ? COMPARE_LINES : (enum compare_mode)mode,
                                      .ignore_case = comparison->ignore_case};
    return mode >= 0;
}

static bool read_finding_costs(struct loader *loader, const char *key,
                               const struct yaml_node *value, void *target) {
    struct field fields[FINDING_KIND_COUNT];
    for (size_t kind = 0; kind < COUNT_OF(fields); kind++) {
        fields[kind] =
            (struct field){finding_kind_names[kind], value_amount, kind * sizeof(double)};
    }
    return FIELDS_READ(loader, key, value, fields, target);
}

static bool read_clock(struct loader *loader, const char *key, const struct yaml_node *value,
                       void *target) {
    int choice = value_choice(loader, key, value, (const char *[]){"fixed", "real"}, 2);
    *(bool *)target = choice == 1;
    return choice >= 0;
}

static bool read_leaks(struct loader *loader, const char *key, const struct yaml_node *value,
                       void *target) {
    int choice = value_choice(loader, key, value, (const char *[]){"lost", "all"}, 2);
    *(bool *)target = choice == 1;
    return choice >= 0;
}

static bool read_network(struct loader *loader, const char *key, const struct yaml_node *value,
                         void *target) {
    int choice = value_choice(loader, key, value, (const char *[]){"none", "loopback"}, 2);
    *(bool *)target = choice == 1;
    return choice >= 0;
}

/* clang-format off */
static const struct setting rows[] = {
    {"", "build", read_build, 0, SETTING_ELSEWHERE, USE_RUN},
    {"build", "c", read_command, AT(build.command[LANGUAGE_C]), SETTING_WORDS, USE_RUN},
    {"build", "c++", read_command, AT(build.command[LANGUAGE_CXX]), SETTING_WORDS, USE_RUN},
    {"build", "libraries", read_flags, AT(build.libraries), SETTING_WORDS, USE_RUN},
    {"build", "makefile", value_bool, AT(build.makefile), SETTING_BOOL, USE_RUN},
    {"build", "cmake", value_bool, AT(build.cmake), SETTING_BOOL, USE_RUN},
    {"build", "library", read_library, AT(build.library), SETTING_TEXT, USE_RUN},
    {"build", "target", value_name, AT(build.target), SETTING_TEXT, USE_RUN},
    {"build", "fallback", read_map, 0, SETTING_ELSEWHERE, USE_RUN},
    {"fallback", "c", read_flags, AT(build.fallback[LANGUAGE_C]), SETTING_WORDS, USE_RUN},
    {"fallback", "c++", read_flags, AT(build.fallback[LANGUAGE_CXX]), SETTING_WORDS, USE_RUN},
    {"build", "supply", read_supply, 0, SETTING_ELSEWHERE, USE_RUN},
    {"build", NULL, NULL, AT(build.supplied), SETTING_FILES, USE_FOUND},
    {"", "tests", read_tests, 0, SETTING_ELSEWHERE, USE_RUN},
    {"tests", "framework", value_text, AT(tests.framework), SETTING_TEXT, USE_RUN},
    {"tests", "sources", read_test_sources, offsetof(struct part_draft, test_sources), SETTING_ELSEWHERE, USE_RUN},
    {"tests", "run-skipped", value_bool, AT(tests.run_skipped), SETTING_BOOL, USE_RUN},
    {"tests", NULL, NULL, AT(tests.sources), SETTING_FILES, USE_FOUND},
    {"", "limits", read_map, 0, SETTING_ELSEWHERE, USE_RUN},
    {"limits", "cpu", read_cpu, 0, SETTING_ELSEWHERE, USE_RUN},
    {"limits", NULL, NULL, AT(limits.cpu_ms), SETTING_LONG, USE_FOUND},
    {"limits", "wall", value_run_time, AT(limits.wall_ms), SETTING_LONG, USE_RUN},
    {"limits", "memory", value_size, AT(limits.memory_bytes), SETTING_LONG, USE_RUN},
    {"limits", "output", value_size, AT(limits.output_bytes), SETTING_LONG, USE_RUN},
    {"limits", "disk", value_size, AT(limits.disk_bytes), SETTING_LONG, USE_RUN},
    {"limits", "processes", read_processes, AT(limits.processes), SETTING_LONG, USE_RUN},
    {"limits", "valgrind-cpu", value_run_time, AT(valgrind_cpu_ms), SETTING_LONG, USE_RUN},
    {"limits", "build-cpu", value_run_time, AT(build_cpu_ms), SETTING_LONG, USE_RUN},
    {"", "compare", read_comparison, 0, SETTING_ELSEWHERE, USE_RUN},
    {"compare", "numbers", value_amount, AT(comparison.tolerance), SETTING_REAL, USE_RUN},
    {"compare", "relative", value_amount, AT(comparison.relative_tolerance), SETTING_REAL, USE_RUN},
    {"compare", NULL, NULL, AT(comparison.mode), SETTING_INT, USE_FOUND},
    {"compare", NULL, NULL, AT(comparison.checker), SETTING_FILES, USE_FOUND},
    {"", "ignore-case", value_bool, AT(comparison.ignore_case), SETTING_BOOL, USE_RUN},
    {"", "exit", value_exit, offsetof(struct part_draft, every_case.settings.exit_status), SETTING_ELSEWHERE, USE_RUN},
    {"", "clock", read_clock, AT(real_clock), SETTING_BOOL, USE_RUN},
    {"", "network", read_network, AT(loopback), SETTING_BOOL, USE_RUN},
    {"", "leaks", read_leaks, AT(all_leaks), SETTING_BOOL, USE_RUN},
    {"", "memory", read_finding_costs, AT(finding_costs), SETTING_ELSEWHERE, USE_MARKS},
    {"", NULL, NULL, AT(program), SETTING_TEXT, USE_FOUND},
};
/* clang-format on */
const struct settings part_settings = {rows, COUNT_OF(rows)};
