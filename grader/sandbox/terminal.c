#include "sandbox/terminal.h"

#include "base/letter_case.h"
#include "base/pattern.h"
#include "course/dialogue.h"
#include "sandbox/scratch.h"

#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum {
    KEYBOARD, /* our end */
    INPUT     /* the job's */
};

struct terminal {
    struct partner partner;
    step_list steps;
    size_t next;
    size_t cursor; /* where in the output the next step starts to look */
    bool ignore_case;
    struct job_talk talk;
    struct stillness last; /* when it was last still */
    bool undecided;
};

static void fail_step(struct terminal *terminal, struct bytes output, enum talk_state state) {
    if (terminal->talk.failed_step == 0) {
        partner_record(&terminal->partner, output, bytes_of(""));
        terminal->talk.failed_step = (int)terminal->next + 1;
        terminal->talk.state = state;
    }
}

/* The first byte from `at` that a person would see. A program that has set the terminal up for
 * itself ends its lines with CR LF. An escape sequence, as for a colour, shows nothing either. */
static size_t next_shown(struct bytes output, size_t at, bool keep_escapes) {
    while (at < output.size) {
        size_t end = at;
        if (!keep_escapes && at + 1 < output.size && memcmp(output.data + at, "\033[", 2) == 0) {
            for (end += 2;
                 end < output.size && output.data[end] >= ' ' && output.data[end] < '@';) {
                end++;
            }
        } else if (output.data[at] != '\r') {
            return at;
        }
        at = end + 1;
    }
    return output.size;
}

static bool looks_for_escapes(const struct step *step) {
    static const char *const spellings[] = {"\\e", "\\x1b", "\\x1B", "\\x{1b}", "\\x{1B}", "\\033"};
    bool looks = strchr(step->text, '\033');
    for (size_t i = 0; step->kind == STEP_PATTERN && i < COUNT_OF(spellings); i++) {
        looks |= strstr(step->text, spellings[i]) != NULL;
    }
    return looks;
}

/* Moves the cursor past what the step looks for, if that is there. */
static bool find(struct terminal *terminal, const struct step *step, struct bytes output) {
    SCOPED_ARENA(scratch);
    struct buffer plain = {.arena = scratch};
    bool raw = looks_for_escapes(step);
    for (size_t at = terminal->cursor; (at = next_shown(output, at, raw)) < output.size; at++) {
        buffer_add_char(&plain, output.data[at]);
    }
    struct bytes text = buffer_bytes(&plain);
    struct bytes wanted = bytes_of(step->text);
    struct pattern_match match;
    if (step->kind == STEP_PATTERN) {
        match = pattern_match(wanted, text, terminal->ignore_case ? PATTERN_CASELESS : 0);
    } else {
        text = terminal->ignore_case ? letter_case_fold(scratch, text) : text;
        wanted = terminal->ignore_case ? letter_case_fold(scratch, wanted) : wanted;
        const char *found = memmem(text.data, text.size, wanted.data, wanted.size);
        match.outcome = found ? PATTERN_MATCHED : PATTERN_MISSED;
        match.text_offset = found ? (size_t)(found - text.data) + wanted.size : 0;
    }
    terminal->undecided = match.outcome == PATTERN_UNDECIDED;
    for (size_t passed = 0; match.outcome == PATTERN_MATCHED && passed < match.text_offset;
         passed++) {
        terminal->cursor = next_shown(output, terminal->cursor, raw) + 1;
    }
    return match.outcome == PATTERN_MATCHED;
}

/* Echo is kept off, even if the program turns it on, so that what we type never passes for output.
 */
static void press_keys(struct terminal *terminal, const struct step *step, struct bytes output) {
    static const struct {
        const char *keys, *shown;
    } ends[STEP_KIND_COUNT] = {[STEP_TYPE] = {"\r", "\n"},
                               [STEP_EOF] = {"\004", "(Ctrl-D)\n"},
                               [STEP_INTERRUPT] = {"\003", "(Ctrl-C)\n"},
                               [STEP_SUSPEND] = {"\032", "(Ctrl-Z)\n"}};
    SCOPED_ARENA(scratch);
    int keyboard = terminal->partner.held[KEYBOARD].fd;
    struct termios modes;
    if (tcgetattr(keyboard, &modes) == 0 && modes.c_lflag & (ECHO | ECHONL)) {
        modes.c_lflag &= ~(tcflag_t)(ECHO | ECHONL);
        tcsetattr(keyboard, TCSANOW, &modes);
    }
    descriptor_write(keyboard,
                     bytes_of(arena_format(scratch, "%s%s", step->text, ends[step->kind].keys)));
    if (terminal->talk.failed_step == 0) {
        partner_record(&terminal->partner, output,
                       bytes_of(arena_format(scratch, "%s%s", step->text, ends[step->kind].shown)));
    }
    terminal->cursor = output.size;
    terminal->last = (struct stillness){0};
    partner_stir(&terminal->partner);
}

