/* Finds the function that one of ours stands in front of. */
#ifndef SANDBOX_PRELOAD_NEXT_H
#define SANDBOX_PRELOAD_NEXT_H

#include <dlfcn.h>

#define NEXT(function) (__extension__(__typeof__(function) *) dlsym(RTLD_NEXT, #function))

#endif
