/* Reading a YAML map into a struct, by a table of its keys. */
#ifndef COURSE_FIELDS_H
#define COURSE_FIELDS_H

#include "course/yaml_tree.h"

/* Stores the value of `key` in `target`, or notes a mistake and gives false. */
typedef bool field_reader(struct loader *loader, const char *key, const struct yaml_node *value,
                          void *target);

struct field {
    const char *key;
    field_reader *read; /* NULL for a key that is read elsewhere */
    size_t offset;      /* of its target in the struct */
};

/* Reads the keys that `map` has, in the table's order; the others keep their values, which is how
 * defaults work. A key that the table lacks is a mistake. False only if `map` is not a map. */
bool fields_read(struct loader *loader, const char *key, const struct yaml_node *map,
                 const struct field *fields, size_t count, void *target);
#define FIELDS_READ(loader, key, map, fields, target)                                              \
    fields_read(loader, key, map, fields, COUNT_OF(fields), target)

/* Each of these notes a mistake if it gives false. An empty value passes for a map or a list. */
bool field_required(struct loader *loader, const struct yaml_node *map, const char *owner,
                    const char *key);
bool field_is_map(struct loader *loader, const char *key, const struct yaml_node *value);
bool field_is_list(struct loader *loader, const char *key, const struct yaml_node *value,
                   size_t most);
/* Adds `name` to `seen`, unless it is there already. */
bool field_unique(struct loader *loader, struct file_line place, const char *name,
                  string_list *seen);

/* Notes "'key' must be <wanted>, not <what it is>" and gives false. */
bool field_wrong(struct loader *loader, const char *key, const struct yaml_node *value,
                 const char *wanted);

#endif
