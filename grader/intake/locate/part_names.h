/* What a part's settings say about the names of a student's files. */
#ifndef INTAKE_LOCATE_PART_NAMES_H
#define INTAKE_LOCATE_PART_NAMES_H

#include "intake/locate/survey.h"

/* Higher for a likelier main source, going by its name. */
int part_likes_name(const struct part *part, const struct surveyed *file);
bool part_has_patterns(const struct part *part);
bool part_names_only_headers(const struct part *part);
/* Whether the part has a command for the language, and a source name that it can have. */
bool part_allows_language(const struct part *part, enum language language);
/* The language of work that is a header, which is that of what the course supplies. */
enum language part_header_language(const struct part *part);
/* Whether the path ends as one of the part's sources that names a folder, such as "src/main.c". */
bool part_lists_path(struct arena *arena, const struct part *part, const char *path);
/* Whether the file has one of the part's source names or patterns, case, accents and copy marks
 * aside. */
bool part_names_file(struct arena *arena, const struct part *part, const char *path);
/* Whether a folder of this name would be the part's own. */
bool part_names_folder(const struct part *part, const char *name);
/* Whether a file that the course supplies takes the place of one of this name. */
bool part_supplies(const struct part *part, const char *name);
/* Whether the supplied file takes the place of the student's at `path`, under any folders. */
bool supplied_replaces(const struct course_file *supplied, const char *path);
bool part_replaces(const struct part *part, const char *path);
/* Whether two parts are built from the same files, as a part and itself are. */
bool parts_share_sources(const struct part *a, const struct part *b);

#endif
