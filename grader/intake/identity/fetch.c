#include "intake/identity/fetch.h"

#include "base/encoding.h"
#include "intake/archive/archives.h"
#include "intake/archive/ignored_files.h"
#include "intake/archive/unpack.h"

enum {
    BATCH_MIB = 16
};

/* One entry's members, with archives still closed. */
struct listed_work {
    size_t index;
    member_list work, receipts;
    struct budget budget;
};
typedef VEC(struct listed_work) listed_work_list;

/* The place reached in a download, which is kept from batch to batch. */
struct download_reader {
    struct arena *arena;
    const struct catalogue *catalogue;
    struct archive_cursor *cursor;
    size_t next_position;
};

struct wanted {
    struct member *member;
    struct budget *budget;
};

static const struct catalogue *catalogue_of(const struct plan_entry *entry) {
    return entry->pieces.count > 0 ? entry->pieces.items[0].node.catalogue : NULL;
}

static struct listed_work list_work(struct arena *arena, const piece_list *pieces) {
    struct listed_work listed = {0};
    VEC_EACH (piece, pieces) {
        size_t size = 0;
        if (path_ignored(piece->path, &size) == IGNORED_NOT) {
            node_collect(arena, &piece->node, piece->path,
                         piece->role == PIECE_RECEIPT ? &listed.receipts : &listed.work,
                         &listed.budget);
        }
    }
    return listed;
}

static void load_from_disk(struct arena *arena, member_list *members, struct budget *budget) {
    VEC_EACH (member, members) {
        if (member->kind == MEMBER_FILE && member->disk_path && !member->problem &&
            !budget->refusal) {
            member_load_from_disk(arena, member, budget);
        }
    }
}

static void reader_close(struct download_reader *reader) {
    cursor_close(reader->cursor);
    arena_free(reader->arena);
    *reader = (struct download_reader){0};
}

/* The catalogue has been through the whole archive, so passing members again costs no student. */
static bool reader_move_to(struct download_reader *reader, const struct catalogue *catalogue,
                           size_t position) {
    if (reader->catalogue != catalogue || position < reader->next_position) {
        reader_close(reader);
        reader->arena = arena_new();
        reader->catalogue = catalogue;
        reader->cursor = cursor_open(reader->arena, &catalogue->archive);
    }
    for (; reader->next_position <= position; reader->next_position++) {
        SCOPED_ARENA(scratch);
        struct member passed;
        struct budget budget = {.handed_in = catalogue->archive.size};
        if (!cursor_next(scratch, reader->cursor, &passed, &budget)) {
            return false;
        }
    }
    return true;
}

static int compare_wanted(const void *a, const void *b) {
    size_t left = ((const struct wanted *)a)->member->position;
    size_t right = ((const struct wanted *)b)->member->position;
    return (left > right) - (left < right);
}

static void load_wanted(struct arena *arena, struct download_reader *reader,
                        const struct catalogue *catalogue, const struct wanted *wanted) {
    if (!reader_move_to(reader, catalogue, wanted->member->position)) {
        wanted->member->problem = "cannot be read from the download";
        return;
    }
    cursor_load(arena, reader->cursor, wanted->member, wanted->budget);
    if (wanted->member->problem) {
        /* libarchive may give up after a damaged member; the next student gets a new start. */
        reader_close(reader);
    }
}

static void load_from_download(struct arena *arena, struct download_reader *reader,
                               const struct catalogue *catalogue, listed_work_list *listings) {
    VEC(struct wanted) all = {0};
    VEC_EACH (listed, listings) {
        for (size_t i = 0; i < listed->work.count + listed->receipts.count; i++) {
            struct member *member = i < listed->work.count
                                        ? &listed->work.items[i]
                                        : &listed->receipts.items[i - listed->work.count];
            if (member->kind == MEMBER_FILE && !member->problem) {
                VEC_PUSH(arena, &all, (struct wanted){member, &listed->budget});
            }
        }
    }
    VEC_SORT(&all, compare_wanted);
    VEC_EACH (wanted, &all) {
        if (!wanted->budget->refusal) {
            load_wanted(arena, reader, catalogue, wanted);
        }
    }
}

