#include "review/regrades.h"

#include "report/content/changes.h"
#include "report/render/glyphs.h"
#include "report/report.h"
#include "sheets/journal_append.h"

enum {
    MOST_CAUSE_CHARACTERS = 500
};

bool regrades_record(const struct gradebook *gradebook, const char *out, const char *by,
                     struct error *error) {
    SCOPED_ARENA(arena);
    const string_list *journals = &gradebook->journal->paths;
    const char *path = path_join(arena, report_folder(arena, gradebook, out), "report.json");
    FILE *earlier = journals->count > 0 ? fopen(path, "rbe") : NULL;
    if (!earlier) {
        return true;
    }
    struct changes changes = changes_since(arena, earlier, gradebook);
    fclose(earlier);
    struct buffer lines = {.arena = arena};
    VEC_EACH (move, &changes.moves) {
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
