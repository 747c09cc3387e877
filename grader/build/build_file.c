#include "build/build_file.h"

#include "base/asset.h"
#include "build/shim.h"

#include <fnmatch.h>
#include <string.h>

DECLARE_ASSET(cmake_build);

/* An editor asks for the CMake that came with it, whatever the project needs. No line moves. */
static void accept_our_cmake(struct arena *arena, struct file *file) {
    const char *text = file->content.data;
    const char *call = strcasestr(text, "cmake_minimum_required");
    const char *version = call ? strstr(call, "VERSION") : NULL;
    if (version && fnmatch("CMakeLists.txt", path_name(file->path), 0) == 0) {
        version += strlen("VERSION");
        version += strspn(version, " \t\r\n");
        file->content =
            bytes_of(arena_format(arena, "%.*s${CMAKE_VERSION}%s", (int)(version - text), text,
                                  version + strcspn(version, " \t\r\n)")));
    }
}

/* CMake makes libx.a from a target called x. */
static const char *likely_target(struct arena *arena, const struct part *part) {
    const char *library = part->build.library;
    if (!library) {
        return part->program;
    }
    library += text_starts_with(library, "lib") ? strlen("lib") : 0;
    return arena_copy(arena, library, strlen(library) - strlen(".a"));
}

static const char *set_cmake(struct arena *arena, const struct part *part,
                             const struct build_method *method, struct job *job) {
    const char *target = part->build.target;
    VEC_EACH (file, &job->files) {
        if (method->any_cmake) {
            accept_our_cmake(arena, file);
        }
    }
    job->argv = STRINGS(arena, "sh", "-c", asset_cmake_build.data, "cmake",
                        target ? target : likely_target(arena, part), part_product(part));
    return arena_format(arena, "cmake -S . -B build && cmake --build build%s%s",
                        target ? " --target " : "", target ? target : "");
}

const char *build_file_set_command(struct arena *arena, const struct build_subject *subject,
                                   const char *tool_flags, const struct build_method *method,
                                   struct job *job) {
    const struct part *part = subject->part;
    job->collect = STRINGS(arena, BUILD_FOLDER "/*");
    shim_install(arena, job, subject, tool_flags, method);
    if (subject->source->cmake) {
        return set_cmake(arena, part, method, job);
    }
    const char *goal = method->named_goal ? part_product(part) : part->build.target;
    job->argv = STRINGS(arena, "make", "--keep-going", goal);
    return goal ? arena_format(arena, "make %s", goal) : "make";
}
