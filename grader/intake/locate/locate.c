#include "intake/locate/locate.h"

#include "intake/file_kinds.h"
#include "intake/identity/fetch.h"
#include "intake/locate/part_files.h"
#include "intake/locate/unused.h"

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

/* Whether a pattern's other match is just another file of the chosen project. Between two programs
 * there, it is for the build file to choose, unless that could fail and leave us to guess. */
static bool is_same_project(const struct match *match, const struct gathered *chosen,
                            const struct surveyed *main, const struct surveyed *other) {
    bool settled = match->supplied_main || !main->is_source || chosen->source.cmake ||
                   (chosen->source.has_makefile &&
                    part_likes_name(match->part, main) > part_likes_name(match->part, other));
    return chosen->source.project && part_has_patterns(match->part) && settled &&
           path_within(other->folder, chosen->root);
}

/* Gathers from the best candidate, and lists it with those that would build something else. */
static struct surveyed *choose(struct locating *locating, const struct match *match,
                               struct gathered *chosen, string_list *rivals) {
    const struct survey *survey = &locating->survey;
    struct surveyed *main = match->best.items[0];
    *chosen = part_files_gather(survey, locating->assignment, match, main);
    const char *fingerprint = code_fingerprint(survey->arena, &chosen->source);
    VEC_PUSH(survey->arena, rivals, main->path);
    for (size_t i = 1; i < match->best.count; i++) {
        struct surveyed *candidate = match->best.items[i];
        if (is_same_project(match, chosen, main, candidate)) {
            continue;
        }
        bool differs = !bytes_equal(candidate->content, main->content);
        if (i < MAX_COPIES_GATHERED && notes_level(&chosen->notes) < NOTE_WITHHOLDS) {
            struct gathered copy =
                part_files_gather(survey, locating->assignment, match, candidate);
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

/* An archive that lies beside others opens as a folder, which the student did not make. */
static const char *within_archive(struct arena *arena, const char *folder) {
    for (const char *outer = folder; *outer; outer = path_folder(arena, outer)) {
        if (name_is_archive(outer)) {
            return folder + strlen(outer) + (folder[strlen(outer)] == '/');
        }
    }
    return folder;
}

/* A test beside or above the program may be the program, or may stop the rubric's command. */
static void note_test_programs(struct locating *locating, const struct part *part,
                               const struct surveyed *main) {
    const struct survey *survey = &locating->survey;
    string_list tests = {0};
    bool near = false;
    VEC_EACH (file, &survey->sources) {
        if (!(*file)->owner && survey_is_test(survey, *file) && survey_has_main(survey, *file) &&
            part_names_file(survey->arena, part, (*file)->path) &&
            (!*part->folder || text_equal((*file)->folder, main->folder))) {
            VEC_PUSH(survey->arena, &tests, (*file)->path);
            near |= !*(*file)->folder || path_within(main->folder, (*file)->folder);
        }
    }
    if (tests.count > 0) {
        note_add(locating->notes_arena, locating->notes, near ? NOTE_ATTENTION : NOTE_INFO,
                 "%s was marked as %s; the main function in %s was taken for a test and left out.",
                 main->path, part->name, paths_in_words(survey->arena, &tests));
    }
}

static void note_place(struct locating *locating, const struct match *match,
                       const struct surveyed *main) {
    struct arena *arena = locating->survey.arena;
    const struct part *part = match->part;
    if (match->fit <= FIT_PLACED && part_lists_path(arena, part, main->path)) {
        return;
    }
    bool placed = text_equal(within_archive(arena, main->folder), part->folder);
    bool named = part_has_patterns(part) || strings_contain(&part->sources, main->name);
    if (match->fit == FIT_GUESS) {
        note_add(locating->notes_arena, locating->notes, NOTE_ATTENTION,
                 "%s was marked as %s on a guess from its name; it should be %s.", main->path,
                 part->name, required_path(arena, part));
    } else if (!(placed && named) && (match->fit != FIT_REQUIRED || *part->folder)) {
        bool any_name = part_has_patterns(part) && !*part->folder;
        note_add(locating->notes_arena, locating->notes, NOTE_INFO,
                 "%s was marked as %s; it should be %s.", main->path, part->name,
                 any_name ? "in the top folder" : required_path(arena, part));
    }
}

static void note_passed_over(struct locating *locating, const struct match *match,
                             const struct surveyed *main) {
    struct arena *arena = locating->survey.arena;
    string_list passed_over = {0};
    VEC_EACH (file, &match->worse) {
        (*file)->accounted_for = true;
        if (!bytes_equal((*file)->content, main->content)) {
            VEC_PUSH(arena, &passed_over, (*file)->path);
        }
    }
    if (passed_over.count > 0) {
        note_add(locating->notes_arena, locating->notes, NOTE_INFO, "%s was marked as %s, not %s.",
                 main->path, match->part->name, paths_in_words(arena, &passed_over));
    }
}

/* Scoring raises the rivals too, if the part does badly. */
static void note_rivals(struct locating *locating, const struct match *match,
                        struct part_source *source) {
    string_list rivals = unused_rivals(&locating->survey, match, source);
    const char *words = rivals.count > 0 ? paths_in_words(locating->survey.arena, &rivals) : NULL;
    if (words && unused_is_template(match->part, source)) {
        note_add(locating->notes_arena, locating->notes, NOTE_ATTENTION,
                 "%s was marked as %s, but is the untouched template; the work may be in %s.",
                 match->best.items[0]->path, match->part->name, words);
    } else {
        source->rivals = words;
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
        return (struct part_source){.folder = "",
                                    .rivals = paths_in_words(locating->survey.arena, &rivals)};
    }
    note_rivals(locating, match, &gathered.source);
    bool own_layout = gathered.source.project && part_has_patterns(match->part) &&
                      (gathered.source.has_makefile || match->supplied_main);
    if (!own_layout) {
        note_place(locating, match, main);
        note_passed_over(locating, match, main);
        note_test_programs(locating, match->part, main);
    }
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

static bool is_unused(const struct surveyed *file, const struct part *part) {
    return !file->accounted_for && !file->owner && !part_replaces(part, file->path);
}

static void add_namesakes(struct arena *arena, const struct part *part, const string_list *paths,
                          string_list *found) {
    VEC_EACH (path, paths) {
        const char *stem = name_stem(arena, name_plain(arena, *path));
        bool same = name_equal(stem, part->program);
        VEC_EACH (source, &part->sources) {
            same |= name_equal(stem, name_stem(arena, *source));
        }
        if (same) {
            VEC_PUSH(arena, found, *path);
        }
    }
}

/* What may have been meant for a required part: any source, a program saved under another ending,
 * and an executable or a document of the part's name. */
static string_list stand_ins(const struct survey *survey, const struct part *part) {
    string_list found = {0};
    VEC_EACH (file, &survey->files) {
        if (is_unused(*file, part) &&
            ((*file)->is_source ||
             (bytes_contain((*file)->content, "main") && survey_has_main(survey, *file)))) {
            VEC_PUSH(survey->arena, &found, (*file)->path);
        }
    }
    add_namesakes(survey->arena, part, &survey->tree->unread, &found);
    add_namesakes(survey->arena, part, &survey->tree->generated, &found);
    return found;
}

/* What may have been meant for extra credit: a program with a folder to itself. */
static string_list lone_programs(const struct survey *survey, const struct part *part) {
    string_list found = {0};
    VEC_EACH (file, &survey->sources) {
        if (is_unused(*file, part) && (*file)->only_source && !survey_is_test(survey, *file) &&
            survey_has_main(survey, *file)) {
            VEC_PUSH(survey->arena, &found, (*file)->path);
        }
    }
    return found;
}

static void note_missing(struct locating *locating, const struct part *part) {
    struct arena *arena = locating->survey.arena;
    string_list unused = (part->extra_credit ? lone_programs : stand_ins)(&locating->survey, part);
    if (!part->extra_credit || unused.count > 0) {
        note_add(locating->notes_arena, locating->notes, NOTE_INFO,
                 "%s is missing: there is no %s.", part->name, required_path(arena, part));
    }
    if (unused.count > 0) {
        note_add(locating->notes_arena, locating->notes, NOTE_ATTENTION,
                 "A part is missing, and no part uses %s.", paths_in_words(arena, &unused));
    }
}

/* With `only`, the notes on other parts are dropped. */
static struct part_source *locate_parts(struct locating *locating, const struct part *only) {
    const struct assignment *assignment = locating->assignment;
    const struct match *matches = match_parts(&locating->survey, assignment);
    size_t count = assignment->parts.count;
    struct part_source *sources = ARENA_NEW(locating->survey.arena, struct part_source, count);
    note_list *wanted = locating->notes;
    note_list dropped = {0};
    bool any = false;
    for (size_t i = 0; i < count; i++) {
        bool matched = matches[i].best.count > 0;
        locating->notes = !only || matches[i].part == only ? wanted : &dropped;
        sources[i] =
            matched ? locate_part(locating, &matches[i]) : (struct part_source){.folder = ""};
        any |= matched;
    }
    locating->notes = wanted;
    for (size_t i = 0; any && i < count; i++) {
        if (matches[i].best.count == 0 && (!only || matches[i].part == only)) {
            note_missing(locating, matches[i].part);
        }
    }
    if (!any) {
        note_no_part(locating);
    }
    return sources;
}

struct part_source *intake_locate(struct arena *arena, const struct assignment *assignment,
                                  const struct tree *tree, struct arena *notes_arena,
                                  note_list *notes) {
    struct locating locating = {survey_tree(arena, tree), assignment, notes_arena, notes};
    return locate_parts(&locating, NULL);
}

struct part_source *intake_locate_one(struct arena *arena, const struct assignment *assignment,
                                      const struct part *part, const struct tree *tree,
                                      note_list *notes) {
    struct locating locating = {survey_tree(arena, tree), assignment, arena, notes};
    return locate_parts(&locating, part) + (part - assignment->parts.items);
}

struct part_source intake_locate_whole(struct arena *arena, const struct part *part,
                                       const struct tree *tree) {
    struct part at_top = *part;
    at_top.folder = "";
    struct assignment alone = {.name = part->name, .parts = {&at_top, 1, 1}};
    struct survey survey = survey_tree(arena, tree);
    const struct match *match = match_parts(&survey, &alone);
    const surveyed_list *candidates = match->best.count > 0 ? &match->best : match->candidates;
    if (candidates->count == 0) {
        return (struct part_source){.folder = ""};
    }
    return part_files_gather(&survey, &alone, match, candidates->items[0]).source;
}

struct part_source intake_reference(struct arena *arena, const struct part *part) {
    if (!part->solution_folder) {
        return (struct part_source){0};
    }
    note_list unused = {0};
    struct tree tree = intake_read(arena, part->solution_folder, &unused);
    return intake_locate_whole(arena, part, &tree);
}
