#include "authoring/kit.h"
#include "base/encoding.h"
#include "base/pack.h"
#include "cli/commands.h"
#include "cli/own_work.h"

#include <stdio.h>

static bool write_kit(const struct assignment *assignment, const char *out, struct error *error) {
    SCOPED_ARENA(arena);
    struct kit kit;
    struct bytes archive;
    if (!kit_make(arena, assignment, &kit, error) ||
        !pack_files(arena, PACK_TAR_GZ, &kit.files, &archive, error)) {
        return false;
    }
    const char *path = path_join(arena, out, arena_format(arena, "%s.tar.gz", kit.name));
    if (!file_write(path, archive, error)) {
        return false;
    }
    VEC_EACH (warning, &kit.warnings) {
        puts(encoding_printable_line(arena, *warning));
    }
    printf("Wrote %s, with %zu visible case%s.\n", encoding_printable_line(arena, path),
           kit.case_count, text_plural(kit.case_count));
    return true;
}

static bool run_kit(struct arena *arena, const struct options *options, struct error *error) {
    class_list classes;
    bool done = own_work_with_limits(arena, options, &classes, error);
    VEC_EACH (cohort, &classes) {
        done = done && write_kit(cohort->assignment, options->out, error);
    }
    return done;
}

const struct command kit_command = {
    .name = "kit",
    .operands = "[ASSIGNMENT]",
    .most_operands = 1,
    .summary = "Pack the statements, visible cases and a self-check for students",
    .options = RUNNING_OPTIONS "assignment",
    .examples = "cgrade kit week1\ncgrade kit week1 --out ~/handouts",
    .run = run_kit,
};
