#include "build/direct.h"

#include "build/precompiled.h"
#include "build/shim.h"
#include "intake/file_kinds.h"

#include <string.h>

/* Runs the command in the next $1 words and then the one in the rest, so that no word is pasted
 * into a script. */
#define RUN_BOTH "\"${@:2:$1}\" && exec \"${@:$1+2}\""

/* A folder of the student's, such as include/NAME/ placed as NAME/, may have the program's name. */
static const char *output_name(struct arena *arena, const struct build_subject *subject) {
    const char *program = subject->part->program;
    const char *path = path_join(arena, subject->source->folder, program);
    VEC_EACH (file, &subject->source->files) {
        if (path_within(file->path, path) && !text_equal(file->path, path)) {
            return arena_format(arena, "%s.out", program);
        }
    }
    return program;
}

/* The supplied C++ of work in C, which the C command cannot build. */
static string_list compiled_apart(struct arena *arena, const struct build_subject *subject) {
    string_list names = {0};
    VEC_EACH (supplied, &subject->part->build.supplied) {
        if (subject->source->language == LANGUAGE_C && shim_is_source(supplied->name) &&
            !text_ends_with(supplied->name, ".c")) {
            VEC_PUSH(arena, &names, supplied->name);
        }
    }
    return names;
}

/* What follows the flags. No file's name can pass for an option or "@file". */
static string_list operands(struct arena *arena, const struct build_subject *subject,
                            const string_list *apart) {
    string_list words = {0};
    strings_extend(arena, &words, &subject->source->search);
    VEC_PUSH(arena, &words, "-o");
    VEC_PUSH(arena, &words, output_name(arena, subject));
    VEC_EACH (name, &subject->source->compile) {
        if (!name_is_header(*name)) {
            VEC_PUSH(arena, &words,
                     strchr("-@", **name) ? arena_format(arena, "./%s", *name) : *name);
        }
    }
    VEC_EACH (supplied, &subject->part->build.supplied) {
        if (strings_contain(apart, supplied->name)) {
            VEC_PUSH(arena, &words, arena_format(arena, "%s.o", name_stem(arena, supplied->name)));
        } else if (shim_is_source(supplied->name)) {
            VEC_PUSH(arena, &words, supplied->name);
        }
    }
    strings_extend(arena, &words, &subject->part->build.libraries);
    if (apart->count > 0) {
        VEC_PUSH(arena, &words, "-lstdc++");
    }
    return words;
}

/* Starts the job's arguments with the command that compiles `apart`, and returns it as typed. */
static const char *compile_first(struct arena *arena, const struct build_subject *subject,
                                 const char *tool_flags, const struct build_method *method,
                                 const string_list *apart, struct job *job) {
    struct build_recipe recipe = flags_for_both_languages(arena, subject->part->build);
    string_list rest = STRINGS(arena, "-c");
    strings_extend(arena, &rest, &subject->source->search);
    strings_extend(arena, &rest, apart);
    string_list command = flags_for(arena, &recipe, LANGUAGE_CXX, tool_flags, method);
    strings_extend(arena, &command, &rest);
    job->argv =
        STRINGS(arena, "bash", "-c", RUN_BOTH, "build", arena_format(arena, "%zu", command.count));
    strings_extend(arena, &job->argv, &command);
    return arena_format(
        arena, "%s && ",
        flags_as_typed(arena, flags_of_rubric(arena, &recipe, LANGUAGE_CXX, method), &rest));
}

const char *direct_set_command(struct arena *arena, const struct build_subject *subject,
                               const char *tool_flags, const struct build_method *method,
                               struct job *job) {
    const struct build_recipe *recipe = &subject->part->build;
    enum language language = subject->source->language;
    string_list apart = compiled_apart(arena, subject);
    const char *first =
        apart.count > 0 ? compile_first(arena, subject, tool_flags, method, &apart, job) : "";
    string_list flags = flags_for(arena, recipe, language, tool_flags, method);
    string_list rest = operands(arena, subject, &apart);
    strings_extend(arena, &job->argv, &flags);
    if (language == LANGUAGE_CXX) {
        precompiled_add_flags(arena, subject, tool_flags, &flags, &job->argv);
    }
    strings_extend(arena, &job->argv, &rest);
    job->collect = STRINGS(arena, arena_format(arena, "*/%s", output_name(arena, subject)));
    return arena_format(
        arena, "%s%s", first,
        flags_as_typed(arena, flags_of_rubric(arena, recipe, language, method), &rest));
}
