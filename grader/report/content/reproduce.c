#include "report/content/reproduce.h"

#include "course/course_file.h"
#include "kinds/kinds.h"
#include "tools/tools.h"

#include <string.h>

enum {
    MOST_SPELLED_BYTES = 1024
};

static void add_printf(struct buffer *commands, struct bytes content) {
    buffer_add_text(commands, "printf '");
    for (size_t i = 0; i < content.size; i++) {
        unsigned char c = (unsigned char)content.data[i];
        if (c == '\n' || c == '\t') {
            buffer_add_text(commands, c == '\n' ? "\\n" : "\\t");
        } else if (c < ' ' || c > '~' || strchr("'\\%[", c) || (c == '-' && i == 0)) {
            buffer_format(commands, "\\%03o", c);
        } else {
            buffer_add_char(commands, (char)c);
        }
    }
    buffer_add_char(commands, '\'');
}

/* A command that prints the file. A large one is named as the student kit has it. */
static void add_content(struct buffer *commands, const struct part *part,
                        const struct course_file *file) {
    SCOPED_ARENA(scratch);
    struct bytes content;
    struct error unreadable;
    if (course_file_read(scratch, file, &content, &unreadable) &&
        content.size <= MOST_SPELLED_BYTES) {
        add_printf(commands, content);
    } else {
        const char *path =
            arena_format(scratch, "cases/%s/%s", part->name, part_file_name(part, file));
        buffer_format(commands, "cat %s", text_shell_quote(scratch, path));
    }
}

static void add_run(struct buffer *commands, const struct part *part,
                    const struct test_case *test_case, const char *runner) {
    struct arena *arena = commands->arena;
    if (!kind_of(test_case)->one_run) {
        buffer_format(commands, "./check --part %s YOUR-WORK # in the student kit\n", part->name);
        return;
    }
    VEC_EACH (file, &test_case->files) {
        add_content(commands, part, file);
        buffer_format(commands, " > %s\n", text_shell_quote(arena, file->name));
    }
    if (test_case->input.path) {
        add_content(commands, part, &test_case->input);
        buffer_add_text(commands, " | ");
    }
    buffer_format(commands, "%s./%s", runner, text_shell_quote(arena, part->program));
    VEC_EACH (argument, &test_case->args) {
        buffer_format(commands, " %s", text_shell_quote(arena, *argument));
    }
    buffer_add_char(commands, '\n');
}

const char *reproduce_case(struct arena *arena, const struct unit *unit,
                           const struct test_case *test_case) {
    struct buffer commands = {.arena = arena};
    if (unit->result.build_command && kind_of(test_case)->one_run) {
        buffer_format(&commands, "%s\n", unit->result.build_command);
    }
    add_run(&commands, unit->part, test_case, "");
    return buffer_text(&commands);
}

/* A compiler's command that flags can be added to, which `make` is not. */
static const char *direct_build(struct arena *arena, const struct unit *unit) {
    const char *command = unit->result.build_command;
    if (command && !text_starts_with(command, "make")) {
        return command;
    }
    const char *ending = ".c";
    VEC_EACH (file, &unit->files) {
        const char *own = path_ending(file->name);
        ending = text_equal(own, ".cpp") || text_equal(own, ".cc") ? own : ending;
    }
    return arena_format(arena, "%s -o %s *%s -lm", text_equal(ending, ".c") ? "gcc" : "g++",
                        text_shell_quote(arena, unit->part->program), ending);
}

const char *reproduce_finding(struct arena *arena, const struct unit *unit,
                              const struct test_case *test_case, const char *finder) {
    struct buffer commands = {.arena = arena};
    buffer_format(&commands, "%s %s\n", direct_build(arena, unit), tool_finder(finder)->flags);
    add_run(&commands, unit->part, test_case, tool_finder(finder)->command);
    return buffer_text(&commands);
}
