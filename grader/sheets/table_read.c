/* libcsv splits the cells. It is fed a byte at a time, so that each cell's place is known too. */
#include "sheets/table.h"

#include "base/encoding.h"
#include "base/files.h"
#include "intake/identity/platforms.h"
#include "sheets/csv.h"
#include "sheets/workbook.h"
#include "sheets/zipped.h"

#include <csv.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>

enum {
    SAMPLE_ROWS = 60
};

struct reader {
    struct arena *arena;
    struct table *table;
    struct bytes text;
    size_t at;         /* the byte being parsed */
    size_t cell_start; /* of the cell being parsed */
    size_t taken;      /* the end of the last cell or row */
    struct row row;
    size_t cells;
    size_t open_quote_row; /* the first whose quote runs on into later rows, or NO_ROW */
};

/* A quoted cell of several lines that is not well formed has swallowed the rows below it. */
static bool runs_on(const char *raw, const char *value, size_t size) {
    if (!strpbrk(raw, "\r\n")) {
        return false;
    }
    SCOPED_ARENA(arena);
    return !text_equal(text_trim(arena, raw),
                       csv_quote(arena, arena_copy(arena, value, size), true));
}

static void on_cell(void *value, size_t size, void *context) {
    struct reader *reader = context;
    size_t raw_size = reader->at - reader->cell_start;
    const char *raw =
        raw_size ? arena_copy(reader->arena, reader->text.data + reader->cell_start, raw_size) : "";
    if (reader->open_quote_row == NO_ROW && runs_on(raw, value, size)) {
        reader->open_quote_row = reader->table->rows.count;
    }
    struct cell cell = {raw, table_cell_value(reader->arena, value, size)};
    VEC_PUSH(reader->arena, &reader->row.cells, cell);
    reader->taken = reader->at;
    reader->cell_start = reader->at + 1;
    reader->cells++;
}

static void end_row(struct reader *reader, size_t end) {
    reader->row.ending =
        arena_copy(reader->arena, reader->text.data + reader->taken, end - reader->taken);
    VEC_PUSH(reader->arena, &reader->table->rows, reader->row);
    reader->row = (struct row){0};
    reader->cell_start = reader->taken = end;
    reader->cells++;
}

static void on_row(int terminator, void *context) {
    struct reader *reader = context;
    bool pair = terminator == '\r' && reader->at + 1 < reader->text.size &&
                reader->text.data[reader->at + 1] == '\n';
    if (terminator >= 0 && reader->at >= reader->taken) {
        end_row(reader, reader->at + (pair ? 2 : 1));
    }
}

static bool split_rows(struct reader *reader, struct error *error) {
    const char *path = reader->table->path;
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)reader->table->separator);
    csv_set_blk_size(&parser, reader->text.size + 2);
    while (reader->at < reader->text.size && reader->cells <= TABLE_MOST_CELLS &&
           csv_parse(&parser, reader->text.data + reader->at, 1, on_cell, on_row, reader) == 1) {
        reader->at++;
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    bool closed = csv_fini(&parser, on_cell, on_row, reader) == 0;
    csv_free(&parser);
    if (reader->at < reader->text.size) {
        return FAIL(error, STATUS_USAGE, "%s: has over %d cells", path, TABLE_MOST_CELLS);
    }
    if (!closed || reader->open_quote_row != NO_ROW) {
        size_t row =
            reader->open_quote_row != NO_ROW ? reader->open_quote_row : reader->table->rows.count;
        return FAIL(error, STATUS_USAGE, "%s: row %zu: a quotation mark is never closed", path,
                    row + 1);
    }
    if (reader->row.cells.count > 0 || reader->taken < reader->text.size) {
        end_row(reader, reader->text.size);
    }
    return true;
}

/* Counts the separators outside quotes in each of the first rows. */
static void count_separators(struct bytes text, char separator, size_t counts[SAMPLE_ROWS]) {
    bool quoted = false;
    for (size_t i = 0, row = 0; i < text.size && row < SAMPLE_ROWS; i++) {
        quoted ^= text.data[i] == '"';
        counts[row] += !quoted && text.data[i] == separator;
        row += !quoted && (text.data[i] == '\n' || text.data[i] == '\r');
    }
}

/* The true separator splits the most rows, and splits them alike. More cells break a tie. */
static double separator_fit(struct bytes text, char separator) {
    size_t counts[SAMPLE_ROWS] = {0};
    count_separators(text, separator, counts);
    size_t split = 0;
    size_t most_alike = 0;
    size_t total = 0;
    for (size_t i = 0; i < SAMPLE_ROWS; i++) {
        size_t alike = 0;
        for (size_t j = 0; counts[i] > 0 && j < SAMPLE_ROWS; j++) {
            alike += counts[j] == counts[i];
        }
        most_alike = alike > most_alike ? alike : most_alike;
        split += counts[i] > 0;
        total += counts[i];
    }
    return (double)(split + most_alike) + (double)total / TABLE_MOST_BYTES;
}

