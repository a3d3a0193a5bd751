"""Which words could be the value of which argument, going by the tool's own schema."""

from enum import Enum, auto

from tablehand.assistant.listener.tokens import HOURS, NUMBER, ORDINAL, PEOPLE, Tokens
from tablehand.assistant.listener.wording import Wording
from tablehand.tools.registry import Argument, Tool

PEOPLE_SLOTS = ("person", "character")


class Style(Enum):
    PEOPLE = auto()
    TERM = auto()
    NUMBER = auto()
    TEXT = auto()


def spoken_arguments(tool: Tool, wording: Wording) -> dict[Style, list[Argument]]:
    found: dict[Style, list[Argument]] = {style: [] for style in Style}
    for argument in tool.arguments.values():
        if (style := style_of(argument, wording)) and not (
            argument.marked("person_only") or argument.name in wording.tool(tool.name).unspoken
        ):
            found[style].append(argument)
    return found


def style_of(argument: Argument, wording: Wording) -> Style | None:
    if argument.slot in PEOPLE_SLOTS or argument.name in wording.classes["people_argument"]:
        return Style.PEOPLE
    kind, sort = kind_of(argument), argument.item.get("type")
    if kind == HOURS or kind in wording.classes["quantity"]:
        return Style.TERM
    if sort in ("integer", "number") or argument.name in wording.classes["number_argument"]:
        return Style.NUMBER
    is_listed = kind in wording.book_kinds or kind in wording.terms or kind in wording.everyday
    if is_listed and argument.name not in wording.classes["free_argument"]:
        return Style.TERM
    takes_words = any(option.get("type") == "string" for option in argument.item.get("anyOf", [argument.item]))
    return Style.TEXT if takes_words and "enum" not in argument.item else None


def kind_of(argument: Argument) -> str:
    """Of the mentions that give its value."""
    return argument.slot or argument.name


def candidates(tokens: Tokens, argument: Argument, style: Style) -> list[int]:
    kinds = {
        Style.PEOPLE: {*PEOPLE},
        Style.TERM: {kind_of(argument)},
        Style.NUMBER: {NUMBER, kind_of(argument), *([ORDINAL] if argument.item.get("minimum") == 1 else [])},
    }[style]
    return [index for index, token in enumerate(tokens) if not kinds.isdisjoint(token.senses)]
