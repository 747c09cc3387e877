#include "report/render/html.h"

#include "base/asset.h"
#include "report/render/html_diff.h"
#include "report/render/markup.h"

#include <ctype.h>
#include <sodium/crypto_hash_sha256.h>
#include <sodium/utils.h>
#include <string.h>

DECLARE_ASSET(report_css);

const char *const html_tones[TONE_COUNT] = {"plain", "good", "warning", "bad"};

static void allow(struct buffer *page, const char *directive, struct bytes content) {
    unsigned char digest[crypto_hash_sha256_BYTES];
    char text[sodium_base64_ENCODED_LEN(sizeof digest, sodium_base64_VARIANT_ORIGINAL)];
    crypto_hash_sha256(digest, (const unsigned char *)content.data, content.size);
    sodium_bin2base64(text, sizeof text, digest, sizeof digest, sodium_base64_VARIANT_ORIGINAL);
    markup(page, "; %s 'sha256-%s'", directive, text);
}

static void add_element(struct buffer *page, const char *name, struct bytes content) {
    markup(page, "<%s>", name);
    buffer_add(page, content.data, content.size);
    markup(page, "</%s>\n", name);
}

struct bytes html_page(struct arena *arena, const char *title, struct bytes body,
                       const struct bytes *script) {
    struct buffer page = {.arena = arena};
    markup(&page, "<!DOCTYPE html>\n<html lang='en'>\n<meta charset='utf-8'>\n"
                  "<meta http-equiv='Content-Security-Policy' "
                  "content=\"default-src 'none'; base-uri 'none'; form-action 'none'");
    allow(&page, "style-src", asset_report_css);
    if (script) {
        allow(&page, "script-src", *script);
    }
    markup(&page,
           "\">\n<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
           "<title>%s</title>\n",
           title);
    add_element(&page, "style", asset_report_css);
    add_element(&page, "main", body);
    if (script) {
        add_element(&page, "script", *script);
    }
    markup(&page, "</html>\n");
    return buffer_bytes(&page);
}

const char *html_url(struct arena *arena, const char *name) {
    struct buffer url = {.arena = arena};
    for (; *name; name++) {
        if (isalnum((unsigned char)*name) || strchr("-._", *name)) {
            buffer_add_char(&url, *name);
        } else {
            buffer_format(&url, "%%%02X", (unsigned char)*name);
        }
    }
    return buffer_text(&url);
}

static void add_source_line(struct buffer *out, int number, struct bytes line, bool marked) {
    markup(out, marked ? "<span data-line='%d' class='marked'>" : "<span data-line='%d'>", number);
    markup_text(out, line);
    buffer_add_text(out, "\n</span>");
}

void html_figure(struct buffer *out, const char *label, const char *value) {
    markup(out, "<div><dt>%s</dt><dd>%s</dd></div>", label, value);
}

static void add_title(struct buffer *out, const struct block *block) {
    markup(out, "<header><p>%s</p><h1>%s</h1></header>\n", block->label, block->text);
}

static void add_heading(struct buffer *out, const struct block *block) {
    int level = block->kind == BLOCK_SECTION ? 2 : 3;
    markup(out, block->anchor > 0 ? "<h%d id='fix-%d'>" : "<h%d>", level, block->anchor);
    markup(out, "<span>%s</span>", block->text);
    if (block->label) {
        markup(out, " <span class='marks'>%s</span>", block->label);
    }
    markup(out, "</h%d>\n", level);
}

static void add_paragraph(struct buffer *out, const struct block *block) {
    if (block->label) {
        markup(out, "<p class='prose'><b>%s:</b> %s</p>\n", block->label, block->text);
    } else {
        markup(out, "<p class='prose'>%s</p>\n", block->text);
    }
}

static void add_item(struct buffer *out, const struct block *block) {
    markup(out, "<li>%s</li>\n", block->text);
}

static void add_lead(struct buffer *out, const struct block *block) {
    markup(out, "<li><a href='#fix-%d'><span>%s</span> <span class='marks'>%s</span></a>%s</li>\n",
           block->anchor, block->text, block->label ? block->label : "", block->detail);
}