static char guess_separator(struct bytes text) {
    char best = ',';
    double best_fit = 0;
    for (const char *candidate = "\t;,|"; *candidate; candidate++) {
        double fit = separator_fit(text, *candidate);
        if (fit > best_fit) {
            best = *candidate;
            best_fit = fit;
        }
    }
    return best;
}

/* Gives what follows the preamble. */
static struct bytes find_dialect(struct arena *arena, struct bytes text, struct table *table) {
    size_t line = strcspn(text.data, "\r\n");
    if (text.data[line] == '\r') {
        table->line_end = text.data[line + 1] == '\n' ? "\r\n" : "\r";
    }
    if (line != strlen("sep=;") || !text.data[line] || strncasecmp(text.data, "sep=", 4) != 0 ||
        !strchr("\t;,|", text.data[line - 1])) {
        table->separator = guess_separator(text);
        return text;
    }
    size_t size = line + strlen(table->line_end);
    table->separator = text.data[line - 1];
    table->preamble = arena_copy(arena, text.data, size);
    return (struct bytes){text.data + size, text.size - size};
}

/* Finds the encoding in which `text` gives `content` again. */
static void find_encoding(struct bytes content, struct bytes text, struct table *table) {
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252",
                                            "ISO-8859-1"};
    SCOPED_ARENA(arena);
    struct bytes forms[] = {text, bytes_of(arena_format(arena, "\uFEFF%s", text.data))};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        for (size_t marked = 0; marked < COUNT_OF(forms); marked++) {
            struct bytes encoded;
            if (encoding_convert(arena, forms[marked], "UTF-8", encodings[i], &encoded) &&
                bytes_equal(encoded, content)) {
                table->encoding = encodings[i];
                table->byte_order_mark = marked;
                return;
            }
        }
    }
}

static bool too_large(const char *path, struct error *error) {
    return FAIL(error, STATUS_USAGE, "%s: is over %d MiB, the most that a sheet may be", path,
                TABLE_MOST_BYTES >> 20);
}

static bool decode(struct arena *arena, struct bytes content, const char *encoding,
                   struct table *table, struct bytes *text, struct error *error) {
    bool is_unicode = utf8_valid(encoding_narrow(arena, content));
    bool is_named = encoding && !is_unicode && !memchr(content.data, '\0', content.size);
    if (is_named && !encoding_convert(arena, content, encoding, "UTF-8", text)) {
        return FAIL(error, STATUS_USAGE, "%s: is not text in UTF-8, UTF-16 or %s", table->path,
                    encoding);
    }
    *text = bytes_head(arena, is_named ? *text : encoding_decode(arena, content), SIZE_MAX);
    if (strlen(text->data) != text->size) {
        return FAIL(error, STATUS_USAGE, "%s: " TABLE_WRONG_FORMAT, table->path);
    }
    if (is_named) {
        table->encoding = encoding;
        return true;
    }
    find_encoding(content, *text, table);
    if (!is_unicode) {
        table->notice = arena_format(
            arena,
            "%s: is not UTF-8 or UTF-16, so Windows-1252 is assumed. If names or comments look "
            "wrong, name its encoding, as in --encoding GBK or ENCODING=GBK.",
            table->path);
    }
    return true;
}

bool table_parse_in(struct arena *arena, const char *path, struct bytes content,
                    const char *encoding, struct table *table, struct error *error) {
    static const char zip_start[] = {'P', 'K', 3, 4};
    *table = table_new(path);
    if (content.size > TABLE_MOST_BYTES) {
        return too_large(path, error);
    }
    if (content.size >= sizeof zip_start &&
        memcmp(content.data, zip_start, sizeof zip_start) == 0) {
        return workbook_parse(arena, content, table, error);
    }
    struct bytes text;
    if (!decode(arena, content, encoding, table, &text, error)) {
        return false;
    }
    struct reader reader = {.arena = arena, .table = table, .open_quote_row = NO_ROW};
    reader.text = find_dialect(arena, text, table);
    return split_rows(&reader, error);
}

bool table_parse(struct arena *arena, const char *path, struct bytes content, struct table *table,
                 struct error *error) {
    return table_parse_in(arena, path, content, NULL, table, error);
}

bool table_read(struct arena *arena, const char *path, platform_table platforms,
                const char *encoding, struct table *table, struct error *error) {
    SCOPED_ARENA(scratch);
    struct bytes content;
    for (; *platforms; platforms++) {
        const char *name = (*platforms)->sheet_name;
        if (name && zipped_sheet_read(scratch, path, name, TABLE_MOST_BYTES + 1, &content)) {
            return table_parse_in(arena, path, content, encoding, table, error);
        }
    }
    SCOPED_FD file = open(path, O_RDONLY | O_CLOEXEC);
    if (file >= 0 && descriptor_read(scratch, file, TABLE_MOST_BYTES, &content)) {
        return table_parse_in(arena, path, content, encoding, table, error);
    }
    return errno == EFBIG ? too_large(path, error)
                          : FAIL(error, STATUS_USAGE, "cannot read %s: %s", path, strerror(errno));
}
