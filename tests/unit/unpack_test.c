#include "../support/inbox.h"

#include "base/encoding.h"
#include "base/process.h"
#include "intake/archive/members.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define WORK FILES("hw/a.c", PROGRAM(1), "hw/a.h", "")
#define assert_reads(path, expected) assert_string_equal(inbox_read(inbox, path), expected)

static const char *read_bytes(struct inbox *inbox, const char *name, struct bytes content) {
    inbox_write(inbox, name, content);
    return inbox_read(inbox, name);
}

static struct bytes repeated(struct inbox *inbox, char byte, size_t size) {
    return (struct bytes){memset(arena_alloc(inbox->arena, size + 1), byte, size), size};
}

static const char *content_of(struct inbox *inbox, const char *name, const char *path) {
    struct tree tree = intake_read(inbox->arena, inbox_path(inbox, name), &inbox->notes);
    const struct file *file = files_find(&tree.files, path);
    return file ? file->content.data : "no such file";
}

static void run_tool(struct inbox *inbox, const char *command) {
    struct process process = {.argv = text_split(inbox->arena, command, " "),
                              .folder = inbox->folder};
    struct process_result result;
    struct error error;
    assert_true(process_run(inbox->arena, &process, &result, &error));
    assert_int_equal(result.exit_status, 0);
}

INBOX_TEST(every_compression_is_known_by_content) {
    static const int filters[] = {ARCHIVE_FILTER_NONE, ARCHIVE_FILTER_GZIP,    ARCHIVE_FILTER_BZIP2,
                                  ARCHIVE_FILTER_XZ,   ARCHIVE_FILTER_ZSTD,    ARCHIVE_FILTER_LZ4,
                                  ARCHIVE_FILTER_LZIP, ARCHIVE_FILTER_COMPRESS};
    for (size_t i = 0; i < COUNT_OF(filters); i++) {
        struct bytes packed =
            inbox_pack(inbox, ARCHIVE_FORMAT_TAR_USTAR, filters[i], inbox_files(inbox, WORK));
        assert_string_equal(read_bytes(inbox, "no-ending", packed), "hw/a.c hw/a.h");
        assert_string_equal(content_of(inbox, "no-ending", "hw/a.c"), PROGRAM(1));
    }
}

INBOX_TEST(a_wrong_ending_does_not_matter) {
    struct bytes seven = inbox_pack(inbox, ARCHIVE_FORMAT_7ZIP, 0, inbox_files(inbox, WORK));
    assert_string_equal(read_bytes(inbox, "x.tar.gz", inbox_zip(inbox, WORK)), "hw/a.c hw/a.h");
    assert_string_equal(read_bytes(inbox, "x.zip", seven), "hw/a.c hw/a.h");
    assert_string_equal(read_bytes(inbox, "x.c", inbox_tar(inbox, WORK)), "hw/a.c hw/a.h");
}

INBOX_TEST(a_rar_is_read) {
    struct bytes rar;
    struct error error;
    assert_true(file_read(inbox->arena, "tests/fuzz/seeds/archive/stored.rar", &rar, &error));
    assert_string_equal(read_bytes(inbox, "x", rar), "hw/a.c");
    assert_string_equal(content_of(inbox, "x", "hw/a.c"), PROGRAM(1));
}

INBOX_TEST(a_lone_compressed_source_keeps_its_name) {
    inbox_put(inbox, FILES("a.c", PROGRAM(1), "b.c", PROGRAM(2)));
    run_tool(inbox, "xz a.c");
    run_tool(inbox, "gzip b.c");
    assert_int_equal(rename(inbox_path(inbox, "b.c.gz"), inbox_path(inbox, "ann.gz")), 0);
    assert_string_equal(content_of(inbox, "a.c.xz", "a.c"), PROGRAM(1));
    assert_string_equal(content_of(inbox, "ann.gz", "b.c"), PROGRAM(2));
}

