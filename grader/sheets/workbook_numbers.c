#include "sheets/workbook_numbers.h"

#include "sheets/xml_walk.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <time.h>

enum {
    DAY_S = 24 * 60 * 60,
    DAYS_1900_TO_1970 = 25569,
    DAYS_1904_TO_1970 = 24107,
    DAYS_1900_TO_10000 = 2958466,
    FORMAT_IDS = 65536,
};

/* The formats that a workbook uses without spelling them out, East Asian and Thai ones included. */
static const struct {
    size_t first, last;
    enum number_kind kind;
} built_in[] = {
    {9, 10, NUMBER_PERCENT},        {14, 17, NUMBER_DATE}, {18, 21, NUMBER_TIME},
    {22, 22, NUMBER_DATE_AND_TIME}, {27, 31, NUMBER_DATE}, {32, 33, NUMBER_TIME},
    {34, 36, NUMBER_DATE},          {45, 47, NUMBER_TIME}, {50, 58, NUMBER_DATE},
    {67, 68, NUMBER_PERCENT},       {71, 74, NUMBER_DATE}, {75, 76, NUMBER_TIME},
    {77, 77, NUMBER_DATE_AND_TIME}, {78, 80, NUMBER_TIME}, {81, 81, NUMBER_DATE},
};

struct styles {
    struct arena *arena;
    enum number_kind *of_format; /* by id */
    bool in_formats, in_cell_styles;
    number_kind_list *kinds;
};

/* Steps over one sign of a format code, or over a whole "label", [colour] or escaped character. */
static const char *next_sign(const char *code) {
    bool elapsed = *code == '[' && code[1 + strspn(code + 1, "hHmMsS")] == ']';
    if (*code == '"' || (*code == '[' && !elapsed)) {
        code = strchrnul(code + 1, *code == '"' ? '"' : ']');
    } else if (strchr("\\_*", *code)) {
        code++;
    }
    return *code ? code + 1 : code;
}

static enum number_kind kind_of_code(const char *code) {
    bool has[128] = {false};
    for (; *code; code = next_sign(code)) {
        has[(unsigned char)*code < sizeof has ? tolower((unsigned char)*code) : 0] = true;
    }
    bool has_time = has['h'] || has['s'];
    if (has['y'] || has['d'] || (has['m'] && !has_time)) {
        return has_time ? NUMBER_DATE_AND_TIME : NUMBER_DATE;
    }
    return has_time ? NUMBER_TIME : has['%'] ? NUMBER_PERCENT : NUMBER_PLAIN;
}

static bool open_style(void *context, const char *name, const char **attributes) {
    struct styles *styles = context;
    size_t id = strtoul(xml_attribute(attributes, "numFmtId"), NULL, 10);
    styles->in_formats |= text_equal(name, "numFmts");
    styles->in_cell_styles |= text_equal(name, "cellXfs");
    if (id >= FORMAT_IDS) {
        return false;
    }
    if (styles->in_formats && text_equal(name, "numFmt")) {
        styles->of_format[id] = kind_of_code(xml_attribute(attributes, "formatCode"));
    } else if (styles->in_cell_styles && text_equal(name, "xf")) {
        VEC_PUSH(styles->arena, styles->kinds, styles->of_format[id]);
    }
    return true;
}

static bool close_style(void *context, const char *name, const char *text) {
    (void)text;
    struct styles *styles = context;
    styles->in_formats &= !text_equal(name, "numFmts");
    styles->in_cell_styles &= !text_equal(name, "cellXfs");
    return true;
}

bool workbook_number_kinds(struct arena *arena, struct bytes styles, number_kind_list *kinds) {
    SCOPED_ARENA(scratch);
    struct styles state = {.arena = arena,
                           .of_format = ARENA_NEW(scratch, enum number_kind, FORMAT_IDS),
                           .kinds = kinds};
    for (size_t i = 0; i < COUNT_OF(built_in); i++) {
        for (size_t id = built_in[i].first; id <= built_in[i].last; id++) {
            state.of_format[id] = built_in[i].kind;
        }
    }
    return xml_walk(styles, (struct xml_visitor){open_style, close_style}, &state);
}

/* A time that the format hides is still part of the value. */
static const char *date_text(struct arena *arena, time_t time, enum number_kind kind) {
    struct tm fields = {0};
    char text[64] = "";
    gmtime_r(&time, &fields);
    bool with_time = kind != NUMBER_DATE || time % DAY_S != 0;
    strftime(text, sizeof text, with_time ? "%Y-%m-%d %H:%M:%S" : "%Y-%m-%d", &fields);
    return arena_strdup(arena, text);
}

/* Spreadsheets keep 15 digits; those after them are noise, as in 0.30000000000000004. */
const char *workbook_number_text(struct arena *arena, const char *value, enum number_kind kind,
                                 bool counts_from_1904) {
    char *end = NULL;
    double number = strtod(value, &end);
    if (!*value || *end || !isfinite(number)) {
        return value;
    }
    if (kind == NUMBER_PERCENT) {
        return arena_format(arena, "%.15g%%", number * 100);
    }
    if (kind == NUMBER_PLAIN || number < 0 || number >= DAYS_1900_TO_10000) {
        return arena_format(arena, "%.15g", number);
    }
    long seconds = lround(number * DAY_S);
    if (kind == NUMBER_TIME) {
        return arena_format(arena, "%ld:%02ld:%02ld", seconds / 3600, seconds / 60 % 60,
                            seconds % 60);
    }
    long days_to_1970 = counts_from_1904 ? DAYS_1904_TO_1970 : DAYS_1900_TO_1970;
    return date_text(arena, seconds - days_to_1970 * DAY_S, kind);
}
