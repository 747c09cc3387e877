#include "report/content/account.h"

#include "report/content/case_list.h"
#include "report/content/compiler_account.h"
#include "report/content/excerpt.h"
#include "report/content/ledger.h"
#include "report/content/lookup.h"
#include "report/content/words.h"

enum {
    SOURCE_CONTEXT_LINES = 2,
    MOST_CALLERS = 4,
    MOST_VALUES = 8,
    MOST_OTHER_FINDINGS = 4,
    MOST_LEAKS = 6,
    MOST_BREACHES = 10,
};

/* For a finding with no diagnosis. No one sentence fits every invalid access. */
static const char *const finding_advice[FINDING_KIND_COUNT] = {
    [FINDING_LEAK] = "Every malloc needs one free, and every new one delete, on each way out of "
                     "the program, early returns included.",
    [FINDING_BAD_FREE] = "Free each block once, by the pointer that you were given: free after "
                         "malloc, delete after new, and delete[] after new[].",
    [FINDING_UNINITIALISED] = "Local variables and memory from malloc do not start at 0. Give each "
                              "a value before you read it.",
    [FINDING_UNDEFINED_BEHAVIOUR] = "The language gives this no meaning, so it can seem to work on "
                                    "one computer and fail on another.",
    [FINDING_DATA_RACE] =
        "Hold the same mutex at both places, even to read, or make the variable "
        "atomic. A race can give the right answer many times, and then a wrong one.",
};

static const struct unit *unit_of(const struct account *account) {
    return account->part ? account->part->unit : NULL;
}

static const char *place_of(const struct account *account, const struct place *place) {
    return words_place(account->prose->arena, unit_of(account), place);
}

static void add_line(const struct account *account, const struct fix *fix, bool in_full) {
    const char *file = lookup_original(unit_of(account), &fix->place);
    const char *function =
        fix->diagnosis.calls.count > 0 ? fix->diagnosis.calls.items[0].function : NULL;
    excerpt_source(
        account->prose, account->store, unit_of(account),
        file && function ? arena_format(account->prose->arena, "%s, in %s", file, function) : file,
        &fix->place, in_full ? SOURCE_CONTEXT_LINES : 0);
}

static void add_values_and_callers(const struct account *account, const struct fix *fix) {
    struct arena *arena = account->prose->arena;
    const struct diagnosis *diagnosis = &fix->diagnosis;
    string_list values = diagnosis->values;
    values.count = values.count < MOST_VALUES ? values.count : MOST_VALUES;
    prose_text(account->prose, BLOCK_TEXT,
               arena_format(arena, "Values in %s", fix->example->test_case->name),
               strings_join(arena, &values, "; "));
    string_list callers = {0};
    for (size_t i = 1; i < diagnosis->calls.count; i++) {
        const struct call *call = &diagnosis->calls.items[i];
        const char *place = place_of(account, &call->place);
        const char *caller = call->function && place
                                 ? arena_format(arena, "%s at %s", call->function, place)
                             : place ? place
                                     : call->function;
        if (caller && !strings_contain(&callers, caller)) {
            VEC_PUSH(arena, &callers, caller);
        }
    }
    prose_text(account->prose, BLOCK_TEXT, "Called from",
               words_some(arena, &callers, MOST_CALLERS));
}

static void add_origin(const struct account *account, const struct fix *fix) {
    const struct finding *finding = fix->findings.items;
    if (finding->origin_label && finding->origin.file &&
        !places_equal(finding->origin, fix->place)) {
        const char *label =
            arena_format(account->prose->arena, "The memory was %s at %s", finding->origin_label,
                         place_of(account, &finding->origin));
        excerpt_source(account->prose, account->store, unit_of(account), label, &finding->origin,
                       0);
    }
}

static void add_leaks(const struct account *account, const struct fix *fix) {
    for (size_t i = 0; i < fix->findings.count && i < MOST_LEAKS; i++) {
        const struct place *place = &fix->findings.items[i].place;
        const char *line =
            excerpt_source_line(account->prose->arena, account->store, unit_of(account), place);
        prose_item(account->prose, "%s%s%s",
                   place->file ? place_of(account, place) : "in a library", line ? ": " : "",
                   line ? line : "");
    }
    prose_rest(account->prose, fix->findings.count, MOST_LEAKS);
}

static void add_other_findings(const struct account *account, const struct fix *fix) {
    struct prose *prose = account->prose;
    if (fix->findings.count > 1) {
        prose_say(prose, "These come with it, and may go when it is fixed:");
    }
    for (size_t i = 1; i < fix->findings.count && i <= MOST_OTHER_FINDINGS; i++) {
        const struct finding *finding = &fix->findings.items[i];
        prose_item(prose, "%s. %s", words_finding(prose->arena, unit_of(account), finding),
                   words_finding_message(finding));
    }
    prose_rest(prose, fix->findings.count, MOST_OTHER_FINDINGS + 1);
}

