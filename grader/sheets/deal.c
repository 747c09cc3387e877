#include "sheets/deal.h"

#include "sheets/class_sheets.h"

bool deal_read_markers(struct arena *arena, const char *text, string_list *markers,
                       struct error *error) {
    string_list seen = {0};
    *markers = text_split(arena, text, ",");
    VEC_EACH (name, markers) {
        *name = text_trim(arena, *name);
        if (!class_sheets_check_marker(*name, "--split: ", error)) {
            return false;
        }
        if (strings_contain(&seen, text_lower(arena, *name))) {
            return FAIL(error, STATUS_USAGE, "--split names '%s' twice", *name);
        }
        VEC_PUSH(arena, &seen, text_lower(arena, *name));
    }
    return markers->count > 0 ||
           FAIL(error, STATUS_USAGE, "--split takes the markers' names, such as ann,bob");
}

#define NOBODY SIZE_MAX

struct hand {
    struct draft *draft; /* where new rows go */
    /* Those who handed in nothing are counted apart, so that the reading is shared evenly. */
    size_t with_work, without_work;
};

struct holding {
    const char *id;
    size_t marker; /* a place in `markers`, or their count for any other marker */
};
typedef VEC(struct holding) holding_list;

struct dealer {
    struct arena *arena;
    const string_list *markers;
    struct hand *hands;
    holding_list rows, teams;
};

static size_t *load_of(const struct dealer *dealer, size_t marker, const struct subject *subject) {
    bool has_work = !text_equal(subject->source, source_stamp(dealer->arena, NULL));
    return has_work ? &dealer->hands[marker].with_work : &dealer->hands[marker].without_work;
}

static size_t holder(const holding_list *holdings, const char *id) {
    VEC_EACH (holding, holdings) {
        if (text_equal(holding->id, id)) {
            return holding->marker;
        }
    }
    return NOBODY;
}

/* A team's work is read once, however many rows it has. */
static void count_for(struct dealer *dealer, size_t marker, const struct subject *subject) {
    if (holder(&dealer->teams, subject->team) == NOBODY) {
        ++*load_of(dealer, marker, subject);
        if (subject->team) {
            VEC_PUSH(dealer->arena, &dealer->teams, (struct holding){subject->team, marker});
        }
    }
}

static void keep_own_rows(struct dealer *dealer, struct draft *draft) {
    const string_list *markers = dealer->markers;
    int listed = text_index(markers->items, markers->count, draft->sheet->marker);
    size_t marker = listed < 0 ? markers->count : (size_t)listed;
    if (!draft->sheet->table.is_workbook) {
        dealer->hands[marker].draft = draft;
    }
    subject_list own = {0};
    VEC_EACH (subject, &draft->subjects) {
        if (subject->row) {
            VEC_PUSH(dealer->arena, &own, *subject);
            VEC_PUSH(dealer->arena, &dealer->rows, (struct holding){subject->id, marker});
        }
    }
    draft->subjects = own;
}

static size_t choose_marker(const struct dealer *dealer, const struct subject *subject) {
    size_t chosen = holder(&dealer->teams, subject->team);
    if (chosen < dealer->markers->count) {
        return chosen;
    }
    chosen = 0;
    for (size_t i = 1; i < dealer->markers->count; i++) {
        chosen = *load_of(dealer, i, subject) < *load_of(dealer, chosen, subject) ? i : chosen;
    }
    return chosen;
}

size_t deal_class(struct arena *arena, const draft_list *drafts, const string_list *markers) {
    struct dealer dealer = {.arena = arena,
                            .markers = markers,
                            .hands = ARENA_NEW(arena, struct hand, markers->count + 1)};
    VEC_EACH (draft, drafts) {
        if (draft->sheet->marker) {
            keep_own_rows(&dealer, draft);
        }
    }
    subject_list unheld = {0};
    VEC_EACH (subject, &drafts->items[0].subjects) {
        size_t marker = holder(&dealer.rows, subject->id);
        if (marker == NOBODY) {
            VEC_PUSH(arena, &unheld, *subject);
        } else {
            count_for(&dealer, marker, subject);
        }
    }
    if (markers->count == 0) {
        return unheld.count;
    }
    VEC_EACH (subject, &unheld) {
        size_t marker = choose_marker(&dealer, subject);
        count_for(&dealer, marker, subject);
        subject->row = NULL;
        VEC_PUSH(arena, &dealer.hands[marker].draft->subjects, *subject);
    }
    return 0;
}
