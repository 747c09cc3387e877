#include "sheets/workbook.h"

#include "base/paths.h"
#include "sheets/faults.h"
#include "sheets/workbook_cells.h"
#include "sheets/xml_walk.h"
#include "sheets/zipped.h"

#define MAIN_PART "xl/workbook.xml"
#define LINKS_PART "xl/_rels/workbook.xml.rels"

struct package {
    struct arena *arena;
    struct bytes zip;
    const char *path;
    struct error *error;
    struct workbook workbook;
    size_t sheet_count;
    const char *sheet_name, *sheet_link;                 /* of the sheet to read */
    const char *sheet_part, *strings_part, *styles_part; /* NULL where there is none */
};

static bool is_set(const char **attributes, const char *name) {
    return text_lists("1 true", xml_attribute(attributes, name));
}

static bool open_main(void *context, const char *name, const char **attributes) {
    struct package *package = context;
    package->workbook.counts_from_1904 |=
        text_equal(name, "workbookPr") && is_set(attributes, "date1904");
    package->workbook.not_calculated |=
        text_equal(name, "calcPr") && is_set(attributes, "fullCalcOnLoad");
    if (text_equal(name, "sheet") &&
        !text_lists("hidden veryHidden", xml_attribute(attributes, "state")) &&
        package->sheet_count++ == 0) {
        package->sheet_name = arena_strdup(package->arena, xml_attribute(attributes, "name"));
        package->sheet_link = arena_strdup(package->arena, xml_attribute(attributes, "id"));
    }
    return true;
}

static bool open_link(void *context, const char *name, const char **attributes) {
    struct package *package = context;
    const char *type = xml_attribute(attributes, "Type");
    const char *target = xml_attribute(attributes, "Target");
    const char **part = text_equal(xml_attribute(attributes, "Id"), package->sheet_link)
                            ? &package->sheet_part
                        : text_ends_with(type, "/sharedStrings") ? &package->strings_part
                        : text_ends_with(type, "/styles")        ? &package->styles_part
                                                                 : NULL;
    if (part && text_equal(name, "Relationship")) {
        *part = path_resolve(package->arena, *target == '/' ? "" : "xl", target + (*target == '/'));
    }
    return true;
}

static bool read_part(const struct package *package, const char *name, struct bytes *part) {
    if (!name || !zipped_member_read(package->arena, package->zip, name,
                                     WORKBOOK_MOST_PART_BYTES + 1, part)) {
        return FAIL(package->error, STATUS_USAGE, "%s: " WORKBOOK_DAMAGED, package->path);
    }
    return part->size <= WORKBOOK_MOST_PART_BYTES ||
           FAIL(package->error, STATUS_USAGE, "%s: has a part that unpacks to over %d MiB",
                package->path, WORKBOOK_MOST_PART_BYTES >> 20);
}

static bool intact(const struct package *package, bool understood) {
    return understood || FAIL(package->error, STATUS_USAGE, "%s: " WORKBOOK_DAMAGED, package->path);
}

static bool find_parts(struct package *package) {
    struct bytes part;
    if (!zipped_member_read(package->arena, package->zip, MAIN_PART, 0, &part)) {
        return FAIL(package->error, STATUS_USAGE, "%s: " TABLE_WRONG_FORMAT, package->path);
    }
    return read_part(package, MAIN_PART, &part) &&
           intact(package, xml_walk(part, (struct xml_visitor){open_main, NULL}, package)) &&
           read_part(package, LINKS_PART, &part) &&
           intact(package, xml_walk(part, (struct xml_visitor){open_link, NULL}, package));
}

static bool read_strings(struct package *package) {
    struct bytes part;
    return !package->strings_part ||
           (read_part(package, package->strings_part, &part) &&
            intact(package, workbook_strings(package->arena, part, &package->workbook.strings)));
}

static bool read_styles(struct package *package) {
    struct bytes part;
    return !package->styles_part ||
           (read_part(package, package->styles_part, &part) &&
            intact(package, workbook_number_kinds(package->arena, part, &package->workbook.kinds)));
}

bool workbook_parse(struct arena *arena, struct bytes zip, struct table *table,
                    struct error *error) {
    SCOPED_ARENA(scratch);
    struct package package = {.arena = scratch, .zip = zip, .path = table->path, .error = error};
    struct bytes sheet;
    if (!find_parts(&package) || !read_strings(&package) || !read_styles(&package) ||
        !read_part(&package, package.sheet_part, &sheet) ||
        !workbook_cells(arena, &package.workbook, sheet, table, error)) {
        return false;
    }
    table->is_workbook = true;
    if (package.sheet_count > 1) {
        table->notice =
            arena_format(arena, "%s: only the first of its %zu sheets, %s, is read.", table->path,
                         package.sheet_count, fault_quote(scratch, package.sheet_name));
    }
    return true;
}
