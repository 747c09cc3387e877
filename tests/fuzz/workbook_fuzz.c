/* Reads the bytes as each XML part of a workbook, which a fuzzer could not reach through the zip.
 */
#include "sheets/workbook_cells.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    struct bytes part = {(const char *)data, size};
    struct workbook workbook = {0};
    struct table table = table_new("sheet");
    struct error error;
    workbook_strings(arena, part, &workbook.strings);
    workbook_number_kinds(arena, part, &workbook.kinds);
    workbook_cells(arena, &workbook, part, &table, &error);
    return 0;
}
