/* A web server on loopback, for one user's browser. It refuses a request whose Host or Origin is
 * not its own, and a body past HTTP_MOST_BODY. It has one thread, so requests take turns. */
#ifndef REVIEW_HTTP_H
#define REVIEW_HTTP_H

#include "base/buffer.h"
#include "base/error.h"

enum {
    HTTP_MOST_BODY = 64 * 1024
};

struct MHD_Connection;

struct request {
    bool is_post; /* otherwise GET or HEAD */
    const char *path;
    struct bytes body;
    struct MHD_Connection *connection;
};

/* A parameter of the query, or NULL. */
const char *request_parameter(const struct request *request, const char *name);

struct response {
    unsigned status;
    const char *type;
    struct bytes body;
    const char *policy; /* its Content-Security-Policy; NULL allows nothing at all */
    bool download;
};

struct response response_refusal(unsigned status, const char *text);

/* The response may point into `arena`. */
typedef struct response http_handler(struct arena *arena, void *context,
                                     const struct request *request);

struct http_server {
    long port; /* 0 asks for any, and is then set */
    http_handler *handle;
    void *context;
    struct MHD_Daemon *daemon;
};

bool http_listen(struct http_server *server, struct error *error);
/* Serves until SIGINT, SIGTERM or SIGHUP, and then stops listening. */
bool http_serve(struct http_server *server, struct error *error);

#endif
