#include "intake/identity/detect.h"

#include "intake/file_kinds.h"
#include "intake/locate/matching.h"
#include "model/inquiry.h"

#include <string.h>

enum {
    OUTNUMBERING = 3 /* so many that agree cast doubt on one that differs */
};

/* The signs that files are of an assignment, weakest first. */
enum sign {
    SIGN_NONE,
    SIGN_GUESS,       /* some part could be guessed at */
    SIGN_LACKING,     /* a pattern matches, but the names that the rules require are absent */
    SIGN_PATTERN,     /* a pattern matches, and the rules say no more */
    SIGN_PART_NAME,   /* one file is named after a part */
    SIGN_ONE_NAME,    /* one of several parts is there by its source's name */
    SIGN_REQUIREMENT, /* a pattern matches, and required names are present */
    SIGN_NAMES,       /* several parts, or the only one, by their names */
};

struct weight {
    enum sign sign;
    size_t parts;
    size_t file_rules_broken;
};

static bool code_has_word(const struct survey *survey, const char *word) {
    VEC_EACH (file, &survey->files) {
        if (!name_is_code((*file)->plain)) {
            continue;
        }
        VEC_EACH (used, &survey_linkage(survey, *file)->words) {
            if (name_has_word(*used, word)) {
                return true;
            }
        }
    }
    return false;
}

/* `name` has alternatives with '|' between them, each a name or a function's declaration. */
static bool code_has_name(const struct survey *survey, const char *name) {
    struct arena *arena = survey->arena;
    string_list alternatives = text_split(arena, name, "|");
    VEC_EACH (text, &alternatives) {
        string_list words =
            text_split(arena, arena_copy(arena, *text, strcspn(*text, "(")), " *&:");
        const char *word = words.count > 0 ? *VEC_LAST(&words) : "main";
        if (!text_equal(word, "main") && code_has_word(survey, word)) {
            return true;
        }
    }
    return false;
}

static enum sign weigh_pattern(const struct survey *survey, const struct part *part) {
    size_t required = 0;
    size_t present = 0;
    VEC_EACH (rule, &part->rules) {
        if (rule->check->identifies) {
            VEC_EACH (name, &rule->names) {
                required++;
                present += code_has_name(survey, *name);
            }
        }
    }
    return required == 0 ? SIGN_PATTERN : present * 3 >= required ? SIGN_REQUIREMENT : SIGN_LACKING;
}

static enum sign weigh_match(const struct survey *survey, const struct match *match) {
    bool in_own_folder = *match->part->folder && match->fit <= FIT_PLACED;
    if (match->fit == FIT_NONE) {
        return SIGN_NONE;
    }
    if (in_own_folder) {
        return SIGN_NAMES;
    }
    if (part_has_patterns(match->part)) {
        return weigh_pattern(survey, match->part);
    }
    if (match->fit <= FIT_EITHER &&
        (*match->part->folder ||
         part_names_file(survey->arena, match->part, match->best.items[0]->path))) {
        return SIGN_ONE_NAME;
    }
    return match->fit <= FIT_PART_NAME ? SIGN_PART_NAME : SIGN_GUESS;
}

static size_t count_broken(const struct survey *survey, const rule_list *rules) {
    size_t broken = 0;
    VEC_EACH (rule, rules) {
        struct inquiry inquiry = {survey->arena, rule, .tree = survey->tree};
        broken += rule->check->identifies && inquiry_judge(inquiry).outcome == RULE_BROKEN;
    }
    return broken;
}

static struct weight weigh(const struct survey *survey, const struct assignment *assignment) {
    const struct match *matches = match_parts(survey, assignment);
    struct weight weight = {.file_rules_broken = count_broken(survey, &assignment->rules)};
    for (size_t i = 0; i < assignment->parts.count; i++) {
        enum sign sign = weigh_match(survey, &matches[i]);
        weight.sign = sign > weight.sign ? sign : weight.sign;
        weight.parts += sign >= SIGN_PART_NAME;
    }
    bool only_part = assignment->parts.count == 1 && weight.sign == SIGN_ONE_NAME;
    weight.sign = weight.parts > 1 || only_part ? SIGN_NAMES : weight.sign;
    return weight;
}

