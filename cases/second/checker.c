/* Accepts any completion of the grid that keeps the givens, or no-solution where that is expected.
 * As in the default comparison, line ends, blanks that end a line and empty lines that end the
 * output do not count; all else does.
 */
#include "../checker.h"

#include <ctype.h>

enum {
    BOX = 4,
    SIDE = BOX * BOX,
    CELLS = SIDE * SIDE,
    ROW_LENGTH = 2 * SIDE - 1,
    BLANK = '-',
};

static const char SYMBOLS[] = "0123456789ABCDEF";
static const char NO_SOLUTION[] = "no-solution";

/* Why a text is not a solution. It never quotes more of the text than a symbol. */
typedef struct {
    char text[120];
} Fault;

/* Returns false, for the caller to pass on. */
CHECKER_PRINTF_LIKE(2) static bool fail(Fault *fault, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(fault->text, sizeof fault->text, format, values);
    va_end(values);
    return false;
}

/* Takes the next line off `rest`, without its end or the blanks before that. */
static Text take_line(Text *rest) {
    const char *end = memchr(rest->bytes, '\n', rest->size);
    Text line = {rest->bytes, end ? (size_t)(end - rest->bytes) : rest->size};
    size_t taken = line.size + (end != NULL);
    *rest = (Text){rest->bytes + taken, rest->size - taken};
    if (end && line.size > 0 && line.bytes[line.size - 1] == '\r') {
        line.size--;
    }
    while (line.size > 0 && isblank((unsigned char)line.bytes[line.size - 1])) {
        line.size--;
    }
    return line;
}

static bool has_only_empty_lines(Text text) {
    while (text.size > 0) {
        if (take_line(&text).size > 0) {
            return false;
        }
    }
    return true;
}

static bool says_no_solution(Text text) {
    Text line = take_line(&text);
    return line.size == strlen(NO_SOLUTION) && memcmp(line.bytes, NO_SOLUTION, line.size) == 0 &&
           has_only_empty_lines(text);
}

static bool is_symbol(char c) {
    return memchr(SYMBOLS, c, SIDE) != NULL;
}

static bool parse_row(Text line, int number, char row[SIDE], Fault *fault) {
    for (size_t i = 0; i < line.size && i < ROW_LENGTH; i++) {
        if (i % 2 == 0 && !is_symbol(line.bytes[i])) {
            return fail(fault, "Line %d, cell %zu is not one of 0-9 or A-F.", number, i / 2 + 1);
        }
        if (i % 2 == 1 && line.bytes[i] != '\t') {
            return fail(fault, "Line %d needs a tab after cell %zu%s.", number, i / 2 + 1,
                        line.bytes[i] == ' ' ? ", not a space" : "");
        }
    }
    if (line.size != ROW_LENGTH) {
        return fail(fault, "Line %d has %s than %d cells.", number,
                    line.size < ROW_LENGTH ? "fewer" : "more", SIDE);
    }
    for (int column = 0; column < SIDE; column++) {
        row[column] = line.bytes[2 * column];
    }
    return true;
}

static bool parse_answer(Text text, char grid[CELLS], Fault *fault) {
    for (int row = 0; row < SIDE; row++) {
        if (has_only_empty_lines(text)) {
            return fail(fault, "The output ends after %d of the grid's %d lines.", row, SIDE);
        }
        if (!parse_row(take_line(&text), row + 1, &grid[row * SIDE], fault)) {
            return false;
        }
    }
    return has_only_empty_lines(text) || fail(fault, "The output goes on after the grid.");
}

static bool keeps_givens(const char grid[CELLS], const char givens[CELLS], Fault *fault) {
    for (int cell = 0; cell < CELLS; cell++) {
        if (givens[cell] != BLANK && givens[cell] != grid[cell]) {
            return fail(fault, "Row %d, column %d was given as %c, but holds %c.", cell / SIDE + 1,
                        cell % SIDE + 1, givens[cell], grid[cell]);
        }
    }
    return true;
}

static bool has_no_repeats(const char grid[CELLS], Fault *fault) {
    static const char *const KINDS[] = {"Row", "Column", "Box"};
    bool seen[3][SIDE][SIDE] = {0};
    for (int kind = 0; kind < 3; kind++) {
        for (int cell = 0; cell < CELLS; cell++) {
            int row = cell / SIDE;
            int column = cell % SIDE;
            int units[] = {row, column, row / BOX * BOX + column / BOX};
            bool *mark = &seen[kind][units[kind]][strchr(SYMBOLS, grid[cell]) - SYMBOLS];
            if (*mark) {
                return fail(fault, "%s %d holds %c twice; the second is at row %d, column %d.",
                            KINDS[kind], units[kind] + 1, grid[cell], row + 1, column + 1);
            }
            *mark = true;
        }
    }
    return true;
}

static bool is_solution(Text text, const char givens[CELLS], Fault *fault) {
    char grid[CELLS] = {0};
    return parse_answer(text, grid, fault) && keeps_givens(grid, givens, fault) &&
           has_no_repeats(grid, fault);
}

/* For the case's own files, which an editor may have saved with one. */
static Text without_byte_order_mark(Text text) {
    size_t skip = strncmp(text.bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    return (Text){text.bytes + skip, text.size - skip};
}

static bool parse_givens(Text text, char givens[CELLS]) {
    int count = 0;
    for (size_t i = 0; i < text.size; i++) {
        char c = (char)toupper((unsigned char)text.bytes[i]);
        if (count < CELLS && (c == BLANK || is_symbol(c))) {
            givens[count++] = c;
        } else if (!isspace((unsigned char)c)) {
            return false;
        }
    }
    return count == CELLS;
}

static Verdict judge_solvable(const Checker *checker, const char givens[CELLS]) {
    Fault fault;
    if (says_no_solution(checker->output)) {
        return checker_reject(checker, "The program printed no-solution, but there is a solution.");
    }
    if (!is_solution(checker->output, givens, &fault)) {
        return checker_reject(checker, "%s", fault.text);
    }
    return checker_accept();
}

static Verdict judge_unsolvable(const Checker *checker, const char givens[CELLS]) {
    Fault fault;
    if (is_solution(checker->output, givens, &fault)) {
        return checker_error("the case expects no-solution, but the program found a solution");
    }
    if (!says_no_solution(checker->output)) {
        return checker_reject(checker, "This grid cannot be completed: print only no-solution.");
    }
    return checker_accept();
}

static Verdict judge(const Checker *checker) {
    char givens[CELLS];
    if (!parse_givens(without_byte_order_mark(checker->input), givens)) {
        return checker_error("the case's input is not %d cells of 0-9, A-F or -", CELLS);
    }
    Text expected = without_byte_order_mark(checker->expected);
    if (says_no_solution(expected)) {
        return judge_unsolvable(checker, givens);
    }
    Fault fault;
    if (!is_solution(expected, givens, &fault)) {
        return checker_error("the case's expected output is no solution. %s", fault.text);
    }
    return judge_solvable(checker, givens);
}

int main(int argc, char **argv) {
    return checker_main(argc, argv, judge);
}
