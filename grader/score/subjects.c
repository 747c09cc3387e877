#include "score/subjects.h"

#include "base/encoding.h"
#include "score/rows.h"

static void add_cells(struct arena *arena, const struct entered *entered, string_list *cells) {
    VEC_EACH (each, &entered->changes) {
        const struct change *change = *each;
        if (change->kind == CHANGE_ENTRY && !change->replaced &&
            (*change->value || change->sheet)) {
            const char *value = *change->value ? change->value : "(cleared)";
            VEC_PUSH(arena, cells,
                     arena_format(arena, "%s: %s", change->column,
                                  encoding_printable_line(arena, value)));
        }
    }
}

/* "style: 4; override: 20" for the cells that the page has filled or cleared, or "". */
static const char *summary(struct arena *arena, const struct entered *entered,
                           const struct entered *more) {
    string_list cells = {0};
    add_cells(arena, entered, &cells);
    if (more) {
        add_cells(arena, more, &cells);
    }
    return strings_join(arena, &cells, "; ");
}

static struct subject subject_of(struct arena *arena, const struct person *person,
                                 const struct student_mark *mark) {
    bool has_automatic = mark && mark->automatic_known && !person->has_rival;
    return (struct subject){
        .id = person->id,
        .name = person->name,
        .team = person->team ? person->team->id : NULL,
        .source = person_stamp(arena, person),
        .row = person->own_row,
        .review = summary(arena, &person->own, person->row_is_teams ? &person->of_team : NULL),
        .has_automatic = has_automatic,
        .automatic = has_automatic ? mark->automatic : 0};
}

static struct subject team_subject(struct arena *arena, const struct person *member) {
    string_list ids = {0};
    VEC_EACH (other, &member->team->members) {
        VEC_PUSH(arena, &ids, other->id);
    }
    return (struct subject){.id = member->team->id,
                            .name = arena_format(arena, "team: %s", strings_join(arena, &ids, " ")),
                            .team = member->team->id,
                            .source = person_stamp(arena, member),
                            .row = member->team_row,
                            .review = summary(arena, &member->of_team, NULL)};
}

bool subjects_list(struct arena *arena, const struct gradebook *gradebook,
                   const struct class_sheets *sheets, subject_list *subjects, struct error *error) {
    person_list people = people_gather(arena, gradebook->work, sheets);
    string_list unplaced = {0};
    if (!rows_assign(arena, sheets, &people, &unplaced, error)) {
        return false;
    }
    id_index index = people_index(arena, &people);
    bool *team_done = ARENA_NEW(arena, bool, people_count_teams(&people, &sheets->groups));
    size_t next_mark = 0;
    VEC_EACH (person, &people) {
        const struct student_mark *mark = NULL;
        if (next_mark < gradebook->students.count &&
            text_equal(gradebook->students.items[next_mark].file_name, person->file_name)) {
            mark = &gradebook->students.items[next_mark++];
        }
        const struct team *team = person->team;
        if (team && !team_done[person->team_number] && team_can_have_row(&index, team->id) &&
            (team->members.count > 1 || person->team_row)) {
            team_done[person->team_number] = true;
            VEC_PUSH(arena, subjects, team_subject(arena, person));
        }
        if (!people_repeat(&people, person)) {
            VEC_PUSH(arena, subjects, subject_of(arena, person, mark));
        }
    }
    return true;
}
