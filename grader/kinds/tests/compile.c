/* Compiles the drivers and the instructor's code. */
#include "base/asset.h"
#include "base/encoding.h"
#include "intake/file_kinds.h"
#include "intake/locate/linkage.h"
#include "intake/locate/matching.h"
#include "kinds/tests/rewrite.h"
#include "kinds/tests/workshop.h"

#include <string.h>

DECLARE_ASSET(test_driver_c);
DECLARE_ASSET(test_driver_h);

#define OBJECT "cgrade-object.o"

enum {
    MOST_REPAIRS = 100
};

static bool is_supplied(const struct workshop *shop, const struct file *file) {
    return (size_t)(file - shop->present.items) < shop->subject->part->build.supplied.count;
}

static bool is_students(const struct workshop *shop, const struct file *file) {
    return !is_supplied(shop, file) && workshop_test_index(shop, file) >= shop->suite.files.count;
}

/* A test may include a whole source of the student's, to reach its static functions. */
static struct bytes as_included(struct workshop *shop, const struct file *file,
                                const struct test_file *read) {
    struct arena *arena = shop->runner->arena;
    if (is_supplied(shop, file) && read->includes.count > 0) {
        struct rewrite rewrite = {.file = read};
        rewrite_includes(arena, &rewrite, shop->suite.framework, file->path, &shop->present);
        return rewrite_text(arena, &rewrite);
    }
    if (!is_students(shop, file) || linkage_read(arena, file->content).main == MAIN_NONE) {
        return file->content;
    }
    struct buffer text = {.arena = arena};
    buffer_add_text(&text, "#define main cgrade_unused_main\n#line 1\n");
    buffer_add(&text, file->content.data, file->content.size);
    buffer_add_text(&text, "\n\n#undef main\n");
    return buffer_bytes(&text);
}

/* Gives the job what the file at `path` includes, and so on. `folders` gets the flags to find them.
 */
static void add_included(struct workshop *shop, const struct test_file *includer, const char *path,
                         struct job *job, string_list *folders) {
    struct arena *arena = shop->runner->arena;
    const struct framework *framework = shop->suite.framework;
    VEC_EACH (include, &includer->includes) {
        const char *name = test_file_included(arena, include);
        const struct file *file = rewrite_find_included(&shop->present, path, name);
        if (!file || (framework->own_header && test_words_match(framework->header, name))) {
            continue;
        }
        /* After the system's, so that a student's string.h is not the framework's. */
        if (text_ends_with(file->path, arena_format(arena, "/%s", name))) {
            const char *root = arena_copy(arena, file->path, strlen(file->path) - strlen(name) - 1);
            const char *flag = arena_format(arena, "-%s" SANDBOX_WORK "/%s",
                                            *include->text == '"' ? "iquote" : "idirafter", root);
            VEC_PUSH(arena, folders, flag);
        }
        if (!files_find(&job->files, file->path)) {
            struct test_file read =
                test_file_read(arena, file->path, file->content, &(string_list){0});
            VEC_PUSH(arena, &job->files, (struct file){file->path, as_included(shop, file, &read)});
            VEC_PUSH(arena, &shop->included, file->path);
            add_included(shop, &read, file->path, job, folders);
        }
    }
}

/* The job's last file is the source. */
static struct job compile_job(struct workshop *shop, const struct test_file *file,
                              string_list command) {
    struct arena *arena = shop->runner->arena;
    const char *path = workshop_path(shop, file->name);
    struct job job = workshop_job(shop);
    add_included(shop, file, path, &job, &command);
    strings_add_words(arena, &command, shop->suite.framework->flags);
    strings_add_words(arena, &command, "-w -c -o " OBJECT);
    VEC_PUSH(arena, &command,
             strchr("-@", *file->name) ? arena_format(arena, "./%s", file->name) : file->name);
    workshop_add_command(arena, &job, command);
    VEC_PUSH(arena, &job.files, (struct file){path, file->text});
    return job;
}

static void add_object(struct workshop *shop, struct bytes object) {
    struct arena *arena = shop->runner->arena;
    const char *name = arena_format(arena, "cgrade-%zu.o", shop->objects.count);
    VEC_PUSH(arena, &shop->objects, (struct file){name, object});
}

