"""Seeded ways to hide that a C program is a copy. Each keeps what the program does."""

import re
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from random import Random

TOKEN = re.compile(
    r"""\#[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])+'|\w+|<<=|>>=|->|\+\+|--|<<|>>|&&|\|\|"""
    r"""|[-+*/%&|^<>=!]=|\S"""
)
KEYWORDS = """break case char const continue default define do else enum for if int long main
    return sizeof static struct switch typedef unsigned void while __int128""".split()
SYLLABLES = "ba ce di fo gu ha je ki lo mu na pe ri so tu".split()

Tokens = list[str]


@dataclass
class Program:
    includes: Tokens
    declarations: list[Tokens]
    functions: list[Tokens]
    # How it is written out: chances for each token, and the number of files of functions.
    breaks: float = 0
    comments: float = 0
    files: int = 0
    prototypes: list[Tokens] = field(default_factory=list)


def parse(source: str) -> Program:
    """Splits a program that has no comments into its declarations and functions."""
    program = Program([], [], [])
    unit: Tokens = []
    depth = 0
    for token in TOKEN.findall(source):
        if token.startswith("#include"):
            program.includes.append(token)
            continue
        unit.append(token)
        depth += (token == "{") - (token == "}")
        if depth == 0 and token == "}" and unit[unit.index("{") - 1] == ")":
            program.functions.append(unit)
            unit = []
        elif depth == 0 and (token == ";" or token.startswith("#")):
            program.declarations.append(unit)
            unit = []
    return program


def fresh_name(random: Random) -> str:
    return "".join(random.choices(SYLLABLES, k=3)) + str(random.randrange(100))


def replace_tokens(program: Program, replace: Callable[[str], str]) -> None:
    for unit in program.declarations + program.prototypes + program.functions:
        unit[:] = map(replace, unit)


@cache
def reserved_words(includes: str) -> frozenset[str]:
    headers = subprocess.run(
        ["gcc", "-E", "-dD", "-xc", "-"], input=includes, capture_output=True, text=True, check=True
    ).stdout
    return frozenset(re.findall(r"\w+", headers) + KEYWORDS)


def rename(program: Program, random: Random) -> None:
    reserved = reserved_words("\n".join(program.includes))
    names: dict[str, str] = {}

    def new_name(match: re.Match[str]) -> str:
        word = match[0]
        return word if word in reserved else names.setdefault(word, fresh_name(random))

    replace_tokens(program, lambda t: t if t[0] in "\"'" else re.sub(r"\b[^\W\d]\w*", new_name, t))


def reformat(program: Program, random: Random) -> None:
    """Breaks lines anywhere, and puts braces round the lone statement of an `if` or a loop."""
    program.breaks = random.uniform(0.05, 0.3)
    for unit in program.functions:
        for at in reversed(statement_ends(unit)):
            start = at
            while unit[start - 1] not in ("{", "}", ";", "else", ")"):
                start -= 1
            if unit[start - 1] == ")" and unit[start] in ("return", "break", "continue"):
                unit[start:at + 1] = ["{", *unit[start:at + 1], "}"]


def comment(program: Program, random: Random) -> None:
    program.comments = random.uniform(0.02, 0.1)


def change_literals(program: Program, random: Random) -> None:
    def respell(token: str) -> str:
        if token.isdigit():
            return random.choice([hex(int(token)), f"0{int(token):o}"])
        if len(token) == 3 and token[0] == "'":
            return str(ord(token[1]))
        return token.replace(" ", "\\040").replace("\\n", "\\012") if token[0] == '"' else token

    replace_tokens(program, respell)


def reorder(program: Program, random: Random) -> None:
    program.prototypes = [unit[:unit.index("{")] + [";"] for unit in program.functions]
    before = list(program.functions)
    while program.functions == before:
        random.shuffle(program.functions)


def split(program: Program, random: Random) -> None:
    program.files = random.randint(2, len(program.functions))


def statement_ends(unit: Tokens) -> list[int]:
    """The places of the semicolons after which another statement may go."""
    ends = []
    depth = 0
    for at, token in enumerate(unit):
        depth += (token == "(") - (token == ")")
        if token == ";" and depth == 0 and unit[at + 1] not in ("else", "while"):
            ends.append(at)
    return ends


def dead_statement(random: Random) -> str:
    """Half of these are dead only by arithmetic, which cgrade does not recognise."""
    name = fresh_name(random)
    value = f"{random.randrange(9)} {random.choice('+-*|^&')} {random.randrange(9)}"
    call = random.choice([f'printf("%d", {value})', 'puts("here")', "fflush(stdout)"])
    return random.choice(
        [
            f"int {name} = {value};",
            f"long {name} = 0; {name} += {value};",
            f"if (0) {{ {call}; }}",
            f"if (sizeof(int) > {random.randrange(64, 99)}) {call};",
            f"int {name} = {value}; if ({name} > 1000) {{ {call}; }}",
            f"for (int {name} = 0; {name} < 0; {name}++) {call};",
        ]
    )


def add_dead_code(program: Program, random: Random, chance: float = 0.3) -> None:
    """After statements, by `chance`, and as two functions that nothing calls."""
    for unit in program.functions:
        for at in reversed(statement_ends(unit)):
            if random.random() < chance:
                unit[at + 1:at + 1] = TOKEN.findall(dead_statement(random))
    for _ in range(2):
        body = " ".join(dead_statement(random) for _ in range(5))
        function = TOKEN.findall(f"void {fresh_name(random)}(void) {{ {body} }}")
        program.functions.insert(random.randrange(len(program.functions) + 1), function)


Disguise = Callable[[Program, Random], None]
DISGUISES: dict[str, Disguise] = {
    "inserted dead code": add_dead_code,
    "dead code after every statement": partial(add_dead_code, chance=1),
    "reformatting": reformat,
    "comments": comment,
    "changed literals": change_literals,
    "reordered functions": reorder,
    "split or merged files": split,
    "renaming": rename,
}


def write_units(program: Program, units: list[Tokens], random: Random) -> str:
    pieces = []
    for token in (token for unit in units for token in unit):
        ends_line = token[0] in "#;{}" or random.random() < program.breaks
        pieces.append(token + ("\n" if ends_line else " "))
        if token[0] == ";" and random.random() < 10 * program.comments:
            pieces.append(random.choice(["// {}\n", "/* {} */\n"]).format(fresh_name(random)))
    return "".join(pieces)


def write(program: Program, random: Random) -> dict[str, str]:
    """The program's files, in the order in which the compiler reads them."""
    head = write_units(program, [program.includes, *program.declarations], random)
    head += write_units(program, program.prototypes, random)
    if program.files == 0:
        return {"task.c": head + write_units(program, program.functions, random)}
    files = {"types.h": head}
    for i in range(program.files):
        first, last = (n * len(program.functions) // program.files for n in (i, i + 1))
        files[f"piece{i}.h"] = write_units(program, program.functions[first:last], random)
    return files | {"task.c": "".join(f'#include "{name}"\n' for name in files)}


def disguise(source: str, kinds: list[str], random: Random) -> dict[str, str]:
    program = parse(source)
    for kind, apply in DISGUISES.items():
        if kind in kinds:
            apply(program, random)
    return write(program, random)
