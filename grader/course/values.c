#include "course/values.h"

#include "base/durations.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum {
    LONGEST_NAME = 64,
    MOST_AMOUNT = 1000000,
    DAY_MS = 24 * 60 * 60 * 1000,
};

bool is_plain_name(const char *name) {
    for (const char *at = name; *at; at++) {
        if (!isalnum((unsigned char)*at) && !strchr("._-", *at)) {
            return false;
        }
    }
    return isalnum((unsigned char)name[0]) && strlen(name) <= LONGEST_NAME;
}

const char *leading_number(const char *text, double *number) {
    char *end = NULL;
    *number = strtod(text, &end);
    size_t size = (size_t)(end - text);
    bool decimal = size > 0 && size <= strspn(text, "0123456789.eE+-");
    return decimal && isfinite(*number) ? end + strspn(end, " ") : NULL;
}

bool value_text(struct loader *loader, const char *key, const struct yaml_node *value,
                void *target) {
    const char *text = text_trim(loader->arena, value->text);
    if (!*text) {
        return field_wrong(loader, key, value, "text");
    }
    *(const char **)target = text;
    return true;
}

bool value_name(struct loader *loader, const char *key, const struct yaml_node *value,
                void *target) {
    if (!is_plain_name(value->text)) {
        return field_wrong(loader, key, value, PLAIN_NAME);
    }
    *(const char **)target = value->text;
    return true;
}

/* The path without "." and empty steps, or NULL if it leaves its folder. */
static const char *inner_path(struct arena *arena, const char *path) {
    string_list written = text_split(arena, path, "/");
    string_list steps = {0};
    VEC_EACH (step, &written) {
        if (!text_equal(*step, ".")) {
            VEC_PUSH(arena, &steps, *step);
        }
    }
    bool leaves = *path == '/' || strings_contain(&steps, "..") || strpbrk(path, "\\\r\n");
    return leaves ? NULL : strings_join(arena, &steps, "/");
}

bool value_folder(struct loader *loader, const char *key, const struct yaml_node *value,
                  void *target) {
    const char *path = inner_path(loader->arena, value->text);
    if (!path || value->kind == NODE_LIST || value->kind == NODE_MAP) {
        return field_wrong(loader, key, value, "a relative path with '/' and no '..'");
    }
    *(const char **)target = path;
    return true;
}

bool value_file(struct loader *loader, const char *key, const struct yaml_node *value,
                void *target) {
    const char *path = inner_path(loader->arena, value->text);
    if (!path || !*path) {
        return field_wrong(loader, key, value, "a file's name, or a relative path with no '..'");
    }
    *(const char **)target = path;
    return true;
}

/* Text as it is written, even if it is "". */
static bool value_word(struct loader *loader, const char *key, const struct yaml_node *value,
                       void *target) {
    *(const char **)target = value->text;
    return value->kind == NODE_TEXT || field_wrong(loader, key, value, "a list of text");
}

static bool read_each(struct loader *loader, const char *key, const struct yaml_node *value,
                      field_reader *read, string_list *list) {
    *list = (string_list){0};
    bool all = true;
    size_t count = value->kind == NODE_LIST ? value->entries.count : value->kind != NODE_EMPTY;
    for (size_t i = 0; i < count; i++) {
        const char *text = NULL;
        if (read(loader, key, value->kind == NODE_LIST ? value->entries.items[i].value : value,
                 &text)) {
            VEC_PUSH(loader->arena, list, text);
        } else {
            all = false;
        }
    }
    return all;
}

bool value_texts(struct loader *loader, const char *key, const struct yaml_node *value,
                 void *target) {
    return read_each(loader, key, value, value_text, target);
}

bool value_files(struct loader *loader, const char *key, const struct yaml_node *value,
                 void *target) {
    return read_each(loader, key, value, value_file, target);
}

bool value_words(struct loader *loader, const char *key, const struct yaml_node *value,
                 void *target) {
    if (value->kind != NODE_TEXT) {
        return read_each(loader, key, value, value_word, target);
    }
    *(string_list *)target = text_split(loader->arena, value->text, " \t\n");
    return !strpbrk(value->text, "\"'`<>|;") ||
           MISTAKE(loader, value->place,
                   "no shell reads '%s'; to pass quotes or < > | ; write a list, a word an item",
                   key);
}