INBOX_TEST(documents_are_not_opened) {
    inbox_write(inbox, "s/report.docx", inbox_zip(inbox, WORK));
    inbox_write(inbox, "s/tool.jar", inbox_zip(inbox, WORK));
    inbox_write(inbox, "s/renamed", inbox_zip(inbox, FILES("[Content_Types].xml", "", "a.c", "")));
    assert_reads("s", "renamed report.docx tool.jar");
}

INBOX_TEST(an_archive_in_an_archive_opens_in_place) {
    struct bytes outer = inbox_wrap(inbox, ARCHIVE_FORMAT_ZIP, "in/x.tar", inbox_tar(inbox, WORK));
    assert_string_equal(read_bytes(inbox, "x.zip", outer), "in/hw/a.c in/hw/a.h");
}

INBOX_TEST(an_archive_beside_sources_stays_apart) {
    inbox_write(inbox, "s/old.tar", inbox_tar(inbox, WORK));
    inbox_put(inbox, FILES("s/hw/a.c", PROGRAM(2)));
    assert_reads("s", "hw/a.c old.tar/hw/a.c old.tar/hw/a.h");
}

INBOX_TEST(what_tools_leave_behind_is_ignored) {
    const char *const *files =
        FILES("__MACOSX/hw/._a.c", "x", "hw/._a.c", "x", "hw/.DS_Store", "x", "hw/.vscode/t.json",
              "x", "hw/.idea/w.xml", "x", "hw/Makefile~", "x", ".git/HEAD", "x", "hw/.a.c.swp", "x",
              "hw/a.c", PROGRAM(1));
    assert_string_equal(read_bytes(inbox, "x.zip", inbox_zip(inbox, files)), "hw/a.c");
    inbox_put(inbox, files);
    assert_int_equal(unlink(inbox_path(inbox, "x.zip")), 0);
    assert_reads("", "hw/a.c");
    assert_int_equal(inbox->notes.count, 0);
}

INBOX_TEST(generated_files_are_only_named) {
    inbox_put(inbox, FILES("elf", "\177ELF", "mac", "\xCF\xFA\xED\xFE", "a.o", "", "a.h.gch",
                           "gpch", "CMakeFiles/id.c", PROGRAM(1), "notes", "MZ starts this text"));
    inbox_write(inbox, "win", (struct bytes){"MZ\x90\0\3\0", 6});
    assert_reads("", "notes generated:CMakeFiles generated:a.h.gch generated:a.o generated:elf "
                     "generated:mac generated:win");
}

INBOX_TEST(a_source_that_is_not_text_needs_attention) {
    inbox_put(inbox, FILES("a.c", "\177ELF", "b.c", "{\\rtf1 int main"));
    assert_reads("", "b.c generated:a.c!");
    assert_told(inbox, "a.c is a compiled file");
    assert_told(inbox, "b.c is a document");
}

INBOX_TEST(backslashes_are_folders) {
    const char *const *files = FILES("hw\\", "", "hw\\one\\a.c", "x", "hw/two\\b.c", "y");
    assert_string_equal(read_bytes(inbox, "x.zip", inbox_zip(inbox, files)),
                        "hw/one/a.c hw/two/b.c");
}

INBOX_TEST(names_become_utf8) {
    static const int formats[] = {ARCHIVE_FORMAT_ZIP, ARCHIVE_FORMAT_7ZIP,
                                  ARCHIVE_FORMAT_TAR_PAX_RESTRICTED};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        struct bytes packed = inbox_wrap(inbox, formats[i], "作业 'é\"/a.c", bytes_of("x"));
        assert_string_equal(read_bytes(inbox, "x", packed), "作业 'é\"/a.c");
    }
    assert_string_equal(read_bytes(inbox, "x", inbox_tar(inbox, FILES("caf\xE9/a.c", "x"))),
                        "café/a.c");
}

INBOX_TEST(the_last_of_a_repeated_member_counts) {
    struct bytes packed =
        inbox_tar(inbox, FILES("a.c", "old", "b.c", "b", "./a.c", "new", "b.c", "b"));
    assert_string_equal(read_bytes(inbox, "x", packed), "a.c b.c!");
    assert_int_equal(inbox->notes.count, 1);
    assert_string_equal(content_of(inbox, "x", "a.c"), "new");
}

