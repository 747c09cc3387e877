/* Who handed something in, and what. */
#ifndef MODEL_SUBMISSION_H
#define MODEL_SUBMISSION_H

#include "base/files.h"
#include "base/note.h"
#include "course/assignment.h"

struct platform;

struct submitter {
    const char *id;
    const char *name; /* or NULL */
};

/* All strings are printable UTF-8 of one line. */
struct submission {
    const char *id;
    const char *name;   /* the student's or group's, where the platform gives it; else NULL */
    const char *origin; /* the entry of the submissions folder, and the place in a download */
    const struct platform *platform;  /* whose download it is from, or NULL */
    VEC(struct submitter) submitters; /* where the download names a group's members */
    const char *platform_folder;      /* what the download calls it, for the feedback zip */
    bool has_time;
    time_t handed_in;
    const char *local_time; /* the platform's time where it gives no zone, or NULL */
    bool said_late;         /* the platform says "late" and gives no time */
    bool unnamed;           /* such as a bare hw1.tar: it names no student */
    bool crowded;           /* it looks like several people's work */
    bool nothing_given;     /* the platform lists the student, with no file */
    bool reference;         /* the course's own solution */
    note_list notes;
};

/* What a submission holds, with archives opened. Paths are relative, have no "..", and are valid
 * UTF-8. Links, devices and leftovers such as __MACOSX are left out. */
struct tree {
    file_list files;       /* sorted by path */
    string_list generated; /* executables, objects and the like: named here, not kept */
    string_list unread;    /* sorted: those of `files` left empty, being documents or too large */
    file_list documents;   /* those documents with their content, if they were asked for */
};

/* What one part is built from. */
struct part_source {
    bool found;
    file_list files; /* sorted; as the build sees them: renamed, UTF-8, a Makefile without CRs */
    string_list originals; /* for each of `files`, its path in the tree */
    const char *folder;    /* where to build, among `files`; "" for the top */
    string_list compile; /* for a direct build, from `folder`; first the main one, maybe a header */
    bool has_makefile;   /* in `folder`, under a name that Make finds, or supplied */
    bool cmake;          /* that build file is a CMakeLists.txt */
    bool project;        /* its files are where the student had them, in folders */
    string_list search;  /* the options with which a direct build finds a project's headers */
    string_list spare;   /* sorted: those of `files` that are there only for the build file */
    enum language language;
    /* In words, the files that could be the part's and are not used; or NULL. If the part is not
     * found, it is ambiguous between them. */
    const char *rivals;
};

/* How reports name one of its files: the path within `folder`,
 * or from the top if it lies outside. */
const char *part_source_name(const struct part_source *source, const char *path);

typedef VEC(const struct assignment *) assignment_list;

/* Whether one of its files is spare, as a project's tests are. */
bool part_source_is_spare(const struct part_source *source, const char *path);

#endif
