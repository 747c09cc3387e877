#include "doctor/doctor.h"

#include "base/encoding.h"
#include "diagnose/probe.h"
#include "doctor/remedies.h"
#include "load/course.h"
#include "run/probe.h"
#include "sandbox/hidden.h"
#include "sandbox/rlimits.h"
#include "sandbox/run_folder.h"
#include "sandbox/trial.h"
#include "tools/tools.h"

#include <sys/stat.h>

enum {
    MOST_CAUSE_BYTES = 400
};

/* What some part of the course's assignments asks for. */
struct course_needs {
    bool cmake, loopback;
    unsigned kinds; /* of finding; see part_named_kinds */
};

struct examination {
    struct arena *arena;
    const struct doctor_request *request;
    FILE *out;
    struct course_needs needs;
    struct run_folder run_folder;
    enum sandbox_layer layer; /* that marking would use; LAYER_NONE until one passes */
    string_list failed;
};

static void print_line(const struct examination *exam, const char *mark, const char *name,
                       const char *text) {
    fprintf(exam->out, "%-5s %-15s %s\n", mark, name, text);
    fflush(exam->out);
}

static void print_failure(const struct examination *exam, const char *mark, const char *name,
                          const char *fix, const char *cause) {
    struct arena *arena = exam->arena;
    const char *start = bytes_head(arena, bytes_of(cause), MOST_CAUSE_BYTES).data;
    string_list words = text_split(arena, start, " \n");
    print_line(exam, mark, name, encoding_printable_line(arena, strings_join(arena, &words, " ")));
    fix = remedies_find(name, cause, remedies_observe(), fix);
    fprintf(exam->out, "      fix: %s\n", text_replace(arena, fix, "\n", "\n           "));
}

/* The uid layer relies on modes, so only its planted answer is closed to other users. */
static bool try_layer(const struct examination *exam, enum sandbox_layer layer,
                      struct error *error) {
    struct arena *arena = exam->arena;
    const char *folder = layer == LAYER_UID ? exam->run_folder.inner : exam->run_folder.shared;
    const char *answer = path_join(arena, folder, "answer");
    struct sandbox_config config = {layer, .hidden = STRINGS(arena, answer)};
    if (path_is_folder(path_join(arena, exam->request->course, "rubrics"))) {
        hidden_add_course(arena, &config.hidden, exam->request->course);
    }
    return file_write(answer, bytes_of("42\n"), error) &&
           (chmod(answer, 0644) == 0 || FAIL_ERRNO(error, "cannot open up %s", answer)) &&
           trial_layer(&config, error);
}

/* One layer is enough, so one that fails is only "no". */
static void examine_layers(struct examination *exam) {
    const char *wanted = exam->request->sandbox;
    for (int layer = 0; layer < LAYER_NONE; layer++) {
        const char *name = sandbox_layer_names[layer];
        struct error error;
        if (!try_layer(exam, (enum sandbox_layer)layer, &error)) {
            print_failure(exam, "no", name, NULL, error.message);
            continue;
        }
        print_line(exam, "ok", name, "hid the answers from a program that looked for them");
        if (exam->layer == LAYER_NONE && (!wanted || text_equal(wanted, name))) {
            exam->layer = (enum sandbox_layer)layer;
        }
    }
    if (exam->layer == LAYER_NONE) {
        VEC_PUSH(exam->arena, &exam->failed, wanted ? wanted : "a sandbox");
    }
}

static void gather_line(void *context, const char *line) {
    if (line) {
        buffer_format(context, "%s\n", line);
    }
}

/* Runs a tool on a file as the harness does, and expects its output to start with `expected`. */
static bool run_as_harness(const struct examination *exam, string_list argv, const char *text,
                           const char *expected, struct error *error) {
    struct buffer said = {.arena = exam->arena};
    const char *path = path_join(exam->arena, exam->run_folder.inner, *VEC_LAST(&argv));
    return file_write(path, bytes_of(text), error) &&
           run_folder_run(&exam->run_folder, &argv, &(string_list){0}, gather_line, &said, error) &&
           (text_starts_with(buffer_text(&said), expected) ||
            FAIL(error, STATUS_CHECK_FAILED, "%s",
                 said.size > 0 ? buffer_text(&said) : "it printed nothing"));
}

