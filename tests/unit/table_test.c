/* CSV, in and out. */
#include "../support/classroom.h"

#include "base/encoding.h"
#include "sheets/csv.h"

#include <string.h>

static const char *random_text(struct arena *arena, unsigned *seed, size_t most) {
    static const char *const pieces[] = {"a", "é", "7", ",", ";", "\t", "\"", "\n", "\r", " ", "="};
    return RANDOM_TEXT(arena, seed, pieces, random_below(seed, most + 1));
}

static void assert_unreadable(struct classroom *room, struct bytes content, const char *cause) {
    struct table table;
    assert_false(table_parse(room->arena, "t.csv", content, &table, &room->error));
    assert_has(room->error.message, cause);
}

CLASSROOM_TEST(text_is_defused_and_numbers_are_not) {
    static const char *const texts[] = {"=1+1", "+1", "-x", "@a", " =b", "a,\"b\"", "a;=b", NULL};
    struct csv_writer csv = {.text.arena = room->arena};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        csv_add_text(&csv, texts[i]);
    }
    csv_end_row(&csv);
    static const double numbers[] = {-2.5, 100, 20.0 / 3, -1e-9, 1e7};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        csv_add_number(&csv, numbers[i]);
    }
    assert_string_equal(buffer_text(&csv.text), "'=1+1,'+1,'-x,'@a,' =b,\"a,\"\"b\"\"\",\"a;=b\",\n"
                                                "-2.5,100,6.6667,0,10000000");
}

CLASSROOM_TEST(whatever_is_read_is_written_back_byte_for_byte) {
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252"};
    unsigned seed = 1;
    size_t read = 0;
    for (size_t i = 0; i < 2000; i++) {
        SCOPED_ARENA(arena);
        size_t encoding = i % COUNT_OF(encodings);
        const char *mark = encoding == 3 || i % 8 == 0 ? "" : "\uFEFF";
        struct bytes content =
            bytes_of(arena_format(arena, "%s%s", mark, random_text(arena, &seed, 24)));
        assert_true(encoding_convert(arena, content, "UTF-8", encodings[encoding], &content));
        struct table table;
        if (table_parse(arena, "t.csv", content, &table, &room->error)) {
            assert_true(bytes_equal(table_bytes(arena, &table), content));
            read++;
        }
    }
    assert_true(read > 1000);
}

CLASSROOM_TEST(a_cell_that_is_set_is_read_back_and_moves_no_other) {
    unsigned seed = 2;
    for (size_t i = 0; i < 500; i++) {
        const char *separator = (const char *[]){",", ";", "\t"}[i % 3];
        struct table table = classroom_table(
            room, "t.csv", text_replace(room->arena, "a|b|c\n1|2|3\n4|5|6\n", "|", separator));
        const char *text = arena_format(room->arena, "<%s>", random_text(room->arena, &seed, 8));
        table_put(room->arena, &table, 1, 1, text);
        table = classroom_table(room, "t.csv", table_bytes(room->arena, &table).data);
        assert_string_equal(table_text(&table, 1, 1), text);
        assert_string_equal(table_text(&table, 1, 2), "3");
        assert_string_equal(table_text(&table, 2, 0), "4");
    }
}

CLASSROOM_TEST(commas_in_names_and_numbers_do_not_hide_the_separator) {
    static const char *const sheets[] = {"id;a;b\nx;1,5;2,5\ny;3,5;4,5\n", "7;Lee, Ann\n",
                                         "Marks, 2027, term 1\nid;name\n7;Lee, Ann\n8;Bob\n"};
    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        assert_int_equal(classroom_table(room, "t.csv", sheets[i]).separator, ';');
    }
    assert_int_equal(classroom_table(room, "t.csv", "id,note\nx,a;b;c;d\n").separator, ',');
}

CLASSROOM_TEST(text_that_the_encoding_lacks_turns_the_file_into_utf8) {
    struct table table = classroom_table(room, "t.csv", "Zo\xEB,\n");
    table_put(room->arena, &table, 0, 1, "李");
    assert_string_equal(table_bytes(room->arena, &table).data, "\uFEFFZoë,李\n");
}

CLASSROOM_TEST(an_open_quote_does_not_swallow_rows) {
    assert_unreadable(room, bytes_of("id,c\na,\"good\nb,5\n"), "row 2: a quotation mark");
    assert_unreadable(room, bytes_of("id,c\na,\"good\nb,\"fine\"\n"), "row 2: a quotation mark");
}

CLASSROOM_TEST(another_format_is_named_as_the_cause) {
    assert_unreadable(room, (struct bytes){"PK\3\4\24\0\6\0\10", 9}, "save it as CSV");
}

CLASSROOM_TEST(an_encoding_is_assumed_aloud_or_named) {
    struct bytes gbk = bytes_of("ab123,\xC0\xEE\xC3\xF7\n");
    struct table table = classroom_table(room, "t.csv", gbk.data);
    assert_has(table.notice, "t.csv: is not UTF-8 or UTF-16, so Windows-1252 is assumed");

    assert_true(table_parse_in(room->arena, "t.csv", gbk, "GBK", &table, &room->error));
    assert_string_equal(table_text(&table, 0, 1), "李明");
    assert_null(table.notice);
    assert_true(bytes_equal(table_bytes(room->arena, &table), gbk));

    assert_true(table_parse_in(room->arena, "t.csv", bytes_of("Zoë"), "GBK", &table, &room->error));
    assert_string_equal(table_text(&table, 0, 0), "Zoë");
    assert_false(
        table_parse_in(room->arena, "t.csv", bytes_of("\xEB,"), "GBK", &table, &room->error));
    assert_has(room->error.message, "t.csv: is not text in UTF-8, UTF-16 or GBK");
}

CLASSROOM_TEST(sheets_past_the_limits_are_refused) {
    char *text = memset(arena_alloc(room->arena, TABLE_MOST_BYTES + 1), ',', TABLE_MOST_BYTES + 1);
    assert_unreadable(room, (struct bytes){text, TABLE_MOST_BYTES + 1}, "over 16 MiB");
    assert_unreadable(room, (struct bytes){text, TABLE_MOST_CELLS + 9}, "cells");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_CLASSROOM(text_is_defused_and_numbers_are_not),
        IN_CLASSROOM(whatever_is_read_is_written_back_byte_for_byte),
        IN_CLASSROOM(a_cell_that_is_set_is_read_back_and_moves_no_other),
        IN_CLASSROOM(commas_in_names_and_numbers_do_not_hide_the_separator),
        IN_CLASSROOM(text_that_the_encoding_lacks_turns_the_file_into_utf8),
        IN_CLASSROOM(an_open_quote_does_not_swallow_rows),
        IN_CLASSROOM(another_format_is_named_as_the_cause),
        IN_CLASSROOM(an_encoding_is_assumed_aloud_or_named),
        IN_CLASSROOM(sheets_past_the_limits_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