static bool refuse_driver(const struct workshop *shop, struct bytes said, struct error *error) {
    const struct framework *framework = shop->suite.framework;
    const char *part = shop->subject->part->name;
    if (framework->packages &&
        (bytes_contain(said, "No such file") || bytes_contain(said, "file not found"))) {
        return FAIL(error, STATUS_GRADER_ERROR,
                    "the tests of %s need %s, which is not installed; run: sudo apt-get install %s",
                    part, framework->title, framework->packages);
    }
    return FAIL(error, STATUS_GRADER_ERROR, "%s does not build with the command of %s:\n%.2000s",
                framework->title, part, encoding_printable(shop->runner->arena, said));
}

/* The same object serves the marked program and the tools'. */
static bool compile_driver(struct workshop *shop, const char *name, struct bytes text,
                           enum language language, struct error *error) {
    struct arena *arena = shop->runner->arena;
    struct test_file file = test_file_read(arena, name, text, &(string_list){0});
    string_list command = workshop_command(shop, language, BUILD_PLAIN, true);
    strings_add_words(arena, &command, language == LANGUAGE_C ? "-g0 -x c -D_GNU_SOURCE" : "-g0");
    struct workshop supplied_only = *shop;
    supplied_only.present.count = shop->subject->part->build.supplied.count;
    supplied_only.included = (string_list){0};
    struct job job = compile_job(&supplied_only, &file, command);
    VEC_PUSH(arena, &job.files,
             (struct file){workshop_path(shop, TEST_DRIVER_HEADER), asset_test_driver_h});
    struct bytes object;
    struct bytes said;
    if (!workshop_run(shop, &job, OBJECT, &object, &said, error)) {
        return false;
    }
    add_object(shop, object);
    return object.size > 0 || refuse_driver(shop, said, error);
}

bool tests_compile_drivers(struct workshop *shop, struct error *error) {
    const struct framework *framework = shop->suite.framework;
    shop->has_cxx |= framework->language == LANGUAGE_CXX;
    return compile_driver(shop, "cgrade-main.c", asset_test_driver_c, LANGUAGE_C, error) &&
           compile_driver(shop, "cgrade-driver.cpp", *framework->driver, framework->language,
                          error);
}

/* Only the places of errors in the student's files: a message can name a hidden test's types. */
static void tell_students_errors(struct workshop *shop, struct bytes said) {
    struct arena *arena = shop->runner->arena;
    for (struct bytes next; bytes_next_line(&said, &next);) {
        const char *line = arena_copy(arena, next.data, next.size);
        size_t size = strcspn(line, ":");
        if (*line == ' ' || !strstr(line, " error: ")) {
            continue;
        }
        const char *name = path_name(arena_copy(arena, line, size));
        const struct file *file = rewrite_find_included(&shop->present, "", name);
        const char *lacking = strstr(line, "fatal error: ");
        if (lacking && strstr(lacking, "No such file")) {
            lacking += strlen("fatal error: ");
            workshop_omit(shop, arena_format(arena, "The tests include %.*s, which is not there.",
                                             (int)strcspn(lacking, ":"), lacking));
        } else if (file && is_students(shop, file)) {
            workshop_omit(shop, arena_format(arena, "%s:%ld does not compile as a test uses it.",
                                             name, strtol(line + size + 1, NULL, 10)));
        }
    }
}

/* Puts the present text of the source, and of the suite's files that it includes, in the job. */
static void refresh_files(const struct workshop *shop, struct rewrite *source, struct job *job) {
    struct arena *arena = shop->runner->arena;
    VEC_EACH (file, &job->files) {
        size_t index = workshop_test_index(shop, files_find(&shop->present, file->path));
        if (file == VEC_LAST(&job->files) || index < shop->suite.files.count) {
            file->content = rewrite_text(
                arena, file == VEC_LAST(&job->files) ? source : &shop->rewrites[index]);
        }
    }
}

static bool repair(struct workshop *shop, struct rewrite *source, struct bytes said,
                   const char **failure) {
    struct arena *arena = shop->runner->arena;
    bool changed = rewrite_blamed(arena, source, said, failure);
    for (size_t i = 0; i < shop->suite.files.count; i++) {
        changed |= rewrite_blamed(arena, &shop->rewrites[i], said, failure);
    }
    return changed;
}

