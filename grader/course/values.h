/* Readers of the plain kinds of value, for tables of fields.
 * Each comment gives the target's type. */
#ifndef COURSE_VALUES_H
#define COURSE_VALUES_H

#include "course/fields.h"

field_reader value_text;   /* const char *, trimmed */
field_reader value_name;   /* const char *, which is_plain_name */
field_reader value_folder; /* const char *: "" or a relative path that stays inside */
field_reader value_file;   /* const char *: a relative path that stays inside */

field_reader value_texts; /* string_list, from a list or from one text */
field_reader value_words; /* string_list, from a list or from text with blanks between the words */
field_reader value_files; /* string_list, each as value_file */

field_reader value_bool;     /* bool */
field_reader value_amount;   /* double, from 0 to a million */
field_reader value_percent;  /* double, from 0 to 100 */
field_reader value_exit;     /* int: a status, EXIT_ANY or EXIT_NONZERO */
field_reader value_size;     /* long, in bytes */
field_reader value_run_time; /* long, in milliseconds, up to a day */
field_reader value_seconds;  /* long */

bool value_whole(struct loader *loader, const char *key, const struct yaml_node *value, int least,
                 int most, int *number);
/* The index of the value among `names`, or -1 after noting a mistake. */
int value_choice(struct loader *loader, const char *key, const struct yaml_node *value,
                 const char *const *names, size_t count);

/* Reads the decimal number that starts `text`. Gives what follows it, less blanks, or NULL. */
const char *leading_number(const char *text, double *number);

/* Whether it is safe as a file name, a Make target and a shell word. */
bool is_plain_name(const char *name);
#define PLAIN_NAME                                                                                 \
    "a name of up to 64 letters, digits, '.', '_' and '-' that starts with a letter or digit"

#endif
