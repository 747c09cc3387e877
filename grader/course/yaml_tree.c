#include "course/yaml_tree.h"

#include "base/encoding.h"
#include "course/course_file.h"

#include <search.h>
#include <string.h>
#include <yaml.h>

enum {
    FORMAT = 1,
    MOST_BYTES = 1 << 20,
    MOST_NODES = 200000,
    MOST_DEPTH = 32,
    MOST_ANCHORS = 1000,
};

struct anchor {
    const char *name;
    const struct yaml_node *node;
};

struct parser {
    struct loader *loader;
    const char *path;
    struct bytes content;
    yaml_parser_t yaml;
    yaml_event_t event;
    VEC(struct anchor) anchors;
    size_t nodes;
};

const struct yaml_node *yaml_node_find(const struct yaml_node *map, const char *key) {
    if (map && map->kind == NODE_MAP) {
        VEC_EACH (entry, &map->entries) {
            if (text_equal(entry->key->text, key)) {
                return entry->value;
            }
        }
    }
    return NULL;
}

struct file_line yaml_node_place(const struct yaml_node *map, const char *key) {
    const struct yaml_node *value = yaml_node_find(map, key);
    return value ? value->place : map->place;
}

bool yaml_node_is(const struct yaml_node *node, const char *text) {
    return node && node->kind == NODE_TEXT && text_equal(node->text, text);
}

static struct file_line here(const struct parser *parser) {
    return (struct file_line){parser->path, parser->event.start_mark.line + 1};
}

static size_t line_at(struct bytes content, size_t offset) {
    size_t line = 1;
    for (size_t i = 0; i < offset && i < content.size; i++) {
        line += content.data[i] == '\n';
    }
    return line;
}

static const char *syntax_advice(const char *message, struct bytes content) {
    static const char *const advice[][2] = {
        {"scanning an alias", "; put quotes around a pattern that starts with *"},
        {"cannot start any token",
         "; indent with spaces, not tabs, and quote text that starts with ` or @"},
        {"tab character", "; indent with spaces, not tabs"},
        {"mapping values are not allowed", "; check the indentation, and quote text that has ': '"},
    };
    if (bytes_contain(content, ":\xC2\xA0") || bytes_contain(content, "\n\xC2\xA0")) {
        return "; the file has no-break spaces, as pasted text often does: use plain ones";
    }
    for (size_t i = 0; i < COUNT_OF(advice); i++) {
        if (strstr(message, advice[i][0])) {
            return advice[i][1];
        }
    }
    return "";
}

static bool advance(struct parser *parser) {
    const yaml_parser_t *yaml = &parser->yaml;
    yaml_event_delete(&parser->event);
    if (yaml_parser_parse(&parser->yaml, &parser->event)) {
        return true;
    }
    struct arena *arena = parser->loader->arena;
    const char *message = yaml->problem ? yaml->problem : "out of memory";
    if (yaml->context) {
        message = arena_format(arena, "%s %s from line %zu", message, yaml->context,
                               yaml->context_mark.line + 1);
    }
    size_t line = yaml->error == YAML_READER_ERROR ? line_at(parser->content, yaml->problem_offset)
                                                   : yaml->problem_mark.line + 1;
    return MISTAKE(parser->loader, (struct file_line){parser->path, line}, "this is not YAML: %s%s",
                   message, syntax_advice(message, parser->content));
}

static bool count_nodes(struct parser *parser, size_t more) {
    parser->nodes += more;
    return parser->nodes <= MOST_NODES ||
           MISTAKE(parser->loader, here(parser),
                   "the file has over %d values, counting each use of an alias", MOST_NODES);
}

static const struct yaml_node *follow_alias(struct parser *parser) {
    const char *name = (const char *)parser->event.data.alias.anchor;
    for (size_t i = parser->anchors.count; i-- > 0;) {
        const struct anchor *anchor = &parser->anchors.items[i];
        if (text_equal(anchor->name, name)) {
            return count_nodes(parser, anchor->node->size) ? anchor->node : NULL;
        }
    }
    loader_note(parser->loader, here(parser),
                "there is no anchor &%s above; if *%s is a pattern, put quotes around it", name,
                name);
    return NULL;
}

