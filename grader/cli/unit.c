#include "cli/commands.h"

#include "harness/ticket.h"

static bool run_unit(struct arena *arena, const struct options *options, struct error *error) {
    (void)arena;
    return ticket_run(options->operands.items[0], error);
}

const struct command unit_command = {
    .name = "unit",
    .operands = "TICKET",
    .least_operands = 1,
    .most_operands = 1,
    .options = "",
    .run = run_unit,
};
