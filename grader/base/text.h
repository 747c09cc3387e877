/* Strings and lists of them. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/buffer.h"
#include "base/vec.h"

typedef VEC(const char *) string_list;

/* NULL equals only NULL. */
bool text_equal(const char *a, const char *b);
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);
/* Without white space at either end. */
const char *text_trim(struct arena *arena, const char *text);
/* With ASCII letters in lower case. */
const char *text_lower(struct arena *arena, const char *text);
const char *text_replace(struct arena *arena, const char *text, const char *old,
                         const char *replacement);
/* The pieces between any of the `separators`, less the empty ones. */
string_list text_split(struct arena *arena, const char *text, const char *separators);
/* "" for one, "s" for any other count. */
const char *text_plural(size_t count);
/* The index of `name` in a table of names, or -1. */
int text_index(const char *const *names, size_t count, const char *name);
/* Whether `word` is one of the blank-separated `words`. */
bool text_lists(const char *words, const char *word);
/* The same for `size` bytes of `text`, in any letter case. */
bool text_lists_caseless(const char *words, const char *text, size_t size);
/* One shell word that stands for exactly `text`. */
const char *text_shell_quote(struct arena *arena, const char *text);

/* A list of the strings given; they are not copied. */
#define STRINGS(arena, ...) strings_of(arena, (const char *const[]){__VA_ARGS__, NULL})
string_list strings_of(struct arena *arena, const char *const *null_ended);
void strings_extend(struct arena *arena, string_list *list, const string_list *more);
/* Adds each of the blank-separated `words`, which may be NULL. */
void strings_add_words(struct arena *arena, string_list *list, const char *words);
bool strings_contain(const string_list *list, const char *text);
/* Whether any of the fnmatch patterns matches. */
bool strings_match(const string_list *patterns, const char *text);
const char *strings_join(struct arena *arena, const string_list *list, const char *separator);
void strings_sort(string_list *list);
/* strings_contain by halving, for a list that strings_sort has ordered. */
bool strings_sorted_contain(const string_list *sorted, const char *text);
/* The list as a NULL-ended array, for exec. */
char **strings_argv(struct arena *arena, const string_list *list);

#endif
