"""The pokemon answer by Python's own sort."""


def answer(text):
    names = text.split("\n")
    names = sorted(names[:names.index("???")], key=lambda name: (-len(name), name.upper()))
    return "".join(name + "\n" for name in names)


def random_input(rng):
    count = rng.randint(0, 30)
    names = ("".join(rng.choices("aAbBzZ.-", k=rng.randint(1, 4))) for _ in range(count))
    return "".join(name + "\n" for name in {n.lower(): n for n in names}.values()) + "???\n"