/* The harness takes Make from the caller's PATH, and students' builds from the sandbox's. */
static bool run_make(const struct examination *exam, struct error *error) {
    static const char makefile[] = "all: one.run\n%.run:\n\t@echo made $*\n";
    struct job job = {.argv = STRINGS(exam->arena, "make", "-f", "probe.mk"),
                      .limits = job_tool_limits};
    VEC_PUSH(exam->arena, &job.files, (struct file){"probe.mk", bytes_of(makefile)});
    struct job_result result;
    struct sandbox *sandbox = sandbox_open(&(struct sandbox_config){.layer = exam->layer}, error);
    bool ran = sandbox && sandbox_run(exam->arena, sandbox, &job, &result, error);
    sandbox_close(sandbox);
    return ran &&
           (text_equal(result.output.data, "made one\n") ||
            FAIL(error, STATUS_CHECK_FAILED, "it did not follow a Makefile: %s",
                 result.errors.data)) &&
           run_as_harness(exam, job.argv, makefile, "made one\n", error);
}

static bool run_bats(const struct examination *exam, struct error *error) {
    return run_as_harness(exam, STRINGS(exam->arena, "bats", "--tap", "probe.bats"),
                          "@test \"good\" {\n    true\n}\n@test \"bad\" {\n    false\n}\n",
                          "1..2\nok 1 good\nnot ok 2 bad\n", error);
}

/* `error` is NULL if the check passed. */
static void report(struct examination *exam, const struct probe *check, bool needed,
                   const struct error *error) {
    if (!error) {
        print_line(exam, "ok", check->name, check->proof);
        return;
    }
    print_failure(exam, needed ? "FAIL" : "no", check->name, check->fix, error->message);
    if (needed) {
        VEC_PUSH(exam->arena, &exam->failed, check->name);
    }
}

/* With no tool, it tries the compiler of `language`. */
static void examine_probe(struct examination *exam, const struct tool *tool,
                          const struct probe *probe, enum language language) {
    struct error error;
    struct runner runner = {
        .sandbox = sandbox_open(&(struct sandbox_config){.layer = exam->layer}, &error)};
    bool proved =
        runner.sandbox && (tool ? probe_run(&runner, &(struct build_recipe){0}, tool, probe, &error)
                                : probe_compiler(&runner, language, &error));
    sandbox_close(runner.sandbox);
    bool needed = !tool || (tool_is_used(tool, exam->request->valgrind) &&
                            (!tool->applies || tool->finds & exam->needs.kinds & ~MEMORY_KINDS));
    report(exam, probe, needed, proved ? NULL : &error);
}

static void examine_debugger(struct examination *exam) {
    static const struct probe check = {
        "gdb", "found the line of a crash, and a value",
        .fix = "sudo apt-get install --reinstall gdb (gdb-minimal will not do: it has no Python)"};
    struct error error;
    struct sandbox *sandbox = sandbox_open(&(struct sandbox_config){.layer = exam->layer}, &error);
    report(exam, &check, false, sandbox && diagnose_probe(sandbox, &error) ? NULL : &error);
    sandbox_close(sandbox);
}

static struct course_needs find_needs(const char *course) {
    SCOPED_ARENA(arena);
    struct course_needs needs = {0};
    string_list names = {0};
    struct error unloaded; /* `check` reports it */
    course_list(arena, course, &names, &unloaded);
    VEC_EACH (name, &names) {
        const struct assignment *assignment =
            course_load(arena, course, *name, COURSE_UNBLESSED, &unloaded);
        for (size_t i = 0; assignment && i < assignment->parts.count; i++) {
            const struct part *part = &assignment->parts.items[i];
            needs.cmake |= part->build.cmake;
            needs.loopback |= part->loopback;
            needs.kinds |= part_named_kinds(part);
        }
    }
    return needs;
}

