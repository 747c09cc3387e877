#include "platform/feedback_zip.h"

#include "score/score.h"

#include <string.h>

void upload_add(struct upload *upload, const char *path, struct bytes content) {
    VEC_PUSH(upload->arena, &upload->files, (struct file){path, content});
}

const char *upload_safe_name(struct arena *arena, const char *text, const char *reserved) {
    char *name = arena_strdup(arena, text[strspn(text, ". ")] ? text : "unnamed");
    for (char *at = name; *at; at++) {
        if (*at == '/' || *at == '\\' || strchr(reserved, *at)) {
            *at = '-';
        }
    }
    return name;
}

const char *upload_origin(const struct upload *upload, const struct delivery *delivery) {
    const struct submission *from = delivery->mark.work ? delivery->mark.work->submission : NULL;
    return from && from->platform == upload->download->roster.layout.platform &&
                   from->platform_folder
               ? upload_safe_name(upload->arena, from->platform_folder, "")
               : NULL;
}

/* What holds for every member: the automatic mark, and the comments that were made for the team. */
static struct student_mark common_part(const struct upload *upload,
                                       const struct student_mark *member) {
    struct student_mark mark = score_automatic_only(upload->gradebook->work->assignment, member);
    mark.comment = NULL;
    mark.comments = (__typeof__(mark.comments)){0};
    VEC_EACH (placed, &member->comments) {
        if (placed->place->team) {
            VEC_PUSH(upload->arena, &mark.comments, *placed);
        }
    }
    mark.notes = (note_list){0};
    note_add(upload->arena, &mark.notes, NOTE_INFO,
             "This is only the automatic mark. Your own final mark is in the gradebook.");
    VEC_EACH (note, &member->notes) {
        VEC_PUSH(upload->arena, &mark.notes, *note);
    }
    return mark;
}

bool upload_shared_mark(const struct upload *upload, const struct delivery *delivery,
                        struct student_mark *mark) {
    const struct student_mark *best = &delivery->mark;
    *mark = *best;
    if (!mark->team) {
        return true;
    }
    VEC_EACH (other, &upload->filling->deliveries) {
        if (other < delivery && other->mark.work == mark->work) {
            return false;
        }
        if (other->mark.work == mark->work && other->mark.automatic > best->automatic) {
            best = &other->mark;
        }
    }
    /* A member whose mark was left out sees the feedback too. */
    size_t delivered = 0;
    size_t members = 0;
    VEC_EACH (other, &upload->filling->deliveries) {
        delivered += other->mark.work == mark->work && other->mark.score == mark->score &&
                     text_equal(other->mark.comment, mark->comment);
    }
    VEC_EACH (student, &upload->gradebook->students) {
        members += student->work == mark->work;
    }
    if (delivered < members) {
        *mark = common_part(upload, best);
    }
    mark->id = mark->team;
    mark->name = NULL;
    return true;
}

file_list feedback_zip_files(struct arena *arena, const struct download *download,
                             const struct gradebook *gradebook, const struct filling *filling) {
    struct upload upload = {arena, download, gradebook, filling, {0}};
    if (download->roster.layout.platform->add_feedback) {
        download->roster.layout.platform->add_feedback(&upload);
    }
    return upload.files;
}
