#include "rules/debug_unit.h"

#include "base/files.h"

#include <dwarf.h>
#include <inttypes.h>
#include <string.h>

enum {
    TYPE_DEPTH_LIMIT = 64
};

struct debug_unit debug_unit_open(struct arena *arena, const char *root, Dwarf_Die *top) {
    Dwarf_Attribute attribute;
    const char *folder = dwarf_formstring(dwarf_attr(top, DW_AT_comp_dir, &attribute));
    struct debug_unit unit = {.arena = arena, .root = root, .folder = folder ? folder : ""};
    DEBUG_EACH_CHILD (child, top) {
        const char *name = dwarf_tag(child) == DW_TAG_namespace ? debug_name(&unit, child) : "";
        if (text_equal(name, "std") || text_starts_with(name, "__")) {
            Dwarf_Die next;
            Dwarf_Off end = dwarf_siblingof(child, &next) ? UINT64_MAX : dwarf_dieoffset(&next);
            VEC_PUSH(arena, &unit.library, (struct debug_span){dwarf_dieoffset(child), end});
        }
    }
    return unit;
}

const char *debug_path(struct debug_unit *unit, const char *file) {
    if (file != unit->last_file) {
        const char *path = file ? path_resolve(unit->arena, unit->folder, file) : "";
        bool inside = path_within(path, unit->root) && !text_equal(path, unit->root);
        unit->last_file = file;
        unit->last_path = inside ? path + strlen(unit->root) + 1 : NULL;
    }
    return unit->last_path;
}

struct place debug_place(struct debug_unit *unit, Dwarf_Die *entry) {
    struct place place = {.file = debug_path(unit, dwarf_decl_file(entry))};
    if (dwarf_decl_line(entry, &place.line) != 0) {
        place.line = 0;
    }
    return place;
}

/* Up to the template arguments, if any. The operator's own sign may be a '<' or a '>'. */
static size_t operator_size(const char *name) {
    size_t size = strlen(name);
    int depth = 0;
    for (size_t at = size - 1; name[size - 1] == '>' && at > strlen("operator"); at--) {
        depth += (name[at] == '>') - (name[at] == '<');
        if (depth == 0) {
            return at;
        }
    }
    return size;
}

const char *debug_name(const struct debug_unit *unit, Dwarf_Die *entry) {
    const char *name = dwarf_diename(entry);
    if (!name) {
        return "";
    }
    size_t size = text_starts_with(name, "operator") ? operator_size(name) : strcspn(name, "<");
    return arena_copy(unit->arena, name, size);
}

bool debug_follow(Dwarf_Die *entry, unsigned attribute, Dwarf_Die *target) {
    Dwarf_Attribute value;
    return dwarf_formref_die(dwarf_attr_integrate(entry, attribute, &value), target) != NULL;
}

/* An entry lies within the last of its neighbours that starts before it. */
const char *debug_owner(const struct debug_unit *unit, Dwarf_Die *entry) {
    Dwarf_Die declared = *entry;
    if (!debug_follow(entry, DW_AT_specification, &declared)) {
        debug_follow(entry, DW_AT_abstract_origin, &declared);
    }
    Dwarf_Off target = dwarf_dieoffset(&declared);
    const char *owner = "";
    Dwarf_Die scope;
    for (bool within = dwarf_diecu(&declared, &scope, NULL, NULL); within;) {
        Dwarf_Die outer = scope;
        DEBUG_EACH_CHILD (child, &outer) {
            if (dwarf_dieoffset(child) > target) {
                break;
            }
            scope = *child;
        }
        within = scope.addr != outer.addr && dwarf_dieoffset(&scope) != target;
        owner = within ? debug_name(unit, &scope) : owner;
    }
    return owner;
}

bool debug_in_library(const struct debug_unit *unit, Dwarf_Die *entry) {
    Dwarf_Off offset = dwarf_dieoffset(entry);
    VEC_EACH (span, &unit->library) {
        if (offset >= span->start && offset < span->end) {
            return true;
        }
    }
    return false;
}

