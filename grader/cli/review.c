/* cgrade review: serves the page on which people mark. */
#include "base/encoding.h"
#include "cli/commands.h"
#include "cli/sheet_files.h"
#include "cli/students.h"
#include "review/site.h"

#include <stdio.h>

static bool serve(struct arena *arena, struct session *session, long port, struct error *error) {
    struct site site = site_new(session);
    struct http_server server = {.port = port, .handle = site_answer, .context = &site};
    session_refresh(session);
    if (session->journal_unread) {
        *error = session->problem;
        return false;
    }
    if (!http_listen(&server, error)) {
        return false;
    }
    printf("Marking as %s. Open this address, and press Ctrl-C here when you have finished:\n\n"
           "  http://127.0.0.1:%ld/%s/\n\n",
           session->marker, server.port, site.token);
    fflush(stdout);
    if (!http_serve(&server, error)) {
        return false;
    }
    printf("Changes are kept in %s/. 'cgrade grade' puts them in the reports and feedback.\n",
           encoding_printable_line(arena, session_folder(arena, session)));
    return true;
}

static bool run_review(struct arena *arena, const struct options *options, struct error *error) {
    struct options reading = *options;
    reading.documents = true;
    const char *marker = sheet_files_marker(arena, options);
    gradebook_list gradebooks = {0};
    if (!class_sheets_check_marker(marker, "--marker: ", error) ||
        !students_mark(arena, &reading, &gradebooks, error)) {
        return false;
    }
    if (gradebooks.count > 1) {
        return FAIL(error, STATUS_USAGE,
                    "there is work for %zu assignments; say with --assignment which one to mark",
                    gradebooks.count);
    }
    struct session session = {
        .work = gradebooks.items[0].work, .paths = sheet_files_paths(options), .marker = marker};
    bool served = serve(arena, &session, options->port, error);
    session_close(&session);
    return served;
}

const struct command review_command = {
    .name = "review",
    .operands = "",
    .summary = "Mark by hand in the browser, with comments on lines",
    .options = MARKING_OPTIONS "marker port",
    .examples = "cgrade review\ncgrade review --assignment hw1 --marker pat --port 8040",
    .run = run_review,
};
