#include "platform/gradescope.h"

#include "base/asset.h"
#include "base/dates.h"
#include "base/encoding.h"
#include "base/json.h"
#include "platform/all.h"

#include <fnmatch.h>
#include <string.h>
#include <yaml.h>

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

enum {
    METADATA_DEPTH = 64,
    METADATA_PLACE_BYTES = 64, /* longer than any place that is read */
};

/* Walks an export's submission_metadata.yml, which also holds every result and so can be large. */
struct metadata_reader {
    struct arena *arena;
    const submission_list *all;
    yaml_parser_t yaml;
    yaml_event_t event;
    struct submission *submission; /* that the present top key names, or NULL */
};

static bool next_event(struct metadata_reader *reader) {
    yaml_event_delete(&reader->event);
    return yaml_parser_parse(&reader->yaml, &reader->event) &&
           reader->event.type != YAML_STREAM_END_EVENT;
}

static struct submission *submission_named(const submission_list *all, const char *folder) {
    VEC_EACH (submission, all) {
        if (text_equal((*submission)->id, folder)) {
            return *submission;
        }
    }
    return NULL;
}

/* "2027-01-15 10:00:00.000000000 -08:00"; with no offset, YAML means UTC. */
static bool read_created(const char *text, time_t *time) {
    struct tm fields = {0};
    const char *rest = strptime(text, "%Y-%m-%d%n%H:%M:%S", &fields);
    rest = rest ? rest : strptime(text, "%Y-%m-%dT%H:%M:%S", &fields);
    rest = rest ? rest + strspn(rest, ".0123456789 ") : NULL;
    rest = rest && *rest ? strptime(rest, "%z", &fields) : rest;
    long offset_s = fields.tm_gmtoff;
    *time = timegm(&fields) - offset_s;
    return rest && !*rest;
}

/* `place` is the keys that lead to the value from its submission, with '-' for an item of a list.
 */
static void take_value(struct metadata_reader *reader, const char *place, const char *text) {
    struct submission *submission = reader->submission;
    if (text_equal(place, ":created_at")) {
        submission->has_time = read_created(text, &submission->handed_in);
    } else if (text_starts_with(place, ":submitters-") && *text &&
               submission->submitters.count > 0) {
        struct submitter *submitter = VEC_LAST(&submission->submitters);
        const char *key = place + strlen(":submitters-");
        text = encoding_printable_line(reader->arena, text);
        if (text_equal(key, ":sid") || (text_equal(key, ":email") && !submitter->id)) {
            submitter->id = text;
        } else if (text_equal(key, ":name")) {
            submitter->name = text;
        }
    }
}

/* Reads the node that starts at the present event. */
static bool read_node(struct metadata_reader *reader, const char *place, int depth) {
    yaml_event_type_t type = reader->event.type;
    if (reader->submission && text_equal(place, ":submitters-")) {
        VEC_PUSH(reader->arena, &reader->submission->submitters, (struct submitter){0});
    }
    if (type == YAML_SCALAR_EVENT && reader->submission) {
        take_value(reader, place, (const char *)reader->event.data.scalar.value);
    }
    if (type == YAML_SCALAR_EVENT || type == YAML_ALIAS_EVENT) {
        return true;
    }
    while (depth < METADATA_DEPTH && next_event(reader)) {
        if (reader->event.type == YAML_MAPPING_END_EVENT ||
            reader->event.type == YAML_SEQUENCE_END_EVENT) {
            return true;
        }
        char inner[METADATA_PLACE_BYTES];
        bool keyed = type == YAML_MAPPING_START_EVENT;
        if (keyed && reader->event.type != YAML_SCALAR_EVENT) {
            return false;
        }
        const char *key = keyed ? (const char *)reader->event.data.scalar.value : "-";
        if (depth == 0) {
            reader->submission = submission_named(reader->all, key);
        }
        snprintf(inner, sizeof inner, "%s%s", place, depth == 0 ? "" : key);
        if ((keyed && !next_event(reader)) || !read_node(reader, inner, depth + 1)) {
            return false;
        }
    }
    return false;
}

/* One submitter is the student; several are a team. */
static void name_submitters(struct arena *arena, struct submission *submission, bool read) {
    submission->unnamed = !read || submission->submitters.count == 0;
    VEC_EACH (submitter, &submission->submitters) {
        submission->unnamed |= !submitter->id;
    }
    if (submission->unnamed) {
        note_add(arena, &submission->notes, NOTE_ATTENTION, "%s %s.",
                 gradescope_platform.index_name,
                 read ? "does not say whose this is" : "cannot be read");
    } else if (submission->submitters.count == 1) {
        submission->id = submission->submitters.items[0].id;
        submission->name = submission->submitters.items[0].name;
    }
    if (submission->unnamed || submission->submitters.count == 1) {
        submission->submitters.count = 0;
    }
    if (!submission->unnamed && !submission->has_time) {
        note_add(arena, &submission->notes, NOTE_ATTENTION,
                 "The hand-in time in %s cannot be read.", gradescope_platform.index_name);
    }
}

static void read_metadata(struct arena *arena, struct bytes content, const submission_list *all) {
    struct metadata_reader reader = {.arena = arena, .all = all};
    bool read = yaml_parser_initialize(&reader.yaml);
    if (read) {
        yaml_parser_set_input_string(&reader.yaml, (const unsigned char *)content.data,
                                     content.size);
        while (read && reader.event.type != YAML_MAPPING_START_EVENT) {
            read = next_event(&reader);
        }
        read = read && read_node(&reader, "", 0);
        yaml_event_delete(&reader.event);
        yaml_parser_delete(&reader.yaml);
    }
    VEC_EACH (submission, all) {
        name_submitters(arena, *submission, read);
    }
}

/* submission_<number>/, which only the metadata ties to a student. */
static bool claim_name(struct arena *arena, const struct node *node, struct claim *claim) {
    claim->id = node->name;
    if (fnmatch("submission_[0-9]*", node->name, 0) != 0) {
        return false;
    }
    claim_add(arena, claim, node, node_is_folder(node) ? "" : node->name, PIECE_WORK);
    return true;
}

const struct platform gradescope_platform = {
    .title = "Gradescope",
    .claim = claim_name,
    .index_name = "submission_metadata.yml",
    .needs_index = true,
    .read_index = read_metadata,
};
