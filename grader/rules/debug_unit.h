/* Places and types in one compilation unit of DWARF. */
#ifndef RULES_DEBUG_UNIT_H
#define RULES_DEBUG_UNIT_H

#include "rules/facts.h"

#include <elfutils/libdw.h>

struct debug_span {
    Dwarf_Off start, end;
};

struct debug_unit {
    struct arena *arena;
    const char *root;
    const char *folder;                /* where it was compiled */
    VEC(struct debug_span) library;    /* the entries of std and other reserved namespaces */
    const char *last_file, *last_path; /* a memo: neighbouring entries share their file */
};

/* Loops over the entries directly under `parent`. */
#define DEBUG_EACH_CHILD(child, parent)                                                            \
    for (Dwarf_Die child##_entry, *(child) = &child##_entry,                                       \
                                  *child##_more = dwarf_child(parent, child) ? NULL : (child);     \
         child##_more; child##_more = dwarf_siblingof(child, child) ? NULL : (child))

struct debug_unit debug_unit_open(struct arena *arena, const char *root, Dwarf_Die *top);

/* A file's path below the root, or NULL if it lies elsewhere. */
const char *debug_path(struct debug_unit *unit, const char *file);
/* Where the entry is declared. The file is NULL unless it is below the root. */
struct place debug_place(struct debug_unit *unit, Dwarf_Die *entry);
/* Without template arguments; "" if it has none. */
const char *debug_name(const struct debug_unit *unit, Dwarf_Die *entry);
/* The name of the class, namespace or function in which the entry is first declared, or "". */
const char *debug_owner(const struct debug_unit *unit, Dwarf_Die *entry);
/* Follows an attribute that refers to another entry. False if there is none. */
bool debug_follow(Dwarf_Die *entry, unsigned attribute, Dwarf_Die *target);
bool debug_in_library(const struct debug_unit *unit, Dwarf_Die *entry);
/* The type of a variable, or that of a function's result. */
struct type_fact debug_type_of(struct debug_unit *unit, Dwarf_Die *entry);

#endif
