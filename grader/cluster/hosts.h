/* Runs `cgrade worker` on other hosts, through GNU parallel. */
#ifndef CLUSTER_HOSTS_H
#define CLUSTER_HOSTS_H

#include "sandbox/run_folder.h"

/* Opens the line with which a worker says that it is fit: then come its cores and its sandbox. */
#define HOSTS_READY "cgrade-ready "

struct login {
    const char *name; /* as parallel spells it: with no "N/" */
    size_t slots;
};
typedef VEC(struct login) login_list;

/* No text in it is a student's. */
struct hosts {
    const char *logins; /* as --sshlogin takes them */
    string_list worker; /* cgrade's name or path on a host, then its arguments */
    login_list fit;     /* empty until they are greeted */
};

/* Asks each host whether it is fit, unless some are known to be, and prints its answer. Fails if
 * none is. */
bool hosts_greet(struct arena *arena, struct hosts *hosts, const struct run_folder *run_folder,
                 struct error *error);

/* Gives each file, as its input, to one worker on one of `logins`. As each ends, `listen` gets the
 * path of a file in the private folder that holds its output; its errors are in that path plus
 * ".err". Other lines are parallel's own. Only logins on which a worker succeeded stay listed. */
bool hosts_run(const struct hosts *hosts, const struct run_folder *run_folder, login_list *logins,
               const string_list *files, run_folder_listener *listen, void *context,
               struct error *error);

#endif