/* About the memory that loading the work takes. */
static int64_t work_size(const struct listed_work *listed) {
    int64_t most = (int64_t)BATCH_MIB * MEBIBYTE;
    int64_t size = 0;
    VEC_EACH (member, &listed->work) {
        size += member->size < 0 || member->size > most ? most : member->size + 512;
    }
    return size;
}

/* Lists the entries from `*next` on that are read together, and moves past them. */
static listed_work_list list_batch(struct arena *arena, const struct plan *plan, bool all,
                                   size_t *next, const struct catalogue **catalogue) {
    listed_work_list listings = {0};
    *catalogue = catalogue_of(&plan->entries.items[*next]);
    for (int64_t size = 0; *next < plan->entries.count && size < BATCH_MIB * MEBIBYTE; ++*next) {
        const struct plan_entry *entry = &plan->entries.items[*next];
        if (entry->pieces.count > 0 && catalogue_of(entry) != *catalogue) {
            break;
        }
        if (all || !entry->fixed) {
            VEC_PUSH(arena, &listings, list_work(arena, &entry->pieces));
            VEC_LAST(&listings)->index = *next;
            VEC_LAST(&listings)->budget.keeps_documents = plan->documents;
            size += *catalogue ? work_size(VEC_LAST(&listings)) : BATCH_MIB * MEBIBYTE;
        }
    }
    return listings;
}

static void read_receipts(struct arena *arena, const struct listed_work *listed,
                          struct submission *submission) {
    VEC_EACH (receipt, &listed->receipts) {
        SCOPED_ARENA(scratch);
        struct bytes content = receipt->content.data && !receipt->problem
                                   ? encoding_decode(scratch, receipt->content)
                                   : bytes_of("");
        const char *problem =
            submission->platform->read_receipt(arena, content, submission, &listed->work);
        if (problem) {
            note_add(arena, &submission->notes, NOTE_ATTENTION, "%s", problem);
        }
    }
}

static struct tree open_work(struct arena *arena, struct listed_work *listed,
                             struct arena *notes_arena, struct submission *submission) {
    load_from_disk(arena, &listed->work, &listed->budget);
    load_from_disk(arena, &listed->receipts, &listed->budget);
    if (submission->platform && !listed->budget.refusal) {
        read_receipts(notes_arena, listed, submission);
    }
    return unpack_tree(arena, &listed->work, &listed->budget, notes_arena, &submission->notes);
}

bool fetch_each(struct arena *arena, const struct plan *plan, bool all, fetch_visitor *visit,
                void *context, struct error *error) {
    struct download_reader reader __attribute__((cleanup(reader_close))) = {0};
    for (size_t next = 0; next < plan->entries.count;) {
        SCOPED_ARENA(batch);
        const struct catalogue *catalogue = NULL;
        listed_work_list listings = list_batch(batch, plan, all, &next, &catalogue);
        if (catalogue) {
            load_from_download(batch, &reader, catalogue, &listings);
        }
        VEC_EACH (listed, &listings) {
            SCOPED_ARENA(student);
            struct tree tree =
                open_work(student, listed, arena, plan->entries.items[listed->index].submission);
            if (!visit(context, listed->index, &tree, error)) {
                return false;
            }
        }
    }
    return true;
}

struct tree intake_read(struct arena *arena, const char *path, note_list *notes) {
    struct node node = node_at(arena, path);
    struct piece piece = {.node = node, .path = node_is_folder(&node) ? "" : node.name};
    struct listed_work listed = list_work(arena, &(piece_list){&piece, 1, 0});
    struct submission submission = {.notes = *notes};
    struct tree tree = open_work(arena, &listed, arena, &submission);
    *notes = submission.notes;
    return tree;
}
