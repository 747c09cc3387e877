#include "unit/unit_record.h"

#include "model/result_record.h"
#include "records/prune.h"
#include "unit/keys.h"

bool unit_record_put(const struct store *store, const struct hash *key,
                     const struct part_result *result, enum sandbox_layer layer,
                     const struct hash *machine, const string_list *uses, struct error *error) {
    json_t *record =
        json_pack("{s:o, s:s, s:s, s:o}", PRUNE_USES, json_texts(uses), "machine", machine->hex,
                  "sandbox", sandbox_layer_names[layer], "result", result_to_json(result));
    return store_put_record(store, key, record, error);
}

/* -1 if the record names none. */
static int layer_of(const json_t *record) {
    return text_index(sandbox_layer_names, LAYER_COUNT,
                      json_string_value(json_object_get(record, "sandbox")));
}

static bool made_by(const json_t *record, struct hash machine) {
    return text_equal(json_string_value(json_object_get(record, "machine")), machine.hex);
}

static bool take_result(struct arena *arena, const json_t *record, struct unit *unit) {
    int layer = layer_of(record);
    unit->marked =
        layer >= 0 &&
        result_from_json(arena, json_object_get(record, "result"), unit->part, &unit->result) &&
        unit->result.status != PART_GRADER_ERROR;
    unit->sandbox = unit->marked ? sandbox_layer_names[layer] : NULL;
    return unit->marked;
}

bool unit_record_recall(struct arena *arena, const struct store *store,
                        struct record_choice *choice, struct unit *unit) {
    json_auto_t *record = store_get_record(store, &unit->key);
    int layer = layer_of(record);
    if (layer < 0 || (choice->only && !text_equal(choice->only, sandbox_layer_names[layer]))) {
        return false;
    }
    if (!*choice->machines[layer].hex) {
        choice->machines[layer] = keys_machine(unit->part, (enum sandbox_layer)layer);
    }
    return (json_get_bool(record, "received") || choice->own_layers & 1U << layer) &&
           (json_get_bool(record, "other_tools") || made_by(record, choice->machines[layer])) &&
           take_result(arena, record, unit);
}

/* A result of the same tools as ours goes stale when ours change. Of others we cannot know. */
bool unit_record_receive(struct arena *arena, struct bytes text, const struct store *store,
                         struct unit *unit, struct error *error) {
    json_auto_t *record = json_loadb(text.data, text.size, 0, NULL);
    if (!take_result(arena, record, unit)) {
        return FAIL(error, STATUS_GRADER_ERROR, "the machine that had it sent a malformed result");
    }
    bool ours = made_by(record, keys_machine(unit->part, (enum sandbox_layer)layer_of(record)));
    json_object_update_new(record, json_pack("{s:b, s:b}", "received", true, "other_tools", !ours));
    unit->marked =
        !*unit->key.hex || store_put_record(store, &unit->key, json_incref(record), error);
    return unit->marked;
}

void unit_record_name_sandbox(struct class_work *cohort) {
    int weakest = -1;
    VEC_EACH (work, &cohort->works) {
        VEC_EACH (unit, &work->units) {
            int layer = text_index(sandbox_layer_names, LAYER_COUNT, unit->sandbox);
            weakest = unit->marked && layer > weakest ? layer : weakest;
        }
    }
    cohort->sandbox = weakest < 0 ? cohort->sandbox : sandbox_layer_names[weakest];
}
