/* The man page and the Bash completion, written from the tables that parse the command line. */
#include "base/asset.h"
#include "base/version.h"
#include "cli/commands.h"
#include "sandbox/sandbox.h"

#include <stdio.h>

DECLARE_ASSET(cgrade_manual_man);
DECLARE_ASSET(cgrade_completion_bash);

/* Each option that any of the commands takes, once. */
static option_list all_options(struct arena *arena, const subcommand_list *commands) {
    struct buffer names = {.arena = arena};
    VEC_EACH (command, commands) {
        buffer_format(&names, "%s ", (*command)->options);
    }
    return options_named(arena, buffer_text(&names));
}

/* Such as "--out --jobs". */
static const char *option_words(struct arena *arena, const struct command *command) {
    option_list options = options_named(arena, command->options);
    string_list words = {0};
    VEC_EACH (option, &options) {
        VEC_PUSH(arena, &words, arena_format(arena, "--%s", option->name));
    }
    return strings_join(arena, &words, " ");
}

/* Text that roff prints as it is, so that it can be pasted into a shell. */
static const char *roff(struct arena *arena, const char *text) {
    static const char *const swaps[][2] = {{"\\", "\\e"},  {"-", "\\-"},    {"'", "\\(aq"},
                                           {"~", "\\(ti"}, {"\"", "\\(dq"}, {"\n", "\n\\&"}};
    for (size_t i = 0; i < COUNT_OF(swaps); i++) {
        text = text_replace(arena, text, swaps[i][0], swaps[i][1]);
    }
    return arena_format(arena, "\\&%s", text);
}

static void describe_command(struct buffer *page, const struct command *command) {
    struct arena *arena = page->arena;
    buffer_format(page, ".TP\n\\fBcgrade %s\\fR \\fI%s\\fR\n%s.\n", roff(arena, command->name),
                  roff(arena, command->operands), roff(arena, command->summary));
    if (*command->options) {
        buffer_format(page, ".IP\nOptions: %s\n", roff(arena, option_words(arena, command)));
    }
    string_list examples = text_split(arena, command->examples ? command->examples : "", "\n");
    VEC_EACH (example, &examples) {
        buffer_format(page, "%s\n$ %s\n", example == examples.items ? ".IP" : ".br",
                      roff(arena, *example));
    }
}

static bool run_man_page(struct arena *arena, const struct options *given, struct error *error) {
    (void)given, (void)error;
    subcommand_list commands = commands_visible(arena);
    struct buffer command_text = {.arena = arena};
    VEC_EACH (command, &commands) {
        describe_command(&command_text, *command);
    }
    option_list options = all_options(arena, &commands);
    struct buffer option_text = {.arena = arena};
    VEC_EACH (option, &options) {
        buffer_format(&option_text, ".TP\n\\fB\\-\\-%s\\fR \\fI%s\\fR\n%s\n",
                      roff(arena, option->name), roff(arena, option->value),
                      roff(arena, option->help));
    }
    const char *page =
        text_replace(arena, asset_cgrade_manual_man.data, "@VERSION@", CGRADE_VERSION);
    page = text_replace(arena, page, "@COMMANDS@\n", buffer_text(&command_text));
    fputs(text_replace(arena, page, "@OPTIONS@\n", buffer_text(&option_text)), stdout);
    return true;
}

const struct command man_page_command = {
    .name = "man-page",
    .operands = "",
    .options = "",
    .run = run_man_page,
};

static const char *completion_tables(struct arena *arena) {
    subcommand_list commands = commands_visible(arena);
    struct buffer tables = {.arena = arena};
    VEC_EACH (command, &commands) {
        buffer_format(&tables, "    options[%s]='%s'\n    operands[%s]=%s\n", (*command)->name,
                      option_words(arena, *command), (*command)->name,
                      text_shell_quote(arena, (*command)->operands));
    }
    option_list options = all_options(arena, &commands);
    VEC_EACH (option, &options) {
        if (*option->value) {
            buffer_format(&tables, "    values[--%s]=%s\n", option->name,
                          text_shell_quote(arena, option->value));
        }
    }
    return buffer_text(&tables);
}

static bool run_completion(struct arena *arena, const struct options *given, struct error *error) {
    (void)given, (void)error;
    string_list layers = {0};
    for (size_t i = 0; i < LAYER_COUNT; i++) {
        VEC_PUSH(arena, &layers, sandbox_layer_names[i]);
    }
    const char *script = text_replace(arena, asset_cgrade_completion_bash.data, "@LAYERS@",
                                      strings_join(arena, &layers, " "));
    fputs(text_replace(arena, script, "    # @TABLES@\n", completion_tables(arena)), stdout);
    return true;
}

const struct command completion_command = {
    .name = "completion",
    .operands = "",
    .options = "",
    .run = run_completion,
};
