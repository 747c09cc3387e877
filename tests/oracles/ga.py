"""Checks of the ga reference, cases and checker. Usage: ga.py CHECK FOLDER SOLVER

FOLDER holds the built checker. Grids and fitness are worked out here, apart from both.
"""
import random
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "cases" / "ga"))
from fairness import HERE, READINGS, accepts, build_literal, build_seeded  # noqa: E402
from fairness import load_cases, run  # noqa: E402
from puzzles import as_line, make_puzzle, solutions  # noqa: E402

FOLDER, SOLVER = Path(sys.argv[2]), sys.argv[3]
CASES = load_cases()
BORDER = "+-------+-------+-------+\n"
SOLVING = ("solution", "progress")


def puzzle_of(name):
    return "".join(re.findall(r"\d", CASES[name].input.read_text()))[:81]


def solution_of(name):
    return as_line(next(solutions(list(map(int, puzzle_of(name))), random.Random(0))))


def fitness(grid):
    seen = Counter((unit, digit) for cell, digit in enumerate(grid) for unit in (
        ("row", cell // 9), ("column", cell % 9), ("box", cell // 27, cell % 9 // 3)))
    return sum(count * (count - 1) for count in seen.values())


def draw(grid):
    row = "| {} {} {} | {} {} {} | {} {} {} |\n"
    return (BORDER + (row * 3 + BORDER) * 3).format(*grid)


def rows(grid, style):
    return "".join(style(i + 1, grid[i * 9:i * 9 + 9]) + "\n" for i in range(9))


def near_miss(name):
    """The solution with one blank filled wrongly."""
    grid, cell = solution_of(name), puzzle_of(name).index("0")
    return grid[:cell] + str(int(grid[cell]) % 9 + 1) + grid[cell + 1:]


def expect(wanted, name, output, baseline=""):
    output = output if isinstance(output, bytes) else output.encode()
    assert accepts(FOLDER, CASES[name], output, baseline.encode()) == wanted, (
        name, wanted, output[:2000], (FOLDER / "teammessage.txt").read_text())


def expect_words(wanted, name, grid, *reports):
    """Each report is tried after a prompt and an echo, with the result at its @."""
    for report in reports:
        output = "Enter an unsolved puzzle: " + draw(puzzle_of(name)) + report
        output = output.replace("@", "\n" + draw(grid))
        expect(wanted, name, output, baseline=output)


def solve(puzzle, *args):
    return subprocess.check_output([SOLVER, *map(str, args)], input=puzzle, text=True)


def check_random_puzzles():
    for seed, blanks in enumerate((0, 1, 2, 9, 20, 30, 45, 50)):
        puzzle = as_line(make_puzzle(blanks, seed))
        for strategy in ("swap", "literal"):
            output = solve(puzzle, 1 + 9 * seed, 20, "--seed", seed, "--strategy", strategy)
            grid = "".join(re.findall(r"\d", "".join(output.splitlines()[15:28])))
            count = int(re.findall(r"after (\d+)", output)[0])
            assert all(d != "0" and given in ("0", d) for given, d in zip(puzzle, grid)), output
            assert count == 20 or (count < 20 and fitness(grid) == 0), output
            assert output == (
                f"Puzzle:\n{draw(puzzle)}{'Not solved' if fitness(grid) else 'Solved'} after "
                f"{count} generation{'s' * (count != 1)}.\n{draw(grid)}"
                f"Best fitness: {fitness(grid)}\n"), output


def check_hard_puzzle():
    name = "improves-45-blanks"
    assert draw(solution_of(name)) in solve(puzzle_of(name), 1000, 1000, "--seed", 1)


def check_reference():
    for seed, case in enumerate(CASES.values()):
        output, baseline = (solve(each.input.read_text(), *each.args, "--seed", seed)
                            for each in (case, CASES.get(case.baseline, case)))
        expect(True, case.name, output, baseline)


def passes(program, case, reading=()):
    baseline = run(program, CASES[case.baseline], 1, reading) if case.baseline else b""
    return any(accepts(FOLDER, case, run(program, case, seed, reading), baseline)
               for seed in range(1, case.attempts + 1))


def check_literal():
    program = build_literal(FOLDER, "-O0")
    for number, case in enumerate(CASES.values()):
        assert passes(program, case, READINGS[number % len(READINGS)]), case.name


def check_wrong():
    listed = dict(re.findall(r"([\w-]+):\n +fails: \[(.*)\]", (HERE / "cases.yaml").read_text()))
    sources = list((HERE / "wrong").iterdir())
    assert len(sources) >= 3 and set(listed) == {source.stem for source in sources}
    for source in sources:
        build_seeded(["gcc" if source.suffix == ".c" else "g++", source], FOLDER / "wrong")
        assert any(passes(FOLDER / "wrong", CASES[name])
                   for name in ("echoes-the-puzzle", "prints-a-grid")), source
        for name in listed[source.stem].split(", "):
            assert not passes(FOLDER / "wrong", CASES[name]), (source, name)


def check_weights():
    solving = [c for c in CASES.values() if c.checker_args[0] in SOLVING]
    assert sum(case.weight for case in solving) == 25
    assert sum(case.weight for case in CASES.values()) == 40
    assert {path.stem for path in HERE.glob("*.in")} == set(CASES)
    for case in solving:
        blanks = puzzle_of(case.name).count("0")
        assert f"-{blanks}-" in case.name and (blanks <= 14) == ("solution" in case.checker_args)


def can_share_a_grid(names):
    """False when no last grid can hold as many givens of each puzzle as its case needs."""
    puzzles = [puzzle_of(name) for name in names]
    need = 0
    for name, puzzle in zip(names, puzzles):
        givens = 81 - puzzle.count("0")
        need += givens if CASES[name].checker_args[0] in SOLVING else givens * 2 // 3 + 1
    return need <= sum(max((cell.count(digit) for digit in cell if digit != "0"), default=0)
                       for cell in zip(*puzzles))


def most_marks(names, chosen=()):
    """The most that these cases can add while sharing a grid with the chosen ones."""
    names = [name for name in names if can_share_a_grid((*chosen, name))]
    return max((CASES[name].weight + most_marks(names[:i], (*chosen, name))
                for i, name in enumerate(names)), default=0)


def check_constant_output():
    """A fixed output can pass one of the leak cases, and the cases that its last grid suits."""
    both = draw(solution_of("prints-a-grid")) + draw(solution_of("shows-a-search"))
    expect(True, "shows-a-search", both)
    expect(False, "prints-a-grid", both)
    either = ("prints-a-grid", "shows-a-search")
    others = [name for name in CASES if name not in either]
    marks = most_marks(others) + max(CASES[name].weight for name in either)
    assert marks <= 6, marks
    for name in others:
        puzzle = puzzle_of(name)
        cells = [cell for cell in range(81) if puzzle[cell] != "0"]
        kept = cells[:len(cells) * 2 // 3]
        grid = "".join(digit if cell in kept else str(int(digit) % 9 + 1)
                       for cell, digit in enumerate(solution_of(name)))
        expect(False, name, f"{draw(puzzle)}Not solved: {fitness(grid)}\n{draw(grid)}")


def check_layouts():
    loose = [
        lambda g: g + "\n",
        lambda g: "Puzzle: " + rows(g, lambda _, row: " ".join(row)),
        lambda g: rows(g, lambda _, row: "[" + ", ".join(row) + "]").rstrip() + " done",
        lambda g: rows(g, lambda i, row: f"Row {i}: {row}"),
        lambda g: "    1 2 3 4 5 6 7 8 9\n" + rows(g, lambda i, row: f"{i} | {' '.join(row)}"),
        lambda g: "Seed 987654321\n.........\n" + rows(g, lambda _, row: row + "\n"),
        lambda g: draw(g).replace("|", "\u2502").replace("-", "\u2500"),
        lambda g: draw(g).replace(BORDER, ""),
        lambda g: draw(g).replace("\n", "\n  "),
    ]
    exact = [
        lambda g: "81 digits, please: " + draw(g),
        lambda g: draw(g).replace("\n", " \r\n").rstrip(),
        lambda g: draw(g).replace("5", "\033[1;32m5\033[0m"),
        lambda g: draw(g) + "Took 0.1234567 s\n",
        *(lambda g, blank=blank: draw(g.replace("0", blank)) for blank in "._ "),
    ]
    for layout in loose + exact:
        expect(True, "echoes-the-puzzle", layout(puzzle_of("echoes-the-puzzle")))
        expect(layout in exact, "draws-the-grid", layout(solution_of("draws-the-grid")))


def check_results():
    name = "solves-8-blanks"
    solved = draw(solution_of(name))
    expect(True, name, solved + "Fitness: 99")
    expect(False, name, solved + draw(near_miss(name)))
    expect(False, name, draw(puzzle_of(name)) + "Solved!")
    expect(False, name, solved.translate(str.maketrans("12", "21")))
    expect(False, "echoes-the-puzzle", draw(solution_of("echoes-the-puzzle")))
    name = "improves-45-blanks"
    expect_words(True, name, near_miss(name), "@", "Solved puzzle:@Fitness 6", "@Fitness: 0")
    expect_words(False, name, near_miss(name), "Solved!@")
    expect_words(False, name, puzzle_of(name).replace("0", "1"), "Not solved@")
    name = "reads-only-81-digits"
    expect(False, name, draw(CASES[name].input.read_text()[81:]))
    name = "prints-a-grid"
    expect(True, name, draw("0" * 81) + draw(solution_of(name).replace("1", "2")) + draw("1" * 81))


def check_claims():
    solved = ("Solved!@", "@Best fitness: 0", "Solution found@", "I found a solution.@",
              "@SUCCESS", "Solved with no conflicts@", "No errors - solved@")
    unsolved = ("Max generations met@", "@Fitness= 58", "Couldn't solve it. Best solution:@",
                "No solution was found@", "Solution not found@", "Solved: false@",
                "@Generation limit reached", "Solved: 0@", "The puzzle is unsolved@")
    silent = ("@", "Result:@", "Best solution found:@")
    expect_words(True, "says-solved", solution_of("says-solved"), *solved)
    expect_words(False, "says-solved", solution_of("says-solved"), *unsolved, *silent)
    name = "says-not-solved"
    expect_words(True, name, near_miss(name), *unsolved, "Solved puzzle:@Limit reached")
    expect_words(False, name, near_miss(name), *solved, *silent)
    other = draw(solution_of("solves-5-blanks"))
    expect(True, name, "Sin resolver\n" + draw(near_miss(name)), baseline="Resuelto\n" + other)


def check_wordings():
    """A fitness says whether the puzzle is solved, under any label, even if it is miscounted."""
    known = ("Best fitness: {}", "Fitness of the best grid is: {}", "fitness of best grid {}",
             "The fitness that we reached after 3 generations was {}.", "Cost = {}",
             "Fitness in generation 3: {}", "Fitness: {} Generations: 3")
    unknown = ("Aptitud: {}", "{} clashes remain", "The best grid has {} fitness")
    for name in "says-solved", "says-not-solved":
        for label in known + unknown:
            solved = draw(solution_of(name)) + label.format(0)
            unsolved = draw(near_miss(name)) + label.format(77)
            expect(True, name, solved, baseline=solved if label in known else unsolved)
            expect(True, name, unsolved, baseline=unsolved if label in known else solved)
            true = draw(near_miss(name)) + label.format(fitness(near_miss(name)))
            expect(True, name, true, baseline=true)
        expect(False, name, draw(near_miss(name)) + "Took 0 ms",
               baseline=draw(solution_of(name)) + "Took 9 ms")


def check_evidence():
    for name in CASES:
        echo = draw(puzzle_of(name)) + "Not solved after 0 generations."
        expect(name == "echoes-the-puzzle", name, echo, baseline=draw(solution_of(name)))
    name = "shows-a-search"
    rng = random.Random(3)
    grids = sorted(("".join(d if d != "0" else rng.choice("123456789") for d in puzzle_of(name))
                    for _ in range(2000)), key=fitness)
    best, lucky = draw(grids[0]), draw(grids[100])
    expect(True, name, best)
    expect(False, name, lucky)
    other = draw(solution_of("prints-a-grid"))
    expect(True, name, draw(puzzle_of(name)) + other)  # changing the givens is charged elsewhere
    expect(False, name, other)
    expect(False, name, draw(puzzle_of(name).replace("0", "1")))
    name = "uses-its-arguments"
    solved, close = draw(solution_of(name)), draw(near_miss(name))
    for brief, full in (lucky, best), (close, solved), (solved, solved):
        expect(True, name, brief, baseline=full)
    for brief, full in (best, lucky), (draw(grids[110]), lucky), (close, close), (lucky, ""):
        expect(False, name, brief, baseline=full)


def check_figures():
    name = "reports-the-fitness"
    grid = puzzle_of(name).replace("0", "3")
    right = fitness(grid)
    expect_words(True, name, grid, f"@Fitness= {right}.", f"score\n{right}.0@")
    expect_words(False, name, grid, f"@Fitness: {right // 2}", "@", f"@{right}1 0.{right}")
    name = "reports-the-generations"
    expect_words(True, name, solution_of(name), "Solved in 12 rounds@", "@Generations: 0", "@#7")
    expect_words(False, name, solution_of(name), "@Best fitness: 0", "In 150 generations@",
                 "Solved in generation 0x55d3a7c1e2b0@")
    name = "stops-at-the-limit"
    expect_words(True, name, near_miss(name), "@", "After 2 generations@", "@Generation 1 of 1",
                 "@Best fitness after max generations: 59", "@Fitness: 59 generations used up")
    expect_words(False, name, near_miss(name), "@Fitness after 30 generations: 58", "@Gen: 3")
    expect_words(True, name, solution_of(name), "Solved after 0 generations@", "Solved, round 2@")
    expect_words(False, name, solution_of(name), "Solved@", "Solved in 25 generations@", "@#25")
    name = "no-debugging-output"
    expect_words(True, name, near_miss(name), "A line\n" * 20 + "@")
    expect_words(False, name, near_miss(name), "best 58\n" * 100 + "@", "@" * 10)


def check_junk():
    for name in CASES:
        expect(False, name, "")
    name = "says-not-solved"
    for junk in (b"\0" * 999, b"\033[", b"7" * 500000, b"\n" * 99999, b"123456789\n" * 9999,
                 b"solved of " * 9999, random.Random(1).randbytes(50000)):
        expect(False, name, junk)
        expect(True, name, draw(near_miss(name)).encode() + b"Not solved\n" + junk[:80])
    rng = random.Random(2)
    for case in CASES.values():
        output = bytearray((draw(puzzle_of(case.name)) * 2 + "fitness 4, generation 9").encode())
        for _ in range(6):
            output[rng.randrange(len(output))] = rng.choice(b"\0\n\033[|:x.7\xff")
        accepts(FOLDER, case, bytes(output))  # raises unless there is a verdict


globals()["check_" + sys.argv[1]]()
