/* Proves a tool with a tiny program whose fault is known, through the same steps as a student's. */
#ifndef RUN_PROBE_H
#define RUN_PROBE_H

#include "course/assignment.h"
#include "sandbox/runner.h"
#include "tools/tool.h"

/* Runs afresh in the runner's sandbox, with the recipe's compiler and no record. `error` says what
 * did not work. */
bool probe_run(const struct runner *runner, const struct build_recipe *recipe,
               const struct tool *tool, const struct probe *probe, struct error *error);

/* A tool that has gone blind would call every program clean, so no run of one is recorded until its
 * probe has passed. The runners that share turns run it once between them. Without `wait`, this
 * succeeds at once if another is running it. */
bool probe_shared(const struct runner *runner, const struct build_recipe *recipe,
                  const struct tool *tool, bool wait, struct error *error);

/* That the default compiler of a language builds a program that runs. */
bool probe_compiler(const struct runner *runner, enum language language, struct error *error);
/* That CMake builds a program. The result is recorded, if the runner keeps records. */
bool probe_cmake(struct runner *runner, struct error *error);
/* That the rubric's own command builds an empty program,
 * so that a failed build is the student's. */
bool probe_recipe(const struct runner *runner, const struct part *part, enum language language,
                  struct error *error);

#endif
