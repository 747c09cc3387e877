#include "kinds/bats/listing.h"

#include "base/files.h"
#include "course/course_file.h"

#include <ctype.h>
#include <string.h>

static const char *slug(struct arena *arena, const char *title) {
    char *words = arena_strdup(arena, title);
    for (unsigned char *at = (unsigned char *)words; *at; at++) {
        *at = isalnum(*at) || *at >= 0x80 ? (unsigned char)tolower(*at) : ' ';
    }
    string_list list = text_split(arena, words, " ");
    return strings_join(arena, &list, "-");
}

/* The title in `"title" {`, or NULL if the shell would change it or it has another form. */
static const char *quoted_title(struct arena *arena, const char *text) {
    const char *end = *text == '"' || *text == '\'' ? strchr(text + 1, *text) : NULL;
    if (!end || !isblank((unsigned char)end[1]) || end[1 + strspn(end + 1, " \t")] != '{') {
        return NULL;
    }
    const char *title = arena_copy(arena, text + 1, (size_t)(end - text - 1));
    return strpbrk(title, "$`\\") ? NULL : title;
}

void bats_tests_scan(struct loader *loader, const struct course_file *file, struct bytes content,
                     bats_test_list *tests) {
    static const char keyword[] = "@test";
    struct file_line place = {file->path, 1};
    for (struct bytes line; bytes_next_line(&content, &line); place.line++) {
        if (!bytes_contain(line, keyword)) {
            continue;
        }
        const char *text =
            text_trim(loader->arena, arena_copy(loader->arena, line.data, line.size));
        if (!text_starts_with(text, keyword) || !isblank((unsigned char)text[strlen(keyword)])) {
            continue;
        }
        const char *title =
            quoted_title(loader->arena, text_trim(loader->arena, text + strlen(keyword)));
        const char *name = title ? slug(loader->arena, title) : "";
        if (*name) {
            VEC_PUSH(loader->arena, tests, (struct bats_test){name, title, *file, .place = place});
        } else {
            loader_note(loader, place,
                        "write this as @test \"a title\" {, with no $, ` or \\ in the title");
        }
    }
}

static void scan_file(struct loader *loader, struct file_line place, struct course_file file,
                      bats_test_list *tests) {
    SCOPED_ARENA(scratch);
    struct bytes content;
    struct error error;
    course_file_examine(loader, place, &file);
    if (!course_file_read(scratch, &file, &content, &error)) {
        loader_note(loader, place, "%s", error.message);
        return;
    }
    bats_tests_scan(loader, &file, content, tests);
    if (!bytes_contain(content, "@test")) {
        loader_note(loader, (struct file_line){file.path, 1}, "this file has no @test");
    }
}

static void add_support(struct loader *loader, struct file_line place, const char *folder,
                        const char *name, course_file_list *files) {
    struct course_file file = {.name = name, .path = path_join(loader->arena, folder, name)};
    if (!path_is_folder(file.path)) {
        course_file_examine(loader, place, &file);
        VEC_PUSH(loader->arena, files, file);
        return;
    }
    string_list names = course_folder_names(loader, place, file.path);
    VEC_EACH (inner, &names) {
        add_support(loader, place, folder, path_join(loader->arena, name, *inner), files);
    }
}

static course_file_list find_support(struct loader *loader, struct file_line place,
                                     const char *folder, const string_list *names,
                                     const char *bats_name) {
    course_file_list files = {0};
    VEC_EACH (name, names) {
        bool its_folder = text_equal(arena_format(loader->arena, "%s.bats", *name), bats_name) &&
                          path_is_folder(path_join(loader->arena, folder, *name));
        if (its_folder || text_ends_with(*name, ".bash")) {
            add_support(loader, place, folder, *name, &files);
        }
    }
    return files;
}

bats_test_list bats_tests_find(struct loader *loader, struct file_line place, const char *folder) {
    bats_test_list tests = {0};
    string_list names = course_folder_names(loader, place, folder);
    VEC_EACH (name, &names) {
        if (text_ends_with(*name, ".bats")) {
            const char *path = path_join(loader->arena, folder, *name);
            course_file_list support = find_support(loader, place, folder, &names, *name);
            size_t next = tests.count;
            scan_file(loader, place, (struct course_file){.name = *name, .path = path}, &tests);
            for (; next < tests.count; next++) {
                tests.items[next].support = support;
            }
        }
    }
    return tests;
}
