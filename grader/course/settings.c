#include "course/settings.h"

#include "base/paths.h"

void settings_add_fields(struct arena *arena, const struct settings *table, const char *map,
                         unsigned uses, field_list *fields) {
    SETTINGS_EACH (row, table) {
        if (text_equal(row->map, map) && row->use & uses & ~USE_FOUND) {
            VEC_PUSH(arena, fields, (struct field){row->key, row->read, row->offset});
        }
    }
}

course_file_list setting_files(const struct setting *row, const void *owner) {
    void *member = (char *)owner + row->offset;
    if (row->type == SETTING_FILES) {
        return *(course_file_list *)member;
    }
    struct course_file *file = member;
    return (course_file_list){file, row->type == SETTING_FILE && file->path, 0};
}

course_file_list settings_files(struct arena *arena, const struct settings *table, unsigned uses,
                                const void *owner) {
    course_file_list all = {0};
    SETTINGS_EACH (row, table) {
        course_file_list files = setting_files(row, owner);
        for (size_t i = 0; row->use & uses && i < files.count; i++) {
            VEC_PUSH(arena, &all, files.items[i]);
        }
    }
    return all;
}

static void hash_setting(struct hasher *hasher, const struct setting *row, const void *owner) {
    static const size_t sizes[SETTING_FILES + 1] = {
        [SETTING_BOOL] = sizeof(bool),   [SETTING_INT] = sizeof(int),
        [SETTING_EXIT] = sizeof(int),    [SETTING_LONG] = sizeof(long),
        [SETTING_REAL] = sizeof(double),
    };
    const void *member = (const char *)owner + row->offset;
    course_file_list files = setting_files(row, owner);
    hasher_add(hasher, (struct bytes){member, sizes[row->type]});
    hasher_add_text(hasher, row->type == SETTING_TEXT ? *(const char *const *)member : NULL);
    hasher_add_strings(hasher, row->type == SETTING_WORDS ? member : &(string_list){0});
    hasher_add_number(hasher, (double)files.count);
    VEC_EACH (file, &files) {
        hasher_add_text(hasher, file->name);
        hasher_add_text(hasher, path_name(file->path)); /* a result's detail can name it */
        hasher_add_text(hasher, file->hash.hex);
    }
}

void settings_hash(struct hasher *hasher, const struct settings *table, const void *owner) {
    SETTINGS_EACH (row, table) {
        if (row->use != USE_MARKS) {
            hash_setting(hasher, row, owner);
        }
    }
}
