#include "unit/keys.h"

#include "build/toolchain.h"

static void add_numbers(struct hasher *hasher, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hasher_add_number(hasher, numbers[i]);
    }
}

static void add_file(struct hasher *hasher, const struct course_file *file) {
    hasher_add_text(hasher, file->path ? file->hash.hex : NULL);
}

static void add_files(struct hasher *hasher, const course_file_list *files) {
    hasher_add_number(hasher, (double)files->count);
    VEC_EACH (file, files) {
        hasher_add_text(hasher, file->name);
        add_file(hasher, file);
    }
}

static void add_case(struct hasher *hasher, const struct test_case *test_case) {
    hasher_add_text(hasher, test_case->name);
    hasher_add_strings(hasher, &test_case->args);
    add_file(hasher, &test_case->input);
    add_files(hasher, &test_case->files);
    add_file(hasher, &test_case->expected);
    add_file(hasher, &test_case->expected_errors);
    add_files(hasher, &test_case->writes);
    hasher_add_number(hasher, test_case->exit_status);
    hasher_add_number(hasher, test_case->attempts);
    hasher_add_strings(hasher, &test_case->checker_args);
    hasher_add_text(hasher, test_case->baseline);
    add_files(hasher, &test_case->also_inputs);
    VEC_EACH (input, &test_case->also_inputs) {
        hasher_add_text(hasher, path_name(input->path)); /* a result's detail names it */
    }
    add_file(hasher, &test_case->bats);
    hasher_add_text(hasher, test_case->bats_title);
    add_files(hasher, &test_case->bats_support);
}

static void add_recipe(struct hasher *hasher, const struct build_recipe *recipe) {
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        hasher_add_strings(hasher, &recipe->command[language]);
        hasher_add_strings(hasher, &recipe->fallback[language]);
    }
    hasher_add_strings(hasher, &recipe->libraries);
    hasher_add_number(hasher, recipe->makefile);
    add_files(hasher, &recipe->supplied);
}

struct hash keys_unit(const struct part *part, const struct hash *source,
                      enum valgrind_use valgrind) {
    const struct limits *limits = &part->limits;
    const struct comparison *comparison = &part->comparison;
    const double numbers[] = {
        (double)limits->cpu_ms,
        (double)limits->wall_ms,
        (double)limits->memory_bytes,
        (double)limits->output_bytes,
        (double)limits->disk_bytes,
        (double)limits->processes,
        (double)part->valgrind_cpu_ms,
        (double)part->build_cpu_ms,
        comparison->mode,
        comparison->tolerance,
        comparison->relative_tolerance,
        valgrind,
        (double)part->rules.count,
        part->real_clock,
        part->all_leaks,
    };
    struct hasher hasher;
    store_start_key(&hasher, "unit");
    hasher_add_text(&hasher, source->hex);
    hasher_add_text(&hasher, part->program);
    add_numbers(&hasher, numbers, COUNT_OF(numbers));
    add_recipe(&hasher, &part->build);
    add_files(&hasher, &comparison->checker);
    VEC_EACH (rule, &part->rules) {
        hasher_add_number(&hasher, rule->check);
        hasher_add_strings(&hasher, &rule->names);
        hasher_add_number(&hasher, rule->limit);
    }
    VEC_EACH (test_case, &part->cases) {
        add_case(&hasher, test_case);
    }
    return hasher_finish(&hasher);
}

struct hash keys_machine(const struct part *part, enum sandbox_layer layer) {
    struct hasher hasher;
    hasher_start(&hasher, sandbox_layer_names[layer]);
    hasher_add_text(&hasher, toolchain_digest(&part->build).hex);
    return hasher_finish(&hasher);
}
