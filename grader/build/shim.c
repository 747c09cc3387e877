#include "build/shim.h"

#include "lexer/endings.h"

#include <fnmatch.h>
#include <string.h>

#define SHIM_FOLDER "compilers"
#define LOG_NAME "commands"

bool shim_is_source(const char *name) {
    return *name != '-' && ending_is_source(name);
}

/* The language of a compiler's name, such as "gcc-13", or -1. */
static int compiler_language(const char *name) {
    static const char *const patterns[LANGUAGE_COUNT] = {
        "@(gcc|cc|clang|c89|c99)?(-+([0-9.]))",
        "@(g++|c++|clang++)?(-+([0-9.]))",
    };
    for (int language = 0; strlen(name) < 20 && language < LANGUAGE_COUNT; language++) {
        if (fnmatch(patterns[language], name, FNM_EXTMATCH) == 0) {
            return language;
        }
    }
    return -1;
}

/* Adds the compilers that a Makefile names, and takes the folder off those named by a full path,
 * which would pass the shim by or exist only on the student's own machine. */
static void redirect_compilers(struct arena *arena, struct file *makefile, string_list *names) {
    const char *text = makefile->content.data;
    string_list words = text_split(arena, text, " \t\n=@;()\"'");
    VEC_EACH (word, &words) {
        const char *name = path_name(*word);
        if (compiler_language(name) < 0) {
            continue;
        }
        if (!strings_contain(names, name)) {
            VEC_PUSH(arena, names, name);
        }
        if (**word == '/' && strstr(text, *word)) {
            text = text_replace(arena, text, *word, name);
            makefile->content = bytes_of(text);
        }
    }
}

static void set_words(struct arena *arena, struct job *job, const char *name, string_list words) {
    const char *value = strings_join(arena, &words, SHIM_SEPARATOR);
    VEC_PUSH(arena, &job->environment, arena_format(arena, "%s=%s", name, value));
}

static string_list strangers_among(struct arena *arena, const struct part_source *source) {
    string_list own = {0};
    string_list strangers = {0};
    VEC_EACH (path, &source->compile) {
        VEC_PUSH(arena, &own, path_name(*path));
    }
    VEC_EACH (file, &source->files) {
        if (shim_is_source(file->path) && !strings_contain(&own, path_name(file->path))) {
            VEC_PUSH(arena, &strangers, path_name(file->path));
        }
    }
    return strangers;
}

/* A project's sources lie apart from the supplied headers, and CMake names them by full paths,
 * which __FILE__ would then hold. */
static string_list project_flags(struct arena *arena, const struct build_subject *subject,
                                 const char *root) {
    string_list flags = {0};
    if (subject->source->project && subject->part->build.supplied.count > 0) {
        VEC_PUSH(arena, &flags, arena_format(arena, "-iquote%s", root));
    }
    if (subject->source->project) {
        VEC_PUSH(arena, &flags, arena_format(arena, "-fmacro-prefix-map=%s/=", root));
    }
    return flags;
}

void shim_install(struct arena *arena, struct job *job, const struct build_subject *subject,
                  const char *tool_flags, const struct build_method *method) {
    const struct build_recipe *recipe = &subject->part->build;
    const char *root = path_resolve(arena, SANDBOX_WORK, job->folder);
    string_list more = project_flags(arena, subject, root);
    string_list names = STRINGS(arena, "cc", "gcc", "c++", "g++", "clang", "clang++");
    VEC_EACH (file, &job->files) {
        if (fnmatch("@(*makefile|*.mk|CMakeLists.txt|*.cmake)", path_name(file->path),
                    FNM_CASEFOLD | FNM_EXTMATCH) == 0) {
            redirect_compilers(arena, file, &names);
        }
    }
    VEC_EACH (name, &names) {
        const char *script = arena_format(arena, "#!/bin/sh\nexec \"$CGRADE_SHIM\" %d \"$@\"\n",
                                          compiler_language(*name));
        VEC_PUSH(arena, &job->files,
                 (struct file){path_join(arena, SHIM_FOLDER, *name), bytes_of(script)});
    }
    VEC_PUSH(arena, &job->environment, "PATH=" SANDBOX_WORK "/" SHIM_FOLDER ":" JOB_PATH);
    VEC_PUSH(arena, &job->environment, "CGRADE_SHIM=" SANDBOX_TOOLS "/cgrade-shim");
    VEC_PUSH(arena, &job->environment, SHIM_LOG "=" SANDBOX_LOGS "/" LOG_NAME);
    set_words(arena, job, SHIM_UNWANTED, flags_unwanted(arena, tool_flags, method));
    set_words(arena, job, SHIM_STRANGERS, strangers_among(arena, subject->source));
    set_words(arena, job, SHIM_ROOT, STRINGS(arena, root));
    set_words(arena, job, SHIM_AS_WRITTEN, STRINGS(arena, method->as_written ? "yes" : NULL));
    set_words(arena, job, SHIM_LIBRARIES,
              method->as_written ? (string_list){0} : recipe->libraries);
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        string_list command = flags_for(arena, recipe, (enum language)language, tool_flags, method);
        strings_extend(arena, &command, &more);
        set_words(arena, job, arena_format(arena, SHIM_COMMAND "%d", language), command);
    }
}

command_list shim_commands(struct arena *arena, const struct job_result *result) {
    command_list commands = {0};
    const struct file *log = files_find(&result->logs, LOG_NAME);
    string_list lines = text_split(arena, log ? log->content.data : "", "\n");
    VEC_EACH (line, &lines) {
        VEC_PUSH(arena, &commands, text_split(arena, *line, SHIM_SEPARATOR));
    }
    return commands;
}

struct bytes shim_messages(struct arena *arena, const struct job_result *result) {
    const struct file *root = files_find(&result->logs, LOG_NAME SHIM_ROOT_ENDING);
    struct bytes errors = result->errors;
    bool plain = root && root->content.size > 1 && *root->content.data == '/' &&
                 !memchr(errors.data, '\0', errors.size);
    return plain ? bytes_of(text_replace(arena, errors.data, root->content.data, "")) : errors;
}
