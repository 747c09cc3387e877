#include "inbox.h"
#include "check_named.h"

#include "platform/all.h"
#include <archive_entry.h>
#include <locale.h>
#include <string.h>

static void add_part(struct inbox *inbox, struct assignment *assignment, const char *name,
                     const char *folder, const char *sources) {
    struct part part = {.name = name, .program = name, .folder = folder};
    part.sources = text_split(inbox->arena, sources, " ");
    part.build.makefile = *folder != '\0';
    part.extra_credit = text_equal(name, "two");
    part.build.command[LANGUAGE_C] = STRINGS(inbox->arena, "gcc");
    if (strstr(sources, ".cpp")) {
        part.build.command[LANGUAGE_CXX] = STRINGS(inbox->arena, "g++");
    }
    VEC_PUSH(inbox->arena, &assignment->parts, part);
}

static void make_course(struct inbox *inbox) {
    struct assignment *all[] = {&inbox->lab, &inbox->quiz, &inbox->tiles, &inbox->shapes};
    const char *names[] = {"lab", "quiz", "tiles", "shapes"};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        all[i]->name = names[i];
        VEC_PUSH(inbox->arena, &inbox->assignments, all[i]);
    }
    add_part(inbox, &inbox->lab, "one", "lab/one", "one.c");
    add_part(inbox, &inbox->lab, "two", "lab/two", "two.c");
    add_part(inbox, &inbox->lab, "three", "lab/three", "three.c");
    add_part(inbox, &inbox->quiz, "sort", "", "1.cpp 1.c");
    add_part(inbox, &inbox->quiz, "sum", "", "4.c");
    add_part(inbox, &inbox->tiles, "tiles", "", "*.c");
    add_part(inbox, &inbox->shapes, "shapes", "", "*.cpp *.c");
    struct rule classes = {.check = check_named("required-classes"),
                           .names = STRINGS(inbox->arena, "Shape", "Circle", "Square|main")};
    VEC_PUSH(inbox->arena, &inbox->shapes.parts.items[0].rules, classes);
}

int inbox_open(void **state) {
    struct arena *arena = arena_new();
    struct inbox *inbox = ARENA_NEW(arena, struct inbox, 1);
    struct error error;
    inbox->arena = arena;
    const char *temporary = folder_make_temporary(arena, &error);
    assert_non_null(temporary);
    inbox->folder = path_join(arena, temporary, "submissions");
    make_course(inbox);
    *state = inbox;
    return folder_make(inbox->folder, &error) ? 0 : -1;
}

int inbox_close(void **state) {
    struct inbox *inbox = *state;
    struct error error;
    bool removed = folder_remove(path_folder(inbox->arena, inbox->folder), &error);
    arena_free(inbox->arena);
    return removed ? 0 : -1;
}

const char *const *inbox_list(struct inbox *inbox, ...) {
    string_list list = {0};
    va_list arguments;
    va_start(arguments, inbox);
    do {
        VEC_PUSH(inbox->arena, &list, va_arg(arguments, const char *));
    } while (*VEC_LAST(&list));
    va_end(arguments);
    return list.items;
}

const char *inbox_path(const struct inbox *inbox, const char *path) {
    return path_join(inbox->arena, inbox->folder, path);
}

void inbox_write(struct inbox *inbox, const char *path, struct bytes content) {
    struct error error;
    bool folder = text_ends_with(path, "/");
    assert_true(
        folder ? folder_make(inbox_path(inbox, arena_copy(inbox->arena, path, strlen(path) - 1)),
                             &error)
               : file_write(inbox_path(inbox, path), content, &error));
}

file_list inbox_files(struct inbox *inbox, const char *const *files) {
    file_list list = {0};
    for (; *files; files += 2) {
        VEC_PUSH(inbox->arena, &list, (struct file){files[0], bytes_of(files[1])});
    }
    return list;
}

void inbox_put(struct inbox *inbox, const char *const *files) {
    for (; *files; files += 2) {
        inbox_write(inbox, files[0], bytes_of(files[1]));
    }
}

static la_ssize_t collect(struct archive *archive, void *buffer, const void *data, size_t size) {
    (void)archive;
    buffer_add(buffer, data, size);
    return (la_ssize_t)size;
}

static void pack_file(struct archive *archive, const struct file *file) {
    struct archive_entry *entry = archive_entry_new();
    const char *text = file->content.data;
    archive_entry_set_pathname(entry, file->path);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, 0);
    if (text_starts_with(text, "->")) {
        archive_entry_set_filetype(entry, AE_IFLNK);
        archive_entry_set_symlink(entry, text + 2);
    } else if (text_starts_with(text, "=>")) {
        archive_entry_set_hardlink(entry, text + 2);
    } else if (text_equal(text, "|") || text_ends_with(file->path, "/")) {
        archive_entry_set_filetype(entry, *text == '|' ? AE_IFIFO : AE_IFDIR);
    } else {
        archive_entry_set_size(entry, (int64_t)file->content.size);
    }
    assert_true(archive_write_header(archive, entry) >= ARCHIVE_WARN);
    if (archive_entry_size(entry) > 0) {
        assert_int_equal(archive_write_data(archive, text, file->content.size), file->content.size);
    }
    archive_entry_free(entry);
}

