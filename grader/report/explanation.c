#include "report/explanation.h"

#include "base/dates.h"
#include "report/ledger.h"
#include "report/lookup.h"
#include "report/plain.h"
#include "report/words.h"

static void add_grid(struct document *document, struct grid grid) {
    document_add(document, (struct block){.kind = BLOCK_TABLE, .table = grid});
}

static void add_facts(struct document *document, const struct policy *policy,
                      const struct student_mark *student) {
    struct arena *arena = document->arena;
    const struct submission *submission = student->work ? student->work->submission : NULL;
    document_text(document, BLOCK_TEXT, "Status", status_words[student->status]);
    document_text(document, BLOCK_TEXT, "Team", student->team);
    document_text(document, BLOCK_TEXT, "From", submission ? submission->origin : NULL);
    if (submission && submission->has_time) {
        document_text(document, BLOCK_TEXT, "Handed in",
                      date_format(arena, submission->handed_in, policy->time_zone));
    }
    if (policy->has_deadline) {
        document_text(document, BLOCK_TEXT, "The class's deadline",
                      date_format(arena, policy->deadline, policy->time_zone));
    }
    document_text(document, BLOCK_TEXT, "Comment", student->comment);
    VEC_EACH (note, &student->notes) {
        document_text(document, BLOCK_ITEM, NULL, note->text);
    }
}

static void add_breaches(struct document *document, const struct unit *unit,
                         const rule_mark_list *rules) {
    VEC_EACH (mark, rules) {
        VEC_EACH (breach, &mark->result->breaches) {
            document_text(document, BLOCK_ITEM, NULL,
                          arena_format(document->arena, "Rule %s: %s", mark->rule->name,
                                       words_breach(document->arena, unit, breach)));
        }
    }
}

static void add_part(struct document *document, const struct part_mark *part) {
    struct arena *arena = document->arena;
    document_text(document, BLOCK_SECTION, part_status_words[part->unit->result.status],
                  arena_format(arena, "Part %s", part->unit->part->name));
    string_list files = {0};
    VEC_EACH (file, &part->unit->files) {
        VEC_PUSH(arena, &files, file->original);
    }
    document_text(document, BLOCK_TEXT, "Files", strings_join(arena, &files, ", "));
    document_text(document, BLOCK_TEXT, "Build", part->unit->result.build_command);
    VEC_EACH (finding, &part->findings) {
        document_text(document, BLOCK_ITEM, NULL, words_finding(arena, part->unit, finding));
    }
    add_breaches(document, part->unit, &part->rules);
    if (part->unit->result.status != PART_MISSING) {
        add_grid(document, ledger_part(arena, part));
    }
}

const char *explanation_text(struct arena *arena, const struct gradebook *gradebook,
                             const struct student_mark *student) {
    SCOPED_ARENA(scratch);
    struct document document = {.arena = scratch};
    document_text(&document, BLOCK_TITLE, words_title(gradebook),
                  arena_format(scratch, "The mark of %s", words_student(scratch, student)));
    add_facts(&document, &gradebook->work->assignment->policy, student);
    add_breaches(&document, NULL, &student->rules);
    VEC_EACH (part, &student->parts) {
        add_part(&document, part);
    }
    document_text(&document, BLOCK_SECTION, ledger_total(scratch, student), "The whole mark");
    add_grid(&document, ledger_student(scratch, student));
    return plain_document(arena, &document);
}
