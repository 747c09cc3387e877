#include "build/precompiled.h"

#include "lexer/lexer.h"
#include "tools/tools.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Making one takes about as long as it saves in this many compiles. */
enum {
    LEAST_USES = 4
};

static const char *const headers[] = {"iostream", "string",  "vector",       "fstream",
                                      "sstream",  "iomanip", "bits/stdc++.h"};

static const char *folder_name(struct arena *arena, const string_list *flags) {
    string_list linkers = STRINGS(arena, "-fuse-ld=*");
    string_list compiling = flags_without(arena, flags, &linkers);
    struct hasher hasher;
    hasher_start(&hasher, "precompiled");
    hasher_add_strings(&hasher, &compiling);
    return arena_strdup(arena, hasher_finish(&hasher).hex);
}

/* The names in the <...> includes with which a source opens. */
static string_list opening_headers(struct arena *arena, const struct part_source *source,
                                   const char *name) {
    const struct file *file = files_find(&source->files, path_join(arena, source->folder, name));
    token_list tokens = file ? lexer_read(arena, file->content, LEXER_CXX) : (token_list){0};
    string_list names = {0};
    for (size_t i = 2;
         i < tokens.count && tokens.items[i].kind == TOKEN_HEADER && *tokens.items[i].text == '<';
         i += 3) {
        const char *written = tokens.items[i].text;
        VEC_PUSH(arena, &names, arena_format(arena, "%.*s", (int)strlen(written) - 2, written + 1));
    }
    return names;
}

/* An entry of `headers`, or NULL. */
static const char *first_header(const struct part_source *source, const char *name) {
    SCOPED_ARENA(arena);
    string_list names = opening_headers(arena, source, name);
    int index = names.count > 0 ? text_index(headers, COUNT_OF(headers), names.items[0]) : -1;
    return index < 0 ? NULL : headers[index];
}

static bool opens_with_iostream(const struct part_source *source, const char *name) {
    SCOPED_ARENA(arena);
    string_list names = opening_headers(arena, source, name);
    size_t at = 0;
    while (at < names.count &&
           text_lists("algorithm array cassert cctype cfloat climits cmath cstddef cstdint cstdio "
                      "cstdlib cstring ctime ctype.h deque fstream iomanip limits list map math.h "
                      "memory queue set sstream stack stdio.h stdlib.h string string.h time.h "
                      "unordered_map utility vector",
                      names.items[at])) {
        at++;
    }
    return at < names.count && text_equal(names.items[at], headers[0]);
}

/* -include applies to every source of the command, and would take a student's file of that name. */
static bool may_read_iostream_first(const struct part *part, const struct part_source *source) {
    bool may = part->build.supplied.count == 0;
    VEC_EACH (file, &source->files) {
        may = may && !text_starts_with(path_name(file->path), headers[0]);
    }
    VEC_EACH (name, &source->compile) {
        may = may && opens_with_iostream(source, *name);
    }
    return may;
}

void precompiled_add_flags(struct arena *arena, const struct build_subject *subject,
                           const char *tool_flags, const string_list *flags, string_list *command) {
    VEC_PUSH(arena, command,
             arena_format(arena, "-isystem" SANDBOX_SHARED "/%s", folder_name(arena, flags)));
    if (tool_flags && may_read_iostream_first(subject->part, subject->source)) {
        VEC_PUSH(arena, command, "-include");
        VEC_PUSH(arena, command, headers[0]);
    }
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
    bool reordered = may_read_iostream_first(part, source);
    VEC_EACH (name, &source->compile) {
        const char *header = first_header(source, *name);
        if (header) {
            want(arena, part, BUILD_MARKED, header, wants);
        }
        if (header || reordered) {
            want(arena, part, tools[0]->flags, reordered ? headers[0] : header, wants);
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

/* Makes every `step`th of those that pay, from the `first`. */
static void make_share(const struct sandbox_config *config, const precompiled_wants *paying,
                       size_t first, size_t step) {
    mode_t mask = umask(022); /* jobs may run as another user */
    for (size_t i = first; i < paying->count; i += step) {
        struct error unused;
        struct sandbox *sandbox = sandbox_open(config, &unused);
        if (sandbox) {
            make_one(sandbox, &paying->items[i], config->shared);
        }
        sandbox_close(sandbox);
    }
    umask(mask);
}

void precompiled_make(const struct sandbox_config *config, const precompiled_wants *wants,
                      long jobs) {
    SCOPED_ARENA(arena);
    precompiled_wants paying = {0};
    VEC_EACH (want, wants) {
        if (want->uses >= LEAST_USES) {
            VEC_PUSH(arena, &paying, *want);
        }
    }
    VEC(pid_t) children = {0};
    for (size_t share = 1; share < (size_t)jobs && share < paying.count; share++) {
        pid_t child = fork();
        if (child == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            make_share(config, &paying, share, (size_t)jobs);
            _exit(STATUS_OK);
        } else if (child > 0) {
            VEC_PUSH(arena, &children, child);
        }
    }
    make_share(config, &paying, 0, (size_t)jobs);
    VEC_EACH (child, &children) {
        TEMP_FAILURE_RETRY(waitpid(*child, NULL, 0));
    }
}
