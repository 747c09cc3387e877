/* Any text, as a student's source and as gdb's report on it. */
#include "diagnose/wording.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The report is what follows the first form feed. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    const char *text = arena_copy(arena, data, size);
    size_t cut = strcspn(text, "\f");
    struct bytes rest = bytes_of(text + cut + (text[cut] != '\0'));
    struct part part = {0};
    struct part_source source = {.folder = "", .language = LANGUAGE_CXX};
    VEC_PUSH(arena, &source.files, (struct file){"a.cpp", {text, cut}});
    listing files = listing_read(arena, &(struct build_subject){.part = &part, .source = &source});
    struct job_result result = {.errors = rest};
    VEC_PUSH(arena, &result.logs, (struct file){"debugger", rest});
    struct debug_report report =
        debugger_read(arena, &(struct debug_request){.files = &files}, &result);
    struct build build = {.log = rest.data, .said.undeclared = 1};
    struct case_result marked = {0};
    VEC_EACH (stop, &report.stops) {
        struct scene scene = {arena, &files, &build, stop, .result = &marked, .errors = rest};
        struct diagnosis diagnosis =
            stop->reason <= STOP_UNDEFINED ? wording_of_fault(&scene) : wording_of_stop(&scene);
        if (diagnosis.values.count > 0) {
            abort(); /* the case is hidden */
        }
    }
    return 0;
}
