#include "cluster/armour.h"
#include "cluster/exchange.h"
#include "cluster/logins.h"
#include "model/result_record.h"
#include "unit/keys.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

static void only_i_of_n_is_a_shard(void **state) {
    (void)state;
    static const char *const wrong[] = {
        "",     "2",     "0/3",   "4/3",
        "1/0",  "-1/3",  "1/",    "/3",
        "1/3x", "1/2/3", " 1/3",  "1/10001",
        "1/+3", "a/b",   "1.0/3", "99999999999999999999/99999999999999999999"};
    struct shard shard;
    struct error error;
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(split_parse(wrong[i], &shard, &error));
        assert_int_equal(error.status, STATUS_USAGE);
    }
    assert_true(split_parse("08/10", &shard, &error));
    assert_true(shard.number == 8 && shard.of == 10);
}

/* Student i hands in the source numbered i % distinct, for each part. */
static struct class_work split_class(struct arena *arena, size_t students, size_t distinct,
                                     size_t parts, long shards) {
    struct assignment *assignment = ARENA_NEW(arena, struct assignment, 1);
    struct class_work cohort = {.assignment = assignment};
    assignment->parts.count = parts;
    for (size_t i = 0; i < students; i++) {
        struct work work = {0};
        for (size_t part = 0; part < parts; part++) {
            const char *source = arena_format(arena, "%zu %zu", i % distinct, part);
            VEC_PUSH(arena, &work.units, (struct unit){.source = hash_bytes(bytes_of(source))});
        }
        VEC_PUSH(arena, &cohort.works, work);
    }
    split_classes(&cohort, 1, shards);
    return cohort;
}

static long shard_of(const struct class_work *cohort, size_t student, size_t part) {
    return cohort->works.items[student].units.items[part].shard;
}

static void every_split_is_balanced_and_a_new_student_moves_few(void **state) {
    (void)state;
    for (long shards = 1; shards <= 9; shards++) {
        for (size_t students = 1; students <= 60; students++) {
            SCOPED_ARENA(arena);
            struct class_work before = split_class(arena, students, SIZE_MAX, 1, shards);
            struct class_work after = split_class(arena, students + 1, SIZE_MAX, 1, shards);
            size_t loads[10] = {0};
            long moved = 0;
            for (size_t i = 0; i < students; i++) {
                assert_in_range(shard_of(&before, i, 0), 1, shards);
                loads[shard_of(&before, i, 0)]++;
                moved += shard_of(&before, i, 0) != shard_of(&after, i, 0);
            }
            for (long shard = 1; shard <= shards; shard++) {
                assert_in_range(loads[shard], students / (size_t)shards,
                                students / (size_t)shards + 1);
            }
            assert_true(moved < shards);
        }
    }
}

static void equal_sources_share_a_shard_and_one_students_parts_do_not(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    struct class_work copies = split_class(arena, 40, 5, 1, 4);
    for (size_t i = 5; i < 40; i++) {
        assert_int_equal(shard_of(&copies, i, 0), shard_of(&copies, i % 5, 0));
    }
    struct class_work alone = split_class(arena, 1, 1, 3, 3);
    for (size_t part = 0; part < 3; part++) {
        assert_int_equal(shard_of(&alone, 0, part), part + 1);
    }
}

static struct bytes noise(struct arena *arena, size_t size, unsigned *seed) {
    char *data = arena_alloc(arena, size + 1);
    for (size_t i = 0; i < size; i++) {
        data[i] = (char)rand_r(seed);
    }
    return (struct bytes){data, size};
}

static void a_parcel_with_any_byte_changed_or_cut_is_whole_or_refused(void **state) {
    (void)state;
    SCOPED_ARENA(arena);
    unsigned seed = 1;
    struct bytes content = noise(arena, 100, &seed);
    SCOPED_PARCEL sent = parcel_new(arena, "sample");
    struct hash name = parcel_add(&sent, content);
    struct bytes packed;
    struct error error;
    size_t refused = 0;
    assert_true(parcel_pack(&sent, &packed, &error));
    for (size_t i = 0; i < 2 * packed.size; i++) {
        SCOPED_ARENA(scratch);
        SCOPED_PARCEL got = {0};
        struct bytes back;
        char *changed = arena_copy(scratch, packed.data, packed.size);
        changed[i / 2] = (char)(changed[i / 2] ^ 0x10);
        struct bytes damaged = {changed, i % 2 ? packed.size : i / 2};
        if (parcel_open(scratch, damaged, "sample", "it", &got, &error)) {
            assert_true(json_equal(got.manifest, sent.manifest));
            assert_true(parcel_get(&got, name.hex, &back) && bytes_equal(back, content));
        } else {
            refused++;
        }
    }
    assert_true(refused > packed.size);
    SCOPED_PARCEL right = {0};
    SCOPED_PARCEL other = {0};
    assert_true(parcel_open(arena, packed, "sample", "it", &right, &error));
    assert_false(parcel_open(arena, packed, "shard", "it", &other, &error));
}

static void a_reply_survives_chatter_and_one_cut_short_before_it(void **state) {
    (void)state;
    unsigned seed = 2;
    for (size_t size = 1; size < 2000; size += 199) {
        SCOPED_ARENA(arena);
        struct bytes sent = noise(arena, size, &seed);
        const char *text = armour_wrap(arena, sent).data;
        string_list lines =
            text_split(arena, arena_format(arena, "%.37s\nWelcome%slogout\n", text, text), "\n");
        struct buffer got = {.arena = arena};
        size_t ends = 0;
        VEC_EACH (line, &lines) {
            ends += armour_read(&got, *line) == ARMOUR_END;
        }
        assert_int_equal(ends, 1);
        assert_true(bytes_equal(buffer_bytes(&got), sent));
    }
}

