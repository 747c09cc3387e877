#include "score/stamps.h"

#include <strings.h>

bool stamp_fits(const char *stamp, const struct work *work, const char *file) {
    SCOPED_ARENA(arena);
    const struct hash *now = work ? &work->fingerprint : NULL;
    if (work && file) {
        const struct stored_file *found = work_find_file(work, file);
        now = found ? &found->content : NULL;
    }
    return stamp && strcasecmp(stamp, source_stamp(arena, now)) == 0;
}

const char *stamp_other_owner(const person_list *people, const struct person *owner, const char *id,
                              const char *stamp, const char *file) {
    if (!stamp || !*stamp || stamp_fits(stamp, person_work(owner), file)) {
        return NULL;
    }
    const char *name = NULL;
    VEC_EACH (person, people) {
        const struct work *work = person_work(person);
        if (!work || !text_equal(work->submission->id, id) || !stamp_fits(stamp, work, file)) {
            continue;
        }
        if (text_equal(person->id, owner->id)) {
            return NULL;
        }
        name = person->team ? person->team->id : person->id;
    }
    return name;
}
