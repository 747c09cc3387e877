/* A table of settings says, for each, how it is read, where it is kept and what it is for. Reading,
 * a record's key, finding files and the kit's cases.yaml all go by it, so a new setting is one
 * member of a struct and one row. */
#ifndef COURSE_SETTINGS_H
#define COURSE_SETTINGS_H

#include "course/assignment.h"
#include "course/fields.h"

/* The member's type. */
enum setting_type {
    SETTING_ELSEWHERE, /* its reader fills in members that have rows of their own */
    SETTING_BOOL,
    SETTING_INT, /* or an enum */
    SETTING_EXIT,
    SETTING_LONG,
    SETTING_REAL,
    SETTING_TEXT,
    SETTING_WORDS,
    SETTING_FILE, /* struct course_file; in a draft its path is the pattern as written */
    SETTING_FILES,
};

/* Each setting has one of these; they are bits so that sets can be named. */
enum setting_use {
    USE_MARKS = 1 << 0, /* it cannot change a verdict, and settings_hash leaves it out */
    USE_RUN = 1 << 1,
    USE_INPUT = 1 << 2,   /* a file that the program is given */
    USE_OUTPUT = 1 << 3,  /* a file to compare with one of its streams */
    USE_WRITTEN = 1 << 4, /* a file to compare with one that it writes */
    USE_FOUND = 1 << 5,   /* it has no key here, but is found or worked out */
    USE_FILES = USE_INPUT | USE_OUTPUT | USE_WRITTEN,
};

struct setting {
    const char *map; /* the key of the map that holds it; "" for the top */
    const char *key;
    field_reader *read; /* NULL for a key that is read elsewhere */
    size_t offset;
    enum setting_type type;
    enum setting_use use;
};

struct settings {
    const struct setting *rows;
    size_t count;
};

#define SETTINGS_EACH(row, table)                                                                  \
    for (const struct setting *(row) = (table)->rows; (row) < (table)->rows + (table)->count;      \
         (row)++)

typedef VEC(struct field) field_list;

/* Adds the fields of `map` whose use is among `uses`. */
void settings_add_fields(struct arena *arena, const struct settings *table, const char *map,
                         unsigned uses, field_list *fields);
/* Adds all that can change a result. */
void settings_hash(struct hasher *hasher, const struct settings *table, const void *owner);
/* A view of the files of one setting, which has none unless its type is of files. */
course_file_list setting_files(const struct setting *row, const void *owner);
/* Those of all the settings whose use is among `uses`. */
course_file_list settings_files(struct arena *arena, const struct settings *table, unsigned uses,
                                const void *owner);

#endif
