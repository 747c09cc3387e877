#include "similarity/similarity.h"

#include "course/course_file.h"
#include "intake/intake.h"
#include "similarity/teams.h"

#define SAY(similarity, ...)                                                                       \
    note_add((similarity)->arena, &(similarity)->notes, NOTE_INFO, __VA_ARGS__)

struct similarity similarity_start(struct arena *arena, const struct assignment *assignment,
                                   const struct class_sheets *sheets) {
    struct similarity similarity = {.arena = arena, .assignment = assignment, .sheets = *sheets};
    VEC_EACH (part, &assignment->parts) {
        VEC_PUSH(arena, &similarity.parts, (struct compared_part){.part = part});
    }
    return similarity;
}

/* Each file is shown under the folder and name that it was handed in with, unless intake has
 * found it to be source under another ending. */
static file_list as_handed_in(struct arena *arena, const struct part_source *source) {
    file_list files = {0};
    for (size_t i = 0; i < source->files.count; i++) {
        struct file file = source->files.items[i];
        if (part_source_is_spare(source, file.path)) {
            continue;
        }
        if (text_equal(path_ending(file.path), path_ending(source->originals.items[i]))) {
            file.path = source->originals.items[i];
        }
        VEC_PUSH(arena, &files, file);
    }
    return files;
}

static void pass_on_problems(struct similarity *similarity, const char *id,
                             const note_list *notes) {
    VEC_EACH (note, notes) {
        if (note->level == NOTE_WITHHOLDS) {
            SAY(similarity, "%s: %s", id, note->text);
        }
    }
}

/* Gives the id as it is kept. */
static const char *add_author(struct similarity *similarity, const struct submission *submission) {
    struct arena *arena = similarity->arena;
    struct author added = {.id = arena_strdup(arena, teams_name(&similarity->sheets, submission)),
                           .submission_id = arena_strdup(arena, submission->id),
                           .origin =
                               submission->origin ? arena_strdup(arena, submission->origin) : NULL};
    VEC_EACH (author, &similarity->authors) {
        if (text_equal(author->id, added.id)) {
            SAY(similarity,
                "%s: Several submissions have this id; they are not compared with each other.",
                added.id);
            break;
        }
    }
    VEC_PUSH(arena, &similarity->authors, added);
    return added.id;
}

void similarity_add_whole(struct similarity *similarity, const struct submission *submission,
                          const struct tree *tree) {
    pass_on_problems(similarity, submission->id, &submission->notes);
    struct program program =
        program_read(similarity->arena, submission->id, &tree->files, &similarity->notes);
    if (program.files.count == 0) {
        SAY(similarity, "%s: It has no C or C++ source to compare.", submission->id);
        return;
    }
    program.author = similarity->authors.count;
    program.id = add_author(similarity, submission);
    VEC_PUSH(similarity->arena, &similarity->parts.items[0].programs, program);
}

void similarity_add(struct similarity *similarity, const struct submission *submission,
                    const struct tree *tree) {
    SCOPED_ARENA(scratch);
    struct arena *arena = similarity->arena;
    const char *id = add_author(similarity, submission);
    note_list notes = {0};
    const struct part_source *sources =
        intake_locate(scratch, similarity->assignment, tree, scratch, &notes);
    pass_on_problems(similarity, id, &submission->notes);
    if (tree->files.count > 0 || notes_level(&submission->notes) < NOTE_WITHHOLDS) {
        pass_on_problems(similarity, id, &notes);
    }
    team_list teams = teams_of(arena, &similarity->sheets, submission);
    for (size_t i = 0; i < similarity->parts.count; i++) {
        /* Where there is one part, any source can only be for it, whatever stops it building. */
        bool take_all = !sources[i].found && similarity->parts.count == 1;
        file_list files = take_all ? tree->files : as_handed_in(scratch, &sources[i]);
        struct program program = program_read(arena, id, &files, &similarity->notes);
        program.author = similarity->authors.count - 1;
        program.teams = teams;
        if (program.files.count > 0) {
            VEC_PUSH(arena, &similarity->parts.items[i].programs, program);
        }
    }
}