/* Gives `failure` the reason if there is no object even without the functions that are blamed. */
static bool compile_source(struct workshop *shop, struct rewrite *rewrite, string_list renaming,
                           const char **failure, struct error *error) {
    struct arena *arena = shop->runner->arena;
    const struct test_file *file = rewrite->file;
    enum language language =
        text_ends_with(file->name, ".c") ? shop->subject->source->language : LANGUAGE_CXX;
    shop->has_cxx |= language == LANGUAGE_CXX;
    struct job job =
        compile_job(shop, file, workshop_command(shop, language, shop->tool_flags, false));
    workshop_add_command(arena, &job, renaming);
    for (int repairs = 0;; repairs++) {
        struct bytes object;
        struct bytes said;
        refresh_files(shop, rewrite, &job);
        *failure = NULL;
        if (!workshop_run(shop, &job, OBJECT, &object, &said, error)) {
            return false;
        }
        if (object.size > 0) {
            add_object(shop, object);
            return true;
        }
        shop->build->partial = true;
        tell_students_errors(shop, said);
        if (!repair(shop, rewrite, said, failure) || repairs == MOST_REPAIRS ||
            shop->build->hit_limit) {
            *failure = *failure ? *failure : "The compiler gave no reason.";
            return true;
        }
    }
}

static bool compile_tests(struct workshop *shop, size_t index, struct error *error) {
    struct arena *arena = shop->runner->arena;
    if (name_is_header(shop->suite.files.items[index].name) ||
        tests_compiled_in(&shop->suite, index) != index) {
        return true;
    }
    string_list renaming = STRINGS(arena, "objcopy", OBJECT);
    string_list own = workshop_private_names(shop);
    VEC_EACH (name, &own) {
        VEC_PUSH(arena, &renaming,
                 arena_format(arena, "--redefine-sym=%s=cgrade_%s_%zu", *name, *name, index));
    }
    return compile_source(shop, &shop->rewrites[index], renaming, &shop->errors[index], error);
}

/* A helper that cannot be built costs the tests that call it, when they are linked. */
static bool compile_supplied(struct workshop *shop, const char *name, struct error *error) {
    struct arena *arena = shop->runner->arena;
    const struct file *source = files_find(&shop->present, workshop_path(shop, name));
    struct test_file file = test_file_read(arena, name, source->content, &(string_list){0});
    const char *failure = NULL;
    struct rewrite rewrite = {.file = &file};
    rewrite_includes(arena, &rewrite, shop->suite.framework, source->path, &shop->present);
    if (!compile_source(shop, &rewrite, STRINGS(arena, "objcopy", OBJECT, "--localize-symbol=main"),
                        &failure, error)) {
        return false;
    }
    if (failure) {
        workshop_omit(shop, arena_format(arena,
                                         "The supplied file %s does not compile with this code: %s",
                                         name, failure));
    }
    return true;
}

bool tests_compile_course(struct workshop *shop, struct error *error) {
    struct arena *arena = shop->runner->arena;
    shop->rewrites = ARENA_NEW(arena, struct rewrite, shop->suite.files.count);
    for (size_t i = 0; i < shop->suite.files.count; i++) {
        struct rewrite *rewrite = &shop->rewrites[i];
        rewrite->file = &shop->suite.files.items[i];
        rewrite_tests(arena, rewrite, &shop->suite, i);
        rewrite_includes(arena, rewrite, shop->suite.framework,
                         workshop_path(shop, rewrite->file->name), &shop->present);
    }
    for (size_t i = 0; i < shop->suite.files.count && !shop->build->hit_limit; i++) {
        if (!compile_tests(shop, i, error)) {
            return false;
        }
    }
    VEC_EACH (file, &shop->subject->part->build.supplied) {
        if (shim_is_source(file->name) && !shop->build->hit_limit &&
            !strings_contain(&shop->included, workshop_path(shop, file->name)) &&
            !compile_supplied(shop, file->name, error)) {
            return false;
        }
    }
    return true;
}
