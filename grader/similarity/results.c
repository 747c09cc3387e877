#include "similarity/results.h"

#include "base/json.h"
#include "report/content/words.h"
#include "report/render/staff_links.h"
#include "similarity/pages.h"

enum {
    SIMILARITY_FORMAT = 1,
    SUMMARY_PAIRS = 10,
    SUMMARY_NOTES = 10
};

/* clang-format off */
static json_t *pair_json(const struct listed_pair *listed) {
    const struct pair *pair = listed->pair;
    return json_pack("{so so so sf sf sf sf sf sb sb sb so}",
        "a", json_text(similarity_id(listed->part, pair->a)),
        "b", json_text(similarity_id(listed->part, pair->b)),
        "part", json_text(listed->part->part->name),
        "score", pair->score,
        "share_of_a", pair->share_of_a,
        "share_of_b", pair->share_of_b,
        "percentile", pair->percentile,
        "deviations", pair->deviations,
        "stands_out", pair->stands_out,
        "weak", pair->weak,
        "archive", listed->part->programs.items[pair->b].archived,
        "page", json_text(listed->page));
}

static json_t *part_json(const struct compared_part *part) {
    return json_pack("{so sI sI sI sI sf sf sf}",
        "name", json_text(part->part->name),
        "submissions", (json_int_t)part->students,
        "matching_pairs", (json_int_t)part->ranking.matching_pairs,
        "listed_pairs", (json_int_t)part->ranking.pairs.count,
        "standing_out", (json_int_t)part->ranking.standing_out,
        "median", part->ranking.median,
        "spread", part->ranking.spread,
        "threshold", part->ranking.threshold);
}
/* clang-format on */

static json_t *group_json(const struct compared_part *part, const struct group *group) {
    SCOPED_ARENA(scratch);
    string_list ids = similarity_group_ids(scratch, part, group);
    return json_pack("{so so sf}", "part", json_text(part->part->name), "members", json_texts(&ids),
                     "score", group->score);
}

static int compare_scores(const void *first, const void *second) {
    const struct listed_pair *a = *(const struct listed_pair *const *)first;
    const struct listed_pair *b = *(const struct listed_pair *const *)second;
    return a->pair->score != b->pair->score ? ORDER(b->pair->score, a->pair->score) : ORDER(a, b);
}

static json_t *pairs_json(const struct similarity *similarity) {
    SCOPED_ARENA(scratch);
    VEC(const struct listed_pair *) by_score = {0};
    VEC_EACH (listed, &similarity->pairs) {
        VEC_PUSH(scratch, &by_score, listed);
    }
    VEC_SORT(&by_score, compare_scores);
    json_t *pairs = json_array();
    VEC_EACH (listed, &by_score) {
        json_array_append_new(pairs, pair_json(*listed));
    }
    return pairs;
}

static struct bytes whole_json(struct arena *arena, const struct similarity *similarity) {
    json_t *groups = json_array();
    json_t *parts = json_array();
    json_t *notes = json_array();
    VEC_EACH (part, &similarity->parts) {
        json_array_append_new(parts, part_json(part));
        VEC_EACH (group, &part->ranking.groups) {
            json_array_append_new(groups, group_json(part, group));
        }
    }
    VEC_EACH (note, &similarity->notes) {
        json_array_append_new(notes, json_text(note->text));
    }
    json_t *whole = json_pack("{si so so so so so}", "format", SIMILARITY_FORMAT, "assignment",
                              json_text(similarity->assignment->name), "parts", parts, "groups",
                              groups, "pairs", pairs_json(similarity), "notes", notes);
    struct bytes bytes = json_bytes(arena, whole, JSON_INDENT(1));
    json_decref(whole);
    return bytes;
}

bool similarity_write(const struct similarity *similarity, const char *folder,
                      struct error *error) {
    SCOPED_ARENA(arena);
    if (!folder_remove(path_join(arena, folder, "similarity"), error)) {
        return false;
    }
    VEC_EACH (listed, &similarity->pairs) {
        SCOPED_ARENA(scratch);
        if (listed->page && !file_write(path_join(scratch, folder, listed->page),
                                        pages_pair(scratch, similarity, listed), error)) {
            return false;
        }
    }
    return file_write(path_join(arena, folder, SIMILARITY_PAGE), pages_overview(arena, similarity),
                      error) &&
           file_write(path_join(arena, folder, "similarity.json"), whole_json(arena, similarity),
                      error);
}

static void add_highest(struct buffer *text, const struct similarity *similarity) {
    struct arena *arena = text->arena;
    struct grid table = {.align = "rllll"};
    grid_add(arena, &table, TONE_PLAIN, STRINGS(arena, "Score", "Part", "A", "B", "Evidence"));
    for (size_t i = 0; i < similarity->pairs.count && i < SUMMARY_PAIRS; i++) {
        const struct listed_pair *listed = &similarity->pairs.items[i];
        const struct pair *pair = listed->pair;
        grid_add(arena, &table, TONE_PLAIN,
                 STRINGS(arena, arena_format(arena, "%.2f", pair->score), listed->part->part->name,
                         similarity_id(listed->part, pair->a), similarity_id(listed->part, pair->b),
                         pages_strength(pair)));
    }
    if (table.rows.count > 1) {
        grid_lay_out(text, &table, "  ", false);
    }
}

const char *similarity_summary(struct arena *arena, const struct similarity *similarity,
                               const char *folder) {
    struct buffer text = {.arena = arena};
    size_t standing_out = 0;
    VEC_EACH (part, &similarity->parts) {
        standing_out += part->ranking.standing_out;
    }
    buffer_format(&text, "%s: %s", similarity->assignment->name,
                  words_count(arena, similarity->authors.count, "submission"));
    if (similarity->archived > 0) {
        buffer_format(&text, " and %s",
                      words_count(arena, similarity->archived, "archived program"));
    }
    buffer_format(&text, ", %s standing out\n", words_count(arena, standing_out, "pair"));
    add_highest(&text, similarity);
    for (size_t i = 0; i < similarity->notes.count && i < SUMMARY_NOTES; i++) {
        buffer_format(&text, "  Note: %s\n", similarity->notes.items[i].text);
    }
    if (similarity->notes.count > SUMMARY_NOTES) {
        buffer_format(&text, "  The page has all %zu notes.\n", similarity->notes.count);
    }
    buffer_format(&text, "Read the passages before judging: %s\n",
                  path_join(arena, folder, SIMILARITY_PAGE));
    return buffer_text(&text);
}
