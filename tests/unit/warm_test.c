#include "run/run.h"
#include "run/trace.h"
#include "sandbox/hidden.h"
#include "sandbox/trial.h"
#include "tools/tools.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* A warm Valgrind must be indistinguishable from a cold one. Each test runs one program on a series
 * of cases both ways, in a real sandbox, and compares all that a verdict or finding can rest on. */

struct step {
    const char *argument, *input;
    const char *outcome; /* as `describe` gives it */
    bool falls_back;
};

struct bench {
    struct runner runner;
    struct part part;
    struct part_source source;
    struct build_subject subject;
    struct build build;
};

static void open_bench(struct arena *arena, struct bench *bench, const char *name,
                       const char *code) {
    struct error error;
    struct sandbox_config config = {0};
    assert_true(trial_choose(&config, NULL, false, &error));
    hidden_add_libc_debugging(arena, &config.hidden);
    *bench = (struct bench){
        .runner = {.arena = arena, .sandbox = sandbox_open(&config, &error)},
        .part = {.program = "program",
                 .limits = job_tool_limits,
                 .valgrind_cpu_ms = 30000,
                 .build_cpu_ms = 60000},
        .source = {.folder = "",
                   .compile = STRINGS(arena, name),
                   .language = text_ends_with(name, ".c") ? LANGUAGE_C : LANGUAGE_CXX},
        .subject = {&bench->part, &bench->source},
    };
    VEC_PUSH(arena, &bench->source.files, (struct file){name, bytes_of(code)});
    assert_true(build_marked(&bench->runner, &bench->subject, &bench->build, &error));
    assert_true(bench->build.program.size > 0);
}

static const char *describe(struct bench *bench, const struct job_result *result) {
    struct arena *arena = bench->runner.arena;
    struct tool_log log = trace_read_logs(arena, result);
    struct tracer tracer = {.runner = &bench->runner, .subject = &bench->subject};
    finding_list findings = {0};
    struct error error;
    assert_true(trace_findings(&tracer, &log, &findings, &error));
    struct buffer text = {.arena = arena};
    buffer_format(&text, "%s %d [%s]%s", result->end == JOB_EXITED ? "exit" : "signal",
                  result->status, result->output.data, log.finished ? "" : " unfinished");
    VEC_EACH (finding, &findings) {
        buffer_format(&text, " %s:%d", finding_kind_names[finding->kind], finding->place.line);
    }
    return buffer_text(&text);
}

static void run_steps(const char *name, const char *code, const struct step *steps, size_t count) {
    SCOPED_ARENA(arena);
    struct bench bench;
    struct error error;
    open_bench(arena, &bench, name, code);
    for (size_t i = 0; i < 2 * count; i++) {
        const struct step *step = &steps[i % count];
        struct test_case test_case = {.name = "case", .args = STRINGS(arena, step->argument)};
        struct run run = {&bench.part, &test_case, tool_of_log("valgrind"), bench.build.program,
                          .cold = i >= count};
        struct job job;
        struct job_result result;
        assert_true(run_job(arena, &run, &job, &error));
        job.input = bytes_of(step->input ? step->input : "");
        assert_true(runner_run(&bench.runner, &job, &result, &error));
        assert_string_equal(describe(&bench, &result), step->outcome);
        assert_int_equal(result.warm, !run.cold && !step->falls_back);
    }
    sandbox_close(bench.runner.sandbox);
}

