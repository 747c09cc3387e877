/* What an instructor is told after a sheet is filled in. */
#include "platform/fill.h"

#include "sheets/csv.h"

static const char *const headings[REMARK_KIND_COUNT] = {
    [REMARK_WITHHELD] = "Left out: the mark is withheld",
    [REMARK_PENDING] =
        "Left out: marks by a person are pending (see 'cgrade sheet', or --automatic)",
    [REMARK_UNNAMED] = "Left out: the submission names no student",
    [REMARK_NOT_IN_SHEET] = "Left out: not in the sheet",
    [REMARK_CONTESTED] = "Left out: several submissions fit one row, or one fits several rows",
    [REMARK_NOT_SUBMITTED] = "Left out: nothing was handed in (see --missing-as-zero)",
    [REMARK_EXCUSED] = "Left out: excused, which has to be entered on the platform",
    [REMARK_ABOVE_MAXIMUM] = "Filled in, but above the maximum (see --clamp)",
    [REMARK_CLAMPED] = "Filled in as the maximum",
    [REMARK_LOCKED] = "Filled in, but the grade is locked on the platform",
    [REMARK_DRAFT] = "Filled in, but the platform has the work as a draft",
    [REMARK_GROUP] =
        "Seems to be a group's, with members unknown, so nobody is given 0 (see --groups)",
    [REMARK_ATTENTION] = "Filled in, but needs attention",
    [REMARK_OVERRIDE_IGNORED] = "Filled in with the automatic mark, not the override",
    [REMARK_REPLACED] = "Filled in over another grade",
    [REMARK_ZEROED] = "Filled in as 0: nothing was handed in",
};

static const char *heading_of(struct arena *arena, enum remark_kind kind,
                              const struct platform *platform) {
    return kind == REMARK_ABOVE_MAXIMUM && platform->skips_above_maximum
               ? arena_format(arena,
                              "Filled in, but above the maximum, which %s skips (see --clamp)",
                              platform->title)
               : headings[kind];
}

void filling_describe(struct buffer *text, const struct download *download,
                      const struct filling *filling) {
    const struct platform *platform = download->roster.layout.platform;
    buffer_format(text, "Filled in %zu of %zu student%s in the %s sheet.\n", filling->filled,
                  download->roster.entries.count, text_plural(download->roster.entries.count),
                  platform->title);
    const char *ours = csv_number(text->arena, filling->out_of, false);
    const char *theirs = csv_number(text->arena, download->maximum, false);
    if (download->has_maximum && !text_equal(ours, theirs)) {
        buffer_format(text,
                      "The marks are out of %s and are not scaled; the sheet's are out of %s.\n",
                      ours, theirs);
    }
    for (size_t kind = 0; kind < REMARK_KIND_COUNT; kind++) {
        if (filling->remarks[kind].count > 0) {
            buffer_format(text, "\n%s\n  %s\n",
                          heading_of(text->arena, (enum remark_kind)kind, platform),
                          strings_join(text->arena, &filling->remarks[kind], "\n  "));
        }
    }
}
