#include "intake/identity/platforms.h"

#include "intake/file_kinds.h"
#include "intake/identity/folder_layout.h"

#include <string.h>

bool starts_with_uuid(const char *text) {
    return strspn(text, "0123456789abcdef-") == UUID_SIZE && strchr(text, '-') == text + 8;
}

/* What is left of a name may be "..", or nothing. */
void claim_add(struct arena *arena, struct claim *claim, const struct node *node, const char *rest,
               enum piece_role role) {
    const char *path = rest[strspn(rest, ".")] ? rest : node_is_folder(node) ? "" : "file";
    VEC_PUSH(arena, &claim->pieces, (struct piece){*node, path, role});
}

/* The names are checked too, in case a pattern was met by chance or an id is a group's. */
static int compare_submissions(const struct claim *a, const struct claim *b) {
    int order = strcmp(a->platform->title, b->platform->title);
    order = order ? order : strcmp(a->id, b->id);
    order = order ? order : strcmp(a->name ? a->name : "", b->name ? b->name : "");
    return order ? order : strcmp(a->key ? a->key : "", b->key ? b->key : "");
}

bool claims_are_one_submission(const struct claim *a, const struct claim *b) {
    return compare_submissions(a, b) == 0;
}

static int compare_claims(const void *left, const void *right) {
    const struct claim *a = left;
    const struct claim *b = right;
    int order = compare_submissions(a, b);
    return order ? order : strcmp(a->source, b->source);
}

/* Takes over each child that the platform claims, unless its holder has as many as it would. */
static void claim_children(struct arena *arena, const struct platform *platform,
                           const node_list *children, struct claim *claims, size_t *support) {
    claim_list found = {0};
    VEC(size_t) places = {0};
    for (size_t i = 0; i < children->count; i++) {
        const struct node *child = &children->items[i];
        struct claim claim = {.platform = platform, .source = child->name};
        if (!text_starts_with(child->name, "._") && platform->claim(arena, child, &claim)) {
            VEC_PUSH(arena, &found, claim);
            VEC_PUSH(arena, &places, i);
        }
    }
    for (size_t i = 0; i < found.count; i++) {
        if (support[places.items[i]] < found.count) {
            support[places.items[i]] = found.count;
            claims[places.items[i]] = found.items[i];
        }
    }
}

static bool is_index(const claim_list *claims, const struct node *node) {
    VEC_EACH (claim, claims) {
        if (claim->platform->index_name && name_equal(claim->platform->index_name, node->name)) {
            return true;
        }
    }
    return false;
}

struct listing platforms_list(struct arena *arena, platform_table platforms,
                              const node_list *children) {
    struct claim *claims = ARENA_NEW(arena, struct claim, children->count);
    size_t *support = ARENA_NEW(arena, size_t, children->count);
    for (; *platforms; platforms++) {
        if (!(*platforms)->needs_index || nodes_find(children, (*platforms)->index_name)) {
            claim_children(arena, *platforms, children, claims, support);
        }
    }
    struct listing listing = {0};
    for (size_t i = 0; i < children->count; i++) {
        if (claims[i].platform) {
            VEC_PUSH(arena, &listing.claims, claims[i]);
            listing.is_download |= !claims[i].weak;
        }
    }
    for (size_t i = 0; i < children->count; i++) {
        const struct node *child = &children->items[i];
        if (!claims[i].platform && layout_is_entry(child) && !is_index(&listing.claims, child)) {
            VEC_PUSH(arena, &listing.rest, *child);
        }
    }
    listing.is_download |= listing.claims.count > listing.rest.count;
    VEC_SORT(&listing.claims, compare_claims);
    return listing;
}
