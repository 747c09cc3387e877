#include "sandbox/sandbox.h"

#include "base/process.h"
#include "sandbox/box.h"
#include "sandbox/bubblewrap.h"
#include "sandbox/identity.h"
#include "sandbox/relay.h"
#include "sandbox/wire.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

const char *const sandbox_layer_names[LAYER_COUNT] = {"bubblewrap", "landlock", "uid", "none"};

struct sandbox {
    struct arena *arena; /* owns this struct */
    enum sandbox_layer layer;
    pid_t supervisor;
    int socket;
    int complaints; /* the standard error of bwrap and the supervisor */
    int uid_claim;
    struct sandbox_config config;
    struct sandbox *second; /* for interactors; opened when one is first needed */
};

static string_list supervisor_command(struct arena *arena, const struct sandbox_config *config,
                                      uid_t uid) {
    const char *tools = process_installed(arena, "libexec/cgrade");
    const char *shared = config->shared ? config->shared : "";
    string_list command = {0};
    if (config->layer == LAYER_BUBBLEWRAP) {
        command = bubblewrap_command(arena, config, tools, uid != 0);
        tools = BOX_TOOLS;
        shared = BOX_SHARED;
    }
    string_list words =
        STRINGS(arena, path_join(arena, tools, "cgrade-supervisor"),
                sandbox_layer_names[config->layer], arena_format(arena, "%u", uid), tools, shared);
    strings_extend(arena, &command, &words);
    if (config->layer == LAYER_LANDLOCK) {
        strings_extend(arena, &command, &config->shown);
        VEC_PUSH(arena, &command, "--");
        strings_extend(arena, &command, &config->hidden);
    }
    return command;
}

/* In the child. Its own session keeps the supervisor alive to clear up when our group is killed. */
static void become_supervisor(const struct sandbox *sandbox, int socket, char **argv) {
    const char *temporary = getenv("TMPDIR");
    char *environment[] = {temporary ? arena_format(sandbox->arena, "TMPDIR=%s", temporary) : NULL,
                           NULL};
    int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    socket = fcntl(socket, F_DUPFD_CLOEXEC, BOX_SOCKET + 1);
    if (sandbox->uid_claim >= 0) {
        fcntl(sandbox->uid_claim, F_DUPFD, BOX_SOCKET + 1);
    }
    if (setsid() >= 0 && dup2(sandbox->complaints, 2) == 2 && dup2(nothing, 0) == 0 &&
        dup2(nothing, 1) == 1 && dup2(socket, BOX_SOCKET) == BOX_SOCKET) {
        execvpe(argv[0], argv, environment);
    }
    dprintf(2, "cannot run %s: %s\n", argv[0], strerror(errno));
    _exit(STATUS_GRADER_ERROR);
}

static bool start(struct sandbox *sandbox, const struct sandbox_config *config,
                  struct error *error) {
    uid_t uid = 0;
    if (config->layer == LAYER_UID && !identity_can_change()) {
        return FAIL(error, STATUS_GRADER_ERROR, "only root can run programs as another user");
    }
    VEC_EACH (folder, &config->shown) {
        if (config->layer == LAYER_BUBBLEWRAP && path_within(*folder, "/tmp")) {
            return FAIL(error, STATUS_GRADER_ERROR,
                        "each job has a /tmp of its own, so cannot use %s; move that elsewhere",
                        *folder);
        }
    }
    if (identity_can_change() && !identity_claim(&uid, &sandbox->uid_claim, error)) {
        return false;
    }
    string_list command = supervisor_command(sandbox->arena, config, uid);
    int ends[2];
    sandbox->complaints = memfd_create("complaints", MFD_CLOEXEC);
    if (sandbox->complaints < 0 || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return FAIL_ERRNO(error, "cannot connect to a sandbox");
    }
    sandbox->socket = ends[0];
    SCOPED_FD far_end = ends[1];
    sandbox->supervisor = fork();
    if (sandbox->supervisor == 0) {
        become_supervisor(sandbox, far_end, strings_argv(sandbox->arena, &command));
    }
    return sandbox->supervisor > 0 || FAIL_ERRNO(error, "cannot start a sandbox");
}

static string_list copy_strings(struct arena *arena, const string_list *list) {
    string_list copy = {0};
    VEC_EACH (text, list) {
        VEC_PUSH(arena, &copy, arena_strdup(arena, *text));
    }
    return copy;
}

struct sandbox *sandbox_open(const struct sandbox_config *config, struct error *error) {
    struct arena *arena = arena_new();
    struct sandbox *sandbox = ARENA_NEW(arena, struct sandbox, 1);
    *sandbox = (struct sandbox){arena, config->layer, -1, -1, -1, -1, .config = *config};
    sandbox->config.shared = NULL;
    sandbox->config.shown = copy_strings(arena, &config->shown);
    sandbox->config.hidden = copy_strings(arena, &config->hidden);
    if (!start(sandbox, config, error)) {
        sandbox_close(sandbox);
        return NULL;
    }
    return sandbox;
}