static bool read_scalar(struct parser *parser, struct yaml_node *node) {
    static const char *const nulls[] = {"", "~", "null", "Null", "NULL"};
    const char *text = (const char *)parser->event.data.scalar.value;
    size_t size = parser->event.data.scalar.length;
    if (strlen(text) != size) {
        loader_note(parser->loader, node->place, "text cannot hold a NUL character");
    }
    if (parser->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE ||
        text_index(nulls, COUNT_OF(nulls), text) < 0) {
        node->kind = NODE_TEXT;
        node->text = arena_strdup(parser->loader->arena, text);
    }
    /* Long text counts as many values, so that aliases cannot multiply it either. */
    return count_nodes(parser, size / 64);
}

static int compare_keys(const void *a, const void *b) {
    return strcmp(((const struct yaml_node *)a)->text, ((const struct yaml_node *)b)->text);
}

static void keep_node(void *node) {
    (void)node;
}

/* Adds the entry and gives NULL, or gives the equal key that the search tree `keys` has. */
static const struct yaml_node *add_entry(struct parser *parser, struct yaml_node *map, void **keys,
                                         struct node_entry entry) {
    const struct yaml_node *const *found = tfind(entry.key, keys, compare_keys);
    if (found) {
        return *found;
    }
    tsearch(entry.key, keys, compare_keys);
    VEC_PUSH(parser->loader->arena, &map->entries, entry);
    return NULL;
}

static void merge_map(struct parser *parser, struct yaml_node *map, void **keys,
                      const struct yaml_node *source) {
    if (source->kind != NODE_MAP) {
        loader_note(parser->loader, source->place, "'<<' takes a map, or a list of maps");
        return;
    }
    VEC_EACH (entry, &source->entries) {
        add_entry(parser, map, keys, *entry);
    }
}

/* Drops the keys that are repeated or are not text, and applies `<<`. */
static void settle_keys(struct parser *parser, struct yaml_node *map) {
    struct yaml_node written = *map;
    memset(&map->entries, 0, sizeof map->entries);
    void *keys = NULL;
    const struct yaml_node *merge = NULL;
    VEC_EACH (entry, &written.entries) {
        const struct yaml_node *first = NULL;
        if (entry->key->kind != NODE_TEXT) {
            loader_note(parser->loader, entry->key->place, "a key must be text");
        } else if (yaml_node_is(entry->key, "<<") && !merge) {
            merge = entry->value;
        } else if ((first = add_entry(parser, map, &keys, *entry))) {
            loader_note(parser->loader, entry->key->place, "'%s' is given twice; see line %zu",
                        first->text, first->place.line);
        }
    }
    if (merge && merge->kind == NODE_LIST) {
        VEC_EACH (source, &merge->entries) {
            merge_map(parser, map, &keys, source->value);
        }
    } else if (merge) {
        merge_map(parser, map, &keys, merge);
    }
    tdestroy(keys, keep_node);
}

static const struct yaml_node *read_node(struct parser *parser, int depth);

static bool read_entries(struct parser *parser, struct yaml_node *node, int depth) {
    node->kind = parser->event.type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
    if (depth > MOST_DEPTH) {
        return MISTAKE(parser->loader, node->place, "this is nested over %d deep", MOST_DEPTH);
    }
    while (advance(parser)) {
        if (parser->event.type == YAML_MAPPING_END_EVENT) {
            settle_keys(parser, node);
            return true;
        }
        if (parser->event.type == YAML_SEQUENCE_END_EVENT) {
            return true;
        }
        struct node_entry entry = {0};
        if (node->kind == NODE_MAP &&
            !((entry.key = read_node(parser, depth)) && advance(parser))) {
            return false;
        }
        entry.value = read_node(parser, depth);
        if (!entry.value) {
            return false;
        }
        VEC_PUSH(parser->loader->arena, &node->entries, entry);
    }
    return false;
}

static const char *anchor_of(const yaml_event_t *event) {
    if (event->type == YAML_SCALAR_EVENT) {
        return (const char *)event->data.scalar.anchor;
    }
    return (const char *)(event->type == YAML_MAPPING_START_EVENT
                              ? event->data.mapping_start.anchor
                              : event->data.sequence_start.anchor);
}

