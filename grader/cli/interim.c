#include "cli/interim.h"

#include "base/encoding.h"
#include "report/report.h"
#include "score/score.h"

#include <stdio.h>
#include <unistd.h>

static const char *folder_of(struct arena *arena, const char *out,
                             const struct class_work *cohort) {
    return arena_format(arena, "%s/%s/incomplete", out, cohort->assignment->name);
}

static void write_class(const char *out, struct class_work cohort,
                        const struct class_sheets *sheets) {
    SCOPED_ARENA(arena);
    size_t finished = 0;
    VEC_EACH (work, &cohort.works) {
        finished += work->units.count > 0 && work->units.items[0].marked;
    }
    struct assignment labelled = *cohort.assignment;
    labelled.title =
        arena_format(arena, "INCOMPLETE, %zu of %zu marked so far: %s", finished,
                     cohort.works.count, labelled.title ? labelled.title : labelled.name);
    cohort.assignment = &labelled;
    cohort.incomplete = true;
    const char *folder = folder_of(arena, out, &cohort);
    bool first = !path_is_folder(folder);
    struct gradebook gradebook;
    struct error error;
    if (finished > 0 && score_class(arena, &cohort, sheets, &gradebook, &error) &&
        report_write_pages(&gradebook, folder, &error) && first) {
        fprintf(stderr, "%sThe work that is finished so far is in %s/index.html\n",
                isatty(STDERR_FILENO) ? "\n" : "", encoding_printable_line(arena, folder));
    }
}

void interim_write(const void *context) {
    const struct interim *interim = context;
    for (size_t i = 0; i < interim->classes->count; i++) {
        write_class(interim->out, interim->classes->items[i], &interim->sheets[i]);
    }
}

void interim_remove(const struct interim *interim) {
    SCOPED_ARENA(arena);
    struct error error;
    VEC_EACH (cohort, interim->classes) {
        folder_remove(folder_of(arena, interim->out, cohort), &error);
    }
}
