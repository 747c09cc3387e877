/* Judges a domino program by its covers, their order and their separation, and not by the prompts,
 * labels, padding or echo around them. With the argument "out-of-range" it wants no cover, and a
 * sign that the program noticed, which it finds by comparison with the case's baseline. */
#include "../checker.h"
#include "checker_grids.h"
#include "checker_message.h"

#define SHARE_FOR_WRONG_SEPARATION 0.8

static bool same_cover(const Cover *a, const Cover *b) {
    return memcmp(a->cells, b->cells, sizeof a->cells) == 0;
}

static bool holds_cover(const Grids *grids, const Cover *cover) {
    for (size_t i = 0; i < grids->count; i++) {
        if (same_cover(&grids->covers[i], cover)) {
            return true;
        }
    }
    return false;
}

/* A label can stand among the three empty lines, or bring an empty line of its own. */
static Verdict judge_separation(const Checker *checker, const Grids *got) {
    for (size_t i = 1; i < got->count; i++) {
        const Gap *gap = &got->covers[i].gap;
        if (gap->total != 3 && !gap->has_run_of_three) {
            bool told = checker_tell(checker,
                                     "The solutions are right, but there must be 3 empty lines "
                                     "between solutions %zu and %zu, not %zu.",
                                     i, i + 1, gap->total);
            return told ? checker_accept_share(checker, SHARE_FOR_WRONG_SEPARATION) : CHECKER_ERROR;
        }
    }
    return checker_accept();
}

static Verdict judge_covers(const Checker *checker, const Grids *got, const Grids *wanted) {
    if (got->broken_line != 0) {
        return checker_reject(checker,
                              "The grid around line %zu is not 7 rows of 8 numbers with each piece "
                              "from 1 to 28 on two neighbouring cells.",
                              got->broken_line);
    }
    for (size_t i = 0; i < got->count; i++) {
        if (!holds_cover(wanted, &got->covers[i])) {
            return checker_reject(checker,
                                  "The pieces of the grid at line %zu do not fit the input.",
                                  got->covers[i].line);
        }
    }
    if (got->count != wanted->count) {
        return checker_reject(checker, "Solutions expected: %zu. Solutions printed: %zu.",
                              wanted->count, got->count);
    }
    for (size_t i = 0; i < got->count; i++) {
        if (!same_cover(&got->covers[i], &wanted->covers[i])) {
            return checker_reject(checker,
                                  "Solution %zu is out of order or repeated. At the first empty "
                                  "cell, try horizontal before vertical.",
                                  i + 1);
        }
    }
    return judge_separation(checker, got);
}

/* `alone` is the run on the bad grid without the spare numbers, or NULL. It shows whether a message
 * is about the grid or only about them. A program that asks again may never end that run. */
static Verdict judge_message(const Checker *checker, const Streams *run, const Streams *alone,
                             const Streams *baseline) {
    Wording of_run;
    Wording of_alone = {.differs = true};
    if (!message_compare(run, baseline, &of_run) ||
        (alone && !message_compare(alone, baseline, &of_alone))) {
        return checker_error("out of memory");
    }
    if (!of_run.noticed) {
        return checker_reject(checker, "A number is out of range, but the program says no more "
                                       "than it does for a valid grid with no cover.");
    }
    return of_alone.differs
               ? checker_accept()
               : checker_reject(checker, "The program notices the numbers after the "
                                         "grid, but not the one that is out of range.");
}

static bool read_stream(const Checker *checker, const char *name, Text *text) {
    if (!checker_read_feedback(checker, name, text)) {
        return false;
    }
    grids_blank_escapes(text);
    return true;
}

static Verdict judge_out_of_range(const Checker *checker, const Grids *got) {
    if (got->count > 0 || got->broken_line != 0) {
        return checker_reject(checker, "A number is out of range, but a solution was printed.");
    }
    Streams run = {.out = checker->output};
    Streams alone = {0};
    Streams baseline = {0};
    bool ran_alone = checker_has_feedback(checker, "also.stdout");
    bool ready = read_stream(checker, "stderr", &run.err) &&
                 read_stream(checker, "baseline.stdout", &baseline.out) &&
                 read_stream(checker, "baseline.stderr", &baseline.err) &&
                 (!ran_alone || (read_stream(checker, "also.stdout", &alone.out) &&
                                 read_stream(checker, "also.stderr", &alone.err)));
    Verdict verdict =
        ready ? judge_message(checker, &run, ran_alone ? &alone : NULL, &baseline) : CHECKER_ERROR;
    free(run.err.bytes);
    free(alone.out.bytes);
    free(alone.err.bytes);
    free(baseline.out.bytes);
    free(baseline.err.bytes);
    return verdict;
}

static Verdict judge(const Checker *checker) {
    bool out_of_range = checker->arg_count == 1 && strcmp(checker->args[0], "out-of-range") == 0;
    if (checker->arg_count > 0 && !out_of_range) {
        return checker_error("the only checker argument is out-of-range");
    }
    Text output = checker->output;
    grids_blank_escapes(&output);
    Grids got = {0};
    Grids wanted = {0};
    Verdict verdict;
    if (!grids_find(&output, &got) || !grids_find(&checker->expected, &wanted)) {
        verdict = checker_error("out of memory");
    } else if (wanted.broken_line != 0) {
        verdict =
            checker_error("line %zu of the expected output is in no cover", wanted.broken_line);
    } else if (out_of_range) {
        verdict = judge_out_of_range(checker, &got);
    } else {
        verdict = judge_covers(checker, &got, &wanted);
    }
    free(got.covers);
    free(wanted.covers);
    return verdict;
}

int main(int argc, char **argv) {
    return checker_main(argc, argv, judge);
}
