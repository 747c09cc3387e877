/* Criterion's runner talks to a worker for each test through a socket, which the sandbox refuses.
 * This takes the place of both: the tests' calls to the worker come here, and the library gives the
 * rest, such as comparisons and redirection. */
#include "test-driver.h"

#include <criterion/criterion.h>
#include <criterion/new/assert.h>
#include <criterion/parameterized.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The linker marks the sections that Test and TestSuite fill. */
extern struct criterion_test *__start_cr_tst[] __attribute__((weak));
extern struct criterion_test *__stop_cr_tst[] __attribute__((weak));
extern struct criterion_suite *__start_cr_sts[] __attribute__((weak));
extern struct criterion_suite *__stop_cr_sts[] __attribute__((weak));

static const struct criterion_test *test;
static struct criterion_suite suite;
static void *parameter;
static jmp_buf stage_end;
static int failed;

static void fail(void) {
    if (!failed) {
        cgrade_test_event(TEST_EVENT_FAIL, "");
    }
    failed = 1;
}

static void run_stage(void (*function)(void)) {
    if (function && setjmp(stage_end) == 0) {
        function();
    }
}

void criterion_internal_test_setup(void) {
    run_stage(suite.data ? suite.data->init : NULL);
    run_stage(test->data->init);
}

void criterion_internal_test_main(void (*body)(void)) {
    if (!test->data->param_) {
        run_stage(body);
    } else if (setjmp(stage_end) == 0) {
        ((void (*)(void *))body)(parameter);
    }
}

void criterion_internal_test_teardown(void) {
    run_stage(test->data->fini);
    run_stage(suite.data ? suite.data->fini : NULL);
}

void criterion_abort_test(void) {
    fail();
    longjmp(stage_end, 1);
}

void criterion_send_assert(struct criterion_assert_stats *stats) {
    if (!stats->passed) {
        cgrade_test_say("%s:%u: %s\n", stats->file, stats->line, stats->message);
        fail();
    }
}

static void say_node(const struct cri_assert_node *node) {
    if (node->repr && node->params[0].name) {
        cgrade_test_say("  %s\n", node->repr);
    }
    for (const struct cri_assert_param *value = node->params; value->name; value++) {
        cgrade_test_say("    %s: %s\n", value->name,
                        value->type == CRI_ASSERT_RT_STR ? (const char *)value->data : "(bytes)");
    }
    for (size_t i = 0; !node->params[0].name && i < node->nchild; i++) {
        if (!node->children[i].pass) {
            say_node(&node->children[i]);
        }
    }
}

void cri_assert_node_send(const char *file, size_t line, struct cri_assert_node *tree) {
    cgrade_test_say("%s:%zu: %s\n", file, line,
                    tree->message && *tree->message ? tree->message : "Assertion failed");
    say_node(tree);
    fail();
}

static __attribute__((noreturn)) void stop(enum test_event event, const char *format,
                                           va_list arguments) {
    char text[1024];
    vsnprintf(text, sizeof text, format, arguments);
    cgrade_test_event(TEST_EVENT_MESSAGE, text);
    cgrade_test_event(event, "");
    exit(EXIT_FAILURE);
}

void criterion_skip_test(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    stop(TEST_EVENT_SKIP, format, arguments);
}

void criterion_test_die(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    stop(TEST_EVENT_FAIL, format, arguments);
}

void cr_log(enum criterion_severity severity, const char *format, ...) {
}

/* Parameters need no memory that is shared with a worker. */
void *cr_malloc(size_t size) {
    return malloc(size);
}

void *cr_calloc(size_t count, size_t size) {
    return calloc(count, size);
}

void *cr_realloc(void *block, size_t size) {
    return realloc(block, size);
}

void cr_free(void *block) {
    free(block);
}

static void run_once(void) {
    int signal = test->data->signal;
    int status = test->data->exit_code;
    if (!signal && !status) {
        test->test();
    } else if (!cgrade_test_ends(test->test, signal, status)) {
        fail();
    }
}

static void run_test(void) {
    suite = (struct criterion_suite){.name = test->category};
    for (struct criterion_suite **each = __start_cr_sts; each < __stop_cr_sts; each++) {
        suite = *each && strcmp((*each)->name, test->category) == 0 ? **each : suite;
    }
    *(const void **)&criterion_current_test = test;
    *(const void **)&criterion_current_suite = &suite;
    cgrade_test_event(TEST_EVENT_START, "");
    if (test->data->param_) {
        struct criterion_test_params all = test->data->param_();
        for (size_t i = 0; i < all.length; i++) {
            parameter = (char *)all.params + i * all.size;
            run_once();
        }
        if (all.cleanup) {
            all.cleanup(&all);
        }
    } else {
        run_once();
    }
    if (!failed) {
        cgrade_test_event(TEST_EVENT_PASS, "");
    }
}

void cgrade_test_run(int argc, char **argv) {
    for (struct criterion_test **each = __start_cr_tst; each < __stop_cr_tst; each++) {
        char name[1024];
        if (*each) {
            test = *each;
            snprintf(name, sizeof name, "%s.%s", test->category, test->name);
            if (cgrade_test_wanted(name)) {
                run_test();
            }
        }
    }
}