static int compare_weights(struct weight a, struct weight b) {
    if (a.sign != b.sign) {
        return a.sign > b.sign ? 1 : -1;
    }
    if (a.parts != b.parts) {
        return a.parts > b.parts ? 1 : -1;
    }
    return (a.file_rules_broken < b.file_rules_broken) -
           (a.file_rules_broken > b.file_rules_broken);
}

static enum confidence confidence_in(enum sign best, enum sign second, size_t sources) {
    if (best >= SIGN_REQUIREMENT) {
        return second >= SIGN_NAMES ? CONFIDENCE_DOUBTFUL : CONFIDENCE_SURE;
    }
    /* A program of several files is as likely a poor try at the rubric that asks for more. */
    bool contested = second >= SIGN_LACKING && sources > 1;
    if (best == SIGN_ONE_NAME || (best == SIGN_PATTERN && !contested)) {
        return CONFIDENCE_LIKELY;
    }
    return best == SIGN_NONE ? CONFIDENCE_NONE : CONFIDENCE_DOUBTFUL;
}

static bool has_patterns_alone(const struct assignment *assignment) {
    const struct part *part = assignment->parts.items;
    return assignment->parts.count == 1 && part_has_patterns(part) && !*part->folder;
}

static assignment_list names_first(struct arena *arena, const assignment_list *assignments) {
    assignment_list ordered = {0};
    for (int patterns = 0; patterns <= 1; patterns++) {
        VEC_EACH (assignment, assignments) {
            if (has_patterns_alone(*assignment) == patterns) {
                VEC_PUSH(arena, &ordered, *assignment);
            }
        }
    }
    return ordered;
}

struct detection detect_from_files(struct arena *arena, const assignment_list *assignments,
                                   const struct tree *tree) {
    SCOPED_ARENA(scratch);
    struct survey survey = survey_tree(scratch, tree);
    struct detection detection = {0};
    struct weight best = {0};
    struct weight second = {0};
    assignment_list ordered = names_first(scratch, assignments);
    VEC_EACH (assignment, &ordered) {
        if (best.sign == SIGN_NAMES && has_patterns_alone(*assignment)) {
            break; /* it cannot do better, and weighing it means reading the code */
        }
        struct weight weight = weigh(&survey, *assignment);
        if (weight.sign == SIGN_NONE) {
            continue;
        }
        VEC_PUSH(arena, &detection.fitting, *assignment);
        if (compare_weights(weight, best) > 0) {
            second = best;
            best = weight;
            detection.assignment = *assignment;
        } else if (compare_weights(weight, second) > 0) {
            second = weight;
        }
    }
    if (compare_weights(best, second) == 0) {
        detection.assignment = NULL;
    } else {
        detection.confidence = confidence_in(best.sign, second.sign, survey.sources.count);
    }
    return detection;
}

const struct assignment *detect_from_name(const assignment_list *assignments, const char *name) {
    const struct assignment *named = NULL;
    size_t count = 0;
    VEC_EACH (assignment, assignments) {
        if (name_has_word(name, (*assignment)->name)) {
            named = *assignment;
            count++;
        }
    }
    return count == 1 ? named : NULL;
}

static size_t index_in(const assignment_list *assignments, const struct assignment *assignment) {
    size_t index = 0;
    while (index < assignments->count && assignments->items[index] != assignment) {
        index++;
    }
    return index;
}

size_t detect_vote(const assignment_list *assignments, const struct detection *detection) {
    bool votes = detection->confidence >= CONFIDENCE_LIKELY;
    return index_in(assignments, votes ? detection->assignment : NULL);
}

static bool fits(const struct detection *detection, const struct assignment *assignment) {
    return index_in(&detection->fitting, assignment) < detection->fitting.count;
}

struct poll {
    const struct assignment *leader;
    size_t leader_votes, all_votes;
};

