#include "model/submission.h"

#include <string.h>

const char *part_source_name(const struct part_source *source, const char *path) {
    size_t size = strlen(source->folder);
    return size > 0 && path_within(path, source->folder) && path[size] ? path + size + 1 : path;
}

bool part_source_is_spare(const struct part_source *source, const char *path) {
    return strings_sorted_contain(&source->spare, path);
}
