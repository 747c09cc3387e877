#include "build/build.h"

#include "base/encoding.h"
#include "build/direct.h"
#include "build/toolchain.h"
#include "course/course_file.h"
#include "intake/locate/makefiles.h"

#include <elf.h>
#include <string.h>

enum {
    MOST_LOG_BYTES = 12000
};

static bool has_asan(struct bytes program) {
    return bytes_contain(program, "__asan_init");
}

static bool has_sanitizer(struct bytes program) {
    return has_asan(program) || bytes_contain(program, "libubsan.so") ||
           bytes_contain(program, "libtsan.so") || bytes_contain(program, "liblsan.so");
}

/* Objects and libraries have no interpreter. */
static bool is_executable(struct bytes file) {
    return file.size > SELFMAG && memcmp(file.data, ELFMAG, SELFMAG) == 0 &&
           bytes_contain(file, ".interp");
}

static bool add_files(struct arena *arena, const struct build_subject *subject, struct job *job,
                      struct error *error) {
    job->folder = path_join(arena, BUILD_FOLDER, subject->source->folder);
    VEC_EACH (file, &subject->source->files) {
        VEC_PUSH(arena, &job->files,
                 (struct file){path_join(arena, BUILD_FOLDER, file->path), file->content});
    }
    VEC_EACH (supplied, &subject->part->build.supplied) { /* later, so they replace the student's */
        struct file file = {.path = path_join(arena, job->folder, supplied->name)};
        if (!course_file_read(arena, supplied, &file.content, error)) {
            return false;
        }
        VEC_PUSH(arena, &job->files, file);
    }
    return true;
}

static string_list strangers_among(struct arena *arena, const struct part_source *source) {
    string_list own = {0};
    string_list strangers = {0};
    VEC_EACH (path, &source->compile) {
        VEC_PUSH(arena, &own, path_name(*path));
    }
    VEC_EACH (file, &source->files) {
        if (shim_is_source(file->path) && !strings_contain(&own, path_name(file->path))) {
            VEC_PUSH(arena, &strangers, path_name(file->path));
        }
    }
    return strangers;
}

/* Returns the command as a student would type it. */
static const char *set_command(struct arena *arena, const struct build_subject *subject,
                               const char *tool_flags, const struct build_method *method,
                               struct job *job) {
    const struct part *part = subject->part;
    if (method->make) {
        const char *goal = method->named_goal ? part->program : NULL;
        job->argv = STRINGS(arena, "make", "--keep-going", goal);
        job->collect = STRINGS(arena, BUILD_FOLDER "/*");
        shim_install(arena, job, &part->build, tool_flags, method,
                     strangers_among(arena, subject->source));
        return goal ? arena_format(arena, "make %s", goal) : "make";
    }
    return direct_set_command(arena, subject, tool_flags, method, job);
}

/* The program by its right name, or else the only executable made from the part's main source. */
static const struct file *find_program(struct arena *arena, const struct build_subject *subject,
                                       const struct job *job, const file_list *made) {
    const struct file *named =
        files_find(made, path_join(arena, job->folder, subject->part->program));
    if (named && is_executable(named->content)) {
        return named;
    }
    const string_list *sources = &subject->source->compile;
    const struct file *only = NULL;
    VEC_EACH (file, made) {
        if (sources->count > 0 && is_executable(file->content) &&
            bytes_contain(file->content, path_name(sources->items[0]))) {
            if (only) {
                return NULL;
            }
            only = file;
        }
    }
    return only;
}

/* A long log is cut, but never so that warnings hide the first error. */
static const char *describe_log(struct arena *arena, const struct job_result *result,
                                const struct diagnostic *first_error) {
    struct buffer log = {.arena = arena};
    struct bytes shown = result->errors;
    if (shown.size > MOST_LOG_BYTES && first_error->offset > MOST_LOG_BYTES / 2) {
        shown = (struct bytes){shown.data + first_error->offset, shown.size - first_error->offset};
        buffer_add_text(&log, "[the warnings before this are left out]\n");
    }
    buffer_add_text(&log, encoding_printable(arena, bytes_head(arena, shown, MOST_LOG_BYTES)));
    if (shown.size > MOST_LOG_BYTES) {
        buffer_add_text(&log, "\n[the rest is left out]\n");
    }
    if (result->end > JOB_SIGNALLED) {
        buffer_format(&log, "The build was stopped: it %s.\n", job_limit_words[result->end]);
    }
    return log.size > 0 ? buffer_text(&log) : NULL;
}

static bool start_job(struct arena *arena, const struct build_subject *subject, struct job *job,
                      struct error *error) {
    *job = (struct job){.limits = job_tool_limits,
                        .environment = STRINGS(arena, "SOURCE_DATE_EPOCH=1000000000")};
    job->limits.cpu_ms = subject->part->build_cpu_ms;
    job->limits.wall_ms = job->limits.cpu_ms / 4;
    toolchain_prepare_job(arena, &subject->part->build, job);
    return add_files(arena, subject, job, error);
}

bool build_plain_job(struct arena *arena, const struct build_subject *subject, struct job *job,
                     struct error *error) {
    if (!start_job(arena, subject, job, error)) {
        return false;
    }
    set_command(arena, subject, BUILD_PLAIN, &(struct build_method){0}, job);
    return true;
}

