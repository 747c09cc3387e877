#include "cluster/dispatch.h"

#include "base/encoding.h"
#include "base/progress.h"
#include "cluster/armour.h"
#include "cluster/batch.h"
#include "cluster/exchange.h"
#include "cluster/logins.h"
#include "load/course.h"

#include <stdint.h>
#include <string.h>

/* Batches shrink as the work runs out, so that the hosts finish together. */
enum {
    MOST_UNITS_IN_A_BATCH = 16,
    BATCHES_FOR_EACH_SLOT = 2,
    ANY_LIMIT_MS = 1000
};

struct dispatch {
    struct arena *arena;
    const struct harness *harness;
    struct run_folder run_folder;
    pending_list pending; /* sorted by class, then key */
    const char **causes;  /* for each of those, what a worker said of it, or NULL */
    const char *remark;   /* the last failure that names no unit */
    struct buffer reply;
    struct progress progress;
};

static int compare_pending(const void *a, const void *b) {
    const struct pending *first = a;
    const struct pending *second = b;
    int order = strcmp(first->cohort->assignment->name, second->cohort->assignment->name);
    return order != 0 ? order : strcmp(first->unit->key.hex, second->unit->key.hex);
}

/* One unit for each distinct key that has no result yet. */
static pending_list list_unmarked(struct arena *arena, const struct dispatch *dispatch) {
    pending_list left = {0};
    VEC_EACH (pending, &dispatch->pending) {
        if (!pending->unit->marked &&
            (left.count == 0 || compare_pending(pending, VEC_LAST(&left)) != 0)) {
            VEC_PUSH(arena, &left, *pending);
        }
    }
    return left;
}

/* An indented line, or a fix, carries on the message before it. */
static void note_remark(struct dispatch *dispatch, const char *line) {
    struct arena *arena = dispatch->arena;
    const char *text = encoding_printable_line(arena, text_trim(arena, line));
    if (*text) {
        bool more = *line == ' ' || *line == '\'';
        dispatch->remark = more ? arena_format(arena, "%s %s", dispatch->remark, text) : text;
    }
}

static void take_reply(struct dispatch *dispatch) {
    SCOPED_ARENA(scratch);
    SCOPED_PARCEL parcel = {0};
    struct error error;
    if (!parcel_open(scratch, buffer_bytes(&dispatch->reply), BATCH_REPLY_KIND, "a host's reply",
                     &parcel, &error)) {
        note_remark(dispatch, error.message);
        return;
    }
    const json_t *results = json_object_get(parcel.manifest, "results");
    for (size_t i = 0; i < dispatch->pending.count; i++) {
        const struct pending *pending = &dispatch->pending.items[i];
        struct unit *unit = pending->unit;
        if (unit->marked || !json_object_get(results, unit->key.hex)) {
            continue;
        }
        if (!exchange_receive(dispatch->arena, &parcel, &unit->key, &pending->cohort->store, unit,
                              &error)) {
            dispatch->causes[i] = arena_strdup(dispatch->arena, error.message);
        } else if (i == 0 || compare_pending(pending - 1, pending) != 0) {
            progress_advance(&dispatch->progress, 1);
        }
    }
}

static void hear_workers(void *context, const char *line) {
    struct dispatch *dispatch = context;
    enum armour_line kind = line ? armour_read(&dispatch->reply, line) : ARMOUR_MORE;
    if (kind == ARMOUR_END) {
        take_reply(dispatch);
    } else if (kind == ARMOUR_OTHER) {
        note_remark(dispatch, line);
    } else if (!line) {
        progress_advance(&dispatch->progress, 0);
    }
}

/* Read afresh, since a class may hold only some of its assignment's parts. Each unit carries its
 * own limits, so a derived one only has to be valid here. */