static void add_dimensions(Dwarf_Die *array, struct buffer *shape) {
    DEBUG_EACH_CHILD (range, array) {
        Dwarf_Attribute attribute;
        Dwarf_Word value = 0;
        if (dwarf_formudata(dwarf_attr(range, DW_AT_count, &attribute), &value) == 0) {
            buffer_format(shape, "[%" PRIu64 "]", value);
        } else if (dwarf_formudata(dwarf_attr(range, DW_AT_upper_bound, &attribute), &value) == 0) {
            buffer_format(shape, "[%" PRIu64 "]", value + 1);
        } else {
            buffer_add_text(shape, "[]");
        }
    }
}

/* A lambda's class has no name, and neither has `struct { int x; }`; only the lambda can be called.
 * gcc leaves its body out when it is unused. */
static bool is_lambda(const struct debug_unit *unit, Dwarf_Die *type) {
    if (debug_name(unit, type)[0]) {
        return false;
    }
    DEBUG_EACH_CHILD (member, type) {
        if (text_starts_with(debug_name(unit, member), "operator()") ||
            text_starts_with(debug_name(unit, member), "__")) {
            return true;
        }
    }
    return dwarf_haschildren(type) <= 0;
}

static enum type_kind class_kind(struct debug_unit *unit, Dwarf_Die *type) {
    if (is_lambda(unit, type)) {
        return TYPE_OTHER;
    }
    bool elsewhere = dwarf_decl_file(type) && !debug_place(unit, type).file;
    return elsewhere || debug_in_library(unit, type) ? TYPE_LIBRARY_CLASS : TYPE_OWN_CLASS;
}

static enum type_kind kind_of(struct debug_unit *unit, Dwarf_Die *type) {
    switch (dwarf_tag(type)) {
    case DW_TAG_base_type:
        return TYPE_BASIC;
    case DW_TAG_enumeration_type:
        return TYPE_ENUM;
    case DW_TAG_subroutine_type:
        return TYPE_FUNCTION;
    case DW_TAG_class_type:
    case DW_TAG_structure_type:
    case DW_TAG_union_type:
        return class_kind(unit, type);
    default:
        return TYPE_OTHER;
    }
}

/* Takes in one layer of a type. False if it is the core, which wraps nothing. */
static bool unwrap(struct debug_unit *unit, Dwarf_Die *layer, struct type_fact *type,
                   struct buffer *shape) {
    switch (dwarf_tag(layer)) {
    case DW_TAG_pointer_type:
        buffer_add_char(shape, '*');
        return true;
    case DW_TAG_array_type:
        add_dimensions(layer, shape);
        return true;
    case DW_TAG_typedef:
        VEC_PUSH(unit->arena, &type->spellings,
                 (struct spelling){debug_name(unit, layer),
                                   arena_strdup(unit->arena, buffer_text(shape))});
        return true;
    case DW_TAG_const_type:
    case DW_TAG_volatile_type:
    case DW_TAG_restrict_type:
    case DW_TAG_atomic_type:
    case DW_TAG_reference_type:
    case DW_TAG_rvalue_reference_type:
        return true;
    default:
        return false;
    }
}

struct type_fact debug_type_of(struct debug_unit *unit, Dwarf_Die *entry) {
    struct type_fact type = {.kind = TYPE_VOID};
    struct buffer shape = {.arena = unit->arena};
    const char *name = "void";
    bool has_const = false;
    Dwarf_Die layer = *entry;
    for (int i = 0; i < TYPE_DEPTH_LIMIT && debug_follow(&layer, DW_AT_type, &layer); i++) {
        if (dwarf_tag(&layer) == DW_TAG_const_type) {
            has_const = true;
            type.constant |= !strchr(buffer_text(&shape), '*');
        }
        if (!unwrap(unit, &layer, &type, &shape)) {
            type.kind = kind_of(unit, &layer);
            name = debug_name(unit, &layer);
            break;
        }
    }
    type.constant |= has_const && text_equal(name, "char");
    VEC_PUSH(unit->arena, &type.spellings, (struct spelling){name, buffer_text(&shape)});
    return type;
}
