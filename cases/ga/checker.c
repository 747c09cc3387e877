/* Judges one aspect of a genetic Sudoku solver's output, so that one slip costs one case. The
 * first of the case's checker_args names the aspect; see ASPECTS. The result is always the last
 * grid printed, and its fitness is worked out here. */
#include "checker_grids.h"
#include "checker_words.h"

enum {
    MAX_QUIET_LINES = 40,
    MAX_QUIET_GRIDS = 5,
    SEARCH_PERCENT = 80, /* of a random filling's fitness; one filling seldom gets this low */
    CLEAR_GAP = 16       /* two like searches seldom end this far apart in fitness */
};

/* A run whose output holds at least one grid. */
typedef struct {
    const Checker *checker;
    Grid puzzle;
    Transcript printed;
    const Grid *result;
    const char *report;   /* the words after the echo of the puzzle */
    const char *argument; /* the aspect's own, if it takes one */
    Transcript baseline;  /* what the program printed in the baseline case, if the case has one */
} Run;

static bool read_puzzle(const char *text, size_t size, Grid *puzzle) {
    int count = 0;
    for (size_t i = 0; i < size && count < CELLS; i++) {
        if (text[i] >= '0' && text[i] <= '9') {
            puzzle->digits[count++] = (unsigned char)(text[i] - '0');
        }
    }
    return count == CELLS;
}

static int shared_units(int a, int b) {
    return (a / SIDE == b / SIDE) + (a % SIDE == b % SIDE) +
           (a / 27 == b / 27 && a % SIDE / 3 == b % SIDE / 3);
}

static int fitness_of(const Grid *grid) {
    int pairs = 0;
    for (int a = 0; a < CELLS; a++) {
        for (int b = 0; b < CELLS; b++) {
            pairs += a != b && grid->digits[a] == grid->digits[b] ? shared_units(a, b) : 0;
        }
    }
    return pairs;
}

/* The mean over random fillings, in which a pair that includes a blank is equal one time in 9. */
static int random_fitness(const Grid *puzzle) {
    int pairs = 0;
    for (int a = 0; a < CELLS; a++) {
        for (int b = 0; b < CELLS; b++) {
            pairs += a != b && !(puzzle->digits[a] && puzzle->digits[b]) ? shared_units(a, b) : 0;
        }
    }
    return pairs / SIDE;
}

static bool is_full(const Grid *grid) {
    return memchr(grid->digits, 0, CELLS) == NULL;
}

static bool is_solved(const Grid *grid) {
    return is_full(grid) && fitness_of(grid) == 0;
}

/* Over two thirds of the givens is enough: chance keeps one in nine, and changing some is a slip
 * that the solving cases charge for. */
static bool belongs_to(const Grid *grid, const Grid *puzzle) {
    int balance = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (puzzle->digits[cell]) {
            balance += grid->digits[cell] == puzzle->digits[cell] ? 1 : -2;
        }
    }
    return balance > 0;
}

/* Half of the blanks is enough, since drawing digits from 0 up is a slip of the same kind. */
static bool fills_blanks(const Grid *grid, const Grid *puzzle) {
    int balance = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (!puzzle->digits[cell]) {
            balance += grid->digits[cell] ? 1 : -1;
        }
    }
    return balance >= 0;
}

static bool prints_grid_of(const Run *run, const Grid *puzzle) {
    for (size_t i = 0; i < run->printed.grid_count; i++) {
        if (belongs_to(&run->printed.grids[i], puzzle)) {
            return true;
        }
    }
    return false;
}

/* The first grid that is the puzzle itself, or NULL. */
static const Grid *find_echo(const Run *run) {
    for (size_t i = 0; i < run->printed.grid_count; i++) {
        if (memcmp(run->printed.grids[i].digits, run->puzzle.digits, CELLS) == 0) {
            return &run->printed.grids[i];
        }
    }
    return NULL;
}

/* The argument is another case's puzzle, so that one fixed output cannot pass both cases. */
static Verdict judge_any_grid(const Run *run) {
    Grid rival = {0};
    if (!read_puzzle(run->argument, strlen(run->argument), &rival)) {
        return checker_error("any-grid needs another puzzle's 81 digits");
    }
    if (prints_grid_of(run, &rival)) {
        return checker_reject(run->checker, "The output holds the grid of another puzzle.");
    }
    return checker_accept();
}

/* judge_run has already seen that the last grid is an attempt at the puzzle. */
static Verdict judge_reading(const Run *run) {
    (void)run;
    return checker_accept();
}

static Verdict judge_echo(const Run *run) {
    if (!find_echo(run)) {
        return checker_reject(run->checker,
                              "The puzzle is not printed as it was read, with its blanks.");
    }
    return checker_accept();
}

static Verdict judge_layout(const Run *run) {
    if (!run->result->laid_out) {
        return checker_reject(
            run->checker,
            "The last grid is not 13 lines of 25 characters, with +-------+-------+-------+ "
            "around each three rows like | 4 2 3 | 7 5 1 | 9 6 8 |.");
    }
    return checker_accept();
}

