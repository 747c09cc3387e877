#include "similarity/alignment.h"
#include "similarity/passages.h"
#include "similarity/ranking.h"
#include "similarity/side_by_side.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

static const char sum[] = "int sum(int *v, int n) {\n"
                          "    int total = 0;\n"
                          "    for (int i = 0; i < n; i++) total += v[i] * 2;\n"
                          "    printf(\"%d\", total);\n"
                          "    return total;\n"
                          "}\n";
static const char find[] = "char *find(char *s, char c) { while (*s && *s != c) s++; return s; }\n";

struct cohort {
    struct arena *arena;
    program_list programs;
    fingerprint_list given;
    note_list notes;
    struct fingerprint_index index;
    struct ranking ranking;
};

#define CLASS(name)                                                                                \
    (void)state;                                                                                   \
    SCOPED_ARENA(arena);                                                                           \
    struct cohort name = {.arena = arena}

static struct program *add_files(struct cohort *cohort, struct file *files, size_t count) {
    const char *id = arena_format(cohort->arena, "s%zu", cohort->programs.count);
    struct program program =
        program_read(cohort->arena, id, &(file_list){files, count, 0}, &cohort->notes);
    VEC_PUSH(cohort->arena, &cohort->programs, program);
    return VEC_LAST(&cohort->programs);
}

static struct program *add(struct cohort *cohort, const char *source) {
    return add_files(cohort, &(struct file){"a.c", bytes_of(source)}, 1);
}

static const struct pair *rank(struct cohort *cohort) {
    cohort->index = index_build(cohort->arena, &cohort->programs, &cohort->given);
    cohort->ranking = ranking_make(cohort->arena, &cohort->programs, &cohort->index);
    return cohort->ranking.pairs.items;
}

static uint32_t draw(uint64_t *seed, size_t bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((*seed >> 33) % bound);
}

/* A function of one statement a line that is like no other seed's. */
static const char *invent(struct arena *arena, uint64_t seed, int lines) {
    static const char *const operators[] = {"+", "-", "*", "/", "%", "<<", "&", "|", "^", "<"};
    struct buffer text = {.arena = arena};
    buffer_add_text(&text, "f() {\n");
    for (int line = 0; line < lines; line++) {
        for (int i = 0; i < 8; i++) {
            uint32_t name = draw(&seed, 4);
            buffer_format(&text, "v%u %s ", name, operators[draw(&seed, COUNT_OF(operators))]);
        }
        buffer_add_text(&text, "1;\n");
    }
    buffer_add_text(&text, "}\n");
    return buffer_text(&text);
}

static void add_honest(struct cohort *cohort, const char *shared, int count) {
    for (int i = 0; i < count; i++) {
        const char *own = invent(cohort->arena, 100 + cohort->programs.count, 12);
        add(cohort, arena_format(cohort->arena, "%s%s", shared, own));
    }
}

static void assert_first_two_alike(struct cohort *cohort) {
    const struct pair *top = rank(cohort);
    assert_int_equal(cohort->ranking.pairs.count, 1);
    assert_true(top->score == 1 && top->share_of_a == 1 && top->share_of_b == 1);
}

static void disguises_change_no_fingerprint(void **state) {
    static const char *const edits[][2] = {
        {"total", "other"},
        {"\n", "\r\n\t"},
        {";", "; /* why */ // not\n"},
        {" ", "\xC2\xA0"},
        {"* 2", "* 0x7f"},
        {"\"%d\"", "\"sum: \" \"%i\""},
        {"int total", "register unsigned long total"},
        {"total += v[i] * 2;", "{ total += v[i] * 2; }"},
        {"int sum", "#include <x.h>\nint sum(int *, int);\nstatic int sum"},
        {"printf", "int junk = 3; junk += n; junk++; (void)junk; printf"},
        {"printf", "if (0) { puts(\"x\"); n++; } while (false) n--; ;; printf"},
        {"printf", "\n#if 0\n#ifdef X\nn++;\n#endif\nn--;\n#else\n#endif\nprintf"},
    };
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        CLASS(cohort);
        add(&cohort, sum);
        add(&cohort, text_replace(arena, sum, edits[i][0], edits[i][1]));
        assert_first_two_alike(&cohort);
    }
}

static void real_changes_lower_the_score(void **state) {
    static const char *const edits[][2] = {
        {"v[i]", "v[n]"},
        {"printf", "if (1) n++; printf"},
        {"printf", "int got = getchar(); printf"},
        {"printf", "\n#if 0\n#else\nn++;\n#endif\nprintf"},
    };
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        CLASS(cohort);
        add(&cohort, sum);
        add(&cohort, text_replace(arena, sum, edits[i][0], edits[i][1]));
        assert_true(rank(&cohort)->share_of_b < 1);
    }
}

