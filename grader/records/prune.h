/* Keeps the store from growing for ever. Each run lists what it uses, and what none of the last few
 * different lists of any subject holds is removed. */
#ifndef RECORDS_PRUNE_H
#define RECORDS_PRUNE_H

#include "records/store.h"

enum {
    PRUNE_KEPT_RUNS = 10
};

/* The field in which a record lists the hashes of what it was made from, which are kept with it. */
#define PRUNE_USES "uses"

/* Notes that a run on `subject`, such as an assignment, uses these records and contents. */
void prune_list_run(const struct store *store, const struct hash *subject,
                    const string_list *records, const string_list *contents);
/* Drops what has fallen out of use, unless another process has the store open. Call it when all
 * that this process needs is listed. A failure of either only costs space, and is not reported. */
void prune_store(const struct store *store);

#endif
