#include "rules/facts.h"

#include "base/json.h"

#include <stdint.h>

enum {
    FACTS_FORMAT = 1
};

static json_t *write_type(const struct type_fact *type) {
    json_t *spellings = json_array();
    VEC_EACH (spelling, &type->spellings) {
        json_array_append_new(spellings, json_pack("{so so}", "name", json_text(spelling->name),
                                                   "shape", json_text(spelling->shape)));
    }
    return json_pack("{si sb so}", "kind", (int)type->kind, "constant", (int)type->constant,
                     "spellings", spellings);
}

static json_t *write_entity(const char *name, struct place place, const struct type_fact *type) {
    return json_pack("{so so si so}", "name", json_text(name), "file", json_text(place.file),
                     "line", place.line, "type", write_type(type));
}

static json_t *write_function(const struct function_fact *function) {
    json_t *parameters = json_array();
    VEC_EACH (parameter, &function->parameters) {
        json_array_append_new(parameters, write_type(parameter));
    }
    json_t *object = write_entity(function->name, function->place, &function->result);
    json_object_set_new(object, "owner", json_text(function->owner));
    json_object_set_new(object, "parameters", parameters);
    return object;
}

struct bytes facts_write(struct arena *arena, const struct facts *facts) {
    json_t *functions = json_array();
    VEC_EACH (function, &facts->functions) {
        json_array_append_new(functions, write_function(function));
    }
    json_t *variables = json_array();
    VEC_EACH (variable, &facts->variables) {
        json_t *object = write_entity(variable->name, variable->place, &variable->type);
        json_object_set_new(object, "role", json_integer(variable->role));
        json_array_append_new(variables, object);
    }
    json_auto_t *root =
        json_pack("{si so so so so so}", "format", FACTS_FORMAT, "units", json_texts(&facts->units),
                  "symbols", json_texts(&facts->symbols), "own_symbols",
                  json_texts(&facts->own_symbols), "functions", functions, "variables", variables);
    return json_bytes(arena, root, JSON_COMPACT);
}

struct reader {
    struct arena *arena;
    bool valid;
};

static const char *read_text(struct reader *reader, const json_t *object, const char *key) {
    const char *text = json_get_text(reader->arena, object, key);
    reader->valid &= text != NULL;
    return text;
}

static int read_below(struct reader *reader, const json_t *object, const char *key, int limit) {
    double number = json_get_number(object, key);
    reader->valid &= number >= 0 && number < limit;
    return reader->valid ? (int)number : 0;
}

static struct place read_place(struct reader *reader, const json_t *object) {
    return (struct place){read_text(reader, object, "file"),
                          read_below(reader, object, "line", INT32_MAX)};
}

static struct type_fact read_type(struct reader *reader, const json_t *object) {
    struct type_fact type = {
        .kind = read_below(reader, object, "kind", TYPE_KIND_COUNT),
        .constant = json_get_bool(object, "constant"),
    };
    size_t i = 0;
    const json_t *item = NULL;
    json_array_foreach (json_object_get(object, "spellings"), i, item) {
        VEC_PUSH(
            reader->arena, &type.spellings,
            (struct spelling){read_text(reader, item, "name"), read_text(reader, item, "shape")});
    }
    reader->valid &= type.spellings.count > 0;
    return type;
}

static struct function_fact read_function(struct reader *reader, const json_t *object) {
    struct function_fact function = {
        .name = read_text(reader, object, "name"),
        .owner = read_text(reader, object, "owner"),
        .place = read_place(reader, object),
        .result = read_type(reader, json_object_get(object, "type")),
    };
    size_t i = 0;
    const json_t *item = NULL;
    json_array_foreach (json_object_get(object, "parameters"), i, item) {
        VEC_PUSH(reader->arena, &function.parameters, read_type(reader, item));
    }
    return function;
}

static struct variable_fact read_variable(struct reader *reader, const json_t *object) {
    return (struct variable_fact){
        .name = read_text(reader, object, "name"),
        .place = read_place(reader, object),
        .role = read_below(reader, object, "role", ROLE_COUNT),
        .type = read_type(reader, json_object_get(object, "type")),
    };
}

bool facts_read(struct arena *arena, struct bytes text, struct facts *facts) {
    json_auto_t *root = json_loadb(text.data, text.size, 0, NULL);
    struct reader reader = {arena, json_get_number(root, "format") == FACTS_FORMAT};
    *facts = (struct facts){
        .units = json_get_texts(arena, root, "units"),
        .symbols = json_get_texts(arena, root, "symbols"),
        .own_symbols = json_get_texts(arena, root, "own_symbols"),
    };
    size_t i = 0;
    const json_t *item = NULL;
    json_array_foreach (json_object_get(root, "functions"), i, item) {
        VEC_PUSH(arena, &facts->functions, read_function(&reader, item));
    }
    json_array_foreach (json_object_get(root, "variables"), i, item) {
        VEC_PUSH(arena, &facts->variables, read_variable(&reader, item));
    }
    return reader.valid && facts->units.count > 0;
}