/* A part of one case, whose compiler is a file that a test can upgrade. */
struct trip {
    struct arena *arena;
    struct store here, there;
    const char *compiler;
    struct part part;
    struct unit sent, got;
    struct error error;
};

static int start_trip(void **state) {
    struct arena *arena = arena_new();
    struct trip *trip = *state = ARENA_NEW(arena, struct trip, 1);
    const char *folder = folder_make_temporary(arena, &trip->error);
    trip->arena = arena;
    trip->here.folder = path_join(arena, folder, "here");
    trip->there.folder = path_join(arena, folder, "there");
    trip->compiler = path_join(arena, folder, "cc");
    trip->part.build.command[LANGUAGE_C] = STRINGS(arena, trip->compiler);
    VEC_PUSH(arena, &trip->part.cases, (struct test_case){.name = "only"});
    trip->got = trip->sent = (struct unit){.part = &trip->part, .key = hash_bytes(bytes_of("key"))};
    trip->sent.result = result_without_runs(arena, &trip->part, PART_BUILT, VERDICT_PASSED);
    return !store_put(&trip->there, bytes_of("42\n"), &trip->sent.result.cases.items[0].output,
                      &trip->error);
}

static int end_trip(void **state) {
    struct trip *trip = *state;
    bool removed = folder_remove(path_folder(trip->arena, trip->compiler), &trip->error);
    arena_free(trip->arena);
    return !removed;
}

static void upgrade_compiler(struct trip *trip) {
    assert_true(file_write(trip->compiler, bytes_of("newer"), &trip->error));
}

static void record(struct trip *trip, const char *machine, const char *sandbox) {
    assert_true(store_put_record(&trip->there, &trip->sent.key,
                                 json_pack("{s:s, s:s, s:o}", "machine", machine, "sandbox",
                                           sandbox, "result", result_to_json(&trip->sent.result)),
                                 &trip->error));
}

static bool travel(struct trip *trip, const char *machine, const char *sandbox) {
    SCOPED_PARCEL sent = parcel_new(trip->arena, "sample");
    SCOPED_PARCEL got = {0};
    struct bytes packed;
    record(trip, machine, sandbox);
    assert_true(exchange_send(&sent, &trip->there, &trip->sent, &trip->error));
    assert_true(parcel_pack(&sent, &packed, &trip->error));
    assert_true(parcel_open(trip->arena, packed, "sample", "it", &got, &trip->error));
    return exchange_receive(trip->arena, &got, &trip->sent.key, &trip->here, &trip->got,
                            &trip->error);
}

static bool recalled(struct trip *trip) {
    return exchange_recall(trip->arena, &(struct harness){0}, &trip->here, &trip->got);
}

static void a_result_of_other_tools_arrives_with_its_output_and_outlives_an_upgrade(void **state) {
    struct trip *trip = *state;
    struct bytes output;
    assert_true(travel(trip, "elsewhere", "landlock"));
    assert_true(
        store_get(trip->arena, &trip->here, &trip->got.result.cases.items[0].output, &output));
    assert_string_equal(output.data, "42\n");
    upgrade_compiler(trip);
    assert_true(recalled(trip));
    assert_string_equal(trip->got.sandbox, "landlock");
}

static void a_received_result_of_our_own_tools_goes_stale_with_them(void **state) {
    struct trip *trip = *state;
    assert_true(travel(trip, keys_machine(&trip->part, LAYER_UID).hex, "uid"));
    assert_true(recalled(trip));
    upgrade_compiler(trip);
    assert_false(recalled(trip));
}

static void a_local_result_serves_a_run_on_hosts_until_an_upgrade(void **state) {
    struct trip *trip = *state;
    struct harness remote = {.hosts = &(struct hosts){0}};
    trip->here = trip->there;
    record(trip, keys_machine(&trip->part, LAYER_UID).hex, "uid");
    assert_false(recalled(trip));
    assert_true(exchange_recall(trip->arena, &remote, &trip->here, &trip->got));
    upgrade_compiler(trip);
    assert_false(exchange_recall(trip->arena, &remote, &trip->here, &trip->got));
}

static void a_malformed_result_never_enters_the_store(void **state) {
    struct trip *trip = *state;
    assert_false(travel(trip, "elsewhere", "cardboard"));
    trip->sent.result.cases.items[0].share = 2;
    assert_false(travel(trip, "elsewhere", "uid"));
    trip->sent.result.cases.count = 0;
    assert_false(travel(trip, "elsewhere", "uid"));
    assert_false(trip->got.marked || path_is_folder(trip->here.folder));
}

#define TRIP(test) cmocka_unit_test_setup_teardown(test, start_trip, end_trip)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_i_of_n_is_a_shard),
        cmocka_unit_test(every_split_is_balanced_and_a_new_student_moves_few),
        cmocka_unit_test(equal_sources_share_a_shard_and_one_students_parts_do_not),
        cmocka_unit_test(a_parcel_with_any_byte_changed_or_cut_is_whole_or_refused),
        cmocka_unit_test(a_reply_survives_chatter_and_one_cut_short_before_it),
        TRIP(a_result_of_other_tools_arrives_with_its_output_and_outlives_an_upgrade),
        TRIP(a_received_result_of_our_own_tools_goes_stale_with_them),
        TRIP(a_local_result_serves_a_run_on_hosts_until_an_upgrade),
        TRIP(a_malformed_result_never_enters_the_store),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
