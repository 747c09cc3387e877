#include "similarity/ranking.h"
#include "similarity/side_by_side.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Compares the bytes with their own second half. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    const char *text = arena_copy(arena, data, size);
    struct file whole = {"a.cpp", {text, size}};
    struct file half = {"b.c", {text + size / 2, size - size / 2}};
    note_list notes = {0};
    struct program two[] = {program_read(arena, "a", &(file_list){&whole, 1, 0}, &notes),
                            program_read(arena, "b", &(file_list){&half, 1, 0}, &notes)};
    program_list programs = {two, 2, 0};
    struct fingerprint_index index = index_build(arena, &programs, &(fingerprint_list){0});
    struct ranking ranking = ranking_make(arena, &programs, &index);
    passage_list passages = passages_find(arena, &index, two, two + 1);
    side_by_side(&(struct buffer){.arena = arena}, two, two + 1, &passages);
    if (ranking.pairs.count > 0 && (passages.count == 0 || ranking.pairs.items[0].score > 1)) {
        abort();
    }
    return 0;
}
