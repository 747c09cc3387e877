#include "build/diagnostics.h"

#include "base/encoding.h"
#include "base/paths.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

/* "FILE:LINE:COLUMN: TEXT". Make and the linker give no column, and some messages have no place. */
struct message {
    const char *file; /* or NULL */
    int line;
    bool has_column;
    const char *text;
};

static struct message read_message(struct arena *arena, const char *line) {
    static const char cmake_error[] = "CMake Error at ";
    if (text_starts_with(line, cmake_error) && !strstr(line + 1, cmake_error)) {
        struct message message = read_message(arena, line + strlen(cmake_error));
        message.text = "*** ";
        return message;
    }
    const char *colon = strchr(line, ':');
    if (!colon || !isdigit((unsigned char)colon[1])) {
        return (struct message){.text = line};
    }
    char *rest = NULL;
    struct message message = {.file = arena_copy(arena, line, (size_t)(colon - line)),
                              .line = (int)strtol(colon + 1, &rest, 10)};
    message.has_column = rest[0] == ':' && isdigit((unsigned char)rest[1]);
    message.text = rest + strspn(rest, ":0123456789 ");
    return message;
}

/* The name under which the file is supplied, or NULL. */
static const char *supplied_as(const course_file_list *supplied, const char *path) {
    VEC_EACH (file, supplied) {
        if (path && text_equal(path_name(file->name), path_name(path))) {
            return file->name;
        }
    }
    return NULL;
}

static void keep_first(struct arena *arena, struct diagnostic *kept, const struct message *message,
                       size_t offset) {
    if (!kept->file) {
        *kept = (struct diagnostic){encoding_printable_line(arena, message->file), message->line,
                                    offset};
    }
}

static bool is_error(const struct message *message) {
    return text_starts_with(message->text, "error: ") ||
           text_starts_with(message->text, "fatal error: ") ||
           text_starts_with(message->text, "*** ");
}

static void read_line(struct arena *arena, const char *line, size_t offset,
                      const course_file_list *supplied, struct diagnostics *found) {
    SCOPED_ARENA(scratch);
    struct message message = read_message(scratch, line);
    const char *owner = supplied_as(supplied, message.file);
    found->has_error |= strstr(line, " error: ") != NULL;
    found->lacks_folder |=
        text_ends_with(line, "No such file or directory") &&
        (strstr(line, "can't create ") || strstr(line, "cannot open output ") ||
         strstr(line, "opening dependency file ") || text_starts_with(line, "ar: "));
    found->werror |= strstr(line, "[-Werror") != NULL;
    found->undeclared += text_ends_with(line, "implicit-function-declaration]");
    if (!message.file) {
        return;
    }
    if (is_error(&message) && !found->error.file) {
        keep_first(arena, &found->error, &message, offset);
        found->failing_supplied = owner;
        found->lacks_include = strstr(line, "No such file") || strstr(line, "file not found");
    } else if (message.has_column && text_starts_with(message.text, "warning: ")) {
        found->supplied_warns |= owner != NULL;
        if (!owner) {
            keep_first(arena, &found->warning, &message, offset);
        }
    }
}

static void read_lack(struct arena *arena, const char *line, struct diagnostics *found) {
    static const char *const signs[] = {
        "make*([][0-9]): +([![:blank:]/]): @(No such file or directory|Command not found)",
        "/bin/@(sh|bash): *: ?(command )not found",
        "*ld: cannot find @(-l*|*.a|*.a: *)", /* intake keeps no library that was handed in */
        "make*: ??? No rule to make target '*.a', needed by *",
        "Package * was not found in the pkg-config search path*",
        "  Could NOT find *",
        "  Could not find a package configuration file *",
        "  @(A required package was|The following required packages were) not found*",
        "  No CMAKE_*_COMPILER could be found*",
        "  @(Failed to clone repository|Each download failed|error: could not find git)*",
        "  @(Build|CMake) step for * failed*",
    };
    enum {
        LONGEST_SIGN = 300
    };
    if (strlen(line) > LONGEST_SIGN) {
        return;
    }
    found->wants_newer_cmake |= fnmatch("  CMake * or higher is required*", line, 0) == 0;
    for (size_t i = 0; i < COUNT_OF(signs) && !found->lacks; i++) {
        if (fnmatch(signs[i], line, FNM_EXTMATCH) == 0) {
            found->lacks = encoding_printable_line(arena, text_trim(arena, line));
        }
    }
}

struct diagnostics diagnostics_read(struct arena *arena, struct bytes log,
                                    const course_file_list *supplied) {
    SCOPED_ARENA(scratch);
    struct diagnostics found = {0};
    struct bytes line;
    for (struct bytes rest = log; bytes_next_line(&rest, &line);) {
        const char *text = arena_copy(scratch, line.data, line.size);
        read_lack(arena, text, &found);
        if (line.size > 0 && line.data[0] != ' ') { /* quoted source is indented */
            read_line(arena, text, (size_t)(line.data - log.data), supplied, &found);
        }
    }
    return found;
}
