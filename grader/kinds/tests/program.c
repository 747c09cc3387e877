#include "kinds/tests/program.h"

#include "base/encoding.h"
#include "course/course_file.h"
#include "intake/file_kinds.h"
#include "intake/locate/linkage.h"
#include "intake/locate/matching.h"
#include "kinds/tests/workshop.h"

#include <string.h>

enum {
    MOST_LOG_BYTES = 12000
};

static bool open_workshop(struct workshop *shop, struct error *error) {
    struct arena *arena = shop->runner->arena;
    const struct part *part = shop->subject->part;
    const struct part_source *source = shop->subject->source;
    shop->log.arena = arena;
    shop->has_cxx = source->language == LANGUAGE_CXX;
    shop->errors = ARENA_NEW(arena, const char *, part->tests.sources.count);
    VEC_EACH (supplied, &part->build.supplied) {
        struct file file = {.path = workshop_path(shop, supplied->name)};
        if (!course_file_read(arena, supplied, &file.content, error)) {
            return false;
        }
        VEC_PUSH(arena, &shop->present, file);
    }
    VEC_EACH (file, &source->files) {
        if (!part_supplies(part, part_source_name(source, file->path))) {
            VEC_PUSH(arena, &shop->present,
                     (struct file){path_join(arena, BUILD_FOLDER, file->path), file->content});
        }
    }
    if (!tests_read_suite(arena, part, &shop->suite, error)) {
        return false;
    }
    VEC_EACH (file, &shop->suite.files) {
        VEC_PUSH(arena, &shop->present, (struct file){workshop_path(shop, file->name), file->text});
    }
    return true;
}

/* Such as the student's own tests, or a copy of Unity. */
static bool uses_framework(const struct workshop *shop, const struct file *file) {
    SCOPED_ARENA(arena);
    struct test_file read = test_file_read(arena, file->path, file->content, &(string_list){0});
    VEC_EACH (include, &read.includes) {
        const char *name = test_file_included(arena, include);
        /* A check.h in quotation marks is more likely the student's own. */
        if (test_words_match(shop->suite.framework->header, name) &&
            (*include->text == '<' || !text_equal(name, "check.h"))) {
            return true;
        }
    }
    return false;
}

static string_list sources_to_compile(const struct workshop *shop) {
    struct arena *arena = shop->runner->arena;
    const string_list *all = &shop->subject->source->compile;
    string_list names = {0};
    VEC_EACH (name, all) {
        const struct file *file = files_find(&shop->present, workshop_path(shop, *name));
        if (file && workshop_test_index(shop, file) >= shop->suite.files.count &&
            !name_is_header(*name) && !strings_contain(&shop->included, file->path) &&
            (name == all->items || !uses_framework(shop, file))) {
            VEC_PUSH(arena, &names,
                     strchr("-@", **name) ? arena_format(arena, "./%s", *name) : *name);
        }
    }
    return names;
}

static struct job job_with_work(const struct workshop *shop, const string_list *rest) {
    struct arena *arena = shop->runner->arena;
    struct job job = workshop_job(shop);
    string_list command =
        workshop_command(shop, shop->subject->source->language, shop->tool_flags, false);
    strings_extend(arena, &command, &shop->subject->source->search);
    strings_extend(arena, &command, rest);
    workshop_add_command(arena, &job, command);
    VEC_EACH (file, &shop->present) {
        if (workshop_test_index(shop, file) >= shop->suite.files.count) {
            VEC_PUSH(arena, &job.files, *file);
        }
    }
    return job;
}

static void keep_messages(struct workshop *shop, struct bytes said) {
    struct arena *arena = shop->runner->arena;
    struct build *build = shop->build;
    build->said = diagnostics_read(arena, said, &shop->subject->part->build.supplied);
    build->complaint = build->said.error.file ? build->said.error : build->said.warning;
    size_t start = said.size > MOST_LOG_BYTES ? build->said.error.offset : 0;
    buffer_add(&shop->log, said.data + start, said.size - start);
}

/* Code that only the tests include is compiled alone too, for its warnings and errors. It may rely
 * on what a test includes first, so its errors count only if the tests fail as well. */
