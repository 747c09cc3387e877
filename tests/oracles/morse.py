"""The morse answer with no table of codes: letters by the code's tree, digits by their pattern."""

import itertools

BY_LENGTH = ["ET", "IANM", "SURWDKGO", "HVF L PJBXCYZQ  "]
SYMBOLS = {"".join(code): letter
           for length, letters in enumerate(BY_LENGTH, 1)
           for code, letter in zip(itertools.product("._", repeat=length), letters)
           if letter != " "}
SYMBOLS.update({("." * n).ljust(5, "_"): str(n) for n in range(5)})
SYMBOLS.update({("_" * n).ljust(5, "."): str(5 + n) for n in range(5)})


def answer(text):
    words = text.strip().strip("|").split("||")
    return " ".join("".join(SYMBOLS[code] for code in word.split("|")) for word in words) + "\n"


def is_fair(text):
    return not text.startswith("||")


def random_input(rng):
    words = ["|".join(rng.choices(list(SYMBOLS), k=rng.randint(1, 8)))
             for _ in range(rng.randint(1, 6))]
    return "|" * rng.randint(0, 2) + "||".join(words) + "|" * rng.randint(0, 2) + "\n"
