#include "diagnose/probe.h"

#include "build/build.h"
#include "diagnose/debugger.h"

static const char crash[] = "int main(void) {\n"
                            "    int *nowhere = 0;\n"
                            "    return *nowhere;\n"
                            "}\n";

static bool shows_the_crash(const struct debug_report *report) {
    const struct diagnosis *seen = report->stops.count > 0 ? &report->stops.items[0].seen : NULL;
    return seen && seen->calls.count == 1 && seen->calls.items[0].place.line == 3 &&
           strings_contain(&seen->values, "nowhere is NULL");
}

bool diagnose_probe(struct sandbox *sandbox, struct error *error) {
    SCOPED_ARENA(arena);
    struct runner runner = {.arena = arena, .sandbox = sandbox};
    struct part part = {.name = "probe",
                        .program = "probe",
                        .build.command[LANGUAGE_C] = STRINGS(arena, "gcc"),
                        .limits = job_tool_limits,
                        .build_cpu_ms = job_tool_limits.cpu_ms};
    struct part_source source = {.found = true, .folder = "", .compile = STRINGS(arena, "probe.c")};
    VEC_PUSH(arena, &source.files, (struct file){"probe.c", bytes_of(crash)});
    struct build_subject subject = {.part = &part, .source = &source};
    struct build build;
    if (!build_once(&runner, &subject, BUILD_MARKED, (struct build_method){0}, &build, error)) {
        return false;
    }
    listing files = listing_read(arena, &subject);
    struct test_case test_case = {.name = "probe"};
    struct debug_request request = {
        {&part, &test_case, .program = build.program}, &files, GOAL_FAULT, .values = true};
    struct job job;
    struct job_result result;
    if (!debugger_job(arena, &request, &job, error) || !runner_run(&runner, &job, &result, error)) {
        return false;
    }
    struct debug_report report = debugger_read(arena, &request, &result);
    const struct file *said = files_find(&result.logs, "gdb");
    return shows_the_crash(&report) ||
           FAIL(error, STATUS_GRADER_ERROR, "it missed a crash, so feedback will lack values. %s",
                bytes_head(arena, said ? said->content : result.errors, 600).data);
}
