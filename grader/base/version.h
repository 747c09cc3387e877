#ifndef BASE_VERSION_H
#define BASE_VERSION_H

/* The Makefile and the packages read the version from this line. */
#define CGRADE_VERSION "1.0.0"

#endif
