#include "report/content/feedback.h"

#include "report/content/account.h"
#include "report/content/comments.h"
#include "report/content/compiler_account.h"
#include "report/content/fixes.h"
#include "report/content/ledger.h"
#include "report/content/lookup.h"
#include "report/content/words.h"
#include "report/render/html.h"
#include "report/render/plain.h"

#include <math.h>

enum {
    MOST_LEADS = 3,
    MOST_IN_FULL = 3,   /* of a part's fixes, those with an example's output and commands */
    MOST_TOLD = 8,      /* and those with more than a line */
    MOST_MISPRINTS = 2, /* of the lines that print wrongly, those with their source and values */
};

struct telling {
    struct account account;
    fix_list leads; /* what the opening lists */
};

static const char *at_stake(struct arena *arena, const struct fix *fix) {
    const struct part_mark *part = fix->part;
    double lost = part ? part->max_score - round(part->score * 100) / 100 : fix->marks;
    const char *marks = words_mark(arena, fmin(fix->marks, lost));
    return text_equal(marks, "0") || (part && !part->known)
               ? NULL
               : arena_format(arena, "%s mark%s", marks, text_equal(marks, "1") ? "" : "s");
}

static int anchor_of(const struct telling *telling, const struct fix *fix) {
    for (size_t i = 0; i < telling->leads.count; i++) {
        const struct fix *lead = &telling->leads.items[i];
        if (lead->part == fix->part && lead->example == fix->example &&
            text_equal(lead->title, fix->title)) {
            return (int)i + 1;
        }
    }
    return 0;
}

static void add_heading(const struct telling *telling, const struct fix *fix) {
    struct prose *prose = telling->account.prose;
    prose_add(prose, (struct block){.kind = BLOCK_TOPIC,
                                    .text = fix->title,
                                    .label = at_stake(prose->arena, fix),
                                    .anchor = anchor_of(telling, fix),
                                    .tone = fix->marks > 0 ? TONE_BAD : TONE_WARNING});
}

static void add_fix(const struct telling *telling, const struct fix *fix, bool in_full) {
    add_heading(telling, fix);
    account_fix(&telling->account, fix, in_full);
}

/* Wrong output with no known cause is often one fault that shows at several lines. */
static bool is_unexplained(const struct fix *fix) {
    return fix->kind == FIX_CASES && !fix->symptom.explains &&
           fix->example->result->verdict >= VERDICT_WRONG_OUTPUT;
}

static void add_fixes(const struct telling *telling, const fix_list *fixes) {
    struct prose *prose = telling->account.prose;
    size_t told = 0;
    bool shown_wrong = false;
    size_t misprints = 0;
    string_list rest = {0};
    VEC_EACH (fix, fixes) {
        if (is_unexplained(fix) && fix->place.file && ++misprints > MOST_MISPRINTS) {
            add_heading(telling, fix);
            account_fix_briefly(&telling->account, fix);
        } else if (fix->kind == FIX_RULE || fix->marks > 0 || told < MOST_TOLD) {
            add_fix(telling, fix, told < MOST_IN_FULL && !(shown_wrong && is_unexplained(fix)));
            shown_wrong |= is_unexplained(fix) && fix->example->test_case->visible;
            told += fix->kind != FIX_RULE;
        } else {
            VEC_PUSH(prose->arena, &rest,
                     arena_format(prose->arena, "%s. %s", fix->title, fix->message));
        }
    }
    if (rest.count > 0) {
        prose_add(prose, (struct block){.kind = BLOCK_TOPIC, .text = "Also", .tone = TONE_WARNING});
    }
    VEC_EACH (line, &rest) {
        prose_text(prose, BLOCK_ITEM, NULL, *line);
    }
}