static void arguments_exits_crashes_and_children_give_the_same_findings(void **state) {
    (void)state;
    static const char code[] = "#include <stdlib.h>\n#include <sys/wait.h>\n#include <unistd.h>\n"
                               "int main(int argc, char **argv) {\n"
                               "    char *block = malloc(4), what = argc > 1 ? argv[1][0] : 0;\n"
                               "    if (what == 'e') { block = 0; exit(3); }\n"
                               "    if (what == 'q') { block = 0; _exit(4); }\n"
                               "    if (what == 'c') { block = 0; *block = 1; }\n"
                               "    if (what == 'u' && *block == 77) { return 9; }\n"
                               "    if (what == 'f' && fork() == 0) { block[4] = 1; _exit(0); }\n"
                               "    wait(0);\n    free(block);\n}\n";
    static const struct step steps[] = {
        {"exit", .outcome = "exit 3 [] leak:5"},
        {"quit", .outcome = "exit 4 [] leak:5"},
        {"crash", .outcome = "signal 11 [] unfinished invalid-access:8"},
        {"uninitialised", .outcome = "exit 0 [] uninitialised:9"},
        {"fork", .outcome = "exit 0 [] invalid-access:10"},
        {NULL, .outcome = "exit 0 []"},
    };
    run_steps("a.c", code, steps, COUNT_OF(steps));
}

static void static_constructors_run_in_every_case_and_see_its_input(void **state) {
    (void)state;
    static const char code[] = "#include <iostream>\n"
                               "struct Early { int n; Early() { std::cin >> n; if (n == 2) { new "
                               "int[9]; } std::cout << n; } } early;\n"
                               "int main() { std::cout << '+' << 1.5; }\n";
    static const struct step steps[] = {
        {.input = "2", .outcome = "exit 0 [2+1.5] leak:2"},
        {.input = "1 unread", .outcome = "exit 0 [1+1.5]"},
        {.input = "31", .outcome = "exit 0 [31+1.5]"},
    };
    run_steps("a.cpp", code, steps, COUNT_OF(steps));
}

static void no_memory_input_file_or_process_passes_from_case_to_case(void **state) {
    (void)state;
    static const char code[] =
        "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
        "int runs;\n"
        "int main(int argc, char **argv) {\n"
        "    int old = access(\"left\", F_OK) == 0 || access(\"rehearsal\", F_OK) == 0 || "
        "getenv(\"LEFT\");\n"
        "    printf(\"%d %d %c %d\", ++runs, old, getchar(), rand() == 1804289383);\n"
        "    fclose(fopen(\"left\", \"w\")), setenv(\"LEFT\", \"1\", 1), fflush(stdout);\n"
        "    if (argc > 1 && fork() == 0) { close(1), close(2), sleep(5); }\n}\n";
    static const struct step steps[] = {
        {.input = "ab", .outcome = "exit 0 [1 0 a 1]"},
        {"daemon", "cd", .outcome = "exit 0 [1 0 c 1]"},
        {.input = "ef", .outcome = "exit 0 [1 0 e 1]"},
    };
    run_steps("a.c", code, steps, COUNT_OF(steps));
}

static void the_rehearsal_of_exit_leaves_the_standard_streams_buffered(void **state) {
    (void)state;
    static const char code[] = "#include <stdio.h>\n#include <unistd.h>\n"
                               "int main(void) {\n"
                               "    char rest, first = getchar();\n"
                               "    printf(\"%c%d\", first, (int)read(0, &rest, 1));\n"
                               "    write(1, \"early \", 6);\n}\n";
    static const struct step steps[] = {{.input = "ab", .outcome = "exit 0 [early a0]"}};
    run_steps("a.c", code, steps, COUNT_OF(steps));
}

static void a_program_with_its_own_entry_point_falls_back_to_a_cold_start(void **state) {
    (void)state;
    static const char code[] = "#include <stdio.h>\n#include <stdlib.h>\n"
                               "int main(void) { printf(\"%c\", getchar()); }\n"
                               "int __libc_start_main(int (*start)(void)) { exit(start()); }\n";
    static const struct step steps[] = {
        {.input = "x", .outcome = "exit 0 [x]", .falls_back = true}};
    run_steps("a.c", code, steps, COUNT_OF(steps));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arguments_exits_crashes_and_children_give_the_same_findings),
        cmocka_unit_test(static_constructors_run_in_every_case_and_see_its_input),
        cmocka_unit_test(no_memory_input_file_or_process_passes_from_case_to_case),
        cmocka_unit_test(the_rehearsal_of_exit_leaves_the_standard_streams_buffered),
        cmocka_unit_test(a_program_with_its_own_entry_point_falls_back_to_a_cold_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
