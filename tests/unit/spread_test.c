#include "cluster/batch.h"
#include "cluster/results.h"
#include "cluster/shard.h"
#include "unit/keys.h"
#include "unit/unit_record.h"

#include <setjmp.h>
#include <stdint.h>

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
        assert_false(shard_parse(wrong[i], &shard, &error));
        assert_int_equal(error.status, STATUS_USAGE);
    }
    assert_true(shard_parse("08/10", &shard, &error));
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
    shard_split(&cohort, 1, shards);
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

#define ELSEWHERE hash_bytes(bytes_of("other tools"))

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
    trip->part.name = "only";
    trip->got = trip->sent = (struct unit){.part = &trip->part,
                                           .source = hash_bytes(bytes_of("source")),
                                           .key = hash_bytes(bytes_of("key"))};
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

static void record(struct trip *trip, struct hash machine, enum sandbox_layer layer) {
    assert_true(unit_record_put(&trip->there, &trip->sent.key, &trip->sent.result, layer, &machine,
                                &(string_list){0}, &trip->error));
}

static struct class_work class_of(struct trip *trip) {
    static const struct assignment assignment = {.name = "sample"};
    struct class_work cohort = {.assignment = &assignment, .store = trip->there};
    struct work work = {0};
    VEC_PUSH(trip->arena, &work.units, trip->sent);
    VEC_PUSH(trip->arena, &cohort.works, work);
    return cohort;
}

static struct bytes pack_reply(struct trip *trip) {
    json_auto_t *manifest = json_object();
    struct transfer transfer = transfer_start(trip->arena, "reply", manifest);
    struct class_work cohort = class_of(trip);
    struct bytes packed;
    assert_true(results_send(&transfer, &cohort, 0, &trip->error));
    assert_true(transfer_pack(&transfer, &packed, &trip->error));
    return packed;
}

static bool receive(struct trip *trip, const json_t *manifest) {
    struct class_work cohort = class_of(trip);
    return results_receive(trip->arena, results_find(manifest, &cohort, &trip->got), &trip->here,
                           &trip->got, &trip->error);
}

/* Through a login that greets and says goodbye. */
static bool travel(struct trip *trip, struct hash machine, enum sandbox_layer layer) {
    record(trip, machine, layer);
    struct bytes packed = pack_reply(trip);
    struct buffer printed = {.arena = trip->arena};
    buffer_add_text(&printed, "Welcome\ncgrade-reply\n");
    buffer_add(&printed, packed.data, packed.size);
    buffer_add_text(&printed, "logout\n");
    json_auto_t *reply = batch_read_reply(buffer_bytes(&printed), &trip->here, &trip->error);
    assert_non_null(reply);
    return receive(trip, reply);
}

static bool recalled(struct trip *trip, enum run_place place) {
    struct class_work cohort = {.store = trip->here};
    return pending_recall(trip->arena, &(struct harness){.place = place},
                          &(struct pending){.cohort = &cohort}, &trip->got);
}

static void assert_output_arrived(struct trip *trip) {
    struct bytes output;
    assert_true(
        store_get(trip->arena, &trip->here, &trip->got.result.cases.items[0].output, &output));
    assert_string_equal(output.data, "42\n");
}

static void a_transfer_with_any_byte_changed_or_cut_is_whole_or_refused(void **state) {
    struct trip *trip = *state;
    record(trip, ELSEWHERE, LAYER_UID);
    struct bytes packed = pack_reply(trip);
    size_t refused = 0;
    for (size_t i = 0; i < 2 * packed.size; i++) {
        char *changed = arena_copy(trip->arena, packed.data, packed.size);
        changed[i / 2] = (char)(changed[i / 2] ^ 0x10);
        struct bytes damaged = {changed, i % 2 ? packed.size : i / 2};
        json_auto_t *got = transfer_unpack(damaged, "reply", "it", &trip->here, &trip->error);
        refused += !got;
        if (got) {
            assert_true(receive(trip, got));
            assert_output_arrived(trip);
            assert_true(folder_remove(trip->here.folder, &trip->error));
        }
    }
    assert_true(refused > packed.size);
    assert_null(transfer_unpack(packed, "shard", "it", &trip->here, &trip->error));
}

static void a_result_of_other_tools_arrives_with_its_output_and_outlives_an_upgrade(void **state) {
    struct trip *trip = *state;
    assert_true(travel(trip, ELSEWHERE, LAYER_LANDLOCK));
    assert_output_arrived(trip);
    upgrade_compiler(trip);
    assert_true(recalled(trip, RUNS_HERE));
    assert_string_equal(trip->got.sandbox, "landlock");
}

static void a_received_result_of_our_own_tools_goes_stale_with_them(void **state) {
    struct trip *trip = *state;
    assert_true(travel(trip, keys_machine(&trip->part, LAYER_UID), LAYER_UID));
    assert_true(recalled(trip, RUNS_HERE));
    upgrade_compiler(trip);
    assert_false(recalled(trip, RUNS_HERE));
}

static void a_local_result_serves_a_run_on_hosts_until_an_upgrade(void **state) {
    struct trip *trip = *state;
    trip->here = trip->there;
    record(trip, keys_machine(&trip->part, LAYER_UID), LAYER_UID);
    assert_false(recalled(trip, RUNS_HERE)); /* under another layer */
    assert_true(recalled(trip, RUNS_ON_HOSTS));
    upgrade_compiler(trip);
    assert_false(recalled(trip, RUNS_ON_HOSTS));
}

static void a_malformed_result_is_never_recorded(void **state) {
    struct trip *trip = *state;
    trip->sent.result.cases.items[0].share = 2;
    assert_false(travel(trip, ELSEWHERE, LAYER_UID));
    trip->sent.result.cases.count = 0;
    assert_false(travel(trip, ELSEWHERE, LAYER_UID));
    assert_false(trip->got.marked);
    assert_null(store_get_record(&trip->here, &trip->got.key));
}

#define TRIP(test) cmocka_unit_test_setup_teardown(test, start_trip, end_trip)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_i_of_n_is_a_shard),
        cmocka_unit_test(every_split_is_balanced_and_a_new_student_moves_few),
        cmocka_unit_test(equal_sources_share_a_shard_and_one_students_parts_do_not),
        TRIP(a_transfer_with_any_byte_changed_or_cut_is_whole_or_refused),
        TRIP(a_result_of_other_tools_arrives_with_its_output_and_outlives_an_upgrade),
        TRIP(a_received_result_of_our_own_tools_goes_stale_with_them),
        TRIP(a_local_result_serves_a_run_on_hosts_until_an_upgrade),
        TRIP(a_malformed_result_is_never_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
