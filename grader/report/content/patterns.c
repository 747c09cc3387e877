#include "report/content/patterns.h"

#include "report/content/words.h"

#include <string.h>

enum {
    SUSPECT_LEAST_RUNS = 5,
    SUSPECT_MOST_PERCENT = 10
};

struct attempt {
    const struct student_mark *student;
    const struct part_mark *part;
    const struct case_result *result;
};
typedef VEC(struct attempt) attempt_list;

/* One for each work in which the part was marked. */
static attempt_list attempts_at(struct arena *arena, const struct gradebook *gradebook,
                                const struct part *part) {
    bool *seen = ARENA_NEW(arena, bool, gradebook->work->works.count);
    attempt_list attempts = {0};
    VEC_EACH (student, &gradebook->students) {
        const struct part_mark *mark = lookup_part(student, part);
        if (mark && !seen[student->work - gradebook->work->works.items]) {
            seen[student->work - gradebook->work->works.items] = true;
            VEC_PUSH(arena, &attempts, (struct attempt){student, mark, NULL});
        }
    }
    return attempts;
}

static bool was_run(enum verdict verdict) {
    return verdict != VERDICT_NOT_RUN && verdict != VERDICT_GRADER_ERROR;
}

struct case_rate *patterns_case_rates(struct arena *arena, const struct gradebook *gradebook,
                                      const struct part *part) {
    struct case_rate *rates = ARENA_NEW(arena, struct case_rate, part->cases.count);
    attempt_list attempts = attempts_at(arena, gradebook, part);
    VEC_EACH (attempt, &attempts) {
        VEC_EACH (mark, &attempt->part->cases) {
            struct case_rate *rate = &rates[mark->test_case - part->cases.items];
            enum verdict verdict = mark->result->verdict;
            rate->ran += was_run(verdict);
            rate->passed += verdict == VERDICT_PASSED;
            rate->suspect = rate->ran >= SUSPECT_LEAST_RUNS &&
                            rate->passed * 100 <= rate->ran * SUSPECT_MOST_PERCENT;
        }
    }
    return rates;
}

static int compare_optional(const char *a, const char *b) {
    return strcmp(a ? a : "", b ? b : "");
}

/* The line that differs counts too, since it may be in another stream than the stored one. */
static int compare_outputs(const struct case_result *a, const struct case_result *b) {
    int order = strcmp(a->output.hex, b->output.hex);
    return order != 0 ? order : compare_optional(a->difference.got, b->difference.got);
}

static int compare_ways(const struct case_result *a, const struct case_result *b) {
    int order = (int)a->verdict - (int)b->verdict;
    order = order != 0 ? order : compare_outputs(a, b);
    order = order != 0 ? order : compare_optional(a->summary, b->summary);
    return order != 0 ? order : compare_optional(a->detail, b->detail);
}

static int compare_failed(const void *left, const void *right) {
    const struct attempt *a = left;
    const struct attempt *b = right;
    int order = compare_ways(a->result, b->result);
    return order != 0 ? order : (a->student > b->student) - (a->student < b->student);
}

static int compare_failures(const void *left, const void *right) {
    const student_list *a = &((const struct failure *)left)->students;
    const student_list *b = &((const struct failure *)right)->students;
    if (a->count != b->count) {
        return a->count > b->count ? -1 : 1;
    }
    return (a->items[0] > b->items[0]) - (a->items[0] < b->items[0]);
}

failure_list patterns_failures(struct arena *arena, const struct gradebook *gradebook,
                               const struct part *part, size_t case_index) {
    SCOPED_ARENA(scratch);
    attempt_list attempts = attempts_at(scratch, gradebook, part);
    attempt_list failed = {0};
    VEC_EACH (attempt, &attempts) {
        attempt->result = attempt->part->cases.items[case_index].result;
        if (was_run(attempt->result->verdict) && attempt->result->verdict != VERDICT_PASSED) {
            VEC_PUSH(scratch, &failed, *attempt);
        }
    }
    VEC_SORT(&failed, compare_failed);
    failure_list failures = {0};
    VEC_EACH (attempt, &failed) {
        if (attempt == failed.items || compare_ways(attempt[-1].result, attempt->result) != 0) {
            VEC_PUSH(arena, &failures,
                     (struct failure){.example = &attempt->part->cases.items[case_index]});
        }
        VEC_PUSH(arena, &VEC_LAST(&failures)->students, attempt->student);
    }
    VEC_SORT(&failures, compare_failures);
    return failures;
}

