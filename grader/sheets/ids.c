#include "sheets/ids.h"

#include "base/encoding.h"
#include "base/utf8_locale.h"
#include "sheets/cells.h"
#include "sheets/csv.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

/* A cell loses the blanks at its ends, and may gain or lose an apostrophe in front. A column of
 * whole numbers can also come back as 1234.0 or 1234,00. */
static const char *loose_key(struct arena *arena, const char *id) {
    id += strspn(id, "'");
    id = table_cell_value(arena, id, strlen(id));
    size_t digits = strspn(id, "0123456789");
    const char *rest = id + digits;
    if ((rest[0] == '.' || rest[0] == ',') && rest[1] == '0') {
        rest += 1 + strspn(rest + 1, "0");
    }
    if (digits == 0 || *rest) {
        return text_lower(arena, id);
    }
    size_t zeros = strspn(id, "0");
    zeros -= zeros == digits;
    return arena_copy(arena, id + zeros, digits - zeros);
}

void id_index_add(struct arena *arena, id_index *index, const char *id, size_t owner, bool alias) {
    VEC_PUSH(arena, index, (struct id_entry){id, loose_key(arena, id), owner, alias});
}

static int compare_keys(const void *a, const void *b) {
    return strcmp(((const struct id_entry *)a)->key, ((const struct id_entry *)b)->key);
}

void id_index_sort(id_index *index) {
    VEC_SORT(index, compare_keys);
}

static size_t first_with_key(const id_index *index, const char *key) {
    size_t low = 0;
    for (size_t high = index->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(index->items[middle].key, key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

size_t id_merge(size_t a, size_t b) {
    return a == ID_UNKNOWN || a == b ? b : b == ID_UNKNOWN ? a : ID_AMBIGUOUS;
}

size_t id_index_find(const id_index *index, const char *id, bool with_aliases) {
    SCOPED_ARENA(arena);
    const char *key = loose_key(arena, id);
    size_t exact = ID_UNKNOWN;
    size_t loose = ID_UNKNOWN;
    for (size_t i = first_with_key(index, key);
         i < index->count && text_equal(index->items[i].key, key); i++) {
        const struct id_entry *entry = &index->items[i];
        if (with_aliases || !entry->alias) {
            size_t *found = text_equal(entry->id, id) ? &exact : &loose;
            *found = id_merge(*found, entry->owner);
        }
    }
    return exact != ID_UNKNOWN ? exact : loose;
}

const char *name_letters(struct arena *arena, const char *name) {
    SCOPED_UTF8_LOCALE(letters);
    struct buffer kept = {.arena = arena};
    for (struct bytes rest = bytes_of(name); rest.size > 0;) {
        uint32_t code = 0;
        size_t size = utf8_next(rest, &code);
        char lower[MB_LEN_MAX];
        if (size > 0 && iswalnum(code)) {
            buffer_add(&kept, lower, wcrtomb(lower, (wchar_t)towlower(code), &(mbstate_t){0}));
        }
        size += size == 0;
        rest = (struct bytes){rest.data + size, rest.size - size};
    }
    return buffer_text(&kept);
}

const char *name_as_meant(struct arena *arena, const char *name) {
    SCOPED_UTF8_LOCALE(letters);
    struct buffer kept = {.arena = arena};
    uint32_t code = 0;
    for (size_t size; (size = utf8_next(bytes_of(name), &code)); name += size) {
        code = code >= 0xFF01 && code <= 0xFF5E ? code - 0xFF01 + '!' : code;
        code = code == 0x3002 ? '.' : code == 0xA0 || iswspace(code) ? ' ' : code;
        char lower[MB_LEN_MAX];
        buffer_add(&kept, lower, wcrtomb(lower, (wchar_t)towlower(code), &(mbstate_t){0}));
    }
    string_list words = text_split(arena, buffer_text(&kept), " ");
    const char *text = strings_join(arena, &words, " ");
    size_t size = strlen(text);
    while (size > 0 && strchr(". ", text[size - 1])) {
        size--;
    }
    return arena_copy(arena, text, size);
}

string_list name_words(struct arena *arena, const char *name) {
    string_list words = text_split(arena, name, " ,");
    VEC_EACH (word, &words) {
        *word = name_letters(arena, *word);
    }
    strings_sort(&words);
    return words;
}

bool name_within(const char *name, const char *text) {
    SCOPED_ARENA(arena);
    string_list words = name_words(arena, name);
    const char *letters = name_letters(arena, text);
    VEC_EACH (word, &words) {
        if (!strstr(letters, *word)) {
            return false;
        }
    }
    return true;
}

const char *id_from_cell(struct arena *arena, const char *text) {
    bool guarded_number = text[0] == '\'' && isdigit((unsigned char)text[1]);
    return encoding_printable_line(arena, guarded_number ? text + 1 : csv_restore(text));
}

bool id_intact(const char *id, const char *path, size_t row, struct faults *faults) {
    size_t size = strcspn(id, "eE");
    double number;
    if (!id[size] || id[size + 1] != '+' || !cell_number(id + size + 1, &number) ||
        !cell_number(arena_copy(faults->arena, id, size), &number)) {
        return true;
    }
    fault_add(faults, path, row,
              "a spreadsheet has turned an id into the number %s and lost its digits; format the "
              "column as text and enter the id again",
              fault_quote(faults->arena, id));
    return false;
}
