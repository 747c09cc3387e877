/* Compares the submissions of one assignment, as evidence for a person. It runs nothing, and no
 * mark or feedback depends on it. docs/similarity.md gives the method. */
#ifndef SIMILARITY_SIMILARITY_H
#define SIMILARITY_SIMILARITY_H

#include "sheets/class_sheets.h"
#include "similarity/ranking.h"

enum {
    MOST_PAGES = 100 /* of each part */
};

/* In a part's cases folder, the code that was handed out. */
#define TEMPLATE_FOLDER "template"

/* One submission. */
struct author {
    const char *id; /* as it is shown */
    const char *submission_id, *origin;
    const char *file_name; /* of its pages from marking, or NULL */
};

struct compared_part {
    const struct part *part;
    program_list programs; /* the class, and after similarity_compare the archive too */
    size_t students;
    struct fingerprint_index index;
    struct ranking ranking;
};

struct listed_pair {
    const struct compared_part *part;
    const struct pair *pair;
    const char *page; /* relative to the assignment's folder; NULL past MOST_PAGES */
};

struct similarity {
    struct arena *arena;
    const struct assignment *assignment;
    struct class_sheets sheets;
    VEC(struct compared_part) parts;
    VEC(struct author) authors;
    bool marked; /* the class has pages from marking */
    size_t archived;
    VEC(struct listed_pair) pairs; /* of all parts, in pair_order */
    note_list notes;
};

struct similarity similarity_start(struct arena *arena, const struct assignment *assignment,
                                   const struct class_sheets *sheets);

/* Keeps what it needs of `tree`. What cannot be compared becomes a note. */
void similarity_add(struct similarity *similarity, const struct submission *submission,
                    const struct tree *tree);

/* The same for a comparison of one part, taking all the source as that part's. A tree with none is
 * only a note. */
void similarity_add_whole(struct similarity *similarity, const struct submission *submission,
                          const struct tree *tree);

/* Call once, after the last addition. Fails only if an instructor's file cannot be read. */
bool similarity_compare(struct similarity *similarity, const program_list *archive,
                        struct error *error);

const char *similarity_id(const struct compared_part *part, size_t program);
string_list similarity_group_ids(struct arena *arena, const struct compared_part *part,
                                 const struct group *group);

#endif
