#include "doctor/remedies.h"

#include "base/files.h"

#include <fnmatch.h>
#include <limits.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* Patterns for the names of checks. */
#define SANITIZERS "@(*San|leak*)"
#define TOOLS "@(*San|leak*|Valgrind)"
#define BUILDS "!(bubblewrap|landlock|uid|make|Bats|limits)"

/* The first row that fits counts. A tool's own row of tools/ has its usual fix. */
static const struct remedy {
    const char *checks;
    unsigned symptom;
    const char *words; /* in the cause */
    const char *fix;
} remedies[] = {
    {"*", 0, "is full", "Free some space, or set TMPDIR to a folder on another disk."},
    {"*", 0, "No space left", "Free some space, or set TMPDIR to a folder on another disk."},
    {"*", 0, "is TMPDIR open", "Set TMPDIR to a folder that every user can reach, such as /tmp."},

    {"bubblewrap", 0, "cannot run bwrap", "sudo apt-get install bubblewrap"},
    {"bubblewrap", 0, "Unknown option", "Install a newer bubblewrap, as in Debian 12."},
    {"bubblewrap", SYMPTOM_CONTAINER, NULL,
     "Docker forbids namespaces unless it is run with --cap-add SYS_ADMIN --cap-add NET_ADMIN\n"
     "--cap-add SYS_PTRACE --security-opt seccomp=unconfined --security-opt apparmor=unconfined\n"
     "--security-opt systempaths=unconfined. That weakens the container; Landlock needs none."},
    {"bubblewrap", SYMPTOM_APPARMOR, NULL,
     "AppArmor restricts user namespaces, as on Ubuntu 24.04. To exempt bwrap:\n"
     "echo 'abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' |\n"
     "  sudo tee /etc/apparmor.d/bwrap && sudo apparmor_parser -r /etc/apparmor.d/bwrap"},
    {"bubblewrap", SYMPTOM_NO_USER_NAMESPACES, NULL,
     "sudo sysctl user.max_user_namespaces=10000 kernel.unprivileged_userns_clone=1"},
    {"bubblewrap", 0, NULL,
     "Find what forbids namespaces here: 'bwrap --unshare-all --ro-bind / / true' must work."},
    {"landlock", 0, NULL,
     "Use Linux 5.13 or later with landlock in its lsm= boot option. In a container, use a\n"
     "seccomp profile that allows the landlock_* calls, as current Docker's does."},
    {"uid", 0, "only root", "Run cgrade as root, if neither layer above works."},
    {"uid", 0, "could read", "If neither layer above works, close it to others: chmod o-rwx"},
    {"uid", 0, NULL, "Give root CAP_SETUID, CAP_SETGID and CAP_KILL, and allow seccomp."},

    {BUILDS, SYMPTOM_NOEXEC, "Permission denied",
     "The temporary folder is mounted noexec. Set TMPDIR to one where programs can run."},
    {"g++", 0, NULL, "sudo apt-get install --reinstall g++"},
    {BUILDS, 0, "gcc: cannot start", "sudo apt-get install gcc libc6-dev binutils"},
    {TOOLS, SYMPTOM_ADDRESS_LIMIT, NULL,
     "Lift the limits on address space: 'ulimit -v' and 'ulimit -d' must say unlimited.\n"
     "Look in your shell's start-up files and in /etc/security/limits.conf."},
    {SANITIZERS, 0, "does not build",
     "sudo apt-get install --reinstall \"libgcc-$(gcc -dumpversion)-dev\", which brings libasan "
     "and libtsan"},
    {SANITIZERS, SYMPTOM_FORCED_RANDOMNESS, NULL,
     "Address randomisation cannot be turned off here. On the host: sudo sysctl "
     "vm.mmap_rnd_bits=28"},
    {"leak*", SYMPTOM_NO_PTRACE, NULL,
     "The leak check needs ptrace. Do not run cgrade under strace or gdb, and allow it:\n"
     "sudo sysctl kernel.yama.ptrace_scope=1 (from 3, that takes a reboot)"},
    {"leak*", SYMPTOM_CONTAINER, NULL,
     "The leak check needs ptrace: docker run --cap-add SYS_PTRACE"},
    {"gcc", 0, NULL, "sudo apt-get install --reinstall gcc libc6-dev binutils"},
    {"make", 0, NULL, "sudo apt-get install --reinstall make"},
    {"limits", 0, NULL,
     "'ulimit -Ha' lists them. Look for the setting in your shell's start-up files, in\n"
     "/etc/security/limits.conf, or among the options of the batch job or container."},
    {"Bats", 0, NULL, "sudo apt-get install --reinstall bats"},
};

const char *remedies_find(const char *check, const char *cause, unsigned symptoms,
                          const char *usual) {
    for (const struct remedy *row = remedies; row < remedies + COUNT_OF(remedies); row++) {
        if (fnmatch(row->checks, check, FNM_EXTMATCH) == 0 && !(row->symptom & ~symptoms) &&
            (!row->words || strstr(cause, row->words))) {
            return row->fix;
        }
    }
    return usual;
}

/* The number after `label` in a file of /proc, or -1. */
static long read_number(const char *path, const char *label) {
    SCOPED_ARENA(arena);
    struct bytes text;
    struct error missing;
    const char *found = file_read(arena, path, &text, &missing) ? strstr(text.data, label) : NULL;
    return found ? strtol(found + strlen(label), NULL, 10) : -1;
}

static bool is_capped(int resource) {
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 && limit.rlim_max != RLIM_INFINITY;
}

static bool temporary_is_noexec(void) {
    const char *folder = getenv("TMPDIR");
    struct statvfs disk;
    return statvfs(folder && *folder ? folder : "/tmp", &disk) == 0 && (disk.f_flag & ST_NOEXEC);
}

static bool randomness_is_forced(void) {
    int before = personality(ADDR_NO_RANDOMIZE);
    return before < 0 || personality((unsigned long)before) < 0;
}

unsigned remedies_observe(void) {
    const struct {
        enum symptom symptom;
        bool seen;
    } signs[] = {
        {SYMPTOM_APPARMOR,
         read_number("/proc/sys/kernel/apparmor_restrict_unprivileged_userns", "") == 1},
        {SYMPTOM_NO_USER_NAMESPACES,
         read_number("/proc/sys/user/max_user_namespaces", "") == 0 ||
             read_number("/proc/sys/kernel/unprivileged_userns_clone", "") == 0},
        {SYMPTOM_CONTAINER, path_is_file("/.dockerenv") || path_is_file("/run/.containerenv")},
        {SYMPTOM_ADDRESS_LIMIT, is_capped(RLIMIT_AS) || is_capped(RLIMIT_DATA)},
        {SYMPTOM_NOEXEC, temporary_is_noexec()},
        {SYMPTOM_NO_PTRACE, read_number("/proc/sys/kernel/yama/ptrace_scope", "") >= 2 ||
                                read_number("/proc/self/status", "TracerPid:") > 0},
        {SYMPTOM_FORCED_RANDOMNESS, randomness_is_forced()},
    };
    unsigned symptoms = 0;
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        symptoms |= signs[i].seen ? signs[i].symptom : 0;
    }
    return symptoms;
}