/* Accepts a result that is full, keeps every given and has at most this fitness. */
static Verdict judge_result(const Run *run, int worst) {
    for (int cell = 0; cell < CELLS; cell++) {
        int given = run->puzzle.digits[cell];
        int digit = run->result->digits[cell];
        if (digit == 0 || (given && digit != given)) {
            return checker_reject(run->checker, "The last grid %s at row %d, column %d.",
                                  given ? "changes the given" : "has a blank", cell / SIDE + 1,
                                  cell % SIDE + 1);
        }
    }
    if (fitness_of(run->result) > worst) {
        return checker_reject(run->checker, "The last grid has fitness %d; this case needs %d%s.",
                              fitness_of(run->result), worst, worst ? " or less" : "");
    }
    return checker_accept();
}

static Verdict judge_solution(const Run *run) {
    return judge_result(run, 0);
}

/* The least that a search does: its result is better than chance. */
static Verdict judge_search(const Run *run) {
    int chance = random_fitness(&run->puzzle);
    if (100 * fitness_of(run->result) > SEARCH_PERCENT * chance) {
        return checker_reject(run->checker,
                              "The last grid has fitness %d, and a random filling has about %d: "
                              "nothing shows that the program searched.",
                              fitness_of(run->result), chance);
    }
    return checker_accept();
}

static Verdict reject_boast(const Run *run) {
    return checker_reject(
        run->checker,
        "The program says that it solved the puzzle, but the last grid is no solution.");
}

/* Whether the result's true fitness is among the numbers printed, under whatever label. */
static bool prints_fitness(const Run *run) {
    int fitness = fitness_of(run->result);
    return words_have_number(run->report, fitness, fitness);
}

/* The result halves a random fitness, and is not falsely called solved. */
static Verdict judge_progress(const Run *run) {
    Claims claims = words_claims(run->report);
    if (!is_solved(run->result) && claims.solved && !claims.unsolved && !claims.some_fitness &&
        !prints_fitness(run)) {
        return reject_boast(run);
    }
    return judge_result(run, random_fitness(&run->puzzle) / 2);
}

/* For wording that we do not know: the baseline case ends the other way, so a program that says
 * which way it ended says something else there. */
static bool tells_endings_apart(const Run *run) {
    const char *here = run->printed.words;
    const char *there = run->baseline.words;
    return run->baseline.grid_count > 0 &&
           (is_solved(run->result) ? words_tell_apart(here, there) : words_tell_apart(there, here));
}

/* The words say truly whether the result is solved. A fitness is one way to say so. */
static Verdict judge_outcome(const Run *run) {
    Claims claims = words_claims(run->report);
    bool solved = is_solved(run->result);
    if (solved ? claims.solved : claims.unsolved) {
        return checker_accept();
    }
    if (claims.solved) {
        return reject_boast(run);
    }
    if (claims.unsolved) {
        return checker_reject(
            run->checker, "The last grid is a solution, but the program says that it found none.");
    }
    bool gives_fitness = solved ? claims.zero_fitness : claims.some_fitness || prints_fitness(run);
    if (gives_fitness || tells_endings_apart(run)) {
        return checker_accept();
    }
    return checker_reject(run->checker, "The program does not say whether it solved the puzzle.");
}

static Verdict judge_fitness(const Run *run) {
    if (!is_full(run->result)) {
        return checker_reject(run->checker, "The last grid still has blanks.");
    }
    int fitness = fitness_of(run->result);
    if (fitness > 0 && !prints_fitness(run)) {
        return checker_reject(run->checker,
                              "The last grid has fitness %d, which the program does not print.",
                              fitness);
    }
    return checker_accept();
}

/* An easy puzzle is solved long before the limit, so printing the limit itself does not count. */
static Verdict judge_generations(const Run *run) {
    if (!is_solved(run->result)) {
        return judge_fitness(run);
    }
    if (!words_give_count(run->report, strtod(run->argument, NULL) - 1)) {
        return checker_reject(run->checker,
                              "The program does not print how many generations the solution took.");
    }
    return checker_accept();
}

/* The puzzle is easy, but takes the assignment's algorithm many more generations than the limit.
 * So a program that solves it must show that it was that quick. The first generation may be counted
 * or not. */
static Verdict judge_limit(const Run *run) {
    double limit = strtod(run->argument, NULL);
    double count = words_generations(run->report);
    if (count > limit + 1) {
        return checker_reject(run->checker,
                              "The program reports %.0f generations, but the limit is %.0f.", count,
                              limit);
    }
    if (is_solved(run->result) && !words_give_count(run->report, limit + 1)) {
        return checker_reject(
            run->checker,
            "The program solves a puzzle that usually takes more generations than "
            "the limit of %.0f, and does not print how many it took.",
            limit);
    }
    return checker_accept();
}

/* The baseline case is the same puzzle with far larger arguments. This run must end clearly worse:
 * by CLEAR_GAP, or for a strong program by double. */
