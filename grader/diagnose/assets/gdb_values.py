"""Describes the variables that a line of source names, in a beginner's words.

Runs inside gdb. It calls nothing in the program, changes nothing, and never shows an address.
"""
from __future__ import annotations

import re
import struct
from typing import Any, Iterator

import gdb  # type: ignore

MOST_VALUES = 8
MOST_CHARACTERS = 40
ASAN_FRAME_MARK = 0x41B58AB3
INDEX_SIGNS = {"+", "-", "*", "/", "%", "[", "]", ".", "->"}
NUMBERS = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_FLT, gdb.TYPE_CODE_BOOL,
           gdb.TYPE_CODE_ENUM)
NUMBER_TYPE = r"type =( (unsigned|signed|char|short|int|long|float|double))+\n"
ESCAPES = {0: "\\0", 9: "\\t", 10: "\\n", 13: "\\r"}
# Where libstdc++ keeps the number of items of each container but vector.
COUNTS = ("_M_t._M_impl._M_node_count", "_M_h._M_element_count", "_M_impl._M_node._M_size")
UNREADABLE = (gdb.error, ValueError, RuntimeError, OverflowError)


def closer(tokens: list[str], at: int) -> int:
    """The index of the bracket that closes the one at `at`, or of the last token."""
    depth = 0
    for index in range(at, len(tokens)):
        depth += (tokens[index] in ("(", "[")) - (tokens[index] in (")", "]"))
        if depth == 0:
            return index
    return len(tokens) - 1


def plain(value: Any) -> Any:
    """What a reference refers to, with no typedef."""
    if value.type.strip_typedefs().code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
        value = value.referenced_value()
    return value.cast(value.type.strip_typedefs())


def member(value: Any, path: str) -> Any:
    """A member of a member, or None."""
    try:
        for name in path.split("."):
            value = value[name]
        return value
    except gdb.error:
        return None


def is_character(kind: Any) -> bool:
    return bool(kind.strip_typedefs().unqualified().name == "char")


def escaped(data: bytes) -> str:
    return "".join(ESCAPES.get(c, chr(c) if 32 <= c < 127 else f"\\x{c:02x}") for c in data)


def read(address: int, size: int) -> bytes | None:
    try:
        return bytes(gdb.selected_inferior().read_memory(address, size)) if size else b""
    except UNREADABLE:
        return None


def quoted(address: int, room: int) -> str | None:
    """The string at the address, unless it does not look like text."""
    text = b""
    while len(text) < min(room, MOST_CHARACTERS):
        byte = read(address + len(text), 1)
        if byte == b"\0":
            return f'"{escaped(text)}"'
        if not byte or not (32 <= byte[0] < 127 or byte[0] in ESCAPES):
            return None
        text += byte
    return f'"{escaped(text)}"...' if len(text) < room else None


def items(count: int) -> str:
    return "has 1 item" if count == 1 else f"has {count} items"


class Block:
    """The block of memory that AddressSanitizer's report is about, if there is one."""

    def __init__(self, report: str) -> None:
        found = re.search(r"-byte region \[0x([0-9a-f]+),0x([0-9a-f]+)\)", report)
        self.start, self.end = (int(found[1], 16), int(found[2], 16)) if found else (-1, -1)
        self.freed = "\nfreed by " in report


