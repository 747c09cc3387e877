/* The addresses of the review page. Each starts with a random token. */
#ifndef REVIEW_SITE_H
#define REVIEW_SITE_H

#include "review/http.h"
#include "review/session.h"

enum {
    SITE_TOKEN_BYTES = 16
};

struct site {
    struct session *session;
    char token[2 * SITE_TOKEN_BYTES + 1];
    /* Opens students' documents and nothing else, since a document can learn its own address. */
    char files_token[2 * SITE_TOKEN_BYTES + 1];
};

struct site site_new(struct session *session);
/* An http_handler, whose context is a site. */
struct response site_answer(struct arena *arena, void *context, const struct request *request);

#endif
