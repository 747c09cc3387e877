#include "intake/identity/attempts.h"

#include "base/dates.h"
#include "base/encoding.h"
#include "intake/file_kinds.h"

#include <string.h>

static bool has_content(const struct piece *piece) {
    SCOPED_ARENA(scratch);
    const char *problem = NULL;
    if (!node_is_folder(&piece->node)) {
        return piece->role != PIECE_TYPED || piece->node.member.size != 0;
    }
    return node_children(scratch, &piece->node, &problem).count > 0 || problem;
}

/* Adds those of the attempt at `time`, which is NULL where a download has only one. */
static void add_pieces(struct arena *arena, const claim_list *claims, const char *time,
                       enum piece_role role, piece_list *pieces) {
    VEC_EACH (claim, claims) {
        VEC_EACH (piece, &claim->pieces) {
            if (text_equal(claim->time, time) && piece->role == role && has_content(piece)) {
                VEC_PUSH(arena, pieces, *piece);
            }
        }
    }
}

/* The last first. A time that could be read is in ISO order. */
static string_list attempt_times(struct arena *arena, const claim_list *claims) {
    string_list sorted = {0};
    VEC_EACH (claim, claims) {
        VEC_PUSH(arena, &sorted, claim->time);
    }
    if (claims->items[0].time) {
        strings_sort(&sorted);
    }
    string_list times = {0};
    for (size_t i = sorted.count; i-- > 0;) {
        if (times.count == 0 || !text_equal(*VEC_LAST(&times), sorted.items[i])) {
            VEC_PUSH(arena, &times, sorted.items[i]);
        }
    }
    return times;
}

/* What a later attempt must have to stand in for this piece; NULL if it cannot hold a source. */
static const char *piece_kind(struct arena *arena, const struct piece *piece) {
    if (piece->role != PIECE_WORK) {
        return NULL;
    }
    if (name_is_archive(piece->path) || node_is_folder(&piece->node)) {
        return "/";
    }
    return name_is_code(piece->path) ? name_plain(arena, piece->path) : NULL;
}

/* Students do send the one file that they forgot as an attempt of its own. */
static const char *find_dropped(struct arena *arena, const claim_list *claims,
                                const piece_list *kept) {
    string_list kinds = {0};
    VEC_EACH (piece, kept) {
        const char *kind = piece_kind(arena, piece);
        VEC_PUSH(arena, &kinds, kind ? kind : "");
    }
    strings_sort(&kinds);
    VEC_EACH (claim, claims) {
        VEC_EACH (piece, &claim->pieces) {
            const char *kind = piece_kind(arena, piece);
            if (kind && !strings_sorted_contain(&kinds, kind)) {
                return piece->path;
            }
        }
    }
    return NULL;
}

static void note_attempts(struct arena *arena, const claim_list *claims, const string_list *times,
                          const piece_list *kept, struct arena *lasting,
                          struct submission *submission) {
    note_add(lasting, &submission->notes, NOTE_INFO,
             "There are %zu attempts; the one of %s counts.", times->count, submission->local_time);
    VEC_EACH (time, times) {
        if (!date_parse(*time, "UTC", &(time_t){0}, &(struct error){0})) {
            note_add(lasting, &submission->notes, NOTE_ATTENTION,
                     "The attempts' times cannot be read, so this one may not be the last.");
        }
    }
    const char *dropped = find_dropped(arena, claims, kept);
    if (dropped) {
        note_add(lasting, &submission->notes, NOTE_ATTENTION,
                 "An earlier attempt has %s, which the one that counts lacks.", dropped);
    }
}

piece_list attempts_choose(struct arena *arena, const claim_list *claims, struct arena *lasting,
                           struct submission *submission) {
    string_list times = attempt_times(arena, claims);
    piece_list pieces = {0};
    const char *time = NULL;
    for (enum piece_role role = PIECE_WORK; role <= PIECE_TYPED; role++) {
        for (size_t i = 0; pieces.count == 0 && i < times.count; i++) {
            time = times.items[i];
            add_pieces(arena, claims, time, role, &pieces);
        }
    }
    submission->nothing_given = pieces.count == 0;
    submission->local_time = time ? encoding_printable_line(lasting, time) : NULL;
    VEC_EACH (claim, claims) {
        submission->said_late |= claim->late;
    }
    if (times.count > 1) {
        note_attempts(arena, claims, &times, &pieces, lasting, submission);
    }
    add_pieces(arena, claims, time, PIECE_RECEIPT, &pieces);
    return pieces;
}
