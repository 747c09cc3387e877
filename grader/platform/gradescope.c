#include "platform/gradescope.h"

#include "base/asset.h"
#include "base/dates.h"
#include "base/json.h"

DECLARE_ASSET(gradescope_setup);
DECLARE_ASSET(gradescope_run);

enum {
    MINUTE_MS = 60 * 1000,
    DEFAULT_MINUTES = 10,
    MOST_MINUTES = 40,
    DEFAULT_MEGABYTES = 768,
    OWN_MEGABYTES = 128 /* left for cgrade, Bats and the platform's harness */
};

void gradescope_add_scripts(struct arena *arena, const struct assignment *assignment,
                            const string_list *options, file_list *files) {
    struct buffer words = {.arena = arena};
    VEC_EACH (option, options) {
        buffer_format(&words, "%s ", text_shell_quote(arena, *option));
    }
    const char *setup =
        text_replace(arena, asset_gradescope_setup.data, "@OPTIONS@", buffer_text(&words));
    const char *run =
        text_replace(arena, asset_gradescope_run.data, "@OPTIONS@", buffer_text(&words));
    run = text_replace(arena, run, "@NAME@", assignment->name);
    VEC_PUSH(arena, files, (struct file){"setup.sh", bytes_of(setup)});
    VEC_PUSH(arena, files, (struct file){"run_autograder", bytes_of(run)});
}

string_list gradescope_warnings(struct arena *arena, const struct assignment *assignment) {
    string_list warnings = {0};
    long looping_ms = 0;
    VEC_EACH (part, &assignment->parts) {
        long megabytes = (part->limits.memory_bytes >> 20) + OWN_MEGABYTES;
        if (megabytes > DEFAULT_MEGABYTES) {
            VEC_PUSH(arena, &warnings,
                     arena_format(
                         arena,
                         "Work that reaches the memory limit of %s needs a container of %ld MB; "
                         "Gradescope's default is %d MB.",
                         part->name, megabytes, DEFAULT_MEGABYTES));
        }
        VEC_EACH (test_case, &part->cases) {
            looping_ms += part->limits.cpu_ms * (test_case->attempts > 1 ? test_case->attempts : 1);
        }
    }
    /* A container of that size is sure of only half a core. */
    long minutes = (2 * looping_ms + MINUTE_MS - 1) / MINUTE_MS;
    if (minutes > MOST_MINUTES) {
        VEC_PUSH(
            arena, &warnings,
            arena_format(arena,
                         "Work that loops on every case can take %ld minutes on half a core, "
                         "and Gradescope allows at most %d. Set its time-out to that, and lower "
                         "the rubric's cpu limits or use fewer cases.",
                         minutes, MOST_MINUTES));
    } else if (minutes > DEFAULT_MINUTES) {
        VEC_PUSH(arena, &warnings,
                 arena_format(arena,
                              "Work that loops on every case can take %ld minutes on half a core; "
                              "raise Gradescope's time-out of %d minutes.",
                              minutes, DEFAULT_MINUTES));
    }
    return warnings;
}

static bool read_time(const json_t *object, const char *key, time_t *time) {
    const char *text = json_string_value(json_object_get(object, key));
    struct error unused;
    return text && date_parse(text, NULL, time, &unused);
}

static bool read_due_date(const json_t *owner, time_t *time) {
    return read_time(json_object_get(owner, "assignment"), "due_date", time);
}

static long longest_extension(const json_t *metadata) {
    const json_t *users = json_object_get(metadata, "users");
    time_t for_class = 0;
    long longest = 0;
    for (size_t i = 0; i < json_array_size(users) && read_due_date(metadata, &for_class); i++) {
        time_t own = 0;
        if (read_due_date(json_array_get(users, i), &own) && own - for_class > longest) {
            longest = own - for_class;
        }
    }
    return longest;
}

bool gradescope_read_times(struct bytes metadata, struct gradescope_times *times,
                           struct error *error) {
    json_error_t cause;
    json_auto_t *root =
        json_loadb(metadata.data, metadata.size, JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, &cause);
    if (!root) {
        return FAIL(error, STATUS_GRADER_ERROR, "submission_metadata.json is not JSON: %s",
                    cause.text);
    }
    times->extension_s = longest_extension(root);
    return read_time(root, "created_at", &times->handed_in) ||
           FAIL(error, STATUS_GRADER_ERROR, "submission_metadata.json has no time in created_at");
}
