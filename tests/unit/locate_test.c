#include "../support/check_named.h"
#include "../support/inbox.h"

#include "base/encoding.h"
#include "intake/file_kinds.h"
#include "intake/locate/linkage.h"

#include <string.h>

#define assert_located(assignment, files, expected)                                                \
    assert_string_equal(inbox_locate(inbox, &inbox->assignment, files, NULL), expected)
#define HELPER "int help(void) { return 1; }\n"
#define CALLER "int help(void);\nint main(void) { return help(); }\n"

static struct part_source first_part(struct inbox *inbox, const struct assignment *assignment,
                                     const char *const *files) {
    struct part_source *sources = NULL;
    inbox_locate(inbox, assignment, files, &sources);
    return sources[0];
}

/* "files | folder | compile" */
static const char *layout(struct inbox *inbox, struct part_source source) {
    struct buffer text = {.arena = inbox->arena};
    VEC_EACH (file, &source.files) {
        buffer_format(&text, "%s ", file->path);
    }
    buffer_format(&text, "|%s| %s", source.folder,
                  strings_join(inbox->arena, &source.compile, " "));
    return buffer_text(&text);
}

#define assert_built_from(assignment, files, expected)                                             \
    assert_string_equal(layout(inbox, first_part(inbox, &inbox->assignment, files)), expected)

INBOX_TEST(the_required_layout_needs_no_note) {
    assert_located(lab, FILES("lab/one/one.c", PROGRAM(1), "lab/three/three.c", PROGRAM(3)),
                   "lab/one/one.c - lab/three/three.c");
    assert_int_equal(inbox->notes.count, 0);
    assert_located(quiz, FILES("u1/1.cpp", PROGRAM(1), "u1/4.c", PROGRAM(4)), "u1/1.cpp u1/4.c");
    assert_int_equal(inbox->notes.count, 0);
}

INBOX_TEST(other_layouts_are_found_with_a_note) {
    static const char *const paths[] = {
        "one.c",       "LAB/one/one.c", "one/one.c",      "x/y/lab/one/one.c",
        "part1/one.c", "lab/one/One.c", "lab/one/main.c", "lab/One/one (1).c",
        "one-1.c",     "one.c.txt",     "one copy 2.c.c"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        struct part_source source = first_part(inbox, &inbox->lab, FILES(paths[i], PROGRAM(1)));
        assert_string_equal(layout(inbox, source), "one.c || one.c");
        assert_told(inbox, arena_format(inbox->arena, "%s was marked as one", paths[i]));
    }
}

INBOX_TEST(a_numbered_copy_is_not_another_part) {
    assert_located(quiz, FILES("4-1.c", PROGRAM(4)), "- 4-1.c");
    assert_located(quiz, FILES("4-1.c", PROGRAM(5), "4.c", PROGRAM(4)), "- 4.c");
    assert_located(quiz, FILES("4 (1).c", PROGRAM(4), "1.cc", PROGRAM(1)), "1.cc 4 (1).c");
}

INBOX_TEST(a_capital_c_goes_by_its_content) {
    assert_located(quiz, FILES("4.C", PROGRAM(4)), "- 4.C");
    assert_built_from(quiz, FILES("1.C", "#include <stdio.h>\n" PROGRAM(1)), "1.c || 1.c");
    struct part_source source =
        first_part(inbox, &inbox->quiz, FILES("1.C", "#include <iostream>\n" PROGRAM(1)));
    assert_string_equal(layout(inbox, source), "1.cpp || 1.cpp");
    assert_int_equal(source.language, LANGUAGE_CXX);
}

INBOX_TEST(the_parts_name_will_do) {
    assert_located(quiz, FILES("sort.cpp", PROGRAM(1), "sum/main.c", PROGRAM(4)),
                   "sort.cpp sum/main.c");
}

INBOX_TEST(a_guess_needs_attention) {
    assert_located(quiz, FILES("q1.cpp", PROGRAM(1), "q14.c", PROGRAM(4)), "q1.cpp -!");
    assert_told(inbox, "on a guess");
    assert_located(quiz, FILES("1.c", PROGRAM(1), "4.cpp", PROGRAM(4)), "1.c 4.cpp!");
    assert_told(inbox, "4.cpp is named as C++");
}

INBOX_TEST(the_required_path_wins) {
    assert_located(lab, FILES("lab/one/one.c", PROGRAM(1), "old/one.c", PROGRAM(2)),
                   "lab/one/one.c - -");
    assert_told(inbox, "not old/one.c");
    assert_located(lab, FILES("w/lab/one/one.c", PROGRAM(1), "w/lab/old/lab/one/one.c", PROGRAM(2)),
                   "w/lab/one/one.c - -");
    assert_located(quiz, FILES("u/4.c", PROGRAM(1), "u/old/4.c", PROGRAM(2)), "- u/4.c");
}

