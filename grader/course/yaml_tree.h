/* A YAML file as a tree whose nodes know their lines. */
#ifndef COURSE_YAML_TREE_H
#define COURSE_YAML_TREE_H

#include "course/loader.h"

enum node_kind {
    NODE_EMPTY, /* no value, `~` or `null` */
    NODE_TEXT,  /* any scalar: the key that it belongs to gives its type */
    NODE_LIST,
    NODE_MAP,
};

struct node_entry {
    const struct yaml_node *key; /* always text; NULL in a list */
    const struct yaml_node *value;
};

struct yaml_node {
    enum node_kind kind;
    struct file_line place;
    const char *text;               /* "" unless it is text */
    VEC(struct node_entry) entries; /* as written, then those merged by `<<`; no key twice */
    size_t size;                    /* nodes in it, counting each use of an alias */
};

/* The root: a map of a `format` that we read, or empty. NULL, with a mistake noted, otherwise. */
const struct yaml_node *yaml_tree_parse(struct loader *loader, const char *path,
                                        struct bytes content);
const struct yaml_node *yaml_tree_load(struct loader *loader, const char *path);

/* The value of a key. NULL if there is no such key, or `map` is NULL or no map. */
const struct yaml_node *yaml_node_find(const struct yaml_node *map, const char *key);
/* The place of a key's value, or else of the map. */
struct file_line yaml_node_place(const struct yaml_node *map, const char *key);
/* Whether it is exactly this text. NULL is not. */
bool yaml_node_is(const struct yaml_node *node, const char *text);

#endif
