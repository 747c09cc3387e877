#include "sandbox/wire.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    MOST_MESSAGE_BYTES = 1 << 30,
    MOST_INNER_JOBS = 2
};

/* Reads or writes, so that one list of fields describes both directions. */
struct coder {
    struct buffer out;
    struct bytes in;
    bool reading, failed;
    int inner_jobs;
};

static long code_number(struct coder *coder, long value) {
    int64_t number = value;
    if (!coder->reading) {
        buffer_add(&coder->out, &number, sizeof number);
    } else if (coder->in.size < sizeof number) {
        coder->failed = true;
        number = 0;
    } else {
        memcpy(&number, coder->in.data, sizeof number);
        coder->in = (struct bytes){coder->in.data + sizeof number, coder->in.size - sizeof number};
    }
    return number;
}

/* A NUL travels after the bytes, so that what is read can be used in place. */
static struct bytes code_bytes(struct coder *coder, struct bytes bytes) {
    size_t size = (size_t)code_number(coder, (long)bytes.size);
    if (!coder->reading) {
        buffer_add(&coder->out, bytes.data, size);
        buffer_add_char(&coder->out, '\0');
        return bytes;
    }
    if (size >= coder->in.size || coder->in.data[size] != '\0') {
        coder->failed = true;
        return bytes_of("");
    }
    bytes = (struct bytes){coder->in.data, size};
    coder->in = (struct bytes){coder->in.data + size + 1, coder->in.size - size - 1};
    return bytes;
}

static const char *code_text(struct coder *coder, const char *text) {
    return code_bytes(coder, bytes_of(text ? text : "")).data;
}

static void code_strings(struct coder *coder, string_list *list) {
    size_t count = (size_t)code_number(coder, (long)list->count);
    for (size_t i = 0; i < count && !coder->failed; i++) {
        if (coder->reading) {
            VEC_PUSH(coder->out.arena, list, code_text(coder, NULL));
        } else {
            code_text(coder, list->items[i]);
        }
    }
}

static void code_files(struct coder *coder, file_list *files) {
    size_t count = (size_t)code_number(coder, (long)files->count);
    for (size_t i = 0; i < count && !coder->failed; i++) {
        struct file file = coder->reading ? (struct file){0} : files->items[i];
        file.path = code_text(coder, file.path);
        file.content = code_bytes(coder, file.content);
        if (coder->reading) {
            VEC_PUSH(coder->out.arena, files, file);
        }
    }
}

static void code_job(struct coder *coder, struct job *job);

static const struct job *code_inner_job(struct coder *coder, const struct job *job) {
    if (!code_number(coder, job != NULL)) {
        return NULL;
    }
    struct job *copy = ARENA_NEW(coder->out.arena, struct job, 1);
    *copy = job ? *job : *copy;
    coder->failed |= ++coder->inner_jobs > MOST_INNER_JOBS;
    if (!coder->failed) {
        code_job(coder, copy);
    }
    return copy;
}

static void code_job(struct coder *coder, struct job *job) {
    code_strings(coder, &job->argv);
    code_strings(coder, &job->environment);
    code_strings(coder, &job->collect);
    code_files(coder, &job->files);
    job->folder = code_text(coder, job->folder);
    job->input = code_bytes(coder, job->input);
    job->loopback = code_number(coder, job->loopback);
    job->waits_for_children = code_number(coder, job->waits_for_children);
    job->warm_words = (int)code_number(coder, job->warm_words);
    job->dialogue = code_bytes(coder, job->dialogue);
    job->ignore_case = code_number(coder, job->ignore_case);
    job->side = (enum job_side)code_number(coder, job->side);
    job->interactor = code_inner_job(coder, job->interactor);
    job->made_by = code_inner_job(coder, job->made_by);
    struct limits *limits = &job->limits;
    long *numbers[] = {&limits->cpu_ms,       &limits->wall_ms,      &limits->memory_bytes,
                       &limits->output_bytes, &limits->disk_bytes,   &limits->processes,
                       &job->clock_s,         &job->more_stack_bytes};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        *numbers[i] = code_number(coder, *numbers[i]);
    }
}

static void code_talk(struct coder *coder, struct job_talk *talk) {
    long state = code_number(coder, talk->state);
    talk->failed_step = (int)code_number(coder, talk->failed_step);
    coder->failed |= state < 0 || state >= TALK_STATE_COUNT || talk->failed_step < 0;
    talk->state = coder->failed ? TALK_ASKING : (enum talk_state)state;
    talk->transcript = code_bytes(coder, talk->transcript);
    talk->cut_off = code_number(coder, talk->cut_off);
    talk->rejected_first = code_number(coder, talk->rejected_first);
}