static void add_passed(struct prose *prose, const struct part_mark *part) {
    string_list names = {0};
    VEC_EACH (mark, &part->cases) {
        if (!lookup_failed(mark)) {
            VEC_PUSH(prose->arena, &names, mark->test_case->name);
        }
    }
    if (part->unit->result.status != PART_BUILT) {
        return;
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
    string_list kept = {0};
    VEC_EACH (mark, &part->rules) {
        const char *marks = ledger_rule_marks(prose->arena, mark);
        if (mark->rule->marks > 0 && mark->result->outcome == RULE_KEPT) {
            VEC_PUSH(prose->arena, &kept,
                     arena_format(prose->arena, "%s (%s)", mark->rule->name, marks));
        } else if (mark->rule->marks > 0 && mark->result->outcome == RULE_UNKNOWN) {
            prose_say(prose, "Rule %s could not be checked: %s.", mark->rule->name, marks);
        }
    }
    prose_text(prose, BLOCK_TEXT, "Rules kept", strings_join(prose->arena, &kept, ", "));
}

static void add_part(const struct telling *telling, bool known) {
    const struct account *account = &telling->account;
    struct prose *prose = account->prose;
    const struct part_mark *part = account->part;
    prose_text(prose, BLOCK_SECTION,
               words_out_of(prose->arena, known, part->score, part->max_score),
               arena_format(prose->arena, "Part %s", part->unit->part->name));
    size_t heading = prose->blocks.count - 1;
    account_grader_error(account);
    add_passed(prose, part);
    add_costs(prose, part);
    fix_list fixes = fixes_of_part(prose->arena, part);
    if (part->unit->result.status == PART_MISSING) {
        prose->blocks.items[heading].anchor = anchor_of(telling, fixes.items);
        account_fix(account, fixes.items, false);
        return;
    }
    add_fixes(telling, &fixes);
    if (part->unit->result.status == PART_BUILT) {
        compiler_account_warnings(account);
    }
}

static void add_leads(const struct telling *telling, const struct student_mark *student) {
    struct prose *prose = telling->account.prose;
    int number = 0;
    VEC_EACH (fix, &telling->leads) {
        bool named = fix->part && student->parts.count > 1;
        prose_text(prose, BLOCK_TEXT, NULL, number == 0 ? "What to fix first:" : NULL);
        prose_add(prose, (struct block){
                             .kind = BLOCK_LEAD,
                             .text = named ? arena_format(prose->arena, "%s: %s",
                                                          fix->part->unit->part->name, fix->title)
                                           : fix->title,
                             .label = at_stake(prose->arena, fix),
                             .detail = words_first_lines(prose->arena, fix->message),
                             .anchor = ++number,
                         });
    }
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

static struct telling start_telling(struct prose *prose, const struct gradebook *gradebook,
                                    const struct student_mark *student) {
    struct telling telling = {{prose, &gradebook->work->store, NULL},
                              fixes_of_student(prose->arena, student)};
    size_t most = student->status == MARK_EXCUSED ? 0 : MOST_LEADS;
    telling.leads.count = telling.leads.count < most ? telling.leads.count : most;
    return telling;
}

static void add_summary(const struct telling *telling, const struct student_mark *student) {
    struct prose *prose = telling->account.prose;
    prose_text(prose, BLOCK_SECTION, ledger_total(prose->arena, student), "Your mark");
    add_standing(prose, student);
    add_leads(telling, student);
    prose_text(prose, BLOCK_TEXT, "Comment", student->comment);
    if (student->notes.count > 0 && telling->leads.count > 0) {
        prose_say(prose, "Notes:");
    }
    VEC_EACH (note, &student->notes) {
        prose_text(prose, BLOCK_ITEM, NULL, note->text);
    }
    if (student->parts.count + student->adjustments.count > 0) {
        prose_add(prose, (struct block){.kind = BLOCK_TABLE,
                                        .table = ledger_student(prose->arena, student)});
    }
    VEC_EACH (rule, &student->rules) {
        if (rule->result->outcome == RULE_BROKEN) {
            struct fix fix = fix_of_rule(prose->arena, NULL, rule);
            add_fix(telling, &fix, true);
        }
    }
}

struct prose feedback_prose(struct arena *arena, const struct gradebook *gradebook,
                            const struct student_mark *student) {
    struct prose prose = {.arena = arena};
    struct telling telling = start_telling(&prose, gradebook, student);
    prose_text(&prose, BLOCK_TITLE, words_title(gradebook),
               arena_format(arena, "Feedback for %s", words_student(arena, student)));
    add_summary(&telling, student);
    comments_tell(&prose, student);
    string_list versions = {0};
    VEC_EACH (part, &student->parts) {
        telling.account.part = part;
        add_part(&telling, lookup_part_known(student, part));
        VEC_EACH (version, &part->unit->result.versions) {
            if (!strings_contain(&versions, *version)) {
                VEC_PUSH(arena, &versions, *version);
            }
        }
    }
    if (versions.count > 0) {
        prose_text(&prose, BLOCK_FOOT, NULL,
                   arena_format(arena, "Marked with %s.", strings_join(arena, &versions, "; ")));
    }
    return prose;
}

struct bytes feedback_text(struct arena *arena, const struct gradebook *gradebook,
                           const struct student_mark *student) {
    SCOPED_ARENA(scratch);
    struct prose prose = feedback_prose(scratch, gradebook, student);
    return bytes_of(plain_prose(arena, &prose));
}

struct bytes feedback_summary(struct arena *arena, const struct gradebook *gradebook,
                              const struct student_mark *student) {
    SCOPED_ARENA(scratch);
    struct prose prose = {.arena = scratch};
    struct telling telling = start_telling(&prose, gradebook, student);
    add_summary(&telling, student);
    return bytes_of(text_trim(arena, plain_prose(scratch, &prose)));
}

struct bytes feedback_html(struct arena *arena, const struct gradebook *gradebook,
                           const struct student_mark *student) {
    SCOPED_ARENA(scratch);
    struct prose prose = feedback_prose(scratch, gradebook, student);
    return html_prose(arena, &prose);
}
