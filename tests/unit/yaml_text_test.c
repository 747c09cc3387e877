#include "../support/texts.h"
#include "authoring/yaml_text.h"
#include "course/yaml_tree.h"

#include <setjmp.h>
#include <stdint.h>

#include <cmocka.h>

static const struct yaml_node *written_and_read(struct arena *arena, json_t *value) {
    json_auto_t *map = json_pack("{s:o}", "key", value);
    struct loader loader = {.arena = arena};
    struct bytes text;
    struct error error;
    assert_true(yaml_text(arena, map, &text, &error));
    const struct yaml_node *root = yaml_tree_parse(&loader, "test.yaml", text);
    assert_int_equal(loader.mistake_count, 0);
    return yaml_node_find(root, "key");
}

static void assert_survives(const char *text) {
    SCOPED_ARENA(arena);
    assert_true(yaml_node_is(written_and_read(arena, json_string(text)), text));
    const struct yaml_node *list = written_and_read(arena, json_pack("[s]", text));
    assert_int_equal(list->entries.count, 1);
    assert_true(yaml_node_is(list->entries.items[0].value, text));
}

static void text_that_looks_empty_stays_text(void **state) {
    (void)state;
    static const char *const texts[] = {"", "~", "null", "Null", "NULL", " "};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_survives(texts[i]);
    }
}

static void null_is_empty(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    assert_int_equal(written_and_read(arena, json_null())->kind, NODE_EMPTY);
}

static void any_mix_of_syntax_survives(void **state) {
    (void)state;
    static const char *const pieces[] = {"*", "&",  "#", ":", " ", "\n", "\t", "\r", "'",  "\"",
                                         "-", "\\", "[", "}", ",", "é",  "|",  "%",  "<<", "word"};
    unsigned seed = 5;
    for (int round = 0; round < 500; round++) {
        SCOPED_ARENA(arena);
        size_t count = random_below(&seed, round % 2 ? 4 : 150);
        assert_survives(RANDOM_TEXT(arena, &seed, pieces, count));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_that_looks_empty_stays_text),
        cmocka_unit_test(null_is_empty),
        cmocka_unit_test(any_mix_of_syntax_survives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
