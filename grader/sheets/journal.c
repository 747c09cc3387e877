#include "sheets/journal.h"

#include "base/encoding.h"
#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>

struct reader {
    struct arena *arena;
    struct journal *journal;
    struct faults *faults;
    string_list *notices;
};

bool journal_is_named(const char *path) {
    return strcasecmp(path_ending(path), JOURNAL_ENDING) == 0 && *path_name(path) != '.';
}

/* Takes a line off `rest`, and says whether it had an end: LF, CRLF or CR. */
static bool take_line(struct bytes *rest, struct bytes *line) {
    size_t size = 0;
    while (size < rest->size && rest->data[size] != '\n' && rest->data[size] != '\r') {
        size++;
    }
    size_t end = size == rest->size ? 0 : text_starts_with(rest->data + size, "\r\n") ? 2 : 1;
    *line = (struct bytes){rest->data, size};
    *rest = (struct bytes){rest->data + size + end, rest->size - size - end};
    return end > 0;
}

json_t *journal_parse_line(struct bytes line) {
    SCOPED_ARENA(scratch);
    line = encoding_decode(scratch, line);
    return json_loadb(line.data, line.size, 0, NULL);
}

bool journal_line_is_cut_short(struct bytes line) {
    json_auto_t *object = journal_parse_line(line);
    line = bytes_trim_end(line, " \t");
    return !object && (line.size == 0 || line.data[line.size - 1] != '}');
}

/* Both sides of a conflict in git are wanted, so its marks say no more than a blank line does. */
static bool says_nothing(struct bytes line) {
    const char marks[] = "<<<<<<< ======= >>>>>>> |||||||";
    size_t size = strlen("=======");
    return bytes_trim_end(line, " \t").size == 0 ||
           (line.size >= size && text_lists_caseless(marks, line.data, size));
}

static void read_line(const struct reader *reader, const char *path, size_t number,
                      struct bytes line, bool ended) {
    struct arena *arena = reader->arena;
    json_auto_t *object = journal_parse_line(line);
    struct change change;
    const char *fault = object ? change_from_json(arena, object, &change) : "it is not JSON";
    if (!ended && journal_line_is_cut_short(line)) {
        VEC_PUSH(arena, reader->notices,
                 arena_format(arena,
                              "%s: line %zu was cut short before it was saved, and is not read.",
                              path, number));
    } else if (fault) {
        fault_add(reader->faults, path, NO_ROW, "line %zu: %s; restore the line, or delete it",
                  number, fault);
    } else {
        change.path = path;
        change.line = number;
        VEC_PUSH(arena, &reader->journal->changes, change);
    }
}

static void read_file(const struct reader *reader, const char *path) {
    SCOPED_ARENA(scratch);
    SCOPED_FD file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct bytes rest;
    if (file < 0 || !descriptor_read(scratch, file, (size_t)JOURNAL_MOST_MIB << 20, &rest)) {
        fault_add(reader->faults, path, NO_ROW, "cannot be read: %s",
                  errno == EFBIG ? arena_format(scratch, "it is over %d MiB", JOURNAL_MOST_MIB)
                                 : strerror(errno));
        return;
    }
    if (rest.size == 0) {
        VEC_PUSH(
            reader->arena, reader->notices,
            arena_format(reader->arena, "%s: is empty; if it is a copy, copy it again.", path));
    }
    rest = encoding_narrow(scratch, rest);
    for (size_t number = 1; rest.size > 0; number++) {
        struct bytes line;
        bool ended = take_line(&rest, &line);
        if (!says_nothing(line)) {
            read_line(reader, path, number, line, ended);
        }
    }
}

static int compare_times(const void *first, const void *second) {
    const struct change *a = first;
    const struct change *b = second;
    int order = strcmp(a->at, b->at);
    order = order ? order : strcmp(a->path, b->path);
    return order ? order : (a->line > b->line) - (a->line < b->line);
}

