/* Reading the values of an .xlsx workbook. */
#include "../support/classroom.h"

#include "base/pack.h"
#include "sheets/workbook.h"

#include <string.h>

#define ONE_SHEET "<sheets><sheet name='Marks' r:id='a'/></sheets>"

/* The parts that a test varies; NULL is a usual one. */
struct parts {
    const char *book, *strings, *styles, *rows, *after_rows, *sheet;
};

static struct bytes wrap(struct arena *arena, const char *root, const char *inside) {
    return bytes_of(arena_format(arena, "<%s>%s</%s>", root, inside ? inside : "", root));
}

static struct bytes pack(struct classroom *room, struct parts parts) {
    struct arena *arena = room->arena;
    const char *sheet =
        arena_format(arena, "<sheetData>%s</sheetData>%s", parts.rows ? parts.rows : "",
                     parts.after_rows ? parts.after_rows : "");
    struct file files[] = {
        {"xl/workbook.xml", wrap(arena, "workbook", parts.book ? parts.book : ONE_SHEET)},
        {"xl/_rels/workbook.xml.rels",
         wrap(arena, "Relationships",
              "<Relationship Id='b' Type='x/worksheet' Target='worksheets/sheet1.xml'/>"
              "<Relationship Id='a' Type='x/worksheet' Target='/xl/worksheets/sheet2.xml'/>"
              "<Relationship Id='c' Type='x/sharedStrings' Target='sharedStrings.xml'/>"
              "<Relationship Id='d' Type='x/styles' Target='styles.xml'/>")},
        {"xl/worksheets/sheet1.xml", wrap(arena, "worksheet", "<row><c><v>999</v></c></row>")},
        {"xl/worksheets/sheet2.xml",
         parts.sheet ? bytes_of(parts.sheet) : wrap(arena, "worksheet", sheet)},
        {"xl/sharedStrings.xml", wrap(arena, "sst", parts.strings)},
        {"xl/styles.xml", wrap(arena, "styleSheet", parts.styles)},
    };
    struct bytes zip;
    assert_true(
        pack_files(arena, PACK_ZIP, &(file_list){files, COUNT_OF(files), 0}, &zip, &room->error));
    return zip;
}

static struct table read_parts(struct classroom *room, struct parts parts) {
    struct table table;
    if (!table_parse(room->arena, "t.xlsx", pack(room, parts), &table, &room->error)) {
        fail_msg("%s", room->error.message);
    }
    return table;
}

static void assert_reads(struct classroom *room, struct parts parts, const char *csv) {
    struct table table = read_parts(room, parts);
    assert_string_equal(table_bytes(room->arena, &table).data, csv);
}

static void assert_refused(struct classroom *room, struct parts parts, const char *cause) {
    struct table table;
    assert_false(table_parse(room->arena, "t.xlsx", pack(room, parts), &table, &room->error));
    assert_int_equal(room->error.status, STATUS_USAGE);
    assert_has(room->error.message, cause);
}

static const char *repeated(struct arena *arena, const char *piece, size_t count) {
    struct buffer text = {.arena = arena};
    while (count-- > 0) {
        buffer_add_text(&text, piece);
    }
    return buffer_text(&text);
}

CLASSROOM_TEST(each_type_of_cell_gives_its_value_in_its_place) {
    assert_reads(
        room,
        (struct parts){
            .strings =
                "<si><r><t>A</t></r><r><t xml:space='preserve'> &amp; b </t></r></si><si><t/></si>"
                "<si><t>李</t><rPh><t>リ</t></rPh></si><si><t>a_x000D_b_x005F_x000D_</t></si>",
            .rows = "<row r='2'><c r='B2' t='s'><v>0</v></c><c t='s'><v>2</v></c><c r='XFD2' "
                    "s='1'/></row>"
                    "<row><c t='inlineStr'><is><t>007</t></is></c><c t='b'><v>0</v></c>"
                    "<c t='e'><f>1/0</f><v>#DIV/0!</v></c></row>"
                    "<row><c><f>0.1+0.2</f><v>0.30000000000000004</v></c>"
                    "<c t='str'><f>\"\"</f><v></v></c><c t='s'><v>3</v></c></row>"
                    "<row><c><v>3.035123456E9</v></c><c><v>1234567890123456789</v></c></row>"},
        "\n,A & b,李\n007,FALSE,#DIV/0!\n0.3,,\"a\rb_x000D_\"\n3035123456,1.23456789012346e+18,\n");
}