INBOX_TEST(two_candidates_withhold_the_mark) {
    assert_located(lab, FILES("old/one.c", PROGRAM(1), "new/one.c", PROGRAM(2)), "- - -!!");
    assert_told(inbox, "new/one.c and old/one.c differ");
    assert_located(quiz, FILES("1.c", PROGRAM(1), "1.cpp", PROGRAM(2), "4.c", ""), "- 4.c!!");
    assert_told(inbox, "1.c and 1.cpp differ");
    assert_located(lab, FILES("a/lab/one/one.c", PROGRAM(1), "b/lab/one/one.c", PROGRAM(2)),
                   "- - -!!");
}

INBOX_TEST(identical_copies_are_no_ambiguity) {
    assert_located(lab, FILES("a/one.c", PROGRAM(1), "b/one.c", PROGRAM(1), "b/Makefile", ""),
                   "b/one.c - -");
    assert_located(tiles, FILES("a.c", PROGRAM(1), "a (1).c", PROGRAM(1)), "a (1).c");
}

INBOX_TEST(copies_whose_headers_differ_are_ambiguous) {
    const char *main = "#include \"x.h\"\n";
    assert_located(lab, FILES("a/one.c", main, "a/x.h", "1", "b/one.c", main, "b/x.h", "2"),
                   "- - -!!");
}

INBOX_TEST(a_copied_folder_keeps_its_part) {
    assert_located(lab, FILES("lab/one/one.c", PROGRAM(1), "lab/two/one.c", PROGRAM(2)),
                   "lab/one/one.c lab/two/one.c -");
}

INBOX_TEST(unused_sources_matter_only_if_a_part_is_missing) {
    assert_located(quiz, FILES("1.c", PROGRAM(1)), "1.c -");
    assert_told(inbox, "sum is missing");
    assert_located(quiz, FILES("1.c", PROGRAM(1), "cards.c", PROGRAM(2)), "1.c -!");
    assert_told(inbox, "no part uses cards.c");
    assert_located(lab, FILES("one.c", PROGRAM(1), "three.c", PROGRAM(3), "try.c", PROGRAM(2)),
                   "one.c - three.c");
}

INBOX_TEST(a_missing_part_under_another_ending_needs_attention) {
    assert_located(quiz, FILES("1.c", PROGRAM(1), "4", PROGRAM(4)), "1.c -!");
    assert_located(quiz, FILES("1.c", PROGRAM(1), "4.txt", PROGRAM(4)), "1.c -!");
    assert_told(inbox, "no part uses 4.txt");
    assert_located(quiz, FILES("1.c", PROGRAM(1), "4.txt", "the main input"), "1.c -");
    struct tree tree = inbox_tree(inbox, FILES("1.c", PROGRAM(1)));
    tree.generated = STRINGS(inbox->arena, "1.exe", "4.exe");
    intake_locate(inbox->arena, &inbox->quiz, &tree, inbox->arena, &inbox->notes);
    assert_told(inbox, "no part uses 4.exe.");
}

INBOX_TEST(misnamed_extra_credit_needs_attention) {
    assert_located(lab, FILES("one.c", PROGRAM(1), "three.c", PROGRAM(3), "extra/x.c", PROGRAM(2)),
                   "one.c - three.c!");
}

INBOX_TEST(a_copy_inside_the_required_folder_loses) {
    assert_located(lab, FILES("lab/one/one.c", PROGRAM(1), "lab/lab/one/one.c", PROGRAM(2)),
                   "lab/one/one.c - -");
}

INBOX_TEST(an_archives_name_is_no_wrong_folder) {
    assert_located(
        lab, FILES("lab.tar/lab/one/one.c", PROGRAM(1), "lab.tar/lab/three/three.c", PROGRAM(3)),
        "lab.tar/lab/one/one.c - lab.tar/lab/three/three.c");
    assert_int_equal(inbox->notes.count, 0);
}

INBOX_TEST(no_part_withholds_the_mark) {
    assert_located(lab, FILES("report.pdf", ""), "- - -!!");
    assert_told(inbox, "holds report.pdf");
    assert_located(lab, (const char *[]){NULL}, "- - -!!");
    assert_told(inbox, "is empty");
}

INBOX_TEST(a_part_has_only_its_own_files) {
    assert_built_from(lab,
                      FILES("one.c", "#include \"one.h\"\n" PROGRAM(1), "one.h", "", "three.c",
                            PROGRAM(3), "three.h", "", "notes.c", "scribbles", "test.txt", ""),
                      "one.c one.h || one.c");
}

INBOX_TEST(headers_are_reached_outside_the_folder) {
    assert_built_from(lab,
                      FILES("lab/one/one.c", "#include \"../x.h\"\n", "lab/x.h",
                            "#include \"lib/y.h\"\n", "lab/lib/y.h", "#include \"../x.h\"\n",
                            "lab/z.h", ""),
                      "lib/y.h one/one.c x.h |one| one.c");
}

