#include "cluster/hosts.h"

#include "base/encoding.h"
#include "base/process.h"
#include "cluster/transfer.h"

#include <stdio.h>
#include <string.h>

/* Nobody is there to type a password, and a host that falls silent must not hold its batch. */
#define SSH "ssh -o BatchMode=yes -o ConnectTimeout=15 -o ServerAliveInterval=15"

/* Only the login ":" inherits CGRADE_PROGRAM, so it runs this very cgrade. */
#define START_WORKER "exec \"${CGRADE_PROGRAM:-$0}\" \"$@\""

static bool run_parallel(const struct hosts *hosts, const struct run_folder *run_folder,
                         const string_list *how, const string_list *operands,
                         run_folder_listener *listen, void *context, struct error *error) {
    SCOPED_ARENA(arena);
    const char *ssh = getenv("PARALLEL_SSH");
    string_list environment = STRINGS(
        arena, arena_format(arena, "CGRADE_PROGRAM=%s", process_self(arena)),
        arena_format(arena, "PARALLEL_SSH=%s", ssh ? ssh : SSH),
        arena_format(arena, "PARALLEL_HOME=%s", run_folder->inner), "PARALLEL_SHELL=/bin/sh");
    if (getenv("KRB5CCNAME")) {
        VEC_PUSH(arena, &environment, arena_format(arena, "KRB5CCNAME=%s", getenv("KRB5CCNAME")));
    }
    /* A login may name a key or a configuration file by a relative path. */
    string_list argv =
        STRINGS(arena, "env", "-C", path_absolute(arena, "."), "parallel", "--plain");
    string_list start = STRINGS(arena, "--quote", "sh", "-c", START_WORKER);
    strings_extend(arena, &argv, how);
    strings_extend(arena, &argv, &start);
    strings_extend(arena, &argv, &hosts->worker);
    strings_extend(arena, &argv, operands);
    return run_folder_run(run_folder, &argv, &environment, listen, context, error);
}

/* The N of "N/name" among the logins as given, or 0. A doubled or escaped comma parts nothing. */
static size_t stated_slots(struct arena *arena, const char *logins, const char *name) {
    const char *guarded = text_replace(arena, text_replace(arena, logins, "\\,", "\1"), ",,", "\1");
    string_list entries = text_split(arena, guarded, ",\n");
    VEC_EACH (entry, &entries) {
        const char *login = text_trim(arena, text_replace(arena, *entry, "\1", ","));
        char *rest = NULL;
        size_t slots = strtoul(login, &rest, 10);
        if (*rest == '/' && text_equal(rest + 1, name)) {
            return slots;
        }
    }
    return 0;
}

struct roll {
    struct arena *arena;
    struct hosts *hosts;
};

/* Gives what to say of it. */
static const char *enrol(const struct roll *roll, const char *name, const char *answer) {
    char *sandbox = NULL;
    size_t cores = strtoul(answer, &sandbox, 10);
    size_t stated = stated_slots(roll->arena, roll->hosts->logins, name);
    struct login login = {name, stated > 0 ? stated : cores > 0 ? cores : 1};
    VEC_PUSH(roll->arena, &roll->hosts->fit, login);
    return arena_format(roll->arena, "ready for %zu at once; sandbox%s", login.slots, sandbox);
}

/* --tag puts the login and a tab before each line of a host's,
 * and again after a carriage return. */
static void hear_greeting(void *context, const char *line) {
    const struct roll *roll = context;
    struct arena *arena = roll->arena;
    const char *tab = line ? strchr(line, '\t') : NULL;
    if (tab) {
        const char *name = arena_copy(arena, line, (size_t)(tab - line));
        const char *said = arena_copy(arena, tab + 1, strcspn(tab + 1, "\r"));
        if (text_starts_with(said, HOSTS_READY)) {
            said = enrol(roll, name, said + strlen(HOSTS_READY));
        }
        line = *said
                   ? arena_format(arena, "Host %s: %s", text_equal(name, ":") ? "here" : name, said)
                   : NULL;
    }
    if (line && *line) {
        fprintf(stderr, "%s\n", encoding_printable_line(arena, line));
    }
}

bool hosts_greet(struct arena *arena, struct hosts *hosts, const struct run_folder *run_folder,
                 struct error *error) {
    struct hash build = transfer_build();
    string_list how = STRINGS(arena, "--sshlogin", hosts->logins, "--nonall", "--tag", "--jobs=0");
    string_list operands = STRINGS(arena, build.hex);
    if (hosts->fit.count == 0 && !run_parallel(hosts, run_folder, &how, &operands, hear_greeting,
                                               &(struct roll){arena, hosts}, error)) {
        return false;
    }
    return hosts->fit.count > 0 ||
           FAIL(error, STATUS_GRADER_ERROR, "none of the hosts is reachable and fit to mark it");
}

enum {
    LOG_HOST = 1,
    LOG_STATUS = 6,
    LOG_SIGNAL
};

static bool has_succeeded(const char *log_path, const char *name) {
    SCOPED_ARENA(arena);
    struct bytes log;
    struct error unread;
    string_list lines =
        text_split(arena, file_read(arena, log_path, &log, &unread) ? log.data : "", "\n");
    VEC_EACH (line, &lines) {
        string_list fields = text_split(arena, *line, "\t");
        if (fields.count > LOG_SIGNAL && text_equal(fields.items[LOG_HOST], name) &&
            text_equal(fields.items[LOG_STATUS], "0") &&
            text_equal(fields.items[LOG_SIGNAL], "0")) {
            return true;
        }
    }
    return false;
}

/* With a block larger than any file, each file is one job. --retries is of no use, since parallel
 * gives the second try of such a job no input. */
bool hosts_run(const struct hosts *hosts, const struct run_folder *run_folder, login_list *logins,
               const string_list *files, run_folder_listener *listen, void *context,
               struct error *error) {
    SCOPED_ARENA(arena);
    const char *log = path_join(arena, run_folder->inner, "jobs.log");
    string_list how =
        STRINGS(arena, "--pipepart", "--block=1T", "--recend", "", "--joblog", log, "--files",
                "--results", path_join(arena, run_folder->inner, "{#}.reply"));
    VEC_EACH (login, logins) {
        VEC_PUSH(arena, &how,
                 arena_format(arena, "--sshlogin=%zu/%s", login->slots,
                              text_replace(arena, login->name, ",", ",,")));
    }
    VEC_EACH (file, files) {
        VEC_PUSH(arena, &how, arena_format(arena, "--arg-file=%s", *file));
    }
    bool ran = run_parallel(hosts, run_folder, &how, &(string_list){0}, listen, context, error);
    size_t kept = 0;
    VEC_EACH (login, logins) {
        if (has_succeeded(log, login->name)) {
            logins->items[kept++] = *login;
        }
    }
    logins->count = kept;
    return ran;
}
