/* Reading gcc's call graphs. */
#include "rules/call_graph.h"

#include "../support/texts.h"

enum {
    FUNCTIONS = 6
};

static const struct call_graph *graph_of(struct arena *arena, const char *text) {
    return call_graph_read(arena, &(file_list){&(struct file){"a.ci", bytes_of(text)}, 1, 1}, "p");
}

static void a_random_graph_is_read_back_with_each_call_on_its_line(void **state) {
    (void)state;
    unsigned seed = 1;
    for (int round = 0; round < 300; round++) {
        SCOPED_ARENA(arena);
        struct buffer text = {.arena = arena};
        size_t callees[FUNCTIONS];
        for (int i = 0; i < FUNCTIONS; i++) {
            callees[i] = random_below(&seed, FUNCTIONS);
            buffer_format(&text, "node: { title: \"f%d\" label: \"f%d\\n./a.c:%d:5\" }\n", i, i,
                          i + 1);
            buffer_format(&text,
                          "edge: { sourcename: \"f%d\" targetname: \"f%zu\" "
                          "label: \"./a.c:%d:9\" }\n",
                          i, callees[i], i + 1);
        }
        const struct call_graph *graph = graph_of(arena, buffer_text(&text));
        assert_int_equal(graph->nodes.count, FUNCTIONS);
        VEC_EACH (node, &graph->nodes) {
            int i = (*node)->name[1] - '0';
            const struct graph_call *call = (*node)->calls.items;
            assert_int_equal((*node)->calls.count, 1);
            assert_string_equal(call->callee->name, arena_format(arena, "f%zu", callees[i]));
            assert_string_equal(call->place.file, "p/a.c");
            assert_int_equal(call->place.line, i + 1);
        }
    }
}

static void any_text_gives_a_graph_that_holds_all_its_callees(void **state) {
    (void)state;
    static const char *const pieces[] = {"\nnode:",
                                         "\nedge:",
                                         " title: \"",
                                         " label: \"",
                                         " sourcename: \"",
                                         " targetname: \"",
                                         "\"",
                                         "\\n",
                                         "a",
                                         ":1",
                                         "(",
                                         "*"};
    unsigned seed = 2;
    for (int round = 0; round < 1000; round++) {
        SCOPED_ARENA(arena);
        const struct call_graph *graph = graph_of(arena, RANDOM_TEXT(arena, &seed, pieces, 40));
        VEC_EACH (node, &graph->nodes) {
            VEC_EACH (call, &(*node)->calls) {
                assert_ptr_equal(graph->nodes.items[call->callee->index], call->callee);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_random_graph_is_read_back_with_each_call_on_its_line),
        cmocka_unit_test(any_text_gives_a_graph_that_holds_all_its_callees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
