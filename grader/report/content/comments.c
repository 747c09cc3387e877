#include "report/content/comments.h"

#include "base/encoding.h"
#include "report/content/words.h"
#include "score/people.h"

static const char *lines_of(struct arena *arena, const struct change *place) {
    if (!place->file) {
        return "The work as a whole";
    }
    return place->first == place->last
               ? arena_format(arena, "%s, line %.0f", place->file, place->first)
               : arena_format(arena, "%s, lines %.0f to %.0f", place->file, place->first,
                              place->last);
}

static const char *cost_of(struct arena *arena, double cost, const char *item) {
    return arena_format(arena, "%s off%s%s", words_mark(arena, cost), item ? " " : "",
                        item ? item : "");
}

static void tell_one(struct prose *prose, const struct placed_comment *placed) {
    struct arena *arena = prose->arena;
    const struct change *place = placed->place;
    bool repeated = placed->cost == 0 && placed->comment && placed->comment->current->cost > 0;
    prose_add(prose,
              (struct block){.kind = BLOCK_TOPIC,
                             .text = lines_of(arena, place),
                             .label = placed->cost > 0 ? cost_of(arena, placed->cost, placed->item)
                                      : repeated       ? "counted above"
                                                       : NULL,
                             .tone = placed->cost > 0 ? TONE_BAD : TONE_PLAIN});
    if (place->file && place->quote && *place->quote) {
        prose_add(prose, (struct block){.kind = BLOCK_SOURCE,
                                        .label = placed->stale ? "As it was then" : "You wrote",
                                        .text = place->quote,
                                        .first_line = (int)place->first});
    }
    prose_text(prose, BLOCK_TEXT, "Comment", placed->text);
    if (placed->stale) {
        prose_say(prose, "The %s has changed since this comment was made.",
                  place->file ? "file" : "source");
    }
}

void comments_tell(struct prose *prose, const struct student_mark *student) {
    if (student->comments.count > 0) {
        prose_text(prose, BLOCK_SECTION, NULL, "Comments from the marker");
    }
    VEC_EACH (placed, &student->comments) {
        tell_one(prose, placed);
    }
}

json_t *comments_json(const struct student_mark *student) {
    json_t *array = json_array();
    VEC_EACH (placed, &student->comments) {
        const struct change *place = placed->place;
        json_array_append_new(
            array, json_pack("{s:o, s:o, s:o, s:o, s:o, s:o, s:b}", "file", json_text(place->file),
                             "line", place->file ? json_mark(place->first) : json_null(),
                             "last_line", place->file ? json_mark(place->last) : json_null(),
                             "text", json_text(placed->text), "cost", json_mark(placed->cost),
                             "item", json_text(placed->item), "stale", placed->stale));
    }
    return array;
}

static const char *describe_entry(struct arena *arena, const struct change *change) {
    const char *what = *change->value ? arena_format(arena, "set %s to %s", change->column,
                                                     fault_quote(arena, change->value))
                                      : arena_format(arena, "cleared %s", change->column);
    return change->sheet ? arena_format(arena, "%s, in place of the sheet's %s", what,
                                        fault_quote(arena, change->sheet))
                         : what;
}

static const char *describe(struct arena *arena, const struct journal *journal,
                            const struct change *change) {
    if (change->kind == CHANGE_ENTRY) {
        return describe_entry(arena, change);
    }
    if (change->kind == CHANGE_REGRADE) {
        return arena_format(arena, "regraded from %s to %s%s%s", change->from, change->to,
                            change->text ? ": " : "", change->text ? change->text : "");
    }
    if (change->kind == CHANGE_COMMENT) {
        return arena_format(
            arena, "%s the comment %s, with %s", change->replaces.count > 0 ? "changed" : "wrote",
            fault_quote(arena, change->text),
            change->cost > 0 ? cost_of(arena, change->cost, change->item) : "no cost");
    }
    const struct comment *comment = journal_comment(journal, change->comment);
    return arena_format(arena, "%s %s%s%s", change->kind == CHANGE_PLACE ? "placed" : "removed",
                        comment ? fault_quote(arena, comment->current->text) : "a comment",
                        change->file ? " at " : "", change->file ? lines_of(arena, change) : "");
}

/* The journal keeps its changes in one array, oldest first. */
static int compare_ages(const void *first, const void *second) {
    const struct change *a = *(const struct change *const *)first;
    const struct change *b = *(const struct change *const *)second;
    return (a > b) - (a < b);
}

static void add_changes(struct arena *arena, const struct journal *journal,
                        const change_list *changes, change_list *all) {
    VEC_EACH (change, changes) {
        VEC_PUSH(arena, all, *change);
        const struct comment *comment =
            (*change)->kind == CHANGE_PLACE ? journal_comment(journal, (*change)->comment) : NULL;
        for (size_t i = 0; comment && i < comment->wordings.count; i++) {
            VEC_PUSH(arena, all, comment->wordings.items[i]);
        }
    }
}

/* Markers who each run `cgrade grade` in a clone of their own all record the same move. */
static bool repeats_regrade(const struct change *change, const struct change *last) {
    return last && change->kind == CHANGE_REGRADE && text_equal(change->from, last->from) &&
           text_equal(change->to, last->to) && text_equal(change->text, last->text);
}

string_list comments_history(struct arena *arena, const struct gradebook *gradebook,
                             const struct student_mark *student) {
    change_list all = {0};
    string_list lines = {0};
    if (student->person) {
        add_changes(arena, gradebook->journal, &student->person->own.changes, &all);
        add_changes(arena, gradebook->journal, &student->person->of_team.changes, &all);
    }
    VEC_SORT(&all, compare_ages);
    const struct change *regrade = NULL;
    VEC_EACH (change, &all) {
        if ((change == all.items || change[-1] != *change) && !repeats_regrade(*change, regrade)) {
            regrade = (*change)->kind == CHANGE_REGRADE ? *change : regrade;
            const char *line = arena_format(arena, "%s %s %s", (*change)->at, (*change)->by,
                                            describe(arena, gradebook->journal, *change));
            VEC_PUSH(arena, &lines, encoding_printable_line(arena, line));
        }
    }
    return lines;
}
