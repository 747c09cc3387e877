/* Open files: closing, reading and writing them. */
#ifndef BASE_DESCRIPTORS_H
#define BASE_DESCRIPTORS_H

#include "base/buffer.h"

void descriptor_cleanup(const int *descriptor);
/* Declares a descriptor that is closed, unless negative, when it goes out of scope. */
#define SCOPED_FD __attribute__((cleanup(descriptor_cleanup))) int

/* Both retry when interrupted, and leave the cause of a failure in errno (EFBIG past `limit`). */
bool descriptor_read(struct arena *arena, int descriptor, size_t limit, struct bytes *content);
bool descriptor_write(int descriptor, struct bytes content);

#endif
