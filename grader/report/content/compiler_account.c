#include "report/content/compiler_account.h"

#include "report/content/compiler_log.h"
#include "report/content/excerpt.h"
#include "report/content/lookup.h"
#include "report/content/reproduce.h"
#include "report/content/words.h"

#include <limits.h>
#include <string.h>

enum {
    MOST_QUOTED_LINES = 8,
    MOST_LISTED = 3,
    MOST_AT_A_FAILURE = 2
};

static const char *with_place(const struct account *account, const struct compiler_message *message,
                              const char *text) {
    const char *place = words_place(account->prose->arena, account->part->unit, &message->place);
    return place ? arena_format(account->prose->arena, "%s: %s", place, text) : text;
}

static void add_list(const struct account *account, const char *lead, const string_list *lines) {
    struct prose *prose = account->prose;
    for (size_t i = 0; i < lines->count && i < MOST_LISTED; i++) {
        prose_text(prose, BLOCK_TEXT, NULL, i == 0 ? lead : NULL);
        prose_text(prose, BLOCK_ITEM, NULL, lines->items[i]);
    }
    prose_rest(prose, lines->count, MOST_LISTED);
}

void compiler_account_errors(const struct account *account) {
    struct prose *prose = account->prose;
    const struct part_result *result = &account->part->unit->result;
    compiler_message_list errors = compiler_log_read(prose->arena, account->part->unit, true);
    if (errors.count > 0) {
        prose_text(prose, BLOCK_TEXT, "What to do", errors.items[0].plain.advice);
        excerpt_quote(prose, "The compiler said", errors.items[0].lines, 1, MOST_QUOTED_LINES);
    } else if (result->build_log) {
        excerpt_quote(prose, "The build said", bytes_of(result->build_log), INT_MAX,
                      2 * MOST_QUOTED_LINES);
    }
    string_list said = {0};
    string_list later = {0};
    VEC_EACH (error, &errors) {
        const char *words = compiler_message_words(error);
        bool same_line = error->place.file && places_equal(error->place, errors.items[0].place);
        if (error != errors.items && !same_line && !strings_contain(&said, words)) {
            VEC_PUSH(prose->arena, &later, with_place(account, error, words));
        }
        VEC_PUSH(prose->arena, &said, words);
    }
    add_list(account, "Later errors, which may go when that one is fixed:", &later);
    struct reproduction way = reproduce_build(prose->arena, account->part->unit);
    prose_text(
        prose, BLOCK_COMMANDS,
        arena_format(prose->arena, "No case could run. To build it as we did, %s", way.where),
        way.commands);
}

/* `advised` is whether the student is told elsewhere what to do about a crash. */
static void add_message(const struct account *account, const struct compiler_message *message,
                        bool advised) {
    struct prose *prose = account->prose;
    prose_text(prose, BLOCK_TEXT, "The compiler warned",
               with_place(account, message, message->text));
    if (message->plain.message && !(advised && message->plain.crashes)) {
        prose_say(prose, "%s %s", message->plain.message, message->plain.advice);
    }
}

static bool add_line(const struct account *account, const struct place *place, bool advised) {
    size_t told = 0;
    for (int errors = 1; errors >= 0 && place->file; errors--) {
        compiler_message_list messages =
            compiler_log_read(account->prose->arena, account->part->unit, errors);
        bool explained = false; /* then the line's other messages only echo that one */
        VEC_EACH (message, &messages) {
            if (places_equal(message->place, *place) && !explained && told < MOST_AT_A_FAILURE) {
                add_message(account, message, advised);
                explained = message->plain.message != NULL;
                told++;
            }
        }
    }
    return told > 0;
}

void compiler_account_line(const struct account *account, const struct place *place) {
    add_line(account, place, false);
}

static bool add_dangerous(const struct account *account, bool advised) {
    compiler_message_list warnings =
        compiler_log_read(account->prose->arena, account->part->unit, false);
    VEC_EACH (warning, &warnings) {
        if (warning->plain.crashes && warning->place.file) {
            add_message(account, warning, advised);
            return true;
        }
    }
    return false;
}

bool compiler_account_cause(const struct account *account, const struct fix *fix) {
    const struct finding *finding = fix->findings.count > 0 ? fix->findings.items : NULL;
    bool advised = fix->diagnosis.advice != NULL;
    bool told = add_line(account, &fix->place, advised) ||
                (finding && add_line(account, &finding->origin, advised));
    for (size_t i = 1; !told && i < fix->diagnosis.calls.count; i++) {
        told = add_line(account, &fix->diagnosis.calls.items[i].place, advised);
    }
    enum verdict verdict = fix->cases.count > 0 ? fix->example->result->verdict : VERDICT_PASSED;
    return told || ((verdict == VERDICT_CRASHED || verdict == VERDICT_MEMORY_ERROR) &&
                    add_dangerous(account, advised));
}

static bool was_told(const struct account *account, const struct compiler_message *warning) {
    const char *start = with_place(account, warning, "");
    VEC_EACH (block, &account->prose->blocks) {
        if (text_equal(block->label, "The compiler warned") &&
            text_starts_with(block->text, start)) {
            return true;
        }
    }
    return false;
}

void compiler_account_warnings(const struct account *account) {
    struct arena *arena = account->prose->arena;
    compiler_message_list warnings = compiler_log_read(arena, account->part->unit, false);
    string_list lines = {0};
    VEC_EACH (warning, &warnings) {
        if (warning->place.file && !was_told(account, warning)) {
            VEC_PUSH(arena, &lines, with_place(account, warning, warning->text));
        }
    }
    if (lines.count > 0) {
        prose_add(account->prose, (struct block){.kind = BLOCK_TOPIC, .text = "Compiler warnings"});
    }
    add_list(account, NULL, &lines);
}
