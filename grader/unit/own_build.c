#include "unit/own_build.h"

#include "base/encoding.h"
#include "build/direct.h"
#include "kinds/kinds.h"
#include "tools/tools.h"

#include <string.h>

/* The Makefile's flags that bear on what the program does. */
static string_list makefile_flags(struct arena *arena, const struct build *build) {
    string_list kept =
        text_split(arena, "-D* -U* -I* -O* -f* -m* -std=* --std=* -ansi -pthread", " ");
    string_list parted = text_split(arena, "-D -U -I", " ");
    string_list unwanted = flags_unwanted(arena, BUILD_MARKED, &build->method);
    string_list flags = {0};
    VEC_EACH (command, &build->compiles) {
        for (size_t i = 0; i < command->count; i++) {
            const char *word = command->items[i];
            if (strings_contain(&parted, word) && i + 1 < command->count) {
                word = arena_format(arena, "%s%s", word, command->items[++i]);
            }
            if (strings_match(&kept, word) && !strstr(word, SANDBOX_WORK) &&
                !strings_contain(&flags, word)) {
                VEC_PUSH(arena, &flags, word);
            }
        }
    }
    return flags_without(arena, &flags, &unwanted);
}

/* One call of the compiler with the Makefile's flags and then the rubric's, as the shim has them.
 */
static const char *as_one_command(struct arena *arena, const struct build_subject *subject,
                                  const struct build *build) {
    enum language language = subject->source->language;
    struct part part = *subject->part;
    string_list rubric = flags_of_rubric(arena, &part.build, language, &build->method);
    string_list words = STRINGS(arena, rubric.items[0]);
    string_list theirs = makefile_flags(arena, build);
    VEC_EACH (flag, &theirs) {
        if (!strings_contain(&rubric, *flag)) {
            VEC_PUSH(arena, &words, *flag);
        }
    }
    strings_extend(arena, &words, &(string_list){rubric.items + 1, rubric.count - 1, 0});
    part.build.command[language] = words;
    return direct_set_command(arena, &(struct build_subject){&part, subject->source}, BUILD_MARKED,
                              &(struct build_method){0}, &(struct job){0});
}

void own_build_describe(struct arena *arena, const struct build_subject *subject,
                        const struct build *build, struct part_result *result) {
    const struct tool *within = tool_within(build->program);
    result->rerun_settings = within ? within->marked_settings : NULL;
    if (build->method.make && build->program.size > 0) {
        result->rerun_compile = result->rerun_build = as_one_command(arena, subject, build);
    }
}

/* The rubric's flags that the Makefile lacks, less those that only warn. */
static string_list added_flags(struct arena *arena, const struct build_subject *subject,
                               const struct build *build) {
    string_list rubric =
        flags_of_rubric(arena, &subject->part->build, subject->source->language, &build->method);
    string_list idle = STRINGS(arena, "-W*", "-pedantic*", "-g*", "[!-]*");
    string_list flags = flags_without(arena, &rubric, &idle);
    string_list added = {0};
    VEC_EACH (flag, &flags) {
        VEC_EACH (command, &build->compiles) {
            if (!flags_include(command, *flag) && !strings_contain(&added, *flag)) {
                VEC_PUSH(arena, &added, *flag);
            }
        }
    }
    return added;
}

static bool is_worth_trying(const struct test_case *test_case, const struct case_result *result) {
    return kind_of(test_case)->one_run && result->verdict >= VERDICT_OUT_OF_MEMORY &&
           result->verdict != VERDICT_TIMED_OUT && result->verdict != VERDICT_PASSED;
}

static void run_failed_cases(struct output_judge *judge, struct part_result *result) {
    const struct part *part = judge->tracer.subject->part;
    struct case_result again = {.verdict = VERDICT_PASSED};
    size_t passed = 0;
    /* One wait for the time limit is enough. */
    for (size_t i = 0; i < part->cases.count && again.verdict != VERDICT_TIMED_OUT; i++) {
        if (!is_worth_trying(&part->cases.items[i], &result->cases.items[i])) {
            continue;
        }
        if (!output_judge_case(judge, &part->cases.items[i], &again, &(struct error){0})) {
            break;
        }
        result->cases.items[i].passes_as_written = again.verdict == VERDICT_PASSED;
        passed += again.verdict == VERDICT_PASSED;
    }
    if (passed > 0) {
        note_add(judge->tracer.runner->arena, &result->notes, NOTE_ATTENTION,
                 "%zu failed case%s would pass without %s, which marking adds to the Makefile's "
                 "flags.",
                 passed, text_plural(passed), result->added_flags);
    }
}

void own_build_compare(const struct output_judge *marked, const struct build *build,
                       struct part_result *result) {
    struct runner *runner = marked->tracer.runner;
    const struct build_subject *subject = marked->tracer.subject;
    bool failed = false;
    for (size_t i = 0; i < result->cases.count; i++) {
        failed |= is_worth_trying(&subject->part->cases.items[i], &result->cases.items[i]);
    }
    if (!failed || !build->method.make) {
        return;
    }
    struct build own;
    struct build_method method = {.make = true,
                                  .named_goal = build->method.named_goal,
                                  .as_written = true,
                                  .any_cmake = build->method.any_cmake};
    if (!build_once(runner, subject, BUILD_MARKED, method, &own, &(struct error){0}) ||
        own.program.size == 0) {
        return;
    }
    string_list added = added_flags(runner->arena, subject, build);
    if (added.count == 0) {
        if (!subject->source->cmake && text_equal(own.made_as, subject->part->program)) {
            result->rerun_build = arena_format(runner->arena, "%s -B", own.command);
        }
        return;
    }
    result->added_flags =
        encoding_printable_line(runner->arena, strings_join(runner->arena, &added, " "));
    struct output_judge judge = *marked;
    judge.tracer = (struct tracer){runner, subject, .program = own.program};
    run_failed_cases(&judge, result);
}
