#include "run/conversation.h"

#include "base/encoding.h"
#include "course/course_file.h"
#include "course/dialogue.h"
#include "run/checker.h"

enum {
    SHOWN_LINES = 16
};

static void find_wrong(struct case_result *result, double share, const char *summary) {
    result->verdict = VERDICT_WRONG_OUTPUT;
    result->share = share;
    result->summary = summary;
}

static const char *step_summary(const struct step *step, enum talk_state state) {
    return step_reads(step)
               ? "The program did not print what was expected at one point of the dialogue."
           : state == TALK_ASKING ? "The program asked for more input when it should have ended."
                                  : "The program ended when it should have asked for input.";
}

static const char *step_detail(struct arena *arena, const struct step *step,
                               enum talk_state state) {
    static const char *const instead[] = {[TALK_ASKING] = "it asked for input",
                                          [TALK_ENDED] = "it ended",
                                          [TALK_STOPPED] = "it had not when it was stopped"};
    const char *text = encoding_printable_line(arena, step->text);
    const char *wanted = step->kind == STEP_TEXT ? arena_format(arena, "printed \"%s\"", text)
                         : step->kind == STEP_PATTERN
                             ? arena_format(arena, "printed a match for the pattern \"%s\"", text)
                         : step->kind == STEP_ENDS ? "ended"
                                                   : "asked for input";
    return arena_format(arena, "At the end of this conversation it should have %s, but %s.", wanted,
                        instead[state]);
}

static bool judge_dialogue(struct arena *arena, const struct test_case *test_case,
                           const struct job_talk *talk, struct case_result *result,
                           const char **comment, struct error *error) {
    SCOPED_ARENA(scratch);
    struct bytes content;
    if (talk->failed_step == 0) {
        return true;
    }
    if (!course_file_read(scratch, &test_case->dialogue, &content, error)) {
        return false;
    }
    step_list steps = dialogue_parse(scratch, content);
    if ((size_t)talk->failed_step > steps.count) {
        return FAIL(error, STATUS_GRADER_ERROR, "%s changed while it was in use",
                    test_case->dialogue.path);
    }
    const struct step *step = &steps.items[talk->failed_step - 1];
    *comment = step_detail(arena, step, talk->state);
    result->ran_on = result->verdict == VERDICT_TIMED_OUT && talk->state == TALK_ASKING;
    if (result->ran_on || result->verdict >= VERDICT_WRONG_OUTPUT) {
        find_wrong(result, 0, step_summary(step, talk->state));
    }
    return true;
}

static bool judge_interaction(struct arena *arena, const struct test_case *test_case,
                              const struct job_result *run, struct case_result *result,
                              const char **comment, struct error *error) {
    struct checker_answer answer;
    if (!checker_read_answer(arena, "interactor", test_case->name, run->interactor, &answer,
                             error)) {
        return false;
    }
    /* As at Kattis, running on after a wrong answer is still a wrong answer. */
    result->ran_on = result->verdict == VERDICT_TIMED_OUT && run->talk.rejected_first;
    if (result->ran_on || (result->verdict == VERDICT_PASSED && answer.share < 1)) {
        find_wrong(result, answer.share,
                   answer.share > 0 ? "The program's answers are only partly right."
                                    : "The program's answers are not right.");
    }
    /* What it says of a program that broke off is only that the output ended. */
    *comment = result->verdict == VERDICT_WRONG_OUTPUT ? answer.message : NULL;
    if (run->end == JOB_WALL_LIMIT && !result->ran_on) {
        result->summary = arena_format(arena,
                                       "%s If it was waiting for an answer, its question may "
                                       "not have been sent: call fflush(stdout) after each.",
                                       result->summary);
    }
    return true;
}

static void add_transcript(struct buffer *text, struct bytes transcript) {
    size_t count = 0;
    struct bytes line;
    for (struct bytes rest = transcript; bytes_next_line(&rest, &line);) {
        count++;
    }
    if (count == 0) {
        buffer_add_text(text, "(It had printed nothing, and had been given nothing.)");
        return;
    }
    buffer_format(text, "(< is your program, and > its input)%s",
                  count > SHOWN_LINES ? "\n..." : "");
    for (; bytes_next_line(&transcript, &line); count--) {
        if (count <= SHOWN_LINES) {
            buffer_format(text, "\n%s",
                          encoding_printable(text->arena, bytes_trim_end(line, "\r")));
        }
    }
}

bool conversation_judge(struct arena *arena, const struct test_case *test_case,
                        const struct job_result *run, struct case_result *result,
                        struct error *error) {
    /* A wrong exit status stays on the first line, by which feedback groups the cases. */
    const char *comments[] = {result->detail, NULL};
    if (!(run->interactor
              ? judge_interaction(arena, test_case, run, result, &comments[1], error)
              : judge_dialogue(arena, test_case, &run->talk, result, &comments[1], error))) {
        return false;
    }
    if (result->verdict != VERDICT_PASSED) {
        struct buffer text = {.arena = arena};
        for (size_t i = 0; i < COUNT_OF(comments); i++) {
            buffer_format(&text, "%s%s", comments[i] ? comments[i] : "", comments[i] ? "\n" : "");
        }
        add_transcript(&text, run->talk.transcript);
        result->detail = buffer_text(&text);
    }
    return true;
}
