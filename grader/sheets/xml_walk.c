#include "sheets/xml_walk.h"

#include "base/text.h"

#include <expat.h>
#include <limits.h>
#include <string.h>

enum {
    MOST_DEPTH = 64
};

struct walk {
    XML_Parser parser;
    struct xml_visitor visitor;
    void *context;
    struct buffer text;
    size_t depth;
    bool stopped;
};

static const char *local_name(const char *name) {
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

static void stop(struct walk *walk) {
    walk->stopped = true;
    XML_StopParser(walk->parser, XML_FALSE);
}

static void on_open(void *data, const char *name, const char **attributes) {
    struct walk *walk = data;
    walk->text.size = 0;
    if (++walk->depth > MOST_DEPTH ||
        (walk->visitor.open && !walk->visitor.open(walk->context, local_name(name), attributes))) {
        stop(walk);
    }
}

static void on_close(void *data, const char *name) {
    struct walk *walk = data;
    const char *text = walk->text.size > 0 ? buffer_text(&walk->text) : "";
    if (!walk->stopped && walk->visitor.close &&
        !walk->visitor.close(walk->context, local_name(name), text)) {
        stop(walk);
    }
    walk->text.size = 0;
    walk->depth--;
}

static void on_text(void *data, const char *text, int size) {
    buffer_add(&((struct walk *)data)->text, text, (size_t)size);
}

/* With no DOCTYPE there are no entities to expand. */
static void on_doctype_end(void *data) {
    stop(data);
}

bool xml_walk(struct bytes xml, struct xml_visitor visitor, void *context) {
    SCOPED_ARENA(arena);
    struct walk walk = {.parser = XML_ParserCreate(NULL),
                        .visitor = visitor,
                        .context = context,
                        .text.arena = arena};
    if (!walk.parser) {
        return false;
    }
    XML_SetUserData(walk.parser, &walk);
    XML_SetElementHandler(walk.parser, on_open, on_close);
    XML_SetCharacterDataHandler(walk.parser, on_text);
    XML_SetEndDoctypeDeclHandler(walk.parser, on_doctype_end);
    bool whole = xml.size <= INT_MAX &&
                 XML_Parse(walk.parser, xml.data, (int)xml.size, XML_TRUE) == XML_STATUS_OK;
    XML_ParserFree(walk.parser);
    return whole;
}

const char *xml_attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2) {
        if (text_equal(local_name(attributes[0]), name)) {
            return attributes[1];
        }
    }
    return "";
}
