#include "authoring/mutation_text.h"

#include "base/encoding.h"
#include "report/render/grid.h"

#include <math.h>

static const char *path_of(struct arena *arena, const struct mutation *mutation,
                           const struct file *file) {
    const char *original = mutation->source.originals.items[file - mutation->source.files.items];
    bool alone = text_equal(path_name(mutation->origin), original);
    const char *path = alone ? mutation->origin : path_join(arena, mutation->origin, original);
    return encoding_printable_line(arena, path);
}

static void list_unreached(struct buffer *text, const struct mutation *mutation,
                           const struct file *file) {
    struct arena *arena = text->arena;
    string_list lines = {0};
    VEC_EACH (line, &mutation->reach) {
        if (!line->reached &&
            text_equal(line->file, part_source_name(&mutation->source, file->path))) {
            VEC_PUSH(arena, &lines, arena_format(arena, "%d", line->line));
        }
    }
    if (lines.count > 0) {
        buffer_format(text, "%s: no case reaches line%s %s\n", path_of(arena, mutation, file),
                      text_plural(lines.count), strings_join(arena, &lines, ", "));
    }
}

void mutation_list_survivors(struct buffer *text, const struct mutation *mutation) {
    if (mutation->reach.count == 0) {
        buffer_format(text, "%s: gcov cannot measure this part, so every line counts as reached\n",
                      mutation->name);
    }
    VEC_EACH (file, &mutation->source.files) {
        list_unreached(text, mutation, file);
    }
    for (size_t i = 0; i < mutation->mutants.count; i++) {
        const struct mutant *mutant = &mutation->mutants.items[i];
        bool flagged = mutation->fates[i] == FATE_FLAGGED;
        if (flagged || mutation->fates[i] == FATE_SURVIVED) {
            buffer_format(text, "%s:%d: %s%s\n", path_of(text->arena, mutation, mutant->file),
                          mutant->line, mutant_describe(text->arena, mutant),
                          flagged ? "  (memory finding)" : "");
        }
    }
}

/* Rounded down, so that 100% means that none survived. */
static const char *score(struct arena *arena, size_t caught, size_t of) {
    return of == 0
               ? "-"
               : arena_format(arena, "%.1f%%", floor(1000.0 * (double)caught / (double)of) / 10);
}

static size_t count_of(const struct mutation *mutation, enum fate fate) {
    size_t count = 0;
    for (size_t i = 0; i < mutation->mutants.count; i++) {
        count += mutation->fates[i] == fate;
    }
    return count;
}

static string_list row_of(struct arena *arena, const char *name, const size_t *counts, size_t count,
                          const char *share) {
    string_list cells = STRINGS(arena, name);
    for (size_t i = 0; i < count; i++) {
        VEC_PUSH(arena, &cells, arena_format(arena, "%zu", counts[i]));
    }
    VEC_PUSH(arena, &cells, share);
    return cells;
}

static size_t count_caught(const struct mutation *mutation) {
    return count_of(mutation, FATE_CAUGHT) + count_of(mutation, FATE_TIMED_OUT);
}

static string_list marks_row(struct arena *arena, const struct mutation *mutation) {
    size_t caught = count_caught(mutation);
    size_t survived = count_of(mutation, FATE_FLAGGED) + count_of(mutation, FATE_SURVIVED);
    const size_t counts[] = {mutation->mutants.count,
                             count_of(mutation, FATE_UNREACHED),
                             count_of(mutation, FATE_NOT_COMPILING),
                             count_of(mutation, FATE_IDENTICAL),
                             caught,
                             count_of(mutation, FATE_TIMED_OUT),
                             survived};
    return row_of(arena, mutation->name, counts, COUNT_OF(counts),
                  score(arena, caught, caught + survived));
}

static string_list notice_row(struct arena *arena, const struct mutation *mutation) {
    size_t caught = count_caught(mutation);
    size_t flagged = count_of(mutation, FATE_FLAGGED);
    size_t unnoticed = count_of(mutation, FATE_IDENTICAL) + count_of(mutation, FATE_SURVIVED);
    size_t tried = caught + flagged + unnoticed;
    const size_t counts[] = {tried, caught, flagged, unnoticed};
    return row_of(arena, mutation->name, counts, COUNT_OF(counts),
                  score(arena, caught + flagged, tried));
}

void mutation_tabulate(struct buffer *text, const struct mutation *mutations, size_t count) {
    struct arena *arena = text->arena;
    struct grid marks = {.align = "lrrrrrrrr"};
    struct grid notice = {.align = "lrrrrr"};
    grid_add(arena, &marks, TONE_PLAIN,
             STRINGS(arena, "part", "made", "unreached", "not compiling", "identical", "caught",
                     "(by time)", "survived", "score"));
    grid_add(arena, &notice, TONE_PLAIN,
             STRINGS(arena, "part", "tried", "caught", "finding", "unnoticed", "noticed"));
    size_t flagged = 0;
    for (size_t i = 0; i < count; i++) {
        grid_add(arena, &marks, TONE_PLAIN, marks_row(arena, &mutations[i]));
        grid_add(arena, &notice, TONE_PLAIN, notice_row(arena, &mutations[i]));
        flagged += count_of(&mutations[i], FATE_FLAGGED);
    }
    grid_lay_out(text, &marks, "", false);
    if (flagged > 0) {
        buffer_format(text,
                      "\nCounting the survivors that a case shows up with a memory finding:\n");
        grid_lay_out(text, &notice, "  ", false);
    }
}