static bool add_anchor(struct parser *parser, const char *name, const struct yaml_node *node) {
    VEC_PUSH(parser->loader->arena, &parser->anchors, (struct anchor){name, node});
    return parser->anchors.count <= MOST_ANCHORS ||
           MISTAKE(parser->loader, node->place, "the file has over %d anchors", MOST_ANCHORS);
}

/* Reads the node that the current event starts. NULL if the file cannot be read further. */
static const struct yaml_node *read_node(struct parser *parser, int depth) {
    if (parser->event.type == YAML_ALIAS_EVENT) {
        return follow_alias(parser);
    }
    struct yaml_node *node = ARENA_NEW(parser->loader->arena, struct yaml_node, 1);
    *node = (struct yaml_node){.place = here(parser), .text = ""};
    const char *anchor = arena_strdup(parser->loader->arena, anchor_of(&parser->event));
    size_t before = parser->nodes;
    bool read = count_nodes(parser, 1) &&
                (parser->event.type == YAML_SCALAR_EVENT ? read_scalar(parser, node)
                                                         : read_entries(parser, node, depth + 1));
    node->size = parser->nodes - before;
    /* An anchor is known only once its node is whole, so no alias can make a cycle. */
    return read && (!anchor || add_anchor(parser, anchor, node)) ? node : NULL;
}

static bool advance_twice(struct parser *parser) {
    bool first = advance(parser);
    return first && advance(parser);
}

static const struct yaml_node *read_stream(struct parser *parser) {
    if (!advance_twice(parser)) {
        return NULL;
    }
    if (parser->event.type == YAML_STREAM_END_EVENT) {
        struct yaml_node *empty = ARENA_NEW(parser->loader->arena, struct yaml_node, 1);
        *empty = (struct yaml_node){.place = {parser->path, 1}, .text = ""};
        return empty;
    }
    const struct yaml_node *root = advance(parser) ? read_node(parser, 0) : NULL;
    if (!root || !advance_twice(parser)) {
        return NULL;
    }
    if (parser->event.type != YAML_STREAM_END_EVENT) {
        loader_note(parser->loader, here(parser), "a second document starts here; keep to one");
    }
    return root;
}

static bool check_root(struct loader *loader, const struct yaml_node *root) {
    if (root->kind != NODE_MAP && root->kind != NODE_EMPTY) {
        return MISTAKE(loader, root->place, "the file must hold lines of the form 'key: value'");
    }
    const struct yaml_node *format = yaml_node_find(root, "format");
    if (format && strtol(format->text, NULL, 10) > FORMAT) {
        return MISTAKE(loader, format->place, "format %s needs a newer cgrade; this one reads %d",
                       format->text, FORMAT);
    }
    if (format && !yaml_node_is(format, "1")) {
        loader_note(loader, format->place, "'format' must be %d", FORMAT);
    }
    return true;
}

const struct yaml_node *yaml_tree_parse(struct loader *loader, const char *path,
                                        struct bytes content) {
    struct parser parser = {.loader = loader, .path = path};
    parser.content = encoding_decode(loader->arena, content);
    if (!yaml_parser_initialize(&parser.yaml)) {
        loader_note(loader, here(&parser), "there is no memory to read this");
        return NULL;
    }
    const char *data = parser.content.size ? parser.content.data : "";
    yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)data, parser.content.size);
    const struct yaml_node *root = read_stream(&parser);
    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.yaml);
    return root && check_root(loader, root) ? root : NULL;
}

const struct yaml_node *yaml_tree_load(struct loader *loader, const char *path) {
    struct bytes content;
    struct error error;
    if (!course_file_read_raw(loader->arena, path, MOST_BYTES, &content, &error)) {
        loader_note(loader, (struct file_line){path, 1}, "%s", error.message);
        return NULL;
    }
    if (content.size == 0) {
        /* More likely a failed save than a wish to drop every weight. */
        loader_note(loader, (struct file_line){path, 1},
                    "the file is empty; restore it or remove it");
        return NULL;
    }
    return yaml_tree_parse(loader, path, content);
}
