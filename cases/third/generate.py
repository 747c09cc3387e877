"""Writes the cases of `third`, all but the sample: python3 -m cases.third.generate

The houses are made up. Prices are predicted in exact arithmetic, by Cramer's rule.
"""

from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from random import Random

Row = list[float]
Case = tuple[list[Row], list[Row]]  # houses with their prices, and houses to price
Maker = Callable[[Random], Case]


def house(rng: Random) -> Row:
    """Bedrooms, bathrooms, square feet and year built."""
    bedrooms = rng.randint(1, 6)
    return [bedrooms, rng.randint(4, 6 + 2 * bedrooms) / 4,
            400 * bedrooms + 10 * rng.randint(10, 200), rng.randint(1900, 2015)]


def price(row: Row, rng: Random) -> float:
    worth = sum(weight * value for weight, value in zip([-9000, 41000, 260, -700], row))
    return round(1_500_000 + worth + rng.randint(-60_000, 60_000), -2)


def market(n: int, m: int, describe: Callable[[Row], Row] = list) -> Maker:
    """N houses to learn from and M to price, with the attributes that `describe` gives them."""
    def make(rng: Random) -> Case:
        known = [house(rng) for _ in range(n)]
        return ([describe(row) + [price(row, rng)] for row in known],
                [describe(house(rng)) for _ in range(m)])
    return make


def exact_line(rng: Random) -> Case:
    return [[x, 50_000 + 150 * x] for x in (800, 1000, 1500, 2200)], [[1200], [0], [3000]]


def pivot_of_one(rng: Random) -> Case:
    """The second pivot is exactly 1, and its column still has to be cleared."""
    return ([[0, 900, 210_000], [0, 1400, 305_000], [1, 1100, 290_000], [1, 2000, 455_000]],
            [[0, 1000], [1, 1000], [1, 1700]])


def zeros_first(rng: Random) -> Case:
    train, test = market(30, 6, lambda row: [row[0] - 1, float(row[3] > 1990), row[2]])(rng)
    return [[0, 0, 0, 90_000], *train], [[0, 0, 0], *test]


def repeated_houses(rng: Random) -> Case:
    train, test = market(12, 5)(rng)
    return train + train[:3] * 4, test + test[:1]


MAKERS: dict[str, Maker] = {
    "exact-line": exact_line,
    "pivot-of-one": pivot_of_one,
    "one-attribute": market(20, 5, lambda row: [row[2]]),
    "two-attributes": market(40, 6, lambda row: [row[0], row[2]]),
    "three-attributes": market(60, 8, lambda row: row[:3]),
    "fewest-houses": market(4, 4, lambda row: row[:3]),
    "one-house-to-price": market(30, 1),
    "more-to-price-than-to-learn": market(15, 150),
    "fractional-attributes": market(50, 8, lambda row: [row[1] / 7, row[2] / 9000]),
    "zero-attributes": zeros_first,
    "repeated-houses": repeated_houses,
    "thousand-houses": market(1000, 20),
    "ten-thousand-houses": market(10_000, 50),
}


def determinant(matrix: list[list[Fraction]]) -> Fraction:
    total = Fraction(0 if matrix else 1)
    for i, row in enumerate(matrix):
        total += (-1) ** i * row[0] * determinant([r[1:] for r in matrix[:i] + matrix[i + 1:]])
    return total


def predict(train: list[Row], test: list[Row]) -> list[int]:
    def exact(rows: list[Row]) -> list[list[Fraction]]:
        return [[Fraction(f"{value:f}") for value in [1.0] + row] for row in rows]

    *x, y = zip(*exact(train))

    def gram(columns: list[tuple[Fraction, ...]]) -> Fraction:
        return determinant([[sum((p * q for p, q in zip(a, b)), Fraction(0)) for b in columns]
                            for a in x])

    divisor = gram(x)
    weights = [gram(x[:i] + [y] + x[i + 1:]) / divisor for i in range(len(x))]
    return [round(sum(w * value for w, value in zip(weights, row))) for row in exact(test)]


def table(rows: list[Row]) -> str:
    return f"{len(rows)}\n" + "".join(",".join(f"{v:f}" for v in row) + "\n" for row in rows)


def main() -> None:
    folder = Path(__file__).parent
    for name, make in MAKERS.items():
        train, test = make(Random(name))
        (folder / f"{name}.train").write_text(f"{len(test[0])}\n{table(train)}")
        (folder / f"{name}.test").write_text(table(test))
        (folder / f"{name}.out").write_text("".join(f"{p}\n" for p in predict(train, test)))


if __name__ == "__main__":
    main()
