/* Jobs that talk to a dialogue or an interactor, under each layer. Scripts stand in for programs.
 */
#include "sandbox/sandbox.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

struct fixture {
    struct arena *arena;
    struct sandbox *sandbox;
    long wall_ms;
    struct error error;
};

static struct job script_job(const struct fixture *fixture, const char *script) {
    struct job job = {STRINGS(fixture->arena, "bash", "-c", script), .limits = job_tool_limits};
    job.limits.wall_ms = fixture->wall_ms;
    return job;
}

/* As "FAILED-STEP HOW-IT-ENDED\nTRANSCRIPT". */
static const char *talk(struct fixture *fixture, const char *script, const char *dialogue) {
    struct job job = script_job(fixture, script);
    struct job_result result;
    job.dialogue = bytes_of(dialogue);
    if (!sandbox_run(fixture->arena, fixture->sandbox, &job, &result, &fixture->error)) {
        return fixture->error.message;
    }
    return arena_format(fixture->arena, "%d %s\n%s", result.talk.failed_step,
                        result.talk.cut_off ? "cut off" : job_describe_end(fixture->arena, &result),
                        result.talk.transcript.data);
}

#define ENDED " exited with status 0\n"
#define ASSERT_TALK(script, dialogue, outcome)                                                     \
    assert_string_equal(talk(*state, script, dialogue), outcome)

static void every_way_of_waiting_for_input_is_seen(void **state) {
    static const char *const ways[] = {
        "read a",
        "read -t 60 a",
        "read a </dev/tty",
        "read a </dev/stdin",
        "read -n 2 a",
        "a=$(head -n 1)",
        "a=$(python3 -ISc 'import select; p = select.poll(); p.register(0, select.POLLIN); "
        "p.poll(); print(input())')",
        "a=$(python3 -ISc 'import select; p = select.epoll(); p.register(0, select.EPOLLIN); "
        "p.poll(); print(input())')",
    };
    struct fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        ASSERT_TALK(arena_format(fixture->arena, "printf '?' >&2; %s; echo \"[$a]\"", ways[i]),
                    "< ?\nwaits\n> hi\n< [hi]\nends", "0" ENDED "< ?\n> hi\n< [hi]\n");
    }
}

static void working_sleeping_or_reading_a_pipe_is_not_waiting(void **state) {
    ASSERT_TALK("for ((i = 0; i < 20000; i++)); do :; done; sleep 0.1 | cat; echo bye", "waits",
                "1" ENDED "< bye\n");
    ASSERT_TALK("printf 4; sleep 0.1; echo 2; read a", "< 42\nwaits", "0 cut off\n< 42\n");
}

static void text_must_come_in_order_and_after_what_was_typed(void **state) {
    ASSERT_TALK("echo a b; read x", "< b\n< a", "2 cut off\n< a b\n");
    ASSERT_TALK("echo a; read x", "> 1\n< a", "2" ENDED "< a\n> 1\n");
    ASSERT_TALK("stty echo; read x", "> 1\n< 1", "2" ENDED "> 1\n");
    ASSERT_TALK("printf '14\\r\\n4\\r\\n5'", "~ ^4$\n< 5", "0" ENDED "< 14\r\n< 4\r\n< 5");
    ASSERT_TALK("echo 14", "~ \\b4", "1" ENDED "< 14\n");
}

static void ending_too_early_or_too_late_fails(void **state) {
    ASSERT_TALK("read a", "> 1\n> 2", "2" ENDED "> 1\n");
    ASSERT_TALK("read a; read b", "> 1\nends", "2 cut off\n> 1\n");
}

static void after_a_failed_step_the_rest_is_typed_but_not_shown(void **state) {
    ASSERT_TALK("echo a; read x; echo b; exit $x", "< z\n> 7\n< y",
                "1 exited with status 7\n< a\n");
}

static void control_keys_work(void **state) {
    ASSERT_TALK("cat; echo end; read a", "> x\n< x\neof\n< end\nwaits",
                "0 cut off\n> x\n< x\n> (Ctrl-D)\n< end\n");
    ASSERT_TALK("trap 'echo caught' INT; sleep 60; read a", "ctrl-c\n< caught",
                "0 cut off\n> (Ctrl-C)\n< caught\n");
}

static void a_child_may_print_late_or_never(void **state) {
    ASSERT_TALK("(sleep 0.1; echo late) & read a", "< late\n> 1", "0" ENDED "< late\n> 1\n");
    ASSERT_TALK("sleep 60 & read a; read b", "> 1\nwaits", "0 cut off\n> 1\n");
}

static void a_long_dialogue_uses_up_no_wall_time_and_keeps_its_end(void **state) {
    struct fixture hurried = *(struct fixture *)*state;
    struct buffer steps = {.arena = hurried.arena};
    hurried.wall_ms = 250;
    for (int i = 0; i < 400; i++) {
        buffer_format(&steps, "> this is the line that has the number %d\n< %d\n", i, i);
    }
    const char *outcome = talk(&hurried, "cat", buffer_text(&steps));
    assert_true(text_starts_with(outcome, "0 cut off\n...\n"));
    assert_true(text_ends_with(outcome, "\n< this is the line that has the number 399\n"));
}

