#ifndef SANDBOX_PRELOAD_REHEARSE_H
#define SANDBOX_PRELOAD_REHEARSE_H

/* Runs the parts of libc that most programs use, so that Valgrind translates them once in the
 * server instead of once in every child. It leaves no block allocated and no stream touched. */
__attribute__((visibility("hidden"))) void rehearse(void);

#endif
