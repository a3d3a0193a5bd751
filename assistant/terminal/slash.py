"""Slash commands for every tool: `/apply_harm Unit Nine 3 armour_piercing`."""

import shlex
from collections.abc import Sequence
from typing import Any

from tablehand.rules import names
from tablehand.rules.errors import TablehandError
from tablehand.rules.table import TableState
from tablehand.tools.calls import Call, Json
from tablehand.tools.reference import signature
from tablehand.tools.registry import Argument, Tool


def usage(tool: Tool) -> str:
    return " ".join([f"/{tool.name}", *map(signature, tool.arguments.values())])


def parse(tool: Tool, text: str, state: TableState[Any, Any]) -> Call:
    """Values come in the tool's order, or as name=value. A list has commas, and a bare switch means yes."""
    args: Json = {}
    bare: list[str] = []
    for word in _split(text):
        name, equals, value = word.partition("=")
        argument = tool.arguments.get(name.replace("-", "_"))
        if argument and equals:
            args[argument.name] = _value(argument, value)
        elif argument and argument.schema.get("type") == "boolean":
            args[argument.name] = True
        else:
            bare.append(word)
    unfilled = [argument for argument in tool.arguments.values() if argument.name not in args]
    while bare and unfilled:
        argument = unfilled.pop(0)
        length = _length(argument, bare, state, reserved=sum(later.required for later in unfilled))
        args[argument.name], bare = _value(argument, " ".join(bare[:length])), bare[length:]
    if bare:
        raise TablehandError(f'"{" ".join(bare)}" is left over: the command is {usage(tool)}')
    if missing := [argument.name for argument in unfilled if argument.required]:
        verb = "is" if len(missing) == 1 else "are"
        raise TablehandError(f"The {names.listed(missing)} {verb} missing: the command is {usage(tool)}")
    return Call(tool.name, args)


def _split(text: str) -> list[str]:
    words = shlex.shlex(text, posix=True)
    words.whitespace_split = True
    words.quotes, words.escape, words.commenters = '"', "", ""  # apostrophes, backslashes and # are just text
    try:
        return list(words)
    except ValueError:
        raise TablehandError('A quotation mark (") is never closed: add or remove one.') from None


def _length(argument: Argument, words: Sequence[str], state: TableState[Any, Any], reserved: int) -> int:
    """How many words the value takes: a known name as many as spell it, and free text all that are spare."""
    if argument.many:
        numbers = next((index for index, word in enumerate(words) if not word.replace(",", "").isdigit()), len(words))
        return max(numbers, 1)
    if argument.schema.get("type", "string") != "string" or "enum" in argument.schema:
        return 1
    if argument.slot:
        known = state.spellings(argument.slot)
        if spelt := [n for n in range(1, min(len(words), 8) + 1) if names.exact(" ".join(words[:n]), known)]:
            return spelt[-1]
        if not argument.item["open"]:
            return 1
    return max(len(words) - reserved, 1)


def _value(argument: Argument, text: str) -> str | list[str]:
    if not argument.many:
        return text
    parts = text.replace(",", " ").split() if argument.item.get("type") == "integer" else text.split(",")
    return [part.strip() for part in parts]
