#include "intake/platforms.h"

#include "base/dates.h"
#include "base/encoding.h"
#include "intake/file_kinds.h"
#include "intake/litter.h"

#include <string.h>

static const char digits[] = "0123456789";

static const char *text_between(struct arena *arena, const char *start, const char *end) {
    return arena_copy(arena, start, (size_t)(end - start));
}

static void add_piece(struct arena *arena, struct claim *claim, const struct node *node,
                      const char *path, enum piece_role role) {
    VEC_PUSH(arena, &claim->pieces, (struct piece){*node, path, role, 0});
}

/* A name that is left when a platform's prefix is cut off may be "..", or nothing. */
static const char *inner_name(const struct node *node, const char *rest) {
    return rest[strspn(rest, ".")] ? rest : node_is_folder(node) ? "" : "file";
}

/* <Full Name>_<id>_assignsubmission_<plug-in>[_[<file name>]] */
static bool claim_moodle(struct arena *arena, const struct node *node, struct claim *claim) {
    static const char marker[] = "_assignsubmission_";
    const char *id_end = strstr(node->name, marker);
    const char *id = id_end;
    while (id && id > node->name && strchr(digits, id[-1])) {
        id--;
    }
    if (id == id_end || id == node->name || id[-1] != '_') {
        return false;
    }
    const char *plugin = id_end + strlen(marker);
    const char *rest = plugin + strcspn(plugin, "_");
    *claim = (struct claim){
        .platform = PLATFORM_MOODLE,
        .id = text_between(arena, id, id_end),
        .name = text_between(arena, node->name, id - 1),
        .folder = arena_format(arena, "%sfile%s", text_between(arena, node->name, plugin),
                               *rest ? "_" : ""),
    };
    add_piece(arena, claim, node, inner_name(node, rest + (*rest == '_')),
              text_starts_with(plugin, "file") ? PIECE_WORK : PIECE_TYPED);
    return true;
}

static const char sakai_work[] = "Submission attachment(s)";

/* Takes what a student's folder holds under `name`. True if only Sakai would have that name. */
static bool add_sakai_piece(struct arena *arena, struct claim *claim, const struct node *node,
                            const char *name) {
    size_t size = strlen(sakai_work);
    if (strncasecmp(name, sakai_work, size) == 0) {
        add_piece(arena, claim, node, inner_name(node, name + size + (name[size] == '_')),
                  PIECE_WORK);
    } else if (name_equal(name, "timestamp.txt")) {
        add_piece(arena, claim, node, name, PIECE_TIME);
    } else if (text_ends_with(name, "submissionText.html")) {
        add_piece(arena, claim, node, "submissionText.html", PIECE_TYPED);
    } else if (!name_matches("Feedback Attachment(s)*", name) &&
               !name_equal(name, "comments.txt") && !name_equal(name, "feedbackText.html")) {
        /* The folder of attachments has another name in another language. */
        if (path_litter(name, &size) == LITTER_NONE) {
            add_piece(arena, claim, node, inner_name(node, name), PIECE_WORK);
        }
        return false;
    }
    return true;
}

static bool add_sakai_folder(struct arena *arena, struct claim *claim, const struct node *folder) {
    node_list children = node_children(arena, folder, NULL);
    bool known = children.count == 0 && strstr(folder->name, ", ");
    VEC_EACH (child, &children) {
        known |= add_sakai_piece(arena, claim, child, child->name);
    }
    return known;
}

/* <Last, First>(<eid>)/..., or <Last, First>(<eid>)_... in a download without folders */
static bool claim_sakai(struct arena *arena, const struct node *node, struct claim *claim) {
    bool folder = node_is_folder(node);
    const char *close = folder ? strrchr(node->name, ')') : strstr(node->name, ")_");
    const char *open = close ? memrchr(node->name, '(', (size_t)(close - node->name)) : NULL;
    if (!open || open + 1 == close || (folder && close[1])) {
        return false;
    }
    *claim = (struct claim){
        .platform = PLATFORM_SAKAI,
        .id = text_between(arena, open + 1, close),
        .name = text_trim(arena, text_between(arena, node->name, open)),
        .folder = text_between(arena, node->name, close + 1),
    };
    return folder ? add_sakai_folder(arena, claim, node)
                  : add_sakai_piece(arena, claim, node, close + 2);
}

/* The size of "_<number>" at `text` if a '_' follows it, else 0. */
static size_t numbered_field(const char *text) {
    size_t size = *text == '_' && text[1] != '0' ? strspn(text + 1, digits) : 0;
    return size > 0 && size < 19 && text[size + 1] == '_' ? size + 1 : 0;
}

/* People number their own files too, as in hw_1_2_final.c and ann_2024_11_hw.tar. */
static bool are_canvas_ids(unsigned long long user, unsigned long long upload) {
    bool date = user >= 1990 && user <= 2100 && upload <= 12;
    return (user >= 10 || upload >= 10) && !date;
}

