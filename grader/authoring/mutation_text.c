#include "authoring/mutation_text.h"

#include "base/encoding.h"
#include "report/grid.h"

#include <math.h>

static const char *path_of(struct arena *arena, const struct mutation *mutation,
                           const struct file *file) {
    const char *original = mutation->source.originals.items[file - mutation->source.files.items];
    const char *path = path_join(arena, mutation->part->solution_folder, original);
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
                      mutation->part->name);
    }
    VEC_EACH (file, &mutation->source.files) {
        list_unreached(text, mutation, file);
    }
    for (size_t i = 0; i < mutation->mutants.count; i++) {
        const struct mutant *mutant = &mutation->mutants.items[i];
        if (mutation->fates[i] == FATE_SURVIVED) {
            buffer_format(text, "%s:%d: %s\n", path_of(text->arena, mutation, mutant->file),
                          mutant->line, mutant_describe(text->arena, mutant));
        }
    }
}

/* Rounded down, so that a score never seems to reach a target that it misses. */
static const char *score(struct arena *arena, size_t caught, size_t of) {
    return of == 0
               ? "-"
               : arena_format(arena, "%.1f%%", floor(1000.0 * (double)caught / (double)of) / 10);
}

static string_list count_fates(struct arena *arena, const struct mutation *mutation) {
    size_t met[FATE_COUNT] = {0};
    for (size_t i = 0; i < mutation->mutants.count; i++) {
        met[mutation->fates[i]]++;
    }
    size_t caught = met[FATE_CAUGHT] + met[FATE_TIMED_OUT];
    const size_t counts[] = {mutation->mutants.count,
                             met[FATE_UNREACHED],
                             met[FATE_NOT_COMPILING],
                             met[FATE_IDENTICAL],
                             caught,
                             met[FATE_TIMED_OUT],
                             met[FATE_SURVIVED]};
    string_list cells = STRINGS(arena, mutation->part->name);
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        VEC_PUSH(arena, &cells, arena_format(arena, "%zu", counts[i]));
    }
    VEC_PUSH(arena, &cells, score(arena, caught, caught + met[FATE_SURVIVED]));
    return cells;
}

void mutation_tabulate(struct buffer *text, const struct mutation *mutations, size_t count) {
    struct arena *arena = text->arena;
    struct grid table = {.align = "lrrrrrrrr"};
    grid_add(arena, &table, TONE_PLAIN,
             STRINGS(arena, "part", "made", "unreached", "not compiling", "identical", "caught",
                     "(by time)", "survived", "score"));
    for (size_t i = 0; i < count; i++) {
        grid_add(arena, &table, TONE_PLAIN, count_fates(arena, &mutations[i]));
    }
    grid_lay_out(text, &table, "", false);
}
