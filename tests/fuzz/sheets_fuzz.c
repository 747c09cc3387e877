/* Reads any bytes as each kind of sheet. Writing a table must not change what it reads as. */
#include "platform/all.h"
#include "platform/download.h"
#include "score/subjects.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_round_trip(struct arena *arena, const struct table *table) {
    struct error error;
    struct table again;
    struct bytes written = table_bytes(arena, table);
    if (!table_parse(arena, "again", written, &again, &error) ||
        !bytes_equal(table_bytes(arena, &again), written)) {
        abort();
    }
}

static void refresh(struct arena *arena, const struct assignment *assignment,
                    struct class_sheets *sheets) {
    struct error error;
    struct class_work work = {.assignment = assignment};
    struct gradebook gradebook = {.work = &work};
    subject_list subjects = {0};
    if (subjects_list(arena, &gradebook, sheets, &subjects, &error)) {
        marks_sheet_refresh(arena, &sheets->marks, assignment, &subjects);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    struct error error;
    struct table table;
    if (!table_parse(arena, "sheet", (struct bytes){(const char *)data, size}, &table, &error)) {
        return 0;
    }
    if (!table.is_workbook) {
        check_round_trip(arena, &table);
    }
    struct assignment assignment = {.name = "hw",
                                    .policy = {.has_deadline = true, .time_zone = "UTC"}};
    VEC_PUSH(arena, &assignment.manual, (struct manual_item){.name = "style", .marks = 5});
    struct download download;
    if (download_from_table(arena, &table, &download, &error)) {
        download_find_grades(arena, &download, &assignment, NULL, &error);
    }
    struct faults faults = {.arena = arena};
    struct class_sheets sheets = {.roster =
                                      roster_from_table(arena, all_platforms, &table, &faults)};
    roster_read_times(&sheets.roster, &table, &assignment.policy, &faults);
    sheets.groups = groups_from_table(arena, all_platforms, &table, &sheets.roster, &faults);
    groups_add_roster(arena, &sheets.groups, &sheets.roster);
    sheets.marks = marks_sheet_from_table(arena, &table, &assignment, &faults);
    refresh(arena, &assignment, &sheets);
    return 0;
}
