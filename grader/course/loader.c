#include "course/loader.h"

#include "base/encoding.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_KEPT = 300,
    LONGEST_CAUSE = 600,
    LONGEST_COMPARED = 64,
    MOST_LISTED = 32,
};

void loader_note(struct loader *loader, struct file_line place, const char *format, ...) {
    if (loader->mistakes.count == MOST_KEPT) {
        loader->mistake_count++;
        return;
    }
    SCOPED_ARENA(scratch);
    va_list arguments;
    va_start(arguments, format);
    struct bytes whole = bytes_of(arena_vformat(scratch, format, arguments));
    va_end(arguments);
    const char *cause =
        encoding_printable_line(loader->arena, bytes_head(scratch, whole, LONGEST_CAUSE).data);
    /* A default or an alias is read once for each use. */
    VEC_EACH (known, &loader->mistakes) {
        if (known->place.line == place.line && text_equal(known->place.file, place.file) &&
            text_equal(known->cause, cause)) {
            return;
        }
    }
    VEC_PUSH(loader->arena, &loader->mistakes,
             (struct mistake){place, cause, loader->mistake_count++});
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Levenshtein's, without regard to case. */
static size_t edit_distance(const char *a, const char *b) {
    size_t size = strnlen(b, LONGEST_COMPARED);
    size_t row[LONGEST_COMPARED + 1];
    for (size_t j = 0; j <= size; j++) {
        row[j] = j;
    }
    for (size_t i = 0; i < LONGEST_COMPARED && a[i]; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= size; j++) {
            bool differ = tolower((unsigned char)a[i]) != tolower((unsigned char)b[j - 1]);
            size_t best = least(diagonal + differ, least(row[j], row[j - 1]) + 1);
            diagonal = row[j];
            row[j] = best;
        }
    }
    return row[size];
}

const char *loader_suggest(struct loader *loader, const char *name, const string_list *known) {
    if (loader->mistakes.count == MOST_KEPT) {
        return "";
    }
    const char *nearest = NULL;
    size_t too_far = (strnlen(name, LONGEST_COMPARED) + 2) / 3 + 1;
    VEC_EACH (candidate, known) {
        size_t distance = edit_distance(name, *candidate);
        if (distance < too_far) {
            nearest = *candidate;
            too_far = distance;
        }
    }
    if (nearest) {
        return arena_format(loader->arena, "; did you mean '%s'?", nearest);
    }
    if (known->count == 0 || known->count > MOST_LISTED) {
        return "";
    }
    return arena_format(loader->arena, "; choose from %s",
                        strings_join(loader->arena, known, ", "));
}

static int compare_mistakes(const void *left, const void *right) {
    const struct mistake *a = left;
    const struct mistake *b = right;
    /* Backwards, which puts rubrics/ before cases/. */
    int by_file = strcmp(b->place.file, a->place.file);
    if (by_file != 0) {
        return by_file;
    }
    if (a->place.line != b->place.line) {
        return a->place.line < b->place.line ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order);
}

bool loader_finish(struct loader *loader, struct error *error) {
    if (loader->mistake_count == 0) {
        return true;
    }
    VEC_SORT(&loader->mistakes, compare_mistakes);
    struct buffer text = {.arena = loader->arena};
    size_t left = loader->mistake_count;
    VEC_EACH (mistake, &loader->mistakes) {
        const char *line = arena_format(loader->arena, "%s%s:%zu: %s", text.size ? "\n" : "",
                                        encoding_printable_line(loader->arena, mistake->place.file),
                                        mistake->place.line, mistake->cause);
        if (text.size + strlen(line) + sizeof "\nand 1000000 more mistakes" >
            sizeof error->message) {
            break;
        }
        buffer_add_text(&text, line);
        left--;
    }
    if (left > 0) {
        buffer_format(&text, "\nand %zu more mistake%s", left, text_plural(left));
    }
    return FAIL(error, STATUS_USAGE, "%s", buffer_text(&text));
}