bool build_once(struct runner *runner, const struct build_subject *subject, const char *tool_flags,
                struct build_method method, struct build *build, struct error *error) {
    struct arena *arena = runner->arena;
    struct job job;
    struct job_result result;
    if (!start_job(arena, subject, &job, error)) {
        return false;
    }
    *build = (struct build){.method = method,
                            .command = set_command(arena, subject, tool_flags, &method, &job)};
    if (!runner_run(runner, &job, &result, error)) {
        return false;
    }
    build->said = diagnostics_read(arena, result.errors, &subject->part->build.supplied);
    build->log = describe_log(arena, &result, &build->said.error);
    build->complaint = build->said.error.file ? build->said.error : build->said.warning;
    build->hit_limit = result.end > JOB_SIGNALLED;
    build->compiles = shim_commands(arena, &result);
    const struct file *program = find_program(arena, subject, &job, &result.files);
    string_list flags =
        flags_for(arena, &subject->part->build, subject->source->language, tool_flags, &method);
    /* A Makefile can get round the shim, so the program is checked for what was asked. */
    bool as_asked =
        program && (flags_include(&flags, "-fsanitize=address")
                        ? has_asan(program->content)
                        : !tool_flags || has_sanitizer(program->content) == (*tool_flags != '\0'));
    /* Linking alone brings ASan in, so a tool's build also needs the shim to have compiled it. */
    bool unseen = tool_flags && method.make && build->compiles.count == 0;
    if (as_asked && !unseen && !build->hit_limit) {
        build->program = program->content;
        build->made_as = encoding_printable_line(arena, path_name(program->path));
    }
    return true;
}

static bool attempt_leniently(struct runner *runner, const struct build_subject *subject,
                              struct build_method method, struct build *build,
                              struct error *error) {
    if (!build_once(runner, subject, BUILD_MARKED, method, build, error)) {
        return false;
    }
    method.without_werror = true;
    return build->program.size > 0 || build->hit_limit || !build->said.werror ||
           build_once(runner, subject, BUILD_MARKED, method, build, error);
}

static bool attempt_makefile(struct runner *runner, const struct build_subject *subject,
                             size_t fallback, struct build *build, struct error *error) {
    struct build_method method = {.make = true, .fallback = fallback};
    if (!attempt_leniently(runner, subject, method, build, error)) {
        return false;
    }
    method.named_goal = true;
    return build->program.size > 0 || build->hit_limit || build->said.has_error ||
           attempt_leniently(runner, subject, method, build, error);
}

static bool attempt_each_way(struct runner *runner, const struct build_subject *subject,
                             size_t fallback, struct build *build, struct error *error) {
    *build = (struct build){0};
    if (subject->part->build.makefile && subject->source->has_makefile &&
        !attempt_makefile(runner, subject, fallback, build, error)) {
        return false;
    }
    struct build made = *build;
    if (made.program.size == 0 &&
        !attempt_leniently(runner, subject, (struct build_method){.fallback = fallback}, build,
                           error)) {
        return false;
    }
    build->make_in_doubt = made.program.size == 0 && (made.said.lacks_folder || made.hit_limit);
    /* The course's Makefile may have flags that the rubric lacks, so its errors are the true ones.
     */
    if (build->program.size == 0 && made.method.make && makefile_supplied(subject->part)) {
        *build = made;
    }
    return true;
}

/* A function that a strict standard hides, such as strdup, still links, but is taken to return an
 * int; the program then crashes on half a pointer. */
static bool wants_fallback(struct arena *arena, const struct build_subject *subject,
                           const struct build *build, size_t number) {
    return (build->program.size == 0 || build->said.undeclared > 0) && !build->hit_limit &&
           !build->method.fallback &&
           flags_of_fallback(arena, &subject->part->build, subject->source->language, number)
                   .count > 0;
}

bool build_marked(struct runner *runner, const struct build_subject *subject, struct build *build,
                  struct error *error) {
    if (!attempt_each_way(runner, subject, 0, build, error)) {
        return false;
    }
    for (size_t number = 1; wants_fallback(runner->arena, subject, build, number); number++) {
        struct build next;
        if (!attempt_each_way(runner, subject, number, &next, error)) {
            return false;
        }
        if (next.program.size > 0 &&
            (build->program.size == 0 || next.said.undeclared < build->said.undeclared)) {
            next.log = build->log; /* what was wrong under the rubric's own command */
            next.complaint = build->complaint;
            *build = next;
        }
    }
    return true;
}

bool build_is_optimised(struct arena *arena, const struct build_subject *subject,
                        const struct build *marked) {
    string_list words =
        flags_of_rubric(arena, &subject->part->build, subject->source->language, &marked->method);
    VEC_EACH (command, &marked->compiles) {
        strings_extend(arena, &words, command);
    }
    VEC_EACH (word, &words) {
        if (text_starts_with(*word, "-O") && !text_equal(*word, "-O0")) {
            return true;
        }
    }
    return false;
}

bool build_for_tool(struct runner *runner, const struct build_subject *subject,
                    const struct build *marked, const char *tool_flags, struct bytes *program,
                    struct error *error) {
    if (!*tool_flags && !has_sanitizer(marked->program) &&
        !build_is_optimised(runner->arena, subject, marked)) {
        *program = marked->program;
        return true;
    }
    struct build build;
    struct build_method direct = {.fallback = marked->method.fallback};
    if (!build_once(runner, subject, tool_flags, marked->method, &build, error) ||
        (build.program.size == 0 && marked->method.make &&
         !build_once(runner, subject, tool_flags, direct, &build, error))) {
        return false;
    }
    *program = build.program;
    return true;
}
