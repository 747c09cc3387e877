/* Finds the pages that marking wrote for the same class, so that the comparison's can link to them.
 */
#ifndef SIMILARITY_MARKED_CLASS_H
#define SIMILARITY_MARKED_CLASS_H

#include "similarity/similarity.h"

/* Sets `marked` and each author's `file_name` from the report in `folder`, if there is one. */
void marked_class_find(struct similarity *similarity, const char *folder);

#endif
