#include "base/descriptors.h"

#include <errno.h>
#include <unistd.h>

void descriptor_cleanup(const int *descriptor) {
    if (*descriptor >= 0) {
        int cause = errno;
        close(*descriptor);
        errno = cause;
    }
}

bool descriptor_read(struct arena *arena, int descriptor, size_t limit, struct bytes *content) {
    struct buffer buffer = {.arena = arena};
    char chunk[65536];
    ssize_t size = 0;
    while ((size = TEMP_FAILURE_RETRY(read(descriptor, chunk, sizeof chunk))) > 0) {
        if ((size_t)size > limit - buffer.size) {
            errno = EFBIG;
            return false;
        }
        buffer_add(&buffer, chunk, (size_t)size);
    }
    *content = buffer_bytes(&buffer);
    return size == 0;
}

bool descriptor_write(int descriptor, struct bytes content) {
    for (size_t done = 0; done < content.size;) {
        ssize_t size =
            TEMP_FAILURE_RETRY(write(descriptor, content.data + done, content.size - done));
        if (size < 0) {
            return false;
        }
        done += (size_t)size;
    }
    return true;
}
