/* Pages for the students who are finished while a long run goes on, in OUT/<assignment>/incomplete.
 * They hold no file that a program or a platform could take for the class's marks. */
#ifndef CLI_INTERIM_H
#define CLI_INTERIM_H

#include "cli/gather.h"
#include "sheets/class_sheets.h"

struct interim {
    const char *out;
    const class_list *classes;
    const struct class_sheets *sheets; /* one for each class */
};

/* For harness.show_so_far. A failure is passed over, since the run matters more. */
void interim_write(const void *context);
void interim_remove(const struct interim *interim);

#endif