INBOX_TEST(paths_cannot_leave_the_tree) {
    struct bytes packed = inbox_tar(inbox, FILES("a.c", "mine", "../a.c", "other", "/tmp/b.c", "",
                                                 "C:\\c.c", "", "d/../../e.c", ""));
    assert_string_equal(read_bytes(inbox, "x", packed), "a.c c.c d/e.c tmp/b.c!");
    assert_told(inbox, "tmp/b.c had a path that leads outside");
    assert_string_equal(content_of(inbox, "x", "a.c"), "mine");
}

INBOX_TEST(a_file_cannot_also_be_a_folder) {
    struct bytes packed = inbox_tar(inbox, FILES("a", "text", "a.c", "", "a/b.c", ""));
    assert_string_equal(read_bytes(inbox, "x", packed), "a.c a/b.c");
    assert_told(inbox, "both a file and a folder");
}

INBOX_TEST(links_in_an_archive_are_not_followed) {
    inbox_put(inbox, FILES("secret", "answer"));
    const char *secret = inbox_path(inbox, "secret");
    struct bytes packed =
        inbox_tar(inbox, FILES("a.c", arena_format(inbox->arena, "->%s", secret), "b.c",
                               arena_format(inbox->arena, "=>%s", secret), "pipe", "|", "c.c", ""));
    assert_string_equal(read_bytes(inbox, "x", packed), "c.c!");
    assert_int_equal(inbox->notes.count, 3);
}

INBOX_TEST(a_hard_link_gives_its_members_content) {
    inbox_write(inbox, "x",
                inbox_tar(inbox, FILES("./one/a.h", "shared", "./two/a.h", "=>./one/a.h")));
    assert_string_equal(content_of(inbox, "x", "two/a.h"), "shared");
    assert_int_equal(inbox->notes.count, 0);
    inbox_write(inbox, "y", inbox_tar(inbox, FILES("a", "then", "b", "=>a", "a", "later")));
    assert_string_equal(content_of(inbox, "y", "b"), "then");
}

INBOX_TEST(links_and_pipes_in_a_folder_are_not_opened) {
    inbox_put(inbox, FILES("secret/s.c", "answer", "s/a.c", ""));
    assert_int_equal(symlink("../secret/s.c", inbox_path(inbox, "s/b.c")), 0);
    assert_int_equal(symlink("../secret", inbox_path(inbox, "s/folder")), 0);
    assert_int_equal(mkfifo(inbox_path(inbox, "s/pipe.c"), 0600), 0);
    assert_reads("s", "a.c!");
    assert_int_equal(inbox->notes.count, 3);
}

INBOX_TEST(empty_and_false_archives_say_so) {
    assert_string_equal(read_bytes(inbox, "a.tar", bytes_of("")), "!!");
    assert_told(inbox, "a.tar is empty");
    assert_string_equal(read_bytes(inbox, "b.tar", repeated(inbox, 0, 10240)), "!!");
    assert_told(inbox, "b.tar is empty");
    assert_string_equal(read_bytes(inbox, "c.zip", inbox_zip(inbox, (const char *[]){NULL})), "!!");
    assert_told(inbox, "c.zip is empty");
    assert_string_equal(read_bytes(inbox, "d.zip", bytes_of("<html>Log in</html>")), "!!");
    assert_told(inbox, "is not an archive");
}

INBOX_TEST(encrypted_archives_say_so) {
    inbox_put(inbox, WORK);
    run_tool(inbox, "zip -qr -P word a.zip hw");
    run_tool(inbox, "7z a -pword b.7z hw");
    run_tool(inbox, "7z a -pword -mhe c.7z hw");
    for (const char *const *name = FILES("a.zip", "b.7z", "c.7z"); *name; name++) {
        assert_true(text_ends_with(inbox_read(inbox, *name), "!!"));
        assert_told(inbox, "is encrypted");
    }
}

