#include "base/json.h"

#include "base/encoding.h"

#include <math.h>

json_t *json_text(const char *text) {
    if (!text) {
        return json_null();
    }
    json_t *string = json_string(text);
    if (string) {
        return string;
    }
    SCOPED_ARENA(arena);
    return json_string(encoding_printable(arena, bytes_of(text)));
}

json_t *json_texts(const string_list *list) {
    json_t *array = json_array();
    VEC_EACH (item, list) {
        json_array_append_new(array, json_text(*item));
    }
    return array;
}

json_t *json_mark(double value) {
    bool whole = fabs(value) < 1e15 && fabs(value - round(value)) < 1e-9;
    return whole ? json_integer(llround(value)) : json_real(value);
}

const char *json_get_text(struct arena *arena, const json_t *object, const char *key) {
    return arena_strdup(arena, json_string_value(json_object_get(object, key)));
}

string_list json_get_texts(struct arena *arena, const json_t *object, const char *key) {
    string_list list = {0};
    size_t i = 0;
    const json_t *item = NULL;
    json_array_foreach (json_object_get(object, key), i, item) {
        if (json_is_string(item)) {
            VEC_PUSH(arena, &list, arena_strdup(arena, json_string_value(item)));
        }
    }
    return list;
}

double json_get_number(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

bool json_get_bool(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

static int append(const char *data, size_t size, void *buffer) {
    buffer_add(buffer, data, size);
    return 0;
}

struct bytes json_bytes(struct arena *arena, const json_t *value, size_t flags) {
    struct buffer text = {.arena = arena};
    json_dump_callback(value, append, &text, flags | JSON_ENCODE_ANY | JSON_REAL_PRECISION(12));
    return buffer_bytes(&text);
}
