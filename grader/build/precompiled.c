#include "build/precompiled.h"

#include "build/flags.h"
#include "lexer/lexer.h"
#include "tools/tools.h"

#include <sys/stat.h>

/* Making one takes about as long as it saves in this many compiles. */
enum {
    LEAST_USES = 4
};

static const char *folder_name(struct arena *arena, const string_list *flags) {
    struct hasher hasher;
    hasher_start(&hasher, "precompiled");
    hasher_add_strings(&hasher, flags);
    return arena_strdup(arena, hasher_finish(&hasher).hex);
}

const char *precompiled_flag(struct arena *arena, const string_list *flags) {
    return arena_format(arena, "-isystem" SANDBOX_SHARED "/%s", folder_name(arena, flags));
}

static const char *first_header(struct bytes source) {
    static const char *const headers[] = {"iostream", "string",  "vector",       "fstream",
                                          "sstream",  "iomanip", "bits/stdc++.h"};
    SCOPED_ARENA(arena);
    token_list tokens = lexer_read(arena, source, LEXER_CXX);
    for (size_t i = 0; tokens.count > 2 && i < COUNT_OF(headers); i++) {
        if (tokens.items[2].kind == TOKEN_HEADER &&
            text_equal(tokens.items[2].text, arena_format(arena, "<%s>", headers[i]))) {
            return headers[i];
        }
    }
    return NULL;
}

static void want(struct arena *arena, const struct part *part, const char *tool_flags,
                 const char *header, precompiled_wants *wants) {
    SCOPED_ARENA(scratch);
    const struct build_method plain = {0};
    string_list flags = flags_for(scratch, &part->build, LANGUAGE_CXX, tool_flags, &plain);
    VEC_EACH (known, wants) {
        if (known->header == header &&
            text_equal(folder_name(scratch, &known->flags), folder_name(scratch, &flags))) {
            known->uses++;
            return;
        }
    }
    flags = flags_for(arena, &part->build, LANGUAGE_CXX, tool_flags, &plain);
    VEC_PUSH(arena, wants, (struct precompiled_want){flags, header, 1});
}

void precompiled_count(struct arena *arena, const struct part *part,
                       const struct part_source *source, precompiled_wants *wants) {
    if (source->language != LANGUAGE_CXX || (part_has_build_file(part) && source->has_makefile)) {
        return;
    }
    SCOPED_ARENA(scratch);
    VEC_EACH (name, &source->compile) {
        const struct file *file =
            files_find(&source->files, path_join(scratch, source->folder, *name));
        const char *header = file ? first_header(file->content) : NULL;
        if (header) {
            want(arena, part, BUILD_MARKED, header, wants);
            want(arena, part, tools[0]->flags, header, wants);
        }
    }
}

static void make_one(struct sandbox *sandbox, const struct precompiled_want *want,
                     const char *shared) {
    SCOPED_ARENA(arena);
    struct job job = {.collect = STRINGS(arena, "made"), .limits = job_tool_limits};
    job.limits.disk_bytes *= 2;
    string_list rest = STRINGS(arena, "-x", "c++-header", "-o", "made", "header");
    strings_extend(arena, &job.argv, &want->flags);
    strings_extend(arena, &job.argv, &rest);
    VEC_PUSH(
        arena, &job.files,
        (struct file){"header", bytes_of(arena_format(arena, "#include <%s>\n", want->header))});
    const char *path =
        arena_format(arena, "%s/%s/%s", shared, folder_name(arena, &want->flags), want->header);
    /* gcc needs a header beside it, for an #include that is not the file's first. */
    const char *onward = arena_format(arena, "#include_next <%s>\n", want->header);
    struct job_result result;
    struct error unused;
    if (sandbox_run(arena, sandbox, &job, &result, &unused) && job_succeeded(&result) &&
        result.files.count == 1 && file_write(path, bytes_of(onward), &unused)) {
        file_write(arena_format(arena, "%s.gch", path), result.files.items[0].content, &unused);
    }
}

void precompiled_make(const struct sandbox_config *config, const precompiled_wants *wants) {
    mode_t mask = umask(022); /* jobs may run as another user */
    VEC_EACH (want, wants) {
        if (want->uses >= LEAST_USES) {
            struct error unused;
            struct sandbox *sandbox = sandbox_open(config, &unused);
            if (sandbox) {
                make_one(sandbox, want, config->shared);
            }
            sandbox_close(sandbox);
        }
    }
    umask(mask);
}
