#include "base/text.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

bool text_equal(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

bool text_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix) {
    size_t size = strlen(text);
    size_t suffix_size = strlen(suffix);
    return size >= suffix_size && strcmp(text + size - suffix_size, suffix) == 0;
}

const char *text_trim(struct arena *arena, const char *text) {
    while (isspace((unsigned char)*text)) {
        text++;
    }
    size_t size = strlen(text);
    while (size > 0 && isspace((unsigned char)text[size - 1])) {
        size--;
    }
    return arena_copy(arena, text, size);
}

const char *text_lower(struct arena *arena, const char *text) {
    char *lower = arena_copy(arena, text, strlen(text));
    for (char *c = lower; *c; c++) {
        *c = (char)tolower((unsigned char)*c);
    }
    return lower;
}

const char *text_replace(struct arena *arena, const char *text, const char *old,
                         const char *replacement) {
    struct buffer result = {.arena = arena};
    for (const char *at; *old && (at = strstr(text, old)); text = at + strlen(old)) {
        buffer_add(&result, text, (size_t)(at - text));
        buffer_add_text(&result, replacement);
    }
    buffer_add_text(&result, text);
    return buffer_text(&result);
}

string_list text_split(struct arena *arena, const char *text, const char *separators) {
    string_list pieces = {0};
    for (text += strspn(text, separators); *text; text += strspn(text, separators)) {
        size_t size = strcspn(text, separators);
        VEC_PUSH(arena, &pieces, arena_copy(arena, text, size));
        text += size;
    }
    return pieces;
}

const char *text_plural(size_t count) {
    return count == 1 ? "" : "s";
}

int text_index(const char *const *names, size_t count, const char *name) {
    for (size_t i = 0; name && i < count; i++) {
        if (text_equal(names[i], name)) {
            return (int)i;
        }
    }
    return -1;
}

bool text_lists(const char *words, const char *word) {
    while (*words) {
        const char *rest = word;
        for (; *words && *words != ' ' && *words == *rest; words++) {
            rest++;
        }
        if (!*rest && (!*words || *words == ' ')) {
            return true;
        }
        while (*words && *words++ != ' ') {
        }
    }
    return false;
}

bool text_lists_caseless(const char *words, const char *text, size_t size) {
    while (*words) {
        size_t word_size = strcspn(words, " ");
        if (word_size == size && strncasecmp(words, text, size) == 0) {
            return true;
        }
        words += word_size + (words[word_size] == ' ');
    }
    return false;
}

const char *text_shell_quote(struct arena *arena, const char *text) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_+-./:,@";
    /* '=' is plain too, except where the word could be taken for an assignment. */
    SCOPED_ARENA(scratch);
    const char *rest = *text == '-' ? text_replace(scratch, text, "=", "") : text;
    if (*text && rest[strspn(rest, plain)] == '\0') {
        return arena_strdup(arena, text);
    }
    return arena_format(arena, "'%s'", text_replace(arena, text, "'", "'\\''"));
}

string_list strings_of(struct arena *arena, const char *const *null_ended) {
    string_list list = {0};
    for (; *null_ended; null_ended++) {
        VEC_PUSH(arena, &list, *null_ended);
    }
    return list;
}

void strings_extend(struct arena *arena, string_list *list, const string_list *more) {
    VEC_EACH (item, more) {
        VEC_PUSH(arena, list, *item);
    }
}

void strings_add_words(struct arena *arena, string_list *list, const char *words) {
    string_list more = text_split(arena, words ? words : "", " ");
    strings_extend(arena, list, &more);
}

bool strings_contain(const string_list *list, const char *text) {
    return text_index(list->items, list->count, text) >= 0;
}

bool strings_match(const string_list *patterns, const char *text) {
    VEC_EACH (pattern, patterns) {
        if (fnmatch(*pattern, text, 0) == 0) {
            return true;
        }
    }
    return false;
}

const char *strings_join(struct arena *arena, const string_list *list, const char *separator) {
    struct buffer joined = {.arena = arena};
    for (size_t i = 0; i < list->count; i++) {
        buffer_add_text(&joined, i > 0 ? separator : "");
        buffer_add_text(&joined, list->items[i]);
    }
    return buffer_text(&joined);
}

static int compare_strings(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void strings_sort(string_list *list) {
    VEC_SORT(list, compare_strings);
}

bool strings_sorted_contain(const string_list *sorted, const char *text) {
    return sorted->count > 0 &&
           bsearch(&text, sorted->items, sorted->count, sizeof text, compare_strings);
}

char **strings_argv(struct arena *arena, const string_list *list) {
    char **argv = ARENA_NEW(arena, char *, list->count + 1);
    for (size_t i = 0; i < list->count; i++) {
        argv[i] = arena_strdup(arena, list->items[i]);
    }
    return argv;
}
