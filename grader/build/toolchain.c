#include "build/toolchain.h"

#include "base/paths.h"
#include "base/process.h"
#include "sandbox/box.h"

#include <fts.h>
#include <glob.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void add_installation(struct arena *arena, const char *compiler, string_list *folders) {
    const char *folder = path_folder(arena, compiler);
    const char *above = path_folder(arena, folder);
    folder = text_equal(path_name(folder), "bin") && strlen(above) > 1 ? above : folder;
    if (strlen(folder) > 1 && path_is_folder(folder) && !box_shows(folder) &&
        !strings_contain(folders, folder)) {
        VEC_PUSH(arena, folders, folder);
    }
}

void toolchain_add_folders(struct arena *arena, const struct build_recipe *recipe,
                           string_list *folders) {
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        const string_list *command = &recipe->command[language];
        if (command->count > 0 && *command->items[0] == '/') {
            add_installation(arena, path_resolve(arena, "", command->items[0]), folders);
            add_installation(arena, path_absolute(arena, command->items[0]), folders);
        }
    }
}

void toolchain_prepare_job(struct arena *arena, const struct build_recipe *recipe,
                           struct job *job) {
    string_list folders = {0};
    toolchain_add_folders(arena, recipe, &folders);
    VEC_EACH (folder, &folders) {
        *folder = arena_format(arena, "%s/lib64:%s/lib", *folder, *folder);
    }
    if (folders.count > 0) {
        VEC_PUSH(arena, &job->environment,
                 arena_format(arena, "LD_RUN_PATH=%s", strings_join(arena, &folders, ":")));
    }
}

static int by_name(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

/* Every file that the shell pattern names or that lies below what it names, through links. */
static void add_files(struct hasher *hasher, const char *pattern) {
    glob_t found = {0};
    FTS *walk = glob(pattern, GLOB_BRACE, NULL, &found) == 0
                    ? fts_open(found.gl_pathv, FTS_LOGICAL | FTS_NOCHDIR, by_name)
                    : NULL;
    for (const FTSENT *entry; walk && (entry = fts_read(walk));) {
        if (entry->fts_info == FTS_F) {
            hasher_add_text(hasher, entry->fts_name);
            hasher_add_number(hasher, (double)entry->fts_statp->st_size);
            hasher_add_number(hasher, (double)entry->fts_statp->st_mtime);
        }
    }
    if (walk) {
        fts_close(walk);
    }
    globfree(&found);
}

static struct hash system_digest(void) {
    SCOPED_ARENA(arena);
    struct hasher hasher;
    hasher_start(&hasher, "system");
    add_files(&hasher, "{/usr,/usr/local}/{include,lib/gcc,libexec/gcc,libexec/valgrind}");
    add_files(&hasher,
              "{/usr,/usr/local}/bin/{gcc,g++,as,ld,ld.gold,addr2line,gdb,make,cmake,valgrind*}");
    add_files(&hasher, "/{,usr/}lib{,64,/*-linux-*}/lib{c,m,stdc++}.so.*");
    string_list path = text_split(arena, process_path_outside_bats(arena), ":");
    VEC_EACH (folder, &path) {
        if (path_is_file(path_join(arena, *folder, "bats"))) {
            const char *bats = path_absolute(arena, path_join(arena, *folder, "bats"));
            add_files(&hasher, bats);
            add_files(&hasher, path_resolve(arena, bats, "../../libexec/bats-core"));
            break;
        }
    }
    return hasher_finish(&hasher);
}

static void add_flags(struct hasher *hasher, const string_list *words) {
    SCOPED_ARENA(arena);
    VEC_EACH (word, words) {
        const char *path = strchr(*word, '/');
        if (text_starts_with(*word, "-l")) {
            add_files(hasher, arena_format(arena, "/usr/{,local/}lib{,64,/*-linux-*}/lib%s.{a,so}",
                                           *word + 2));
        } else if (path && strlen(path) > 1 &&
                   strspn(*word, "-ILisystem") == (size_t)(path - *word)) {
            add_files(hasher, path); /* a compiler, a library, or after -I, -L or -isystem */
        }
    }
}

static bool instructs_linker(struct bytes text) {
    return bytes_contain(text, "-Wl,") || bytes_contain(text, "-Xlinker") ||
           bytes_contain(text, "-fuse-ld");
}

const char *toolchain_with_quick_linker(struct arena *arena, const struct build_recipe *recipe,
                                        const file_list *files, const char *tool_flags) {
    if (!tool_flags || !text_starts_with(tool_flags, "-fsanitize=")) {
        return NULL;
    }
    string_list words = STRINGS(arena, tool_flags);
    strings_extend(arena, &words, &recipe->libraries);
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        strings_extend(arena, &words, &recipe->command[language]);
    }
    bool instructed = instructs_linker(bytes_of(strings_join(arena, &words, " ")));
    VEC_EACH (file, files) {
        instructed = instructed || instructs_linker(file->content);
    }
    return instructed || access("/usr/bin/ld.gold", X_OK) != 0
               ? NULL
               : arena_format(arena, "%s -fuse-ld=gold", tool_flags);
}

struct hash toolchain_digest(const struct build_recipe *recipe) {
    static struct hash system;
    system = *system.hex ? system : system_digest();
    SCOPED_ARENA(arena);
    struct hasher hasher;
    hasher_start(&hasher, system.hex);
    add_flags(&hasher, &recipe->libraries);
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        const string_list *command = &recipe->command[language];
        add_flags(&hasher, command);
        add_flags(&hasher, &recipe->fallback[language]);
        if (command->count > 0) {
            add_files(&hasher, arena_format(arena, "/usr/{,local/}bin/%s", command->items[0]));
        }
    }
    string_list folders = {0};
    toolchain_add_folders(arena, recipe, &folders);
    VEC_EACH (folder, &folders) {
        add_files(&hasher,
                  arena_format(arena, "%s/{include,lib{,exec}/gcc,lib{,64}/lib*}", *folder));
    }
    return hasher_finish(&hasher);
}
