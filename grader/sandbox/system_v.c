#include "sandbox/system_v.h"

#include <stdlib.h>
#include <sys/msg.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <sys/wait.h>
#include <unistd.h>

/* What the kernel spends on each, at most, beside the data. */
enum {
    OBJECT_BYTES = 4096,
    ITEM_BYTES = 128
};

/* For the fields, see IPC_INFO and the *_INFO commands in shmctl(2), semctl(2) and msgctl(2). */
struct system_v_usage system_v_measure(const struct box *box) {
    struct shm_info memory = {0};
    struct seminfo semaphores = {0};
    struct msginfo queues = {0};
    if (box->layer == LAYER_BUBBLEWRAP) {
        shmctl(0, SHM_INFO, (struct shmid_ds *)&memory);
        semctl(0, 0, SEM_INFO, &semaphores);
        msgctl(0, MSG_INFO, (struct msqid_ds *)&queues);
    }
    long objects = (long)memory.used_ids + semaphores.semusz + queues.msgpool;
    return (struct system_v_usage){
        objects, objects * OBJECT_BYTES + (long)memory.shm_rss * sysconf(_SC_PAGESIZE) +
                     ((long)semaphores.semaem + queues.msgmap) * ITEM_BYTES + queues.msgtql};
}

static void remove_all(void) {
    struct shmid_ds memory;
    struct semid_ds semaphores;
    struct msqid_ds queue;
    for (int i = shmctl(0, SHM_INFO, &memory); i >= 0; i--) {
        shmctl(shmctl(i, SHM_STAT_ANY, &memory), IPC_RMID, NULL);
    }
    for (int i = semctl(0, 0, SEM_INFO, &semaphores); i >= 0; i--) {
        semctl(semctl(i, 0, SEM_STAT_ANY, &semaphores), 0, IPC_RMID);
    }
    for (int i = msgctl(0, MSG_INFO, &queue); i >= 0; i--) {
        msgctl(msgctl(i, MSG_STAT_ANY, &queue), IPC_RMID, NULL);
    }
}

bool system_v_clear(const struct box *box) {
    if (system_v_measure(box).objects == 0) {
        return true;
    }
    /* Only their maker may remove them, and the supervisor must keep its own identity. */
    pid_t child = fork();
    if (child == 0) {
        if (box->uid == 0 || setuid(box->uid) == 0) {
            remove_all();
        }
        _exit(0);
    }
    return child > 0 && waitpid(child, NULL, 0) == child && system_v_measure(box).objects == 0;
}