static Verdict judge_arguments(const Run *run) {
    if (run->baseline.grid_count == 0) {
        return checker_reject(run->checker, "With larger arguments the program prints no grid.");
    }
    int brief = fitness_of(run->result);
    int full = fitness_of(&run->baseline.grids[run->baseline.grid_count - 1]);
    if (brief < full + CLEAR_GAP && brief < 2 * full) {
        return checker_reject(run->checker,
                              "The program reaches fitness %d here, and %d with far larger "
                              "arguments: nothing shows that it uses them.",
                              brief, full);
    }
    return checker_accept();
}

static Verdict judge_quiet(const Run *run) {
    int lines = words_line_count(run->printed.words);
    if (lines > MAX_QUIET_LINES || run->printed.grid_count > MAX_QUIET_GRIDS) {
        return checker_reject(
            run->checker,
            "The output has %zu grids and %d other lines: print only the puzzle and the result.",
            run->printed.grid_count, lines);
    }
    return checker_accept();
}

/* What must hold before an aspect is judged. Some grid always has to belong to the puzzle. */
enum {
    FILLED = 1,  /* the last grid has the blanks filled, so the run did more than echo */
    GIVENS = 2,  /* the last grid belongs to the puzzle too */
    BASELINE = 4 /* the case has a baseline */
};

typedef struct {
    const char *name;
    int argument_count;
    int needs;
    Verdict (*judge)(const Run *run);
} Aspect;

static const Aspect ASPECTS[] = {
    {"echo", 0, GIVENS, judge_echo},
    {"any-grid", 1, FILLED, judge_any_grid},
    {"search", 0, FILLED, judge_search},
    {"reading", 0, FILLED | GIVENS, judge_reading},
    {"layout", 0, FILLED | GIVENS, judge_layout},
    {"solution", 0, FILLED | GIVENS, judge_solution},
    {"progress", 0, FILLED | GIVENS, judge_progress},
    {"outcome", 0, FILLED | GIVENS | BASELINE, judge_outcome},
    {"fitness", 0, FILLED | GIVENS, judge_fitness},
    {"generations", 1, FILLED | GIVENS, judge_generations}, /* takes MAX_GENERATIONS */
    {"limit", 1, FILLED | GIVENS, judge_limit},             /* so does this */
    {"arguments", 0, FILLED | GIVENS | BASELINE, judge_arguments},
    {"quiet", 0, FILLED | GIVENS, judge_quiet},
};

static const Aspect *find_aspect(const Checker *checker) {
    for (size_t i = 0; i < sizeof ASPECTS / sizeof *ASPECTS; i++) {
        if (checker->arg_count == 1 + ASPECTS[i].argument_count &&
            strcmp(checker->args[0], ASPECTS[i].name) == 0) {
            return &ASPECTS[i];
        }
    }
    return NULL;
}

static Verdict judge_run(Run *run, const Aspect *aspect) {
    if (run->printed.grid_count == 0) {
        return checker_reject(run->checker, "The output holds no grid of 9 rows of 9 digits.");
    }
    run->result = &run->printed.grids[run->printed.grid_count - 1];
    if (!prints_grid_of(run, &run->puzzle)) {
        return checker_reject(run->checker, "No grid in the output has this puzzle's givens.");
    }
    if (aspect->needs & GIVENS && !belongs_to(run->result, &run->puzzle)) {
        return checker_reject(run->checker, "The last grid does not have this puzzle's givens.");
    }
    if (aspect->needs & FILLED && !fills_blanks(run->result, &run->puzzle)) {
        return checker_reject(run->checker, "The last grid still has the puzzle's blanks.");
    }
    const Grid *echo = find_echo(run);
    run->report = run->printed.words + (echo ? echo->words_after : 0);
    return aspect->judge(run);
}

static bool read_baseline(Run *run) {
    Text output = {0};
    bool read = checker_read_feedback(run->checker, "baseline.stdout", &output) &&
                transcript_read(&output, &run->baseline);
    free(output.bytes);
    return read;
}

static Verdict judge(const Checker *checker) {
    const Aspect *aspect = find_aspect(checker);
    if (!aspect) {
        return checker_error("checker_args must name an aspect, and its argument if it takes one");
    }
    Run run = {.checker = checker, .argument = checker->args[checker->arg_count - 1]};
    if (!read_puzzle(checker->input.bytes, checker->input.size, &run.puzzle)) {
        return checker_error("the case's input has fewer than 81 digits");
    }
    bool ready = transcript_read(&checker->output, &run.printed) &&
                 (!(aspect->needs & BASELINE) || read_baseline(&run));
    Verdict verdict = ready ? judge_run(&run, aspect)
                            : checker_error("out of memory, or the case lacks its baseline");
    transcript_free(&run.baseline);
    transcript_free(&run.printed);
    return verdict;
}

int main(int argc, char **argv) {
    return checker_main(argc, argv, judge);
}
