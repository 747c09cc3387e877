/* The student's source as tokens, with its functions and loops. A debugged program can forge
 * whatever gdb reports, so places are checked against this, and names come only from here. */
#ifndef DIAGNOSE_LISTING_H
#define DIAGNOSE_LISTING_H

#include "build/flags.h"
#include "lexer/lexer.h"
#include "model/result.h"

struct listed_function {
    const char *name;         /* "push", "Bag::~Bag" */
    size_t head, open, close; /* the tokens of its name and its braces */
};

struct listed_loop {
    int first, last, test; /* lines; `test` has its condition */
};

struct listed_file {
    const char *path;  /* as debugging information gives it */
    const char *name;  /* as a `struct place` does */
    token_list tokens; /* without directives */
    size_t *closers;   /* for each opening bracket, its partner; for any other token, itself */
    VEC(struct listed_function) functions;
    VEC(struct listed_loop) loops; /* each before those within it */
};
typedef VEC(struct listed_file) listing;

/* Leaves out supplied files, and any that is too large for a person to have written. */
listing listing_read(struct arena *arena, const struct build_subject *subject);

/* The student's call at a line of a path from debugging information. False if it is not theirs. */
bool listing_call(const listing *files, const char *path, int line, struct call *call);
/* Each gives NULL if there is none. */
const struct listed_file *listing_file(const listing *files, struct place place);
const struct listed_function *listing_function(const struct listed_file *file, int line);

/* The text of a token, or "" past either end: an index may wrap below 0. */
const char *listing_text(const struct listed_file *file, size_t index);
/* Whether that text is one of the blank-separated `words`. */
bool listing_is(const struct listed_file *file, size_t index, const char *words);
/* Whether any of the `words` is on the lines from `place` to `last`. */
bool listing_mentions(const listing *files, struct place place, int last, const char *words);

#endif
