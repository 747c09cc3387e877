#include "authoring/margins.h"

#include "kinds/kinds.h"

#include <math.h>

#define MOST_PERCENT 50.0

enum resource {
    RESOURCE_CPU,
    RESOURCE_MEMORY,
    RESOURCE_OUTPUT,
    RESOURCE_DISK,
    RESOURCE_COUNT
};

static const char *const resource_names[RESOURCE_COUNT] = {"cpu", "memory", "output", "disk"};

struct peak {
    long used;
    const char *case_name;
};

static void raise_peaks(const struct job_result *run, const char *case_name, struct peak *peaks) {
    size_t printed = run->output.size > run->errors.size ? run->output.size : run->errors.size;
    long used[RESOURCE_COUNT] = {run->cpu_ms, run->memory_bytes, (long)printed, 0};
    VEC_EACH (file, &run->files) {
        used[RESOURCE_DISK] += (long)file->content.size;
    }
    for (size_t i = 0; i < RESOURCE_COUNT; i++) {
        if (used[i] > peaks[i].used) {
            peaks[i] = (struct peak){used[i], case_name};
        }
    }
}

static const char *amount(struct arena *arena, size_t resource, long value) {
    static const char *const sizes[] = {"B", "KB", "MB", "GB"};
    double scaled = (double)value;
    if (resource == RESOURCE_CPU) {
        return value < 1000 ? arena_format(arena, "%ld ms", value)
                            : arena_format(arena, "%g s", scaled / 1000);
    }
    size_t unit = 0;
    for (; scaled >= 1024 && unit + 1 < COUNT_OF(sizes); unit++) {
        scaled /= 1024;
    }
    return arena_format(arena, "%g %s", round(scaled * 10) / 10, sizes[unit]);
}

void margins_check(struct proof *proof, const struct workbench *bench,
                   const struct part_result *reference) {
    SCOPED_ARENA(arena);
    const struct part *part = bench->subject.part;
    const long limits[RESOURCE_COUNT] = {part->limits.cpu_ms, part->limits.memory_bytes,
                                         part->limits.output_bytes, part->limits.disk_bytes};
    struct peak peaks[RESOURCE_COUNT] = {0};
    for (size_t i = 0; i < bench->inputs.count; i++) {
        raise_peaks(&bench->runs[i], bench->inputs.items[i].name, peaks);
    }
    for (size_t i = 0; reference && i < part->cases.count; i++) {
        if (!kind_of(&part->cases.items[i])->one_run) {
            raise_peaks(&(struct job_result){.cpu_ms = reference->cases.items[i].cpu_ms},
                        part->cases.items[i].name, peaks);
        }
    }
    string_list within = {0};
    for (size_t i = 0; i < RESOURCE_COUNT; i++) {
        double percent = 100.0 * (double)peaks[i].used / (double)limits[i];
        const char *share = percent < 1 ? "under 1%" : arena_format(arena, "%g%%", ceil(percent));
        const char *use =
            arena_format(arena, "%s %s of %s (%s)", resource_names[i],
                         amount(arena, i, peaks[i].used), amount(arena, i, limits[i]), share);
        if (percent > MOST_PERCENT) {
            proof_add(proof, PROOF_FAILED, "limits",
                      "on the case %s the reference takes %s; allow at least twice what it takes",
                      peaks[i].case_name, use);
        } else if (peaks[i].used > 0) {
            VEC_PUSH(arena, &within, use);
        }
    }
    if (within.count > 0) {
        proof_add(proof, PROOF_OK, "limits", "%s", strings_join(arena, &within, ", "));
    }
}
