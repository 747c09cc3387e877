/* An earlier report.json, compared with a class of one student. */
#include "report/content/changes.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SCOPED_ARENA(arena);
    struct part part = {.name = "sort", .marks = 10};
    struct test_case test_case = {.name = "basic"};
    struct case_result result = {.verdict = VERDICT_PASSED};
    struct unit unit = {.part = &part};
    struct part_mark mark = {.unit = &unit, .known = true, .score = 10};
    VEC_PUSH(arena, &mark.cases, (struct case_mark){&test_case, &result, 10, 10});
    struct student_mark student = {.id = "ann", .known = true, .score = 10};
    VEC_PUSH(arena, &student.parts, mark);
    struct gradebook gradebook = {.work = &(struct class_work){0}};
    VEC_PUSH(arena, &gradebook.students, student);
    FILE *earlier = fmemopen(arena_copy(arena, data, size), size, "r");
    if (earlier) {
        changes_since(arena, earlier, &gradebook);
        fclose(earlier);
    }
    return 0;
}
