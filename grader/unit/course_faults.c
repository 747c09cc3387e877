#include "unit/course_faults.h"

#include "intake/file_kinds.h"
#include "unit/course_code.h"
#include "unit/keys.h"

bool course_faults_check(struct arena *arena, const struct sandbox_config *config,
                         const struct store *store, const struct part *part, string_list *doubts,
                         struct error *error) {
    if (!course_code_present(part)) {
        return true;
    }
    struct runner runner = {.arena = arena,
                            .sandbox = sandbox_open(config, error),
                            .store = store,
                            .machine = keys_machine(part, config->layer)};
    bool sound = runner.sandbox && course_code_build(&runner, part, doubts, error);
    sandbox_close(runner.sandbox);
    return sound;
}

static enum language language_of(const struct unit *unit) {
    VEC_EACH (file, &unit->files) {
        if (name_is_source(file->name) && name_language(file->name) == LANGUAGE_CXX) {
            return LANGUAGE_CXX;
        }
    }
    return LANGUAGE_C;
}

/* A direct build that stood in for a supplied Makefile is in doubt itself, and proves nothing. */
static bool proves_supplied_files(const struct unit *unit) {
    return unit->marked && unit->result.status == PART_BUILT &&
           !course_code_in_doubt(&unit->result.notes);
}

void course_faults_settle(struct class_work *cohort) {
    for (size_t i = 0; i < cohort->assignment->parts.count; i++) {
        bool proved[LANGUAGE_COUNT] = {false};
        VEC_EACH (work, &cohort->works) {
            const struct unit *unit = &work->units.items[i];
            proved[language_of(unit)] |= proves_supplied_files(unit);
        }
        VEC_EACH (work, &cohort->works) {
            struct unit *unit = &work->units.items[i];
            if (proved[language_of(unit)]) {
                course_code_drop_doubt(&unit->result.notes);
            }
        }
    }
}
