/* Stops a program before its own start-up code, static constructors included, and forks a fresh
 * copy for each request. Under Valgrind each copy has its own log and its own leak check. The
 * server never sees a case's input, and nothing that a copy does can reach the next. */
#ifndef SANDBOX_PRELOAD_SERVER_H
#define SANDBOX_PRELOAD_SERVER_H

/* Returns at once in an ordinary run. In a server it returns in each child, with its arguments. */
__attribute__((visibility("hidden"))) void server_stop_if_asked(int *argc, char ***argv);

#endif
