#include "course/fields.h"

#include <string.h>

enum {
    LONGEST_QUOTED = 60
};

bool field_wrong(struct loader *loader, const char *key, const struct yaml_node *value,
                 const char *wanted) {
    static const char *const kinds[] = {
        [NODE_EMPTY] = "empty", [NODE_LIST] = "a list", [NODE_MAP] = "a map"};
    if (value->kind == NODE_TEXT) {
        return MISTAKE(loader, value->place, "'%s' must be %s, not '%.*s'", key, wanted,
                       LONGEST_QUOTED, value->text);
    }
    return MISTAKE(loader, value->place, "'%s' must be %s, not %s", key, wanted,
                   kinds[value->kind]);
}

bool field_is_map(struct loader *loader, const char *key, const struct yaml_node *value) {
    return value->kind == NODE_MAP || value->kind == NODE_EMPTY ||
           field_wrong(loader, key, value, "a map of keys and values");
}

bool field_is_list(struct loader *loader, const char *key, const struct yaml_node *value,
                   size_t most) {
    if (value->kind != NODE_LIST && value->kind != NODE_EMPTY) {
        return field_wrong(loader, key, value, "a list");
    }
    return value->entries.count <= most ||
           MISTAKE(loader, value->place, "'%s' has over %zu items", key, most);
}

bool field_required(struct loader *loader, const struct yaml_node *map, const char *owner,
                    const char *key) {
    return yaml_node_find(map, key) || MISTAKE(loader, map->place, "%s needs '%s'", owner, key);
}

bool field_unique(struct loader *loader, struct file_line place, const char *name,
                  string_list *seen) {
    if (strings_contain(seen, name)) {
        return MISTAKE(loader, place, "the name '%s' is already taken", name);
    }
    VEC_PUSH(loader->arena, seen, name);
    return true;
}

static void check_key(struct loader *loader, const struct node_entry *entry,
                      const string_list *known) {
    const char *key = entry->key->text;
    if (strings_contain(known, key)) {
        return;
    }
    /* Inside braces, what follows a comma in unquoted text becomes a key with no value. */
    bool stray = entry->value->kind == NODE_EMPTY && strchr(key, ' ');
    loader_note(loader, entry->key->place, "unknown key '%.*s'%s", LONGEST_QUOTED, key,
                stray ? "; put quotes around text that has a comma"
                      : loader_suggest(loader, key, known));
}

bool fields_read(struct loader *loader, const char *key, const struct yaml_node *map,
                 const struct field *fields, size_t count, void *target) {
    if (!field_is_map(loader, key, map)) {
        return false;
    }
    SCOPED_ARENA(scratch);
    string_list known = {0};
    for (const struct field *field = fields; field < fields + count; field++) {
        VEC_PUSH(scratch, &known, field->key);
        const struct yaml_node *value = yaml_node_find(map, field->key);
        if (value && field->read) {
            field->read(loader, field->key, value, (char *)target + field->offset);
        }
    }
    VEC_EACH (entry, &map->entries) {
        check_key(loader, entry, &known);
    }
    return true;
}
