#include "course/assignment.h"

#include "base/files.h"

#include <string.h>

const char *const finding_kind_names[FINDING_KIND_COUNT] = {
    [FINDING_LEAK] = "leak",
    [FINDING_INVALID_ACCESS] = "invalid-access",
    [FINDING_BAD_FREE] = "bad-free",
    [FINDING_UNINITIALISED] = "uninitialised",
    [FINDING_UNDEFINED_BEHAVIOUR] = "undefined-behaviour",
    [FINDING_DATA_RACE] = "data-race",
};

const struct part *assignment_part(const struct assignment *assignment, const char *name) {
    VEC_EACH (part, &assignment->parts) {
        if (text_equal(part->name, name)) {
            return part;
        }
    }
    return NULL;
}

bool part_has_rule(const struct part *part, const char *check) {
    VEC_EACH (rule, &part->rules) {
        if (rule->check && text_equal(rule->check->name, check)) {
            return true;
        }
    }
    return false;
}

bool rule_names_finding(const struct rule *rule, enum finding_kind kind) {
    return rule->check->of_findings && strings_contain(&rule->names, finding_kind_names[kind]);
}

bool case_converses(const struct test_case *test_case) {
    return test_case->dialogue.path || test_case->interactive;
}

const char *comparison_program(const struct comparison *comparison) {
    return comparison->mode == COMPARE_CHECKER      ? "checker"
           : comparison->mode == COMPARE_INTERACTOR ? "interactor"
                                                    : NULL;
}

bool case_allows_exit(const struct test_case *test_case, int status) {
    int wanted = test_case->exit_status;
    return wanted == EXIT_NONZERO ? status != 0 : wanted == EXIT_ANY || status == wanted;
}

bool comparison_takes_patterns(const struct comparison *comparison) {
    return comparison->mode == COMPARE_CONTAINS || comparison->mode == COMPARE_REGEX;
}

unsigned rule_kinds(const struct rule *rule) {
    unsigned kinds = 0;
    for (int kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        kinds |= rule_names_finding(rule, (enum finding_kind)kind) ? KIND_BIT(kind) : 0;
    }
    return kinds;
}

unsigned part_named_kinds(const struct part *part) {
    unsigned kinds = 0;
    for (size_t kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        kinds |= part->finding_costs[kind] > 0 ? KIND_BIT(kind) : 0;
    }
    VEC_EACH (rule, &part->rules) {
        kinds |= rule_kinds(rule);
    }
    return kinds;
}

struct test_case case_on_also_input(const struct test_case *test_case, size_t index) {
    struct test_case again = *test_case;
    again.input = test_case->also_inputs.items[index];
    return again;
}

const struct test_case *case_hidden_input(const struct part *part,
                                          const struct test_case *test_case) {
    VEC_EACH (also, &test_case->also_inputs) {
        VEC_EACH (other, &part->cases) {
            if (!other->visible && text_equal(also->path, other->input.path)) {
                return other;
            }
        }
    }
    return NULL;
}

const char *case_gives_away(struct arena *arena, const struct part *part,
                            const struct test_case *test_case) {
    VEC_EACH (other, &part->cases) {
        if (other->visible) {
            continue;
        }
        if (text_equal(other->name, test_case->baseline)) {
            return arena_format(arena, "its baseline %s is hidden", other->name);
        }
        if (other->source.path && text_equal(other->source.path, test_case->source.path)) {
            return arena_format(arena, "%s also holds the hidden test %s; give that another file",
                                other->source.name, other->name);
        }
    }
    const struct test_case *other = case_hidden_input(part, test_case);
    return other ? arena_format(arena, "it also runs the input of %s, which is hidden", other->name)
                 : NULL;
}

bool case_is_in_kit(const struct part *part, const struct test_case *test_case) {
    SCOPED_ARENA(arena);
    return test_case->visible && !case_gives_away(arena, part, test_case);
}

const struct test_case *part_case(const struct part *part, const char *name) {
    VEC_EACH (test_case, &part->cases) {
        if (text_equal(test_case->name, name)) {
            return test_case;
        }
    }
    return NULL;
}

static double rule_marks(const rule_list *rules) {
    double marks = 0;
    VEC_EACH (rule, rules) {
        marks += rule->marks;
    }
    return marks;
}

course_file_list part_course_files(struct arena *arena, const struct part *part) {
    course_file_list files = {0};
    VEC_EACH (file, &part->build.supplied) {
        VEC_PUSH(arena, &files, *file);
    }
    VEC_EACH (file, &part->tests.sources) {
        VEC_PUSH(arena, &files, *file);
    }
    return files;
}

const char *part_file_name(const struct part *part, const struct course_file *file) {
    bool within = part->cases_folder && path_within(file->path, part->cases_folder);
    return within ? file->path + strlen(part->cases_folder) + 1 : path_name(file->path);
}

double part_max_score(const struct part *part) {
    return part->marks + rule_marks(&part->rules);
}

double part_case_marks(const struct part *part, const struct test_case *test_case) {
    double total = 0;
    VEC_EACH (other, &part->cases) {
        total += other->weight;
    }
    return total > 0 ? part->marks * test_case->weight / total : 0;
}

double assignment_max_score(const struct assignment *assignment) {
    double marks = rule_marks(&assignment->rules);
    VEC_EACH (part, &assignment->parts) {
        marks += part->extra_credit ? 0 : part_max_score(part);
    }
    VEC_EACH (item, &assignment->manual) {
        marks += item->kind == MANUAL_MARKS ? item->marks : 0;
    }
    return marks;
}

const struct course_file *case_peer(const struct test_case *test_case) {
    return test_case->client.path   ? &test_case->client
           : test_case->server.path ? &test_case->server
                                    : NULL;
}

bool part_has_build_file(const struct part *part) {
    return part->build.makefile || part->build.cmake;
}

const char *part_product(const struct part *part) {
    return part->build.library ? part->build.library : part->program;
}
