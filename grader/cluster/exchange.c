#include "cluster/exchange.h"

#include "base/encoding.h"
#include "model/result_record.h"
#include "unit/keys.h"

static json_t *entry_for(struct parcel *parcel, const struct store *store, const struct unit *unit,
                         struct error *error) {
    struct bytes record;
    if (unit->result.status == PART_GRADER_ERROR) {
        return json_pack("{s:o}", "error", json_text(harness_cause(unit)));
    }
    if (!store_get_bytes(parcel->arena, store, &unit->key, &record)) {
        error_set(error, STATUS_GRADER_ERROR, "a record has gone from %s while marking",
                  store->folder);
        return NULL;
    }
    VEC_EACH (ran, &unit->result.cases) {
        if (!parcel_add_stored(parcel, store, &ran->output, error)) {
            return NULL;
        }
    }
    return json_string(parcel_add(parcel, record).hex);
}

bool exchange_send(struct parcel *parcel, const struct store *store, const struct unit *unit,
                   struct error *error) {
    if (!json_object_get(parcel->manifest, "results")) {
        json_object_set_new(parcel->manifest, "results", json_object());
    }
    json_t *entry = entry_for(parcel, store, unit, error);
    json_object_set_new(json_object_get(parcel->manifest, "results"), unit->key.hex, entry);
    return entry != NULL;
}

/* -1 if the record names none. */
static int layer_of(const json_t *record) {
    return text_index(sandbox_layer_names, LAYER_COUNT,
                      json_string_value(json_object_get(record, "sandbox")));
}

static bool made_with_our_tools(const json_t *record, const struct part *part) {
    return text_equal(json_string_value(json_object_get(record, "machine")),
                      keys_machine(part, (enum sandbox_layer)layer_of(record)).hex);
}

static bool is_sound_case(const struct parcel *parcel, const struct case_result *ran) {
    struct bytes output;
    bool sound = ran->share >= 0 && ran->share <= 1 && ran->verdict != VERDICT_GRADER_ERROR &&
                 (!*ran->output.hex || parcel_get(parcel, ran->output.hex, &output));
    VEC_EACH (finding, &ran->findings) {
        sound = sound && finding->message;
    }
    return sound;
}

static bool is_sound(const struct parcel *parcel, const struct part_result *result) {
    bool sound = result->status != PART_GRADER_ERROR;
    VEC_EACH (note, &result->notes) {
        sound = sound && note->text;
    }
    VEC_EACH (rule, &result->rules) {
        VEC_EACH (breach, &rule->breaches) {
            sound = sound && breach->message;
        }
    }
    VEC_EACH (ran, &result->cases) {
        sound = sound && is_sound_case(parcel, ran);
    }
    return sound;
}

static bool keep_outputs(const struct parcel *parcel, const struct store *store,
                         const struct part_result *result, struct error *error) {
    VEC_EACH (ran, &result->cases) {
        struct bytes output;
        struct hash stored;
        if (parcel_get(parcel, ran->output.hex, &output) &&
            !store_put(store, output, &stored, error)) {
            return false;
        }
    }
    return true;
}

/* A result of the same tools as ours goes stale when ours change. Of others we cannot know. */
static bool keep_record(const struct store *store, const struct unit *unit, json_t *record,
                        struct error *error) {
    json_object_set_new(record, "received", json_true());
    json_object_set_new(record, "other_tools",
                        json_boolean(!made_with_our_tools(record, unit->part)));
    return !*unit->key.hex || store_put_record(store, &unit->key, json_incref(record), error);
}

bool exchange_receive(struct arena *arena, const struct parcel *parcel, const struct hash *key,
                      const struct store *store, struct unit *unit, struct error *error) {
    const json_t *entry = json_object_get(json_object_get(parcel->manifest, "results"), key->hex);
    const char *cause = json_get_text(arena, entry, "error");
    struct bytes text;
    if (cause || !parcel_get(parcel, json_string_value(entry), &text)) {
        return FAIL(error, STATUS_GRADER_ERROR, "%s",
                    cause ? encoding_printable_line(arena, cause)
                          : "the machine that had it sent no result");
    }
    json_auto_t *record = json_loadb(text.data, text.size, 0, NULL);
    struct part_result result;
    if (layer_of(record) < 0 ||
        !result_from_json(arena, json_object_get(record, "result"), unit->part, &result) ||
        !is_sound(parcel, &result)) {
        return FAIL(error, STATUS_GRADER_ERROR, "the machine that had it sent a malformed result");
    }
    if (!keep_outputs(parcel, store, &result, error) || !keep_record(store, unit, record, error)) {
        return false;
    }
    unit->marked = true;
    unit->result = result;
    unit->sandbox = sandbox_layer_names[layer_of(record)];
    return true;
}

static bool is_usable(const json_t *record, const struct harness *harness,
                      const struct part *part) {
    int layer = layer_of(record);
    if (layer < 0 ||
        (harness->only_layer && !text_equal(harness->only_layer, sandbox_layer_names[layer]))) {
        return false;
    }
    bool wanted = json_get_bool(record, "received") || (harness->hosts && layer != LAYER_NONE);
    return wanted && (json_get_bool(record, "other_tools") || made_with_our_tools(record, part));
}

bool exchange_recall(struct arena *arena, const struct harness *harness, const struct store *store,
                     struct unit *unit) {
    json_auto_t *record = store_get_record(store, &unit->key);
    if (!is_usable(record, harness, unit->part)) {
        return false;
    }
    unit->sandbox = sandbox_layer_names[layer_of(record)];
    return result_from_json(arena, json_object_get(record, "result"), unit->part, &unit->result);
}

void exchange_name_sandbox(struct class_work *cohort) {
    int weakest = -1;
    VEC_EACH (work, &cohort->works) {
        VEC_EACH (unit, &work->units) {
            int layer = text_index(sandbox_layer_names, LAYER_COUNT, unit->sandbox);
            weakest = unit->marked && layer > weakest ? layer : weakest;
        }
    }
    cohort->sandbox = weakest < 0 ? cohort->sandbox : sandbox_layer_names[weakest];
}
