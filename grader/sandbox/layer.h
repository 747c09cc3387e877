/* The ways to isolate a job, and what a sandbox shows and hides. */
#ifndef SANDBOX_LAYER_H
#define SANDBOX_LAYER_H

#include "base/text.h"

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

#endif
