#include "sheets/months.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

static const struct {
    const char *english, *others;
} months[] = {
    {"january", " januari janvier januar jänner gennaio janeiro enero "},
    {"february", " februari février februar febbraio fevereiro febrero "},
    {"march", " maart mars märz marzo março "},
    {"april", " april avril aprile abril "},
    {"may", " mei mai maggio maio mayo "},
    {"june", " juni juin giugno junho junio "},
    {"july", " juli juillet luglio julho julio "},
    {"august", " augustus août august agosto "},
    {"september", " september septembre settembre setembro septiembre "},
    {"october", " oktober octobre ottobre outubro octubre "},
    {"november", " november novembre novembro noviembre "},
    {"december", " december décembre dezember dicembre dezembro diciembre "},
};

static const char *english_month(struct arena *arena, const char *word) {
    for (size_t i = 0; i < COUNT_OF(months); i++) {
        if (strstr(months[i].others, arena_format(arena, " %s ", word))) {
            return months[i].english;
        }
    }
    return NULL;
}

const char *months_to_english(struct arena *arena, const char *text) {
    string_list words = text_split(arena, text_lower(arena, text), " ,");
    string_list kept = {0};
    bool has_month = false;
    VEC_EACH (word, &words) {
        const char *month = english_month(arena, *word);
        has_month |= month != NULL;
        if (month || isdigit((unsigned char)**word)) {
            VEC_PUSH(arena, &kept, month ? month : *word);
        }
    }
    return has_month && strchr(*VEC_LAST(&words), ':') ? strings_join(arena, &kept, " ") : text;
}
