/* The case that is a conversation on a terminal. It is found as a case of files is, and its run
 * holds the conversation (see sandbox/terminal.h). */
#include "course/dialogue.h"
#include "base/files.h"
#include "course/case_files.h"
#include "course/case_names.h"
#include "course/case_settings.h"
#include "course/course_file.h"
#include "kinds/kind.h"

static void check_steps(struct loader *loader, const struct course_file *file) {
    SCOPED_ARENA(scratch);
    struct bytes content;
    struct error noted_already;
    if (!*file->hash.hex || !course_file_read(scratch, file, &content, &noted_already)) {
        return;
    }
    if (file->binary) {
        loader_note(
            loader, (struct file_line){file->path, 1},
            "a dialogue is plain text; for a control key, write 'eof', 'ctrl-c' or 'ctrl-z'");
        return;
    }
    step_list steps = dialogue_parse(scratch, content);
    if (steps.count == 0) {
        loader_note(loader, (struct file_line){file->path, 1}, "this dialogue has no steps");
    }
    VEC_EACH (step, &steps) {
        if (step->mistake) {
            loader_note(loader, (struct file_line){file->path, step->line}, "%s", step->mistake);
        }
    }
}

/* A file that is there and would be passed over is a mistake. */
static void drop_stream(struct loader *loader, const struct part *part, struct case_draft *draft,
                        struct course_file *file) {
    struct arena *arena = loader->arena;
    const char *path = file->path ? case_path(arena, part->cases_folder, file->path, draft) : NULL;
    bool unused = path && path_is_file(path);
    VEC_EACH (given, &draft->settings.files) {
        unused &= !text_equal(path, case_path(arena, part->cases_folder, given->path, draft));
    }
    if (unused) {
        loader_note(loader, draft->place,
                    "case '%s' is a dialogue, which takes the place of 'stdin', 'expected' and "
                    "'stderr', so %s would not be used",
                    draft->settings.name, path);
    }
    *file = (struct course_file){0};
}

static void complete_case(struct loader *loader, const struct part *part,
                          struct case_draft *draft) {
    struct test_case *settings = &draft->settings;
    drop_stream(loader, part, draft, &settings->input);
    drop_stream(loader, part, draft, &settings->expected);
    drop_stream(loader, part, draft, &settings->expected_errors);
    if (settings->baseline || settings->also_inputs.count > 0 || case_peer(settings)) {
        loader_note(loader, draft->place,
                    "case '%s' is a dialogue, so it cannot have 'baseline', 'also_stdin', 'client' "
                    "or 'server'",
                    settings->name);
    }
    case_files_attach(loader, part, draft);
    check_steps(loader, &settings->dialogue);
}

static void complete(struct loader *loader, size_t kind, struct part_draft *part) {
    VEC_EACH (draft, &part->cases) {
        if (draft->found && draft->settings.dialogue.path && !draft->settings.source.path) {
            draft->settings.kind = kind;
            complete_case(loader, &part->part, draft);
        }
    }
}

const struct case_kind dialogue_kind = {.uses = USE_MARKS | USE_RUN | USE_FILES,
                                        .one_run = true,
                                        .complete = complete,
                                        .judge = kind_judge_one_run};