static void a_program_whose_state_is_hidden_is_our_failure(void **state) {
    struct fixture hurried = *(struct fixture *)*state;
    hurried.wall_ms = 200;
    const char *outcome =
        talk(&hurried,
             "exec python3 -ISc 'import ctypes; ctypes.CDLL(None).prctl(4, 0, 0, 0, 0); input()'",
             "> 1");
    assert_true(text_starts_with(outcome, "cannot tell whether the program is waiting"));
}

/* As "INTERACTOR'S-STATUS HOW-THE-PROGRAM-ENDED". */
static const char *interact(struct fixture *fixture, const char *program, const char *interactor) {
    struct job job = script_job(fixture, program);
    struct job other = script_job(fixture, interactor);
    struct job_result result;
    other.limits.wall_ms = job_tool_limits.wall_ms;
    job.interactor = &other;
    if (!sandbox_run(fixture->arena, fixture->sandbox, &job, &result, &fixture->error)) {
        return fixture->error.message;
    }
    return arena_format(fixture->arena, "%d %s", result.interactor->status,
                        result.talk.cut_off ? "cut off"
                                            : job_describe_end(fixture->arena, &result));
}

#define ASSERT_INTERACTION(program, interactor, outcome)                                           \
    assert_string_equal(interact(*state, program, interactor), outcome)

static void more_than_a_pipe_holds_passes_each_way(void **state) {
    ASSERT_INTERACTION("head -c 900000",
                       "head -c 900000 /dev/zero; [ $(wc -c) = 900000 ] && exit 42",
                       "42 exited with status 0");
}

static void neither_side_dies_of_the_other_s_end(void **state) {
    ASSERT_INTERACTION("true", "cat; head -c 300000 /dev/zero && exit 43",
                       "43 exited with status 0");
    ASSERT_INTERACTION("cat; head -c 300000 /dev/zero", "exit 42", "42 exited with status 0");
}

static void a_rejected_program_is_stopped_at_its_next_read(void **state) {
    ASSERT_INTERACTION("echo 1; read a; read b; exit 9", "read a; echo no; exit 43", "43 cut off");
}

static void an_interactor_s_crash_is_our_failure(void **state) {
    ASSERT_INTERACTION("read a", "kill -SEGV $$",
                       "the interactor neither accepted (42) nor rejected (43): it was ended by "
                       "signal 11 (Segmentation fault)");
    ASSERT_INTERACTION(
        "read a", "exit 0",
        "the interactor neither accepted (42) nor rejected (43): it exited with status 0");
}

static void the_program_s_wall_time_runs_only_while_the_interactor_waits_too(void **state) {
    struct fixture hurried = *(struct fixture *)*state;
    hurried.wall_ms = 300;
    assert_string_equal(interact(&hurried, "read a",
                                 "end=$((${EPOCHREALTIME/./} + 600000)); while "
                                 "((${EPOCHREALTIME/./} < end)); do :; done; echo; exit 42"),
                        "42 exited with status 0");
    assert_string_equal(interact(&hurried, "read a", "read a; exit 43"),
                        "43 slept or waited for too long");
}

static int open_layer(void **state, enum sandbox_layer layer) {
    struct arena *arena = arena_new();
    struct fixture *fixture = *state = ARENA_NEW(arena, struct fixture, 1);
    *fixture = (struct fixture){arena, .wall_ms = 10000};
    fixture->sandbox = sandbox_open(&(struct sandbox_config){.layer = layer}, &fixture->error);
    return !fixture->sandbox;
}

static int open_bubblewrap(void **state) {
    return open_layer(state, LAYER_BUBBLEWRAP);
}

static int open_landlock(void **state) {
    return open_layer(state, LAYER_LANDLOCK);
}

static int tear_down(void **state) {
    struct fixture *fixture = *state;
    sandbox_close(fixture->sandbox);
    arena_free(fixture->arena);
    return 0;
}

#define IN_BOTH(test)                                                                              \
    {#test " (bubblewrap)", test, open_bubblewrap, tear_down, NULL}, {                             \
#test " (landlock)", test, open_landlock, tear_down, NULL                                  \
    }

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_BOTH(every_way_of_waiting_for_input_is_seen),
        IN_BOTH(working_sleeping_or_reading_a_pipe_is_not_waiting),
        IN_BOTH(text_must_come_in_order_and_after_what_was_typed),
        IN_BOTH(ending_too_early_or_too_late_fails),
        IN_BOTH(after_a_failed_step_the_rest_is_typed_but_not_shown),
        IN_BOTH(control_keys_work),
        IN_BOTH(a_child_may_print_late_or_never),
        IN_BOTH(a_long_dialogue_uses_up_no_wall_time_and_keeps_its_end),
        IN_BOTH(a_program_whose_state_is_hidden_is_our_failure),
        IN_BOTH(more_than_a_pipe_holds_passes_each_way),
        IN_BOTH(neither_side_dies_of_the_other_s_end),
        IN_BOTH(a_rejected_program_is_stopped_at_its_next_read),
        IN_BOTH(an_interactor_s_crash_is_our_failure),
        IN_BOTH(the_program_s_wall_time_runs_only_while_the_interactor_waits_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
