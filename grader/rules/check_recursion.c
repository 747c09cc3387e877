/* recursion and no-recursion. */
#include "rules/checks.h"
#include "rules/evidence.h"

enum {
    WORK_LIMIT = 20 * 1000 * 1000 /* calls followed, in all searches together */
};

typedef VEC(const struct graph_node *) node_list;

struct search {
    struct inquiry *inquiry;
    const struct call_graph *graph;
    size_t *marks; /* for each node, the last round that reached it */
    size_t round, work;
    node_list queue; /* the nodes that this round has reached */
};

static void start_round(struct search *search) {
    search->round++;
    search->queue.count = 0;
}

static void reach(struct search *search, const struct graph_node *node) {
    if (search->marks[node->index] != search->round) {
        search->marks[node->index] = search->round;
        VEC_PUSH(search->inquiry->arena, &search->queue, node);
    }
}

/* Reaches all that the queue's nodes call. Gives the first call to `target` on the way, or NULL. */
static const struct graph_call *spread(struct search *search, const struct graph_node *target) {
    for (size_t i = 0; i < search->queue.count && search->work < WORK_LIMIT; i++) {
        const struct graph_node *node = search->queue.items[i];
        search->work += node->calls.count;
        VEC_EACH (call, &node->calls) {
            if (call->callee == target) {
                return call;
            }
            reach(search, call->callee);
        }
    }
    return NULL;
}

static bool may_be_called_indirectly(const struct search *search, const struct graph_node *node) {
    return node->place.file &&
           (text_equal(node->name, "lambda") ||
            name_map_get(&search->inquiry->evidence->outline.pointed, node->name));
}

static bool reached_indirect_call(const struct search *search) {
    VEC_EACH (node, &search->queue) {
        if (text_equal((*node)->symbol, CALL_GRAPH_INDIRECT)) {
            return true;
        }
    }
    return false;
}

/* The compiler's own constructors and destructors can be recursive through a list's members. */
static bool is_written_by_student(const struct search *search, const struct graph_node *node) {
    if (!inquiry_is_students(search->inquiry, node->place)) {
        return false;
    }
    VEC_EACH (function, &search->inquiry->evidence->facts->functions) {
        if (places_equal(function->place, node->place)) {
            return true;
        }
    }
    /* The facts lack an inline function that no test uses. */
    const struct code_token *defined =
        name_map_get(&search->inquiry->evidence->outline.functions, node->name);
    return text_equal(node->name, "lambda") ||
           (defined && places_equal(defined->place, node->place));
}

struct cycle {
    const struct graph_node *function;
    struct place call;
};
typedef VEC(struct cycle) cycle_list;

/* With unit tests or a library, the student's work is its functions, whoever calls them. */
static bool starts_anywhere(const struct inquiry *inquiry) {
    const struct part *part = inquiry->evidence->subject->part;
    return part->tests.framework || part->build.library;
}

/* Whether the graph lacks a function of the student's, such as a template that only a test uses. */
static bool lacks_function(const struct search *search) {
    VEC_EACH (function, &search->inquiry->evidence->facts->functions) {
        bool found = !inquiry_is_students(search->inquiry, function->place);
        for (size_t i = 0; !found && i < search->graph->nodes.count; i++) {
            found = places_equal(search->graph->nodes.items[i]->place, function->place);
        }
        if (!found) {
            return true;
        }
    }
    return false;
}

/* Each reachable function of the student's that calls itself in the end. Where a cycle may be out
 * of sight, the inquiry is left unsure. */
static cycle_list find_cycles(struct search *search) {
    bool anywhere = starts_anywhere(search->inquiry);
    bool has_main = false;
    start_round(search);
    VEC_EACH (node, &search->graph->nodes) {
        bool is_main = text_equal((*node)->symbol, "main");
        has_main |= is_main;
        if (anywhere || is_main || text_starts_with((*node)->symbol, "_GLOBAL_") ||
            may_be_called_indirectly(search, *node)) {
            reach(search, *node);
        }
    }
    spread(search, NULL);
    node_list reachable = search->queue;
    search->queue = (node_list){0};
    cycle_list cycles = {0};
    VEC_EACH (node, &reachable) {
        if (!is_written_by_student(search, *node)) {
            continue;
        }
        start_round(search);
        reach(search, *node);
        const struct graph_call *call = spread(search, *node);
        if (call) {
            bool shown = inquiry_is_students(search->inquiry, call->place);
            VEC_PUSH(search->inquiry->arena, &cycles,
                     (struct cycle){*node, shown ? call->place : (*node)->place});
        } else if (may_be_called_indirectly(search, *node) && reached_indirect_call(search)) {
            search->inquiry->unsure = true;
        }
    }
    search->inquiry->unsure |=
        search->work >= WORK_LIMIT || (anywhere ? lacks_function(search) : !has_main);
    return cycles;
}

static cycle_list cycles_of(struct inquiry *inquiry) {
    struct search search = {.inquiry = inquiry, .graph = inquiry_graph(inquiry)};
    if (!search.graph) {
        return (cycle_list){0};
    }
    search.marks = ARENA_NEW(inquiry->arena, size_t, search.graph->nodes.count);
    return find_cycles(&search);
}

void check_recursion(struct inquiry *inquiry) {
    if (cycles_of(inquiry).count > 0) {
        inquiry->unsure = false;
    } else if (!inquiry->unsure) {
        inquiry_breach(inquiry, (struct place){0},
                       "no function %scalls itself, directly or through others",
                       starts_anywhere(inquiry) ? "" : "that main reaches ");
    }
}

void check_no_recursion(struct inquiry *inquiry) {
    cycle_list cycles = cycles_of(inquiry);
    VEC_EACH (cycle, &cycles) {
        inquiry_breach(inquiry, cycle->call, "%s is called recursively", cycle->function->name);
    }
}
