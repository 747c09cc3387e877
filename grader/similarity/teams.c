#include "similarity/teams.h"

static bool is_member(const struct roster *roster, const struct team *team, const id_index *own,
                      size_t listed) {
    VEC_EACH (member, &team->members) {
        if (listed < roster->entries.count
                ? roster_find(roster, member->id, PLATFORM_NONE) == listed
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
    size_t listed = sheets->roster.path
                        ? roster_find(&sheets->roster, submission->id, submission->platform)
                        : ID_UNKNOWN;
    size_t named = id_index_find(&sheets->groups.index, submission->id, false);
    team_list teams = {0};
    for (size_t i = 0; i < sheets->groups.teams.count; i++) {
        if (i == named ||
            is_member(&sheets->roster, &sheets->groups.teams.items[i], &own, listed)) {
            VEC_PUSH(arena, &teams, i);
        }
    }
    return teams;
}
