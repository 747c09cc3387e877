/* A unit's record: its result, and the sandbox and tools that made it. */
#ifndef UNIT_UNIT_RECORD_H
#define UNIT_UNIT_RECORD_H

#include "model/work.h"
#include "sandbox/layer.h"

/* Which records will do. None does once the tools that made it here have changed. */
struct record_choice {
    unsigned own_layers; /* a bit for each layer whose results will do if they were made here */
    const char *only;    /* NULL, or the name of the one layer whose results will do at all */
    struct hash machines[LAYER_COUNT]; /* keys_machine of the part, filled in as it is needed */
};

/* `uses` are the hashes of what the result was made from. */
bool unit_record_put(const struct store *store, const struct hash *key,
                     const struct part_result *result, enum sandbox_layer layer,
                     const struct hash *machine, const string_list *uses, struct error *error);

/* Marks the unit with its recorded result, if it has one that will do. */
bool unit_record_recall(struct arena *arena, const struct store *store,
                        struct record_choice *choice, struct unit *unit);

/* Marks the unit with another machine's record, and keeps that under unit->key unless it is none.
 */
bool unit_record_receive(struct arena *arena, struct bytes text, const struct store *store,
                         struct unit *unit, struct error *error);

/* Sets cohort->sandbox to the weakest layer among its results, if it has any. */
void unit_record_name_sandbox(struct class_work *cohort);

#endif
