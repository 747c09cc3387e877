#include "build/build.h"

#include "base/encoding.h"
#include "build/build_file.h"
#include "build/direct.h"
#include "build/products.h"
#include "build/toolchain.h"
#include "course/course_file.h"
#include "intake/locate/part_names.h"

#include <string.h>

enum {
    MOST_LOG_BYTES = 12000
};

static bool has_asan(struct bytes program) {
    return bytes_contain(program, "__asan_init");
}

static bool has_sanitizer(struct bytes program) {
    return has_asan(program) || bytes_contain(program, "libubsan.so") ||
           bytes_contain(program, "__tsan_init") || bytes_contain(program, "liblsan.so");
}

static bool add_files(struct arena *arena, const struct build_subject *subject, struct job *job,
                      struct error *error) {
    VEC_EACH (file, &subject->source->files) {
        VEC_PUSH(arena, &job->files,
                 (struct file){path_join(arena, BUILD_FOLDER, file->path), file->content});
    }
    /* These come later, so they replace the student's. */
    return course_files_add(arena, &subject->part->build.supplied, job->folder, &job->files, error);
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

struct job build_empty_job(struct arena *arena, const struct build_subject *subject) {
    struct job job = {.environment = STRINGS(arena, "SOURCE_DATE_EPOCH=1000000000"),
                      .folder = path_join(arena, BUILD_FOLDER, subject->source->folder),
                      .limits = job_tool_limits};
    job.limits.cpu_ms = subject->part->build_cpu_ms;
    job.limits.wall_ms = job.limits.cpu_ms / 4;
    toolchain_prepare_job(arena, &subject->part->build, &job);
    return job;
}

static bool start_job(struct arena *arena, const struct build_subject *subject, struct job *job,
                      struct error *error) {
    *job = build_empty_job(arena, subject);
    return add_files(arena, subject, job, error);
}

bool build_plain_job(struct arena *arena, const struct build_subject *subject, struct job *job,
                     struct error *error) {
    if (!start_job(arena, subject, job, error)) {
        return false;
    }
    direct_set_command(arena, subject, BUILD_PLAIN, &(struct build_method){0}, job);
    return true;
}

/* What one job of a build came to. */
struct step {
    struct job job;
    struct job_result result;
    const char *command; /* as a student would type it */
};

static bool run_step(struct runner *runner, const struct build_subject *subject,
                     const char *tool_flags, const struct build_method *method, struct step *step,
                     struct error *error) {
    struct arena *arena = runner->arena;
    if (!start_job(arena, subject, &step->job, error)) {
        return false;
    }
    step->command = (method->make ? build_file_set_command : direct_set_command)(
        arena, subject, tool_flags, method, &step->job);
    if (!runner_run(runner, &step->job, &step->result, error)) {
        return false;
    }
    step->result.errors = shim_messages(arena, &step->result);
    return true;
}

/* A static library does not record that its code needs a sanitizer's or gcov's run-time library. */
static struct part with_runtimes(struct arena *arena, const struct part *part,
                                 const char *tool_flags, const struct build_method *method,
                                 const struct job_result *made) {
    struct part linked = *part;
    string_list *libraries = &linked.build.libraries;
    *libraries = (string_list){0};
    strings_extend(arena, libraries, &part->build.libraries);
    string_list unwanted = flags_unwanted(arena, tool_flags, method);
    command_list compiles = shim_commands(arena, made);
    VEC_EACH (command, &compiles) {
        string_list runtimes = flags_of_runtimes(arena, command);
        VEC_EACH (flag, &runtimes) {
            if (!strings_match(&unwanted, *flag) && !strings_contain(libraries, *flag)) {
                VEC_PUSH(arena, libraries, *flag);
            }
        }
    }
    return linked;
}

/* Links the supplied sources to the library that `step` made, and makes `step` stand for both. All
 * of the library is taken if that links, so that the rules see code that no case calls. */
static bool link_library(struct runner *runner, const struct build_subject *subject,
                         const char *tool_flags, struct build_method method,
                         const struct file *library, struct step *step, struct error *error) {
    struct arena *arena = runner->arena;
    struct step link;
    struct part part = with_runtimes(arena, subject->part, tool_flags, &method, &step->result);
    subject = &(struct build_subject){&part, subject->source};
    struct build_subject plain =
        products_to_link(arena, subject, &step->job, &step->result.files, library, false);
    struct build_subject whole =
        products_to_link(arena, subject, &step->job, &step->result.files, library, true);
    method.make = method.as_written = false;
    if (!run_step(runner, &whole, tool_flags, &method, &link, error) ||
        (!job_succeeded(&link.result) &&
         !run_step(runner, &plain, tool_flags, &method, &link, error))) {
        return false;
    }
    struct buffer errors = {.arena = arena};
    buffer_add(&errors, step->result.errors.data, step->result.errors.size);
    buffer_add(&errors, link.result.errors.data, link.result.errors.size);
    link.result.errors = buffer_bytes(&errors);
    link.command =
        arena_format(arena, "%s && %s", step->command,
                     direct_set_command(arena, &plain, tool_flags, &method, &(struct job){0}));
    *step = link;
    return true;
}

/* A compiler that ran in a subfolder names a file from there. */
static void locate_diagnostic(struct arena *arena, const struct part_source *source,
                              struct diagnostic *diagnostic) {
    if (!diagnostic->file || !source->project || *diagnostic->file == '/') {
        return;
    }
    const char *tail = path_resolve(arena, "", diagnostic->file);
    const struct file *found =
        files_find(&source->files, path_resolve(arena, source->folder, tail));
    while (text_starts_with(tail, "../")) {
        tail += strlen("../");
    }
    for (size_t i = 0; !found && i < source->files.count; i++) {
        const struct file *file = &source->files.items[i];
        if (supplied_replaces(&(struct course_file){.name = tail}, file->path) &&
            !part_source_is_spare(source, file->path)) {
            found = file;
        }
    }
    if (found) {
        diagnostic->file = encoding_printable_line(arena, part_source_name(source, found->path));
    }
}

static void read_messages(struct arena *arena, const struct build_subject *subject,
                          const struct job_result *result, struct build *build) {
    build->said = diagnostics_read(arena, result->errors, &subject->part->build.supplied);
    locate_diagnostic(arena, subject->source, &build->said.error);
    locate_diagnostic(arena, subject->source, &build->said.warning);
    build->log = describe_log(arena, result, &build->said.error);
    build->complaint = build->said.error.file ? build->said.error : build->said.warning;
    build->hit_limit = result->end > JOB_SIGNALLED;
}

static bool build_by_command(struct runner *runner, const struct build_subject *subject,
                             const char *tool_flags, struct build_method method,
                             struct build *build, struct error *error) {
    struct arena *arena = runner->arena;
    struct step step;
    if (!run_step(runner, subject, tool_flags, &method, &step, error)) {
        return false;
    }
    *build = (struct build){.method = method, .compiles = shim_commands(arena, &step.result)};
    bool as_library = method.make && subject->part->build.library;
    const struct file *library = as_library && step.result.end <= JOB_SIGNALLED
                                     ? products_library(subject, &step.job, &step.result.files)
                                     : NULL;
    if (library && !link_library(runner, subject, tool_flags, method, library, &step, error)) {
        return false;
    }
    build->command = step.command;
    read_messages(arena, subject, &step.result, build);
    const struct file *program =
        as_library && !library ? NULL : products_program(subject, &step.job, &step.result.files);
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
        build->made_as =
            encoding_printable_line(arena, path_name((library ? library : program)->path));
    }
    return true;
}

bool build_once(struct runner *runner, const struct build_subject *subject, const char *tool_flags,
                struct build_method method, struct build *build, struct error *error) {
    if (subject->part->build.builder) {
        *build = (struct build){.method = method};
        return subject->part->build.builder->build(runner, subject, tool_flags, build, error);
    }
    const char *quick = toolchain_with_quick_linker(runner->arena, &subject->part->build,
                                                    &subject->source->files, tool_flags);
    if (quick && !build_by_command(runner, subject, quick, method, build, error)) {
        return false;
    }
    return (quick && (build->program.size > 0 || build->hit_limit)) ||
           build_by_command(runner, subject, tool_flags, method, build, error);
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
    /* A test that stops at a stand-in in this build alone would look clean. */
    bool lacks_more =
        build.partial > marked->partial || build.omissions.count > marked->omissions.count;
    *program = lacks_more ? (struct bytes){0} : build.program;
    return true;
}
