/* The words for a wrong output, an early end, a loop or a wait. */
#include "diagnose/wording.h"

#define READS "scanf fscanf getchar getc fgetc fgets getline read fread cin"

enum {
    MOST_WAITS_SHOWN = 6
};

static const struct wait {
    const char *kind, *what, *advice;
    bool for_a_thread; /* only another thread can end it */
} waits[] = {
    {"lock", "for a lock", "Unlock on every path, and take locks in the same order everywhere.",
     true},
    {"condition", "on a condition",
     "Test the condition in a loop with the lock held, and signal after every change to it.", true},
    {"semaphore", "on a semaphore", "Check its first value, and that each wait has a post.", true},
    {"join", "for a thread to end", "Check that every thread can reach its end.", true},
    {"sleep", "for time to pass", "Take out the pause, or the loop that repeats it.", false},
    {"child", "for another process to end",
     "A child that reads a pipe ends only when every process has closed the writing end.", false},
    {"read", "for input that never comes",
     "Read only what the task provides. A pipe ends only when every process has closed its "
     "writing end.",
     false},
    {"write", "for room to write", "A pipe is full, and nothing is reading it.", false},
    {"other", "for something that never happens", NULL, false},
};

static const struct wait *wait_of(const char *kind) {
    const struct wait *row = waits;
    while (row < waits + COUNT_OF(waits) - 1 && !text_equal(row->kind, kind)) {
        row++;
    }
    return row;
}

/* "in worker at a.c:12 for a lock", once for each place. */
static const char *list_waits(const struct scene *scene) {
    string_list places = {0};
    VEC_EACH (wait, &scene->stop->waits) {
        const struct call *call = &wait->call;
        /* Another thread that is in the text of main is in a lambda. */
        bool named = call->function &&
                     (wait == scene->stop->waits.items || !text_equal(call->function, "main"));
        const char *words =
            call->place.file ? arena_format(scene->arena, "%s waits at %s:%d %s",
                                            named ? call->function : "a thread", call->place.file,
                                            call->place.line, wait_of(wait->kind)->what)
                             : NULL;
        if (words && !strings_contain(&places, words)) {
            VEC_PUSH(scene->arena, &places, words);
        }
    }
    strings_sort(&places);
    places.count = places.count < MOST_WAITS_SHOWN ? places.count : MOST_WAITS_SHOWN;
    return strings_join(scene->arena, &places, "; ");
}

static void explain_wait(const struct scene *scene, struct diagnosis *diagnosis) {
    const struct stop *stop = scene->stop;
    const struct wait *first = wait_of(stop->signs.count > 0 ? stop->signs.items[0] : NULL);
    bool deadlock = stop->waits.count > 0;
    VEC_EACH (wait, &stop->waits) {
        deadlock &= wait_of(wait->kind)->for_a_thread;
    }
    diagnosis->advice = first->advice;
    if (stop->waits.count > 1) {
        diagnosis->message =
            arena_format(scene->arena, "%s: %s.",
                         deadlock ? "This is a deadlock, in which every thread waits for another"
                                  : "Every thread was waiting when time ran out",
                         list_waits(scene));
    } else {
        diagnosis->message = arena_format(
            scene->arena,
            deadlock ? "This is a deadlock: it waits here %s, and there is no other thread."
                     : "The program waits here %s.",
            first->what);
    }
}

static bool loop_reads(const struct scene *scene, struct place place) {
    const struct listed_file *file = listing_file(scene->files, place);
    for (size_t i = 0; file && i < file->loops.count; i++) {
        const struct listed_loop *loop = &file->loops.items[i];
        if (loop->test == place.line) {
            return listing_mentions(scene->files, (struct place){place.file, loop->first},
                                    loop->last, READS);
        }
    }
    return false;
}

static void explain_loop(const struct scene *scene, struct diagnosis *diagnosis) {
    enum verdict verdict = scene->result->verdict;
    if (strings_contain(&scene->stop->signs, "input-ended") &&
        loop_reads(scene, diagnosis->calls.items[0].place)) {
        diagnosis->message = "This loop goes on after the input has ended.";
        diagnosis->advice = "Leave it when a read fails: scanf then gives EOF, fgets gives NULL, "
                            "and cin >> x is false.";
        return;
    }
    diagnosis->message = verdict == VERDICT_OUTPUT_LIMIT ? "This loop goes on printing."
                         : verdict == VERDICT_OUT_OF_MEMORY
                             ? "This loop goes on taking memory."
                             : "This loop never ends, or is too slow.";
    diagnosis->advice = "Check that each pass brings its condition nearer to false. If it does, "
                        "find a method that needs fewer passes.";
}

static void explain_end(const struct scene *scene, struct diagnosis *diagnosis) {
    const char *how = scene->stop->reason == STOP_EXIT ? "This call of exit" : "This return";
    diagnosis->message =
        arena_format(scene->arena,
                     scene->result->verdict == VERDICT_BAD_EXIT
                         ? "%s ends the program with the wrong exit status."
                         : "%s ends the program before it has printed all that it should.",
                     how);
}

static void explain_output(const struct scene *scene, struct diagnosis *diagnosis) {
    const struct difference *difference = &scene->result->difference;
    diagnosis->message =
        !difference->got        ? "This is the last statement to print, and more should follow."
        : !difference->expected ? "This prints more, when the output should have ended."
        : difference->only_white_space
            ? "This prints the first wrong character. Only the white space is wrong."
            : "This prints the first wrong character.";
}

static void explain_supplied(const struct scene *scene, struct diagnosis *diagnosis) {
    const char *what = scene->stop->reason != STOP_OUTPUT ? "ends the program"
                       : scene->result->difference.got    ? "prints the first wrong character"
                                                          : "stops printing too soon";
    diagnosis_add_call(scene->arena, diagnosis, scene->stop->entered);
    diagnosis->message =
        arena_format(scene->arena, "The supplied code calls this function, and then %s.", what);
    diagnosis->advice = "Check what this function returns, and what earlier calls left for it.";
}

struct diagnosis wording_of_stop(const struct scene *scene) {
    struct diagnosis diagnosis = scene->stop->seen;
    enum stop_reason reason = scene->stop->reason;
    if (diagnosis.calls.count == 0) {
        if (scene->stop->entered.place.file) {
            explain_supplied(scene, &diagnosis);
        }
    } else if (reason == STOP_WAIT) {
        explain_wait(scene, &diagnosis);
    } else if (reason == STOP_LOOP) {
        explain_loop(scene, &diagnosis);
    } else if (reason == STOP_RECURSION) {
        diagnosis.message = "This function calls itself too many times to finish.";
        diagnosis.advice = "Look for work that it does again and again, and remember the results "
                           "or use a loop.";
    } else if (reason == STOP_OUTPUT) {
        explain_output(scene, &diagnosis);
    } else {
        explain_end(scene, &diagnosis);
    }
    return diagnosis;
}