static bool pack_course(struct arena *arena, const struct harness *harness, const char *name,
                        file_list *files, struct error *error) {
    const struct assignment *assignment =
        course_load(arena, harness->course, name, COURSE_COMPLETE, error);
    if (!assignment) {
        return false;
    }
    VEC_EACH (part, &assignment->parts) {
        if (part->cpu_times_reference > 0) {
            part->limits.cpu_ms = part->limits.wall_ms = ANY_LIMIT_MS;
        }
    }
    *files = (file_list){0};
    return harness->hosts->pack_course(arena, assignment, "", files, error);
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

static bool write_batches(struct arena *arena, const struct dispatch *dispatch,
                          const pending_list *left, size_t slots, string_list *paths,
                          struct error *error) {
    const struct harness *harness = dispatch->harness;
    file_list course = {0};
    for (size_t first = 0, size = 0; first < left->count; first += size) {
        SCOPED_ARENA(scratch);
        const struct pending *units = &left->items[first];
        const char *path = arena_format(arena, "%s/%zu.batch", dispatch->run_folder.inner, first);
        struct bytes packed;
        size = batch_size(left, first, slots);
        if (((first == 0 || units[-1].cohort != units->cohort) &&
             !pack_course(arena, harness, units->cohort->assignment->name, &course, error)) ||
            !batch_pack(scratch, harness, &course, units, size, &packed, error) ||
            !file_write(path, packed, error)) {
            return false;
        }
        VEC_PUSH(arena, paths, path);
    }
    return true;
}

static bool run_round(struct dispatch *dispatch, login_list *logins, struct error *error) {
    SCOPED_ARENA(arena);
    pending_list left = list_unmarked(arena, dispatch);
    string_list paths = {0};
    size_t slots = 0;
    VEC_EACH (login, logins) {
        slots += login->slots;
    }
    return left.count == 0 || slots == 0 ||
           (write_batches(arena, dispatch, &left, slots, &paths, error) &&
            logins_run(dispatch->harness->hosts, &dispatch->run_folder, logins, &paths,
                       hear_workers, dispatch, error));
}

/* What is left goes round again, for as long as a round marks something or rules out a host. */
static bool run_together(struct dispatch *dispatch, struct error *error) {
    login_list live = {0};
    VEC_EACH (login, &dispatch->harness->hosts->fit) {
        VEC_PUSH(dispatch->arena, &live, *login);
    }
    for (size_t done = SIZE_MAX, hosts = 0;
         done != dispatch->progress.done || hosts != live.count;) {
        done = dispatch->progress.done;
        hosts = live.count;
        if (!run_round(dispatch, &live, error)) {
            return false;
        }
    }
    return true;
}

/* A host may have been ruled out by one bad batch, so each gets a last try at all that is left. */
static bool run_rounds(struct dispatch *dispatch, struct error *error) {
    struct hosts *hosts = dispatch->harness->hosts;
    if (!run_folder_start(dispatch->arena, &dispatch->run_folder, error) ||
        !logins_greet(dispatch->arena, hosts, &dispatch->run_folder, error)) {
        return false;
    }
    dispatch->progress = progress_start(list_unmarked(dispatch->arena, dispatch).count);
    bool ran = run_together(dispatch, error);
    VEC_EACH (login, &hosts->fit) {
        ran = ran && run_round(dispatch, &(login_list){login, 1, 0}, error);
    }
    progress_finish(&dispatch->progress);
    return ran;
}

void dispatch_mark(struct arena *arena, const struct harness *harness,
                   const pending_list *pending) {
    struct dispatch dispatch = {.arena = arena,
                                .harness = harness,
                                .pending = *pending,
                                .causes = ARENA_NEW(arena, const char *, pending->count),
                                .remark = "its workers ended without a word",
                                .reply = {.arena = arena}};
    struct error error;
    VEC_SORT(&dispatch.pending, compare_pending);
    const char *otherwise = run_rounds(&dispatch, &error)
                                ? arena_format(arena, "no host could mark it: %s", dispatch.remark)
                                : error.message;
    run_folder_stop(&dispatch.run_folder);
    for (size_t i = 0; i < pending->count; i++) {
        struct unit *unit = dispatch.pending.items[i].unit;
        if (!unit->marked) {
            harness_fail_unit(arena, unit, dispatch.causes[i] ? dispatch.causes[i] : otherwise);
        }
    }
}
