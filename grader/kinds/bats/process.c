#include "kinds/bats/process.h"

#include "base/encoding.h"
#include "base/files.h"
#include "base/process.h"
#include "course/course_file.h"
#include "kinds/bats/socket.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static bool copy_in(const char *root, const struct course_file *file, struct error *error) {
    SCOPED_ARENA(arena);
    struct bytes content;
    return course_file_read(arena, file, &content, error) &&
           file_write(arena_format(arena, "%s/suite/%s", root, file->name), content, error);
}

/* The program's own name goes on PATH unless that would hide a tool, such as sort, from Bats. */
static bool add_commands(const char *root, const char *program, struct error *error) {
    SCOPED_ARENA(arena);
    const char *helper = process_installed(arena, "libexec/cgrade/cgrade-student");
    const char *student = path_join(arena, root, "bin/student");
    const char *text = arena_format(arena, "#!/bin/sh\nexec %s %s \"$@\"\n",
                                    text_shell_quote(arena, helper), text_shell_quote(arena, root));
    if (access(helper, X_OK) != 0) {
        return FAIL_ERRNO(error, "cannot run %s", helper);
    }
    bool on_path = !text_equal(program, "student") && !process_find(arena, program);
    return file_write_executable(student, bytes_of(text), error) &&
           ((symlink(student, arena_format(arena, "%s/work/%s", root, program)) == 0 &&
             (!on_path ||
              symlink(student, arena_format(arena, "%s/bin/%s", root, program)) == 0)) ||
            FAIL_ERRNO(error, "cannot make a link in %s", root));
}

static bool furnish(const char *root, const struct test_case *test_case, const char *program,
                    struct error *error) {
    SCOPED_ARENA(arena);
    bool done = folder_make(path_join(arena, root, "work"), error) &&
                folder_make(path_join(arena, root, "tmp"), error) &&
                add_commands(root, program, error) && copy_in(root, &test_case->source, error);
    VEC_EACH (file, &test_case->support) {
        done = done && copy_in(root, file, error);
    }
    return done;
}

static const char *filter_for(struct arena *arena, const char *title) {
    struct buffer filter = {.arena = arena};
    for (const char *at = title; *at; at++) {
        buffer_format(&filter, "%s%c", strchr(".[()*+?{|^", *at) ? "\\" : "", *at);
    }
    return arena_format(arena, "^%s$", buffer_text(&filter));
}

/* In the child. Nothing is kept of our environment, which is itself that of a Bats test. */
static void become_bats(const struct script *script, const struct test_case *test_case) {
    SCOPED_ARENA(arena);
    const char *root = script->root;
    const char *path = arena_format(arena, "%s/bin:%s", root, process_path_outside_bats(arena));
    string_list argv =
        STRINGS(arena, "bats", "--tap", "--filter", filter_for(arena, test_case->title),
                arena_format(arena, "%s/suite/%s", root, test_case->source.name));
    int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    if (setpgid(0, 0) == 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && dup2(nothing, 0) == 0 &&
        dup2(script->tap, 1) == 1 && dup2(script->complaints, 2) == 2 &&
        chdir(path_join(arena, root, "work")) == 0 && clearenv() == 0 &&
        setenv("PATH", path, 1) == 0 && setenv("HOME", path_join(arena, root, "tmp"), 1) == 0 &&
        setenv("TMPDIR", path_join(arena, root, "tmp"), 1) == 0 && setenv("LC_ALL", "C", 1) == 0) {
        execvp("bats", strings_argv(arena, &argv));
    }
    dprintf(script->complaints, "cannot run bats: %s\n", strerror(errno));
    _exit(STATUS_GRADER_ERROR);
}

bool script_start(struct arena *arena, const struct test_case *test_case, const char *program,
                  struct script *script, struct error *error) {
    *script = (struct script){folder_make_temporary(arena, error), -1, -1, -1, -1};
    if (!script->root || !furnish(script->root, test_case, program, error)) {
        return false;
    }
    script->tap = memfd_create("tap", MFD_CLOEXEC);
    script->complaints = memfd_create("complaints", MFD_CLOEXEC);
    script->line = script_line_listen(script->root);
    script->pid = script->tap >= 0 && script->complaints >= 0 && script->line >= 0 ? fork() : -1;
    if (script->pid == 0) {
        become_bats(script, test_case);
    }
    return script->pid > 0 || FAIL_ERRNO(error, "cannot start Bats");
}

void script_stop(struct script *script) {
    if (script->pid > 0) {
        kill(script->pid, SIGKILL);
        kill(-script->pid, SIGKILL);
        TEMP_FAILURE_RETRY(waitpid(script->pid, NULL, 0));
    }
    descriptor_cleanup(&script->line);
    descriptor_cleanup(&script->tap);
    descriptor_cleanup(&script->complaints);
    if (script->root) {
        struct error left_to_the_run_folder;
        folder_remove(script->root, &left_to_the_run_folder);
    }
}

/* It is left unreaped, so that the id of its group stays ours until script_stop. */
bool script_has_ended(const struct script *script) {
    siginfo_t end = {0};
    return waitid(P_PID, (id_t)script->pid, &end, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           end.si_pid != 0;
}

bool script_may_share(const struct script *script, const char *folder) {
    SCOPED_ARENA(arena);
    if (!path_within(folder, script->root)) {
        return false;
    }
    string_list steps = text_split(arena, folder + strlen(script->root), "/");
    if (steps.count > 1 && text_equal(steps.items[0], "tmp")) {
        /* Bats keeps its scripts at the top of bats-run-*, and $BATS_TEST_TMPDIR further down. */
        return !text_starts_with(steps.items[1], "bats-run-") || steps.count > 3;
    }
    return steps.count > 0 && text_equal(steps.items[0], "work");
}

static const char *read_back(struct arena *arena, const struct script *script, int file) {
    struct bytes content = bytes_of("");
    lseek(file, 0, SEEK_SET);
    descriptor_read(arena, file, SIZE_MAX, &content);
    return text_replace(arena, encoding_printable(arena, content),
                        path_join(arena, script->root, "suite/"), "");
}

bool script_read_outcome(struct arena *arena, const struct script *script,
                         struct script_outcome *outcome, struct error *error) {
    SCOPED_ARENA(scratch);
    struct bytes fault;
    if (file_read(scratch, path_join(scratch, script->root, SCRIPT_FAULT_FILE), &fault, error)) {
        return FAIL(error, STATUS_GRADER_ERROR, "%s", fault.data);
    }
    const char *tap = read_back(scratch, script, script->tap);
    const char *complaints = read_back(scratch, script, script->complaints);
    return script_tap_read(arena, tap, complaints, outcome, error);
}