static void code_result(struct coder *coder, struct job_result *result) {
    long end = code_number(coder, result->end);
    coder->failed |= end < 0 || end >= JOB_END_COUNT;
    result->end = coder->failed ? JOB_EXITED : (enum job_end)end;
    result->status = (int)code_number(coder, result->status);
    result->warm = code_number(coder, result->warm) != 0;
    result->children_cut_off = code_number(coder, result->children_cut_off);
    result->pid = (int)code_number(coder, result->pid);
    result->cpu_ms = code_number(coder, result->cpu_ms);
    result->memory_bytes = code_number(coder, result->memory_bytes);
    result->output = code_bytes(coder, result->output);
    result->errors = code_bytes(coder, result->errors);
    code_files(coder, &result->files);
    code_files(coder, &result->logs);
    code_talk(coder, &result->talk);
    if (code_number(coder, result->interactor != NULL) && coder->inner_jobs++ == 0) {
        struct job_result *inner = ARENA_NEW(coder->out.arena, struct job_result, 1);
        *inner = result->interactor ? *result->interactor : *inner;
        code_result(coder, result->interactor = inner);
    }
}

struct bytes wire_from_job(struct arena *arena, const struct job *job) {
    struct coder coder = {.out.arena = arena};
    struct job copy = *job;
    code_job(&coder, &copy);
    return buffer_bytes(&coder.out);
}

struct bytes wire_from_result(struct arena *arena, const struct job_result *result) {
    struct coder coder = {.out.arena = arena};
    struct job_result copy = *result;
    code_result(&coder, &copy);
    return buffer_bytes(&coder.out);
}

bool wire_to_job(struct arena *arena, struct bytes wire, struct job *job) {
    struct coder coder = {.out.arena = arena, .in = wire, .reading = true};
    *job = (struct job){0};
    code_job(&coder, job);
    return !coder.failed && coder.in.size == 0 && job->warm_words >= 0 &&
           (size_t)job->warm_words < job->argv.count;
}

bool wire_to_result(struct arena *arena, struct bytes wire, struct job_result *result) {
    struct coder coder = {.out.arena = arena, .in = wire, .reading = true};
    *result = (struct job_result){0};
    code_result(&coder, result);
    return !coder.failed && coder.in.size == 0;
}

static bool send_all(int socket, const void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t sent =
            TEMP_FAILURE_RETRY(send(socket, (const char *)data + done, size - done, MSG_NOSIGNAL));
        if (sent < 0) {
            return false;
        }
        done += (size_t)sent;
    }
    return true;
}

static bool receive_all(int socket, void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t got = TEMP_FAILURE_RETRY(read(socket, (char *)data + done, size - done));
        if (got <= 0) {
            return false;
        }
        done += (size_t)got;
    }
    return true;
}

bool wire_send(int socket, enum wire_kind kind, struct bytes body) {
    uint64_t header[] = {kind, body.size};
    return send_all(socket, header, sizeof header) && send_all(socket, body.data, body.size);
}

bool wire_receive(struct arena *arena, int socket, enum wire_kind *kind, struct bytes *body) {
    uint64_t header[2] = {0};
    if (!receive_all(socket, header, sizeof header) || header[1] > MOST_MESSAGE_BYTES) {
        return false;
    }
    char *data = arena_resize(arena, NULL, header[1] + 1);
    data[header[1]] = '\0';
    *kind = (enum wire_kind)header[0];
    *body = (struct bytes){data, header[1]};
    return receive_all(socket, data, header[1]);
}

union link_control {
    struct cmsghdr header;
    char space[CMSG_SPACE(LINK_SIZE * sizeof(int))];
};

/* Descriptors travel with one byte. */
static bool pass_link(int socket, union link_control *control, bool sending) {
    struct msghdr message = {.msg_iov = &(struct iovec){&(char){0}, 1},
                             .msg_iovlen = 1,
                             .msg_control = control,
                             .msg_controllen = sizeof *control};
    return TEMP_FAILURE_RETRY(sending ? sendmsg(socket, &message, MSG_NOSIGNAL)
                                      : recvmsg(socket, &message, MSG_CMSG_CLOEXEC)) == 1;
}

bool wire_send_link(int socket, const int link[LINK_SIZE]) {
    union link_control control = {0};
    control.header = (struct cmsghdr){CMSG_LEN(LINK_SIZE * sizeof *link), SOL_SOCKET, SCM_RIGHTS};
    memcpy(control.space + CMSG_LEN(0), link, LINK_SIZE * sizeof *link);
    return pass_link(socket, &control, true);
}

bool wire_receive_link(int socket, int link[LINK_SIZE]) {
    union link_control control = {0};
    if (!pass_link(socket, &control, false) ||
        control.header.cmsg_len != CMSG_LEN(LINK_SIZE * sizeof *link)) {
        return false;
    }
    memcpy(link, control.space + CMSG_LEN(0), LINK_SIZE * sizeof *link);
    return true;
}
