#include "similarity/marked_class.h"

#include "base/json.h"
#include "report/render/staff_links.h"

#include <stdio.h>

/* The report has a line for each student, so a large one is never in memory as a whole. */
static json_t *file_names_by_origin(FILE *report) {
    json_t *names = json_object();
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, report) > 0) {
        json_auto_t *student = json_loads(line, JSON_DISABLE_EOF_CHECK, NULL);
        const char *origin = json_string_value(json_object_get(student, "origin"));
        if (origin && !json_object_get(names, origin)) {
            json_object_set(names, origin, json_object_get(student, "file_name"));
        }
    }
    free(line);
    return names;
}

void marked_class_find(struct similarity *similarity, const char *folder) {
    SCOPED_ARENA(scratch);
    similarity->marked = path_is_file(path_join(scratch, folder, CLASS_PAGE));
    FILE *report =
        similarity->marked ? fopen(path_join(scratch, folder, "report.json"), "rbe") : NULL;
    if (!report) {
        return;
    }
    json_auto_t *names = file_names_by_origin(report);
    fclose(report);
    VEC_EACH (author, &similarity->authors) {
        author->file_name =
            author->origin ? json_get_text(similarity->arena, names, author->origin) : NULL;
    }
}
