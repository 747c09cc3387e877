/* Saves the grid before a guess and restores it afterwards, but all guesses share one copy. */
#include <stdio.h>
#include <string.h>

static int board[256], saved[256];

static int allowed(int at, int value) {
    int corner = at / 64 * 64 + at % 16 / 4 * 4;
    for (int i = 0; i < 16; i++) {
        if (board[at / 16 * 16 + i] == value || board[i * 16 + at % 16] == value ||
            board[corner + i / 4 * 16 + i % 4] == value) {
            return 0;
        }
    }
    return 1;
}

/* The blank with the fewest candidates, or -1 if there is no blank. */
static int tightest(int *fewest) {
    int best = -1;
    *fewest = 17;
    for (int at = 0; at < 256; at++) {
        int count = 0;
        for (int value = 0; board[at] < 0 && value < 16; value++) {
            count += allowed(at, value);
        }
        if (board[at] < 0 && count < *fewest) {
            *fewest = count;
            best = at;
        }
    }
    return best;
}

static int fill(void) {
    int fewest;
    int at = tightest(&fewest);
    if (at < 0) {
        return 1;
    }
    for (int value = 0; value < 16; value++) {
        if (!allowed(at, value)) {
            continue;
        }
        if (fewest > 1) {
            memcpy(saved, board, sizeof board);
        }
        board[at] = value;
        if (fill()) {
            return 1;
        }
        if (fewest > 1) {
            memcpy(board, saved, sizeof board);
        }
    }
    return 0;
}

int main(int argc, char **argv) {
    FILE *in = fopen(argv[argc - 1], "r");
    char word[2];
    for (int at = 0; in && at < 256 && fscanf(in, "%1s", word) == 1; at++) {
        board[at] = *word == '-' ? -1 : *word - (*word <= '9' ? '0' : 'A' - 10);
    }
    int sound = in && fclose(in) == 0;
    for (int at = 0; at < 256; at++) {
        int given = board[at];
        board[at] = -1;
        sound = sound && (given < 0 || allowed(at, given));
        board[at] = given;
    }
    if (!sound || !fill()) {
        puts("no-solution");
        return 0;
    }
    for (int at = 0; at < 256; at++) {
        printf("%X%c", board[at], at % 16 < 15 ? '\t' : '\n');
    }
    return 0;
}
