#include "checker_grids.h"

#include <ctype.h>

enum {
    NUMBER_CAP = 1000, /* digits after this are dropped, so that no number overflows */
    /* An echo holds numbers up to 6 and headings up to 8, so only larger ones prove a piece. */
    FIRST_TELLING_PIECE = 9,
    PIECES_OF_A_BROKEN_GRID = 2,
};

typedef struct {
    int cells[COLUMNS];
    size_t line;
} Row;

/* The rows that may yet start a cover, and what has been seen since the last cover. */
typedef struct {
    Row window[ROWS];
    Gap gaps[ROWS]; /* between the last cover and each row of the window */
    int held;
    Gap gap;
    size_t empty_run;
    Row dropped; /* the last row found to be part of no cover */
    int dropped_pieces;
    size_t room; /* for covers */
} Scan;

void grids_blank_escapes(Text *text) {
    for (size_t i = 0; i < text->size; i++) {
        if (text->bytes[i] == '\033' && text->bytes[i + 1] == '[') {
            size_t length = 2 + strspn(text->bytes + i + 2, "0123456789;?");
            length += isalpha((unsigned char)text->bytes[i + length]) != 0;
            memset(text->bytes + i, ' ', length);
        }
    }
}

/* Reads the number at *at and moves past it. A dash that touches what is before it is a rule or
 * joins the halves of a piece; only one that stands free is a sign. */
static int read_number(const char *line, size_t *at) {
    size_t i = *at;
    bool negative = i > 0 && line[i - 1] == '-' && (i == 1 || isspace((unsigned char)line[i - 2]));
    int value = 0;
    for (; isdigit((unsigned char)line[i]); i++) {
        value = value < NUMBER_CAP ? 10 * value + (line[i] - '0') : value;
    }
    *at = i;
    return negative ? -value : value;
}

static bool read_row(const char *line, size_t length, Row *row) {
    int recent[COLUMNS] = {0};
    size_t run = 0;
    bool found = false;
    for (size_t i = 0; i < length;) {
        if (!isdigit((unsigned char)line[i])) {
            run = isalpha((unsigned char)line[i++]) ? 0 : run;
            continue;
        }
        memmove(recent, recent + 1, sizeof recent - sizeof recent[0]);
        recent[COLUMNS - 1] = read_number(line, &i);
        if (++run >= COLUMNS) {
            memcpy(row->cells, recent, sizeof recent);
            found = true;
        }
    }
    return found;
}

static bool is_cover(const Row rows[ROWS]) {
    int cells[PIECES + 1] = {0};
    for (int r = 0; r < ROWS; r++) {
        for (int c = 0; c < COLUMNS; c++) {
            int piece = rows[r].cells[c];
            if (piece < 1 || piece > PIECES || ++cells[piece] > 2) {
                return false;
            }
            bool joined = (c > 0 && rows[r].cells[c - 1] == piece) ||
                          (r > 0 && rows[r - 1].cells[c] == piece);
            if (cells[piece] == 2 && !joined) {
                return false;
            }
        }
    }
    return true;
}

/* Gives up on the window's first row, and notes whether such rows amount to a faulty grid. */
static void drop_row(Scan *scan, Grids *grids) {
    const Row *row = &scan->window[0];
    for (int c = 0; c < COLUMNS; c++) {
        int piece = row->cells[c];
        bool paired = (c > 0 && row->cells[c - 1] == piece) || scan->dropped.cells[c] == piece;
        scan->dropped_pieces += paired && piece >= FIRST_TELLING_PIECE && piece <= PIECES;
    }
    if (scan->dropped_pieces >= PIECES_OF_A_BROKEN_GRID && grids->broken_line == 0) {
        grids->broken_line = row->line;
    }
    scan->dropped = *row;
    scan->held--;
    memmove(scan->window, scan->window + 1, (size_t)scan->held * sizeof scan->window[0]);
    memmove(scan->gaps, scan->gaps + 1, (size_t)scan->held * sizeof scan->gaps[0]);
}

static bool take_cover(Scan *scan, Grids *grids) {
    if (grids->count == scan->room) {
        scan->room = 2 * scan->room + 1;
        Cover *grown = realloc(grids->covers, scan->room * sizeof *grown);
        if (!grown) {
            return false;
        }
        grids->covers = grown;
    }
    Cover *cover = &grids->covers[grids->count++];
    *cover = (Cover){.line = scan->window[0].line, .gap = scan->gaps[0]};
    for (int r = 0; r < ROWS; r++) {
        memcpy(cover->cells[r], scan->window[r].cells, sizeof cover->cells[r]);
    }
    *scan = (Scan){.dropped_pieces = scan->dropped_pieces, .room = scan->room};
    return true;
}

static bool scan_line(Scan *scan, const char *line, size_t length, size_t number, Grids *grids) {
    if (strspn(line, " \t\r") >= length) {
        scan->gap.total++;
        scan->empty_run++;
        return true;
    }
    scan->gap.has_run_of_three |= scan->empty_run == 3;
    scan->empty_run = 0;
    Row row = {.line = number};
    if (!read_row(line, length, &row)) {
        return true;
    }
    scan->window[scan->held] = row;
    scan->gaps[scan->held++] = scan->gap;
    if (scan->held == ROWS) {
        if (is_cover(scan->window)) {
            return take_cover(scan, grids);
        }
        drop_row(scan, grids);
    }
    return true;
}

bool grids_find(const Text *text, Grids *grids) {
    *grids = (Grids){0};
    Scan scan = {0};
    for (size_t at = 0, number = 1; at < text->size; number++) {
        const char *line = text->bytes + at;
        const char *end = memchr(line, '\n', text->size - at);
        size_t length = end ? (size_t)(end - line) : text->size - at;
        if (!scan_line(&scan, line, length, number, grids)) {
            return false;
        }
        at += length + 1;
    }
    while (scan.held > 0) {
        drop_row(&scan, grids);
    }
    return true;
}
