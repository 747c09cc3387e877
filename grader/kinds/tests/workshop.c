#include "kinds/tests/workshop.h"

#include "base/encoding.h"

/* Each command is a count and that many words, so that no word is pasted into the script. */
#define RUN_EACH "while (($#)); do \"${@:2:$1}\" || exit; shift $(($1 + 1)); done"

enum {
    MOST_OMISSIONS = 20,
    MOST_OMISSION_BYTES = 400
};

const char *workshop_path(const struct workshop *shop, const char *name) {
    struct arena *arena = shop->runner->arena;
    return path_join(arena, BUILD_FOLDER, path_resolve(arena, shop->subject->source->folder, name));
}

size_t workshop_test_index(const struct workshop *shop, const struct file *file) {
    return (size_t)(file - shop->present.items) - (shop->present.count - shop->suite.files.count);
}

string_list workshop_command(const struct workshop *shop, enum language language,
                             const char *tool_flags, bool ours) {
    struct arena *arena = shop->runner->arena;
    struct build_recipe recipe = flags_for_both_languages(arena, shop->subject->part->build);
    string_list words = flags_for(arena, &recipe, language, tool_flags, &shop->build->method);
    /* objcopy needs real objects. A framework's library does not mark a vector's spare room, and
     * ASan would report the difference. */
    string_list unwanted = STRINGS(arena, "-flto*", "-fmax-errors=*", "-Wfatal-errors");
    if (shop->suite.framework->language == LANGUAGE_CXX) {
        VEC_PUSH(arena, &unwanted, "-D_GLIBCXX_SANITIZE_*");
    }
    if (ours && language == LANGUAGE_C) {
        words = flags_without_standard(arena, &words);
    }
    return flags_without(arena, &words, &unwanted);
}

string_list workshop_private_names(const struct workshop *shop) {
    string_list names = STRINGS(shop->runner->arena, "main");
    strings_add_words(shop->runner->arena, &names, shop->suite.framework->fixtures);
    return names;
}

void workshop_omit(struct workshop *shop, const char *sentence) {
    struct arena *arena = shop->runner->arena;
    string_list *told = &shop->build->omissions;
    const char *line = encoding_printable_line(
        arena, bytes_head(arena, bytes_of(sentence), MOST_OMISSION_BYTES).data);
    if (told->count < MOST_OMISSIONS && !strings_contain(told, line)) {
        VEC_PUSH(arena, told, line);
    }
}

struct job workshop_job(const struct workshop *shop) {
    struct arena *arena = shop->runner->arena;
    struct job job = build_empty_job(arena, shop->subject);
    job.argv = STRINGS(arena, "bash", "-c", RUN_EACH, "build");
    return job;
}

void workshop_add_command(struct arena *arena, struct job *job, string_list command) {
    VEC_PUSH(arena, &job->argv, arena_format(arena, "%zu", command.count));
    strings_extend(arena, &job->argv, &command);
}

bool workshop_run(struct workshop *shop, struct job *job, const char *product, struct bytes *made,
                  struct bytes *said, struct error *error) {
    struct arena *arena = shop->runner->arena;
    struct job_result result;
    job->collect = STRINGS(arena, arena_format(arena, "*/%s", product));
    if (!runner_run(shop->runner, job, &result, error)) {
        return false;
    }
    const struct file *file = files_find(&result.files, workshop_path(shop, product));
    *made = file && job_succeeded(&result) ? file->content : (struct bytes){0};
    *said = result.errors;
    if (result.end > JOB_SIGNALLED) {
        shop->build->hit_limit = true;
        buffer_format(&shop->log, "The build was stopped: it %s.\n", job_limit_words[result.end]);
    }
    /* A compiler that has made something works, and other students' units can use it at once. */
    return made->size == 0 || runner_keep(shop->runner, error);
}
