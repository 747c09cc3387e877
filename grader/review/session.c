#include "review/session.h"

#include <sys/stat.h>

const char *session_folder(struct arena *arena, const struct session *session) {
    return path_join(arena, session->paths.sheets, session->work->assignment->name);
}

const struct student_mark *session_student(const struct session *session, const char *key) {
    VEC_EACH (student, &session->gradebook.students) {
        if (text_equal(student->file_name, key)) {
            return student;
        }
    }
    return NULL;
}

static void add_file(struct hasher *hasher, const char *path) {
    struct stat about;
    if (path && stat(path, &about) == 0 && !S_ISDIR(about.st_mode)) {
        const double facts[] = {(double)about.st_ino, (double)about.st_size,
                                (double)about.st_ctim.tv_sec, (double)about.st_ctim.tv_nsec};
        hasher_add_text(hasher, path);
        hasher_add(hasher, (struct bytes){(const char *)facts, sizeof facts});
    }
}

/* A roster or groups file may appear in the course's folder at any time. */
static struct hash version_of_files(const struct session *session) {
    SCOPED_ARENA(arena);
    const struct sheet_paths *paths = &session->paths;
    string_list folders =
        STRINGS(arena, paths->course, paths->sheets, session_folder(arena, session));
    struct hasher hasher;
    hasher_start(&hasher, "sheets");
    add_file(&hasher, paths->roster);
    add_file(&hasher, paths->groups);
    VEC_EACH (folder, &folders) {
        string_list names = {0};
        struct error unlisted; /* loading reports it */
        class_sheets_list(arena, *folder, &names, &unlisted);
        VEC_EACH (name, &names) {
            add_file(&hasher, path_join(arena, *folder, *name));
        }
    }
    return hasher_finish(&hasher);
}

static void replace_arena(struct arena **old, struct arena **fresh) {
    struct arena *spare = *old;
    *old = *fresh;
    *fresh = spare;
}

/* On success the session takes `*arena`, and gives back the one that it had. */
static bool score(struct session *session, struct arena **arena, const struct class_sheets *sheets,
                  struct error *error) {
    struct gradebook gradebook;
    if (!score_class(*arena, session->work, sheets, &gradebook, error)) {
        return false;
    }
    session->sheets = *sheets;
    session->gradebook = gradebook;
    session->gradebook.journal = &session->sheets.journal;
    replace_arena(&session->marks_arena, arena);
    return true;
}

static bool read_everything(struct session *session) {
    SCOPED_ARENA(sheets_arena);
    SCOPED_ARENA(marks_arena);
    struct class_sheets sheets;
    if (!class_sheets_load(sheets_arena, &session->paths, session->work->assignment, &sheets,
                           &session->problem) ||
        !score(session, &marks_arena, &sheets, &session->problem)) {
        return false;
    }
    replace_arena(&session->sheets_arena, &sheets_arena);
    return true;
}

/* A sheet that is half saved, or has a mistake, does not stop the marking. */
static bool read_journal_alone(struct session *session) {
    SCOPED_ARENA(arena);
    struct class_sheets sheets = session->sheets;
    struct faults faults = {.arena = arena};
    sheets.notices = (string_list){0};
    sheets.journal = journal_read(arena, session_folder(arena, session), &faults, &sheets.notices);
    return faults_none(&faults, &session->problem) &&
           score(session, &arena, &sheets, &session->problem);
}

void session_refresh(struct session *session) {
    struct hash version = version_of_files(session);
    if (hash_equal(&version, &session->version)) {
        return;
    }
    session->version = version;
    *session->problem.message = '\0';
    session->journal_unread =
        !read_everything(session) && !(session->sheets_arena && read_journal_alone(session));
}

void session_close(struct session *session) {
    arena_free(session->marks_arena);
    arena_free(session->sheets_arena);
}
