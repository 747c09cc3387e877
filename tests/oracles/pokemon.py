"""The pokemon answer by Python's own sort."""

import re


def answer(text):
    names = text.split("\n")
    names = sorted(names[:names.index("???")], key=lambda name: (-len(name), name.upper()))
    return "".join(name + "\n" for name in names)


def is_fair(text):
    """The course leaves open the order of a name's cases, and of dots and hyphens among letters."""
    names = answer(text).splitlines()
    by_letters = sorted(names, key=lambda name: (-len(name), re.sub("[.-]", "", name).upper()))
    marks_last = sorted(names, key=lambda name: (-len(name), re.sub("[.-]", "~", name).upper()))
    return names == by_letters == marks_last and len(set(names)) == len(set(map(str.upper, names)))


def random_input(rng):
    count = rng.randint(0, 30)
    names = ("".join(rng.choices("aAbBzZ.-", k=rng.randint(1, 4))) for _ in range(count))
    return "".join(name + "\n" for name in {n.lower(): n for n in names}.values()) + "???\n"
