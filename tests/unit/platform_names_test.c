/* The names in a platform's download, made at random and read back. */
#include "platform/all.h"

#include "../support/texts.h"

#include <string.h>

static const char *const letters[] = {"a", "B", "é", "李", "-", "'", " x"};
static const char *const file_pieces[] = {"a", "_", "7", "-", " ", ".c", "_12_34_", "LATE"};

static claim_list claims_of(struct arena *arena, const char *name) {
    struct node node = {.name = name};
    return platforms_list(arena, all_platforms, &(node_list){&node, 1, 1}).claims;
}

static void each_platforms_names_give_back_the_student_and_the_file(void **state) {
    (void)state;
    static const struct platform *const platforms[] = {&moodle_platform, &sakai_platform,
                                                       &canvas_platform, &brightspace_platform,
                                                       &blackboard_platform};
    unsigned seed = 1;
    for (int round = 0; round < 1000; round++) {
        SCOPED_ARENA(arena);
        const char *who = arena_format(arena, "N%s", RANDOM_TEXT(arena, &seed, letters, 4));
        const char *id = arena_format(arena, "%zu", 1 + random_below(&seed, 99999));
        const char *file = RANDOM_TEXT(arena, &seed, file_pieces, 1 + random_below(&seed, 5));
        bool late = round % 2 == 0;
        const char *names[] = {
            arena_format(arena, "%s_%s_assignsubmission_file_%s", who, id, file),
            arena_format(arena, "%s(%s)_Submission attachment(s)_%s", who, id, file),
            arena_format(arena, "%s%s_%s_88231_%s", who, late ? "_LATE" : "", id, file),
            arena_format(arena, "%s-555 - %s - Jan 5, 2027 120 PM - %s", id, who, file),
            arena_format(arena, "HW_1_%s_attempt_2027-01-05-13-20-00_%s", id, file)};
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            claim_list claims = claims_of(arena, names[i]);
            assert_int_equal(claims.count, 1);
            struct claim claim = claims.items[0];
            assert_ptr_equal(claim.platform, platforms[i]);
            assert_string_equal(claim.id, id);
            assert_true(
                text_equal(claim.name, claim.platform == &blackboard_platform ? NULL : who));
            assert_int_equal(claim.late, late && platforms[i] == &canvas_platform);
            assert_int_equal(claim.pieces.count, 1);
            VEC_EACH (piece, &claim.pieces) {
                assert_string_equal(piece->path, file);
            }
        }
    }
}

static void a_claimed_name_has_an_id_and_its_file_stays_in_the_folder(void **state) {
    (void)state;
    static const char *const pieces[] = {"_",
                                         "12",
                                         "_34_",
                                         "..",
                                         ".",
                                         "(",
                                         ")_",
                                         "anon_",
                                         "abcde",
                                         "LATE_",
                                         "_5_assignsubmission_file",
                                         "text.html",
                                         "_e_attempt_2027-01-05-13-20-00",
                                         "1-2 - e - Jan 5, 2027 120 PM - ",
                                         "(e)_Submission attachment(s)"};
    unsigned seed = 2;
    int claimed = 0;
    for (int round = 0; round < 5000; round++) {
        SCOPED_ARENA(arena);
        struct node node = {.name = RANDOM_TEXT(arena, &seed, pieces, random_below(&seed, 7))};
        claim_list claims = claims_of(arena, node.name);
        VEC_EACH (claim, &claims) {
            claimed++;
            assert_true(*claim->id);
            assert_has(node.name, claim->id);
            VEC_EACH (piece, &claim->pieces) {
                assert_true(piece->path[strspn(piece->path, ".")]);
            }
        }
    }
    assert_in_range(claimed, 500, 4500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_platforms_names_give_back_the_student_and_the_file),
        cmocka_unit_test(a_claimed_name_has_an_id_and_its_file_stays_in_the_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
