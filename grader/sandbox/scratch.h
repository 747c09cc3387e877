/* The folders that a job may write. All that a job leaves there is hostile: no link is followed,
 * and only regular files are read. */
#ifndef SANDBOX_SCRATCH_H
#define SANDBOX_SCRATCH_H

#include "sandbox/box.h"
#include "sandbox/job.h"

#define SCRATCH_CLOCK "clock"

/* Removes everything, then makes work/ with the job's files in it, logs/, tmp/ and SCRATCH_CLOCK.
 * No job may be running. */
bool scratch_reset(const struct box *box, const struct job *job, struct error *error);
/* The space in use, counting a block for each entry. Stops counting once past `limit`. */
long scratch_usage(const struct box *box, long limit);

/* The files under `area` ("work" or "logs") whose paths match a pattern. */
file_list scratch_collect(struct arena *arena, const struct box *box, const char *area,
                          const string_list *patterns);

/* Fails if the disk is so full that a job's failure to write could be our fault. */
bool scratch_check_room(const struct box *box, struct error *error);

/* Makes the files and pipes that the supervisor creates belong to the jobs' user, or to itself. */
void scratch_act_for_jobs(const struct box *box, bool on);

#endif
