/* The class page's table of marks, which class-page.js sorts and searches. */
#ifndef REPORT_RENDER_CLASS_TABLE_H
#define REPORT_RENDER_CLASS_TABLE_H

#include "report/content/lookup.h"

void class_table(struct buffer *out, const struct gradebook *gradebook,
                 const student_list *students);

#endif
