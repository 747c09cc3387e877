"""The luhn answer by slices and a table of doubled digits."""


def answer(text):
    digits = text.strip()[::-1]
    s1 = sum(map(int, digits[0::2]))
    s2 = sum(int("0246813579"[int(digit)]) for digit in digits[1::2])
    return f"{digits}\n{s1} {s2}\n{'invalid' if (s1 + s2) % 10 else 'valid'}\n"


def random_input(rng):
    return "".join(rng.choices("0123456789", k=rng.randint(1, 30))) + "\n"
