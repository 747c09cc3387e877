/* Visits the elements of an XML document in order, with expat. */
#ifndef SHEETS_XML_WALK_H
#define SHEETS_XML_WALK_H

#include "base/buffer.h"

/* Names come without their namespace's prefix. Strings last only for the call. Either function may
 * be NULL, and stops the walk by giving false. */
struct xml_visitor {
    bool (*open)(void *context, const char *name, const char **attributes);
    /* `text` is what stands between the last tag and this one. */
    bool (*close)(void *context, const char *name, const char *text);
};

/* False if the visitor stopped it, or if the XML is malformed, has a DOCTYPE or is very deep. */
bool xml_walk(struct bytes xml, struct xml_visitor visitor, void *context);

/* The value of an attribute, or "". */
const char *xml_attribute(const char **attributes, const char *name);

#endif
