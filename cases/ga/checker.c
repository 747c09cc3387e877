/* Judges one aspect of a genetic Sudoku solver's output, so that one slip costs one case. The
 * first of the case's checker_args names the aspect; see ASPECTS. The result is always the last
 * grid printed, and its fitness is worked out here. */
#include "checker_grids.h"
#include "checker_words.h"

enum {
    MAX_QUIET_LINES = 40,
    MAX_QUIET_GRIDS = 5
};

/* A run whose output holds at least one grid. */
typedef struct {
    const Checker *checker;
    Grid puzzle;
    Transcript printed;
    const Grid *result;
    const char *report;   /* the words after the echo of the puzzle */
    const char *argument; /* the aspect's own, if it takes one */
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
    if (!prints_grid_of(run, &run->puzzle)) {
        return checker_reject(run->checker, "No grid in the output has this puzzle's givens.");
    }
    if (prints_grid_of(run, &rival)) {
        return checker_reject(run->checker, "The output holds the grid of another puzzle.");
    }
    return checker_accept();
}

/* judge_run has already seen that the last grid belongs to the puzzle. */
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

static Verdict reject_boast(const Run *run) {
    return checker_reject(
        run->checker,
        "The program says that it solved the puzzle, but the last grid is no solution.");
}

static Verdict judge_progress(const Run *run) {
    Claims claims = words_claims(run->report);
    if (!is_solved(run->result) && claims.solved && !claims.unsolved && !claims.some_fitness) {
        return reject_boast(run);
    }
    return judge_result(run, random_fitness(&run->puzzle) / 2);
}

/* For wording that we do not know: the baseline case ends the other way, so a program that tells
 * the two endings apart uses other words there. */
static Verdict judge_by_baseline(const Run *run) {
    Text output = {0};
    Transcript other = {0};
    Verdict verdict = checker_accept();
    if (!checker_read_feedback(run->checker, "baseline.stdout", &output) ||
        !transcript_read(&output, &other)) {
        verdict = checker_error("the outcome aspect needs a baseline case's output");
    } else if (other.grid_count == 0 || words_alike(run->printed.words, other.words)) {
        verdict =
            checker_reject(run->checker, "The program does not say whether it solved the puzzle.");
    }
    transcript_free(&other);
    free(output.bytes);
    return verdict;
}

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
    if (solved ? claims.zero_fitness : claims.some_fitness) {
        return checker_accept();
    }
    return judge_by_baseline(run);
}

static Verdict judge_fitness(const Run *run) {
    if (!is_full(run->result)) {
        return checker_reject(run->checker, "The last grid still has blanks.");
    }
    int fitness = fitness_of(run->result);
    if (fitness > 0 && !words_have_number(run->report, fitness, fitness)) {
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
    double limit = strtod(run->argument, NULL);
    double count = words_generations(run->report);
    if ((count < 0 || count >= limit) && !words_have_number(run->report, 1, limit - 1)) {
        return checker_reject(run->checker,
                              "The program does not print how many generations the solution took.");
    }
    return checker_accept();
}

/* A program that ignores the limit and says nothing of it runs out of time instead. The first
 * generation may be counted or not. */
static Verdict judge_limit(const Run *run) {
    double limit = strtod(run->argument, NULL);
    double count = words_generations(run->report);
    if (count > limit + 1) {
        return checker_reject(run->checker,
                              "The program reports %.0f generations, but the limit is %.0f.", count,
                              limit);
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

typedef struct {
    const char *name;
    int argument_count;
    Verdict (*judge)(const Run *run);
} Aspect;

static const Aspect ASPECTS[] = {
    {"any-grid", 1, judge_any_grid},       /* some grid belongs to the puzzle */
    {"reading", 0, judge_reading},         /* the last grid does; the rest need this too */
    {"echo", 0, judge_echo},               /* the puzzle is printed */
    {"layout", 0, judge_layout},           /* the result is drawn as asked */
    {"solution", 0, judge_solution},       /* the result solves the puzzle */
    {"progress", 0, judge_progress},       /* it halves a random fitness, with no false claim */
    {"outcome", 0, judge_outcome},         /* the words say truly whether it is solved */
    {"fitness", 0, judge_fitness},         /* an unsolved result's fitness is printed */
    {"generations", 1, judge_generations}, /* a solution's count is; takes MAX_GENERATIONS */
    {"limit", 1, judge_limit},             /* no more are reported; takes MAX_GENERATIONS */
    {"quiet", 0, judge_quiet},             /* there is no debugging output */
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
    if (aspect->judge != judge_any_grid && !belongs_to(run->result, &run->puzzle)) {
        return checker_reject(run->checker, "The last grid does not have this puzzle's givens.");
    }
    const Grid *echo = find_echo(run);
    run->report = run->printed.words + (echo ? echo->words_after : 0);
    return aspect->judge(run);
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
    Verdict verdict = transcript_read(&checker->output, &run.printed)
                          ? judge_run(&run, aspect)
                          : checker_error("out of memory");
    transcript_free(&run.printed);
    return verdict;
}

int main(int argc, char **argv) {
    return checker_main(argc, argv, judge);
}
