#include "checker_message.h"

#include <ctype.h>

typedef struct {
    const char *start;
    size_t length;
    bool in_baseline;
} Word;

/* Bytes beyond ASCII count as letters, so a message can be in any language. */
static bool is_letter(char c) {
    return isalpha((unsigned char)c) || (unsigned char)c > 127;
}

/* The length of the word at `start`, or 0. A sign that makes a prompt or a warning is a word. */
static size_t word_length(const char *start) {
    size_t length = 0;
    while (is_letter(start[length])) {
        length++;
    }
    return length == 0 && *start != '\0' && strchr("!?:>", *start) ? 1 : length;
}

/* Adds the words of `text` at words[count], or only counts if `words` is NULL.
 * Returns the total. */
static size_t add_words(const Text *text, bool in_baseline, Word *words, size_t count) {
    for (size_t at = 0; at < text->size;) {
        size_t length = word_length(text->bytes + at);
        if (length > 0 && words) {
            words[count] = (Word){text->bytes + at, length, in_baseline};
        }
        count += length > 0;
        at += length > 0 ? length : 1;
    }
    return count;
}

static size_t list_words(const Streams *run, const Streams *baseline, Word *words) {
    size_t count = add_words(&run->out, false, words, 0);
    count = add_words(&run->err, false, words, count);
    count = add_words(&baseline->out, true, words, count);
    return add_words(&baseline->err, true, words, count);
}

static int compare_words(const void *left, const void *right) {
    const Word *a = left;
    const Word *b = right;
    if (a->length != b->length) {
        return a->length < b->length ? -1 : 1;
    }
    return memcmp(a->start, b->start, a->length);
}

static Wording compare_sorted_words(const Word *words, size_t count) {
    bool differs = false;
    bool repeated = false;
    bool read_to_the_end = false;
    for (size_t first = 0, next = 0; first < count; first = next) {
        size_t before = 0;
        for (; next < count && compare_words(&words[first], &words[next]) == 0; next++) {
            before += words[next].in_baseline;
        }
        if (before == 0) {
            return (Wording){.differs = true, .noticed = true};
        }
        size_t now = next - first - before;
        differs |= now != before;
        repeated |= now > before;
        read_to_the_end |= now > 2 * before;
    }
    return (Wording){.differs = differs, .noticed = repeated && !read_to_the_end};
}

bool message_compare(const Streams *run, const Streams *baseline, Wording *wording) {
    Word *words = calloc(list_words(run, baseline, NULL) + 1, sizeof *words);
    if (!words) {
        return false;
    }
    size_t count = list_words(run, baseline, words);
    qsort(words, count, sizeof *words, compare_words);
    *wording = compare_sorted_words(words, count);
    free(words);
    return true;
}
