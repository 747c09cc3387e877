#include "report/content/case_list.h"

#include "report/content/lookup.h"
#include "report/content/words.h"
#include "tools/tools.h"

enum {
    MOST_SIGHTINGS = 3,
    MOST_OTHER_CASES = 3,
    MOST_HINTS = 5,
};

static const char *case_name(struct arena *arena, const struct case_mark *mark) {
    return arena_format(arena, "%s%s", mark->test_case->name,
                        mark->test_case->visible ? "" : " (hidden)");
}

static void add_cases(const struct account *account, const struct fix *fix) {
    struct prose *prose = account->prose;
    string_list failed = {0};
    string_list seen = {0};
    for (int visible = 1; visible >= 0; visible--) {
        VEC_EACH (mark, &account->part->cases) {
            if (mark->test_case->visible == visible && fix_has_case(fix, mark)) {
                VEC_PUSH(prose->arena, &failed, case_name(prose->arena, mark));
            } else if (mark->test_case->visible == visible && fix->findings.count > 0 &&
                       lookup_finding(mark, fix->findings.items)) {
                VEC_PUSH(prose->arena, &seen, case_name(prose->arena, mark));
            }
        }
    }
    prose_text(
        prose, BLOCK_TEXT,
        arena_format(prose->arena, "Fails %s", words_count(prose->arena, failed.count, "case")),
        strings_join(prose->arena, &failed, ", "));
    if (failed.count == 0) {
        prose_say(prose, "Found by %s in %s.", tool_finder(fix->findings.items[0].finder)->title,
                  words_some(prose->arena, &seen, MOST_SIGHTINGS));
    }
}

static void add_added_flags(const struct account *account, const struct fix *fix) {
    size_t count = 0;
    VEC_EACH (mark, &fix->cases) {
        count += (*mark)->result->passes_as_written;
    }
    if (count > 0) {
        prose_say(account->prose,
                  "Marking adds %s to your Makefile's flags. Without that, %s would pass, so your "
                  "own build can hide this fault.",
                  account->part->unit->result.added_flags,
                  words_count(account->prose->arena, count, "case"));
    }
}

/* The judge's words with no numbers, which tell one complaint from another. */
static const char *complaint(struct arena *arena, const char *detail) {
    string_list pieces = text_split(arena, detail ? detail : "", "0123456789");
    return strings_join(arena, &pieces, "");
}

/* The cases of a fix with no known cause may have several, so other complaints get a line each. */
static void add_other_complaints(const struct account *account, const struct fix *fix) {
    struct arena *arena = account->prose->arena;
    string_list told = STRINGS(arena, complaint(arena, lookup_detail(account->part, fix->example)));
    VEC_EACH (mark, &fix->cases) {
        const char *detail = lookup_detail(account->part, *mark);
        const char *own = complaint(arena, detail);
        if (*own && !case_converses((*mark)->test_case) && !strings_contain(&told, own) &&
            told.count <= MOST_OTHER_CASES) {
            VEC_PUSH(arena, &told, own);
            prose_text(account->prose, BLOCK_TEXT,
                       arena_format(arena, "In %s", (*mark)->test_case->name),
                       words_first_lines(arena, detail));
            example_output_line(account, *mark);
        }
    }
}

static void add_hints(const struct account *account, const struct fix *fix) {
    struct prose *prose = account->prose;
    string_list hints = {0};
    VEC_EACH (mark, &fix->cases) {
        const struct test_case *test_case = (*mark)->test_case;
        if (test_case->hint && !strings_contain(&hints, test_case->hint)) {
            if (hints.count == 0) {
                prose_say(prose,
                          "Possible causes, going by what the cases test and not by your code:");
            }
            if (hints.count < MOST_HINTS) {
                prose_item(prose, "%s: %s", test_case->name, test_case->hint);
            }
            VEC_PUSH(prose->arena, &hints, test_case->hint);
        }
    }
    prose_rest(prose, hints.count, MOST_HINTS);
}

void case_list_names(const struct account *account, const struct fix *fix) {
    add_cases(account, fix);
    add_added_flags(account, fix);
}

void case_list_clues(const struct account *account, const struct fix *fix) {
    add_other_complaints(account, fix);
    add_hints(account, fix);
}
