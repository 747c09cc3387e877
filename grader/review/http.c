#include "review/http.h"

#include "base/descriptors.h"
#include "base/text.h"

#include <errno.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <poll.h>
#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

#define NOTHING_ALLOWED "default-src 'none'; frame-ancestors 'none'; sandbox"

enum {
    MOST_CONNECTIONS = 64,
    IDLE_S = 30,
    MOST_PORT = 65535,
};

static const char *header(struct MHD_Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

const char *request_parameter(const struct request *request, const char *name) {
    return MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name);
}

struct response response_refusal(unsigned status, const char *text) {
    return (struct response){status, "text/plain; charset=utf-8", .body = bytes_of(text)};
}

static enum MHD_Result send_response(struct MHD_Connection *connection, struct response response) {
    const char *const headers[][2] = {
        {"Content-Type", response.type},
        {"Content-Security-Policy", response.policy ? response.policy : NOTHING_ALLOWED},
        {"Content-Disposition", response.download ? "attachment" : "inline"},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "same-origin"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"Cache-Control", "no-store"},
    };
    struct MHD_Response *reply = MHD_create_response_from_buffer(
        response.body.size, (void *)response.body.data, MHD_RESPMEM_MUST_COPY);
    bool made = reply != NULL;
    for (size_t i = 0; made && i < COUNT_OF(headers); i++) {
        made = MHD_add_response_header(reply, headers[i][0], headers[i][1]) == MHD_YES;
    }
    enum MHD_Result sent = made ? MHD_queue_response(connection, response.status, reply) : MHD_NO;
    MHD_destroy_response(reply);
    return sent;
}

/* Another Host is a name that someone has pointed at loopback, and another Origin is another site's
 * page. A browser always gives the Origin of a POST. The status is 0 if all is well. */
static struct response check_headers(const struct http_server *server,
                                     struct MHD_Connection *connection, const char *method) {
    SCOPED_ARENA(arena);
    const char *host = header(connection, "Host");
    const char *origin = header(connection, "Origin");
    const char *length = header(connection, "Content-Length");
    if (!text_equal(host, arena_format(arena, "127.0.0.1:%ld", server->port)) &&
        !text_equal(host, arena_format(arena, "localhost:%ld", server->port))) {
        return response_refusal(MHD_HTTP_FORBIDDEN, "This server does not answer to that Host.");
    }
    if ((origin || text_equal(method, "POST")) &&
        !text_equal(origin, arena_format(arena, "http://%s", host))) {
        return response_refusal(MHD_HTTP_FORBIDDEN, "The Origin is not the review page's.");
    }
    if (!text_lists("GET HEAD POST", method)) {
        return response_refusal(MHD_HTTP_METHOD_NOT_ALLOWED, "Only GET and POST are served.");
    }
    if (length && strtoull(length, NULL, 10) > HTTP_MOST_BODY) {
        return response_refusal(MHD_HTTP_CONTENT_TOO_LARGE, "The request is over 64 KiB.");
    }
    return (struct response){0};
}

/* Called with the headers, then with each piece of the body, and then with none. */
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection, const char *url,
                                  const char *method, const char *version, const char *data,
                                  size_t *size, void **state) {
    (void)version;
    const struct http_server *server = context;
    struct buffer *body = *state;
    if (!body) {
        struct response refusal = check_headers(server, connection, method);
        if (refusal.status) {
            return send_response(connection, refusal);
        }
        struct arena *arena = arena_new();
        *state = body = ARENA_NEW(arena, struct buffer, 1);
        body->arena = arena;
        return MHD_YES;
    }
    if (*size > 0) {
        buffer_add(body, data, *size);
        *size = 0;
        return body->size <= HTTP_MOST_BODY ? MHD_YES : MHD_NO;
    }
    struct request request = {text_equal(method, "POST"), url, buffer_bytes(body), connection};
    return send_response(connection, server->handle(body->arena, server->context, &request));
}

static void on_completed(void *context, struct MHD_Connection *connection, void **state,
                         enum MHD_RequestTerminationCode why) {
    (void)context;
    (void)connection;
    (void)why;
    if (*state) {
        arena_free(((struct buffer *)*state)->arena);
        *state = NULL;
    }
}

static int open_socket(long *port) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)*port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener < 0 || setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) ||
        bind(listener, (struct sockaddr *)&address, size) || listen(listener, MOST_CONNECTIONS) ||
        getsockname(listener, (struct sockaddr *)&address, &size)) {
        int cause = errno;
        descriptor_cleanup(&listener);
        errno = cause;
        return -1;
    }
    *port = ntohs(address.sin_port);
    return listener;
}

static sigset_t stopping_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGHUP);
    return signals;
}

bool http_listen(struct http_server *server, struct error *error) {
    if (server->port > MOST_PORT) {
        return FAIL(error, STATUS_USAGE, "--port takes a number up to %d", MOST_PORT);
    }
    int listener = open_socket(&server->port);
    if (listener < 0) {
        error_set_errno(error, "cannot listen on port %ld of 127.0.0.1", server->port);
        error->status = server->port > 0 ? STATUS_USAGE : error->status;
        return false;
    }
    /* Blocked, so that a signal waits for the end of a save. A failed write is an error instead. */
    sigset_t signals = stopping_signals();
    sigaddset(&signals, SIGPIPE);
    sigaddset(&signals, SIGXFSZ);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    server->daemon =
        MHD_start_daemon(MHD_USE_EPOLL, 0, NULL, NULL, on_request, server, MHD_OPTION_LISTEN_SOCKET,
                         listener, MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL,
                         MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS,
                         MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_S, MHD_OPTION_END);
    return server->daemon || FAIL_ERRNO(error, "cannot start libmicrohttpd");
}

bool http_serve(struct http_server *server, struct error *error) {
    sigset_t signals = stopping_signals();
    SCOPED_FD stop = signalfd(-1, &signals, SFD_CLOEXEC);
    struct pollfd watched[] = {
        {stop, POLLIN, 0},
        {MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN, 0},
    };
    bool working = stop >= 0;
    while (working && !watched[0].revents) {
        MHD_UNSIGNED_LONG_LONG wait_ms = 0;
        int timeout = MHD_get_timeout(server->daemon, &wait_ms) == MHD_YES ? (int)wait_ms : -1;
        working = TEMP_FAILURE_RETRY(poll(watched, COUNT_OF(watched), timeout)) >= 0 &&
                  MHD_run(server->daemon) == MHD_YES;
    }
    working = working || FAIL_ERRNO(error, "the review page's server failed");
    MHD_stop_daemon(server->daemon);
    return working;
}
