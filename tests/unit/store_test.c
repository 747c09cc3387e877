#include "base/files.h"
#include "records/store.h"
#include "sandbox/wire.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

static struct store new_store(struct arena *arena) {
    struct error error;
    struct store store = {.folder = folder_make_temporary(arena, &error)};
    assert_non_null(store.folder);
    return store;
}

static void remove_store(const struct store *store) {
    struct error error;
    assert_true(folder_remove(store->folder, &error));
    assert_false(path_is_folder(store->folder));
}

static void damaged_content_reads_as_missing_and_is_mended_by_the_next_put(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct store store = new_store(arena);
    struct error error;
    struct hash hash;
    struct bytes got;
    assert_true(store_put(&store, bytes_of("source"), &hash, &error));
    assert_true(file_write(store_path(arena, &store, &hash), bytes_of("sourcE"), &error));
    assert_false(store_get(arena, &store, &hash, &got));
    assert_true(store_put(&store, bytes_of("source"), &hash, &error));
    assert_true(store_get(arena, &store, &hash, &got));
    assert_string_equal(got.data, "source");
    remove_store(&store);
}

static void a_record_cut_short_or_under_another_key_reads_as_missing(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct store store = new_store(arena);
    struct error error;
    struct hash key = hash_bytes(bytes_of("one"));
    struct hash other = hash_bytes(bytes_of("two"));
    struct bytes file;
    struct bytes got;
    assert_true(store_put_bytes(&store, &key, bytes_of("passed"), &error));
    assert_true(store_get_bytes(arena, &store, &key, &got));
    assert_string_equal(got.data, "passed");
    assert_true(file_read(arena, store_path(arena, &store, &key), &file, &error));
    assert_true(file_write(store_path(arena, &store, &other), file, &error));
    assert_false(store_get_bytes(arena, &store, &other, &got));
    for (size_t size = 0; size < file.size; size++) {
        assert_true(
            file_write(store_path(arena, &store, &key), (struct bytes){file.data, size}, &error));
        assert_false(store_get_bytes(arena, &store, &key, &got));
    }
    remove_store(&store);
}

static struct hash hash_of(const char *first, const char *second) {
    struct hasher hasher;
    hasher_start(&hasher, "test");
    hasher_add_text(&hasher, first);
    hasher_add_text(&hasher, second);
    return hasher_finish(&hasher);
}

static void fields_of_a_key_cannot_run_into_each_other(void **state) {
    (void)state;
    assert_string_equal(hash_of("ab", "c").hex, hash_of("ab", "c").hex);
    assert_string_not_equal(hash_of("ab", "c").hex, hash_of("a", "bc").hex);
    assert_string_not_equal(hash_of("a", "").hex, hash_of("a", NULL).hex);
}

static struct bytes random_bytes(struct arena *arena, unsigned *seed) {
    struct buffer bytes = {.arena = arena};
    for (int size = rand_r(seed) % 20; size > 0; size--) {
        buffer_add_char(&bytes, (char)(rand_r(seed) % 3));
    }
    return buffer_bytes(&bytes);
}

static void random_results_survive_the_wire_and_no_prefix_of_one_is_accepted(void **state) {
    (void)state;
    unsigned seed = 1;
    for (int round = 0; round < 100; round++) {
        SCOPED_ARENA(arena);
        struct job_result sent = {.end = (enum job_end)(round % JOB_END_COUNT),
                                  .cpu_ms = rand_r(&seed),
                                  .output = random_bytes(arena, &seed)};
        for (int files = round % 3; files > 0; files--) {
            VEC_PUSH(arena, &sent.logs, (struct file){"log", random_bytes(arena, &seed)});
        }
        struct bytes wire = wire_from_result(arena, &sent);
        struct job_result got;
        assert_true(wire_to_result(arena, wire, &got));
        assert_true(got.end == sent.end && got.cpu_ms == sent.cpu_ms &&
                    got.logs.count == sent.logs.count);
        assert_true(bytes_equal(got.output, sent.output));
        assert_true(bytes_equal(wire_from_result(arena, &got), wire));
        for (size_t size = 0; size < wire.size; size++) {
            assert_false(wire_to_result(arena, bytes_head(arena, wire, size), &got));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damaged_content_reads_as_missing_and_is_mended_by_the_next_put),
        cmocka_unit_test(a_record_cut_short_or_under_another_key_reads_as_missing),
        cmocka_unit_test(fields_of_a_key_cannot_run_into_each_other),
        cmocka_unit_test(random_results_survive_the_wire_and_no_prefix_of_one_is_accepted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