/* Gives whether the step is over. The job stays still unless keys are pressed. */
static bool take_step(struct terminal *terminal, const struct step *step, struct bytes output,
                      struct stillness *job) {
    bool stuck = job->asking && !job->may_wake;
    if (step->kind == STEP_WAITS) {
        return job->asking;
    }
    if (step->kind == STEP_ENDS || step_reads(step)) {
        if (step_reads(step) && (terminal->talk.failed_step > 0 || find(terminal, step, output))) {
            return true;
        }
        if (stuck) {
            fail_step(terminal, output, TALK_ASKING);
        }
        return stuck;
    }
    if (!job->asking && step->kind != STEP_INTERRUPT && step->kind != STEP_SUSPEND) {
        return false;
    }
    press_keys(terminal, step, output);
    *job = (struct stillness){0};
    return true;
}

static void act(struct partner *partner, const struct partner_view *view) {
    struct terminal *terminal = (struct terminal *)partner;
    if (view->ended) {
        partner->due_ms = 0;
        partner_release(partner, INPUT); /* so that the output ends when the job's last copy does */
        return;
    }
    struct stillness job = partner_look(partner, view, partner->held[INPUT].fd);
    terminal->last = job.still ? job : terminal->last;
    while (job.still && terminal->next < terminal->steps.count &&
           take_step(terminal, &terminal->steps.items[terminal->next], view->output, &job)) {
        terminal->next++;
    }
    partner->cut_off = job.asking && terminal->next == terminal->steps.count;
}

static bool finish(struct partner *partner, struct job_result *result, struct error *error) {
    struct terminal *terminal = (struct terminal *)partner;
    bool stopped = result->end > JOB_SIGNALLED;
    bool asking = result->end == JOB_WALL_LIMIT && terminal->last.asking;
    for (; terminal->talk.failed_step == 0 && terminal->next < terminal->steps.count;
         terminal->next++) {
        const struct step *step = &terminal->steps.items[terminal->next];
        if (step_reads(step) ? !find(terminal, step, result->output)
                             : step->kind != STEP_ENDS || stopped) {
            fail_step(terminal, result->output,
                      asking    ? TALK_ASKING
                      : stopped ? TALK_STOPPED
                                : TALK_ENDED);
        }
    }
    if (terminal->talk.failed_step == 0) {
        partner_record(partner, result->output, bytes_of(""));
    }
    result->talk = terminal->talk;
    result->talk.cut_off = partner->cut_off;
    result->talk.transcript = buffer_bytes(&partner->transcript);
    if (terminal->last.hidden && result->end == JOB_WALL_LIMIT) {
        return FAIL(error, STATUS_GRADER_ERROR,
                    "cannot tell whether the program is waiting for input, because "
                    "/proc/PID/syscall cannot be read; see docs/dialogues.md");
    }
    return !terminal->undecided || stopped ||
           FAIL(error, STATUS_GRADER_ERROR,
                "the pattern on line %zu of the dialogue takes too many steps on this output. "
                "Rewrite "
                "any repeat within a repeat, such as (a+)+",
                terminal->steps.items[terminal->talk.failed_step - 1].line);
}

/* Lines end in LF alone, as they would in a pipe. */
static bool set_modes(int input) {
    struct termios modes;
    if (tcgetattr(input, &modes) != 0) {
        return false;
    }
    modes.c_lflag &= ~(tcflag_t)ECHO;
    modes.c_oflag &= ~(tcflag_t)ONLCR;
    modes.c_iflag |= IUTF8;
    return tcsetattr(input, TCSANOW, &modes) == 0 &&
           ioctl(input, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80}) == 0;
}

struct partner *terminal_open(struct arena *arena, const struct box *box, const struct job *job,
                              struct streams *streams, struct error *error) {
    struct terminal *terminal = ARENA_NEW(arena, struct terminal, 1);
    *terminal = (struct terminal){partner_blank(arena), dialogue_parse(arena, job->dialogue),
                                  .ignore_case = job->ignore_case};
    struct partner *partner = &terminal->partner;
    partner->act = act;
    partner->finish = finish;
    scratch_act_for_jobs(box, true); /* which makes it theirs */
    int keyboard = open("/dev/ptmx", O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    int input = keyboard >= 0 && unlockpt(keyboard) == 0
                    ? ioctl(keyboard, TIOCGPTPEER, O_RDWR | O_NOCTTY | O_CLOEXEC)
                    : -1;
    scratch_act_for_jobs(box, false);
    partner->held[KEYBOARD].fd = keyboard;
    partner->held[INPUT].fd = input;
    streams->is_terminal = true;
    if (input >= 0 && set_modes(input) && streams_replace(&streams->reads[0], keyboard) &&
        streams_replace(&streams->job[0], input) && streams_replace(&streams->job[1], input) &&
        streams_replace(&streams->job[2], input)) {
        return partner;
    }
    (void)FAIL_ERRNO(error, "cannot make a terminal from /dev/ptmx");
    partner_close(partner);
    return NULL;
}