INBOX_TEST(headers_are_reached_under_other_spellings) {
    assert_built_from(lab, FILES("one.c", "#include \"grid.h\"\n", "Grid.H", ""),
                      "grid.h one.c || one.c");
    assert_told(inbox, "Grid.H was taken for the included \"grid.h\"");
    assert_built_from(lab, FILES("one.c", "#include \"inc\\x.h\"\n", "inc/x.h", ""),
                      "inc\\x.h one.c || one.c");
    struct part_source source =
        first_part(inbox, &inbox->lab,
                   FILES("one.c", "#include \"x.h\"\n#include \"X.h\"\n", "x.h", "#pragma once\n"));
    assert_string_equal(files_find(&source.files, "X.h")->content.data, "#include \"x.h\"\n");
}

INBOX_TEST(a_computed_include_takes_every_header) {
    assert_built_from(lab, FILES("one.c", "#include NAME\n", "x.h", ""), "one.c x.h || one.c");
}

INBOX_TEST(siblings_are_compiled_if_they_belong) {
    assert_built_from(lab,
                      FILES("lab/one/one.c", "#include \"table.c\"\n" CALLER, "lab/one/table.c",
                            "int table[2];", "lab/one/help.c", HELPER, "lab/one/help_old.c",
                            "int help(void) { return 0; }", "lab/one/try.c", PROGRAM(2)),
                      "help.c one.c table.c || one.c help.c");
    assert_built_from(quiz,
                      FILES("1.c", CALLER, "4.c", PROGRAM(4), "help.c", HELPER, "other.c",
                            "int other(void) { return 1; }"),
                      "1.c help.c || 1.c help.c");
}

INBOX_TEST(a_makefile_brings_what_it_names) {
    assert_built_from(lab,
                      FILES("lab/one/one.c", PROGRAM(1), "lab/one/Makefile",
                            "include ../rules.mk\none: try.o data.txt\n", "lab/rules.mk",
                            "CFLAGS = -I../inc\n", "lab/inc/x.h", "", "lab/one/try.c", PROGRAM(2),
                            "lab/one/data.txt", "", "lab/one/other.txt", "", "lab/three/three.c",
                            PROGRAM(3)),
                      "inc/x.h one/Makefile one/data.txt one/one.c one/try.c rules.mk |one| one.c");
}

INBOX_TEST(a_makefile_is_made_readable) {
    struct part_source source =
        first_part(inbox, &inbox->lab,
                   FILES("one.c", "", "MakeFile.txt", "\xEF\xBB\xBFone:\r\n\tcc one.c\r\n"));
    assert_true(source.has_makefile);
    assert_string_equal(files_find(&source.files, "Makefile")->content.data, "one:\n\tcc one.c\n");
    assert_told(inbox, "CRLF");
    assert_told(inbox, "MakeFile.txt was taken as the Makefile");
    assert_built_from(lab, FILES("one.c", "", "makefile", ""), "makefile one.c || one.c");
    assert_built_from(quiz, FILES("1.c", "", "Makefile", ""), "1.c || 1.c");
}

INBOX_TEST(a_source_keeps_the_name_that_its_makefile_uses) {
    assert_built_from(lab, FILES("one/main.c", PROGRAM(1), "one/Makefile", "one: main.o\n"),
                      "Makefile main.c || main.c");
    assert_built_from(lab, FILES("one/One.c", PROGRAM(1), "one/Makefile", "one: one.c\n"),
                      "Makefile one.c || one.c");
}

INBOX_TEST(wide_and_marked_sources_are_narrowed) {
    const char *text = "#include \"x.h\"\r\n" PROGRAM(1);
    struct tree tree = inbox_tree(inbox, FILES("4.c", "", "x.h", "\xEF\xBB\xBFint x;"));
    assert_true(encoding_convert(inbox->arena, bytes_of(text), "UTF-8", "UTF-16",
                                 &tree.files.items[0].content));
    struct part_source *sources =
        intake_locate(inbox->arena, &inbox->quiz, &tree, inbox->arena, &inbox->notes);
    assert_string_equal(sources[1].files.items[0].content.data, text);
    assert_string_equal(sources[1].files.items[1].content.data, "int x;");
    assert_told(inbox, "4.c is in UTF-16");
}

INBOX_TEST(a_pattern_takes_the_best_folder) {
    assert_built_from(
        shapes, FILES("src/z.cpp", PROGRAM(1), "src/b.cpp", "", "src/a.c", HELPER, "junk.cpp", "x"),
        "a.c b.cpp z.cpp || z.cpp a.c b.cpp");
    assert_located(shapes, FILES("main.cpp", PROGRAM(1), "test/main.cpp", PROGRAM(2)), "main.cpp");
    assert_located(tiles, FILES("broken.c", "int mian() {"), "broken.c");
}

INBOX_TEST(a_project_may_have_src_and_include) {
    assert_built_from(shapes,
                      FILES("main.cpp", "#include \"A.h\"\n" PROGRAM(1), "include/A.h", "",
                            "src/A.cpp", "#include \"A.h\"\n"),
                      "A.h main.cpp src/A.cpp src/A.h || main.cpp src/A.cpp");
}