CLASSROOM_TEST(a_format_tells_dates_times_and_percentages_from_marks) {
    static const struct {
        int id;
        const char *code, *value, *text;
    } cells[] = {
        {9, NULL, "0.4", "40%"},
        {14, NULL, "46405", "2027-01-18"},
        {14, NULL, "46405.5", "2027-01-18 12:00:00"},
        {22, NULL, "46405", "2027-01-18 00:00:00"},
        {31, NULL, "46405", "2027-01-18"},
        {164, "dd/mm/yyyy\\ hh:mm", "46405.70833333333", "2027-01-18 17:00:00"},
        {164, "[$-x-sysdate]dddd, mmmm dd, yyyy", "46405", "2027-01-18"},
        {164, "[h]:mm", "1.5", "36:00:00"},
        {164, "0.0%", "0.125", "12.5%"},
        {164, "0 &quot;days&quot;", "2", "2"},
        {164, "0.0\\h;[Red]-0.0_s", "2.5", "2.5"},
        {164, "General", "4.5", "4.5"},
    };
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        struct parts parts = {
            .styles =
                arena_format(room->arena,
                             "<numFmts><numFmt numFmtId='164' formatCode='%s'/></numFmts>"
                             "<cellStyleXfs><xf numFmtId='9'/></cellStyleXfs>"
                             "<cellXfs><xf numFmtId='0'/><xf numFmtId='%d'/></cellXfs>"
                             "<dxfs><dxf><numFmt numFmtId='164' formatCode='0%%'/></dxf></dxfs>",
                             cells[i].code ? cells[i].code : "", cells[i].id),
            .rows = arena_format(room->arena, "<row><c s='1'><v>%s</v></c></row>", cells[i].value)};
        assert_reads(room, parts, arena_format(room->arena, "%s\n", cells[i].text));
    }
    assert_reads(room,
                 (struct parts){.book = "<workbookPr date1904='1'/>" ONE_SHEET,
                                .styles = "<cellXfs><xf numFmtId='14'/></cellXfs>",
                                .rows = "<row><c><v>44943</v></c></row>"},
                 "2027-01-18\n");
}

CLASSROOM_TEST(the_first_sheet_in_view_is_read_and_others_are_mentioned) {
    struct parts parts = {.book = "<sheet name='Old' state='hidden' r:id='b'/>" ONE_SHEET,
                          .rows = "<row><c><v>1</v></c></row>"};
    assert_reads(room, parts, "1\n");
    assert_null(read_parts(room, parts).notice);
    parts.book = ONE_SHEET "<sheet name='More' r:id='b'/>";
    assert_has(read_parts(room, parts).notice, "only the first of its 2 sheets, 'Marks', is read");
}

CLASSROOM_TEST(a_cell_merged_down_counts_in_each_row) {
    assert_reads(
        room,
        (struct parts){.rows = "<row><c><v>1</v></c><c><v>5</v></c></row><row><c><v>2</v></c></row>"
                               "<row><c><v>3</v></c></row>",
                       .after_rows = "<mergeCells><mergeCell ref='B1:C2'/></mergeCells>"},
        "1,5\n2,5\n3,\n");
}

CLASSROOM_TEST(a_formula_that_was_never_calculated_is_no_blank_and_no_zero) {
    struct parts parts = {.rows = "<row r='3'><c><f>2+3</f><v/></c></row>"};
    assert_refused(room, parts, "t.xlsx: row 3: a formula has no saved result");
    parts.rows = "<row><c><f>2-2</f><v>0</v></c></row>";
    assert_reads(room, parts, "0\n");
    parts.book = ONE_SHEET "<calcPr fullCalcOnLoad='1'/>";
    assert_refused(room, parts, "no saved result");
}

CLASSROOM_TEST(damage_is_refused) {
    const struct parts damaged[] = {
        {.rows = "<row><c t='s'><v>0</v></c></row>"},
        {.rows = "<row><c r='A0'><v>1</v></c></row>"},
        {.rows = "<row><c r='ZZZZZZZZZZZZZZZZ1'><v>1</v></c></row>"},
        {.rows = "<row>"},
        {.book = ""},
        {.sheet = "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>"},
        {.rows = arena_format(room->arena, "%s%s", repeated(room->arena, "<a>", 100),
                              repeated(room->arena, "</a>", 100))},
    };
    for (size_t i = 0; i < COUNT_OF(damaged); i++) {
        assert_refused(room, damaged[i], "t.xlsx: is a damaged workbook");
    }
}

CLASSROOM_TEST(a_small_file_that_stands_for_a_huge_sheet_is_refused) {
    struct arena *arena = room->arena;
    const char *mebibyte = repeated(arena, "16 bytes of text", 65536);
    assert_refused(room, (struct parts){.rows = "<row><c r='XFD999'><v>1</v></c></row>"},
                   "over 2000000 cells");
    assert_refused(room,
                   (struct parts){.strings = arena_format(arena, "<si><t>%s</t></si>", mebibyte),
                                  .rows = repeated(arena, "<row><c t='s'><v>0</v></c></row>", 17)},
                   "16 MiB of text");
    assert_refused(
        room,
        (struct parts){.sheet = repeated(arena, mebibyte, (WORKBOOK_MOST_PART_BYTES >> 20) + 1)},
        "unpacks to over 64 MiB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_CLASSROOM(each_type_of_cell_gives_its_value_in_its_place),
        IN_CLASSROOM(a_format_tells_dates_times_and_percentages_from_marks),
        IN_CLASSROOM(the_first_sheet_in_view_is_read_and_others_are_mentioned),
        IN_CLASSROOM(a_cell_merged_down_counts_in_each_row),
        IN_CLASSROOM(a_formula_that_was_never_calculated_is_no_blank_and_no_zero),
        IN_CLASSROOM(damage_is_refused),
        IN_CLASSROOM(a_small_file_that_stands_for_a_huge_sheet_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
