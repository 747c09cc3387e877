#include "report/content/change_causes.h"

#include "report/content/words.h"

#include <math.h>

struct causes {
    struct arena *arena;
    string_list list;
    const char *prefix; /* names the part being compared, or is "" */
    size_t reweighted;  /* its cases that kept their verdict but are worth something else */
};

/* Either entry is NULL where only the other run has it. */
typedef void entry_comparer(struct causes *causes, const char *name, const json_t *old,
                            const json_t *now);

static void PRINTF_LIKE(2, 3) add(struct causes *causes, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(causes->arena, format, arguments);
    va_end(arguments);
    VEC_PUSH(causes->arena, &causes->list,
             arena_format(causes->arena, "%s%s", causes->prefix, text));
}

static const char *text_of(const json_t *entry, const char *key) {
    const char *text = json_string_value(json_object_get(entry, key));
    return text ? text : "none";
}

static const char *mark_of(const struct causes *causes, const json_t *entry, const char *key) {
    const json_t *value = json_object_get(entry, key);
    return json_is_number(value) ? words_mark(causes->arena, json_number_value(value)) : "none";
}

static bool marks_differ(const json_t *old, const json_t *now, const char *key) {
    return fabs(json_get_number(old, key) - json_get_number(now, key)) > 1e-6;
}

static bool texts_differ(const json_t *old, const json_t *now, const char *key) {
    return !text_equal(text_of(old, key), text_of(now, key));
}

static const char *movement(const struct causes *causes, const json_t *old, const json_t *now,
                            const char *key) {
    return arena_format(causes->arena, "%s -> %s", mark_of(causes, old, key),
                        mark_of(causes, now, key));
}

static const json_t *find(const json_t *array, const char *key, const char *name) {
    size_t i = 0;
    const json_t *entry = NULL;
    json_array_foreach (array, i, entry) {
        if (text_equal(text_of(entry, key), name)) {
            return entry;
        }
    }
    return NULL;
}

/* Pairs the entries of the two arrays called `field` by their `key`. */
static void compare_each(struct causes *causes, const json_t *old, const json_t *now,
                         const char *field, const char *key, entry_comparer *compare) {
    const json_t *olds = json_object_get(old, field);
    const json_t *nows = json_object_get(now, field);
    size_t i = 0;
    const json_t *entry = NULL;
    json_array_foreach (nows, i, entry) {
        compare(causes, text_of(entry, key), find(olds, key, text_of(entry, key)), entry);
    }
    json_array_foreach (olds, i, entry) {
        if (!find(nows, key, text_of(entry, key))) {
            compare(causes, text_of(entry, key), entry, NULL);
        }
    }
}

static void compare_case(struct causes *causes, const char *name, const json_t *old,
                         const json_t *now) {
    if (!old || !now) {
        const json_t *only = old ? old : now;
        add(causes, "case %s was %s (%s, %s of %s)", name, old ? "removed" : "added",
            text_of(only, "verdict"), mark_of(causes, only, "score"),
            mark_of(causes, only, "max_score"));
    } else if (texts_differ(old, now, "verdict")) {
        add(causes, "case %s went from %s to %s (%s)", name, text_of(old, "verdict"),
            text_of(now, "verdict"), movement(causes, old, now, "score"));
    } else if (marks_differ(old, now, "max_score")) {
        causes->reweighted++;
    } else if (marks_differ(old, now, "score")) {
        add(causes, "case %s got another share from the checker (%s)", name,
            movement(causes, old, now, "score"));
    }
}

static const char *outcome(const json_t *rule) {
    const json_t *passed = json_object_get(rule, "passed");
    return !rule                   ? "absent"
           : json_is_true(passed)  ? "kept"
           : json_is_false(passed) ? "broken"
                                   : "not checked";
}

