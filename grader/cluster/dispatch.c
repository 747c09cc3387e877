#include "cluster/dispatch.h"

#include "authoring/bundle.h"
#include "base/encoding.h"
#include "base/progress.h"
#include "cluster/batch.h"
#include "cluster/results.h"

/* Batches shrink as the work runs out, so that the hosts finish together. */
enum {
    MOST_UNITS_IN_A_BATCH = 16,
    BATCHES_FOR_EACH_SLOT = 2,
    MOST_COMPLAINT_BYTES = 2000
};

struct dispatch {
    struct arena *arena;
    const struct harness *harness;
    struct hosts *hosts;
    struct run_folder run_folder;
    pending_list pending;
    const char **causes;   /* for each of those, what a worker said of it, or NULL */
    const char *complaint; /* the last failure that names no unit */
    struct progress progress;
};

static void note_complaint(struct dispatch *dispatch, struct bytes said) {
    SCOPED_ARENA(arena);
    const char *text = text_trim(arena, bytes_head(arena, said, MOST_COMPLAINT_BYTES).data);
    if (*text) {
        dispatch->complaint =
            encoding_printable_line(dispatch->arena, text_replace(arena, text, "\n", " "));
    }
}

static void take_reply(struct dispatch *dispatch, const char *path) {
    SCOPED_ARENA(scratch);
    const struct store *store = &dispatch->pending.items[0].cohort->store;
    struct bytes said;
    struct error error;
    json_auto_t *reply =
        file_read(scratch, path, &said, &error) ? batch_read_reply(said, store, &error) : NULL;
    if (!reply) {
        note_complaint(dispatch, bytes_of(error.message));
        if (file_read(scratch, arena_format(scratch, "%s.err", path), &said, &error)) {
            note_complaint(dispatch, said);
        }
    }
    for (size_t i = 0; i < dispatch->pending.count; i++) {
        const struct pending *pending = &dispatch->pending.items[i];
        const json_t *entry =
            pending->unit->marked ? NULL : results_find(reply, pending->cohort, pending->unit);
        if (entry && results_receive(dispatch->arena, entry, store, pending->unit, &error)) {
            progress_advance(&dispatch->progress, 1);
        } else if (entry) {
            dispatch->causes[i] = arena_strdup(dispatch->arena, error.message);
        }
    }
}

static void hear_parallel(void *context, const char *line) {
    struct dispatch *dispatch = context;
    if (!line) {
        progress_advance(&dispatch->progress, 0);
    } else if (text_starts_with(line, dispatch->run_folder.inner)) {
        take_reply(dispatch, line);
    } else {
        note_complaint(dispatch, bytes_of(line));
    }
}

static size_t batch_size(const pending_list *left, size_t first, size_t slots) {
    size_t wanted = 1 + (left->count - first - 1) / (slots * BATCHES_FOR_EACH_SLOT);
    size_t size = 1;
    while (size < wanted && size < MOST_UNITS_IN_A_BATCH &&
           left->items[first + size].cohort == left->items[first].cohort) {
        size++;
    }
    return size;
}

/* A host proves a part's unit tests and supplied files with its reference, as this machine would.
 */
static bool gather_course(struct arena *arena, const struct assignment *assignment,
                          file_list *files, struct error *error) {
    *files = (file_list){0};
    bool gathered = bundle_course(arena, assignment, "", files, error);
    VEC_EACH (part, &assignment->parts) {
        gathered = gathered && (part_course_files(arena, part).count == 0 ||
                                bundle_solution(arena, part, "", files, error));
    }
    return gathered;
}

static bool write_batches(struct arena *arena, const struct dispatch *dispatch, size_t slots,
                          string_list *paths, struct error *error) {
    pending_list left = {0};
    VEC_EACH (pending, &dispatch->pending) {
        if (!pending->unit->marked) {
            VEC_PUSH(arena, &left, *pending);
        }
    }
    file_list course = {0};
    for (size_t first = 0, size = 0; first < left.count; first += size) {
        SCOPED_ARENA(scratch);
        const struct pending *units = &left.items[first];
        const char *path = arena_format(arena, "%s/%zu.batch", dispatch->run_folder.inner, first);
        bool new_class = first == 0 || units[-1].cohort != units->cohort;
        struct bytes packed;
        size = batch_size(&left, first, slots);
        if ((new_class && !gather_course(arena, units->cohort->assignment, &course, error)) ||
            !batch_pack(scratch, dispatch->harness, &course, units, size, &packed, error) ||
            !file_write(path, packed, error)) {
            return false;
        }
        VEC_PUSH(arena, paths, path);
    }
    return true;
}

/* What is left goes round again, on those that succeeded, for as long as a round marks something.
 */
static bool run_rounds(struct dispatch *dispatch, const struct login *logins, size_t count,
                       struct error *error) {
    SCOPED_ARENA(arena);
    const struct progress *progress = &dispatch->progress;
    login_list live = {0};
    for (size_t i = 0; i < count; i++) {
        VEC_PUSH(arena, &live, logins[i]);
    }
    for (bool gaining = true; gaining && live.count > 0 && progress->done < progress->total;) {
        string_list paths = {0};
        size_t before = progress->done;
        size_t slots = 0;
        VEC_EACH (login, &live) {
            slots += login->slots;
        }
        if (!write_batches(arena, dispatch, slots > 0 ? slots : 1, &paths, error) ||
            !hosts_run(dispatch->hosts, &dispatch->run_folder, &live, &paths, hear_parallel,
                       dispatch, error)) {
            return false;
        }
        gaining = progress->done > before;
    }
    return true;
}

/* A host may have been ruled out by one bad batch, so each gets a last try at all that is left. */
static bool run_on_hosts(struct dispatch *dispatch, struct error *error) {
    const login_list *fit = &dispatch->hosts->fit;
    if (!run_folder_start(dispatch->arena, &dispatch->run_folder, error) ||
        !hosts_greet(dispatch->arena, dispatch->hosts, &dispatch->run_folder, error)) {
        return false;
    }
    dispatch->progress = progress_start(dispatch->pending.count);
    bool ran = run_rounds(dispatch, fit->items, fit->count, error);
    VEC_EACH (login, fit) {
        ran = ran && run_rounds(dispatch, login, 1, error);
    }
    progress_finish(&dispatch->progress);
    return ran;
}

void dispatch_mark(struct arena *arena, const struct harness *harness, struct hosts *hosts,
                   struct class_work *classes, size_t count) {
    struct dispatch dispatch = {arena, harness, hosts,
                                .pending = pending_find(arena, harness, classes, count),
                                .complaint = "its workers ended without a word"};
    if (dispatch.pending.count > 0) {
        struct error error;
        dispatch.causes = ARENA_NEW(arena, const char *, dispatch.pending.count);
        if (run_on_hosts(&dispatch, &error)) {
            error_set(&error, STATUS_GRADER_ERROR, "no host could mark it: %s", dispatch.complaint);
        }
        run_folder_stop(&dispatch.run_folder);
        for (size_t i = 0; i < dispatch.pending.count; i++) {
            struct unit *unit = dispatch.pending.items[i].unit;
            if (!unit->marked) {
                unit_fail(arena, unit, dispatch.causes[i] ? dispatch.causes[i] : error.message);
            }
        }
    }
    pending_finish(arena, harness, &dispatch.pending, classes, count);
}
