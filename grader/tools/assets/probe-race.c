/* The race is on purpose: the probe expects ThreadSanitizer to find it. A relaxed flag puts the two
 * writes one after the other, but does not make them safe. */
/* NOLINTBEGIN */
#include <stdatomic.h>
#include <stdio.h>
#include <threads.h>

static long counter;
static atomic_long done;

static int count(void *unused) {
    (void)unused;
    counter++;
    atomic_store_explicit(&done, 1, memory_order_relaxed);
    return 0;
}

int main(void) {
    thrd_t thread;
    if (thrd_create(&thread, count, NULL) != thrd_success) {
        return 1;
    }
    while (!atomic_load_explicit(&done, memory_order_relaxed)) {
        thrd_yield();
    }
    counter++;
    thrd_join(thread, NULL);
    return puts("ran") < 0;
}
/* NOLINTEND */
