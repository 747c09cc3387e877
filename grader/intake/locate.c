#include "intake/intake.h"

#include "intake/companions.h"
#include "intake/file_kinds.h"

#include <string.h>

enum {
    MAX_COPIES_GATHERED = 8, /* further candidates are compared by their main source alone */
    MAX_NOTES_OF_A_PART = 10,
};

struct locating {
    struct survey survey;
    const struct assignment *assignment;
    struct arena *notes_arena;
    note_list *notes;
};

/* The same for the same code, whatever its files are called. */
static const char *code_fingerprint(struct arena *arena, const struct part_source *source) {
    string_list hashes = {0};
    VEC_EACH (file, &source->files) {
        if (name_is_code(file->path)) {
            struct hash hash = hash_bytes(file->content);
            VEC_PUSH(arena, &hashes, arena_strdup(arena, hash.hex));
        }
    }
    strings_sort(&hashes);
    return strings_join(arena, &hashes, "");
}

static const char *required_path(struct arena *arena, const struct part *part) {
    return path_join(arena, part->folder, strings_join(arena, &part->sources, " or "));
}

/* Gathers from the best candidate, and lists it with those that would build something else. */
static struct surveyed *choose(struct locating *locating, const struct match *match,
                               struct gathered *chosen, string_list *rivals) {
    const struct survey *survey = &locating->survey;
    struct surveyed *main = match->best.items[0];
    *chosen = companions_gather(survey, locating->assignment, match, main);
    const char *fingerprint = code_fingerprint(survey->arena, &chosen->source);
    VEC_PUSH(survey->arena, rivals, main->path);
    for (size_t i = 1; i < match->best.count; i++) {
        struct surveyed *candidate = match->best.items[i];
        bool differs = !bytes_equal(candidate->content, main->content);
        if (i < MAX_COPIES_GATHERED && notes_level(&chosen->notes) < NOTE_WITHHOLDS) {
            struct gathered copy =
                companions_gather(survey, locating->assignment, match, candidate);
            differs = !text_equal(code_fingerprint(survey->arena, &copy.source), fingerprint);
            if (!differs && copy.source.has_makefile && !chosen->source.has_makefile) {
                *chosen = copy;
                main = candidate;
            }
        }
        if (differs) {
            VEC_PUSH(survey->arena, rivals, candidate->path);
        }
    }
    return main;
}

static void note_place(struct locating *locating, const struct match *match,
                       const struct surveyed *main) {
    struct arena *arena = locating->survey.arena;
    const struct part *part = match->part;
    bool wrapped = *part->folder && !text_equal(main->folder, part->folder);
    if (match->fit == FIT_GUESS) {
        note_add(locating->notes_arena, locating->notes, NOTE_ATTENTION,
                 "%s was marked as %s on a guess from its name; it should be %s.", main->path,
                 part->name, required_path(arena, part));
    } else if (match->fit != FIT_REQUIRED || wrapped) {
        note_add(locating->notes_arena, locating->notes, NOTE_INFO,
                 "%s was marked as %s; it should be %s.", main->path, part->name,
                 required_path(arena, part));
    }
    string_list passed_over = {0};
    VEC_EACH (file, &match->worse) {
        (*file)->accounted_for = true;
        if (!bytes_equal((*file)->content, main->content)) {
            VEC_PUSH(arena, &passed_over, (*file)->path);
        }
    }
    if (passed_over.count > 0) {
        note_add(locating->notes_arena, locating->notes, NOTE_INFO, "%s was marked as %s, not %s.",
                 main->path, part->name, paths_in_words(arena, &passed_over));
    }
}

static struct part_source locate_part(struct locating *locating, const struct match *match) {
    struct gathered gathered;
    string_list rivals = {0};
    const struct surveyed *main = choose(locating, match, &gathered, &rivals);
    VEC_EACH (original, &gathered.source.originals) {
        survey_find(&locating->survey, *original)->accounted_for = true;
    }
    if (rivals.count > 1) {
        note_add(locating->notes_arena, locating->notes, NOTE_WITHHOLDS,
                 "%s differ, and each could be %s; leave only the one that counts.",
                 paths_in_words(locating->survey.arena, &rivals), match->part->name);
        return (struct part_source){.folder = ""};
    }
    note_place(locating, match, main);
    VEC_EACH (note, &gathered.notes) {
        if (note->level > NOTE_INFO || note - gathered.notes.items < MAX_NOTES_OF_A_PART) {
            note_add(locating->notes_arena, locating->notes, note->level, "%s", note->text);
        }
    }
    return gathered.source;
}

static void note_no_part(struct locating *locating) {
    struct arena *arena = locating->survey.arena;
    const struct tree *tree = locating->survey.tree;
    string_list held = {0};
    VEC_EACH (file, &tree->files) {
        VEC_PUSH(arena, &held, file->path);
    }
    strings_extend(arena, &held, &tree->generated);
    if (held.count > 0) {
        note_add(locating->notes_arena, locating->notes, NOTE_WITHHOLDS,
                 "No source for any part of %s was found; the submission holds %s.",
                 locating->assignment->name, paths_in_words(arena, &held));
    } else if (notes_level(locating->notes) < NOTE_WITHHOLDS) {
        note_add(locating->notes_arena, locating->notes, NOTE_WITHHOLDS,
                 "The submission is empty.");
    }
}

static void note_missing(struct locating *locating, const struct part *part) {
    struct arena *arena = locating->survey.arena;
    string_list unused = {0};
    VEC_EACH (file, &locating->survey.sources) {
        if (!(*file)->accounted_for && !(*file)->owner && !part_supplies(part, (*file)->name)) {
            VEC_PUSH(arena, &unused, (*file)->path);
        }
    }
    note_add(locating->notes_arena, locating->notes, NOTE_INFO, "%s is missing: there is no %s.",
             part->name, required_path(arena, part));
    if (unused.count > 0) {
        note_add(locating->notes_arena, locating->notes, NOTE_ATTENTION,
                 "A part is missing, and no part uses %s.", paths_in_words(arena, &unused));
    }
}

struct part_source *intake_locate(struct arena *arena, const struct assignment *assignment,
                                  const struct tree *tree, struct arena *notes_arena,
                                  note_list *notes) {
    struct locating locating = {survey_tree(arena, tree), assignment, notes_arena, notes};
    const struct match *matches = match_parts(&locating.survey, assignment);
    size_t count = assignment->parts.count;
    struct part_source *sources = ARENA_NEW(arena, struct part_source, count);
    bool any = false;
    for (size_t i = 0; i < count; i++) {
        bool matched = matches[i].best.count > 0;
        sources[i] =
            matched ? locate_part(&locating, &matches[i]) : (struct part_source){.folder = ""};
        any |= matched;
    }
    for (size_t i = 0; any && i < count; i++) {
        if (matches[i].best.count == 0 && !matches[i].part->extra_credit) {
            note_missing(&locating, matches[i].part);
        }
    }
    if (!any) {
        note_no_part(&locating);
    }
    return sources;
}

struct part_source intake_locate_whole(struct arena *arena, const struct part *part,
                                       const struct tree *tree) {
    struct part at_top = *part;
    at_top.folder = "";
    struct assignment alone = {.name = part->name, .parts = {&at_top, 1, 1}};
    struct survey survey = survey_tree(arena, tree);
    const struct match *match = match_parts(&survey, &alone);
    const surveyed_list *candidates = match->best.count > 0 ? &match->best : &survey.sources;
    if (candidates->count == 0) {
        return (struct part_source){.folder = ""};
    }
    return companions_gather(&survey, &alone, match, candidates->items[0]).source;
}
