#include "review/regrades.h"

#include "report/render/glyphs.h"
#include "report/report.h"
#include "sheets/journal_append.h"

enum {
    MOST_CAUSE_CHARACTERS = 500
};

move_list regrades_find(struct arena *arena, const struct gradebook *gradebook, const char *out) {
    const char *path = path_join(arena, report_folder(arena, gradebook, out), "report.json");
    FILE *earlier = fopen(path, "rbe");
    if (!earlier) {
        return (move_list){0};
    }
    move_list moves = changes_since(arena, earlier, gradebook).moves;
    fclose(earlier);
    return moves;
}

bool regrades_record(const struct gradebook *gradebook, const char *out, const char *by,
                     struct error *error) {
    SCOPED_ARENA(arena);
    const string_list *journals = &gradebook->journal->paths;
    if (journals->count == 0) {
        return true;
    }
    move_list moves = regrades_find(arena, gradebook, out);
    struct buffer lines = {.arena = arena};
    VEC_EACH (move, &moves) {
        const char *causes = glyphs_line(arena, bytes_of(move->causes), MOST_CAUSE_CHARACTERS);
        struct change change = {.kind = CHANGE_REGRADE,
                                .student = move->id,
                                .from = move->from,
                                .to = move->to,
                                .text = *causes ? causes : NULL};
        change_sign(arena, &change, by);
        change_write(&lines, &change);
    }
    return lines.size == 0 || journal_append(path_folder(arena, journals->items[0]), "regrades",
                                             buffer_bytes(&lines), error);
}
