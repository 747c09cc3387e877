/* Conveniences over Jansson. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/text.h"

#include <jansson.h>

/* A JSON string, or null for NULL. Text that is not UTF-8 is escaped, never refused. */
json_t *json_text(const char *text);
json_t *json_texts(const string_list *list);
/* A number that is written without ".0" when it is whole. */
json_t *json_mark(double value);

/* A field of an object: NULL, 0, false or empty when it is missing or of another type. */
const char *json_get_text(struct arena *arena, const json_t *object, const char *key);
string_list json_get_texts(struct arena *arena, const json_t *object, const char *key);
double json_get_number(const json_t *object, const char *key);
bool json_get_bool(const json_t *object, const char *key);

/* The value as text, with Jansson's `flags`. Numbers keep 12 significant digits. */
struct bytes json_bytes(struct arena *arena, const json_t *value, size_t flags);

#endif
