/* The one way to run anything of a student's. A sandbox serves one unit. Each job in it starts from
 * an empty scratch folder, and no process or file outlives the job. */
#ifndef SANDBOX_SANDBOX_H
#define SANDBOX_SANDBOX_H

#include "sandbox/job.h"
#include "sandbox/layer.h"

struct sandbox;

/* The caller closes it. NULL on failure. */
struct sandbox *sandbox_open(const struct sandbox_config *config, struct error *error);
/* Ends its processes and removes its files. Takes NULL too. */
void sandbox_close(struct sandbox *sandbox);

/* Fails only through a fault of ours, such as an interactor that gives no verdict. Whatever the job
 * itself does is told in `result`. */
bool sandbox_run(struct arena *arena, struct sandbox *sandbox, const struct job *job,
                 struct job_result *result, struct error *error);

#endif