/* `own` is a vote to leave out. */
static struct poll count_votes(const assignment_list *assignments, const size_t *votes,
                               size_t own) {
    struct poll poll = {0};
    for (size_t i = 0; i < assignments->count; i++) {
        size_t count = votes[i] - (i == own);
        poll.all_votes += count;
        if (count > poll.leader_votes) {
            poll.leader = assignments->items[i];
            poll.leader_votes = count;
        }
    }
    return poll;
}

/* The assignment of four in five, or NULL: a few odd submissions must not hide each other. */
static const struct assignment *prevailing(struct poll poll) {
    bool most = poll.leader_votes >= OUTNUMBERING && poll.leader_votes * 5 >= poll.all_votes * 4;
    return most ? poll.leader : NULL;
}

static void note_undecided(const struct detection *detection, struct arena *arena,
                           note_list *notes) {
    if (detection->fitting.count == 0 && notes_level(notes) == NOTE_WITHHOLDS) {
        return; /* it could not be read, and says so */
    }
    string_list names = {0};
    VEC_EACH (assignment, &detection->fitting) {
        VEC_PUSH(arena, &names, (*assignment)->name);
    }
    note_add(arena, notes, NOTE_WITHHOLDS,
             "The files fit %s; put the submission in a folder named after its assignment.",
             names.count > 0 ? strings_join(arena, &names, " and ") : "no assignment");
}

static const struct assignment *guess(const struct assignment *assignment, struct arena *arena,
                                      note_list *notes) {
    note_add(arena, notes, NOTE_ATTENTION,
             "The files were marked as %s, which is a guess; to settle it, put the submission "
             "in a folder named after its assignment.",
             assignment->name);
    return assignment;
}

/* A platform's download is one assignment, whatever one student's files look like. */
static const struct assignment *follow_download(const struct detection *detection,
                                                const struct assignment *leader,
                                                struct arena *arena, note_list *notes) {
    if (detection->confidence == CONFIDENCE_SURE && detection->assignment != leader) {
        note_add(arena, notes, NOTE_ATTENTION,
                 "The files look like %s, but the rest of the download is %s.",
                 detection->assignment->name, leader->name);
    }
    return leader;
}

const struct assignment *detect_decide(const assignment_list *assignments,
                                       const struct detection *detection,
                                       const struct circumstances *circumstances,
                                       struct arena *notes_arena, note_list *notes) {
    struct poll all = count_votes(assignments, circumstances->votes, assignments->count);
    if (circumstances->in_download && all.leader_votes * 2 > all.all_votes) {
        return follow_download(detection, all.leader, notes_arena, notes);
    }
    const struct assignment *own = detection->assignment;
    const struct assignment *named = circumstances->named;
    if (detection->confidence == CONFIDENCE_SURE) {
        return own;
    }
    struct poll rest =
        count_votes(assignments, circumstances->votes, detect_vote(assignments, detection));
    const struct assignment *agreed = rest.leader_votes == rest.all_votes ? rest.leader : NULL;
    const struct assignment *usual = prevailing(rest);
    if (named && (detection->confidence < CONFIDENCE_LIKELY || fits(detection, named))) {
        /* A word of a student's own name can be an assignment's. */
        return usual && own == usual && own != named ? guess(own, notes_arena, notes) : named;
    }
    if (agreed && (!own || own == agreed)) {
        return agreed;
    }
    if (usual && (own == usual || detection->fitting.count == 0)) {
        return usual;
    }
    if (!own) {
        note_undecided(detection, notes_arena, notes);
        return NULL;
    }
    bool doubtful = detection->confidence == CONFIDENCE_DOUBTFUL;
    if (usual && (doubtful || fits(detection, usual))) {
        own = usual;
    } else if (agreed && doubtful && fits(detection, agreed)) {
        own = agreed;
    }
    bool split_download = circumstances->in_download && rest.all_votes > 0;
    return doubtful || usual || split_download || named ? guess(own, notes_arena, notes) : own;
}
