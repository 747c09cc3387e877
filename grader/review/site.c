#include "review/site.h"

#include "base/asset.h"
#include "base/encoding.h"
#include "report/content/feedback.h"
#include "review/edits.h"
#include "review/view.h"
#include "review/work_files.h"

#include <microhttpd.h>
#include <sodium/randombytes.h>
#include <sodium/utils.h>
#include <string.h>

#define HTML "text/html; charset=utf-8"
#define SCRIPT "text/javascript; charset=utf-8"
#define PAGE_POLICY                                                                                \
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; " \
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "                                \
    "require-trusted-types-for 'script'"

/* A script is served under the name of its file, by which the others import it. */
#define EACH_ASSET(X)                                                                              \
    X("", review_page_html, HTML)                                                                  \
    X("review-page.css", review_page_css, "text/css; charset=utf-8")                               \
    X("review-page.js", review_page_js, SCRIPT)                                                    \
    X("review-cells.js", review_cells_js, SCRIPT)                                                  \
    X("review-comments.js", review_comments_js, SCRIPT)                                            \
    X("review-dom.js", review_dom_js, SCRIPT)                                                      \
    X("review-files.js", review_files_js, SCRIPT)                                                  \
    X("review-server.js", review_server_js, SCRIPT)

#define DECLARE(path, name, type) DECLARE_ASSET(name);
#define LIST(path, name, type) {path, &asset_##name, type},
EACH_ASSET(DECLARE)

static const struct {
    const char *path;
    const struct bytes *content;
    const char *type;
} assets[] = {EACH_ASSET(LIST)};

static void make_token(char token[2 * SITE_TOKEN_BYTES + 1]) {
    unsigned char bytes[SITE_TOKEN_BYTES];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(token, 2 * sizeof bytes + 1, bytes, sizeof bytes);
}

struct site site_new(struct session *session) {
    struct site site = {.session = session};
    make_token(site.token);
    make_token(site.files_token);
    return site;
}

/* What follows "/token/", or NULL. */
static const char *after_token(const char *path, const char *token) {
    size_t size = strlen(token);
    bool fits = strlen(path) >= size + 2 && path[0] == '/' && path[size + 1] == '/';
    return fits && sodium_memcmp(path + 1, token, size) == 0 ? path + size + 2 : NULL;
}

static struct response not_found(void) {
    return response_refusal(MHD_HTTP_NOT_FOUND, "There is nothing at this address.");
}

/* Its first bytes decide its type, never its name. HTML and SVG are therefore plain text. A browser
 * shows a PDF in a viewer with an origin of its own, which a sandboxed page may not start. */
static struct response document(struct arena *arena, struct bytes content) {
    static const char *const types[][2] = {{"%PDF-", "application/pdf"},
                                           {"\x89PNG\r\n", "image/png"},
                                           {"\xff\xd8\xff", "image/jpeg"},
                                           {"GIF8", "image/gif"}};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (text_starts_with(content.data, types[i][0])) {
            const char *policy = i == 0 ? "default-src 'none'; frame-ancestors 'none'" : NULL;
            return (struct response){MHD_HTTP_OK, types[i][1], content, .policy = policy};
        }
    }
    struct bytes text = encoding_decode(arena, content);
    if (memchr(text.data, '\0', text.size)) {
        return (struct response){MHD_HTTP_OK, "application/octet-stream", content,
                                 .download = true};
    }
    return (struct response){MHD_HTTP_OK, "text/plain; charset=utf-8", .body = text};
}

/* `path` is the hash of the content, and then any name to save it under. */
static struct response answer_file(struct arena *arena, const struct class_work *work,
                                   const char *path) {
    struct hash hash = hash_parse(arena_copy(arena, path, strcspn(path, "/")));
    struct bytes content;
    return work_files_have(work, &hash) && store_get(arena, &work->store, &hash, &content)
               ? document(arena, content)
               : not_found();
}

/* The class is left out if the page has this `version` of it, and the work unless it asks. */
static struct response answer_view(struct arena *arena, const struct site *site,
                                   const struct request *request) {
    const struct session *session = site->session;
    const struct student_mark *student =
        session_student(session, request_parameter(request, "student"));
    json_auto_t *view =
        json_pack("{s:s, s:s}", "version", session->version.hex, "files_token", site->files_token);
    if (!text_equal(request_parameter(request, "version"), session->version.hex)) {
        json_object_set_new(view, "class", view_class(session));
    }
    if (student) {
        json_object_set_new(view, "marks", view_marks(session, student));
    }
    if (student && request_parameter(request, "work")) {
        json_object_set_new(view, "work", work_files_json(&session->work->store, student));
    }
    return (struct response){MHD_HTTP_OK, "application/json",
                             .body = json_bytes(arena, view, JSON_COMPACT)};
}

/* The page has a policy of its own, to which the sandbox adds. */
static struct response answer_feedback(struct arena *arena, const struct session *session,
                                       const struct request *request) {
    const struct student_mark *student =
        session_student(session, request_parameter(request, "student"));
    return student ? (struct response){MHD_HTTP_OK, HTML,
                                       feedback_html(arena, &session->gradebook, student),
                                       .policy = "frame-ancestors 'none'; sandbox"}
                   : not_found();
}

static struct response answer_change(struct arena *arena, const struct session *session,
                                     struct bytes body) {
    json_auto_t *asked = json_loadb(body.data, body.size, 0, NULL);
    struct error error;
    if (edits_save(session, asked, &error)) {
        return (struct response){MHD_HTTP_OK, "application/json", .body = bytes_of("{}")};
    }
    return response_refusal(error.status == STATUS_USAGE ? MHD_HTTP_BAD_REQUEST
                                                         : MHD_HTTP_INTERNAL_SERVER_ERROR,
                            encoding_printable(arena, bytes_of(error.message)));
}

struct response site_answer(struct arena *arena, void *context, const struct request *request) {
    const struct site *site = context;
    const char *file = after_token(request->path, site->files_token);
    const char *path = after_token(request->path, site->token);
    if (file && !request->is_post) {
        return answer_file(arena, site->session->work, file);
    }
    if (!path) {
        return response_refusal(
            MHD_HTTP_FORBIDDEN,
            "Open the address that 'cgrade review' printed. It is new each time.");
    }
    if (request->is_post || !request_parameter(request, "as-last-read")) {
        session_refresh(site->session);
    }
    if (request->is_post) {
        return text_equal(path, "change") ? answer_change(arena, site->session, request->body)
                                          : not_found();
    }
    for (size_t i = 0; i < COUNT_OF(assets); i++) {
        if (text_equal(path, assets[i].path)) {
            return (struct response){MHD_HTTP_OK, assets[i].type, *assets[i].content,
                                     .policy = PAGE_POLICY};
        }
    }
    return text_equal(path, "view")       ? answer_view(arena, site, request)
           : text_equal(path, "feedback") ? answer_feedback(arena, site->session, request)
                                          : not_found();
}
