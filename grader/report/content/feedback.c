#include "report/content/feedback.h"

#include "report/content/account.h"
#include "report/content/ledger.h"
#include "report/content/lookup.h"
#include "report/content/words.h"
#include "report/render/html.h"
#include "report/render/plain.h"

static void add_broken_rules(const struct account *account, const rule_mark_list *rules) {
    struct arena *arena = account->prose->arena;
    VEC_EACH (mark, rules) {
        if (mark->result->outcome == RULE_BROKEN) {
            prose_add(account->prose,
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
    struct arena *arena = account->prose->arena;
    if (account->part->unit->result.status != PART_BUILT) {
        return;
    }
    VEC_EACH (mark, &account->part->cases) {
        if (account_case_failed(mark) && mark->test_case->visible == visible) {
            bool known = mark->result->verdict != VERDICT_GRADER_ERROR;
            prose_add(account->prose,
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

static void add_passed(struct prose *prose, const struct part_mark *part) {
    string_list names = {0};
    VEC_EACH (mark, &part->cases) {
        if (!account_case_failed(mark)) {
            VEC_PUSH(prose->arena, &names, mark->test_case->name);
        }
    }
    if (names.count == part->cases.count) {
        prose_say(prose, "Every case passed.");
        return;
    }
    prose_text(prose, BLOCK_TEXT,
               arena_format(prose->arena, "Passed %zu of %zu", names.count, part->cases.count),
               strings_join(prose->arena, &names, ", "));
}

static void add_costs(struct prose *prose, const struct part_mark *part) {
    for (size_t kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        if (part->finding_costs[kind] > 0) {
            prose_say(prose, "%s: %s taken off, once for this part.", finding_words[kind],
                      words_mark(prose->arena, part->finding_costs[kind]));
        }
    }
    VEC_EACH (mark, &part->rules) {
        if (mark->rule->marks > 0 && mark->result->outcome != RULE_BROKEN) {
            prose_say(prose, "Rule %s %s: %s.", mark->rule->name,
                      mark->result->outcome == RULE_KEPT ? "is kept" : "could not be checked",
                      ledger_rule_marks(prose->arena, mark));
        }
    }
}

static void add_part(const struct account *account, bool known) {
    struct prose *prose = account->prose;
    const struct part_mark *part = account->part;
    prose_text(prose, BLOCK_SECTION,
               words_out_of(prose->arena, known, part->score, part->max_score),
               arena_format(prose->arena, "Part %s", part->unit->part->name));
    account_build(account);
    add_passed(prose, part);
    add_costs(prose, part);
    /* What can be looked into comes before the hidden cases, which it often explains. */
    add_failed_cases(account, true);
    account_findings(account);
    add_broken_rules(account, &part->rules);
    add_failed_cases(account, false);
}

static void add_standing(struct prose *prose, const struct student_mark *student) {
    if (student->status == MARK_EXCUSED) {
        prose_say(prose, "You are excused from this assignment.");
    } else if (student->status == MARK_NOT_SUBMITTED) {
        prose_say(prose, "Nothing was handed in.");
    } else if (!student->known) {
        prose_say(prose, "There is no mark yet: a person has to look at this work first. It "
                         "has not been given a zero.");
    } else if (student->status == MARK_NEEDS_ATTENTION) {
        prose_say(prose, "A person will look at this work, so the mark may change.");
    }
    if (student->known && student->pending > 0) {
        prose_say(prose, "Up to %s more may come from what a person has yet to mark.",
                  words_mark(prose->arena, student->pending));
    }
    if (student->team) {
        prose_say(prose, "This is the work that your team handed in.");
    }
}

static void add_summary(const struct account *account, const struct student_mark *student) {
    struct prose *prose = account->prose;
    prose_text(prose, BLOCK_SECTION, ledger_total(prose->arena, student), "Your mark");
    add_standing(prose, student);
    prose_text(prose, BLOCK_TEXT, "Comment", student->comment);
    VEC_EACH (note, &student->notes) {
        prose_text(prose, BLOCK_ITEM, NULL, note->text);
    }
    if (student->parts.count + student->adjustments.count > 0) {
        prose_add(prose, (struct block){.kind = BLOCK_TABLE,
                                        .table = ledger_student(prose->arena, student)});
    }
    add_broken_rules(account, &student->rules);
}

static struct prose compose(struct arena *arena, const struct gradebook *gradebook,
                            const struct student_mark *student) {
    struct prose prose = {.arena = arena};
    struct account account = {&prose, &gradebook->work->store, NULL};
    prose_text(&prose, BLOCK_TITLE, words_title(gradebook),
               arena_format(arena, "Feedback for %s", words_student(arena, student)));
    add_summary(&account, student);
    string_list versions = {0};
    VEC_EACH (part, &student->parts) {
        account.part = part;
        add_part(&account, lookup_part_known(student, part));
        VEC_EACH (version, &part->unit->result.versions) {
            if (!strings_contain(&versions, *version)) {
                VEC_PUSH(arena, &versions, *version);
            }
        }
    }
    if (versions.count > 0) {
        prose_say(&prose, "Marked with %s.", strings_join(arena, &versions, "; "));
    }
    return prose;
}

struct bytes feedback_text(struct arena *arena, const struct gradebook *gradebook,
                           const struct student_mark *student) {
    SCOPED_ARENA(scratch);
    struct prose prose = compose(scratch, gradebook, student);
    return bytes_of(plain_prose(arena, &prose));
}

struct bytes feedback_summary(struct arena *arena, const struct gradebook *gradebook,
                              const struct student_mark *student) {
    SCOPED_ARENA(scratch);
    struct prose prose = {.arena = scratch};
    add_summary(&(struct account){&prose, &gradebook->work->store, NULL}, student);
    return bytes_of(text_trim(arena, plain_prose(scratch, &prose)));
}

struct bytes feedback_html(struct arena *arena, const struct gradebook *gradebook,
                           const struct student_mark *student) {
    SCOPED_ARENA(scratch);
    struct prose prose = compose(scratch, gradebook, student);
    return html_prose(arena, &prose);
}