INBOX_TEST(a_test_is_not_the_program) {
    assert_located(shapes, FILES("src/main.cpp", PROGRAM(1), "tests/all.cpp", PROGRAM(2)),
                   "src/main.cpp");
    assert_told(inbox, "it should be in the top folder");
    assert_located(shapes, FILES("src/main.cpp", PROGRAM(1), "test.cpp", PROGRAM(2)),
                   "src/main.cpp!");
    assert_located(shapes, FILES("ShapeTest.cpp", PROGRAM(2), "fittest.cpp", PROGRAM(1)),
                   "fittest.cpp!");
    assert_told(inbox, "ShapeTest.cpp was taken for a test");
    assert_located(shapes, FILES("Tester.cpp", PROGRAM(1), "a.cpp", HELPER), "Tester.cpp");
    assert_located(shapes, FILES("test2/a.cpp", PROGRAM(1), "test2/test.cpp", PROGRAM(2)),
                   "test2/a.cpp!");
}

INBOX_TEST(several_mains_are_ambiguous) {
    assert_located(tiles, FILES("a.c", PROGRAM(1), "b.c", PROGRAM(2)), "-!!");
    assert_told(inbox, "a.c and b.c differ");
    assert_built_from(tiles, FILES("a.c", PROGRAM(1), "b.c", "#ifdef TEST\n" PROGRAM(2) "#endif\n"),
                      "a.c b.c || a.c b.c");
}

INBOX_TEST(two_versions_of_a_module_are_ambiguous) {
    assert_built_from(tiles, FILES("a.c", CALLER, "h.c", HELPER, "h (1).c", HELPER),
                      "a.c h.c || a.c h.c");
    assert_located(tiles, FILES("a.c", CALLER, "h.c", HELPER, "h (1).c", "int help() {}"), "a.c!!");
}

INBOX_TEST(no_source_is_named_like_an_option) {
    assert_built_from(tiles, FILES("-o.c", CALLER, "@x.C", HELPER), "_-o.c _@x.c || _-o.c _@x.c");
}

INBOX_TEST(a_long_name_is_cut_between_characters) {
    const char *kept = arena_format(inbox->arena, "%0239d", 0);
    struct part_source source = first_part(
        inbox, &inbox->tiles, FILES(arena_format(inbox->arena, "%sé.c", kept), PROGRAM(1)));
    assert_string_equal(source.compile.items[0], arena_format(inbox->arena, "%s.c", kept));
}

INBOX_TEST(supplied_files_replace_the_students) {
    inbox_put(inbox, FILES("driver.c", CALLER));
    struct build_recipe *build = &inbox->tiles.parts.items[0].build;
    VEC_PUSH(inbox->arena, &build->supplied,
             (struct course_file){.name = "driver.c", .path = inbox_path(inbox, "driver.c")});
    VEC_PUSH(inbox->arena, &build->supplied, (struct course_file){.name = "given.h"});
    assert_built_from(tiles,
                      FILES("driver.c", "", "given.h", "", "help.c",
                            "#include \"given.h\"\n" HELPER, "help.h", "", "more.c", "int more;",
                            "try.c", PROGRAM(1)),
                      "help.c help.h more.c || help.c more.c");
    assert_int_equal(inbox->notes.count, 0);
}

INBOX_TEST(a_whole_tree_may_have_any_name) {
    struct tree tree = inbox_tree(inbox, FILES("leaks.c", PROGRAM(1)));
    assert_string_equal(
        layout(inbox, intake_locate_whole(inbox->arena, inbox->lab.parts.items, &tree)),
        "one.c || one.c");
    tree = inbox_tree(inbox, FILES("README", ""));
    assert_false(intake_locate_whole(inbox->arena, inbox->lab.parts.items, &tree).found);
}

