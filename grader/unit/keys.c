#include "unit/keys.h"

#include "build/toolchain.h"
#include "course/case_settings.h"
#include "course/part_settings.h"

struct hash keys_unit(const struct part *part, const struct hash *source, enum tool_use use) {
    struct hasher hasher;
    store_start_key(&hasher, "unit");
    hasher_add_text(&hasher, source->hex);
    hasher_add_number(&hasher, use);
    settings_hash(&hasher, &part_settings, part);
    hasher_add_number(&hasher, part_named_kinds(part) & ~MEMORY_KINDS); /* see tool_is_excused */
    hasher_add_number(&hasher, (double)part->rules.count);
    VEC_EACH (rule, &part->rules) {
        hasher_add_text(&hasher, rule->check->name);
        hasher_add_strings(&hasher, &rule->names);
        hasher_add_number(&hasher, rule->limit);
    }
    VEC_EACH (test_case, &part->cases) {
        settings_hash(&hasher, &case_settings, test_case);
        hasher_add_number(&hasher, test_case->visible); /* only then has its diagnosis values */
    }
    return hasher_finish(&hasher);
}

struct hash keys_machine(const struct part *part, enum sandbox_layer layer) {
    struct hasher hasher;
    hasher_start(&hasher, sandbox_layer_names[layer]);
    hasher_add_text(&hasher, toolchain_digest(&part->build).hex);
    return hasher_finish(&hasher);
}