static void order_and_files_make_no_difference(void **state) {
    CLASS(cohort);
    add(&cohort, arena_format(arena, "%s%s", sum, find));
    add_files(&cohort, (struct file[]){{"a.c", bytes_of(find)}, {"b.h", bytes_of(sum)}}, 2);
    assert_first_two_alike(&cohort);
}

static void cxx_qualifiers_make_no_difference(void **state) {
    CLASS(cohort);
    const char *code = "void A::show(const std::vector<int> &v) { for (auto x : v) "
                       "std::cout << R\"(}\")\" << x << std::endl; }";
    const char *bare =
        arena_format(arena, "using namespace std;\n%s", text_replace(arena, code, "std::", ""));
    add_files(&cohort, &(struct file){"a.cpp", bytes_of(code)}, 1);
    add_files(&cohort, &(struct file){"a.cc", bytes_of(bare)}, 1);
    assert_first_two_alike(&cohort);
    assert_int_equal(cohort.notes.count, 0);
}

static void a_long_enough_shared_run_is_always_found(void **state) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        CLASS(cohort);
        file_list files = {&(struct file){"a.c", bytes_of(invent(arena, seed, 4))}, 1, 0};
        symbol_list whole = symbols_read(arena, &files, SYMBOLS_LIVE, &(string_list){0});
        symbol_list run = {whole.items + seed % 50, GRAM_SYMBOLS + WINDOW_GRAMS - 1, 0};
        fingerprint_list of_whole = fingerprints_make(cohort.arena, &whole, WINDOW_GRAMS);
        fingerprint_list of_run = fingerprints_make(arena, &run, WINDOW_GRAMS);
        assert_int_equal(of_run.count, 1);
        assert_non_null(fingerprints_find(&of_whole, of_run.items[0].hash));
        assert_true(of_whole.count < whole.count * 2 / 3);
    }
}

static void padding_hides_nothing(void **state) {
    CLASS(cohort);
    add(&cohort, invent(arena, 1, 12));
    add(&cohort, arena_format(arena, "%s%s", invent(arena, 2, 60), invent(arena, 1, 12)));
    const struct pair *top = rank(&cohort);
    assert_true(top->score == 1 && top->share_of_b < 0.3 && top->stands_out);
}

static void a_template_does_not_count(void **state) {
    CLASS(cohort);
    const char *starter = invent(arena, 1, 60);
    add_honest(&cohort, starter, 2);
    assert_true(rank(&cohort)->score > 0.7);
    cohort.given =
        program_read_given(arena, &(file_list){&(struct file){"t.c", bytes_of(starter)}, 1, 0});
    rank(&cohort);
    assert_int_equal(cohort.ranking.pairs.count, 0);
}

static void what_much_of_the_class_shares_does_not_count(void **state) {
    static const int classes[][2] = {{6, 0}, {15, 5}, {20, 30}};
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        CLASS(cohort);
        add_honest(&cohort, invent(arena, 1, 40), classes[i][0]);
        add_honest(&cohort, "", classes[i][1]);
        const struct pair *top = rank(&cohort);
        assert_true(!top || top->score < 0.1);
        assert_int_equal(cohort.ranking.groups.count, 0);
    }
}

static void a_ring_of_ten_is_one_group(void **state) {
    static const int honest[] = {0, 4, 10, 90};
    for (size_t i = 0; i < COUNT_OF(honest); i++) {
        CLASS(cohort);
        for (int copy = 0; copy < 10; copy++) {
            add(&cohort, invent(arena, 1, 12));
        }
        add_honest(&cohort, "", honest[i]);
        rank(&cohort);
        assert_int_equal(cohort.ranking.standing_out, 45);
        assert_int_equal(cohort.ranking.groups.count, 1);
        assert_int_equal(cohort.ranking.groups.items[0].members.count, 10);
    }
}

static void a_score_is_placed_in_its_class(void **state) {
    CLASS(cohort);
    add_honest(&cohort, "", 4);
    add(&cohort, invent(arena, 100, 12));
    const struct pair *top = rank(&cohort);
    assert_true(top->a == 0 && top->b == 4);
    assert_float_equal(top->percentile, 90, 0);
    assert_float_equal(top->deviations, 50, 0);
}

