#include "model/source_record.h"

#include "base/encoding.h"
#include "lexer/endings.h"

bool source_record_put(struct arena *arena, const struct store *store,
                       const struct part_source *source, struct unit *unit, struct error *error) {
    SCOPED_ARENA(scratch);
    json_auto_t *files = json_object();
    for (size_t i = 0; i < source->files.count; i++) {
        const struct file *file = &source->files.items[i];
        struct stored_file stored = {
            .name = encoding_printable_line(arena, part_source_name(source, file->path)),
            .original = encoding_printable_line(arena, source->originals.items[i]),
        };
        if (!store_put(store, file->content, &stored.content, error)) {
            return false;
        }
        if (ending_is_code(file->path) || !part_source_is_spare(source, file->path)) {
            VEC_PUSH(arena, &unit->files, stored);
        }
        json_object_set_new(files, file->path, json_string(stored.content.hex));
    }
    json_auto_t *record =
        json_pack("{s:O, s:o, s:o, s:b, s:i}", "files", files, "folder", json_text(source->folder),
                  "compile", json_texts(&source->compile), "makefile", source->has_makefile,
                  "language", source->language);
    /* Marks sheets hold a fingerprint of this record, so other work must keep its bytes. */
    if (source->cmake || source->project || source->search.count + source->spare.count > 0) {
        json_object_update_new(record,
                               json_pack("{s:b, s:b, s:o, s:o}", "cmake", source->cmake, "project",
                                         source->project, "search", json_texts(&source->search),
                                         "spare", json_texts(&source->spare)));
    }
    return store_put(store, json_bytes(scratch, record, JSON_COMPACT), &unit->source, error);
}

bool source_record_get(struct arena *arena, const struct store *store, const struct hash *hash,
                       struct part_source *source, struct error *error) {
    struct bytes text;
    json_auto_t *record =
        store_get(arena, store, hash, &text) ? json_loadb(text.data, text.size, 0, NULL) : NULL;
    *source = (struct part_source){
        .found = true,
        .folder = json_get_text(arena, record, "folder"),
        .compile = json_get_texts(arena, record, "compile"),
        .has_makefile = json_get_bool(record, "makefile"),
        .cmake = json_get_bool(record, "cmake"),
        .project = json_get_bool(record, "project"),
        .search = json_get_texts(arena, record, "search"),
        .spare = json_get_texts(arena, record, "spare"),
        .language = json_get_number(record, "language") == LANGUAGE_CXX ? LANGUAGE_CXX : LANGUAGE_C,
    };
    bool whole = source->folder != NULL;
    const char *path = NULL;
    json_t *name = NULL;
    json_object_foreach (json_object_get(record, "files"), path, name) {
        struct file file = {.path = arena_strdup(arena, path)};
        struct hash content = hash_parse(json_string_value(name));
        whole = whole && store_get(arena, store, &content, &file.content);
        VEC_PUSH(arena, &source->files, file);
    }
    return whole || FAIL(error, STATUS_GRADER_ERROR, "the source has gone from %s while marking",
                         store->folder);
}
