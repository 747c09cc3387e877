/* Writes YAML that course/yaml_tree.h reads back unchanged. */
#ifndef AUTHORING_YAML_TEXT_H
#define AUTHORING_YAML_TEXT_H

#include "base/error.h"
#include "base/json.h"

/* `value` is made of objects, arrays, strings and nulls. */
bool yaml_text(struct arena *arena, const json_t *value, struct bytes *text, struct error *error);

#endif