bool value_bool(struct loader *loader, const char *key, const struct yaml_node *value,
                void *target) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    int index = text_index(words, COUNT_OF(words), text_lower(loader->arena, value->text));
    *(bool *)target = index % 2 == 1;
    return index >= 0 || field_wrong(loader, key, value, "true or false");
}

static bool number_within(const char *text, const char *unit, double least, double most,
                          double *number) {
    double read = 0;
    const char *rest = leading_number(text, &read);
    if (!rest || (*rest && !text_equal(rest, unit)) || read < least || read > most) {
        return false;
    }
    *number = read + 0.0; /* never -0 */
    return true;
}

bool value_amount(struct loader *loader, const char *key, const struct yaml_node *value,
                  void *target) {
    return number_within(value->text, "", 0, MOST_AMOUNT, target) ||
           field_wrong(loader, key, value, "a number from 0 to 1000000");
}

bool value_percent(struct loader *loader, const char *key, const struct yaml_node *value,
                   void *target) {
    return number_within(value->text, "%", 0, 100, target) ||
           field_wrong(loader, key, value, "a number from 0 to 100");
}

static bool whole_within(const char *text, int least, int most, int *number) {
    double read = 0;
    if (!number_within(text, "", least, most, &read) || read != floor(read)) {
        return false;
    }
    *number = (int)read;
    return true;
}

bool value_whole(struct loader *loader, const char *key, const struct yaml_node *value, int least,
                 int most, int *number) {
    return whole_within(value->text, least, most, number) ||
           field_wrong(loader, key, value,
                       arena_format(loader->arena, "a whole number from %d to %d", least, most));
}

bool value_exit(struct loader *loader, const char *key, const struct yaml_node *value,
                void *target) {
    if (yaml_node_is(value, "any") || yaml_node_is(value, "nonzero")) {
        *(int *)target = yaml_node_is(value, "any") ? EXIT_ANY : EXIT_NONZERO;
        return true;
    }
    return whole_within(value->text, 0, 255, target) ||
           field_wrong(loader, key, value, "'nonzero', 'any' or a status from 0 to 255");
}

bool value_size(struct loader *loader, const char *key, const struct yaml_node *value,
                void *target) {
    static const char *const units[] = {"k", "kb", "kib", "m", "mb", "mib", "g", "gb", "gib"};
    double count = 0;
    const char *unit = leading_number(text_lower(loader->arena, value->text), &count);
    int index = unit ? text_index(units, COUNT_OF(units), unit) : -1;
    double bytes = ldexp(count, 10 * (index / 3 + 1));
    if (index < 0 || bytes < 1024 || bytes > ldexp(64, 30)) {
        return field_wrong(loader, key, value, "a size from 1KB to 64GB, such as 256MB");
    }
    *(long *)target = (long)bytes;
    return true;
}

bool value_run_time(struct loader *loader, const char *key, const struct yaml_node *value,
                    void *target) {
    long ms = 0;
    if (!duration_parse(value->text, &ms) || ms < 1 || ms > DAY_MS) {
        return field_wrong(loader, key, value, "a time from 1ms to 1 day, such as 2s");
    }
    *(long *)target = ms;
    return true;
}

bool value_seconds(struct loader *loader, const char *key, const struct yaml_node *value,
                   void *target) {
    long ms = 0;
    if (!duration_parse(value->text, &ms)) {
        return field_wrong(loader, key, value, "a length of time such as 10m or 3 days");
    }
    *(long *)target = ms / 1000;
    return true;
}

int value_choice(struct loader *loader, const char *key, const struct yaml_node *value,
                 const char *const *names, size_t count) {
    int index = text_index(names, count, value->text);
    if (index >= 0) {
        return index;
    }
    string_list known = {0};
    for (size_t i = 0; i < count; i++) {
        VEC_PUSH(loader->arena, &known, names[i]);
    }
    const char *advice = loader_suggest(loader, value->text, &known);
    if (value->kind == NODE_TEXT) {
        loader_note(loader, value->place, "'%s' cannot be '%s'%s", key, value->text, advice);
    } else {
        loader_note(loader, value->place, "'%s' must be one word%s", key, advice);
    }
    return -1;
}
