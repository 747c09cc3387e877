#include "report/content/reproduce.h"

#include "base/encoding.h"
#include "course/course_file.h"
#include "kinds/kinds.h"
#include "report/render/plain.h"
#include "tools/tools.h"

#include <string.h>

enum {
    MOST_LEGIBLE_BYTES = 50, /* of one line, in a printf */
    MOST_SPELLED_BYTES = 300,
    MOST_DOCUMENT_BYTES = 2000,
    MOST_DOCUMENT_LINES = 20, /* in all the here-documents of a case */
    SHOWN_FLOOD_BYTES = 1000,
};

struct script {
    struct buffer text;
    const struct store *store;
    const struct unit *unit;
    const struct case_mark *mark;
    size_t document_lines;
    bool uses_kit;
    bool uses_case_in_kit;
    course_file_list unshown;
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

/* Whether any of the blank-separated pieces is in the student's source. */
static bool source_has(const struct script *script, const char *pieces) {
    SCOPED_ARENA(arena);
    string_list wanted = text_split(arena, pieces, " ");
    bool found = false;
    VEC_EACH (file, &script->unit->files) {
        struct bytes content;
        bool read = store_get(arena, script->store, &file->content, &content);
        VEC_EACH (piece, &wanted) {
            found = found || (read && bytes_contain(content, *piece));
        }
    }
    return found;
}

/* A name as a word that no command takes for an option. */
static const char *operand(struct arena *arena, const char *name) {
    return text_shell_quote(arena, *name == '-' ? arena_format(arena, "./%s", name) : name);
}

static const char *in_kit(struct script *script, const struct course_file *file) {
    struct arena *arena = script->text.arena;
    const struct part *part = script->unit->part;
    script->uses_kit = true;
    return arena_format(arena, "\"$KIT\"/%s",
                        text_shell_quote(arena, arena_format(arena, "cases/%s/%s", part->name,
                                                             part_file_name(part, file))));
}

static size_t count_newlines(struct bytes content) {
    size_t count = 0;
    for (size_t i = 0; i < content.size; i++) {
        count += content.data[i] == '\n';
    }
    return count;
}

/* Whether it comes through a report and a here-document unchanged. */
static bool fits_a_document(const struct script *script, struct bytes content) {
    SCOPED_ARENA(arena);
    return content.size > 0 && content.size <= MOST_DOCUMENT_BYTES &&
           content.data[content.size - 1] == '\n' && !bytes_contain(content, "EOF") &&
           !bytes_contain(content, "\r") &&
           script->document_lines + count_newlines(content) <= MOST_DOCUMENT_LINES &&
           bytes_equal(content, bytes_of(plain_disarm(arena, encoding_printable(arena, content))));
}

static void add_folder_of(struct script *script, const char *name) {
    const char *slash = strrchr(name, '/');
    if (slash) {
        struct arena *arena = script->text.arena;
        buffer_format(&script->text, "mkdir -p %s\n",
                      operand(arena, arena_copy(arena, name, (size_t)(slash - name))));
    }
}

/* Writes the file as `name`, and gives the word for it. One that is `movable` may stay in the kit.
 */
static const char *add_file(struct script *script, const struct course_file *file, const char *name,
                            bool movable) {
    SCOPED_ARENA(scratch);
    struct buffer *text = &script->text;
    const char *word = operand(text->arena, name);
    struct bytes content = {0};
    struct error unreadable;
    bool read = course_file_read(scratch, file, &content, &unreadable);
    bool legible = read && content.size <= MOST_LEGIBLE_BYTES && count_newlines(content) <= 2;
    add_folder_of(script, name);
    if (read && !legible && fits_a_document(script, content)) {
        buffer_format(text, "cat > %s <<'EOF'\n%sEOF\n", word, content.data);
        script->document_lines += count_newlines(content);
        return word;
    }
    if (!legible) {
        VEC_PUSH(text->arena, &script->unshown, *file);
    }
    bool spelled = read && content.size <= MOST_SPELLED_BYTES;
    script->uses_case_in_kit |= !spelled;
    if (spelled) {
        add_printf(text, content);
        buffer_format(text, " > %s\n", word);
    } else if (movable) {
        return in_kit(script, file);
    } else {
        buffer_format(text, "cp %s %s\n", in_kit(script, file), word);
    }
    return word;
}

/* Makes the student's folder what the build saw, and loses none of their files. */
static void add_sources(struct script *script) {
    struct arena *arena = script->text.arena;
    VEC_EACH (file, &script->unit->files) {
        const char *given = file->original ? path_name(file->original) : file->name;
        if (!strchr(file->name, '/') && !text_equal(given, file->name)) {
            buffer_format(&script->text, "[ -e %s ] || ln -s %s %s\n", operand(arena, file->name),
                          operand(arena, given), operand(arena, file->name));
        }
    }
    VEC_EACH (file, &script->unit->part->build.supplied) {
        add_folder_of(script, file->name);
        buffer_format(&script->text, "cp --backup=t %s %s\n", in_kit(script, file),
                      operand(arena, file->name));
    }
}

static void add_tool_build(struct script *script, const struct finder *finder) {
    struct arena *arena = script->text.arena;
    const struct part_result *result = &script->unit->result;
    const char *command = result->rerun_compile ? result->rerun_compile : result->build_command;
    bool sanitized = strstr(command, " -fsanitize=");
    string_list flags = text_split(arena, finder->flags, " ");
    buffer_add_text(&script->text, command);
    VEC_EACH (flag, &flags) {
        bool idle = text_lists(command, *flag) ||
                    (text_starts_with(*flag, "-fno-sanitize") && !sanitized) ||
                    (text_starts_with(*flag, "-D_GLIBCXX") && !source_has(script, "vector<"));
        buffer_format(&script->text, "%s%s", idle ? "" : " ", idle ? "" : *flag);
    }
    buffer_format(&script->text, "%s%s\n", strstr(command, " -O") ? " -O0" : "",
                  strstr(command, " -Werror") ? " -w" : "");
}

/* What stands before the program, so that it stops as it did in marking and not later. */
static const char *limit_for(const struct script *script) {
    struct arena *arena = script->text.arena;
    const struct limits *limits = &script->unit->part->limits;
    enum verdict verdict = script->mark->result->verdict;
    /* Nobody types that fast, and timeout would keep the program from the terminal. */
    if (verdict == VERDICT_TIMED_OUT && !script->mark->test_case->dialogue.path) {
        return arena_format(arena, "timeout -v %g ", (double)limits->cpu_ms / 1000);
    }
    return verdict == VERDICT_OUT_OF_MEMORY && !script->unit->result.rerun_settings
               ? arena_format(arena, "prlimit --data=%ld ", limits->memory_bytes)
               : "";
}

/* In marking, the output is not a terminal, which decides when buffered text is written. */
static const char *ending_for(const struct script *script) {
    enum verdict verdict = script->mark->result->verdict;
    if (verdict == VERDICT_OUTPUT_LIMIT) {
        return arena_format(script->text.arena, " | head -c %d", SHOWN_FLOOD_BYTES);
    }
    if (verdict == VERDICT_BAD_EXIT) {
        return "; echo \"exit status $?\"";
    }
    return verdict == VERDICT_WRONG_OUTPUT &&
                   source_has(script, "fork( _exit( _Exit( execl execv system( write( isatty(")
               ? " | cat"
               : "";
}

static void add_run(struct script *script, const char *before, const char *after) {
    struct arena *arena = script->text.arena;
    const struct test_case *test_case = script->mark->test_case;
    const char *input_name = arena_format(arena, "%s.in", test_case->name);
    VEC_EACH (file, &test_case->files) {
        add_file(script, file, file->name, false);
        input_name = text_equal(file->name, input_name) ? "standard.input" : input_name;
    }
    const char *input =
        test_case->input.path ? add_file(script, &test_case->input, input_name, true) : "/dev/null";
    buffer_format(&script->text, "%s%s./%s",
                  source_has(script, "setlocale locale(") ? "LC_ALL=C.UTF-8 " : "", before,
                  text_shell_quote(arena, script->unit->part->program));
    VEC_EACH (argument, &test_case->args) {
        buffer_format(&script->text, " %s", text_shell_quote(arena, *argument));
    }
    if (test_case->dialogue.path) {
        buffer_add_text(&script->text, " # and type the conversation's input\n");
        return;
    }
    buffer_format(&script->text, " < %s%s\n", input, after);
}

static void add_marked_build(struct script *script) {
    const struct part_result *result = &script->unit->result;
    buffer_format(&script->text, "%s\n",
                  result->rerun_build ? result->rerun_build : result->build_command);
}

static void add_marked_run(struct script *script) {
    const struct part_result *result = &script->unit->result;
    add_marked_build(script);
    add_run(script,
            arena_format(script->text.arena, "%s%s",
                         result->rerun_settings ? result->rerun_settings : "", limit_for(script)),
            ending_for(script));
}

/* A finder's settings bear on unset memory, and on faults that are not in an allocated block. */
static bool needs_settings(const struct case_result *result, const struct finding *finding) {
    bool set = false;
    for (size_t i = 0; i < tool_count; i++) {
        set |= tools[i]->finds & KIND_BIT(FINDING_UNINITIALISED) &&
               result->checks[i] != MEMORY_NOT_CHECKED;
    }
    return !set || findings_kinds(&result->findings) & KIND_BIT(FINDING_UNINITIALISED) ||
           (finding->kind == FINDING_INVALID_ACCESS && !finding->origin.file);
}

static void add_tool_run(struct script *script, const struct finding *finding) {
    const struct finder *finder = tool_finder(finding->finder);
    bool all_leaks = script->unit->part->all_leaks && finding->kind == FINDING_LEAK;
    add_tool_build(script, finder);
    bool with_settings = finder->settings && needs_settings(script->mark->result, finding);
    add_run(script,
            arena_format(script->text.arena, "%s%s%s", with_settings ? finder->settings : "",
                         finder->command, all_leaks && finder->all_leaks ? finder->all_leaks : ""),
            "");
}

/* Whether the run needed nothing of ours beside the program. */
static bool is_plain_run(const struct case_mark *mark) {
    const struct test_case *test_case = mark->test_case;
    return kind_of(test_case)->one_run && !test_case->interactive && !test_case->client.path &&
           !test_case->server.path && !mark->result->failed_allocation.file;
}

static const char *where(const struct script *script) {
    return script->uses_kit
               ? "in the folder of your source, with KIT set to the student kit's folder"
               : "in the folder of your source";
}

struct reproduction reproduce_build(struct arena *arena, const struct unit *unit) {
    struct script script = {.text.arena = arena, .unit = unit};
    if (unit->result.build_command) {
        add_sources(&script);
        add_marked_build(&script);
    }
    return (struct reproduction){.commands = buffer_text(&script.text), .where = where(&script)};
}

struct reproduction reproduce(struct arena *arena, const struct store *store,
                              const struct unit *unit, const struct case_mark *mark,
                              const struct finding *finding) {
    bool has_kit = case_is_in_kit(unit->part, mark->test_case);
    if (!is_plain_run(mark) || !unit->result.build_command) {
        return (struct reproduction){
            .commands = has_kit
                            ? arena_format(arena, "./check --part %s YOUR-WORK\n", unit->part->name)
                            : NULL,
            .where = "in the student kit"};
    }
    struct script script = {.text.arena = arena, .store = store, .unit = unit, .mark = mark};
    add_sources(&script);
    if (finding) {
        add_tool_run(&script, finding);
    } else {
        add_marked_run(&script);
    }
    if (script.uses_case_in_kit && !has_kit) {
        return (struct reproduction){.where = where(&script), .unshown = script.unshown};
    }
    bool clocked = !unit->part->real_clock && source_has(&script, "time( ::now( gettimeofday(");
    return (struct reproduction){
        buffer_text(&script.text), where(&script),
        clocked ? "Your program reads the clock, so its result can differ from run to run. The "
                  "student kit's ./check sets the clock as marking does."
                : NULL,
        script.unshown};
}
