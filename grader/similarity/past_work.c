#include "similarity/past_work.h"

#include "base/encoding.h"
#include "intake/archive/ignored_files.h"
#include "intake/file_kinds.h"
#include "intake/intake.h"

#include <string.h>

struct shelf {
    struct arena *arena;
    program_list *programs;
    note_list *notes;
};

static const char *id_of(struct arena *arena, const char *path) {
    return *path ? arena_format(arena, "archive/%s", encoding_printable_line(arena, path))
                 : "archive";
}

static void add_program(struct shelf *shelf, const char *path, const file_list *files) {
    struct program program =
        program_read(shelf->arena, id_of(shelf->arena, path), files, shelf->notes);
    program.archived = true;
    if (program.files.count > 0) {
        VEC_PUSH(shelf->arena, shelf->programs, program);
    }
}

/* At the top, sources with no main among them are taken to be unrelated. */
static void add_folder(struct shelf *shelf, const char *folder, const file_list *files) {
    SCOPED_ARENA(scratch);
    bool *has_main = ARENA_NEW(scratch, bool, files->count);
    size_t mains = 0;
    for (size_t i = 0; i < files->count; i++) {
        has_main[i] = files->items[i].content.size <= MOST_PROGRAM_BYTES &&
                      symbols_define_main(&files->items[i]);
        mains += has_main[i];
    }
    bool loose = !*folder && (mains == 0 || files->count == 1);
    file_list rest = {0};
    for (size_t i = 0; i < files->count; i++) {
        if (loose || (has_main[i] && mains > 1)) {
            add_program(shelf, files->items[i].path, &(file_list){&files->items[i], 1, 0});
        } else {
            VEC_PUSH(scratch, &rest, files->items[i]);
        }
    }
    add_program(shelf, folder, &rest);
}

static int compare_folders(const void *first, const void *second) {
    const char *a = ((const struct file *)first)->path;
    const char *b = ((const struct file *)second)->path;
    size_t a_size = (size_t)(path_name(a) - a);
    size_t b_size = (size_t)(path_name(b) - b);
    int order = strncmp(a, b, a_size < b_size ? a_size : b_size);
    return order ? order : a_size != b_size ? ORDER(a_size, b_size) : strcmp(a, b);
}

static void add_files(struct shelf *shelf, file_list *files) {
    SCOPED_ARENA(scratch);
    VEC_SORT(files, compare_folders);
    for (size_t from = 0, to = 0; from < files->count; from = to) {
        const char *folder = path_folder(scratch, files->items[from].path);
        while (to < files->count &&
               text_equal(path_folder(scratch, files->items[to].path), folder)) {
            to++;
        }
        add_folder(shelf, folder, &(file_list){files->items + from, to - from, 0});
    }
}

/* Adds to `files` the sources at `path`, named as if they were in `folder`. */
static void read_entry(struct shelf *shelf, struct arena *arena, const char *path,
                       const char *folder, file_list *files) {
    note_list notes = {0};
    struct tree tree = intake_read(arena, path, &notes);
    VEC_EACH (file, &tree.files) {
        if (name_is_code(file->path)) {
            VEC_PUSH(arena, files,
                     (struct file){path_join(arena, folder, file->path),
                                   encoding_narrow(arena, file->content)});
        }
    }
    VEC_EACH (note, &notes) {
        if (note->level == NOTE_WITHHOLDS) {
            note_add(shelf->arena, shelf->notes, NOTE_INFO, "%s: %s", id_of(arena, folder),
                     note->text);
        }
    }
}

/* Each entry is read alone, so that the limits on one submission do not bind the whole. */
static bool read_folder(struct shelf *shelf, const char *path, struct error *error) {
    SCOPED_ARENA(arena);
    string_list names = {0};
    if (!folder_list(arena, path, &names, error)) {
        return false;
    }
    file_list loose = {0};
    VEC_EACH (name, &names) {
        SCOPED_ARENA(scratch);
        const char *entry = path_join(scratch, path, *name);
        size_t size = 0;
        file_list files = {0};
        if (path_ignored(*name, &size) != IGNORED_NOT) {
            continue;
        }
        if (name_is_code(*name) && !path_is_folder(entry)) {
            read_entry(shelf, arena, entry, "", &loose);
        } else {
            read_entry(shelf, scratch, entry, *name, &files);
            add_files(shelf, &files);
        }
    }
    add_files(shelf, &loose);
    return true;
}

bool past_work_read(struct arena *arena, const char *path, program_list *programs, note_list *notes,
                    struct error *error) {
    struct shelf shelf = {arena, programs, notes};
    if (path_is_file(path)) {
        SCOPED_ARENA(scratch);
        file_list files = {0};
        read_entry(&shelf, scratch, path, "", &files);
        add_files(&shelf, &files);
    } else if (!path_is_folder(path)) {
        return FAIL(error, STATUS_USAGE, "the archive %s does not exist", path);
    } else if (!read_folder(&shelf, path, error)) {
        return false;
    }
    return programs->count > 0 ||
           FAIL(error, STATUS_USAGE, "the archive %s holds no C or C++ source that can be read",
                path);
}
