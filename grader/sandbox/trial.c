#include "sandbox/trial.h"

#include "sandbox/identity.h"

#include <fts.h>

/* Prints each argument that is a file it can read or a folder in which it can list something. */
static const char snoop[] = "for path; do\n"
                            "  if [ -d \"$path\" ]; then\n"
                            "    for entry in \"$path\"/*; do\n"
                            "      [ \"$entry\" = \"$path/*\" ] || echo \"$path\"; break\n"
                            "    done\n"
                            "  elif [ -f \"$path\" ] && true <\"$path\"; then echo \"$path\"; fi\n"
                            "done 2>/dev/null\n"
                            "echo done >proof";

/* A folder can be closed to listing and still let a known name through, so a file is tried too. */
static const char *some_file_in(struct arena *arena, const char *folder) {
    char *roots[] = {arena_strdup(arena, folder), NULL};
    FTS *walk = fts_open(roots, FTS_PHYSICAL | FTS_NOCHDIR | FTS_XDEV, NULL);
    const char *found = NULL;
    for (const FTSENT *entry; walk && !found && (entry = fts_read(walk));) {
        found = entry->fts_info == FTS_F ? arena_strdup(arena, entry->fts_path) : NULL;
    }
    if (walk) {
        fts_close(walk);
    }
    return found ? found : folder;
}

static bool run_snoop(struct arena *arena, const struct sandbox_config *config, const char **seen,
                      struct error *error) {
    struct job job = {.argv = STRINGS(arena, "sh", "-c", snoop, "sh"),
                      .collect = STRINGS(arena, "proof"),
                      .limits = job_tool_limits};
    VEC_EACH (path, &config->hidden) {
        VEC_PUSH(arena, &job.argv, *path);
        VEC_PUSH(arena, &job.argv, some_file_in(arena, *path));
    }
    struct job_result result;
    struct sandbox *sandbox = sandbox_open(config, error);
    bool ran = sandbox && sandbox_run(arena, sandbox, &job, &result, error);
    sandbox_close(sandbox);
    if (!ran) {
        return false;
    }
    string_list paths = text_split(arena, result.output.data, "\n");
    *seen = paths.count > 0 ? paths.items[0] : NULL;
    return (job_succeeded(&result) && result.files.count == 1) ||
           FAIL(error, STATUS_GRADER_ERROR, "a shell did not finish in it: %s", result.errors.data);
}

bool trial_layer(const struct sandbox_config *config, struct error *error) {
    SCOPED_ARENA(arena);
    const char *seen = NULL;
    if (!run_snoop(arena, config, &seen, error)) {
        return false;
    }
    return !seen || config->layer == LAYER_NONE ||
           FAIL(error, STATUS_GRADER_ERROR, "a program in it could read %s", seen);
}

bool trial_check_choice(const char *wanted, bool allow_unsafe, struct error *error) {
    int only = text_index(sandbox_layer_names, LAYER_COUNT, wanted);
    if (wanted && only < 0) {
        return FAIL(error, STATUS_USAGE,
                    "--sandbox takes bubblewrap, landlock, uid or none, not '%s'", wanted);
    }
    if (only == LAYER_NONE && !allow_unsafe) {
        return FAIL(error, STATUS_USAGE,
                    "with no sandbox, students' programs can read the answers and your files; "
                    "add --allow-unsafe (ALLOW_UNSAFE=yes) to accept that");
    }
    return true;
}

bool trial_choose(struct sandbox_config *config, const char *wanted, bool allow_unsafe,
                  struct error *error) {
    if (!trial_check_choice(wanted, allow_unsafe, error)) {
        return false;
    }
    int only = text_index(sandbox_layer_names, LAYER_COUNT, wanted);
    SCOPED_ARENA(arena);
    struct buffer reasons = {.arena = arena};
    for (int layer = 0; layer < (allow_unsafe ? LAYER_COUNT : LAYER_NONE); layer++) {
        config->layer = (enum sandbox_layer)layer;
        if (only >= 0 && layer != only) {
            continue;
        }
        if (trial_layer(config, error)) {
            return true;
        }
        buffer_format(&reasons, "\n  %s: %s", sandbox_layer_names[layer], error->message);
    }
    return FAIL(error, STATUS_GRADER_ERROR,
                "no sandbox here can hide the answers, so no student's work was run:%s\n"
                "'make doctor' gives the fixes. --allow-unsafe (ALLOW_UNSAFE=yes) runs it anyway.",
                buffer_text(&reasons));
}

const char *trial_describe(struct arena *arena, enum sandbox_layer layer) {
    static const char *const means[LAYER_COUNT] = {
        "namespaces, seccomp, rlimits",
        "Landlock, seccomp, rlimits",
        "file permissions, seccomp, rlimits",
        "UNSAFE: limits only, and programs can read your files",
    };
    return arena_format(arena, "%s (%s%s)", sandbox_layer_names[layer], means[layer],
                        identity_can_change() ? ", a separate uid" : "");
}
