#include "cli/commands.h"

#include "doctor/doctor.h"

static bool run_doctor(struct arena *arena, const struct options *options, struct error *error) {
    (void)arena;
    struct doctor_request request = {options->course, options->sandbox, options->valgrind};
    return doctor_examine(&request, stdout, error);
}

const struct command doctor_command = {
    .name = "doctor",
    .operands = "",
    .summary = "Prove that the compilers, memory tools, Bats and sandbox work here",
    .options = "course sandbox valgrind",
    .examples = "cgrade doctor\ncgrade doctor --sandbox landlock",
    .run = run_doctor,
};
