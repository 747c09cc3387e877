#include "report/content/transcript.h"

#include "course/course_file.h"
#include "report/content/words.h"
#include "report/render/glyphs.h"
#include "report/render/plain.h"
#include "tools/tools.h"

enum {
    MOST_LINES = 200,
    MOST_CHARACTERS = 400
};

static void add_block(struct buffer *text, const char *title, struct bytes content) {
    buffer_format(text, "\n%s:%s\n", title, content.size == 0 ? " (empty)" : "");
    size_t count = 0;
    for (struct bytes line; bytes_next_line(&content, &line); count++) {
        if (count < MOST_LINES) {
            buffer_format(text, "  | %s\n", glyphs_line(text->arena, line, MOST_CHARACTERS));
        }
    }
    if (count > MOST_LINES) {
        buffer_format(text, "  and %s\n",
                      words_count(text->arena, count - MOST_LINES, "more line"));
    }
}

static bool add_course_file(struct buffer *text, const char *title, const struct course_file *file,
                            struct error *error) {
    struct bytes content;
    if (!course_file_read(text->arena, file, &content, error)) {
        return false;
    }
    if (file->path) {
        add_block(text, arena_format(text->arena, "%s (%s)", title, file->path), content);
    }
    return true;
}

static bool add_case(struct buffer *text, const struct part *part,
                     const struct test_case *test_case, struct error *error) {
    buffer_format(text, "Command: ./%s", part->program);
    VEC_EACH (word, &test_case->args) {
        buffer_format(text, " %s", text_shell_quote(text->arena, *word));
    }
    buffer_add_char(text, '\n');
    const char *input = test_case->interactive ? "The interactor's input" : "Standard input";
    bool read = add_course_file(text, input, &test_case->input, error) &&
                add_course_file(text, "Dialogue", &test_case->dialogue, error);
    VEC_EACH (file, &test_case->files) {
        read = read && add_course_file(text, file->name, file, error);
    }
    return read && add_course_file(text, "Expected output", &test_case->expected, error);
}

static void add_run(struct buffer *text, const struct job_result *run) {
    add_block(text, "Output", run->output);
    if (run->errors.size > 0) {
        add_block(text, "Standard error", run->errors);
    }
    VEC_EACH (file, &run->files) {
        add_block(text, arena_format(text->arena, "It wrote %s", file->path), file->content);
    }
    buffer_format(text, "\nIt %s, after %ld ms of CPU time.\n",
                  run->talk.cut_off ? "was stopped as it asked for more input"
                                    : job_describe_end(text->arena, run),
                  run->cpu_ms);
}

static void add_verdict(struct buffer *text, const struct unit *unit,
                        const struct case_result *result) {
    struct arena *arena = text->arena;
    const struct difference *difference = &result->difference;
    buffer_format(text, "Verdict: %s. %s\n", verdict_names[result->verdict],
                  result->summary ? result->summary : "");
    if (difference->line > 0) {
        const char *sides[] = {difference->expected, difference->got};
        buffer_format(text, "First difference, at line %d (" GLYPHS_LEGEND "):\n",
                      difference->line);
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            buffer_format(text, "  %s %s\n", i == 0 ? "expected:" : "     got:",
                          sides[i] ? glyphs_visible(arena, bytes_of(sides[i])) : "(nothing more)");
        }
    }
    if (result->detail) {
        add_block(text, "Detail", bytes_of(result->detail));
    }
    for (size_t i = 0; i < tool_count; i++) {
        if (tool_concerns(i, result)) {
            buffer_format(text, "%s%s: %s.", i > 0 ? " " : "", tools[i]->short_title,
                          memory_check_names[result->checks[i]]);
        }
    }
    buffer_add_char(text, '\n');
    VEC_EACH (finding, &result->findings) {
        buffer_format(text, "- %s. %s\n", words_finding(arena, unit, finding), finding->message);
    }
}

const char *transcript_text(struct arena *arena, const struct unit *unit, const struct rerun *rerun,
                            struct error *error) {
    struct buffer text = {.arena = arena};
    buffer_format(&text, "Built with: %s\n", rerun->part.build_command);
    if (rerun->part.status == PART_BUILD_FAILED && rerun->part.build_log) {
        add_block(&text, "It does not build", bytes_of(rerun->part.build_log));
    }
    if (rerun->ran) {
        if (!add_case(&text, unit->part, rerun->test_case, error)) {
            return NULL;
        }
        add_run(&text, &rerun->run);
    }
    add_verdict(&text, unit, rerun->result);
    return plain_disarm(arena, buffer_text(&text));
}
