/* The one way to run anything of a student's. A sandbox serves one unit. Each job in it starts from
 * an empty scratch folder, and no process or file outlives the job. */
#ifndef SANDBOX_SANDBOX_H
#define SANDBOX_SANDBOX_H

#include "sandbox/job.h"

/* Strongest first. docs/sandbox.md says what each stops. */
enum sandbox_layer {
    LAYER_BUBBLEWRAP,
    LAYER_LANDLOCK,
    LAYER_UID,
    LAYER_NONE,
    LAYER_COUNT
};
extern const char *const sandbox_layer_names[LAYER_COUNT];

struct sandbox_config {
    enum sandbox_layer layer;
    string_list hidden; /* absolute paths that stay out of sight even if they lie under /usr */
    string_list shown;  /* absolute folders to be read as the system's are, such as a compiler's */
    const char *shared; /* a folder of ours for jobs to read as SANDBOX_SHARED, or NULL */
};

struct sandbox;

/* The caller closes it. NULL on failure. */
struct sandbox *sandbox_open(const struct sandbox_config *config, struct error *error);
/* Ends its processes and removes its files. Takes NULL too. */
void sandbox_close(struct sandbox *sandbox);

/* Fails only through a fault of ours. Whatever the job itself does is told in `result`. */
bool sandbox_run(struct arena *arena, struct sandbox *sandbox, const struct job *job,
                 struct job_result *result, struct error *error);

#endif
