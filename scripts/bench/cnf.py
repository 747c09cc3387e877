"""A 16x16 grid as a SAT problem, for CaDiCaL.

This is the usual strong encoding, with the work that the givens allow already done: a variable
only for a symbol that a blank's peers leave it, and "at least one" and pairwise "at most one"
clauses for each cell and for each symbol of each row, column and box.
"""

import itertools

from cases.hexadoku import Grid, candidates, open_choices

SATISFIABLE = 10
UNSATISFIABLE = 20


def encode(grid: Grid, forbidden: tuple[int, int] | None = None) -> str:
    """DIMACS text for a grid whose givens do not clash, with one (cell, symbol) ruled out."""
    options = candidates(grid)
    if forbidden:
        options[forbidden[0]].discard(forbidden[1])
    groups = open_choices(options)
    if groups is None:
        return "p cnf 0 1\n0\n"
    variables = {move: number for number, move in enumerate(sorted(set().union(*groups)), 1)}
    clauses = []
    for group in groups:
        numbers = [variables[move] for move in group]
        clauses.append(" ".join(map(str, numbers + [0])))
        clauses += [f"-{one} -{other} 0" for one, other in itertools.combinations(numbers, 2)]
    clauses = list(dict.fromkeys(clauses))
    return f"p cnf {len(variables)} {len(clauses)}\n" + "\n".join(clauses) + "\n"