static void teammates_and_two_archived_programs_are_no_pair(void **state) {
    CLASS(cohort);
    team_list team = {&(size_t){7}, 1, 0};
    add(&cohort, sum)->teams = team;
    add(&cohort, sum)->teams = team;
    add(&cohort, sum)->archived = true;
    add(&cohort, sum)->archived = true;
    rank(&cohort);
    assert_int_equal(cohort.ranking.pairs.count, 4);
    VEC_EACH (pair, &cohort.ranking.pairs) {
        assert_true(pair->a < 2 && pair->b >= 2);
    }
}

static void short_programs_are_weak_evidence(void **state) {
    CLASS(cohort);
    add(&cohort, find);
    add(&cohort, find);
    add(&cohort, arena_format(arena, "%s%s", find, invent(arena, 1, 12)));
    const struct pair *pairs = rank(&cohort);
    assert_true(pairs[0].score == 1 && pairs[0].weak && !pairs[0].stands_out);
    assert_true(pairs[1].score < 0.5 && pairs[1].weak);
    assert_int_equal(cohort.ranking.groups.count, 0);
}

static void the_list_is_bounded_and_weak_pairs_crowd_out_no_copy(void **state) {
    CLASS(cohort);
    for (int i = 0; i < 70; i++) {
        add(&cohort, find);
    }
    for (int i = 0; i < 140; i++) {
        add(&cohort, "");
    }
    add_honest(&cohort, invent(arena, 1, 30), 2);
    const struct pair *top = rank(&cohort);
    assert_int_equal(cohort.ranking.matching_pairs, 70 * 69 / 2 + 1);
    assert_int_equal(cohort.ranking.pairs.count, MOST_PAIRS);
    assert_true(top->a == 210 && top->score < top[1].score);
}

static void a_passage_gives_both_places(void **state) {
    CLASS(cohort);
    const char *copied = invent(arena, 1, 10);
    add(&cohort, arena_format(arena, "%s%s", invent(arena, 2, 20), copied));
    add_files(&cohort, (struct file[]){{"a.c", bytes_of(find)}, {"b.c", bytes_of(copied)}}, 2);
    rank(&cohort);
    const struct program *programs = cohort.programs.items;
    passage_list passages = passages_find(arena, &cohort.index, programs, programs + 1);
    assert_int_equal(passages.count, 1);
    const struct extent *sides = passages.items[0].sides;
    assert_true(sides[0].file == 0 && sides[0].first_line == 23 && sides[0].last_line == 33);
    assert_true(sides[1].file == 1 && sides[1].first_line == 1 && sides[1].last_line == 11);
}

static struct bytes show_first_two(struct cohort *cohort) {
    rank(cohort);
    const struct program *programs = cohort->programs.items;
    passage_list passages = passages_find(cohort->arena, &cohort->index, programs, programs + 1);
    struct buffer page = {.arena = cohort->arena};
    side_by_side(&page, programs, programs + 1, &passages);
    return buffer_bytes(&page);
}

/* The first passage's rows, as "1=1 2:- 3:2": = where both lines are shaded, and * after one that
 * is shaded alone. */
static const char *align_first_two(struct cohort *cohort) {
    struct arena *arena = cohort->arena;
    rank(cohort);
    const struct program *programs[] = {cohort->programs.items, cohort->programs.items + 1};
    symbol_list symbols[2];
    for (size_t i = 0; i < 2; i++) {
        symbols[i] = symbols_read(arena, &programs[i]->files, SYMBOLS_LIVE, &(string_list){0});
    }
    passage_list passages = passages_find(arena, &cohort->index, programs[0], programs[1]);
    aligned_rows rows = alignment_of(arena, programs, symbols, passages.items);
    struct buffer text = {.arena = arena};
    VEC_EACH (row, &rows) {
        const struct aligned_line *a = &row->sides[0];
        const struct aligned_line *b = &row->sides[1];
        bool both = a->matched && b->matched;
        buffer_format(&text, " %d%s%d%s", a->number,
                      both         ? "="
                      : a->matched ? "*:"
                                   : ":",
                      b->number, b->matched && !both ? "*" : "");
    }
    return text_trim(arena, text_replace(arena, buffer_text(&text), ":0", ":-"));
}

static void lines_that_one_side_has_are_not_shaded_and_shift_nothing(void **state) {
    CLASS(cohort);
    string_list lines = text_split(arena, invent(arena, 1, 6), "\n");
    lines.items[2] = arena_format(arena, "/* a remark */\n\nint unread = 4;\n%s", lines.items[2]);
    lines.items[5] = arena_format(arena, "puts(\"only here\");\n%s", lines.items[5]);
    add(&cohort, strings_join(arena, &lines, "\n"));
    add(&cohort, invent(arena, 1, 6));
    assert_non_null(strstr(align_first_two(&cohort), "2=2 3:- 4:- 5:- 6=3 7=4 8=5 9:- 10=6 11=7"));
}

