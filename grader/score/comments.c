#include "score/comments.h"

#include "score/parts.h"
#include "score/stamps.h"

#include <string.h>

bool comments_can_charge(const struct assignment *assignment, const char *item) {
    VEC_EACH (manual, &assignment->manual) {
        if (text_equal(manual->name, item)) {
            return manual->kind != MANUAL_QUESTION;
        }
    }
    return false;
}

static const char *find_dispute(struct arena *arena, const struct assignment *assignment,
                                const struct change *place, const struct comment *comment) {
    if (!comment) {
        return arena_format(arena, "%s placed a comment whose words are in a file that is missing",
                            place->by);
    }
    const struct change *wording = comment->current;
    if (comment->rival) {
        return arena_format(arena, "%s and %s gave a comment different costs", comment->rival->by,
                            wording->by);
    }
    return wording->cost > 0 && wording->item && !comments_can_charge(assignment, wording->item)
               ? arena_format(arena, "A comment's cost comes off '%s', which the rubric lacks",
                              wording->item)
               : NULL;
}

static int compare_places(const void *first, const void *second) {
    const struct change *a = ((const struct placed_comment *)first)->place;
    const struct change *b = ((const struct placed_comment *)second)->place;
    int order = strcmp(a->file ? a->file : "", b->file ? b->file : "");
    order = order ? order : (a->first > b->first) - (a->first < b->first);
    return order ? order : (a > b) - (a < b);
}

/* A comment costs a student once, however many lines it is on. */
static void charge(struct arena *arena, struct student_mark *mark) {
    string_list charged = {0};
    VEC_EACH (placed, &mark->comments) {
        const struct comment *comment = placed->comment;
        if (comment && !strings_contain(&charged, comment->id)) {
            VEC_PUSH(arena, &charged, comment->id);
            placed->cost = comment->current->cost;
        }
        if (placed->stale && comment && comment->current->cost > 0) {
            note_add(arena, &mark->notes, NOTE_ATTENTION,
                     "A comment that costs marks is on source that has since changed.");
        }
    }
}

void comments_gather(struct arena *arena, const struct class_sheets *sheets,
                     const struct person *person, struct student_mark *mark,
                     string_list *disputes) {
    const change_list *lists[] = {&person->own.changes, &person->of_team.changes};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        VEC_EACH (each, lists[i]) {
            const struct change *place = *each;
            if (place->kind != CHANGE_PLACE || place->replaced) {
                continue;
            }
            const struct comment *comment = journal_comment(&sheets->journal, place->comment);
            const char *dispute = find_dispute(arena, sheets->marks.assignment, place, comment);
            if (dispute) {
                VEC_PUSH(arena, disputes, dispute);
            }
            VEC_PUSH(arena, &mark->comments,
                     (struct placed_comment){
                         .place = place,
                         .comment = comment,
                         .text = comment ? comment->current->text : "(missing)",
                         .item = comment ? comment->current->item : NULL,
                         .stale = !stamp_fits(place->source, mark->work, place->file)});
        }
    }
    VEC_SORT(&mark->comments, compare_places);
    charge(arena, mark);
}

double comments_cost(const struct student_mark *mark, const char *item) {
    double cost = 0;
    VEC_EACH (placed, &mark->comments) {
        cost += text_equal(placed->item, item) ? placed->cost : 0;
    }
    return mark_tidy(cost);
}
