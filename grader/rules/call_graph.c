#include "rules/call_graph.h"

#include "base/paths.h"
#include "lexer/endings.h"
#include "rules/name_map.h"
#include "rules/standard.h"

#include <ctype.h>
#include <string.h>

struct reader {
    struct arena *arena;
    const char *folder;
    struct name_map by_title;
    struct call_graph *graph;
};

struct job call_graph_job(struct arena *arena, const struct code_input *input) {
    string_list options = STRINGS(arena, "-O0", "-fno-builtin", "-fcallgraph-info", "-S");
    if (input->called_from_outside) {
        VEC_PUSH(arena, &options, "-fkeep-inline-functions");
    }
    if (input->units.count > 0 && ending_is_header(input->units.items[0])) {
        VEC_PUSH(arena, &options, input->dialect == LEXER_CXX ? "-xc++" : "-xc");
    }
    struct job job = code_job(arena, input, &options);
    job.collect = STRINGS(arena, "*.ci");
    VEC_EACH (file, &input->files) {
        if (!text_ends_with(file->path, ".ci")) {
            VEC_PUSH(arena, &job.files, *file);
        }
    }
    return job;
}

/* The text between `opening` and the next quote, or "". */
static char *field(struct arena *arena, const char *line, const char *opening) {
    const char *found = strstr(line, opening);
    const char *start = found ? found + strlen(opening) : "";
    return arena_copy(arena, start, strcspn(start, "\""));
}

/* From FILE:LINE:COLUMN. */
static struct place read_place(const struct reader *reader, char *text) {
    char *colon = NULL;
    for (int i = 0; i < 2 && (colon = strrchr(text, ':')); i++) {
        *colon = '\0';
    }
    if (!colon || text[0] == '/') {
        return (struct place){0};
    }
    return (struct place){path_resolve(reader->arena, reader->folder, text),
                          (int)strtol(colon + 1, NULL, 10)};
}

/* From a C function's name, or a C++ one's declaration. */
static const char *read_name(struct arena *arena, const char *declaration) {
    if (strstr(declaration, "::<lambda(") && !strstr(declaration, "[with ")) {
        return "lambda";
    }
    const char *end = declaration + strcspn(declaration, "(");
    const char *start = end;
    while (start > declaration && (isalnum((unsigned char)start[-1]) || strchr("_~", start[-1]))) {
        start--;
    }
    return start < end ? arena_copy(arena, start, (size_t)(end - start)) : "operator";
}

/* A title is a symbol, after "FILE:" if it is local. Constructors and destructors are called as C1
 * and D1, which gcc makes aliases of the C2 and D2 that it defines. */
static struct graph_node *find_node(struct reader *reader, const char *title) {
    struct arena *arena = reader->arena;
    title = text_replace(arena, text_replace(arena, title, "C1E", "C2E"), "D1Ev", "D2Ev");
    struct graph_node *node = (struct graph_node *)name_map_get(&reader->by_title, title);
    if (!node) {
        const char *symbol = standard_unqualified(title);
        node = ARENA_NEW(arena, struct graph_node, 1);
        node->index = reader->graph->nodes.count;
        node->symbol = symbol + (symbol[0] == '*');
        node->name = node->symbol;
        VEC_PUSH(arena, &reader->graph->nodes, node);
        name_map_set(arena, &reader->by_title, title, node);
    }
    return node;
}

static void read_line(struct reader *reader, const char *line) {
    struct arena *arena = reader->arena;
    char *label = field(arena, line, " label: \"");
    if (text_starts_with(line, "edge:")) {
        struct graph_node *caller = find_node(reader, field(arena, line, " sourcename: \""));
        struct graph_call call = {find_node(reader, field(arena, line, " targetname: \"")),
                                  read_place(reader, label)};
        VEC_PUSH(arena, &caller->calls, call);
        return;
    }
    char *line_break = strstr(label, "\\n");
    if (text_starts_with(line, "node:") && line_break && !text_ends_with(line, "ellipse }")) {
        struct graph_node *node = find_node(reader, field(arena, line, " title: \""));
        *line_break = '\0';
        node->defined = true;
        node->name = read_name(arena, label);
        node->place = read_place(reader, line_break + 2);
    }
}

const struct call_graph *call_graph_read(struct arena *arena, const file_list *files,
                                         const char *folder) {
    struct reader reader = {arena, folder, .graph = ARENA_NEW(arena, struct call_graph, 1)};
    VEC_EACH (file, files) {
        struct bytes line;
        for (struct bytes rest = file->content; bytes_next_line(&rest, &line);) {
            read_line(&reader, arena_copy(arena, line.data, line.size));
        }
    }
    return reader.graph;
}