static void a_line_that_is_split_still_matches(void **state) {
    CLASS(cohort);
    add(&cohort, text_replace(arena, invent(arena, 1, 4), " 1;", "\n1;"));
    add(&cohort, invent(arena, 1, 4));
    assert_non_null(strstr(align_first_two(&cohort), "2=2 3*:- 4=3 5*:- 6=4 7*:- 8=5"));
}

static void a_long_passage_is_cut_and_says_so(void **state) {
    CLASS(cohort);
    const char *spaced = text_replace(arena, invent(arena, 1, 100), " ", "\n");
    add(&cohort, spaced);
    add(&cohort, spaced);
    struct bytes page = show_first_two(&cohort);
    assert_true(bytes_contain(page, "data-line='1000'") && bytes_contain(page, "Cut here"));
    assert_false(bytes_contain(page, "data-line='1001'"));
}

static void what_cannot_be_read_is_a_note(void **state) {
    CLASS(cohort);
    struct file files[] = {
        {"big.c", {arena_alloc(arena, MOST_PROGRAM_BYTES + 1), MOST_PROGRAM_BYTES + 1}},
        {"binary.c", {"\177ELF\2\1\1\0\0\0\0\0\0", 13}},
        {"half.c", {sum, strlen(sum) - 2}},
        {"notes.txt", bytes_of(find)},
    };
    add_files(&cohort, files, COUNT_OF(files));
    add(&cohort, sum);
    assert_first_two_alike(&cohort);
    assert_int_equal(cohort.notes.count, 3);
    assert_non_null(strstr(cohort.notes.items[0].text, "big.c is left out"));
    assert_non_null(strstr(cohort.notes.items[1].text, "binary.c is not all text"));
    assert_non_null(strstr(cohort.notes.items[2].text, "half.c looks unfinished"));
}

static void a_nul_hides_nothing(void **state) {
    CLASS(cohort);
    char *text = arena_format(arena, "?%s", sum);
    *text = '\0';
    add_files(&cohort, &(struct file){"a.c", {text, sizeof sum}}, 1);
    add(&cohort, sum);
    assert_first_two_alike(&cohort);
}

static void any_jumble_matches_itself_and_stays_text(void **state) {
    static const char *const pieces[] = {
        "{",  "}",       "(",        ")",          ";",    "x",      " y ",   "=",  "if(0)", "\n",
        "\r", "\n#if 0", "\n#endif", "\n#define ", "int ", "(void)", "<img>", "\"", "\033",
    };
    size_t matched = 0;
    for (uint64_t run = 0, seed = 1; run < 200; run++) {
        CLASS(cohort);
        struct buffer text = {.arena = arena};
        for (uint32_t left = draw(&seed, 150); left > 0; left--) {
            buffer_add_text(&text, pieces[draw(&seed, COUNT_OF(pieces))]);
        }
        add(&cohort, buffer_text(&text));
        if (add(&cohort, buffer_text(&text))->fingerprints.count > 0) {
            assert_first_two_alike(&cohort);
            struct bytes page = show_first_two(&cohort);
            assert_false(bytes_contain(page, "<img") || bytes_contain(page, "\033"));
            matched++;
        }
    }
    assert_true(matched > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(disguises_change_no_fingerprint),
        cmocka_unit_test(real_changes_lower_the_score),
        cmocka_unit_test(order_and_files_make_no_difference),
        cmocka_unit_test(cxx_qualifiers_make_no_difference),
        cmocka_unit_test(a_long_enough_shared_run_is_always_found),
        cmocka_unit_test(padding_hides_nothing),
        cmocka_unit_test(a_template_does_not_count),
        cmocka_unit_test(what_much_of_the_class_shares_does_not_count),
        cmocka_unit_test(a_ring_of_ten_is_one_group),
        cmocka_unit_test(a_score_is_placed_in_its_class),
        cmocka_unit_test(teammates_and_two_archived_programs_are_no_pair),
        cmocka_unit_test(short_programs_are_weak_evidence),
        cmocka_unit_test(the_list_is_bounded_and_weak_pairs_crowd_out_no_copy),
        cmocka_unit_test(a_passage_gives_both_places),
        cmocka_unit_test(lines_that_one_side_has_are_not_shaded_and_shift_nothing),
        cmocka_unit_test(a_line_that_is_split_still_matches),
        cmocka_unit_test(a_long_passage_is_cut_and_says_so),
        cmocka_unit_test(what_cannot_be_read_is_a_note),
        cmocka_unit_test(a_nul_hides_nothing),
        cmocka_unit_test(any_jumble_matches_itself_and_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
