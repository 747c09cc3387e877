/* cgrade-shim LANGUAGE ARGUMENT...: stands in for a compiler; see build/shim.h. */
#include "build/shim.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static string_list setting(struct arena *arena, const char *name) {
    const char *value = getenv(name);
    return text_split(arena, value ? value : "", SHIM_SEPARATOR);
}

static void record(struct arena *arena, const string_list *arguments) {
    const char *path = getenv(SHIM_LOG);
    SCOPED_FD log = path ? open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600) : -1;
    const char *line = arena_format(arena, "%s\n", strings_join(arena, arguments, SHIM_SEPARATOR));
    descriptor_write(log, bytes_of(line));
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

int main(int argc, char **argv) {
    SCOPED_ARENA(arena);
    string_list ours =
        setting(arena, arena_format(arena, SHIM_COMMAND "%s", argc > 1 ? argv[1] : ""));
    if (ours.count == 0) {
        fputs("cgrade-shim is for cgrade's own use\n", stderr);
        return STATUS_USAGE;
    }
    string_list theirs = strings_of(arena, (const char *const *)argv + 2);
    string_list strangers = setting(arena, SHIM_STRANGERS);
    bool own = count_sources(&theirs, &strangers) > 0;
    if (own && (makes_a_program(&theirs) || strings_contain(&theirs, "-c"))) {
        record(arena, &theirs);
    }
    string_list unwanted = setting(arena, SHIM_UNWANTED);
    string_list kept = flags_without(arena, &theirs, &unwanted);
    string_list flags = {ours.items + 1, ours.count - 1, 0};
    string_list libraries = setting(arena, SHIM_LIBRARIES);

    /* Ours come last, so that they win where the two disagree. */
    string_list command = STRINGS(arena, ours.items[0]);
    strings_extend(arena, &command, &kept);
    strings_extend(arena, &command, &flags);
    if (!own && count_sources(&theirs, &(string_list){0}) > 0) {
        VEC_PUSH(arena, &command, "-w");
    }
    if (makes_a_program(&theirs)) {
        strings_extend(arena, &command, &libraries);
    }
    setenv("PATH", JOB_PATH, 1);
    execvp(command.items[0], strings_argv(arena, &command));
    perror(command.items[0]);
    return STATUS_GRADER_ERROR;
}
