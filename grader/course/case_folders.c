#include "course/case_folders.h"

#include "base/files.h"
#include "course/case_names.h"
#include "course/case_settings.h"
#include "course/values.h"

/* `entry` has the folder as its key, and any settings for its cases as its value. */
static void list_folder(struct loader *loader, struct part_draft *part, struct node_entry entry) {
    struct arena *arena = loader->arena;
    struct case_draft model = part->every_case;
    struct file_line place = model.place = entry.key->place;
    if (!value_file(loader, "folders", entry.key, &model.subfolder)) {
        return;
    }
    if (entry.value) {
        case_settings_read(loader, &entry, ~0U, &model);
    }
    const char *folder = path_join(arena, part->part.cases_folder, model.subfolder);
    string_list patterns = case_settings_paths(arena, &model.settings, USE_FILES);
    string_list stems = case_names_find(loader, place, folder, &patterns, &(string_list){0});
    if (stems.count == 0) {
        loader_note(loader, place, "%s has no files like %s", folder,
                    strings_join(arena, &patterns, " and "));
    }
    if (!case_count_allowed(loader, part, part->cases.count + stems.count)) {
        return;
    }
    model.found = true;
    VEC_EACH (stem, &stems) {
        model.stem = *stem;
        model.settings.name = arena_format(arena, "%s-%s", path_name(folder), *stem);
        if (case_draft_find(part, model.settings.name)) {
            loader_note(loader, place, "there is already a case '%s'; rename one of the folders",
                        model.settings.name);
            return;
        }
        VEC_PUSH(arena, &part->cases, model);
    }
}

void case_folders_list(struct loader *loader, struct part_draft *part) {
    const struct yaml_node *folders = part->subfolders;
    if (!folders) {
        return;
    }
    if (folders->kind == NODE_TEXT) {
        list_folder(loader, part, (struct node_entry){folders, NULL});
    }
    VEC_EACH (entry, &folders->entries) {
        list_folder(loader, part, entry->key ? *entry : (struct node_entry){entry->value, NULL});
    }
}
