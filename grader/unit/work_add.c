#include "unit/work_add.h"

#include "base/encoding.h"
#include "model/inquiry.h"
#include "model/source_record.h"

static struct rule_result judge_files(struct arena *arena, const struct rule *rule,
                                      const struct tree *tree) {
    SCOPED_ARENA(scratch);
    struct rule_result raw = inquiry_judge((struct inquiry){scratch, rule, .tree = tree});
    struct rule_result result = {.name = rule->name, .outcome = raw.outcome};
    VEC_EACH (found, &raw.breaches) {
        struct breach breach = {.message = encoding_printable_line(arena, found->message)};
        breach.place.file =
            found->place.file ? encoding_printable_line(arena, found->place.file) : NULL;
        VEC_PUSH(arena, &result.breaches, breach);
    }
    return result;
}

/* A file that intake left unread has no hash. */
static bool add_others(struct arena *arena, const struct class_work *cohort,
                       const struct tree *tree, struct work *work, struct error *error) {
    SCOPED_ARENA(scratch);
    string_list used = {0};
    VEC_EACH (unit, &work->units) {
        VEC_EACH (file, &unit->files) {
            VEC_PUSH(scratch, &used, file->original);
        }
    }
    strings_sort(&used);
    VEC_EACH (file, &tree->files) {
        if (strings_sorted_contain(&used, encoding_printable_line(scratch, file->path))) {
            continue;
        }
        const char *name = encoding_printable_line(arena, file->path);
        const struct file *read = strings_sorted_contain(&tree->unread, file->path)
                                      ? files_find(&tree->documents, file->path)
                                      : file;
        struct stored_file other = {.name = name, .original = name};
        if (read && !cohort->documents) {
            other.content = hash_bytes(read->content);
        } else if (read && !store_put(&cohort->store, read->content, &other.content, error)) {
            return false;
        }
        VEC_PUSH(arena, &work->others, other);
    }
    return true;
}

bool work_add(struct arena *arena, struct class_work *cohort, struct submission *submission,
              const struct tree *tree, const struct part_source *sources, struct error *error) {
    const struct assignment *assignment = cohort->assignment;
    struct work work = {.submission = submission, .selected = true};
    struct hasher hasher;
    hasher_start(&hasher, "work");
    for (size_t i = 0; i < assignment->parts.count; i++) {
        struct unit unit = {.part = &assignment->parts.items[i]};
        unit.rivals = sources[i].rivals ? encoding_printable_line(arena, sources[i].rivals) : NULL;
        if (sources[i].found &&
            !source_record_put(arena, &cohort->store, &sources[i], &unit, error)) {
            return false;
        }
        VEC_EACH (file, &unit.files) {
            hasher_add_text(&hasher, file->content.hex);
        }
        VEC_PUSH(arena, &work.units, unit);
    }
    work.fingerprint = hasher_finish(&hasher);
    if (tree && !add_others(arena, cohort, tree, &work, error)) {
        return false;
    }
    VEC_EACH (rule, &assignment->rules) {
        struct rule_result kept = {.name = rule->name, .outcome = RULE_KEPT};
        VEC_PUSH(arena, &work.rules, tree ? judge_files(arena, rule, tree) : kept);
    }
    VEC_PUSH(arena, &cohort->works, work);
    return true;
}
