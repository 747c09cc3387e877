#include "exports.h"

#include "inbox.h"
#include "platform/all.h"

struct exported export_with(struct classroom *room, const char *sheet, const char *column,
                            struct fill_choices choices) {
    struct arena *arena = room->arena;
    struct table table = classroom_table(room, "down.csv", sheet);
    struct download download;
    struct filling filling;
    assert_true(classroom_score(room));
    if (!download_from_table(arena, &table, &download, &room->error) ||
        !download_find_grades(arena, &download, &room->assignment, column, &room->error) ||
        !fill_download(arena, &download, &room->gradebook, &choices, &filling, &room->error)) {
        return (struct exported){.sheet = room->error.message, .notices = "", .paths = ""};
    }
    struct buffer notices = {.arena = arena};
    filling_describe(&notices, &download, &filling);
    file_list files = feedback_zip_files(arena, &download, &room->gradebook, &filling);
    struct buffer paths = {.arena = arena};
    VEC_EACH (file, &files) {
        buffer_format(&paths, "%s\n", file->path);
    }
    return (struct exported){true, table_bytes(arena, &download.table).data, buffer_text(&notices),
                             buffer_text(&paths), files};
}

struct exported export_to(struct classroom *room, const char *sheet) {
    return export_with(room, sheet, NULL, (struct fill_choices){0});
}

void assert_refused(struct exported exported, const char *cause) {
    assert_false(exported.done);
    assert_has(exported.sheet, cause);
}

const char *content_of(const struct exported *exported, size_t file) {
    return file < exported->files.count ? exported->files.items[file].content.data : "";
}

static bool take(void *context, struct submission *submission, const struct assignment *assignment,
                 const struct tree *tree, struct error *error) {
    (void)assignment, (void)error;
    const struct file *source = files_find(&tree->files, "hw.c");
    size_t passed = source ? strtoul(source->content.data, NULL, 10) : 0;
    classroom_work(context, submission->id, passed)->submission = submission;
    return true;
}

void classroom_download(struct classroom *room, const char *const *files) {
    void *state = NULL;
    inbox_open(&state);
    struct inbox *inbox = state;
    const struct assignment *only = &room->assignment;
    inbox_write(inbox, "download.zip", inbox_zip(inbox, files));
    room->work.works.count = 0;
    assert_true(intake_each(room->arena, inbox_path(inbox, ""), all_platforms,
                            &(assignment_list){&only, 1, 1}, only, take, room, &room->error));
    inbox_close(&state);
}