/* What the example went on to do, where the fix's own message is about something else. */
static void add_sequel(const struct account *account, const struct fix *fix) {
    const struct case_result *result = fix->example->result;
    const char *message = result->diagnosis.message;
    struct place place = lookup_diagnosed(&result->diagnosis);
    if (!fix_has_case(fix, fix->example)) {
        return;
    }
    if (message && place.file && !places_equal(place, fix->place)) {
        prose_say(account->prose, "Then, at %s: %s", place_of(account, &place), message);
    } else if (!text_equal(result->summary, fix->message) && result->verdict < VERDICT_BAD_EXIT) {
        prose_text(account->prose, BLOCK_TEXT, NULL, result->summary);
    }
}

static void add_failure(const struct account *account, const struct fix *fix, bool in_full) {
    struct prose *prose = account->prose;
    const struct finding *finding = fix->findings.count > 0 ? fix->findings.items : NULL;
    if (fix->kind == FIX_LEAKS && fix->findings.count > 1) {
        add_leaks(account, fix);
    } else {
        add_line(account, fix, in_full);
        if (!finding && !text_equal(fix->diagnosis.message, fix->message)) {
            prose_text(prose, BLOCK_TEXT, NULL, fix->diagnosis.message);
        }
        add_values_and_callers(account, fix);
    }
    if (fix->kind == FIX_FINDING) {
        add_origin(account, fix);
    }
    bool warned = fix->kind != FIX_LEAKS && compiler_account_cause(account, fix);
    prose_text(prose, BLOCK_TEXT, "What to do",
               fix->symptom.any_line && !finding && fix->symptom.advice ? fix->symptom.advice
               : fix->diagnosis.advice                                  ? fix->diagnosis.advice
               : finding && !warned ? finding_advice[finding->kind]
                                    : NULL);
    if (fix->kind == FIX_FINDING) {
        add_other_findings(account, fix);
    }
    add_sequel(account, fix);
    case_list_names(account, fix);
    if (fix_has_case(fix, fix->example)) {
        example_judgement(account, fix->example, fix->message);
        if (in_full) {
            example_output(account, fix->example);
        }
    }
    if (!finding && !fix->symptom.explains) {
        case_list_clues(account, fix);
    }
    if (in_full) {
        example_commands(account, fix->example, finding);
    }
}

static void add_rule(const struct account *account, const struct fix *fix) {
    struct prose *prose = account->prose;
    const struct rule_mark *mark = fix->rules.items[0];
    size_t count = mark->result->breaches.count;
    prose_text(prose, BLOCK_TEXT, "The rule", mark->rule->text);
    for (size_t i = 0; i < count && i < MOST_BREACHES; i++) {
        prose_item(prose, "%s",
                   words_breach(prose->arena, unit_of(account), &mark->result->breaches.items[i]));
    }
    prose_rest(prose, count, MOST_BREACHES);
    add_line(account, fix, true);
    if (mark->rule->check->basis == BASIS_BUILD) {
        compiler_account_line(account, &fix->place);
    }
}

static void add_rules_broken(struct prose *prose, const struct fix *fix) {
    VEC_EACH (mark, &fix->rules) {
        const struct rule *rule = (*mark)->rule;
        prose_say(prose, "Rule %s is broken by this%s%s.%s%s", rule->name, rule->priced ? ": " : "",
                  rule->priced ? ledger_rule_marks(prose->arena, *mark) : "", rule->text ? " " : "",
                  rule->text ? rule->text : "");
    }
}

void account_fix(const struct account *account, const struct fix *fix, bool in_full) {
    struct prose *prose = account->prose;
    if (fix->kind == FIX_RULE) {
        add_rule(account, fix);
        return;
    }
    prose_text(prose, BLOCK_TEXT, NULL, fix->message);
    if (fix->kind != FIX_BUILD) {
        add_failure(account, fix, in_full);
    } else if (account->part->unit->result.status == PART_BUILD_FAILED) {
        add_line(account, fix, true);
        compiler_account_errors(account);
    }
    add_rules_broken(prose, fix);
}

void account_fix_briefly(const struct account *account, const struct fix *fix) {
    prose_text(account->prose, BLOCK_TEXT, NULL, fix->message);
    case_list_names(account, fix);
    add_rules_broken(account->prose, fix);
}

void account_case(const struct account *account, const struct fix *fix,
                  const struct case_mark *mark) {
    struct prose *prose = account->prose;
    prose_text(prose, BLOCK_TEXT, NULL, mark->result->summary);
    example_judgement(account, mark, NULL);
    if (fix_has_case(fix, fix->example)) {
        prose_say(prose, "See case %s, which fails like this one. %s.",
                  fix->example->test_case->name, fix->title);
    } else {
        prose_say(prose, "%s. %s", fix->title, fix->message);
    }
    if (fix->findings.count == 0 && !fix->symptom.explains) {
        prose_text(prose, BLOCK_TEXT, "A possible cause", mark->test_case->hint);
    }
}

void account_grader_error(const struct account *account) {
    enum part_status status = account->part->unit->result.status;
    if (!account->part->known && status != PART_MISSING && status != PART_BUILD_FAILED) {
        prose_say(account->prose, "The grader failed on this part. That is not your fault, and the "
                                  "mark is held back until it has been put right.");
    }
}