/* Wherever it is cut, an archive gives all of its content or withholds the mark. */
INBOX_TEST(no_cut_goes_unnoticed) {
    static const int kinds[][2] = {{ARCHIVE_FORMAT_TAR_USTAR, 0},
                                   {ARCHIVE_FORMAT_TAR_USTAR, ARCHIVE_FILTER_GZIP},
                                   {ARCHIVE_FORMAT_ZIP, 0},
                                   {ARCHIVE_FORMAT_7ZIP, 0}};
    file_list files = inbox_files(inbox, FILES("a.c", PROGRAM(1), "b.c", PROGRAM(2)));
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        struct bytes whole = inbox_pack(inbox, kinds[i][0], kinds[i][1], files);
        for (size_t size = 0; size < whole.size; size += i == 0 ? 64 : 1) {
            const char *read = read_bytes(inbox, "x.tar", (struct bytes){whole.data, size});
            if (!text_ends_with(read, "!!")) {
                assert_string_equal(read, "a.c b.c");
                assert_string_equal(content_of(inbox, "x.tar", "b.c"), PROGRAM(2));
            }
        }
    }
}

INBOX_TEST(damage_never_gives_an_unsafe_tree) {
    struct bytes whole[] = {inbox_tar(inbox, WORK), inbox_zip(inbox, WORK)};
    unsigned seed = 1;
    for (size_t round = 0; round < 300; round++) {
        struct bytes packed = whole[round % 2];
        char *damaged = arena_copy(inbox->arena, packed.data, packed.size);
        for (int i = 0; i < 3; i++) {
            damaged[(size_t)rand_r(&seed) % packed.size] = "./\\\xFF\1"[rand_r(&seed) % 6];
        }
        inbox_write(inbox, "x.zip", (struct bytes){damaged, packed.size});
        struct tree tree = intake_read(inbox->arena, inbox_path(inbox, "x.zip"), &(note_list){0});
        VEC_EACH (file, &tree.files) {
            const char *path = arena_format(inbox->arena, "/%s/", file->path);
            assert_true(utf8_valid(bytes_of(path)) && !strstr(path, "/../") && !strstr(path, "//"));
            assert_true(file == tree.files.items || strcmp(file[-1].path, file->path) < 0);
        }
    }
}

INBOX_TEST(a_damaged_extra_beside_the_work_keeps_the_mark) {
    inbox_put(inbox, FILES("a.c", PROGRAM(1), "tests.zip", "PK\3\4"));
    assert_reads("", "a.c!");
}

INBOX_TEST(a_huge_file_keeps_only_its_name) {
    inbox_put(inbox, FILES("a.c", PROGRAM(1), "demo.avi", ""));
    assert_int_equal(truncate(inbox_path(inbox, "demo.avi"), 4000LL * MEBIBYTE), 0);
    struct tree tree = intake_read(inbox->arena, inbox->folder, &inbox->notes);
    assert_int_equal(tree.files.count, 2);
    assert_string_equal(strings_join(inbox->arena, &tree.unread, " "), "demo.avi");
    assert_int_equal(inbox->notes.count, 0);
}

INBOX_TEST(too_much_code_is_refused) {
    struct bytes most = repeated(inbox, ' ', (size_t)MAX_CODE_FILE_MIB * MEBIBYTE);
    assert_string_equal(read_bytes(inbox, "x", inbox_wrap(inbox, ARCHIVE_FORMAT_ZIP, "a.c", most)),
                        "a.c");
    most.size++;
    assert_string_equal(read_bytes(inbox, "x", inbox_wrap(inbox, ARCHIVE_FORMAT_ZIP, "a.c", most)),
                        "!!");
    assert_told(inbox, "MiB of code");
}

INBOX_TEST(a_bomb_is_refused_by_its_declared_size) {
    inbox_put(inbox, FILES("a.c", PROGRAM(1), "zeros", ""));
    assert_int_equal(truncate(inbox_path(inbox, "zeros"), 4000LL * MEBIBYTE), 0);
    run_tool(inbox, "tar --sparse -czf x.tgz a.c zeros");
    assert_reads("x.tgz", "!!");
    assert_told(inbox, "unpack to more than 512 MiB");
}