struct bytes inbox_pack(struct inbox *inbox, int format, int filter, file_list files) {
    struct buffer packed = {.arena = inbox->arena};
    struct archive *archive = archive_write_new();
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t before = uselocale(utf8);
    assert_int_equal(archive_write_set_format(archive, format), ARCHIVE_OK);
    assert_int_equal(archive_write_add_filter(archive, filter), ARCHIVE_OK);
    archive_write_set_bytes_in_last_block(archive, 1);
    assert_int_equal(archive_write_open(archive, &packed, NULL, collect, NULL), ARCHIVE_OK);
    VEC_EACH (file, &files) {
        pack_file(archive, file);
    }
    assert_int_equal(archive_write_free(archive), ARCHIVE_OK);
    uselocale(before);
    freelocale(utf8);
    return buffer_bytes(&packed);
}

struct bytes inbox_tar(struct inbox *inbox, const char *const *files) {
    return inbox_pack(inbox, ARCHIVE_FORMAT_TAR_GNUTAR, 0, inbox_files(inbox, files));
}

struct bytes inbox_zip(struct inbox *inbox, const char *const *files) {
    return inbox_pack(inbox, ARCHIVE_FORMAT_ZIP, 0, inbox_files(inbox, files));
}

struct bytes inbox_wrap(struct inbox *inbox, int format, const char *path, struct bytes content) {
    return inbox_pack(inbox, format, 0, (file_list){&(struct file){path, content}, 1, 1});
}

static const char *flag(const note_list *notes) {
    static const char *const flags[] = {"", "!", "!!"};
    return flags[notes_level(notes)];
}

static const char *list_tree(struct arena *arena, const struct tree *tree) {
    string_list paths = {0};
    VEC_EACH (file, &tree->files) {
        VEC_PUSH(arena, &paths, file->path);
    }
    VEC_EACH (path, &tree->generated) {
        VEC_PUSH(arena, &paths, arena_format(arena, "generated:%s", *path));
    }
    return strings_join(arena, &paths, " ");
}

const char *inbox_read(struct inbox *inbox, const char *path) {
    inbox->notes = (note_list){0};
    struct tree tree = intake_read(inbox->arena, inbox_path(inbox, path), &inbox->notes);
    return arena_format(inbox->arena, "%s%s", list_tree(inbox->arena, &tree), flag(&inbox->notes));
}

struct taking {
    struct inbox *inbox;
    string_list lines;
};

static bool take_one(void *context, struct submission *submission,
                     const struct assignment *assignment, const struct tree *tree,
                     struct error *error) {
    (void)error;
    struct taking *taking = context;
    struct arena *arena = taking->inbox->arena;
    SCOPED_ARENA(scratch);
    if (assignment && !submission->nothing_given) {
        intake_locate(scratch, assignment, tree, arena, &submission->notes);
    }
    VEC_PUSH(arena, &taking->inbox->submissions, submission);
    VEC_PUSH(arena, &taking->lines,
             arena_format(arena, "%s %s: %s", submission->id, assignment ? assignment->name : "?",
                          list_tree(scratch, tree)));
    return true;
}

const char *inbox_take(struct inbox *inbox, const char *path) {
    struct taking taking = {.inbox = inbox};
    struct error error;
    inbox->submissions.count = inbox->notes.count = 0;
    if (!intake_each(inbox->arena, inbox_path(inbox, path), all_platforms, &inbox->assignments,
                     inbox->chosen, take_one, &taking, &error)) {
        return arena_strdup(inbox->arena, error.message);
    }
    for (size_t i = 0; i < taking.lines.count; i++) {
        const note_list *notes = &inbox->submissions.items[i]->notes;
        taking.lines.items[i] =
            arena_format(inbox->arena, "%s%s", taking.lines.items[i], flag(notes));
        VEC_EACH (note, notes) {
            VEC_PUSH(inbox->arena, &inbox->notes, *note);
        }
    }
    return strings_join(inbox->arena, &taking.lines, "; ");
}

struct tree inbox_tree(struct inbox *inbox, const char *const *files) {
    struct tree tree = {.files = inbox_files(inbox, files)};
    files_sort(&tree.files);
    return tree;
}

static const char *main_source(struct arena *arena, const struct part_source *source) {
    if (!source->found) {
        return "-";
    }
    const struct file *main =
        files_find(&source->files, path_join(arena, source->folder, source->compile.items[0]));
    assert_non_null(main);
    return source->originals.items[main - source->files.items];
}

const char *inbox_locate(struct inbox *inbox, const struct assignment *assignment,
                         const char *const *files, struct part_source **sources) {
    struct arena *arena = inbox->arena;
    struct tree tree = inbox_tree(inbox, files);
    inbox->notes = (note_list){0};
    struct part_source *found = intake_locate(arena, assignment, &tree, arena, &inbox->notes);
    string_list mains = {0};
    for (size_t i = 0; i < assignment->parts.count; i++) {
        VEC_PUSH(arena, &mains, main_source(arena, &found[i]));
    }
    if (sources) {
        *sources = found;
    }
    return arena_format(arena, "%s%s", strings_join(arena, &mains, " "), flag(&inbox->notes));
}

void assert_told(const struct inbox *inbox, const char *text) {
    VEC_EACH (note, &inbox->notes) {
        if (strstr(note->text, text)) {
            return;
        }
    }
    VEC_EACH (note, &inbox->notes) {
        print_error("note: %s\n", note->text);
    }
    fail_msg("no note says '%s'", text);
}