static bool check_included(struct workshop *shop, bool *sound, struct error *error) {
    struct arena *arena = shop->runner->arena;
    const struct part_source *source = shop->subject->source;
    string_list rest =
        STRINGS(arena, "-fsyntax-only", "-x", source->language == LANGUAGE_C ? "c" : "c++",
                "-include", "stddef.h", "-include", source->compile.items[0], "/dev/null");
    struct job job = job_with_work(shop, &rest);
    struct bytes nothing;
    struct bytes said;
    if (!workshop_run(shop, &job, TEST_WORK_OBJECT, &nothing, &said, error)) {
        return false;
    }
    struct diagnostics found = diagnostics_read(arena, said, &shop->subject->part->build.supplied);
    *sound = !found.has_error || !(shop->build->partial || found.werror);
    if (!*sound || !found.has_error) {
        keep_messages(shop, said);
    }
    return true;
}

/* Its main and the fixtures of its own tests are hidden from the linker. */
static bool compile_work(struct workshop *shop, bool *sound, struct error *error) {
    struct arena *arena = shop->runner->arena;
    string_list names = sources_to_compile(shop);
    if (names.count == 0) {
        return check_included(shop, sound, error);
    }
    string_list rest = STRINGS(arena, "-r", "-nostdlib", "-o", TEST_WORK_OBJECT);
    strings_extend(arena, &rest, &names);
    struct job job = job_with_work(shop, &rest);
    string_list hiding = STRINGS(arena, "objcopy", TEST_WORK_OBJECT);
    string_list hidden = workshop_private_names(shop);
    VEC_EACH (name, &hidden) {
        VEC_PUSH(arena, &hiding, arena_format(arena, "--localize-symbol=%s", *name));
    }
    workshop_add_command(arena, &job, hiding);
    struct file object = {.path = TEST_WORK_OBJECT};
    struct bytes said;
    if (!workshop_run(shop, &job, TEST_WORK_OBJECT, &object.content, &said, error)) {
        return false;
    }
    keep_messages(shop, said);
    VEC_PUSH(arena, &shop->objects, object);
    *sound = object.content.size > 0;
    return true;
}

/* What a student can type to see the same messages. */
static const char *as_typed(const struct workshop *shop) {
    struct arena *arena = shop->runner->arena;
    const struct build_subject *subject = shop->subject;
    string_list words = flags_of_rubric(arena, &subject->part->build, subject->source->language,
                                        &shop->build->method);
    string_list names = sources_to_compile(shop);
    strings_extend(arena, &words, &subject->source->search);
    VEC_PUSH(arena, &words, "-c");
    return flags_as_typed(arena, words, names.count > 0 ? &names : &subject->source->compile);
}

static bool build_program(struct runner *runner, const struct build_subject *subject,
                          const char *tool_flags, struct build *build, struct error *error) {
    struct arena *arena = runner->arena;
    struct workshop shop = {runner, subject, tool_flags, .build = build};
    bool sound = false;
    if (!open_workshop(&shop, error) || !tests_compile_drivers(&shop, error) ||
        !tests_compile_course(&shop, error) ||
        (!build->hit_limit && !compile_work(&shop, &sound, error)) ||
        (sound && !build->hit_limit && !tests_link(&shop, error))) {
        return false;
    }
    build->command = as_typed(&shop);
    build->made_as = subject->part->program;
    struct bytes log = bytes_head(arena, buffer_bytes(&shop.log), MOST_LOG_BYTES);
    build->log = log.size == 0
                     ? NULL
                     : arena_format(arena, "%s%s", encoding_printable(arena, log),
                                    shop.log.size > log.size ? "\n[the rest is left out]\n" : "");
    return true;
}

const struct builder tests_builder = {build_program};

bool tests_check_framework(struct runner *runner, const struct part *part, struct error *error) {
    struct part_source nothing = {.found = true, .folder = ""};
    struct build_subject subject = {part, &nothing};
    struct build unused = {.made_as = NULL};
    struct workshop shop = {runner, &subject, BUILD_MARKED, .build = &unused};
    return open_workshop(&shop, error) && tests_compile_drivers(&shop, error);
}
