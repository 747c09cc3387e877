"""The domino answer as an exact cover, piece by piece, sorted into order afterwards."""

import itertools

PIECES = list(itertools.combinations_with_replacement(range(7), 2))
PLACES = ([(cell, cell + 1) for cell in range(56) if cell % 8 < 7]
          + [(cell, cell + 8) for cell in range(48)])


def covers(places):
    """Yields each choice of one place for every piece such that no two overlap."""
    if not places:
        yield {}
        return
    piece = min(places, key=lambda p: len(places[p]))
    for place in places[piece]:
        rest = {p: [(a, b) for a, b in free if a not in place and b not in place]
                for p, free in places.items() if p != piece}
        for cover in covers(rest):
            yield {place: piece, **cover}


def show(cover):
    cells = {cell: piece for place, piece in cover.items() for cell in place}
    return "".join(f"{cells[cell]}" + ("\n" if cell % 8 == 7 else " ") for cell in range(56))


def answer(text):
    grid = [int(word) for word in text.split()]
    places = {number: [(a, b) for a, b in PLACES if tuple(sorted((grid[a], grid[b]))) == piece]
              for number, piece in enumerate(PIECES, 1)}
    # Where two covers first differ, the horizontal piece has the smaller second cell.
    return "\n\n\n".join(map(show, sorted(covers(places), key=sorted)))


def random_input(rng):
    """Pieces laid in rows, then a few cells exchanged, which may leave no cover."""
    grid = [pips for piece in rng.sample(PIECES, 28) for pips in rng.sample(piece, 2)]
    for _ in range(rng.randint(0, 3)):
        a, b = rng.sample(range(56), 2)
        grid[a], grid[b] = grid[b], grid[a]
    return "".join(f"{pips}" + ("\n" if cell % 8 == 7 else " ") for cell, pips in enumerate(grid))