INBOX_TEST(deep_nesting_is_refused) {
    struct bytes packed = inbox_zip(inbox, WORK);
    for (int i = 1; i < MAX_NESTING; i++) {
        packed = inbox_wrap(inbox, ARCHIVE_FORMAT_ZIP, "x.zip", packed);
    }
    assert_string_equal(read_bytes(inbox, "x", packed), "hw/a.c hw/a.h");
    assert_string_equal(
        read_bytes(inbox, "x", inbox_wrap(inbox, ARCHIVE_FORMAT_ZIP, "x.zip", packed)), "!!");
    assert_told(inbox, "nested more than 5 deep");
}

INBOX_TEST(deep_folders_and_long_names_are_refused) {
    const char *deep =
        text_replace(inbox->arena, repeated(inbox, 'd', MAX_DEPTH + 1).data, "d", "d/");
    const char *path = arena_format(inbox->arena, "%sa.c", deep);
    assert_string_equal(read_bytes(inbox, "x", inbox_zip(inbox, FILES(path + 2, ""))), path + 2);
    assert_string_equal(read_bytes(inbox, "x", inbox_zip(inbox, FILES(path, ""))), "!!");
    assert_told(inbox, "folders more than 32 deep");
    assert_string_equal(
        read_bytes(inbox, "x", inbox_zip(inbox, FILES(repeated(inbox, 'n', 256).data, ""))), "!!");
}

static struct bytes many_files(struct inbox *inbox, const char *folder) {
    file_list files = inbox_files(inbox, FILES("a.c", ""));
    for (int i = 0; i < MAX_FILES; i++) {
        VEC_PUSH(inbox->arena, &files,
                 (struct file){arena_format(inbox->arena, "%s/%d", folder, i), bytes_of("")});
    }
    return inbox_pack(inbox, ARCHIVE_FORMAT_TAR_USTAR, 0, files);
}

INBOX_TEST(too_many_files_are_refused_but_ignored_ones_do_not_count) {
    assert_string_equal(read_bytes(inbox, "x", many_files(inbox, ".git")), "a.c");
    assert_string_equal(read_bytes(inbox, "x", many_files(inbox, "data")), "!!");
    assert_told(inbox, "more than 20000 files");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_INBOX(every_compression_is_known_by_content),
        WITH_INBOX(a_wrong_ending_does_not_matter),
        WITH_INBOX(a_rar_is_read),
        WITH_INBOX(a_lone_compressed_source_keeps_its_name),
        WITH_INBOX(documents_are_not_opened),
        WITH_INBOX(an_archive_in_an_archive_opens_in_place),
        WITH_INBOX(an_archive_beside_sources_stays_apart),
        WITH_INBOX(what_tools_leave_behind_is_ignored),
        WITH_INBOX(generated_files_are_only_named),
        WITH_INBOX(a_source_that_is_not_text_needs_attention),
        WITH_INBOX(backslashes_are_folders),
        WITH_INBOX(names_become_utf8),
        WITH_INBOX(the_last_of_a_repeated_member_counts),
        WITH_INBOX(paths_cannot_leave_the_tree),
        WITH_INBOX(a_file_cannot_also_be_a_folder),
        WITH_INBOX(links_in_an_archive_are_not_followed),
        WITH_INBOX(a_hard_link_gives_its_members_content),
        WITH_INBOX(links_and_pipes_in_a_folder_are_not_opened),
        WITH_INBOX(empty_and_false_archives_say_so),
        WITH_INBOX(encrypted_archives_say_so),
        WITH_INBOX(no_cut_goes_unnoticed),
        WITH_INBOX(damage_never_gives_an_unsafe_tree),
        WITH_INBOX(a_damaged_extra_beside_the_work_keeps_the_mark),
        WITH_INBOX(a_huge_file_keeps_only_its_name),
        WITH_INBOX(too_much_code_is_refused),
        WITH_INBOX(a_bomb_is_refused_by_its_declared_size),
        WITH_INBOX(deep_nesting_is_refused),
        WITH_INBOX(deep_folders_and_long_names_are_refused),
        WITH_INBOX(too_many_files_are_refused_but_ignored_ones_do_not_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
