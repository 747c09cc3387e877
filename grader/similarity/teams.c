#include "similarity/teams.h"

#include "sheets/owners.h"

static bool is_member(const struct roster *roster, const struct team *team, const id_index *own,
                      size_t listed) {
    VEC_EACH (member, &team->members) {
        if (listed < roster->entries.count ? groups_find_member(roster, member) == listed
                                           : id_index_find(own, member->id, false) == 0) {
            return true;
        }
    }
    return false;
}

team_list teams_of(struct arena *arena, const struct class_sheets *sheets,
                   const struct submission *submission) {
    SCOPED_ARENA(scratch);
    id_index own = {0};
    id_index_add(scratch, &own, submission->id, 0, false);
    struct owner owner = owner_find(&sheets->roster, &sheets->groups, submission);
    team_list teams = {0};
    for (size_t i = 0; i < sheets->groups.teams.count; i++) {
        if (i == owner.team ||
            (!owner.of_group &&
             is_member(&sheets->roster, &sheets->groups.teams.items[i], &own, owner.entry))) {
            VEC_PUSH(arena, &teams, i);
        }
    }
    return teams;
}

const char *teams_name(const struct class_sheets *sheets, const struct submission *submission) {
    size_t team = owner_find(&sheets->roster, &sheets->groups, submission).team;
    return submission->platform && team < sheets->groups.teams.count
               ? sheets->groups.teams.items[team].id
               : submission->id;
}
