#include "similarity/pages.h"

#include "report/content/words.h"
#include "report/render/html.h"
#include "report/render/markup.h"
#include "report/render/staff_links.h"
#include "similarity/side_by_side.h"

enum {
    MOST_PAIRS_OF_AN_AUTHOR = 5
};

static const char caution[] = "A score shows that code is alike, not why. Read the passages before "
                              "judging. No mark depends on this page.";

const char *pages_strength(const struct pair *pair) {
    return pair->weak         ? "weak evidence: very short"
           : pair->stands_out ? "stands out"
                              : "below the threshold";
}

static enum tone tone_of(const struct pair *pair) {
    return pair->stands_out ? TONE_BAD : pair->weak ? TONE_WARNING : TONE_PLAIN;
}

static void add_tag(struct buffer *out, const struct pair *pair) {
    markup(out, "<span class='tag %s'>%s</span>", html_tones[tone_of(pair)], pages_strength(pair));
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
           "<td class='number wide'>%s</td><td class='number wide'>%s</td><td>",
           listed->page, similarity_id(listed->part, pair->a), similarity_id(listed->part, pair->b),
           number(out, 2, pair->score), number(out, 2, pair->percentile),
           number(out, 1, pair->deviations));
    add_tag(out, pair);
    markup(out, "</td></tr>\n");
}

static void add_part(struct buffer *out, const struct similarity *similarity,
                     const struct compared_part *part) {
    const struct ranking *ranking = &part->ranking;
    markup(out, "<section><h2 class='wraps'><span>%s</span> <span>%s standing out</span></h2>\n",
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
        markup(
            out,
            "<figure class='scroll tall'><table class='pairs'><tr><th>Pair</th><th "
            "class='number'>Score</th>"
            "<th class='number wide'>Percentile</th><th class='number wide'>Deviations above the "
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

static void add_pairs_of(struct buffer *out, const struct similarity *similarity, size_t author) {
    size_t count = 0;
    VEC_EACH (listed, &similarity->pairs) {
        const struct program *a = &listed->part->programs.items[listed->pair->a];
        const struct program *b = &listed->part->programs.items[listed->pair->b];
        bool theirs = a->author == author || (!b->archived && b->author == author);
        if (listed->page && theirs && count++ < MOST_PAIRS_OF_AN_AUTHOR) {
            markup(out, "<a href='%s' class='tag %s'>%s%s%s %s</a> ", listed->page,
                   html_tones[tone_of(listed->pair)],
                   similarity->parts.count > 1 ? listed->part->part->name : "",
                   similarity->parts.count > 1 ? ": " : "", a->author == author ? b->id : a->id,
                   number(out, 2, listed->pair->score));
        }
    }
    if (count == 0) {
        markup(out, "<small>in none of the pairs above</small>");
    } else if (count > MOST_PAIRS_OF_AN_AUTHOR) {
        markup(out, "<small>and %zu more</small>", count - MOST_PAIRS_OF_AN_AUTHOR);
    }
}

static void add_source_link(struct buffer *out, const char *top, const struct author *author,
                            const char *text) {
    markup(out, "<a href='%s%s/%s.html'>%s</a>", top, SOURCE_FOLDER,
           html_url(out->arena, author->file_name), text);
}

static void add_authors(struct buffer *out, const struct similarity *similarity) {
    markup(out, "<section><h2>By submission</h2><div class='scroll tall'><table class='pairs'>\n");
    VEC_EACH (author, &similarity->authors) {
        markup(out, "<tr id='%s'><td>", staff_similarity_anchor(out->arena, author->submission_id));
        if (author->file_name) {
            add_source_link(out, "", author, author->id);
        } else {
            markup(out, "%s", author->id);
        }
        markup(out, "</td><td>");
        add_pairs_of(out, similarity, (size_t)(author - similarity->authors.items));
        markup(out, "</td></tr>\n");
    }
    markup(out, "</table></div></section>\n");
}

struct bytes pages_overview(struct arena *arena, const struct similarity *similarity) {
    struct buffer out = {.arena = arena};
    if (similarity->marked) {
        markup(&out, "<nav class='staff'><a href='%s'>Class</a></nav>", CLASS_PAGE);
    }
    markup(&out, "<header><p>%s</p><h1>Similarity</h1><p>%s</p></header>\n", title_of(similarity),
           caution);
    VEC_EACH (part, &similarity->parts) {
        add_part(&out, similarity, part);
    }
    add_authors(&out, similarity);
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

static void add_share(struct buffer *out, const char *id, double share) {
    html_figure(out, arena_format(out->arena, "Share of %s", id),
                arena_format(out->arena, "%.0f%%", 100 * share));
}

static void add_neighbour(struct buffer *out, const struct similarity *similarity,
                          const struct listed_pair *listed, long step) {
    VEC_EACH (other, &similarity->pairs) {
        if (other->page && other->part == listed->part && other->pair - listed->pair == step) {
            markup(out, "<a href='../%s'>%s pair</a>", other->page, step < 0 ? "Previous" : "Next");
        }
    }
}

static void add_bar(struct buffer *out, const struct similarity *similarity,
                    const struct listed_pair *listed) {
    const struct compared_part *part = listed->part;
    markup(out, "<nav class='staff'>");
    if (similarity->marked) {
        markup(out, "<a href='../%s'>Class</a>", CLASS_PAGE);
    }
    markup(out, "<a href='../%s'>All pairs</a>", SIMILARITY_PAGE);
    for (size_t i = 0; i < 2; i++) {
        const struct program *program =
            &part->programs.items[i == 0 ? listed->pair->a : listed->pair->b];
        const struct author *author = &similarity->authors.items[program->author];
        if (!program->archived && author->file_name) {
            add_source_link(out, "../", author,
                            arena_format(out->arena, "Source of %s", author->id));
        }
    }
    markup(out, "<span id='neighbours'>");
    add_neighbour(out, similarity, listed, -1);
    add_neighbour(out, similarity, listed, 1);
    markup(out, "</span></nav>\n");
}

struct bytes pages_pair(struct arena *arena, const struct similarity *similarity,
                        const struct listed_pair *listed) {
    const struct pair *pair = listed->pair;
    const struct program *a = &listed->part->programs.items[pair->a];
    const struct program *b = &listed->part->programs.items[pair->b];
    const char *title = arena_format(arena, "%s and %s", a->id, b->id);
    struct buffer out = {.arena = arena};
    add_bar(&out, similarity, listed);
    markup(&out, "<header><p>%s, %s</p><h1>%s</h1><p>", title_of(similarity),
           listed->part->part->name, title);
    add_tag(&out, pair);
    markup(&out, " %s</p></header>\n<dl class='figures'>", caution);
    html_figure(&out, "Score", number(&out, 2, pair->score));
    html_figure(&out, "Class median", number(&out, 2, listed->part->ranking.median));
    html_figure(&out, "Percentile", number(&out, 2, pair->percentile));
    add_share(&out, a->id, pair->share_of_a);
    add_share(&out, b->id, pair->share_of_b);
    markup(&out, "</dl>\n");
    passage_list passages = passages_find(arena, &listed->part->index, a, b);
    side_by_side(&out, a, b, &passages);
    return html_page(arena, title, buffer_bytes(&out), NULL);
}
