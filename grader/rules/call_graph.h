/* Which function calls which, as gcc's -fcallgraph-info tells it. */
#ifndef RULES_CALL_GRAPH_H
#define RULES_CALL_GRAPH_H

#include "rules/code.h"

/* A place's file is NULL where it is not one of the program's own. */
struct graph_call {
    const struct graph_node *callee;
    struct place place;
};

struct graph_node {
    size_t index; /* in the graph's `nodes` */
    const char *symbol;
    const char *name; /* unqualified; "lambda" for one */
    struct place place;
    bool defined;
    VEC(struct graph_call) calls;
};

/* The callee of every call through a pointer or a virtual function has this symbol. */
#define CALL_GRAPH_INDIRECT "__indirect_call"

struct call_graph {
    VEC(struct graph_node *) nodes;
};

/* It collects one file for each unit. */
struct job call_graph_job(struct arena *arena, const struct code_input *input);
/* Joins those files into one graph. Takes any bytes, and passes over lines that it cannot read. */
const struct call_graph *call_graph_read(struct arena *arena, const file_list *files,
                                         const char *folder);

#endif
