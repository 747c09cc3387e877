/* Reads people's sheets as the options say, and tells the user what was assumed or left unread. */
#ifndef CLI_SHEET_FILES_H
#define CLI_SHEET_FILES_H

#include "cli/options.h"
#include "model/work.h"
#include "sheets/class_sheets.h"

struct sheet_paths sheet_files_paths(const struct options *options);
/* Whom the history names: --marker, or else the login name. */
const char *sheet_files_marker(struct arena *arena, const struct options *options);

/* class_sheets_load, which also prints the sheets' notices on standard error. */
bool sheet_files_load(struct arena *arena, const struct options *options,
                      const struct assignment *assignment, struct class_sheets *sheets,
                      struct error *error);

/* Names the stray copies of the marks sheet on standard error. With `options->final_marks`, those
 * that may hold entries which are not in effect are a usage error. */
bool sheet_files_check_copies(const struct options *options, const struct class_work *cohort,
                              const struct class_sheets *sheets, struct error *error);

/* The same for a gradebook's lines on changes from the review page that fit nobody. */
bool sheet_files_check_unplaced(const struct options *options, const string_list *lines,
                                struct error *error);

/* Reads a platform's sheet that is to be written back, so it cannot be a workbook. */
bool sheet_files_read_download(struct arena *arena, const struct options *options, const char *path,
                               struct table *table, struct error *error);

#endif
