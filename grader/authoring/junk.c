#include "authoring/junk.h"

#include "course/course_file.h"
#include "kinds/kinds.h"
#include "report/content/words.h"
#include "run/checker.h"

enum {
    MOST_NAMES = 5,
    LONG_LINE_BYTES = 100000
};

struct junk {
    const char *name;
    struct bytes output;
};

static struct bytes every_byte(struct arena *arena) {
    struct buffer text = {.arena = arena};
    for (int i = 0; i < 1024; i++) {
        buffer_add_char(&text, (char)(i * 37)); /* an odd step visits all 256 values */
    }
    return buffer_bytes(&text);
}

static struct bytes long_line(struct arena *arena) {
    struct buffer text = {.arena = arena};
    while (text.size < LONG_LINE_BYTES) {
        buffer_add_text(&text, "junk");
    }
    return buffer_bytes(&text);
}

static bool expects_nothing(const struct test_case *test_case, bool *blank, struct error *error) {
    SCOPED_ARENA(arena);
    struct bytes expected;
    if (!course_file_read(arena, &test_case->expected, &expected, error)) {
        return false;
    }
    *blank = test_case->expected.path && (expected.size == 0 || !*text_trim(arena, expected.data));
    return true;
}

static bool try_junk(struct proof *proof, struct workbench *bench, const struct junk *junk,
                     struct error *error) {
    SCOPED_ARENA(arena);
    struct job_result run = {.output = junk->output, .errors = bytes_of("")};
    string_list accepted = {0};
    VEC_EACH (test_case, &bench->subject.part->cases) {
        struct checker_answer answer = {0};
        struct error fault;
        bool blank = false;
        if (!expects_nothing(test_case, &blank, error)) {
            return false;
        }
        if (kind_of(test_case)->one_run && !case_converses(test_case) &&
            !checker_ask(&bench->runner, bench->judge.checker, test_case, &run,
                         side_runs_alike(arena, test_case, &run), &answer, &fault)) {
            proof_add(proof, PROOF_FAILED, "checker", "given %s, %s", junk->name, fault.message);
            bench->runner.drafts.count = 0; /* a run that gave no verdict is not worth a record */
            return true;
        }
        if (answer.share > 0 && !blank) {
            VEC_PUSH(arena, &accepted, test_case->name);
        }
    }
    if (accepted.count > 0) {
        proof_add(proof, PROOF_FAILED, "checker", "gives marks for %s on %s", junk->name,
                  words_some(arena, &accepted, MOST_NAMES));
    }
    return runner_keep(&bench->runner, error);
}

bool junk_check(struct proof *proof, struct workbench *bench, struct error *error) {
    if (bench->subject.part->comparison.mode != COMPARE_CHECKER) {
        return true;
    }
    SCOPED_ARENA(arena);
    const struct junk kinds[] = {
        {"empty output", bytes_of("")},
        {"unrelated words", bytes_of("The quick brown fox\njumps over the lazy dog.\n")},
        {"binary junk", every_byte(arena)},
        {"one very long line", long_line(arena)},
    };
    size_t faults = proof_count(proof, PROOF_FAILED);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (!try_junk(proof, bench, &kinds[i], error)) {
            return false;
        }
    }
    if (proof_count(proof, PROOF_FAILED) == faults) {
        proof_add(proof, PROOF_OK, "checker", "rejects empty and junk output");
    }
    return true;
}