static void name_canvas_student(struct arena *arena, const char *prefix, struct claim *claim) {
    string_list words = text_split(arena, prefix, "_");
    string_list name = {0};
    VEC_EACH (word, &words) {
        if (text_equal(*word, "LATE") || (word > words.items && text_equal(*word, "late"))) {
            claim->late = true;
        } else {
            VEC_PUSH(arena, &name, *word);
        }
    }
    claim->name = strings_join(arena, &name, "_");
    claim->name = text_equal(claim->name, "anon") ? NULL : claim->name;
}

/* <lastfirst>[_LATE]_<id>_<upload>_<file name>, or [LATE_]anon_..., or ..._<id>_text.html */
static bool claim_canvas(struct arena *arena, const struct node *node, struct claim *claim) {
    const char *user = strchr(node->name, '_');
    /* An anonymous id is five letters and digits. */
    const char *anonymous = text_starts_with(node->name, "LATE_") ? node->name + 5 : node->name;
    bool lettered = text_starts_with(anonymous, "anon_") && strcspn(anonymous + 5, "_") == 5 &&
                    anonymous[10] == '_';
    while (!lettered && user && !numbered_field(user)) {
        user = strchr(user + 1, '_');
    }
    if (!user) {
        return false;
    }
    user = lettered ? anonymous + 4 : user;
    const char *upload = strchr(user + 1, '_');
    const char *rest = upload + numbered_field(upload) + 1;
    unsigned long long number = numbered_field(upload) ? strtoull(upload + 1, NULL, 10) : 0;
    bool typed = number == 0 && (text_equal(rest, "text.html") || text_equal(rest, "link.html"));
    if (!typed &&
        !(number && *rest && (lettered || are_canvas_ids(strtoull(user + 1, NULL, 10), number)))) {
        return false;
    }
    *claim =
        (struct claim){.platform = PLATFORM_CANVAS, .id = text_between(arena, user + 1, upload)};
    name_canvas_student(arena, text_between(arena, node->name, user), claim);
    VEC_PUSH(
        arena, &claim->pieces,
        (struct piece){*node, inner_name(node, rest), typed ? PIECE_TYPED : PIECE_WORK, number});
    return true;
}

bool platform_claim(struct arena *arena, const struct node *node, struct claim *claim) {
    return claim_moodle(arena, node, claim) || claim_sakai(arena, node, claim) ||
           claim_canvas(arena, node, claim);
}

struct upload {
    struct piece piece;
    const char *name; /* before Canvas numbered it */
    const char *key;  /* the same for two attempts at one file */
};

/* By key, the latest first. */
static int compare_uploads(const void *left, const void *right) {
    const struct upload *a = left;
    const struct upload *b = right;
    int order = strcmp(a->key, b->key);
    order =
        order ? order : (a->piece.upload < b->piece.upload) - (a->piece.upload > b->piece.upload);
    return order ? order : strcmp(a->piece.node.name, b->piece.node.name);
}

static struct upload describe_upload(struct arena *arena, const struct piece *piece,
                                     const string_list *exact_names) {
    const char *name = piece->path;
    name = strings_contain(exact_names, name) ? name : name_without_count(arena, name);
    const char *key =
        name_is_archive(name) ? arena_format(arena, "%s/", name_bare(arena, name)) : name;
    return (struct upload){*piece, name, key};
}

piece_list platform_latest_uploads(struct arena *arena, const piece_list *pieces,
                                   const string_list *exact_names, struct arena *notes_arena,
                                   note_list *notes) {
    VEC(struct upload) uploads = {0};
    VEC_EACH (piece, pieces) {
        VEC_PUSH(arena, &uploads, describe_upload(arena, piece, exact_names));
    }
    VEC_SORT(&uploads, compare_uploads);
    piece_list latest = {0};
    for (size_t first = 0, end = 0; first < uploads.count; first = end) {
        const struct upload *newest = &uploads.items[first];
        /* Without an unnumbered one, q-1.c and q-2.c may be two files, not two attempts. */
        bool sure = name_is_archive(newest->name);
        while (end < uploads.count && text_equal(uploads.items[end].key, newest->key)) {
            sure |= text_equal(uploads.items[end].piece.path, uploads.items[end].name);
            end++;
        }
        if (end - first > 1) {
            note_add(notes_arena, notes, sure ? NOTE_INFO : NOTE_ATTENTION,
                     "There are %zu attempts at %s; the latest, %s, counts.", end - first,
                     newest->name, newest->piece.path);
        }
        VEC_PUSH(arena, &latest, newest->piece);
        VEC_LAST(&latest)->path = inner_name(&newest->piece.node, newest->name);
    }
    return latest;
}

bool platform_time(struct bytes content, time_t *time) {
    SCOPED_ARENA(arena);
    const char *text = text_trim(arena, encoding_decode(arena, content).data);
    struct error error;
    return date_parse(text, "UTC", time, &error);
}
