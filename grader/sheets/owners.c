#include "sheets/owners.h"

struct owner owner_find(const struct roster *roster, const struct groups *groups,
                        const struct submission *submission) {
    const struct platform *platform = submission->platform;
    struct owner owner = {.entry = roster_find(roster, submission->id, platform),
                          .team = id_index_find(&groups->index, submission->id, !platform)};
    if (platform && platform->find_owner) {
        platform->find_owner(roster, groups, submission, &owner);
    }
    return owner;
}
