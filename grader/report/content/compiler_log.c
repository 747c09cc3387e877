#include "report/content/compiler_log.h"

#include "intake/locate/part_names.h"
#include "report/render/glyphs.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

enum {
    MOST_MESSAGES = 50,
    MOST_TEXT_CHARACTERS = 200
};

/* How well a path in the log names the file: 2 for all of its name, 1 for the last part of it. */
static int likeness(const char *path, const char *name) {
    if (!text_equal(path_name(path), path_name(name)) || text_starts_with(path, "/usr/")) {
        return 0;
    }
    return text_ends_with(path, name) && strlen(name) > strlen(path_name(name)) ? 2 : 1;
}

/* The first "FILE:LINE" in the line that is the student's. The linker gives two for a clash. */
static struct place own_place(const struct unit *unit, const char *line) {
    SCOPED_ARENA(arena);
    struct place place = {0};
    for (const char *start = line, *colon; !place.file && (colon = strchr(start, ':'));
         start = colon + 1) {
        long number = isdigit((unsigned char)colon[1]) ? strtol(colon + 1, NULL, 10) : 0;
        const char *path = text_trim(arena, arena_copy(arena, start, (size_t)(colon - start)));
        path = text_starts_with(path, "In file included from ") ? strrchr(path, ' ') + 1 : path;
        int best = 0;
        VEC_EACH (file, &unit->files) {
            int own = number > 0 && number < INT_MAX ? likeness(path, file->name) : 0;
            if (own > best && !part_replaces(unit->part, file->name)) {
                place = (struct place){file->name, (int)number};
                best = own;
            }
        }
    }
    return place;
}

/* Where the words of an error or a warning start; NULL for any other line. */
static const char *words_in(const char *line, bool *is_error) {
    static const struct {
        const char *mark;
        bool kept, error;
    } marks[] = {
        {": note: ", false, false},
        {": warning: ", false, false},
        {": error: ", false, true},
        {": fatal error: ", false, true},
        {"undefined reference to ", true, true},
        {"multiple definition of ", true, true},
        {"cannot find -l", true, true},
        {"*** missing separator", true, true},
        {"*** No rule to make target", true, true},
        {"The build was stopped", true, true},
    };
    if (*line == ' ' || strstr(line, "ld returned ") || strstr(line, "linker command failed")) {
        return NULL;
    }
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const char *at = strstr(line, marks[i].mark);
        if (at) {
            *is_error = marks[i].error;
            return i == 0 ? NULL : marks[i].kept ? at : at + strlen(marks[i].mark);
        }
    }
    return NULL;
}

/* Takes the quoted source and the notes that follow a message off `rest`. */
static void take_notes(struct arena *arena, const struct unit *unit, struct bytes *rest,
                       struct compiler_message *message) {
    struct bytes line;
    for (struct bytes next = *rest; bytes_next_line(&next, &line); *rest = next) {
        const char *text = arena_copy(arena, line.data, line.size);
        bool is_note = *text != ' ' && strstr(text, ": note: ");
        if (*text != ' ' && !is_note && !text_starts_with(text, "In file included")) {
            return;
        }
        if (is_note && !message->place.file) {
            message->place = own_place(unit, text);
        }
        if (*text == ' ' || is_note) {
            message->lines.size = (size_t)(line.data + line.size - message->lines.data);
        }
    }
}

static bool is_known(const compiler_message_list *messages,
                     const struct compiler_message *message) {
    VEC_EACH (known, messages) {
        if (text_equal(known->text, message->text) && places_equal(known->place, message->place)) {
            return true;
        }
    }
    return false;
}

compiler_message_list compiler_log_read(struct arena *arena, const struct unit *unit, bool errors) {
    SCOPED_ARENA(scratch);
    compiler_message_list messages = {0};
    struct place context = {0}; /* the student's line that led into a library's header */
    struct bytes rest = bytes_of(unit->result.build_log ? unit->result.build_log : "");
    for (struct bytes line; messages.count < MOST_MESSAGES && bytes_next_line(&rest, &line);) {
        const char *whole = arena_copy(scratch, line.data, line.size);
        bool is_error = false;
        const char *words = words_in(whole, &is_error);
        struct compiler_message message = {.place = own_place(unit, whole), .lines = line};
        if (!words) {
            context =
                strstr(whole, "required from") && message.place.file ? message.place : context;
            continue;
        }
        message.place = message.place.file ? message.place : context;
        context = (struct place){0};
        take_notes(scratch, unit, &rest, &message);
        message.text = glyphs_line(arena, bytes_of(words), MOST_TEXT_CHARACTERS);
        if (is_error == errors && !is_known(&messages, &message)) {
            size_t size = message.lines.size - (size_t)(words - whole);
            message.plain = compiler_words_for(
                arena, arena_copy(scratch, message.lines.data + (words - whole), size));
            VEC_PUSH(arena, &messages, message);
        }
    }
    return messages;
}

const char *compiler_message_words(const struct compiler_message *message) {
    return message->plain.message ? message->plain.message : message->text;
}
