#include "course/case_files.h"

#include "base/files.h"
#include "base/pattern.h"
#include "course/case_names.h"
#include "course/case_settings.h"
#include "course/course_file.h"
#include "lexer/endings.h"

#include <unistd.h>

struct owner {
    struct loader *loader;
    struct file_line place;
    const struct part *part;
    const struct case_draft *draft;
};

static void check_size(const struct owner *owner, const struct course_file *file, size_t size,
                       enum setting_use role) {
    const struct part *part = owner->part;
    long limit = role == USE_OUTPUT ? part->limits.output_bytes : part->limits.disk_bytes;
    if (role != USE_INPUT && !comparison_program(&part->comparison) && size > (size_t)limit) {
        loader_note(owner->loader, owner->place,
                    "%s is larger than the '%s' limit, so no program could pass", file->path,
                    role == USE_OUTPUT ? "output" : "disk");
    }
}

/* Of the file of `compare: contains` or `compare: regex`. */
static void check_pattern(const struct owner *owner, const struct course_file *file) {
    SCOPED_ARENA(scratch);
    struct bytes content;
    struct error noted_already;
    if (file->binary || !course_file_read(scratch, file, &content, &noted_already)) {
        return;
    }
    struct file_line place = {file->path, 1};
    struct bytes pattern = bytes_trim_lines(scratch, content);
    size_t offset = 0;
    bool is_regex = owner->part->comparison.mode == COMPARE_REGEX;
    const char *mistake = is_regex ? pattern_mistake(scratch, pattern, &offset) : NULL;
    for (size_t i = 0; mistake && i < offset; i++) {
        place.line += pattern.data[i] == '\n';
    }
    if (mistake) {
        loader_note(owner->loader, place, "this is not a pattern that can be used: %s", mistake);
    } else if (!is_regex && pattern.size == 0) {
        loader_note(owner->loader, place, "this file is empty, so any output contains it");
    }
}

static struct course_file attach(const struct owner *owner, const struct course_file *pattern,
                                 enum setting_use role) {
    struct loader *loader = owner->loader;
    const char *path =
        case_path(loader->arena, owner->part->cases_folder, pattern->path, owner->draft);
    struct course_file file = {.name = pattern->name ? pattern->name : path_name(path),
                               .path = path,
                               .verbatim = owner->part->comparison.mode == COMPARE_EXACT &&
                                           pattern != &owner->draft->settings.dialogue};
    bool is_pattern = role != USE_INPUT && comparison_takes_patterns(&owner->part->comparison);
    bool by_hand = role == USE_INPUT || is_pattern;
    if (access(path, F_OK) == 0) {
        check_size(owner, &file, course_file_examine(loader, owner->place, &file), role);
        course_file_note_returns(&file, role == USE_INPUT);
        if (is_pattern) {
            check_pattern(owner, &file);
        }
    } else if (by_hand || !(loader->flags & COURSE_UNBLESSED)) {
        loader_note(loader, owner->place, "case '%s' lacks %s%s", owner->draft->settings.name, path,
                    by_hand ? "" : "; add it, or write it with 'cgrade bless'");
    }
    return file;
}

void case_files_attach(struct loader *loader, const struct part *part, struct case_draft *draft) {
    struct owner owner = {loader, draft->place, part, draft};
    SETTINGS_EACH (row, &case_settings) {
        void *member = (char *)&draft->settings + row->offset;
        course_file_list patterns = setting_files(row, &draft->settings);
        course_file_list files = {0}; /* a new list, since cases share their patterns */
        for (size_t i = 0; row->use & USE_FILES && i < patterns.count; i++) {
            VEC_PUSH(loader->arena, &files, attach(&owner, &patterns.items[i], row->use));
        }
        if (files.count > 0 && row->type == SETTING_FILES) {
            *(course_file_list *)member = files;
        } else if (files.count > 0) {
            *(struct course_file *)member = files.items[0];
        }
    }
}

static void add_file(struct loader *loader, struct file_line place, course_file_list *files,
                     const char *name, const char *path) {
    struct course_file file = {.name = name, .path = path};
    course_file_examine(loader, place, &file);
    VEC_PUSH(loader->arena, files, file);
}

/* The ending of the one file NAME.c, NAME.cpp or NAME.cc, or NULL. */
static const char *find_main(struct loader *loader, struct file_line place, const struct part *part,
                             const char *name) {
    static const char *const endings[] = {".c", ".cpp", ".cc"};
    const char *found = NULL;
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (!path_is_file(
                arena_format(loader->arena, "%s/%s%s", part->cases_folder, name, endings[i]))) {
            continue;
        }
        if (found) {
            loader_note(loader, place, "%s has both %s%s and %s%s; keep one", part->cases_folder,
                        name, found, name, endings[i]);
        }
        found = endings[i];
    }
    if (!found) {
        loader_note(loader, place, "'compare: %s' needs %s/%s.c or %s.cpp", name,
                    part->cases_folder, name, name);
    }
    return found;
}

/* The names put the part's files one folder below the shared headers, as they are in cases/. */
static void attach_checker(struct loader *loader, struct file_line place, struct part *part) {
    struct arena *arena = loader->arena;
    const char *role = comparison_program(&part->comparison);
    const char *ending = find_main(loader, place, part, role);
    string_list own = course_folder_names(loader, place, part->cases_folder);
    VEC_EACH (name, &own) {
        if (ending_is_header(*name) ||
            (is_source_of(role, *name) && text_equal(path_ending(*name), ending))) {
            add_file(loader, place, &part->comparison.checker, path_join(arena, part->name, *name),
                     path_join(arena, part->cases_folder, *name));
        }
    }
    const char *above = path_folder(arena, part->cases_folder);
    string_list shared = course_folder_names(loader, place, above);
    VEC_EACH (name, &shared) {
        if (ending_is_header(*name)) {
            add_file(loader, place, &part->comparison.checker, *name,
                     path_join(arena, above, *name));
        }
    }
}

void part_files_attach(struct loader *loader, struct part_draft *draft) {
    struct part *part = &draft->part;
    VEC_EACH (name, &draft->supply) {
        add_file(loader, draft->supply_place, &part->build.supplied, *name,
                 path_join(loader->arena, part->cases_folder, *name));
    }
    VEC_EACH (name, &draft->test_sources) {
        add_file(loader, draft->tests_place, &part->tests.sources, *name,
                 path_join(loader->arena, part->cases_folder, *name));
    }
    if (comparison_program(&part->comparison)) {
        attach_checker(loader, yaml_node_place(draft->node, "compare"), part);
    }
}
