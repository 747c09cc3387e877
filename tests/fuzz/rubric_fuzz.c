/* Reads the bytes as a rubric, as the settings of cases and as a Bats file. */
#include "course/case_settings.h"
#include "course/rubric.h"
#include "kinds/bats/listing.h"
#include "rules/checks.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    struct loader loader = {.arena = arena, .checks = rule_checks};
    struct bytes content = {arena_copy(arena, data, size), size};
    const struct yaml_node *root = yaml_tree_parse(&loader, "fuzz.yaml", content);
    if (root) {
        struct rubric_draft rubric;
        rubric_read(&loader, root, &rubric);
        VEC_EACH (entry, &root->entries) {
            struct case_draft draft = rubric.defaults.every_case;
            case_settings_read(&loader, entry, ~0U, &draft);
        }
    }
    bats_test_list tests = {0};
    bats_tests_scan(&loader, &(struct course_file){.path = "fuzz.bats"}, content, &tests);
    struct error error;
    if (loader_finish(&loader, &error) && !root) {
        abort(); /* a file was refused with no reason given */
    }
    return 0;
}
