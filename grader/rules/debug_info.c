#include "rules/debug_info.h"

#include "base/files.h"
#include "rules/debug_unit.h"

#include <dwarf.h>
#include <fcntl.h>
#include <gelf.h>
#include <string.h>

enum {
    SCOPE_DEPTH_LIMIT = 256
};

struct walk {
    struct debug_unit unit;
    struct facts *facts;
    int depth;
};

static void walk_scope(struct walk *walk, Dwarf_Die *scope, enum variable_role role);

static bool is_compilers(const struct walk *walk, Dwarf_Die *entry) {
    const char *name = debug_name(&walk->unit, entry);
    return dwarf_hasattr_integrate(entry, DW_AT_artificial) || text_starts_with(name, "__");
}

static void add_variable(struct walk *walk, Dwarf_Die *entry, enum variable_role role) {
    struct place place = debug_place(&walk->unit, entry);
    if (!place.file || is_compilers(walk, entry)) {
        return;
    }
    Dwarf_Die declared;
    if (debug_follow(entry, DW_AT_specification, &declared) &&
        dwarf_tag(&declared) == DW_TAG_member) {
        return; /* a static member, which its class has given */
    }
    struct variable_fact variable = {debug_name(&walk->unit, entry), place, role,
                                     debug_type_of(&walk->unit, entry)};
    /* clang describes each string literal as a global with no name. */
    if (variable.name[0] || role == ROLE_PARAMETER) {
        VEC_PUSH(walk->unit.arena, &walk->facts->variables, variable);
    }
}

static void add_function(struct walk *walk, Dwarf_Die *entry) {
    struct function_fact function = {
        .name = debug_name(&walk->unit, entry),
        .place = debug_place(&walk->unit, entry),
    };
    bool is_lambda = text_starts_with(function.name, "operator()");
    if (!is_lambda && (!function.place.file || is_compilers(walk, entry))) {
        return;
    }
    function.result = debug_type_of(&walk->unit, entry);
    DEBUG_EACH_CHILD (child, entry) {
        if (dwarf_tag(child) == DW_TAG_formal_parameter && !is_compilers(walk, child)) {
            VEC_PUSH(walk->unit.arena, &function.parameters, debug_type_of(&walk->unit, child));
            if (!text_equal(function.name, "main")) {
                add_variable(walk, child, ROLE_PARAMETER);
            }
        } else if (dwarf_tag(child) == DW_TAG_unspecified_parameters) {
            struct type_fact rest = {.kind = TYPE_OTHER};
            VEC_PUSH(walk->unit.arena, &rest.spellings, (struct spelling){"...", ""});
            VEC_PUSH(walk->unit.arena, &function.parameters, rest);
        }
    }
    if (function.place.file && !is_compilers(walk, entry)) {
        function.owner = debug_owner(&walk->unit, entry);
        VEC_PUSH(walk->unit.arena, &walk->facts->functions, function);
    }
    walk_scope(walk, entry, ROLE_LOCAL);
}

static void visit(struct walk *walk, Dwarf_Die *entry, enum variable_role role) {
    bool only_declared = dwarf_hasattr(entry, DW_AT_declaration);
    switch (dwarf_tag(entry)) {
    case DW_TAG_subprogram:
        if (!only_declared) {
            add_function(walk, entry);
        }
        break;
    case DW_TAG_variable:
        if (!only_declared) {
            add_variable(walk, entry, role);
        }
        break;
    case DW_TAG_member:
        add_variable(walk, entry, ROLE_MEMBER);
        break;
    case DW_TAG_class_type:
    case DW_TAG_structure_type:
    case DW_TAG_union_type:
        walk_scope(walk, entry, ROLE_MEMBER);
        break;
    case DW_TAG_namespace:
    case DW_TAG_lexical_block:
    case DW_TAG_try_block:
    case DW_TAG_catch_block:
        walk_scope(walk, entry, role);
        break;
    default:
        break;
    }
}

static void walk_scope(struct walk *walk, Dwarf_Die *scope, enum variable_role role) {
    if (walk->depth == SCOPE_DEPTH_LIMIT || debug_in_library(&walk->unit, scope)) {
        return;
    }
    walk->depth++;
    DEBUG_EACH_CHILD (child, scope) {
        visit(walk, child, role);
    }
    walk->depth--;
}

static void read_units(struct arena *arena, Dwarf *dwarf, const char *root, struct facts *facts) {
    Dwarf_CU *unit = NULL;
    Dwarf_Die top;
    uint8_t type = 0;
    while (dwarf_get_units(dwarf, unit, &unit, NULL, &type, &top, NULL) == 0) {
        if (type != DW_UT_compile) {
            continue;
        }
        struct walk walk = {.unit = debug_unit_open(arena, root, &top), .facts = facts};
        const char *path = debug_path(&walk.unit, dwarf_diename(&top));
        /* A statically linked sanitizer has units with relative names and no folder of ours. */
        if (path && path_within(walk.unit.folder, root)) {
            if (!strings_contain(&facts->units, path)) {
                VEC_PUSH(arena, &facts->units, path);
            }
            walk_scope(&walk, &top, ROLE_GLOBAL);
        }
    }
}

/* Imported, or from std, or one of a static sanitizer's weak stand-ins for the C library. */
static bool is_librarys(const GElf_Sym *symbol, const char *name) {
    if (symbol->st_shndx == SHN_UNDEF) {
        return name[0] != '\0';
    }
    return GELF_ST_TYPE(symbol->st_info) == STT_FUNC &&
           (text_starts_with(name, "_Z") ? name[strspn(name, "_ZNK")] == 'S'
                                         : GELF_ST_BIND(symbol->st_info) == STB_WEAK);
}

static void read_symbols(struct arena *arena, Elf *elf, struct facts *facts) {
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        GElf_Shdr header;
        if (!gelf_getshdr(section, &header) || header.sh_type != SHT_SYMTAB) {
            continue;
        }
        Elf_Data *data = elf_getdata(section, NULL);
        GElf_Sym symbol;
        for (int i = 0; gelf_getsym(data, i, &symbol); i++) {
            const char *name = elf_strptr(elf, header.sh_link, symbol.st_name);
            if (name && is_librarys(&symbol, name)) {
                VEC_PUSH(arena, &facts->symbols, arena_copy(arena, name, strcspn(name, "@")));
            } else if (name && symbol.st_info == GELF_ST_INFO(STB_GLOBAL, STT_FUNC)) {
                VEC_PUSH(arena, &facts->own_symbols, arena_strdup(arena, name));
            }
        }
    }
}

bool debug_info_read(struct arena *arena, const char *program, const char *root,
                     struct facts *facts, struct error *error) {
    SCOPED_FD descriptor = open(program, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return FAIL_ERRNO(error, "cannot open %s", program);
    }
    Dwarf *dwarf = dwarf_begin(descriptor, DWARF_C_READ);
    if (!dwarf) {
        return FAIL(error, STATUS_CHECK_FAILED, "%s: %s", program, dwarf_errmsg(-1));
    }
    *facts = (struct facts){0};
    read_units(arena, dwarf, root, facts);
    read_symbols(arena, dwarf_getelf(dwarf), facts);
    dwarf_end(dwarf);
    return facts->units.count > 0 ||
           FAIL(error, STATUS_CHECK_FAILED, "%s has no debugging information on sources under %s",
                program, root);
}
