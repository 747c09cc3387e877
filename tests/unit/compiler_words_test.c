/* Runs the real compiler on each program of tests/fixtures/compiler-errors.txt. */
#include "../support/report_sample.h"
#include "base/process.h"
#include "report/content/compiler_log.h"

#include <string.h>

struct program {
    string_list heading; /* the row, the file, and the rest of the command */
    const char *words, *source;
};
typedef VEC(struct program) program_list;

static program_list read_programs(struct arena *arena) {
    struct bytes text;
    struct error error;
    program_list programs = {0};
    assert_true(file_read(arena, "tests/fixtures/compiler-errors.txt", &text, &error));
    string_list entries = text_split(arena, text_replace(arena, text.data, "\n== ", "\f"), "\f");
    for (size_t i = 1; i < entries.count; i++) {
        struct bytes rest = bytes_of(entries.items[i]);
        struct bytes heading = {0};
        struct bytes words = {0};
        assert_true(bytes_next_line(&rest, &heading) && bytes_next_line(&rest, &words));
        struct program program = {
            text_split(arena, arena_copy(arena, heading.data, heading.size), " "),
            arena_copy(arena, words.data, words.size), rest.data};
        VEC_PUSH(arena, &programs, program);
    }
    return programs;
}

static int marked_line(const char *source) {
    const char *mark = strstr(source, "// here");
    int line = mark != NULL;
    for (; mark && source < mark; source++) {
        line += *source == '\n';
    }
    return line;
}

static string_list command_for(struct arena *arena, const struct program *program) {
    const char *file = program->heading.items[1];
    bool is_c = text_ends_with(file, ".c");
    if (text_equal(file, "Makefile")) {
        return STRINGS(arena, "env", "LC_ALL=C", "MAKEFLAGS=", "make");
    }
    string_list words = STRINGS(arena, "env", "LC_ALL=C", is_c ? "gcc" : "g++", "-Wall", "-g",
                                "-gdwarf-4", is_c ? "-std=c11" : "-std=c++17", file);
    for (size_t i = 2; i < program->heading.count; i++) {
        if (!text_equal(program->heading.items[i], "link")) {
            VEC_PUSH(arena, &words, program->heading.items[i]);
        }
    }
    if (!strings_contain(&program->heading, "link")) {
        VEC_PUSH(arena, &words, "-fsyntax-only");
    }
    return words;
}

static void write_file(struct sample *sample, const char *name, const char *text) {
    struct error error;
    assert_true(file_write(path_join(sample->arena, sample->out, name), bytes_of(text), &error));
}

static bool is_told_plainly(struct sample *sample, const struct program *program) {
    struct arena *arena = sample->arena;
    const char *file = program->heading.items[1];
    struct process compiler = {.argv = command_for(arena, program), .folder = sample->out};
    struct process_result result;
    struct error error;
    write_file(sample, file, program->source);
    assert_true(process_run(arena, &compiler, &result, &error));
    struct unit unit = {.part = sample->assignment.parts.items,
                        .result.build_log = result.errors.data};
    VEC_PUSH(arena, &unit.files, (struct stored_file){.name = file});
    compiler_message_list messages = compiler_log_read(arena, &unit, result.exit_status != 0);
    const struct compiler_message *first = messages.items;
    bool right =
        first && text_equal(first->plain.name, program->heading.items[0]) &&
        first->place.line == marked_line(program->source) &&
        text_starts_with(arena_format(arena, "%s %s", first->plain.message, first->plain.advice),
                         program->words);
    if (!right) {
        print_error("%s: line %d, \"%s\", from:\n%s\n", program->heading.items[0],
                    first ? first->place.line : 0, first ? compiler_message_words(first) : "",
                    result.errors.data);
    }
    return right;
}

static void each_programs_first_message_is_told_plainly_at_its_line(void **state) {
    struct sample *sample = *state;
    program_list programs = read_programs(sample->arena);
    size_t wrong = 0;
    write_file(sample, "driver.c", "int count = 1;\nint main(void) { return 0; }\n");
    VEC_EACH (program, &programs) {
        wrong += !is_told_plainly(sample, program);
    }
    assert_int_equal(wrong, 0);
}

static void every_row_has_a_program(void **state) {
    struct arena *arena = ((struct sample *)*state)->arena;
    program_list programs = read_programs(arena);
    string_list tested = {0};
    string_list rows = compiler_words_names(arena);
    VEC_EACH (program, &programs) {
        VEC_PUSH(arena, &tested, program->heading.items[0]);
    }
    assert_true(rows.count >= 30);
    VEC_EACH (row, &rows) {
        if (!strings_contain(&tested, *row)) {
            fail_msg("the row %s has no program", *row);
        }
    }
}

static void an_error_in_a_library_header_is_placed_at_the_students_line(void **state) {
    struct sample *sample = *state;
    struct unit *unit = sample_add(sample, "ann")->units.items;
    unit->result.build_log = "/usr/include/c++/12/sort.c: In instantiation of 'f()':\n"
                             "sort.c:4:14:   required from here\n"
                             "/usr/include/c++/12/sort.c:45:23: error: no match for 'operator<'\n";
    compiler_message_list errors = compiler_log_read(sample->arena, unit, true);
    assert_int_equal(errors.count, 1);
    assert_int_equal(errors.items[0].place.line, 4);
    assert_string_equal(compiler_message_words(errors.items), "no match for 'operator<'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAMPLE_TEST(each_programs_first_message_is_told_plainly_at_its_line),
        SAMPLE_TEST(every_row_has_a_program),
        SAMPLE_TEST(an_error_in_a_library_header_is_placed_at_the_students_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
