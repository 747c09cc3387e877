#include "authoring/entrants.h"

#include "intake/intake.h"
#include "kinds/kinds.h"
#include "unit/work_add.h"

struct entry {
    struct arena *arena;
    const struct class_work *cohort;
    const struct part *part;
    entrant_list *entrants;
};

static bool enter(const struct entry *entry, struct entrant entrant, const struct tree *tree,
                  struct part_source source, struct error *error) {
    struct arena *arena = entry->arena;
    struct assignment *alone = ARENA_NEW(arena, struct assignment, 1);
    struct submission *submission = ARENA_NEW(arena, struct submission, 1);
    *alone = *entry->cohort->assignment;
    alone->parts.items += entry->part - alone->parts.items;
    alone->parts.count = 1;
    *submission =
        (struct submission){.id = entrant.label, .origin = entrant.label, .reference = true};
    entrant.cohort = (struct class_work){.assignment = alone, .store = entry->cohort->store};
    if (!work_add(arena, &entrant.cohort, submission, tree, &source, error)) {
        return false;
    }
    entrant.work = &entrant.cohort.works.items[0];
    entrant.unit = &entrant.work->units.items[0];
    VEC_PUSH(arena, entry->entrants, entrant);
    return true;
}

/* Some findings are Valgrind's alone, and a wrong program may be there to show one. */
static bool is_wrong_in_memory(const struct part *part, const struct known_program *known) {
    VEC_EACH (rule, &part->rules) {
        if (rule->check->of_findings && strings_contain(&known->breaks, rule->name)) {
            return true;
        }
    }
    return known->fails.count + known->breaks.count == 0;
}

static bool enter_known(const struct entry *entry, const struct known_program *known,
                        struct error *error) {
    SCOPED_ARENA(scratch);
    note_list unused = {0};
    struct tree tree = intake_read(scratch, known->path, &unused);
    struct entrant entrant = {
        .role = known->right ? ENTRANT_RIGHT : ENTRANT_WRONG,
        .label = path_join(entry->arena, known->right ? "right" : "wrong", known->name),
        .known = known,
        .thorough = known->right || is_wrong_in_memory(entry->part, known),
    };
    return enter(entry, entrant, &tree, intake_locate_whole(scratch, entry->part, &tree), error);
}

static bool could_reward_idleness(const struct part *part) {
    bool could = false;
    VEC_EACH (rule, &part->rules) {
        could |= rule->marks > 0;
    }
    VEC_EACH (test_case, &part->cases) {
        could |= !kind_of(test_case)->one_run || case_converses(test_case);
    }
    return could;
}

static bool enter_idle(const struct entry *entry, struct error *error) {
    SCOPED_ARENA(scratch);
    struct tree tree = {0};
    const char *name = entry->part->build.command[LANGUAGE_C].count > 0 ? "idle.c" : "idle.cpp";
    VEC_PUSH(scratch, &tree.files, (struct file){name, bytes_of("int main(void) { return 0; }\n")});
    struct entrant entrant = {.role = ENTRANT_IDLE, .label = "a program that does nothing"};
    return enter(entry, entrant, NULL, intake_locate_whole(scratch, entry->part, &tree), error);
}

bool entrants_add(struct arena *arena, const struct class_work *cohort, const struct part *part,
                  entrant_list *entrants, struct error *error) {
    SCOPED_ARENA(scratch);
    struct entry entry = {arena, cohort, part, entrants};
    struct entrant reference = {.role = ENTRANT_REFERENCE, .label = "reference", .thorough = true};
    if (!enter(&entry, reference, NULL, intake_reference(scratch, part), error)) {
        return false;
    }
    VEC_EACH (known, &part->known_programs) {
        if (!enter_known(&entry, known, error)) {
            return false;
        }
    }
    return !could_reward_idleness(part) || enter_idle(&entry, error);
}

void entrants_mark(struct arena *arena, const struct harness *harness,
                   const entrant_list *entrants) {
    VEC(struct class_work) thorough = {0}, quick = {0};
    VEC_EACH (entrant, entrants) {
        if (entrant->thorough && harness->tools != TOOLS_QUICK) {
            VEC_PUSH(arena, &thorough, entrant->cohort);
        } else {
            VEC_PUSH(arena, &quick, entrant->cohort);
        }
    }
    struct harness marks_only = *harness;
    marks_only.undiagnosed = true;
    struct harness without_slow_tools = marks_only;
    without_slow_tools.tools = TOOLS_QUICK;
    if (thorough.count > 0) {
        harness_mark(arena, &marks_only, thorough.items, thorough.count);
    }
    if (quick.count > 0) {
        harness_mark(arena, &without_slow_tools, quick.items, quick.count);
    }
}
