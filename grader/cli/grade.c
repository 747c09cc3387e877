/* `grade` and `check-leaks`: the same runs and reports, with a different summary and check. */
#include "base/encoding.h"
#include "cli/commands.h"
#include "cli/marking.h"
#include "cli/shard.h"
#include "cli/sheet_files.h"
#include "report/formats/github.h"
#include "report/render/terminal.h"
#include "report/report.h"
#include "review/regrades.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <sys/file.h>
#include <unistd.h>

/* Below any difference that a rubric can make, above the error in summing shares. */
#define DUST 1e-6

/* Two runs on one folder take turns here, so that its files all come from the same run. */
static bool write_reports(const gradebook_list *gradebooks, const struct options *options,
                          struct error *error) {
    SCOPED_ARENA(arena);
    const char *out = options->out;
    SCOPED_FD folder = open(out, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    TEMP_FAILURE_RETRY(
        flock(folder, LOCK_EX)); /* where locks are missing, each file is still whole */
    VEC_EACH (gradebook, gradebooks) {
        if (!regrades_record(gradebook, out, sheet_files_marker(arena, options), error)) {
            fprintf(stderr, "This regrade is not in the history: %s\n",
                    encoding_printable_line(arena, error->message));
        }
        if (!report_write(gradebook, out, error)) {
            return false;
        }
    }
    return true;
}

static bool check_references(const struct gradebook *gradebook, struct error *error) {
    const struct class_work *cohort = gradebook->work;
    VEC_EACH (student, &gradebook->students) {
        VEC_EACH (part, &student->parts) {
            const struct part *rubric = part->unit->part;
            bool asked = work_wants_part(cohort, rubric);
            if (asked && rubric->solution_folder && part->score < part->max_score - DUST) {
                return FAIL(error, STATUS_CHECK_FAILED,
                            "the reference solution of %s earns %g of %g", rubric->name,
                            part->score, part->max_score);
            }
        }
    }
    return true;
}

static bool read_min_score(const char *text, double *least, struct error *error) {
    char *end = NULL;
    *least = text ? strtod(text, &end) : 0;
    return !text || (!*end && isfinite(*least) && *least >= 0) ||
           FAIL(error, STATUS_USAGE, "--min-score takes a mark such as 80, not '%s'", text);
}

/* A mark that is withheld is not known to reach it. Those with nothing to mark are not counted. */
static bool check_min_score(const struct gradebook *gradebook, double least, struct error *error) {
    size_t below = 0;
    VEC_EACH (student, &gradebook->students) {
        below += student->work && student->work->selected && student->status != MARK_EXCUSED &&
                 (!student->known || student->score < least - DUST);
    }
    return below == 0 || FAIL(error, STATUS_CHECK_FAILED, "%zu submission%s of %s did not reach %g",
                              below, text_plural(below), gradebook->work->assignment->name, least);
}

static bool run_grade(struct arena *arena, const struct options *options, struct error *error) {
    gradebook_list gradebooks;
    double least = 0;
    if (options->shard) {
        return shard_run(arena, options, error);
    }
    if (!read_min_score(options->min_score, &least, error) ||
        !marking_run(arena, options, &gradebooks, error) ||
        !write_reports(&gradebooks, options, error)) {
        return false;
    }
    VEC_EACH (gradebook, &gradebooks) {
        putchar('\n');
        terminal_scores(stdout, gradebook);
        terminal_reports(stdout, gradebook, options->out);
        if (!github_report(stdout, gradebook, error)) {
            return false;
        }
    }
    bool passed = marking_check_faults(&gradebooks, error);
    VEC_EACH (gradebook, &gradebooks) {
        passed = passed && (!gradebook->work->references || check_references(gradebook, error)) &&
                 (!options->min_score || check_min_score(gradebook, least, error));
    }
    return passed;
}

const struct command grade_command = {
    .name = "grade",
    .operands = "",
    .summary = "Mark the submissions and write the reports",
    .options = MARKING_OPTIONS "student part fresh min-score shard hosts remote-cgrade",
    .examples = "cgrade grade\n"
                "cgrade grade --submissions ~/Downloads/week3.zip --assignment week3\n"
                "cgrade grade --student ab123 --valgrind off",
    .run = run_grade,
};

static bool run_check_leaks(struct arena *arena, const struct options *options,
                            struct error *error) {
    gradebook_list gradebooks;
    if (!marking_run(arena, options, &gradebooks, error) ||
        !write_reports(&gradebooks, options, error)) {
        return false;
    }
    struct memory_tally total = {0};
    VEC_EACH (gradebook, &gradebooks) {
        struct memory_tally tally = terminal_findings(stdout, gradebook);
        total.findings += tally.findings;
        total.unchecked += tally.unchecked;
        if (!github_report(stdout, gradebook, error)) {
            return false;
        }
    }
    return marking_check_faults(&gradebooks, error) &&
           (total.findings + total.unchecked == 0 ||
            FAIL(error, STATUS_CHECK_FAILED, "%zu memory finding%s, and %zu case%s not checked",
                 total.findings, text_plural(total.findings), total.unchecked,
                 text_plural(total.unchecked)));
}

const struct command check_leaks_command = {
    .name = "check-leaks",
    .operands = "",
    .summary = "List memory findings, and fail if there is one or if a case went unchecked",
    .options = MARKING_OPTIONS "student part fresh hosts remote-cgrade",
    .examples = "cgrade check-leaks\ncgrade check-leaks --submissions my-work/ --out /tmp/checked",
    .run = run_check_leaks,
};