static void add_foot(struct buffer *out, const struct block *block) {
    markup(out, "<p class='soft'>%s</p>\n", block->text);
}

/* A parser drops one newline after <pre>, so one is given for it to drop. */
static void add_quote(struct buffer *out, const struct block *block) {
    markup(out, "<figure><figcaption>%s</figcaption><pre class='%s'>\n%s</pre></figure>\n",
           block->label, block->kind == BLOCK_COMMANDS ? "commands" : "quote", block->text);
}

static void add_source(struct buffer *out, const struct block *block) {
    markup(out, "<figure><figcaption>%s</figcaption><pre class='source'>", block->label);
    struct bytes rest = bytes_of(block->text);
    struct bytes line;
    for (int number = block->first_line; bytes_next_line(&rest, &line); number++) {
        add_source_line(out, number, line, number == block->marked_line);
    }
    markup(out, "</pre></figure>\n");
}

static void add_table(struct buffer *out, const struct block *block) {
    markup(out, "<table class='ledger'>\n");
    VEC_EACH (row, &block->table.rows) {
        const char *tag = row == block->table.rows.items ? "th" : "td";
        markup(out, "<tr>");
        for (size_t i = 0; i < row->cells.count; i++) {
            const char *style = block->table.align[i] == 'r' ? "number"
                                : i + 1 == row->cells.count  ? html_tones[row->tone]
                                                             : "";
            markup(out, "<%s class='%s'>%s</%s>", tag, style, row->cells.items[i], tag);
        }
        markup(out, "</tr>\n");
    }
    markup(out, "</table>\n");
}

static void add_difference(struct buffer *out, const struct block *block) {
    html_difference(out, block->difference, "Yours");
}

static void add_diff(struct buffer *out, const struct block *block) {
    html_diff(out, &block->diff);
}

/* A block with an element opens it, and it stays open until a block of its depth or less.
 * The items of a list share theirs. */
static const struct {
    void (*render)(struct buffer *out, const struct block *block);
    const char *element;
    size_t depth;
} kinds[BLOCK_KIND_COUNT] = {
    [BLOCK_TITLE] = {add_title, NULL, 0},        [BLOCK_SECTION] = {add_heading, "section", 0},
    [BLOCK_TOPIC] = {add_heading, "article", 1}, [BLOCK_TEXT] = {add_paragraph, NULL, 2},
    [BLOCK_ITEM] = {add_item, "ul", 2},          [BLOCK_QUOTE] = {add_quote, NULL, 2},
    [BLOCK_COMMANDS] = {add_quote, NULL, 2},     [BLOCK_SOURCE] = {add_source, NULL, 2},
    [BLOCK_TABLE] = {add_table, NULL, 2},        [BLOCK_DIFFERENCE] = {add_difference, NULL, 2},
    [BLOCK_DIFF] = {add_diff, NULL, 2},          [BLOCK_LEAD] = {add_lead, "ol", 2},
    [BLOCK_FOOT] = {add_foot, NULL, 0},
};

enum {
    DEPTHS = 3
};

static void close_from(struct buffer *out, const char *open[DEPTHS], size_t depth) {
    for (size_t i = DEPTHS; i-- > depth;) {
        if (open[i]) {
            markup(out, "</%s>\n", open[i]);
            open[i] = NULL;
        }
    }
}

void html_blocks(struct buffer *out, const struct prose *prose) {
    const char *open[DEPTHS] = {0};
    VEC_EACH (block, &prose->blocks) {
        size_t depth = kinds[block->kind].depth;
        if (depth + 1 < DEPTHS || !text_equal(open[depth], kinds[block->kind].element)) {
            close_from(out, open, depth);
            open[depth] = kinds[block->kind].element;
            if (open[depth]) {
                markup(out, "<%s class='%s'>", open[depth], html_tones[block->tone]);
            }
        }
        kinds[block->kind].render(out, block);
    }
    close_from(out, open, 0);
}

struct bytes html_prose(struct arena *arena, const struct prose *prose) {
    SCOPED_ARENA(scratch);
    struct buffer body = {.arena = scratch};
    html_blocks(&body, prose);
    return html_page(arena, prose->blocks.items[0].text, buffer_bytes(&body), NULL);
}