class Line:
    """The tokens of a line, in the frame that is running it."""

    def __init__(self, frame: Any, tokens: list[str], block: Block) -> None:
        self.frame, self.tokens, self.block = frame, tokens, block

    def variable(self, name: str) -> Any:
        """One of the program's own variables, a member of `this`, or None."""
        symbol, of_this = gdb.lookup_symbol(name, self.frame.block())
        if of_this:
            return plain(self.frame.read_var("this").dereference()[name])
        if symbol and (symbol.is_variable or symbol.is_argument) and \
                not symbol.symtab.fullname().startswith("/usr/") and \
                symbol.symtab.objfile == self.frame.find_sal().symtab.objfile:
            return plain(self.guarded(symbol) if self.is_guarded(name)
                         else symbol.value(self.frame))
        return None

    def is_guarded(self, name: str) -> bool:
        """gcc places the variables that ASan guards by a register that it may since have reused."""
        self.frame.select()
        place = gdb.execute(f"info address {name}", to_string=True)
        return bool(re.search(r"(base reg |DW_OP_breg.*\[)\$(?!rbp|rsp|sp|x29)", place)) and \
            any("libasan" in file.filename for file in gdb.objfiles())

    def guarded(self, symbol: Any) -> Any:
        """Finds it by ASan's own block, which some register still points to. Failing that, it is
        at address 0, where only its type can be read.

        The block starts with a mark, its list of "offset size length name:line", and its function.
        """
        address = 0
        for register in self.frame.architecture().registers("general"):
            try:
                start = int(self.frame.read_register(register))
                mark, names, function = struct.unpack("3Q", read(start, 24) or bytes(24))
            except UNREADABLE:
                continue
            if mark == ASAN_FRAME_MARK and function == int(self.frame.function().value().address):
                listed = gdb.Value(names).cast(gdb.lookup_type("char").pointer()).string()
                found = re.search(rf" (\d+) \d+ \d+ {symbol.name}:{symbol.line}\b", listed)
                address = start + int(found[1]) if found else 0
        return gdb.Value(address).cast(symbol.type.pointer()).dereference()

    def length(self, value: Any) -> int | None:
        """The number of items of an array, a vector, or the reported block."""
        if value.type.code == gdb.TYPE_CODE_ARRAY:
            return int(value.type.range()[1]) + 1
        if value.type.code == gdb.TYPE_CODE_PTR:
            size = value.type.target().sizeof
            known = int(value) == self.block.start and size > 0
            return (self.block.end - self.block.start) // size if known else None
        if value.type.code == gdb.TYPE_CODE_STRUCT and str(value.type.tag).startswith("std::"):
            start = member(value, "_M_impl._M_start")
            if start is not None and start.type.strip_typedefs().code == gdb.TYPE_CODE_PTR:
                return int(value["_M_impl"]["_M_finish"] - start)
            counts = (member(value, path) for path in COUNTS + ("_M_string_length",))
            return next((int(count) for count in counts if count is not None), None)
        return None

    def is_freed(self, address: int) -> bool:
        return self.block.freed and self.block.start <= address < self.block.end

    def item(self, value: Any, tokens: list[str]) -> Any:
        """value[tokens], or None if that is outside it, or if finding out would have an effect."""
        if not all(t.isidentifier() or t.isdigit() or t in INDEX_SIGNS for t in tokens):
            return None
        words = list(tokens)
        for at, token in enumerate(tokens):  # so that gdb reads each variable where we would
            named = token.isidentifier() and tokens[max(at - 1, 0):at] not in (["."], ["->"])
            root = self.variable(token) if named else None
            if root is not None and root.address is not None:
                gdb.set_convenience_variable(f"word{at}", root.address)
                words[at] = f"(*$word{at})"
        self.frame.select()
        index = int(gdb.parse_and_eval(" ".join(words)))
        length = self.length(value)
        if index < 0 or (length is not None and index >= length):
            return None
        if value.type.code == gdb.TYPE_CODE_STRUCT:
            starts = (member(value, path) for path in ("_M_impl._M_start", "_M_dataplus._M_p"))
            value = next((start for start in starts if start is not None), None)
        return None if value is None else plain(value[index])

    def steps(self, at: int) -> Iterator[tuple[int, Any]]:
        """For `a[i].b`: where each of a, a[i] and a[i].b ends, and its value."""
        tokens, end = self.tokens, at + 1
        this = tokens[at] == "this"
        value = plain(self.frame.read_var("this")) if this else self.variable(tokens[at])
        while value is not None:
            yield end, value
            if value.type.code == gdb.TYPE_CODE_PTR and self.is_freed(int(value)):
                return
            if tokens[end:end + 1] == ["["]:
                close = closer(tokens, end)
                value, end = self.item(value, tokens[end + 1:close]), close + 1
            elif tokens[end:end + 1] in (["."], ["->"]) and tokens[end + 2:end + 3] != ["("]:
                value, end = plain(value[tokens[end + 1]]), end + 2
            else:
                return

    def pointer(self, value: Any) -> str | None:
        address, length = int(value), self.length(value)
        if address == 0:
            return "is NULL"
        if self.is_freed(address):
            return "points to freed memory"
        if read(address, 1) is None:
            return "points to no valid memory"
        if length == 0:
            return f"points to only {self.block.end - self.block.start} bytes"
        if is_character(value.type.target()):
            return self.characters(address, length)
        return None if length is None else items(length)

    def characters(self, address: int, room: int | None) -> str | None:
        if room is not None and self.block.start != -1:
            return f"has room for {room} characters"
        text = quoted(address, 1 << 20 if room is None else room)
        if room is not None and text in (None, '""'):
            return f"has room for {room} characters"
        return text and f"= {text}"

    def describe(self, value: Any) -> str | None:
        """What follows the name: "= 37", "is NULL"; None if there is nothing worth saying."""
        kind = value.type
        if value.is_optimized_out:
            return None
        if is_character(kind):
            return f"= '{escaped(bytes([int(value) & 255]))}'"
        if kind.code == gdb.TYPE_CODE_FLT:
            return f"= {float(value):.10g}"
        if kind.code in NUMBERS:
            return f"= {int(value) if kind.code == gdb.TYPE_CODE_INT else value}"
        if kind.code == gdb.TYPE_CODE_PTR:
            return self.pointer(value)
        length = self.length(value)
        if length is None or not 0 <= length < 1 << 32:
            return None
        if kind.code == gdb.TYPE_CODE_ARRAY and is_character(kind.target()):
            return self.characters(int(value.address), length)
        text = member(value, "_M_dataplus._M_p") if kind.code == gdb.TYPE_CODE_STRUCT else None
        shown = None if text is None else quoted(int(text), length + 1)
        return f"= {shown}" if shown else items(length)

    def is_being_set(self, at: int, end: int) -> bool:
        """Whether the line gives tokens[at:end] a value, so that what it holds means nothing."""
        before, after = self.tokens[max(at - 1, 0):at], self.tokens[end:end + 1]
        if after in (["["], ["."], ["->"]):
            return False
        return (after == ["="] and (before != ["*"] or self.is_declared(at))) or before == ["&"] \
            or (before == [">>"] and "cin" in self.tokens)

    def is_declared(self, at: int) -> bool:
        before = [token for token in self.tokens[:at] if token != "*"][-1:]
        return any(word.isidentifier() and word not in ("else", "do", "return") for word in before)

    def values(self) -> list[str]:
        said: dict[str, str] = {}
        for at, token in enumerate(self.tokens):
            if not token.isidentifier() or (at > 0 and self.tokens[at - 1] in (".", "->", "::")):
                continue
            try:
                for end, value in self.steps(at):
                    words = None if self.is_being_set(at, end) else self.describe(value)
                    if words:
                        said.setdefault("".join(self.tokens[at:end]), words)
            except UNREADABLE + (IndexError,):
                continue
        return [f"{name} {words}" for name, words in said.items()][:MOST_VALUES]

    def scans_into_number(self) -> bool:
        """Whether the line gives scanf a number in place of an address. Only types are read."""
        tokens = self.tokens
        for at, token in enumerate(tokens):
            if not token.endswith("scanf") or tokens[at + 1:at + 2] != ["("]:
                continue
            self.frame.select()
            for argument in " ".join(tokens[at + 2:closer(tokens, at + 1)]).split(" , ")[1:]:
                try:
                    if re.fullmatch(NUMBER_TYPE, gdb.execute(f"ptype {argument}", to_string=True)):
                        return True
                except UNREADABLE:
                    continue
        return False
