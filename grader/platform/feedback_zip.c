#include "platform/feedback_zip.h"

#include "report/feedback.h"
#include "report/markup.h"
#include "sheets/zipped.h"

#include <string.h>

/* One folder's name, with no character that a path, or the platform's reading of it, splits at. */
static const char *folder_name(struct arena *arena, const char *text, const char *reserved) {
    char *name = arena_strdup(arena, text[strspn(text, ". ")] ? text : "unnamed");
    for (char *at = name; *at; at++) {
        if (*at == '/' || *at == '\\' || strchr(reserved, *at)) {
            *at = '-';
        }
    }
    return name;
}

static const char *downloaded_folder(struct arena *arena, const struct delivery *delivery,
                                     enum platform platform) {
    const struct student_mark *mark = &delivery->mark;
    const struct submission *own = mark->work && !mark->team ? mark->work->submission : NULL;
    return own && own->platform == platform && own->platform_folder
               ? folder_name(arena, path_name(own->platform_folder), "")
               : NULL;
}

/* Moodle takes the id from between the first two underscores, so a name must have none. Every
 * version accepts the last underscore. */
static const char *moodle_folder(struct arena *arena, const struct delivery *delivery) {
    const struct roster_entry *entry = delivery->entry;
    const char *folder = downloaded_folder(arena, delivery, PLATFORM_MOODLE);
    const char *underscore = folder ? strchr(folder, '_') : NULL;
    if (underscore && text_starts_with(underscore, arena_format(arena, "_%s_", entry->id))) {
        return folder;
    }
    return arena_format(arena, "%s_%s_assignsubmission_file_",
                        folder_name(arena, entry->name ? entry->name : "Participant", "_"),
                        folder_name(arena, entry->id, ""));
}

static void add_moodle(struct arena *arena, const struct gradebook *gradebook,
                       const struct delivery *delivery, file_list *files) {
    VEC_PUSH(arena, files,
             (struct file){path_join(arena, moodle_folder(arena, delivery), "feedback.html"),
                           feedback_html(arena, gradebook, &delivery->mark)});
}

static const char *sakai_folder(struct arena *arena, const struct download *download,
                                const struct delivery *delivery) {
    const struct layout *layout = &download->roster.layout;
    size_t row = delivery->entry->row;
    const char *folder = downloaded_folder(arena, delivery, PLATFORM_SAKAI);
    const char *name =
        arena_format(arena, "%s, %s", table_text(&download->table, row, layout->last_name),
                     table_text(&download->table, row, layout->name));
    return folder
               ? folder
               : arena_format(arena, "%s(%s)", folder_name(arena, id_from_cell(arena, name), "()"),
                              folder_name(arena, delivery->entry->id, ""));
}

static const char *sakai_title(struct arena *arena, const struct download *download) {
    bool titled = download->roster.layout.heading_row > 0;
    return folder_name(arena, id_from_cell(arena, titled ? table_text(&download->table, 0, 0) : ""),
                       "");
}

/* Sakai shows comments.txt as HTML. */
static void add_sakai(struct arena *arena, const struct download *download,
                      const struct gradebook *gradebook, const struct delivery *delivery,
                      file_list *files) {
    const char *folder =
        path_join(arena, sakai_title(arena, download), sakai_folder(arena, download, delivery));
    struct buffer comments = {.arena = arena};
    markup(&comments, "<pre>%s</pre>\n", feedback_text(arena, gradebook, &delivery->mark).data);
    VEC_PUSH(arena, files,
             (struct file){path_join(arena, folder, "comments.txt"), buffer_bytes(&comments)});
    VEC_PUSH(arena, files,
             (struct file){path_join(arena, folder, "Feedback Attachment(s)/feedback.html"),
                           feedback_html(arena, gradebook, &delivery->mark)});
}

file_list feedback_zip_files(struct arena *arena, const struct download *download,
                             const struct gradebook *gradebook, const struct filling *filling) {
    enum platform platform = download->roster.layout.platform;
    file_list files = {0};
    if (platform == PLATFORM_SAKAI) {
        VEC_PUSH(arena, &files,
                 (struct file){path_join(arena, sakai_title(arena, download), SAKAI_SHEET_NAME),
                               table_bytes(arena, &download->table)});
    }
    VEC_EACH (delivery, &filling->deliveries) {
        if (platform == PLATFORM_MOODLE) {
            add_moodle(arena, gradebook, delivery, &files);
        } else if (platform == PLATFORM_SAKAI) {
            add_sakai(arena, download, gradebook, delivery, &files);
        }
    }
    return files;
}