static bool read_given(struct arena *arena, const struct part *part, file_list *files,
                       struct error *error) {
    const char *folder = path_join(arena, part->cases_folder, TEMPLATE_FOLDER);
    if (path_is_folder(folder)) {
        note_list notes = {0};
        *files = intake_read(arena, folder, &notes).files;
        if (notes_level(&notes) == NOTE_WITHHOLDS) {
            return FAIL(error, STATUS_USAGE, "%s: %s", folder, VEC_LAST(&notes)->text);
        }
    }
    return course_files_add(arena, &part->build.supplied, "", files, error);
}

/* A ring too large to tell from shared code would otherwise vanish without a word. */
static void note_little_left(struct similarity *similarity, const struct compared_part *part) {
    SCOPED_ARENA(scratch);
    string_list ids = {0};
    for (size_t i = 0; i < part->students; i++) {
        const struct holding *holding = &part->index.holdings[i];
        if (holding->common >= FEW_FINGERPRINTS && holding->common > 9 * holding->entries.count) {
            VEC_PUSH(scratch, &ids, similarity_id(part, i));
        }
    }
    if (ids.count > 0) {
        SAY(similarity,
            "%s: In these submissions nearly all the code is shared by much of the class, so it "
            "does not count; if it was not handed out, they may share one solution: %s.",
            part->part->name, strings_join(scratch, &ids, ", "));
    }
}

static bool compare_part(struct similarity *similarity, struct compared_part *part,
                         const program_list *archive, struct error *error) {
    SCOPED_ARENA(scratch);
    file_list files = {0};
    if (!read_given(scratch, part->part, &files, error)) {
        return false;
    }
    fingerprint_list given = program_read_given(scratch, &files);
    part->students = part->programs.count;
    VEC_EACH (program, archive) {
        VEC_PUSH(similarity->arena, &part->programs, *program);
    }
    part->index = index_build(similarity->arena, &part->programs, &given);
    part->ranking = ranking_make(similarity->arena, &part->programs, &part->index);
    note_little_left(similarity, part);
    return true;
}

static void list_pairs(struct similarity *similarity, const struct compared_part *part) {
    for (size_t i = 0; i < part->ranking.pairs.count; i++) {
        const char *page =
            i < MOST_PAGES
                ? arena_format(similarity->arena, "similarity/%s-%zu.html", part->part->name, i + 1)
                : NULL;
        VEC_PUSH(similarity->arena, &similarity->pairs,
                 (struct listed_pair){part, &part->ranking.pairs.items[i], page});
    }
}

static int compare_listed(const void *first, const void *second) {
    const struct listed_pair *a = first;
    const struct listed_pair *b = second;
    if (pair_order(a->pair, b->pair) != 0) {
        return pair_order(a->pair, b->pair);
    }
    return a->part != b->part ? ORDER(a->part, b->part) : ORDER(a->pair, b->pair);
}

bool similarity_compare(struct similarity *similarity, const program_list *archive,
                        struct error *error) {
    similarity->archived = archive->count;
    VEC_EACH (part, &similarity->parts) {
        if (!compare_part(similarity, part, archive, error)) {
            return false;
        }
        list_pairs(similarity, part);
    }
    VEC_SORT(&similarity->pairs, compare_listed);
    return true;
}

const char *similarity_id(const struct compared_part *part, size_t program) {
    return part->programs.items[program].id;
}

string_list similarity_group_ids(struct arena *arena, const struct compared_part *part,
                                 const struct group *group) {
    string_list ids = {0};
    VEC_EACH (member, &group->members) {
        VEC_PUSH(arena, &ids, similarity_id(part, *member));
    }
    return ids;
}