INBOX_TEST(main_is_found_only_where_it_is_defined) {
    static const struct {
        const char *text;
        enum main_function main;
    } samples[] = {
        {"main() {}", MAIN_DEFINED},
        {"MACRO(x)\nint\nmain(int c, char *v[]) try {} catch (...) {}", MAIN_DEFINED},
        {"using namespace std; struct A { int f() { return '}'; } }; auto main() -> int {}",
         MAIN_DEFINED},
        {"int t[] = {1, 2};\n#if A\nvoid f(int) {\n#else\nvoid f() {\n#endif\n}\nint main() {}",
         MAIN_DEFINED},
        {"#ifdef TEST\nint main() {}\n#endif", MAIN_CONDITIONAL},
        {"#if 0\nint main() {}\n#endif", MAIN_NONE},
        {"/* int main() {} */ const char *s = \"int main() {\";", MAIN_NONE},
        {"int main(void); void f(void) { main(); } int domain() {}", MAIN_NONE},
        {"class A { int main() {} }; int A::main() {}", MAIN_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        if (linkage_read(inbox->arena, bytes_of(samples[i].text)).main != samples[i].main) {
            fail_msg("%s", samples[i].text);
        }
    }
}

INBOX_TEST(only_what_can_be_linked_is_a_definition) {
    struct linkage linkage = linkage_read(
        inbox->arena,
        bytes_of(
            "static int a; extern int b; int c = 1; int d(void); int e(int x) { int y; } struct S;"
            "struct S { int m; }; typedef struct { int n; } T; namespace N { void A::f() {} } int "
            "g[3];"));
    assert_string_equal(strings_join(inbox->arena, &linkage.defines, " "), "A::f c e g");
}

/* A long file is read in windows, which may end inside anything. */
INBOX_TEST(padding_never_changes_linkage) {
    static const char *const fillers[] = {"/* int main() {\n#include \"no.h\"\n */\n", "// {\n",
                                          "static char *s = \"{\\\n{\";\n", "\n",
                                          "static void f(void) {\n}\n"};
    for (unsigned seed = 1; seed <= 6; seed++) {
        struct buffer text = {.arena = inbox->arena};
        for (unsigned state = seed; text.size < 280000;) {
            buffer_add_text(&text, fillers[(size_t)rand_r(&state) % COUNT_OF(fillers)]);
        }
        buffer_add_text(&text, "#include \"yes.h\"\n" PROGRAM(1));
        struct linkage linkage = linkage_read(inbox->arena, buffer_bytes(&text));
        assert_int_equal(linkage.main, MAIN_DEFINED);
        assert_int_equal(linkage.defines.count, 0);
        assert_string_equal(strings_join(inbox->arena, &linkage.quoted, " "), "yes.h");
    }
}

static const char *breaches(struct inbox *inbox, const char *check, const char *names,
                            const char *const *files) {
    struct rule rule = {.check = check_named(check), .names = text_split(inbox->arena, names, " ")};
    struct tree tree = inbox_tree(inbox, files);
    if (!text_equal(check, "required-files") && files_find(&tree.files, "built")) {
        tree.generated = STRINGS(inbox->arena, "a.out");
    }
    string_list messages = {0};
    breach_list found =
        inquiry_judge((struct inquiry){inbox->arena, &rule, .tree = &tree}).breaches;
    VEC_EACH (breach, &found) {
        assert_true(!breach->place.file || text_starts_with(breach->message, breach->place.file));
        VEC_PUSH(inbox->arena, &messages, breach->message);
    }
    return strings_join(inbox->arena, &messages, " ");
}

INBOX_TEST(required_files_may_be_anywhere) {
    const char *names = "README.md|README.txt doc/*.pdf";
    assert_string_equal(
        breaches(inbox, "required-files", names, FILES("w/readme.md", "", "w/doc/a.pdf", "")), "");
    assert_string_equal(breaches(inbox, "required-files", names, FILES("README", "", "a.pdf", "")),
                        "There is no README.md or README.txt. There is no doc/*.pdf.");
}

INBOX_TEST(only_files_must_lie_together) {
    assert_string_equal(
        breaches(inbox, "only-files", "1.c|1.cpp 4.c", FILES("u/1.c", "", "u/4.c", "")), "");
    assert_string_equal(
        breaches(inbox, "only-files", "*.c built", FILES("built", "", "u/4.c", "", "x.pdf", "")),
        "u/4.c is not in the same folder as built. x.pdf is not one of the files "
        "to hand in. a.out is not one of the files to hand in.");
}

INBOX_TEST(generated_files_break_their_rule) {
    assert_string_equal(breaches(inbox, "no-generated-files", "", FILES("a.c", "")), "");
    assert_string_equal(breaches(inbox, "no-generated-files", "", FILES("built", "")),
                        "a.out was made by a build.");
    assert_string_equal(
        breaches(inbox, "no-generated-files", "*.log|*.d", FILES("a.c", "", "u/a.d", "")),
        "u/a.d is not to be handed in.");
}

static void supply(struct inbox *inbox, struct part *part, const char *name, const char *text) {
    inbox_put(inbox, FILES(name, text));
    VEC_PUSH(inbox->arena, &part->build.supplied,
             (struct course_file){.name = name, .path = inbox_path(inbox, name)});
}

INBOX_TEST(accents_make_no_difference_to_a_name) {
    assert_located(quiz, FILES("my sórt.cpp", PROGRAM(1), "su\xCC\x88m.c", PROGRAM(4)),
                   "my sórt.cpp su\xCC\x88m.c!");
    assert_located(lab, FILES("Óne/main.c", PROGRAM(1)), "Óne/main.c - -");
    inbox->quiz.parts.items[1].sources = STRINGS(inbox->arena, "données.c");
    assert_located(quiz,
                   FILES("donne\xCC\x81"
                         "es.c",
                         PROGRAM(4)),
                   "- donne\xCC\x81"
                   "es.c");
    assert_string_equal(name_plain(inbox->arena, "ÉTÉ½数.c"), "ete½数.c");
}

INBOX_TEST(an_empty_or_zeroed_source_needs_attention) {
    assert_located(quiz, FILES("4.c", "\xEF\xBB\xBF\r\n"), "- 4.c!");
    assert_told(inbox, "4.c is empty");
    assert_located(tiles, FILES("a.c", PROGRAM(1), "b.c", ""), "a.c");
    struct tree tree = inbox_tree(inbox, FILES("a.c", PROGRAM(1), "b.c", ""));
    tree.files.items[1].content = (struct bytes){"\0\0\0\0", 4};
    intake_locate(inbox->arena, &inbox->tiles, &tree, inbox->arena, &inbox->notes);
    assert_int_equal(notes_level(&inbox->notes), NOTE_ATTENTION);
    assert_told(inbox, "b.c holds only NUL bytes");
}

INBOX_TEST(a_comment_in_big5_or_shift_jis_swallows_no_line) {
    struct part_source source =
        first_part(inbox, &inbox->tiles,
                   FILES("a.c", "int a;\r\n// \xA5\\\r\nint b; // \x89\xC2\x94\\\nint c;"));
    assert_string_equal(source.files.items[0].content.data,
                        "int a;\r\n// \xA5\\.\r\nint b; // \x89\xC2\x94\\.\nint c;");
    assert_int_equal(notes_level(&inbox->notes), NOTE_ATTENTION);
    assert_told(inbox, "a.c:2 ends a comment");
    assert_located(tiles, FILES("a.c", "// 功\\\n// caf\xE9 \\\n#define A \"\xE9\\\n\"\n"), "a.c");
}

INBOX_TEST(another_program_is_kept_as_a_rival) {
    struct part_source source =
        first_part(inbox, &inbox->quiz,
                   FILES("1.c", PROGRAM(1), "1 (1).c", PROGRAM(2), "final.c", PROGRAM(3), "copy.c",
                         PROGRAM(1), "4.c", PROGRAM(4), "help.c", HELPER));
    assert_string_equal(source.rivals, "1 (1).c and final.c");
    assert_null(
        first_part(inbox, &inbox->lab,
                   FILES("one/one.c", PROGRAM(1), "two/two.c", PROGRAM(2), "two/try.c", PROGRAM(3)))
            .rivals);
    source = first_part(inbox, &inbox->lab, FILES("a/one.c", PROGRAM(1), "b/one.c", PROGRAM(2)));
    assert_false(source.found);
    assert_string_equal(source.rivals, "a/one.c and b/one.c");
}

INBOX_TEST(the_untouched_template_beside_another_program_needs_attention) {
    inbox_put(inbox, FILES("template/4.c", "int main(void) {\n}\n"));
    inbox->quiz.parts.items[1].cases_folder = inbox->folder;
    const char *saved = "int main(void)\r\n{\r\n}";
    assert_located(quiz, FILES("1.c", PROGRAM(1), "4.c", saved, "mine.c", PROGRAM(2)), "1.c 4.c!");
    assert_told(inbox, "untouched template; the work may be in mine.c");
    assert_located(quiz, FILES("1.c", PROGRAM(1), "4.c", saved), "1.c 4.c");
    assert_located(quiz, FILES("1.c", PROGRAM(1), "4.c", PROGRAM(4), "old.c", saved), "1.c 4.c");
}

INBOX_TEST(a_header_can_be_the_work) {
    struct part *part = inbox->shapes.parts.items;
    part->sources = STRINGS(inbox->arena, "queue.h");
    supply(inbox, part, "driver.c", CALLER);
    assert_built_from(shapes, FILES("u/queue.h", HELPER), "queue.h || queue.h");
    assert_int_equal(inbox->notes.count, 0);
    assert_built_from(shapes, FILES("Queue.hpp", HELPER), "Queue.hpp queue.h || queue.h");
    struct part_source source =
        first_part(inbox, &inbox->shapes,
                   FILES("queue.h", "int help(void);", "queue.c", HELPER, "try.c", PROGRAM(1)));
    assert_string_equal(layout(inbox, source), "queue.c queue.h || queue.h queue.c");
    assert_int_equal(source.language, LANGUAGE_C);
    part->sources = STRINGS(inbox->arena, "queue.h", "queue.cpp");
    assert_located(shapes, FILES("queue.h", HELPER), "queue.h");
    assert_built_from(shapes, FILES("queue.h", "//", "Queue.cpp", HELPER),
                      "queue.cpp queue.h || queue.cpp");
}

INBOX_TEST(a_makefile_may_lie_above_the_sources) {
    struct part *part = inbox->tiles.parts.items;
    part->build.makefile = true;
    const char *const *project = FILES("u/Makefile", "tiles: src/a.c\n", "u/src/a.c", PROGRAM(1));
    assert_built_from(tiles, project, "Makefile src/a.c || src/a.c");
    assert_built_from(lab, FILES("lab/Makefile", "", "lab/one/one.c", PROGRAM(1)),
                      "one.c || one.c");
    assert_built_from(lab, FILES("Makefile", "", "a/one.c", PROGRAM(1), "b/two.c", PROGRAM(2)),
                      "one.c || one.c");
    supply(inbox, part, "given.h", "");
    assert_located(tiles, project, "u/src/a.c");
    supply(inbox, part, "given.c", HELPER);
    assert_located(tiles, project, "u/src/a.c!");
    assert_told(inbox, "would not find the supplied given.c");
    supply(inbox, part, "Makefile", "tiles: src/a.c\n");
    assert_built_from(tiles, project, "src/a.c || src/a.c");
}

INBOX_TEST(sources_may_name_folders) {
    inbox->tiles.parts.items[0].sources = STRINGS(inbox->arena, "src/*.c", "lib/*.c");
    assert_built_from(tiles,
                      FILES("u/src/a.c", CALLER, "u/lib/h.c", HELPER, "u/old/a.c", PROGRAM(2)),
                      "lib/h.c src/a.c |src| a.c ../lib/h.c");
    inbox->tiles.parts.items[0].sources = STRINGS(inbox->arena, "src/main.c");
    assert_built_from(tiles, FILES("src/main.c", PROGRAM(1)), "main.c || main.c");
    assert_int_equal(inbox->notes.count, 0);
}

static void use_cmake(struct assignment *assignment) {
    VEC_EACH (part, &assignment->parts) {
        part->build.cmake = true;
    }
}

INBOX_TEST(a_project_keeps_its_paths_and_what_its_build_may_want) {
    use_cmake(&inbox->tiles);
    struct part_source source =
        first_part(inbox, &inbox->tiles,
                   FILES("u/CMakeLists.txt", "project(t)\nadd_subdirectory(src)\nfile(COPY maps)",
                         "u/README", "", "u/examples/demo.c", PROGRAM(2), "u/include/t/h.h", "",
                         "u/lib/h.c", HELPER, "u/maps/1.txt", "", "u/src/CMakeLists.txt", "",
                         "u/src/main.c", "#include <t/h.h>\n" CALLER, "u/src/main.d", ""));
    assert_string_equal(layout(inbox, source),
                        "CMakeLists.txt examples/demo.c include/t/h.h lib/h.c maps/1.txt "
                        "src/CMakeLists.txt src/main.c || src/main.c lib/h.c");
    assert_string_equal(strings_join(inbox->arena, &source.spare, " "),
                        "examples/demo.c maps/1.txt src/CMakeLists.txt");
    assert_string_equal(strings_join(inbox->arena, &source.search, " "), "-Iinclude");
    assert_int_equal(inbox->notes.count, 0);
}

INBOX_TEST(what_cmake_wrote_is_ignored_but_never_the_sources_beside_it) {
    use_cmake(&inbox->tiles);
    assert_built_from(tiles,
                      FILES("CMakeLists.txt", "", "Makefile", "# CMAKE generated file", "a.c",
                            PROGRAM(1), "out/x64/CMakeCache.txt", "", "out/x64/main.c", PROGRAM(2)),
                      "CMakeLists.txt a.c || a.c");
    assert_built_from(tiles,
                      FILES("my-build/CMakeLists.txt", "", "my-build/src/CMakeCache.txt", "",
                            "my-build/src/_deps/main.c", PROGRAM(2), "my-build/src/a.c",
                            PROGRAM(1)),
                      "CMakeLists.txt src/a.c || src/a.c");
}

INBOX_TEST(two_projects_side_by_side_are_ambiguous) {
    use_cmake(&inbox->tiles);
    assert_located(tiles,
                   FILES("new/CMakeLists.txt", "", "new/src/main.c", PROGRAM(1),
                         "old/CMakeLists.txt", "", "old/src/main.c", PROGRAM(2)),
                   "-!!");
}

INBOX_TEST(one_project_may_build_several_parts) {
    assert_built_from(
        lab, FILES("Makefile", "one: src/one.c", "src/one.c", PROGRAM(1), "src/two.c", PROGRAM(2)),
        "Makefile src/one.c || src/one.c");
    use_cmake(&inbox->lab);
    assert_built_from(lab,
                      FILES("CMakeLists.txt", "", "one/one.c", PROGRAM(1), "two/two.c", PROGRAM(2)),
                      "CMakeLists.txt one/one.c two/two.c || one/one.c");
}

INBOX_TEST(a_supplied_source_may_have_a_folder) {
    struct part *part = inbox->tiles.parts.items;
    part->build.makefile = true;
    supply(inbox, part, "src/main.c", CALLER);
    assert_built_from(
        tiles,
        FILES("Makefile", "", "src/help.c", HELPER, "src/main.c", PROGRAM(1), "src/more/a.c", ""),
        "Makefile src/help.c src/more/a.c || src/help.c src/more/a.c");
    assert_int_equal(inbox->notes.count, 0);
}

INBOX_TEST(a_build_file_that_asks_for_its_folders_name_gets_the_programs) {
    use_cmake(&inbox->tiles);
    assert_built_from(
        tiles, FILES("u/CMakeLists.txt", "get_filename_component(x . NAME)", "u/a.c", PROGRAM(1)),
        "tiles/CMakeLists.txt tiles/a.c |tiles| a.c");
}

INBOX_TEST(unit_tests_find_a_projects_headers_and_replace_the_students_copy) {
    struct part *part = inbox->tiles.parts.items;
    supply(inbox, part, "checks.c", "#include \"h.h\"\n");
    part->tests.framework = "cmocka";
    part->tests.sources = part->build.supplied;
    part->build.supplied = (course_file_list){0};
    struct part_source source = first_part(
        inbox, &inbox->tiles,
        FILES("include/h.h", "", "src/checks.c", "", "src/h.c", HELPER, "src/more/a.c", "int a;"));
    assert_string_equal(layout(inbox, source),
                        "include/h.h src/h.c src/more/a.c || src/h.c src/more/a.c");
    assert_string_equal(strings_join(inbox->arena, &source.search, " "), "-iquoteinclude");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_INBOX(the_required_layout_needs_no_note),
        WITH_INBOX(other_layouts_are_found_with_a_note),
        WITH_INBOX(a_numbered_copy_is_not_another_part),
        WITH_INBOX(a_capital_c_goes_by_its_content),
        WITH_INBOX(the_parts_name_will_do),
        WITH_INBOX(a_guess_needs_attention),
        WITH_INBOX(the_required_path_wins),
        WITH_INBOX(two_candidates_withhold_the_mark),
        WITH_INBOX(identical_copies_are_no_ambiguity),
        WITH_INBOX(copies_whose_headers_differ_are_ambiguous),
        WITH_INBOX(a_copied_folder_keeps_its_part),
        WITH_INBOX(unused_sources_matter_only_if_a_part_is_missing),
        WITH_INBOX(a_missing_part_under_another_ending_needs_attention),
        WITH_INBOX(misnamed_extra_credit_needs_attention),
        WITH_INBOX(a_copy_inside_the_required_folder_loses),
        WITH_INBOX(an_archives_name_is_no_wrong_folder),
        WITH_INBOX(no_part_withholds_the_mark),
        WITH_INBOX(a_part_has_only_its_own_files),
        WITH_INBOX(headers_are_reached_outside_the_folder),
        WITH_INBOX(headers_are_reached_under_other_spellings),
        WITH_INBOX(a_computed_include_takes_every_header),
        WITH_INBOX(siblings_are_compiled_if_they_belong),
        WITH_INBOX(a_makefile_brings_what_it_names),
        WITH_INBOX(a_makefile_is_made_readable),
        WITH_INBOX(a_source_keeps_the_name_that_its_makefile_uses),
        WITH_INBOX(wide_and_marked_sources_are_narrowed),
        WITH_INBOX(a_pattern_takes_the_best_folder),
        WITH_INBOX(a_project_may_have_src_and_include),
        WITH_INBOX(a_test_is_not_the_program),
        WITH_INBOX(several_mains_are_ambiguous),
        WITH_INBOX(two_versions_of_a_module_are_ambiguous),
        WITH_INBOX(no_source_is_named_like_an_option),
        WITH_INBOX(a_long_name_is_cut_between_characters),
        WITH_INBOX(supplied_files_replace_the_students),
        WITH_INBOX(a_whole_tree_may_have_any_name),
        WITH_INBOX(main_is_found_only_where_it_is_defined),
        WITH_INBOX(only_what_can_be_linked_is_a_definition),
        WITH_INBOX(padding_never_changes_linkage),
        WITH_INBOX(required_files_may_be_anywhere),
        WITH_INBOX(only_files_must_lie_together),
        WITH_INBOX(generated_files_break_their_rule),
        WITH_INBOX(accents_make_no_difference_to_a_name),
        WITH_INBOX(an_empty_or_zeroed_source_needs_attention),
        WITH_INBOX(a_comment_in_big5_or_shift_jis_swallows_no_line),
        WITH_INBOX(another_program_is_kept_as_a_rival),
        WITH_INBOX(the_untouched_template_beside_another_program_needs_attention),
        WITH_INBOX(a_header_can_be_the_work),
        WITH_INBOX(a_makefile_may_lie_above_the_sources),
        WITH_INBOX(sources_may_name_folders),
        WITH_INBOX(a_build_file_that_asks_for_its_folders_name_gets_the_programs),
        WITH_INBOX(unit_tests_find_a_projects_headers_and_replace_the_students_copy),
        WITH_INBOX(a_project_keeps_its_paths_and_what_its_build_may_want),
        WITH_INBOX(what_cmake_wrote_is_ignored_but_never_the_sources_beside_it),
        WITH_INBOX(two_projects_side_by_side_are_ambiguous),
        WITH_INBOX(one_project_may_build_several_parts),
        WITH_INBOX(a_supplied_source_may_have_a_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
