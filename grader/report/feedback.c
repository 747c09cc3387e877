#include "report/feedback.h"

#include "report/account.h"
#include "report/html.h"
#include "report/ledger.h"
#include "report/lookup.h"
#include "report/plain.h"
#include "report/words.h"

static void add_broken_rules(const struct account *account, const rule_mark_list *rules) {
    struct arena *arena = account->document->arena;
    VEC_EACH (mark, rules) {
        if (mark->result->outcome == RULE_BROKEN) {
            document_add(account->document,
                         (struct block){
                             .kind = BLOCK_TOPIC,
                             .text = arena_format(arena, "Rule %s is broken", mark->rule->name),
                             .label = mark->rule->priced ? ledger_rule_marks(arena, mark) : NULL,
                             .tone = TONE_BAD,
                         });
            account_rule(account, mark);
        }
    }
}

static void add_failed_cases(const struct account *account, bool visible) {
    struct arena *arena = account->document->arena;
    VEC_EACH (mark, &account->part->cases) {
        if (account_case_failed(mark) && mark->test_case->visible == visible) {
            bool known = mark->result->verdict != VERDICT_GRADER_ERROR;
            document_add(
                account->document,
                (struct block){
                    .kind = BLOCK_TOPIC,
                    .text = arena_format(arena, "%s %s, %s", visible ? "Case" : "Hidden case",
                                         mark->test_case->name, account_verdict(mark)),
                    .label = words_out_of(arena, known, mark->score, mark->max_score),
                    .tone = known ? TONE_BAD : TONE_WARNING,
                });
            account_case(account, mark);
        }
    }
}

static void add_passed(struct document *document, const struct part_mark *part) {
    string_list names = {0};
    VEC_EACH (mark, &part->cases) {
        if (!account_case_failed(mark)) {
            VEC_PUSH(document->arena, &names, mark->test_case->name);
        }
    }
    document_text(
        document, BLOCK_TEXT,
        arena_format(document->arena, "Passed %zu of %zu", names.count, part->cases.count),
        strings_join(document->arena, &names, ", "));
}

static void add_costs(struct document *document, const struct part_mark *part) {
    for (size_t kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        if (part->finding_costs[kind] > 0) {
            document_say(document, "%s: %s taken off, once for this part.", finding_words[kind],
                         words_mark(document->arena, part->finding_costs[kind]));
        }
    }
    VEC_EACH (mark, &part->rules) {
        if (mark->rule->marks > 0 && mark->result->outcome != RULE_BROKEN) {
            document_say(document, "Rule %s %s: %s.", mark->rule->name,
                         mark->result->outcome == RULE_KEPT ? "is kept" : "could not be checked",
                         ledger_rule_marks(document->arena, mark));
        }
    }
}

static void add_part(const struct account *account, bool known) {
    struct document *document = account->document;
    const struct part_mark *part = account->part;
    document_text(document, BLOCK_SECTION,
                  words_out_of(document->arena, known, part->score, part->max_score),
                  arena_format(document->arena, "Part %s", part->unit->part->name));
    account_build(account);
    add_passed(document, part);
    add_costs(document, part);
    if (part->unit->result.status == PART_BUILT) {
        add_failed_cases(account, true);
        add_failed_cases(account, false);
    }
    account_findings(account);
    add_broken_rules(account, &part->rules);
}

static void add_standing(struct document *document, const struct student_mark *student) {
    if (student->status == MARK_EXCUSED) {
        document_say(document, "You are excused from this assignment.");
    } else if (student->status == MARK_NOT_SUBMITTED) {
        document_say(document, "Nothing was handed in.");
    } else if (!student->known) {
        document_say(document, "There is no mark yet: a person has to look at this work first. It "
                               "has not been given a zero.");
    } else if (student->status == MARK_NEEDS_ATTENTION) {
        document_say(document, "A person will look at this work, so the mark may change.");
    }
    if (student->known && student->pending > 0) {
        document_say(document, "Up to %s more may come from what a person has yet to mark.",
                     words_mark(document->arena, student->pending));
    }
    if (student->team) {
        document_say(document, "This is the work that your team handed in.");
    }
}

static void add_summary(const struct account *account, const struct student_mark *student) {
    struct document *document = account->document;
    document_text(document, BLOCK_SECTION, ledger_total(document->arena, student), "Your mark");
    add_standing(document, student);
    document_text(document, BLOCK_TEXT, "Comment", student->comment);
    VEC_EACH (note, &student->notes) {
        document_text(document, BLOCK_ITEM, NULL, note->text);
    }
    if (student->parts.count + student->adjustments.count > 0) {
        document_add(document, (struct block){.kind = BLOCK_TABLE,
                                              .table = ledger_student(document->arena, student)});
    }
    add_broken_rules(account, &student->rules);
}

static struct document compose(struct arena *arena, const struct gradebook *gradebook,
                               const struct student_mark *student) {
    struct document document = {.arena = arena};
    struct account account = {&document, &gradebook->work->store, NULL};
    document_text(&document, BLOCK_TITLE, words_title(gradebook),
                  arena_format(arena, "Feedback for %s", words_student(arena, student)));
    add_summary(&account, student);
    VEC_EACH (part, &student->parts) {
        account.part = part;
        add_part(&account, lookup_part_known(student, part));
    }
    return document;
}

struct bytes feedback_text(struct arena *arena, const struct gradebook *gradebook,
                           const struct student_mark *student) {
    SCOPED_ARENA(scratch);
    struct document document = compose(scratch, gradebook, student);
    return bytes_of(plain_document(arena, &document));
}

struct bytes feedback_summary(struct arena *arena, const struct gradebook *gradebook,
                              const struct student_mark *student) {
    SCOPED_ARENA(scratch);
    struct document document = {.arena = scratch};
    add_summary(&(struct account){&document, &gradebook->work->store, NULL}, student);
    return bytes_of(text_trim(arena, plain_document(scratch, &document)));
}

struct bytes feedback_html(struct arena *arena, const struct gradebook *gradebook,
                           const struct student_mark *student) {
    SCOPED_ARENA(scratch);
    struct document document = compose(scratch, gradebook, student);
    return html_document(arena, &document);
}
