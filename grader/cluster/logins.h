/* Runs `cgrade worker` on other hosts, through GNU parallel. */
#ifndef CLUSTER_LOGINS_H
#define CLUSTER_LOGINS_H

#include "base/files.h"
#include "course/assignment.h"
#include "sandbox/run_folder.h"

/* Opens the line with which a worker says that it is fit: then come its cores and its sandbox. */
#define LOGINS_READY "cgrade-ready "

/* Adds the files of a course folder, below `folder`, that holds this assignment alone. */
typedef bool course_packer(struct arena *arena, const struct assignment *assignment,
                           const char *folder, file_list *files, struct error *error);

struct login {
    const char *name; /* as parallel spells it: with no "N/" */
    size_t slots;
};
typedef VEC(struct login) login_list;

/* Fill in the first four fields. No text in it is a student's. */
struct hosts {
    const char *logins;  /* as --sshlogin takes them */
    const char *program; /* cgrade's name or path on a host */
    string_list options; /* for each worker */
    course_packer *pack_course;

    login_list fit; /* empty until they are greeted */
};

/* Asks each host whether it is fit, unless some are known to be, and prints its answer. Fails if
 * none is. */
bool logins_greet(struct arena *arena, struct hosts *hosts, const struct run_folder *run_folder,
                  struct error *error);

/* Gives each file, as its input, to one worker on one of `logins`. `listen` gets what each printed,
 * whole and never mixed with another's.
 * Those that were tried and never succeeded leave the list. */
bool logins_run(const struct hosts *hosts, const struct run_folder *run_folder, login_list *logins,
                const string_list *files, run_folder_listener *listen, void *context,
                struct error *error);

#endif
