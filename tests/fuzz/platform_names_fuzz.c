/* Each line as a name in a download, and the whole as a receipt and as an index. */
#include "intake/identity/attempts.h"
#include "platform/all.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void read_claim(struct arena *arena, struct claim *claim, struct bytes content) {
    const struct platform *platform = claim->platform;
    struct submission submission = {.id = claim->id, .platform_folder = claim->folder};
    struct submission *only = &submission;
    if (!*claim->id || !strstr(claim->source, claim->id)) {
        abort();
    }
    piece_list pieces = attempts_choose(arena, &(claim_list){claim, 1, 1}, arena, &submission);
    if (platform->restore_names) {
        platform->restore_names(arena, &pieces, &(string_list){0}, &submission);
    }
    member_list work = {0};
    VEC_EACH (piece, &pieces) {
        VEC_PUSH(arena, &work, (struct member){.path = piece->path});
    }
    if (platform->read_receipt) {
        platform->read_receipt(arena, content, &submission, &work);
    }
    if (platform->read_index) {
        platform->read_index(arena, content, &(submission_list){&only, 1, 1});
    }
    VEC_EACH (member, &work) {
        if (!*member->path || text_equal(member->path, "..") || strchr(member->path, '/')) {
            abort(); /* it would not stay in the student's folder */
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    const char *text = arena_copy(arena, data, size);
    string_list names = text_split(arena, text, "\n/");
    node_list nodes = {0};
    VEC_PUSH(arena, &nodes, (struct node){.name = gradescope_platform.index_name});
    VEC_EACH (name, &names) {
        VEC_PUSH(arena, &nodes, (struct node){.name = *name});
    }
    struct listing listing = platforms_list(arena, all_platforms, &nodes);
    VEC_EACH (claim, &listing.claims) {
        read_claim(arena, claim, (struct bytes){text, size});
    }
    return 0;
}
