"""Checks of `third` and its cases, in exact arithmetic; see file_part.py."""

from fractions import Fraction
from operator import mul
from random import Random

from cases.third.generate import market, table
from tests.oracles import file_part

MILLION = 10**6


def millionths(text, header_lines):
    """Each row behind a 1, as whole numbers. Every value is written with six decimals."""
    return [[MILLION] + [int(value.replace(".", "")) for value in line.split(",")]
            for line in text.splitlines()[header_lines:]]


def exact_prices(train, test):
    *x, y = zip(*millionths(train, 2))
    system = [[Fraction(sum(map(mul, a, b))) for b in [*x, y]] for a in x]
    for p in range(len(x)):
        unit = [value / system[p][p] for value in system[p]]
        system = [[a - row[p] * b for a, b in zip(row, unit)] for row in system]
        system[p] = unit
    weights = [row[-1] for row in system]
    return [sum(map(mul, weights, row)) / MILLION for row in millionths(test, 1)]


def is_close(output, prices):
    lines = output.splitlines()
    return len(lines) == len(prices) and all(abs(int(a) - b) <= 1 for a, b in zip(lines, prices))


def inputs(cases, name):
    return cases.text(name, "train"), cases.text(name, "test")


def expected(cases, name):
    return list(map(int, cases.text(name, "out").split()))


def check_expected(cases):
    for name in cases.names:
        assert list(map(round, exact_prices(*inputs(cases, name)))) == expected(cases, name), name


def check_sizes(cases):
    sizes = {tuple(map(int, cases.text(name, "train").split(maxsplit=2)[:2]))
             for name in cases.names}
    assert {k for k, _ in sizes} == {1, 2, 3, 4}
    assert (4, 10_000) in sizes and max(n for _, n in sizes) == 10_000
    assert any(n == k + 1 for k, n in sizes)


def check_reference(cases):
    for name in cases.names:
        assert cases.answer(*inputs(cases, name)) == cases.text(name, "out"), name


def check_random(cases):
    rng = Random(3)
    for _ in range(30):
        k = rng.randint(1, 9)
        make = market(rng.randint(20, 200), rng.randint(0, 9),
                      lambda row: (row + [rng.uniform(-50, 50) for _ in range(5)])[:k])
        known, unknown = make(rng)
        texts = f"{k}\n{table(known)}", table(unknown)
        assert is_close(cases.answer(*texts), exact_prices(*texts)), texts


def check_singular(cases):
    """Dependence that rounding hides, so that no pivot comes out as exactly 0."""
    rng = Random(4)
    for describe in [lambda row: row + [0.1], lambda row: row + [2020.3 - row[3]],
                     lambda row: [row[2] * 0.0929] + row,
                     lambda row: row + [row[0] / 10 + row[1] * 0.3]]:
        for size in 7, 100, 3000:
            known, unknown = market(size, 1, describe)(rng)
            done = cases.attempt(f"5\n{table(known)}", table(unknown))
            assert (done.returncode, done.stdout) == (1, "") and "singular" in done.stderr, done


def check_untidy(cases):
    cases.assert_reads_untidy_files(["train", "test"], ",")


def check_constant(cases):
    cases.assert_constant_earns_little(lambda name, output: is_close(output, expected(cases, name)))


if __name__ == "__main__":
    file_part.main("third", globals())
