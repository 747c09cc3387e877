#include "platform/all.h"

#define ADDRESS(name) &name##_platform,
const struct platform *const all_platforms[] = {PLATFORMS(ADDRESS) NULL};
