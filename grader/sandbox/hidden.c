#include "sandbox/hidden.h"

#include "base/files.h"
#include "base/process.h"
#include "course/case_settings.h"
#include "sandbox/box.h"

#include <dlfcn.h>
#include <elfutils/libdwelf.h>
#include <fcntl.h>
#include <gnu/lib-names.h>
#include <link.h>
#include <unistd.h>

void hidden_add(struct arena *arena, string_list *hidden, const char *path) {
    static const char *const system[] = {"/usr/bin", "/usr/sbin", "/usr/lib", "/usr/include",
                                         "/bin"};
    if (!path || !*path || access(path, F_OK) != 0) {
        return;
    }
    path = path_absolute(arena, path);
    for (size_t i = 0; i < COUNT_OF(system); i++) {
        if (path_within(system[i], path)) {
            return;
        }
    }
    if (!strings_contain(hidden, path)) {
        VEC_PUSH(arena, hidden, path);
    }
}

/* For what needs hiding only where it leads into the system's folders. */
static void add_if_in_view(struct arena *arena, string_list *hidden, const char *path) {
    SCOPED_ARENA(scratch);
    const char *real = path && *path ? path_absolute(scratch, path) : "";
    VEC_EACH (other, hidden) {
        if (path_within(real, *other)) {
            return;
        }
    }
    if (box_shows(real)) {
        hidden_add(arena, hidden, real);
    }
}

void hidden_add_course(struct arena *arena, string_list *hidden, const char *course) {
    static const char *const folders[] = {"",        "cases",       "solutions",
                                          "rubrics", "submissions", "marks"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        hidden_add(arena, hidden, path_join(arena, path_absolute(arena, course), folders[i]));
    }
    hidden_add(arena, hidden, getenv("HOME"));
    add_if_in_view(arena, hidden, getenv("TMPDIR"));
    hidden_add(arena, hidden, process_installed(arena, "share/cgrade"));
    hidden_add(arena, hidden, "/usr/share/cgrade");
    hidden_add(arena, hidden, "/usr/local/share/cgrade");
}

void hidden_add_assignment(struct arena *arena, string_list *hidden,
                           const struct assignment *assignment) {
    VEC_EACH (part, &assignment->parts) {
        hidden_add(arena, hidden, part->cases_folder);
        hidden_add(arena, hidden, part->solution_folder);
        VEC_EACH (test_case, &part->cases) { /* a case's file can be a link */
            string_list paths = case_settings_paths(arena, test_case, USE_FILES);
            VEC_EACH (path, &paths) {
                add_if_in_view(arena, hidden, *path);
            }
        }
    }
}

static const char *libc_path(void) {
    void *libc = dlopen(LIBC_SO, RTLD_LAZY | RTLD_NOLOAD);
    const struct link_map *map = NULL;
    return libc && dlinfo(libc, RTLD_DI_LINKMAP, &map) == 0 ? map->l_name : "";
}

void hidden_add_libc_debugging(struct arena *arena, string_list *hidden) {
    elf_version(EV_CURRENT);
    SCOPED_FD file = open(libc_path(), O_RDONLY | O_CLOEXEC);
    Elf *elf = file < 0 ? NULL : elf_begin(file, ELF_C_READ_MMAP, NULL);
    const void *id = NULL;
    ssize_t size = elf ? dwelf_elf_gnu_build_id(elf, &id) : 0;
    struct buffer path = {.arena = arena};
    buffer_add_text(&path, "/usr/lib/debug/.build-id/");
    for (ssize_t i = 0; i < size; i++) {
        buffer_format(&path, "%02x%s", ((const unsigned char *)id)[i], i == 0 ? "/" : "");
    }
    buffer_add_text(&path, ".debug");
    elf_end(elf);
    hidden_add(arena, hidden, buffer_text(&path));
}
