/* What an instructor is told after a sheet is filled in. */
#include "platform/fill.h"

#include "sheets/csv.h"

static const char *const headings[NOTICE_KIND_COUNT] = {
    [NOTICE_WITHHELD] = "Left out: the mark is withheld",
    [NOTICE_PENDING] =
        "Left out: marks by a person are pending (see 'cgrade sheet', or --automatic)",
    [NOTICE_UNNAMED] = "Left out: the submission names no student",
    [NOTICE_NOT_IN_SHEET] = "Left out: not in the sheet",
    [NOTICE_CONTESTED] = "Left out: several submissions fit one row, or one fits several rows",
    [NOTICE_NOT_SUBMITTED] = "Left out: nothing was handed in (see --missing-as-zero)",
    [NOTICE_EXCUSED] = "Left out: excused, which has to be entered on the platform",
    [NOTICE_ABOVE_MAXIMUM] = "Filled in, but above the maximum (see --clamp)",
    [NOTICE_CLAMPED] = "Filled in as the maximum",
    [NOTICE_LOCKED] = "Filled in, but the grade is locked on the platform",
    [NOTICE_DRAFT] = "Filled in, but the platform has the work as a draft",
    [NOTICE_GROUP] =
        "Seems to be a group's, with members unknown, so nobody is given 0 (see --groups)",
    [NOTICE_ATTENTION] = "Filled in, but needs attention",
    [NOTICE_OVERRIDE_IGNORED] = "Filled in with the automatic mark, not the override",
    [NOTICE_REPLACED] = "Filled in over another grade",
    [NOTICE_ZEROED] = "Filled in as 0: nothing was handed in",
};

static const char *heading_of(struct arena *arena, enum notice_kind kind,
                              const struct platform *platform) {
    return kind == NOTICE_ABOVE_MAXIMUM && platform->skips_above_maximum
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
    for (size_t kind = 0; kind < NOTICE_KIND_COUNT; kind++) {
        if (filling->notices[kind].count > 0) {
            buffer_format(text, "\n%s\n  %s\n",
                          heading_of(text->arena, (enum notice_kind)kind, platform),
                          strings_join(text->arena, &filling->notices[kind], "\n  "));
        }
    }
}
