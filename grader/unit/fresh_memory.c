#include "unit/fresh_memory.h"

#include "kinds/kinds.h"
#include "tools/tools.h"

enum {
    MOST_TRIES = 3
};

static bool is_suspect(const struct case_result *result) {
    unsigned kinds = findings_kinds(&result->findings);
    bool looked_for = false;
    for (size_t i = 0; i < tool_count; i++) {
        looked_for |= tools[i]->finds & KIND_BIT(FINDING_UNINITIALISED) &&
                      result->checks[i] != MEMORY_NOT_CHECKED;
    }
    /* Filling also spoils freed memory, which is another fault. */
    return result->verdict == VERDICT_PASSED && !(kinds & KIND_BIT(FINDING_INVALID_ACCESS)) &&
           (kinds & KIND_BIT(FINDING_UNINITIALISED) || !looked_for);
}

static bool allocates(struct bytes program) {
    return bytes_contain(program, "malloc") || bytes_contain(program, "realloc") ||
           bytes_contain(program, "_Znwm") || bytes_contain(program, "_Znam");
}

void fresh_memory_note(const struct output_judge *marked, struct part_result *result) {
    const struct part *part = marked->tracer.subject->part;
    struct output_judge judge = *marked;
    judge.fill_heap = true;
    int tries = allocates(judge.tracer.program) ? 0 : MOST_TRIES;
    for (size_t i = 0; i < part->cases.count && tries < MOST_TRIES; i++) {
        struct case_result filled;
        if (!kind_of(&part->cases.items[i])->one_run || !is_suspect(&result->cases.items[i])) {
            continue;
        }
        tries++;
        if (!output_judge_case(&judge, &part->cases.items[i], &filled, &(struct error){0})) {
            return;
        }
        /* Filling takes time and memory, so passing a limit shows nothing. */
        if (filled.verdict >= VERDICT_MEMORY_ERROR && filled.verdict != VERDICT_PASSED) {
            note_add(judge.tracer.runner->arena, &result->notes, NOTE_INFO,
                     "The answer is right only because new memory from malloc or new happened to "
                     "hold zeros; with other bytes there, a case fails. Set that memory before you "
                     "read it, or use calloc.");
            break;
        }
    }
}
