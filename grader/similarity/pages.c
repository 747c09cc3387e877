#include "similarity/pages.h"

#include "report/content/words.h"
#include "report/render/html.h"
#include "report/render/markup.h"
#include "similarity/side_by_side.h"

static const char caution[] = "A score shows that code is alike, not why. Read the passages before "
                              "judging. No mark depends on this page.";

const char *pages_strength(const struct pair *pair) {
    return pair->weak         ? "weak evidence: very short"
           : pair->stands_out ? "stands out"
                              : "below the threshold";
}

static void add_tag(struct buffer *out, const struct pair *pair) {
    enum tone tone = pair->stands_out ? TONE_BAD : pair->weak ? TONE_WARNING : TONE_PLAIN;
    markup(out, "<span class='tag %s'>%s</span>", html_tones[tone], pages_strength(pair));
}

static const char *number(const struct buffer *out, int decimals, double value) {
    return arena_format(out->arena, "%.*f", decimals, value);
}

static const char *title_of(const struct similarity *similarity) {
    const struct assignment *assignment = similarity->assignment;
    return assignment->title ? assignment->title : assignment->name;
}

static void add_groups(struct buffer *out, const struct compared_part *part) {
    if (part->ranking.groups.count == 0) {
        return;
    }
    markup(out, "<figure class='scroll short'><table><tr><th>Groups that stand out</th>"
                "<th class='number'>Size</th><th class='number'>Highest score</th></tr>\n");
    VEC_EACH (group, &part->ranking.groups) {
        string_list ids = similarity_group_ids(out->arena, part, group);
        markup(out, "<tr><td>%s</td><td class='number'>%zu</td><td class='number'>%s</td></tr>\n",
               strings_join(out->arena, &ids, ", "), ids.count, number(out, 2, group->score));
    }
    markup(out, "</table></figure>\n");
}

static void add_row(struct buffer *out, const struct listed_pair *listed) {
    const struct pair *pair = listed->pair;
    markup(out,
           "<tr><td><a href='%s'>%s and %s</a></td><td class='number'>%s</td>"
           "<td class='number'>%s</td><td class='number'>%s</td><td>",
           listed->page, similarity_id(listed->part, pair->a), similarity_id(listed->part, pair->b),
           number(out, 2, pair->score), number(out, 2, pair->percentile),
           number(out, 1, pair->deviations));
    add_tag(out, pair);
    markup(out, "</td></tr>\n");
}

static void add_part(struct buffer *out, const struct similarity *similarity,
                     const struct compared_part *part) {
    const struct ranking *ranking = &part->ranking;
    markup(out, "<section><h2><span>%s</span> <span class='marks'>%s standing out</span></h2>\n",
           part->part->name, words_count(out->arena, ranking->standing_out, "pair"));
    markup(out, "<p class='soft'>%s. The median pair scores %s, and a pair stands out from %s.",
           words_count(out->arena, part->students, "submission"), number(out, 2, ranking->median),
           number(out, 2, ranking->threshold));
    if (ranking->matching_pairs > MOST_PAGES) {
        markup(out, " These are the first %d of the %zu pairs that share anything.", MOST_PAGES,
               ranking->matching_pairs);
    }
    markup(out, "</p>\n");
    add_groups(out, part);
    if (ranking->pairs.count > 0) {
        markup(out,
               "<figure class='scroll tall'><table><tr><th>Pair</th><th class='number'>Score</th>"
               "<th class='number'>Percentile</th><th class='number'>Deviations above the "
               "median</th><th>Evidence</th></tr>\n");
        VEC_EACH (listed, &similarity->pairs) {
            if (listed->part == part && listed->page) {
                add_row(out, listed);
            }
        }
        markup(out, "</table></figure>\n");
    }
    markup(out, "</section>\n");
}

struct bytes pages_overview(struct arena *arena, const struct similarity *similarity) {
    struct buffer out = {.arena = arena};
    markup(&out, "<header><p>%s</p><h1>Similarity</h1><p>%s</p></header>\n", title_of(similarity),
           caution);
    VEC_EACH (part, &similarity->parts) {
        add_part(&out, similarity, part);
    }
    if (similarity->notes.count > 0) {
        markup(&out, "<section><h2>Notes</h2><ul>\n");
        VEC_EACH (note, &similarity->notes) {
            markup(&out, "<li>%s</li>\n", note->text);
        }
        markup(&out, "</ul></section>\n");
    }
    return html_page(arena, arena_format(arena, "Similarity: %s", title_of(similarity)),
                     buffer_bytes(&out), NULL);
}

static void add_figure(struct buffer *out, const char *label, const char *value) {
    markup(out, "<div><dt>%s</dt><dd>%s</dd></div>", label, value);
}

static void add_share(struct buffer *out, const char *id, double share) {
    add_figure(out, arena_format(out->arena, "Share of %s", id),
               arena_format(out->arena, "%.0f%%", 100 * share));
}

struct bytes pages_pair(struct arena *arena, const struct similarity *similarity,
                        const struct listed_pair *listed) {
    const struct pair *pair = listed->pair;
    const struct program *a = &listed->part->programs.items[pair->a];
    const struct program *b = &listed->part->programs.items[pair->b];
    const char *title = arena_format(arena, "%s and %s", a->id, b->id);
    struct buffer out = {.arena = arena};
    markup(&out, "<header><p><a href='../similarity.html'>%s</a>, %s</p><h1>%s</h1><p>",
           title_of(similarity), listed->part->part->name, title);
    add_tag(&out, pair);
    markup(&out, " %s</p></header>\n<dl class='figures'>", caution);
    add_figure(&out, "Score", number(&out, 2, pair->score));
    add_figure(&out, "Class median", number(&out, 2, listed->part->ranking.median));
    add_figure(&out, "Percentile", number(&out, 2, pair->percentile));
    add_share(&out, a->id, pair->share_of_a);
    add_share(&out, b->id, pair->share_of_b);
    markup(&out, "</dl>\n");
    passage_list passages = passages_find(arena, &listed->part->index, a, b);
    side_by_side(&out, a, b, &passages);
    return html_page(arena, title, buffer_bytes(&out), NULL);
}