static void disconnect(struct sandbox *sandbox) {
    descriptor_cleanup(&sandbox->socket);
    if (sandbox->supervisor > 0) {
        TEMP_FAILURE_RETRY(waitpid(sandbox->supervisor, NULL, 0));
    }
    sandbox->socket = sandbox->supervisor = -1;
}

void sandbox_close(struct sandbox *sandbox) {
    if (sandbox) {
        sandbox_close(sandbox->second);
        disconnect(sandbox);
        descriptor_cleanup(&sandbox->complaints);
        descriptor_cleanup(&sandbox->uid_claim);
        arena_free(sandbox->arena);
    }
}

static bool fail_with_complaints(struct arena *arena, struct sandbox *sandbox,
                                 struct error *error) {
    disconnect(sandbox);
    struct bytes complaints = {0};
    lseek(sandbox->complaints, 0, SEEK_SET);
    descriptor_read(arena, sandbox->complaints, 4096, &complaints);
    return FAIL(error, STATUS_GRADER_ERROR, "the %s sandbox stopped: %s",
                sandbox_layer_names[sandbox->layer],
                complaints.size > 0 ? text_trim(arena, complaints.data) : "it was killed");
}

/* A supervisor that cannot be told has gone, which is found out on waiting for its answer. */
static void send_job(const struct sandbox *sandbox, const struct job *job, const int *link) {
    SCOPED_ARENA(scratch);
    if (!wire_send(sandbox->socket, WIRE_JOB, wire_from_job(scratch, job)) ||
        (link && !wire_send_link(sandbox->socket, link))) {
        shutdown(sandbox->socket, SHUT_RDWR);
    }
}

static bool await_result(struct arena *arena, struct sandbox *sandbox, struct job_result *result,
                         struct error *error) {
    SCOPED_ARENA(scratch);
    enum wire_kind kind = WIRE_FAILURE;
    struct bytes answer;
    if (!wire_receive(arena, sandbox->socket, &kind, &answer)) {
        return fail_with_complaints(scratch, sandbox, error);
    }
    if (kind != WIRE_RESULT) {
        return FAIL(error, STATUS_GRADER_ERROR, "%s", answer.data);
    }
    return wire_to_result(arena, answer, result) ||
           FAIL(error, STATUS_GRADER_ERROR, "the sandbox gave a malformed answer");
}

static bool send_both(struct sandbox *sandbox, const struct job *job, struct error *error) {
    struct job program = *job;
    struct job interactor = *job->interactor;
    program.interactor = NULL;
    program.side = SIDE_PROGRAM;
    interactor.side = SIDE_INTERACTOR;
    int links[2][LINK_SIZE];
    bool linked = relay_make_link(links[0], links[1]) || FAIL_ERRNO(error, "cannot make a pipe");
    if (linked) {
        send_job(sandbox->second, &interactor, links[1]);
        send_job(sandbox, &program, links[0]);
    }
    relay_close_link(links[0]);
    relay_close_link(links[1]);
    return linked;
}

static bool run_with_interactor(struct arena *arena, struct sandbox *sandbox, const struct job *job,
                                struct job_result *result, struct error *error) {
    sandbox->second = sandbox->second ? sandbox->second : sandbox_open(&sandbox->config, error);
    if (!sandbox->second || !send_both(sandbox, job, error)) {
        return false;
    }
    struct job_result *other = ARENA_NEW(arena, struct job_result, 1);
    bool ran = await_result(arena, sandbox, result, error);
    if (!await_result(arena, sandbox->second, other, error) || !ran) {
        return false;
    }
    result->interactor = other;
    return (other->end == JOB_EXITED &&
            (other->status == JOB_ACCEPTS || other->status == JOB_REJECTS)) ||
           FAIL(error, STATUS_GRADER_ERROR,
                "the interactor neither accepted (42) nor rejected (43): it %s",
                job_describe_end(arena, other));
}

bool sandbox_run(struct arena *arena, struct sandbox *sandbox, const struct job *job,
                 struct job_result *result, struct error *error) {
    if (job->loopback && sandbox->layer != LAYER_BUBBLEWRAP) {
        return FAIL(
            error, STATUS_GRADER_ERROR,
            "'network: loopback' needs the bubblewrap sandbox, since the %s one cannot keep "
            "sockets within a job; 'cgrade doctor' says how to get it",
            sandbox_layer_names[sandbox->layer]);
    }
    if (job->interactor) {
        return run_with_interactor(arena, sandbox, job, result, error);
    }
    send_job(sandbox, job, NULL);
    return await_result(arena, sandbox, result, error);
}