static bool say_the_same(const struct change *a, struct change b) {
    SCOPED_ARENA(scratch);
    struct buffer one = {.arena = scratch};
    struct buffer other = {.arena = scratch};
    b.at = a->at; /* a save that was tried again */
    change_write(&one, a);
    change_write(&other, &b);
    return bytes_equal(buffer_bytes(&one), buffer_bytes(&other));
}

/* Drops repeats, and marks what has been replaced. */
static void settle_changes(struct journal *journal, struct faults *faults) {
    json_auto_t *places = json_object();
    struct change *changes = journal->changes.items;
    size_t kept = 0;
    VEC_SORT(&journal->changes, compare_times);
    VEC_EACH (change, &journal->changes) {
        const json_t *place = json_object_get(places, change->id);
        const struct change *twin = place ? &changes[json_integer_value(place)] : NULL;
        if (!twin) {
            json_object_set_new(places, change->id, json_integer((json_int_t)kept));
            changes[kept++] = *change;
        } else if (!say_the_same(twin, *change)) {
            fault_add(faults, change->path, NO_ROW,
                      "line %zu: has the id of line %zu of %s, but differs from it; keep one",
                      change->line, twin->line, twin->path);
        }
    }
    journal->changes.count = kept;
    VEC_EACH (change, &journal->changes) {
        VEC_EACH (id, &change->replaces) {
            const json_t *place = json_object_get(places, *id);
            if (place && !text_equal(*id, change->id)) {
                changes[json_integer_value(place)].replaced = true;
            }
        }
    }
}

static void choose_wording(struct comment *comment) {
    comment->current = *VEC_LAST(&comment->wordings);
    VEC_EACH (wording, &comment->wordings) {
        comment->current = (*wording)->replaced ? comment->current : *wording;
    }
    VEC_EACH (wording, &comment->wordings) {
        if (!(*wording)->replaced && ((*wording)->cost != comment->current->cost ||
                                      !text_equal((*wording)->item, comment->current->item))) {
            comment->rival = *wording;
        }
    }
}

static void gather_comments(struct arena *arena, struct journal *journal) {
    json_auto_t *places = json_object();
    VEC_EACH (change, &journal->changes) {
        if (change->kind != CHANGE_COMMENT) {
            continue;
        }
        const json_t *place = json_object_get(places, change->comment);
        size_t index = place ? (size_t)json_integer_value(place) : journal->comments.count;
        if (!place) {
            json_object_set_new(places, change->comment, json_integer((json_int_t)index));
            id_index_add(arena, &journal->comment_index, change->comment, index, false);
            VEC_PUSH(arena, &journal->comments, (struct comment){.id = change->comment});
        }
        VEC_PUSH(arena, &journal->comments.items[index].wordings, change);
    }
    id_index_sort(&journal->comment_index);
    VEC_EACH (comment, &journal->comments) {
        choose_wording(comment);
    }
}

struct journal journal_read(struct arena *arena, const char *folder, struct faults *faults,
                            string_list *notices) {
    struct journal journal = {0};
    struct reader reader = {arena, &journal, faults, notices};
    string_list names = {0};
    struct error error;
    if (path_is_folder(folder) && !folder_list(arena, folder, &names, &error)) {
        VEC_PUSH(faults->arena, &faults->lines, arena_strdup(faults->arena, error.message));
    }
    VEC_EACH (name, &names) {
        if (journal_is_named(*name)) {
            VEC_PUSH(arena, &journal.paths, path_join(arena, folder, *name));
            read_file(&reader, *VEC_LAST(&journal.paths));
        }
    }
    settle_changes(&journal, faults);
    gather_comments(arena, &journal);
    return journal;
}

const struct comment *journal_comment(const struct journal *journal, const char *id) {
    size_t index = id_index_find(&journal->comment_index, id, false);
    return index < journal->comments.count ? &journal->comments.items[index] : NULL;
}