static void examine_sockets(struct examination *exam) {
    static const struct probe probe = {"sockets", .proof = "gave a program a network of its own",
                                       .fix = "make the bubblewrap sandbox work, and use that one"};
    struct job job = {
        .argv = STRINGS(exam->arena, "true"), .limits = job_tool_limits, .loopback = true};
    struct job_result result;
    struct error error;
    struct sandbox *sandbox = sandbox_open(&(struct sandbox_config){.layer = exam->layer}, &error);
    bool ran = sandbox && sandbox_run(exam->arena, sandbox, &job, &result, &error);
    sandbox_close(sandbox);
    report(exam, &probe, true, ran ? NULL : &error);
}

static void examine_cmake(struct examination *exam) {
    static const struct probe probe = {"cmake", .proof = "built a project",
                                       .fix = "sudo apt-get install --reinstall cmake"};
    struct error error;
    struct runner runner = {
        .arena = exam->arena,
        .sandbox = sandbox_open(&(struct sandbox_config){.layer = exam->layer}, &error)};
    bool proved = runner.sandbox && probe_cmake(&runner, &error);
    sandbox_close(runner.sandbox);
    report(exam, &probe, true, proved ? NULL : &error);
}

static void examine_tools(struct examination *exam) {
    struct error error;
    examine_probe(exam, NULL, &(struct probe){"gcc", .proof = "built a C program that ran"},
                  LANGUAGE_C);
    examine_probe(exam, NULL, &(struct probe){"g++", .proof = "built a C++ program that ran"},
                  LANGUAGE_CXX);
    report(exam, &(struct probe){"make", .proof = "followed a Makefile"}, true,
           run_make(exam, &error) ? NULL : &error);
    if (exam->needs.cmake) {
        examine_cmake(exam);
    }
    if (exam->needs.loopback) {
        examine_sockets(exam);
    }
    for (size_t i = 0; i < tool_count; i++) {
        for (size_t j = COUNT_OF(tools[i]->probes); j-- > 0;) {
            if (tools[i]->probes[j].name) {
                examine_probe(exam, tools[i], &tools[i]->probes[j], LANGUAGE_C);
            }
        }
    }
    report(exam, &(struct probe){"Bats", .proof = "passed a good test and failed a bad one"}, true,
           run_bats(exam, &error) ? NULL : &error);
}

static void examine_limits(struct examination *exam) {
    struct error error;
    if (!rlimits_check(&job_tool_limits, &error)) {
        print_failure(exam, "FAIL", "limits", NULL, error.message);
        VEC_PUSH(exam->arena, &exam->failed, "higher limits");
    }
}

bool doctor_examine(const struct doctor_request *request, FILE *out, struct error *error) {
    if (request->sandbox && text_index(sandbox_layer_names, LAYER_NONE, request->sandbox) < 0) {
        return FAIL(error, STATUS_USAGE, "--sandbox takes bubblewrap, landlock or uid, not '%s'",
                    request->sandbox);
    }
    SCOPED_ARENA(arena);
    struct examination exam = {arena, request, out, find_needs(request->course),
                               .layer = LAYER_NONE};
    bool started = run_folder_start(arena, &exam.run_folder, error);
    if (started) {
        examine_layers(&exam);
        examine_tools(&exam);
        examine_debugger(&exam);
        examine_limits(&exam);
    }
    run_folder_stop(&exam.run_folder);
    if (!started) {
        return FAIL(error, STATUS_CHECK_FAILED, "%s; set TMPDIR to a folder that you can write",
                    arena_strdup(arena, error->message));
    }
    if (exam.failed.count > 0) {
        return FAIL(error, STATUS_CHECK_FAILED, "marking would not work here without %s",
                    strings_join(arena, &exam.failed, ", "));
    }
    fprintf(out, "\nMarking works here. Sandbox: %s\n", trial_describe(arena, exam.layer));
    return true;
}
