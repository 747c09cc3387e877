#include "sheets/change.h"

#include "base/encoding.h"

#include <math.h>
#include <sodium/randombytes.h>
#include <stddef.h>
#include <string.h>
#include <time.h>

enum {
    MOST_NUMBER = 1000 * 1000 * 1000
};

static const char *const kind_names[CHANGE_KIND_COUNT] = {
    [CHANGE_ENTRY] = "entry",   [CHANGE_COMMENT] = "comment", [CHANGE_PLACE] = "place",
    [CHANGE_REMOVE] = "remove", [CHANGE_REGRADE] = "regrade",
};

enum field_type {
    FIELD_LINE,
    FIELD_LINES,
    FIELD_CELL, /* kept as typed, for the column's own parser */
    FIELD_NUMBER,
    FIELD_FLAG,
    FIELD_IDS,
};

#define FIELD(name) #name, offsetof(struct change, name)
#define BY(kind) (1U << (kind))
#define BY_ALL (~0U)

/* In the order of a line. */
static const struct field {
    const char *key;
    size_t offset;
    enum field_type type;
    unsigned needed;
} fields[] = {
    {FIELD(at), FIELD_LINE, BY_ALL},
    {FIELD(by), FIELD_LINE, BY_ALL},
    {FIELD(student), FIELD_LINE, 0},
    {FIELD(team), FIELD_LINE, 0},
    {FIELD(column), FIELD_LINE, BY(CHANGE_ENTRY)},
    {FIELD(value), FIELD_CELL, BY(CHANGE_ENTRY)},
    {FIELD(sheet), FIELD_CELL, 0},
    {FIELD(from), FIELD_LINE, BY(CHANGE_REGRADE)},
    {FIELD(to), FIELD_LINE, BY(CHANGE_REGRADE)},
    {FIELD(text), FIELD_LINES, BY(CHANGE_COMMENT)},
    {FIELD(cost), FIELD_NUMBER, 0},
    {FIELD(item), FIELD_LINE, 0},
    {FIELD(once), FIELD_FLAG, 0},
    {FIELD(file), FIELD_LINE, 0},
    {FIELD(first), FIELD_NUMBER, 0},
    {FIELD(last), FIELD_NUMBER, 0},
    {FIELD(quote), FIELD_LINES, 0},
    {FIELD(comment), FIELD_LINE, BY(CHANGE_COMMENT) | BY(CHANGE_PLACE) | BY(CHANGE_REMOVE)},
    {FIELD(source), FIELD_LINE, 0},
    {FIELD(id), FIELD_LINE, BY_ALL},
    {FIELD(replaces), FIELD_IDS, 0},
};

/* Gives NULL, or what the value should have been. */
static const char *read_field(struct arena *arena, const json_t *object, const struct field *field,
                              void *target) {
    const json_t *value = json_object_get(object, field->key);
    if (field->type == FIELD_NUMBER) {
        double number = *(double *)target = json_number_value(value);
        return json_is_number(value) && number >= 0 && number <= MOST_NUMBER ? NULL
                                                                             : "a number from 0 up";
    }
    if (field->type == FIELD_FLAG) {
        *(bool *)target = json_is_true(value);
        return json_is_boolean(value) ? NULL : "true or false";
    }
    if (field->type == FIELD_IDS) {
        *(string_list *)target = json_get_texts(arena, object, field->key);
        return json_is_array(value) ? NULL : "a list";
    }
    const char *text = json_string_value(value);
    if (!text || strlen(text) > CHANGE_MOST_TEXT) {
        return arena_format(arena, "text of at most %d bytes", CHANGE_MOST_TEXT);
    }
    *(const char **)target = field->type == FIELD_LINE ? encoding_printable_line(arena, text)
                             : field->type == FIELD_LINES
                                 ? encoding_printable(arena, bytes_of(text))
                                 : arena_strdup(arena, text);
    return NULL;
}

static const char *check_whole(const struct change *change) {
    if (change->kind != CHANGE_COMMENT && !change->student == !change->team) {
        return "it needs either 'student' or 'team'";
    }
    bool is_range = change->first >= 1 && change->last >= change->first &&
                    change->first == floor(change->first) && change->last == floor(change->last);
    return change->file && !is_range ? "'first' and 'last' are not a range of lines" : NULL;
}

const char *change_from_json(struct arena *arena, const json_t *object, struct change *change) {
    *change = (struct change){0};
    if (json_get_number(object, "format") != CHANGE_FORMAT) {
        return "it is not in format 1, which this cgrade reads";
    }
    const char *name = json_string_value(json_object_get(object, "change"));
    int kind = name ? text_index(kind_names, CHANGE_KIND_COUNT, name) : -1;
    if (kind < 0) {
        return "'change' is not one that this cgrade knows";
    }
    change->kind = (enum change_kind)kind;
    for (const struct field *field = fields; field < fields + COUNT_OF(fields); field++) {
        const json_t *value = json_object_get(object, field->key);
        const char *wanted = (value && !json_is_null(value)) || (field->needed & BY(kind))
                                 ? read_field(arena, object, field, (char *)change + field->offset)
                                 : NULL;
        if (wanted) {
            return arena_format(arena, "'%s' should be %s", field->key, wanted);
        }
    }
    return check_whole(change);
}

/* NULL for a field that says nothing. */
static json_t *field_json(const struct field *field, const void *value) {
    switch (field->type) {
    case FIELD_NUMBER:
        return *(const double *)value != 0 ? json_mark(*(const double *)value) : NULL;
    case FIELD_FLAG:
        return *(const bool *)value ? json_true() : NULL;
    case FIELD_IDS:
        return ((const string_list *)value)->count > 0 ? json_texts(value) : NULL;
    default:
        return *(const char *const *)value ? json_text(*(const char *const *)value) : NULL;
    }
}

void change_write(struct buffer *text, const struct change *change) {
    SCOPED_ARENA(scratch);
    json_auto_t *object =
        json_pack("{s:i, s:s}", "format", CHANGE_FORMAT, "change", kind_names[change->kind]);
    for (const struct field *field = fields; field < fields + COUNT_OF(fields); field++) {
        json_t *value = field_json(field, (const char *)change + field->offset);
        if (value) {
            json_object_set_new(object, field->key, value);
        }
    }
    buffer_format(text, "%s\n", json_bytes(scratch, object, 0).data);
}

void change_sign(struct arena *arena, struct change *change, const char *by) {
    char at[sizeof "2027-01-15T23:59:00Z"];
    time_t now = time(NULL);
    struct tm parts;
    strftime(at, sizeof at, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));
    change->at = arena_strdup(arena, at);
    change->by = by;
    if (!change->id) {
        change->id = arena_format(arena, "%08x%08x", randombytes_random(), randombytes_random());
    }
}
