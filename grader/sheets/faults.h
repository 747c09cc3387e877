/* The mistakes in a person's sheets, gathered so that one run shows them all. */
#ifndef SHEETS_FAULTS_H
#define SHEETS_FAULTS_H

#include "sheets/table.h"

/* Start with `struct faults faults = {.arena = arena};`. */
struct faults {
    struct arena *arena;
    string_list lines;
};

/* Adds "path: row N: message", with N as a spreadsheet numbers it; NO_ROW names the file alone. */
void fault_add(struct faults *faults, const char *path, size_t row, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* A cell's text, in quotes and short enough for a message. */
const char *fault_quote(struct arena *arena, const char *text);
/* True if there are none; otherwise a usage error that lists as many as it has room for. */
bool faults_none(const struct faults *faults, struct error *error);

#endif
