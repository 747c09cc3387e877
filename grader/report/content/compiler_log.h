/* A build's log as a list of messages, each in plain words where compiler_words.h has some. */
#ifndef REPORT_CONTENT_COMPILER_LOG_H
#define REPORT_CONTENT_COMPILER_LOG_H

#include "model/work.h"
#include "report/content/compiler_words.h"

struct compiler_message {
    struct place place; /* in the student's own files, or unknown */
    const char *text;   /* the tool's words, with no place before them */
    struct bytes lines; /* of the log: the message, its quoted source and its notes */
    struct plain_words plain;
};
typedef VEC(struct compiler_message) compiler_message_list;

/* The unit's distinct errors, or else its warnings, in the order given. */
compiler_message_list compiler_log_read(struct arena *arena, const struct unit *unit, bool errors);

/* Its plain words, or else the tool's. */
const char *compiler_message_words(const struct compiler_message *message);

#endif
