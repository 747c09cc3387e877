/* cgrade-shim LANGUAGE ARGUMENT...: stands in for a compiler; see build/shim.h. */
#include "build/shim.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static string_list setting(struct arena *arena, const char *name) {
    const char *value = getenv(name);
    return text_split(arena, value ? value : "", SHIM_SEPARATOR);
}

static void write_log(struct arena *arena, const char *ending, int how, const char *text) {
    const char *path = getenv(SHIM_LOG);
    SCOPED_FD log = path ? open(arena_format(arena, "%s%s", path, ending),
                                O_WRONLY | O_CREAT | O_CLOEXEC | how, 0600)
                         : -1;
    descriptor_write(log, bytes_of(text));
}

/* The rules compile the sources again, in the root of another sandbox. */
static const char *from_root(struct arena *arena, const char *root, const char *folder) {
    const char *here = path_absolute(arena, ".");
    const char *path = path_resolve(arena, here, folder);
    if (*folder == '/' ? !path_within(path, root) : text_equal(here, root)) {
        return folder;
    }
    const char *way = path_relative(arena, root + 1, path + 1);
    return *way ? way : ".";
}

static void record(struct arena *arena, const char *root, const string_list *arguments) {
    string_list words = {0};
    VEC_EACH (word, arguments) {
        bool joined = text_starts_with(*word, "-I") && (*word)[2];
        bool apart = word > arguments->items && text_equal(word[-1], "-I");
        VEC_PUSH(arena, &words,
                 joined  ? arena_format(arena, "-I%s", from_root(arena, root, *word + 2))
                 : apart ? from_root(arena, root, *word)
                         : *word);
    }
    write_log(arena, "", O_APPEND,
              arena_format(arena, "%s\n", strings_join(arena, &words, SHIM_SEPARATOR)));
}

/* Intake keeps no empty folder, nor one that held only objects. */
static void make_output_folder(struct arena *arena, const string_list *arguments) {
    VEC_EACH (word, arguments) {
        struct error unused; /* the compiler reports it */
        if (word > arguments->items && text_lists("-o -MF", word[-1]) && strchr(*word, '/')) {
            folder_make(path_folder(arena, *word), &unused);
        }
    }
}

static bool makes_a_program(const string_list *arguments) {
    static const char *const stops[] = {"-c", "-S", "-E", "-M", "-MM", "-fsyntax-only"};
    bool has_input = false;
    VEC_EACH (word, arguments) {
        if (text_index(stops, COUNT_OF(stops), *word) >= 0) {
            return false;
        }
        has_input |= shim_is_source(*word) || text_ends_with(*word, ".o");
    }
    return has_input;
}

static size_t count_sources(const string_list *arguments, const string_list *except) {
    size_t count = 0;
    VEC_EACH (word, arguments) {
        count += shim_is_source(*word) && !strings_contain(except, path_name(*word));
    }
    return count;
}

static int become(struct arena *arena, const string_list *command) {
    setenv("PATH", JOB_PATH, 1);
    execvp(command->items[0], strings_argv(arena, command));
    perror(command->items[0]);
    return STATUS_GRADER_ERROR;
}

/* Only the program is kept for its runs, so a shared library is made as one object under the
 * library's name. The linker goes by a file's content, and takes it into the program. */
static string_list unshared(struct arena *arena, const string_list *command) {
    string_list dropped = STRINGS(arena, "-shared", "-l*", "-rdynamic", "-Wl,--gc-sections");
    string_list words = {0};
    VEC_EACH (word, command) {
        bool output = word > command->items && text_equal(word[-1], "-o");
        bool library = **word != '-' && !output &&
                       (text_ends_with(*word, ".so") || strstr(path_name(*word), ".so."));
        if (!library && !strings_match(&dropped, *word)) {
            VEC_PUSH(arena, &words, *word);
        }
    }
    VEC_PUSH(arena, &words, "-r");
    VEC_PUSH(arena, &words, "-nostdlib");
    return words;
}

int main(int argc, char **argv) {
    SCOPED_ARENA(arena);
    string_list ours =
        setting(arena, arena_format(arena, SHIM_COMMAND "%s", argc > 1 ? argv[1] : ""));
    const char *root = getenv(SHIM_ROOT);
    if (ours.count == 0 || !root || *root != '/') {
        fputs("cgrade-shim is for cgrade's own use\n", stderr);
        return STATUS_USAGE;
    }
    write_log(arena, SHIM_ROOT_ENDING, O_EXCL, arena_format(arena, "%s/", root));
    string_list theirs = strings_of(arena, (const char *const *)argv + 2);
    string_list command = STRINGS(arena, ours.items[0]);
    if (getenv(SHIM_PROBING)) {
        strings_extend(arena, &command, &theirs);
        return become(arena, &command);
    }
    string_list strangers = setting(arena, SHIM_STRANGERS);
    bool own = count_sources(&theirs, &strangers) > 0;
    if (own && (makes_a_program(&theirs) || strings_contain(&theirs, "-c"))) {
        record(arena, root, &theirs);
    }
    string_list unwanted = setting(arena, SHIM_UNWANTED);
    string_list kept = flags_without(arena, &theirs, &unwanted);
    string_list flags = {ours.items + 1, ours.count - 1, 0};
    string_list libraries = setting(arena, SHIM_LIBRARIES);

    /* Ours come last, so that they win where the two disagree. */
    strings_extend(arena, &command, &kept);
    strings_extend(arena, &command, &flags);
    if (!own && count_sources(&theirs, &(string_list){0}) > 0) {
        VEC_PUSH(arena, &command, "-w");
    }
    if (makes_a_program(&theirs)) {
        strings_extend(arena, &command, &libraries);
    }
    if (setting(arena, SHIM_AS_WRITTEN).count == 0) {
        make_output_folder(arena, &theirs);
        if (makes_a_program(&theirs) && strings_contain(&theirs, "-shared")) {
            command = unshared(arena, &command);
        }
    }
    return become(arena, &command);
}