static int compare_attempts(const void *left, const void *right) {
    const struct attempt *a = left;
    const struct attempt *b = right;
    int order = compare_outputs(a->result, b->result);
    return order != 0 ? order : (a->student > b->student) - (a->student < b->student);
}

/* Joins the part's group that has the same students, if there is one. */
static void add_output_group(struct arena *arena, pattern_list *groups, const struct attempt *first,
                             size_t count) {
    student_list students = {0};
    for (size_t i = 0; i < count; i++) {
        VEC_PUSH(arena, &students, first[i].student);
    }
    VEC_EACH (group, groups) {
        if (group->students.count == count &&
            memcmp(group->students.items, students.items, count * sizeof *students.items) == 0) {
            VEC_PUSH(arena, &group->cases, first->result->name);
            return;
        }
    }
    VEC_PUSH(arena, groups,
             (struct pattern){arena_format(arena, "The same wrong output in %s, case %s",
                                           first->part->unit->part->name, first->result->name),
                              first->result, students, STRINGS(arena, first->result->name)});
}

static void group_outputs(struct arena *arena, pattern_list *groups, const attempt_list *attempts,
                          size_t case_index) {
    SCOPED_ARENA(scratch);
    attempt_list wrong = {0};
    VEC_EACH (attempt, attempts) {
        const struct case_result *result = attempt->part->cases.items[case_index].result;
        if (result->verdict == VERDICT_WRONG_OUTPUT) {
            VEC_PUSH(scratch, &wrong, (struct attempt){attempt->student, attempt->part, result});
        }
    }
    VEC_SORT(&wrong, compare_attempts);
    for (size_t start = 0, end = 1; start < wrong.count; start = end++) {
        while (end < wrong.count &&
               compare_outputs(wrong.items[start].result, wrong.items[end].result) == 0) {
            end++;
        }
        if (end - start > 1) {
            add_output_group(arena, groups, &wrong.items[start], end - start);
        }
    }
}

static void group_faults(struct arena *arena, pattern_list *groups, const attempt_list *attempts,
                         const struct part *part) {
    student_list unbuilt = {0};
    student_list by_kind[FINDING_KIND_COUNT] = {0};
    VEC_EACH (attempt, attempts) {
        if (attempt->part->unit->result.status == PART_BUILD_FAILED) {
            VEC_PUSH(arena, &unbuilt, attempt->student);
        }
        VEC_EACH (finding, &attempt->part->findings) {
            student_list *students = &by_kind[finding->kind];
            if (students->count == 0 || *VEC_LAST(students) != attempt->student) {
                VEC_PUSH(arena, students, attempt->student);
            }
        }
    }
    for (size_t kind = 0; kind <= FINDING_KIND_COUNT; kind++) {
        bool found = kind < FINDING_KIND_COUNT;
        struct pattern group = {.title = arena_format(arena, "%s in %s",
                                                      found ? finding_words[kind] : "Build failure",
                                                      part->name),
                                .students = found ? by_kind[kind] : unbuilt};
        if (group.students.count > 1) {
            VEC_PUSH(arena, groups, group);
        }
    }
}

static int compare_patterns(const void *left, const void *right) {
    const struct pattern *a = left;
    const struct pattern *b = right;
    if (a->students.count != b->students.count) {
        return a->students.count > b->students.count ? -1 : 1;
    }
    int order = strcmp(a->title, b->title);
    return order != 0 ? order
                      : strcmp(a->students.items[0]->file_name, b->students.items[0]->file_name);
}

pattern_list patterns_find(struct arena *arena, const struct gradebook *gradebook) {
    pattern_list all = {0};
    VEC_EACH (part, &gradebook->work->assignment->parts) {
        attempt_list attempts = attempts_at(arena, gradebook, part);
        pattern_list groups = {0};
        for (size_t i = 0; i < part->cases.count; i++) {
            group_outputs(arena, &groups, &attempts, i);
        }
        group_faults(arena, &groups, &attempts, part);
        VEC_EACH (group, &groups) {
            VEC_PUSH(arena, &all, *group);
        }
    }
    VEC_SORT(&all, compare_patterns);
    return all;
}
