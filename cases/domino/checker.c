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

/* A run that cgrade gives in the feedback folder. The caller frees its texts. */
typedef struct {
    bool ended; /* by itself; otherwise there is nothing to compare */
    Streams streams;
} OtherRun;

typedef struct {
    OtherRun baseline; /* a valid grid with no cover */
    OtherRun spare;    /* that grid, and the spare numbers that follow a bad one */
    OtherRun alone;    /* the bad grid without them; a program that asks again may never end it */
} OtherRuns;

static bool read_stream(const Checker *checker, const char *name, Text *text) {
    if (!checker_read_feedback(checker, name, text)) {
        return false;
    }
    grids_blank_escapes(text);
    return true;
}

static bool read_run(const Checker *checker, const char *out, const char *err, bool optional,
                     OtherRun *run) {
    run->ended = !optional || checker_has_feedback(checker, out);
    return !run->ended || (read_stream(checker, out, &run->streams.out) &&
                           read_stream(checker, err, &run->streams.err));
}

static void free_run(const OtherRun *run) {
    free(run->streams.out.bytes);
    free(run->streams.err.bytes);
}

/* A message is about the spare numbers alone if a valid grid before them brings the very same
 * words, and the bad grid by itself brings no sign. Any doubt goes to the student. */
static Verdict judge_cause(const Checker *checker, const Streams *run, const OtherRuns *others) {
    if (!others->spare.ended || !others->alone.ended) {
        return checker_accept();
    }
    Wording with_spare;
    Wording alone;
    Grids printed = {0};
    bool compared = message_compare(run, &others->spare.streams, &with_spare) &&
                    message_compare(&others->alone.streams, &others->baseline.streams, &alone) &&
                    grids_find(&others->alone.streams.out, &printed);
    free(printed.covers);
    if (!compared) {
        return checker_error("out of memory");
    }
    return with_spare.differs || (alone.noticed && printed.count == 0)
               ? checker_accept()
               : checker_reject(checker, "The program complains of the numbers after the grid, but "
                                         "not of the one that is out of range.");
}

static Verdict judge_message(const Checker *checker, const Streams *run, const OtherRuns *others) {
    Wording wording;
    if (!message_compare(run, &others->baseline.streams, &wording)) {
        return checker_error("out of memory");
    }
    return wording.noticed
               ? judge_cause(checker, run, others)
               : checker_reject(checker, "A number is out of range, but the program says no "
                                         "more than it does for a valid grid with no cover.");
}

static Verdict judge_out_of_range(const Checker *checker, const Grids *got) {
    if (got->count > 0 || got->broken_line != 0) {
        return checker_reject(checker, "A number is out of range, but a solution was printed.");
    }
    Streams run = {.out = checker->output};
    OtherRuns others = {0};
    bool ready = read_stream(checker, "stderr", &run.err) &&
                 read_run(checker, "baseline.stdout", "baseline.stderr", false, &others.baseline) &&
                 read_run(checker, "also.spare.stdout", "also.spare.stderr", true, &others.spare) &&
                 read_run(checker, "also.alone.stdout", "also.alone.stderr", true, &others.alone);
    Verdict verdict = ready ? judge_message(checker, &run, &others) : CHECKER_ERROR;
    free(run.err.bytes);
    free_run(&others.baseline);
    free_run(&others.spare);
    free_run(&others.alone);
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