static void compare_rule(struct causes *causes, const char *name, const json_t *old,
                         const json_t *now) {
    if (!marks_differ(old, now, "score")) {
        return;
    }
    const char *marks = movement(causes, old, now, "score");
    if (text_equal(outcome(old), outcome(now))) {
        add(causes, "rule %s has other marks in the rubric (%s)", name, marks);
    } else {
        add(causes, "rule %s went from %s to %s (%s)", name, outcome(old), outcome(now), marks);
    }
}

static void compare_cost(struct causes *causes, const char *kind, const json_t *old,
                         const json_t *now) {
    if (marks_differ(old, now, "change")) {
        add(causes, "the cost of %s findings changed (%s)", kind,
            movement(causes, old, now, "change"));
    }
}

static void compare_within_part(struct causes *causes, const json_t *old, const json_t *now) {
    if (texts_differ(old, now, "source")) {
        add(causes, "the source is new");
    }
    if (texts_differ(old, now, "status")) {
        add(causes, "went from %s to %s (%s)", text_of(old, "status"), text_of(now, "status"),
            movement(causes, old, now, "score"));
        return;
    }
    causes->reweighted = 0;
    compare_each(causes, old, now, "cases", "name", compare_case);
    if (causes->reweighted > 0) {
        add(causes, "the weight of %s changed (the part: %s)",
            words_count(causes->arena, causes->reweighted, "case"),
            movement(causes, old, now, "score"));
    }
    compare_each(causes, old, now, "rules", "name", compare_rule);
    compare_each(causes, old, now, "finding_costs", "kind", compare_cost);
}

static void compare_part(struct causes *causes, const char *name, const json_t *old,
                         const json_t *now) {
    causes->prefix = arena_format(causes->arena, "part %s: ", name);
    if (!old || !now) {
        add(causes, "marked in %s run only (%s)", old ? "the last" : "this",
            movement(causes, old, now, "score"));
    } else if (!text_equal(mark_of(causes, old, "score"), mark_of(causes, now, "score")) ||
               marks_differ(old, now, "score")) {
        compare_within_part(causes, old, now);
    }
    causes->prefix = "";
}

static void compare_manual(struct causes *causes, const char *name, const json_t *old,
                           const json_t *now) {
    if (marks_differ(old, now, "score")) {
        add(causes, "a person's entry for %s changed (%s)", name,
            movement(causes, old, now, "score"));
    }
}

static void compare_adjustment(struct causes *causes, const char *kind, const json_t *old,
                               const json_t *now) {
    /* Rounding follows from every other cause, so it is named only where it is the one. */
    bool follows = text_equal(kind, "rounding") && causes->list.count > 0;
    if (marks_differ(old, now, "change") && !follows) {
        add(causes, "%s adjustment %s (%s%s)", kind, movement(causes, old, now, "change"),
            now ? "" : "was: ", text_of(now ? now : old, "reason"));
    }
}

static void add_new_notes(struct causes *causes, const json_t *old, const json_t *now) {
    string_list before = json_get_texts(causes->arena, old, "notes");
    string_list after = json_get_texts(causes->arena, now, "notes");
    VEC_EACH (note, &after) {
        if (!strings_contain(&before, *note)) {
            add(causes, "new note: %s", *note);
        }
    }
}

string_list change_causes_between(struct arena *arena, const json_t *old, const json_t *now) {
    struct causes causes = {.arena = arena, .prefix = ""};
    if (texts_differ(old, now, "status")) {
        add(&causes, "the status went from %s to %s", text_of(old, "status"),
            text_of(now, "status"));
    }
    compare_each(&causes, old, now, "parts", "name", compare_part);
    compare_each(&causes, old, now, "rules", "name", compare_rule);
    compare_each(&causes, old, now, "manual", "name", compare_manual);
    compare_each(&causes, old, now, "adjustments", "kind", compare_adjustment);
    if (json_is_null(json_object_get(now, "score"))) {
        add_new_notes(&causes, old, now);
    }
    return causes.list;
}
