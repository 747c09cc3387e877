#include "build/products.h"

#include "intake/file_kinds.h"

#include <ar.h>
#include <elf.h>
#include <string.h>

typedef bool file_test(const struct job *job, const struct file *file);

/* CMake leaves the programs with which it tried the compiler. */
static bool is_new(const struct job *job, const struct file *file) {
    return !strstr(file->path, "/CMakeFiles/") && !files_find(&job->files, file->path);
}

/* Objects and libraries have no interpreter. */
static bool is_executable(const struct job *job, const struct file *file) {
    (void)job;
    return file->content.size > SELFMAG && memcmp(file->content.data, ELFMAG, SELFMAG) == 0 &&
           !strstr(file->path, "/CMakeFiles/") && bytes_contain(file->content, ".interp");
}

static bool is_library(const struct job *job, const struct file *file) {
    return file->content.size >= SARMAG && memcmp(file->content.data, ARMAG, SARMAG) == 0 &&
           is_new(job, file);
}

static const struct file *find_named(const struct job *job, const file_list *made, const char *name,
                                     file_test *test) {
    SCOPED_ARENA(arena);
    const struct file *best = NULL;
    VEC_EACH (file, made) {
        if (!text_equal(path_name(file->path), name) || !test(job, file)) {
            continue;
        }
        if (text_equal(file->path, path_join(arena, job->folder, name))) {
            return file;
        }
        best = !best || strlen(file->path) < strlen(best->path) ? file : best;
    }
    return best;
}

/* The one file that passes the test and holds `text`, or NULL. */
static const struct file *find_only(const struct job *job, const file_list *made, const char *text,
                                    file_test *test) {
    const struct file *only = NULL;
    VEC_EACH (file, made) {
        if (test(job, file) && bytes_contain(file->content, text)) {
            if (only) {
                return NULL;
            }
            only = file;
        }
    }
    return only;
}

const struct file *products_program(const struct build_subject *subject, const struct job *job,
                                    const file_list *made) {
    const struct file *named = find_named(job, made, subject->part->program, is_executable);
    const string_list *sources = &subject->source->compile;
    return named || sources->count == 0
               ? named
               : find_only(job, made, path_name(sources->items[0]), is_executable);
}

const struct file *products_library(const struct build_subject *subject, const struct job *job,
                                    const file_list *made) {
    const struct file *named = find_named(job, made, subject->part->build.library, is_library);
    return named ? named : find_only(job, made, ARMAG, is_library);
}

/* No file's name can pass for an option. */
static const char *operand(struct arena *arena, const struct job *job, const char *path) {
    const char *way = path_relative(arena, path_resolve(arena, "", job->folder), path);
    return strchr("-@=$", *way) ? arena_format(arena, "./%s", way) : way;
}

struct build_subject products_to_link(struct arena *arena, const struct build_subject *subject,
                                      const struct job *job, const file_list *made,
                                      const struct file *library, bool whole) {
    struct part *part = ARENA_NEW(arena, struct part, 1);
    struct part_source *source = ARENA_NEW(arena, struct part_source, 1);
    *part = *subject->part;
    *source = *subject->source;
    source->files = (file_list){0};
    source->compile = source->search = (string_list){0};
    strings_extend(arena, &source->search, &subject->source->search);
    VEC_EACH (file, &subject->source->files) {
        VEC_PUSH(arena, &source->files, *file);
    }
    const char *name = operand(arena, job, library->path);
    string_list *libraries = &part->build.libraries;
    *libraries = whole ? STRINGS(arena, "-Wl,--whole-archive", name, "-Wl,--no-whole-archive")
                       : STRINGS(arena, name);
    VEC_EACH (file, made) {
        bool header = name_is_header(file->path) && is_new(job, file);
        const char *search =
            arena_format(arena, "-iquote%s", operand(arena, job, path_folder(arena, file->path)));
        if (header && !strings_contain(&source->search, search)) {
            VEC_PUSH(arena, &source->search, search);
        } else if (file != library && is_library(job, file)) {
            VEC_PUSH(arena, libraries, operand(arena, job, file->path));
        }
        if (header || is_library(job, file)) {
            VEC_PUSH(arena, &source->files,
                     (struct file){file->path + strlen(BUILD_FOLDER "/"), file->content});
        }
    }
    strings_extend(arena, libraries, &subject->part->build.libraries);
    return (struct build_subject){part, source};
}
