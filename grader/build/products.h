/* Finds the program or the library among the files that a build left. */
#ifndef BUILD_PRODUCTS_H
#define BUILD_PRODUCTS_H

#include "build/flags.h"
#include "sandbox/job.h"

/* The executable of the right name, in the job's folder or else nearest the top; or else the only
 * one that was made from the part's main source; or NULL. */
const struct file *products_program(const struct build_subject *subject, const struct job *job,
                                    const file_list *made);
/* The library of the right name likewise, or else the only one; or NULL. */
const struct file *products_library(const struct build_subject *subject, const struct job *job,
                                    const file_list *made);

/* What a direct build needs to link the supplied sources to `library`, or to the `whole` of it: the
 * student's files, and the libraries and headers that the job made. */
struct build_subject products_to_link(struct arena *arena, const struct build_subject *subject,
                                      const struct job *job, const file_list *made,
                                      const struct file *library, bool whole);

#endif
