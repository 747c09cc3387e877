#include "diagnose/unset.h"

#include "base/encoding.h"

enum {
    MOST_CALLS = 8,
    MOST_CANDIDATES = 64,
    /* Signs that a variable is the unset one. They add up. */
    READ_FIRST = 4,
    ON_THE_LINE = 2,
    SET_ONLY_SOMETIMES = 1,
};

struct diagnosis unset_calls(struct arena *arena, const listing *files, const frame_list *stack) {
    struct diagnosis diagnosis = {0};
    VEC_EACH (frame, stack) {
        struct call call;
        if (diagnosis.calls.count < MOST_CALLS &&
            listing_call(files, frame->path, frame->line, &call)) {
            diagnosis_add_call(arena, &diagnosis, call);
        }
    }
    return diagnosis;
}

/* Valgrind knows only the function that a local variable belongs to. Its text tells which. */
struct search {
    const struct listed_file *file;
    const struct listed_function *function;
    int line; /* that the function was on when the value was used, or 0 */
    size_t best;
    int best_score;
    bool tied;
};

static bool is_word(const struct listed_file *file, size_t at) {
    return at < file->tokens.count && file->tokens.items[at].kind == TOKEN_WORD;
}

/* The index after `name`, `name[i]` or `name.member`. */
static size_t after_use(const struct listed_file *file, size_t at) {
    for (at++; listing_is(file, at, "[ .");) {
        at = listing_is(file, at, ".") ? at + 2 : file->closers[at] + 1;
    }
    return at;
}

static int score(const struct search *search, size_t name) {
    const struct listed_file *file = search->file;
    bool array = listing_is(file, name + 1, "[");
    int points = 0;
    int depth = 0;
    bool first = true;
    for (size_t at = name + 1; at < search->function->close; at++) {
        depth += listing_is(file, at, "{") - listing_is(file, at, "}");
        if (!text_equal(listing_text(file, at), listing_text(file, name)) ||
            listing_is(file, at - 1, ". ->")) {
            continue;
        }
        size_t after = after_use(file, at);
        bool assigned = listing_is(file, after, "=");
        bool set = assigned || listing_is(file, at - 1, "& >>") || (array && after == at + 1);
        bool guarded = assigned && (depth > 0 || listing_is(file, at - 1, ") else"));
        points |= first && !set ? READ_FIRST : first && guarded ? SET_ONLY_SOMETIMES : 0;
        points |= !assigned && file->tokens.items[at].line == search->line ? ON_THE_LINE : 0;
        first = false;
    }
    return first ? -1 : points;
}

static void consider(struct search *search, size_t name) {
    int points = score(search, name);
    search->tied = points == search->best_score || (search->tied && points < search->best_score);
    if (points > search->best_score) {
        search->best = name;
        search->best_score = points;
    }
}

/* `int a, *b, c[9];` and the like: a word, then words and stars. The library's classes set
 * themselves. */
static bool starts_declaration(const struct listed_file *file, size_t at) {
    return listing_is(file, at - 1, "; { }") && is_word(file, at) &&
           (is_word(file, at + 1) || listing_is(file, at + 1, "*")) &&
           !listing_is(file, at,
                       "return else do goto case throw delete using typedef static extern string "
                       "ifstream ofstream fstream stringstream istringstream ostringstream");
}

static void search_function(struct search *search) {
    const struct listed_file *file = search->file;
    int candidates = 0;
    for (size_t start = search->function->open + 1; start < search->function->close; start++) {
        bool in_for = listing_is(file, start - 2, "for") && is_word(file, start + 1);
        bool initialised = false;
        if (!starts_declaration(file, start) && !in_for) {
            continue;
        }
        for (size_t at = start + 1; at < search->function->close && !listing_is(file, at, "; :");
             at = file->closers[at] + 1) {
            initialised = listing_is(file, at, "=") || (initialised && !listing_is(file, at, ","));
            if (!initialised && is_word(file, at) && listing_is(file, after_use(file, at), ", ;") &&
                candidates++ < MOST_CANDIDATES) {
                consider(search, at);
            }
        }
    }
}

static void explain_local(struct arena *arena, const listing *files, const struct diagnosis *uses,
                          struct diagnosis *origin) {
    struct call *call = &origin->calls.items[0];
    struct search search = {.file = listing_file(files, call->place), .best_score = -1};
    search.function = listing_function(search.file, call->place.line);
    for (size_t i = uses->calls.count; i-- > 0;) {
        const struct call *use = &uses->calls.items[i];
        search.line = text_equal(use->function, call->function) ? use->place.line : search.line;
    }
    if (search.function) {
        search_function(&search);
    }
    origin->advice = "Give it a value where it is declared. A local variable does not start at 0.";
    if (search.best_score < 0 || search.tied) {
        origin->message = "A local variable of this function is used before it is given a value.";
        return;
    }
    const struct token *name = &search.file->tokens.items[search.best];
    call->place.line = name->line;
    origin->message =
        arena_format(arena, "%s is declared here, and used before it is given a value.",
                     encoding_printable_line(arena, name->text));
}

struct diagnosis unset_origin(struct arena *arena, const listing *files,
                              const struct tool_report *report) {
    struct diagnosis origin = unset_calls(arena, files, &report->origin);
    struct diagnosis uses = unset_calls(arena, files, &report->stack);
    if (origin.calls.count == 0) {
        return origin;
    }
    origin.calls.count = 1;
    if (text_equal(report->origin_label, "declared")) {
        explain_local(arena, files, &uses, &origin);
    } else {
        origin.message = "The memory allocated here is used before it is given a value.";
        origin.advice = "malloc and new do not clear memory. Set every item and every field "
                        "first, or use calloc.";
    }
    return origin;
}
