#include "report/content/explanation.h"

#include "base/dates.h"
#include "report/content/comments.h"
#include "report/content/ledger.h"
#include "report/content/lookup.h"
#include "report/content/words.h"
#include "report/render/plain.h"

static void add_grid(struct prose *prose, struct grid grid) {
    prose_add(prose, (struct block){.kind = BLOCK_TABLE, .table = grid});
}

static void add_particulars(struct prose *prose, const struct policy *policy,
                            const struct student_mark *student) {
    struct arena *arena = prose->arena;
    const struct submission *submission = student->work ? student->work->submission : NULL;
    prose_text(prose, BLOCK_TEXT, "Status", status_words[student->status]);
    prose_text(prose, BLOCK_TEXT, "Team", student->team);
    prose_text(prose, BLOCK_TEXT, "From", submission ? submission->origin : NULL);
    if (student->has_time) {
        prose_text(prose, BLOCK_TEXT, "Handed in",
                   date_format(arena, student->handed_in, policy->time_zone));
    }
    if (policy->has_deadline) {
        prose_text(prose, BLOCK_TEXT, "The class's deadline",
                   date_format(arena, policy->deadline, policy->time_zone));
    }
    prose_text(prose, BLOCK_TEXT, "Comment", student->comment);
    VEC_EACH (note, &student->notes) {
        prose_text(prose, BLOCK_ITEM, NULL, note->text);
    }
}

static void add_breaches(struct prose *prose, const struct unit *unit,
                         const rule_mark_list *rules) {
    VEC_EACH (mark, rules) {
        VEC_EACH (breach, &mark->result->breaches) {
            prose_text(prose, BLOCK_ITEM, NULL,
                       arena_format(prose->arena, "Rule %s: %s", mark->rule->name,
                                    words_breach(prose->arena, unit, breach)));
        }
    }
}

static void add_part(struct prose *prose, const struct part_mark *part) {
    struct arena *arena = prose->arena;
    prose_text(prose, BLOCK_SECTION, words_part_status(part->unit),
               arena_format(arena, "Part %s", part->unit->part->name));
    string_list files = {0};
    VEC_EACH (file, &part->unit->files) {
        VEC_PUSH(arena, &files, file->original);
    }
    prose_text(prose, BLOCK_TEXT, "Files", strings_join(arena, &files, ", "));
    prose_text(prose, BLOCK_TEXT, "Build", part->unit->result.build_command);
    prose_text(prose, BLOCK_TEXT, "Tools", strings_join(arena, &part->unit->result.versions, "; "));
    VEC_EACH (finding, &part->findings) {
        prose_text(prose, BLOCK_ITEM, NULL, words_finding(arena, part->unit, finding));
    }
    add_breaches(prose, part->unit, &part->rules);
    if (part->unit->result.status != PART_MISSING) {
        add_grid(prose, ledger_part(arena, part));
    }
}

const char *explanation_text(struct arena *arena, const struct gradebook *gradebook,
                             const struct student_mark *student) {
    SCOPED_ARENA(scratch);
    struct prose prose = {.arena = scratch};
    prose_text(&prose, BLOCK_TITLE, words_title(gradebook),
               arena_format(scratch, "The mark of %s", words_student(scratch, student)));
    add_particulars(&prose, &gradebook->work->assignment->policy, student);
    add_breaches(&prose, NULL, &student->rules);
    VEC_EACH (part, &student->parts) {
        add_part(&prose, part);
    }
    comments_tell(&prose, student);
    string_list history = comments_history(scratch, gradebook, student);
    prose_text(&prose, BLOCK_SECTION, NULL, history.count > 0 ? "History" : NULL);
    VEC_EACH (line, &history) {
        prose_text(&prose, BLOCK_ITEM, NULL, *line);
    }
    prose_text(&prose, BLOCK_SECTION, ledger_total(scratch, student), "The whole mark");
    add_grid(&prose, ledger_student(scratch, student));
    return plain_prose(arena, &prose);
}
