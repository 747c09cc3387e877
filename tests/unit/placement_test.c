/* Seeded classes whose names, ids and group ids collide. Each mark has to reach its own student or
 * be listed as left out, and nobody who has work may get a zero. */
#include "../support/exports.h"

#include <string.h>

enum {
    STUDENTS = 6,
    TEAMS = 3,
    NUMBERS = 8, /* all kinds of id are drawn from so few that they collide */
    FIRST_NUMBER = 11,
    CLASSES = 120,
};

static const char *const first_names[] = {"Ann", "Lee", "Zoë"};
static const char *const last_names[] = {"Lee", "Ann", "O'Ray", "Wu"};
static const char *const team_names[] = {"Team 1.1", "Team 11", "12",  "Lee",
                                         "A/1",      "A1",      "Red", "red!"};

/* A student, or a team. */
struct party {
    const char *first, *last; /* a team has only the first */
    size_t id, other_id;
    size_t team;
    size_t passed; /* 0 if nothing is handed in */
};

struct sample_class {
    struct arena *arena;
    bool grouped;
    struct party students[STUDENTS], teams[TEAMS];
    string_list files;
    struct buffer sheet, groups, metadata;
};

/* The numbers from 0 to NUMBERS - 1, shuffled. */
static const size_t *shuffled(struct arena *arena, unsigned *seed) {
    size_t *order = ARENA_NEW(arena, size_t, NUMBERS);
    for (size_t i = 0; i < NUMBERS; i++) {
        size_t other = random_below(seed, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    return order;
}

static struct sample_class draw(struct arena *arena, unsigned *seed) {
    struct sample_class sample = {.arena = arena,
                                  .grouped = random_below(seed, 2),
                                  .sheet.arena = arena,
                                  .groups.arena = arena,
                                  .metadata.arena = arena};
    const size_t *ids = shuffled(arena, seed);
    const size_t *others = shuffled(arena, seed);
    const size_t *names = shuffled(arena, seed);
    const size_t *team_ids = shuffled(arena, seed);
    for (size_t i = 0; i < TEAMS; i++) {
        sample.teams[i] = (struct party){.first = team_names[names[i]],
                                         .id = FIRST_NUMBER + team_ids[i],
                                         .passed = random_below(seed, 4) ? i + 1 : 0};
    }
    for (size_t i = 0; i < STUDENTS; i++) {
        size_t own = random_below(seed, 5);
        sample.students[i] = (struct party){RANDOM_TEXT(arena, seed, first_names, 1),
                                            RANDOM_TEXT(arena, seed, last_names, 1),
                                            FIRST_NUMBER + ids[i],
                                            FIRST_NUMBER + others[i],
                                            i % TEAMS,
                                            sample.grouped ? sample.teams[i % TEAMS].passed : own};
    }
    return sample;
}

static const char *without(const struct sample_class *sample, const char *text,
                           const char *dropped) {
    string_list kept = text_split(sample->arena, text, dropped);
    return strings_join(sample->arena, &kept, "");
}

/* The first member of each team hands in for it. */
static void hand_in(struct sample_class *sample, const struct party *student, const char *path) {
    if (student->passed > 0 && (!sample->grouped || student < sample->students + TEAMS)) {
        VEC_PUSH(sample->arena, &sample->files, path);
        VEC_PUSH(sample->arena, &sample->files,
                 arena_format(sample->arena, "%zu", student->passed));
    }
}

/* Each writes one student's row, with the grade in its second column from the end. */

static void write_moodle(struct sample_class *sample, const struct party *who,
                         const struct party *team) {
    const char *name = arena_format(sample->arena, "%s %s", who->first, who->last);
    if (who == sample->students) {
        buffer_format(&sample->sheet, "Identifier,Full name,ID number,%sGrade,Maximum grade\n",
                      team ? "Group," : "");
    }
    buffer_format(&sample->sheet, "Participant %zu,%s,%zu,%s%s,20\n", who->id, name, who->other_id,
                  team ? team->first : "", team ? "," : "");
    hand_in(sample, who,
            arena_format(sample->arena, "%s_%zu_assignsubmission_file/hw.c",
                         without(sample, team ? team->first : name, "/'"),
                         (team ? team : who)->id));
}

static void write_canvas(struct sample_class *sample, const struct party *who,
                         const struct party *team) {
    const char *name = arena_format(sample->arena, "%s, %s", who->last, who->first);
    if (who == sample->students) {
        buffer_add_text(&sample->sheet, "Student,ID,SIS User ID,Section,hw (5),Score\n");
        buffer_add_text(&sample->groups, "name,canvas_user_id,user_id,group_name\n");
    }
    buffer_format(&sample->sheet, "\"%s\",%zu,%zu,A,,\n", name, who->id, who->other_id);
    buffer_format(&sample->groups, "\"%s\",%zu,%zu,%s\n", name, who->id, who->other_id,
                  sample->teams[who->team].first);
    name = text_lower(sample->arena, without(sample, team ? team->first : name, " ,./'!"));
    hand_in(sample, who,
            arena_format(sample->arena, "%s_%zu_%zu_hw.c", name, who->id, who->other_id));
}

static void write_sakai(struct sample_class *sample, const struct party *who,
                        const struct party *team) {
    if (who == sample->students) {
        buffer_add_text(
            &sample->sheet,
            "HW,SCORE_GRADE_TYPE\n\nDisplay ID,ID,Last Name,First Name,grade,Submission date\n");
    }
    buffer_format(&sample->sheet, "%zu,%zu,%s,%s,,\n", who->other_id, who->id, who->last,
                  who->first);
    if (team) {
        buffer_format(&sample->groups, "g%zu,%zu\n", team->id, who->id);
    }
    hand_in(sample, who,
            arena_format(sample->arena, "HW/%s, %s(%s%zu)/Submission attachment(s)/hw.c", who->last,
                         who->first, team ? "g" : "", (team ? team : who)->id));
}

static void write_blackboard(struct sample_class *sample, const struct party *who,
                             const struct party *team) {
    if (who == sample->students) {
        buffer_add_text(
            &sample->sheet,
            "Last Name,First Name,Username,Student ID,hw [Total Pts: 20 Score] |5,Notes\n");
    }
    const char *user = arena_format(sample->arena, "%s%zu", who->team ? "u_" : "", who->id);
    buffer_format(&sample->sheet, "%s,%s,%s,%zu,,\n", who->last, who->first, user, who->other_id);
    if (team) {
        buffer_format(&sample->groups, "Group %zu,%s\n", team->id, user);
        user = arena_format(sample->arena, "Group %zu", team->id);
    }
    const char *stem = arena_format(sample->arena, "HW_12_%s_attempt_2027-01-15-10-00-00", user);
    hand_in(sample, who, arena_format(sample->arena, "%s_hw.c", stem));
    if (!team && who->passed > 1) { /* the others' receipts are lost */
        VEC_PUSH(sample->arena, &sample->files, arena_format(sample->arena, "%s.txt", stem));
        VEC_PUSH(sample->arena, &sample->files,
                 arena_format(sample->arena, "Name: %s (%s)", who->first, user));
    }
}

static void write_brightspace(struct sample_class *sample, const struct party *who,
                              const struct party *team) {
    if (who == sample->students) {
        buffer_add_text(
            &sample->sheet,
            "OrgDefinedId,Last Name,First Name,hw Points Grade,End-of-Line Indicator\n");
    }
    buffer_format(&sample->sheet, "#%zu,%s,%s,,#\n", who->other_id, who->last, who->first);
    if (team) {
        buffer_format(&sample->groups, "%s,%zu\n", team->first, who->other_id);
    }
    hand_in(sample, who,
            arena_format(sample->arena, "%zu-5 - %s%s%s %s - Jan 15, 2027 900 AM/hw.c",
                         (team ? team : who)->id, team ? without(sample, team->first, "/") : "",
                         team ? " - " : "", who->first, who->last));
}

/* Gradescope has no sheet, so its marks go in one that has the students' ids. */
static void write_gradescope(struct sample_class *sample, const struct party *who,
                             const struct party *team) {
    if (who == sample->students) {
        buffer_add_text(&sample->sheet, "Display ID,ID,Last Name,First Name,grade,Notes\n");
    }
    buffer_format(&sample->sheet, "s%zu,%zu,%s,%s,,\n", who->id, who->id, who->last, who->first);
    hand_in(sample, who, arena_format(sample->arena, "submission_%zu/hw.c", who->other_id));
    buffer_format(&sample->metadata, "submission_%zu:\n  :submitters:\n", who->other_id);
    for (const struct party *other = sample->students; other < sample->students + STUDENTS;
         other++) {
        if (team ? other->team == who->team : other == who) {
            buffer_format(&sample->metadata, "  - :name: %s\n    :sid: %zu\n", other->first,
                          other->id);
        }
    }
}

/* A Canvas group that is listed as such has its mark on one member alone. */
static bool lists_unplaced(const char *notices) {
    return strstr(notices, "Left out: not in the sheet") || strstr(notices, "Left out: several") ||
           strstr(notices, "with members unknown");
}

/* Gives the number of marks that were placed. */
static size_t check(struct classroom *room, const struct sample_class *sample, bool zeros) {
    struct exported exported = export_with(room, buffer_text(&sample->sheet), NULL,
                                           (struct fill_choices){.missing_as_zero = zeros});
    if (!exported.done) {
        assert_has(exported.sheet, strstr(exported.sheet, "--roster") && !room->roster
                                       ? "has groups"
                                       : "could give 0");
        return 0;
    }
    struct table table = classroom_table(room, "up.csv", exported.sheet);
    size_t placed = 0;
    for (size_t i = 0; i < STUDENTS; i++) {
        size_t row = table.rows.count - STUDENTS + i;
        const char *grade = table_text(&table, row, table_width(&table, row) - 2);
        size_t passed = sample->students[i].passed;
        bool right = *grade ? text_equal(grade, arena_format(room->arena, "%zu", 5 * passed))
                            : passed == 0 || lists_unplaced(exported.notices);
        if (!right) {
            fail_msg("row %zu should have %zu:\n%s\n%s\n%s\n%s", i + 1, 5 * passed,
                     strings_join(room->arena, &sample->files, " "),
                     room->groups ? room->groups : "", exported.sheet, exported.notices);
        }
        placed += *grade && passed > 0;
    }
    return placed;
}

typedef void row_writer(struct sample_class *sample, const struct party *who,
                        const struct party *team);

/* A groups file whose ids fit several students is refused, which places no mark wrongly. */
static bool is_scored(struct classroom *room) {
    bool scored = classroom_score(room);
    if (!scored) {
        assert_has(room->error.message, "fits several students");
    }
    return scored;
}

static void try_classes(struct classroom *room, row_writer *write, size_t least_percent) {
    unsigned seed = 13;
    size_t placed = 0;
    size_t handed_in = 0;
    for (size_t round = 0; round < CLASSES; round++) {
        struct sample_class sample = draw(room->arena, &seed);
        for (const struct party *who = sample.students; who < sample.students + STUDENTS; who++) {
            write(&sample, who, sample.grouped ? &sample.teams[who->team] : NULL);
            handed_in += who->passed > 0;
        }
        if (sample.metadata.size > 0 && sample.files.count > 0) {
            VEC_PUSH(room->arena, &sample.files, "submission_metadata.yml");
            VEC_PUSH(room->arena, &sample.files, buffer_text(&sample.metadata));
        }
        VEC_PUSH(room->arena, &sample.files, NULL);
        classroom_download(room, sample.files.items);
        sample.files.count--;
        /* The last has all the files. */
        for (int given = 0; given < 4; given++) {
            room->roster = given & 1 ? buffer_text(&sample.sheet) : NULL;
            room->groups = given & 2 && sample.groups.size > 0 ? buffer_text(&sample.groups) : NULL;
            if (is_scored(room)) {
                check(room, &sample, true);
                size_t count = check(room, &sample, false);
                placed += given == 3 ? count : 0;
            }
        }
    }
    /* Leaving everything out would be safe too, and useless. */
    assert_in_range(100 * placed / handed_in, least_percent, 100);
}

CLASSROOM_TEST(on_moodle) {
    try_classes(room, write_moodle, 90);
}

CLASSROOM_TEST(on_canvas) {
    try_classes(room, write_canvas, 100);
}

CLASSROOM_TEST(on_sakai) {
    try_classes(room, write_sakai, 40);
}

CLASSROOM_TEST(on_blackboard) {
    try_classes(room, write_blackboard, 40);
}

CLASSROOM_TEST(on_brightspace) {
    try_classes(room, write_brightspace, 40);
}

CLASSROOM_TEST(on_gradescope) {
    try_classes(room, write_gradescope, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_CLASSROOM(on_moodle),     IN_CLASSROOM(on_canvas),      IN_CLASSROOM(on_sakai),
        IN_CLASSROOM(on_blackboard), IN_CLASSROOM(on_brightspace), IN_CLASSROOM(on_gradescope),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
