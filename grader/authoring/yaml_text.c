#include "authoring/yaml_text.h"

#include <yaml.h>

enum {
    LINE_WIDTH = 100
};

static int add_scalar(yaml_document_t *document, const char *text, yaml_scalar_style_t style) {
    return yaml_document_add_scalar(document, NULL, (yaml_char_t *)text, -1, style);
}

/* libyaml quotes what the syntax needs quoted, but not text that would be read as no value. */
static int add_text(yaml_document_t *document, const char *text) {
    static const char *const empty[] = {"", "~", "null", "Null", "NULL"};
    return add_scalar(document, text,
                      text_index(empty, COUNT_OF(empty), text) < 0
                          ? YAML_ANY_SCALAR_STYLE
                          : YAML_DOUBLE_QUOTED_SCALAR_STYLE);
}

static int add_value(yaml_document_t *document, const json_t *value);

static int add_list(yaml_document_t *document, const json_t *array) {
    bool of_words = json_is_string(json_array_get(array, 0));
    int list = yaml_document_add_sequence(
        document, NULL, of_words ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE);
    for (size_t i = 0; list && i < json_array_size(array); i++) {
        int item = add_value(document, json_array_get(array, i));
        list = item && yaml_document_append_sequence_item(document, list, item) ? list : 0;
    }
    return list;
}

static int add_map(yaml_document_t *document, json_t *object) {
    int map = yaml_document_add_mapping(document, NULL, YAML_BLOCK_MAPPING_STYLE);
    for (void *at = json_object_iter(object); map && at; at = json_object_iter_next(object, at)) {
        int key = add_text(document, json_object_iter_key(at));
        int item = add_value(document, json_object_iter_value(at));
        map = key && item && yaml_document_append_mapping_pair(document, map, key, item) ? map : 0;
    }
    return map;
}

/* The new node's number, or 0 on failure. */
static int add_value(yaml_document_t *document, const json_t *value) {
    return json_is_object(value)   ? add_map(document, (json_t *)value)
           : json_is_array(value)  ? add_list(document, value)
           : json_is_string(value) ? add_text(document, json_string_value(value))
                                   : add_scalar(document, "~", YAML_PLAIN_SCALAR_STYLE);
}

static int collect(void *buffer, unsigned char *data, size_t size) {
    buffer_add(buffer, data, size);
    return 1;
}

bool yaml_text(struct arena *arena, const json_t *value, struct bytes *text, struct error *error) {
    struct buffer written = {.arena = arena};
    yaml_emitter_t emitter = {0};
    yaml_document_t document = {0};
    bool done = yaml_emitter_initialize(&emitter) &&
                yaml_document_initialize(&document, NULL, NULL, NULL, 1, 1) &&
                add_value(&document, value);
    if (done) {
        yaml_emitter_set_output(&emitter, collect, &written);
        yaml_emitter_set_unicode(&emitter, 1);
        yaml_emitter_set_width(&emitter, LINE_WIDTH);
        done = yaml_emitter_dump(&emitter, &document) && yaml_emitter_close(&emitter);
    }
    yaml_document_delete(&document);
    yaml_emitter_delete(&emitter);
    *text = buffer_bytes(&written);
    return done || FAIL(error, STATUS_GRADER_ERROR, "cannot write the settings as YAML");
}
