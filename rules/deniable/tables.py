"""Random tables: how they are written, and how a row is drawn."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from tablehand.rules.deniable import subjects
from tablehand.rules.deniable.story import Story
from tablehand.rules.dice import Dice, pick

BLANK = re.compile(r"(?P<opening>^|[.?!] )?\{(?P<name>\w+)\}")


@dataclass(frozen=True)
class Row:
    text: str
    details: tuple[str, ...]
    tags: frozenset[str]
    blanks: frozenset[str]

    def filled(self, fills: Mapping[str, str]) -> "Row":
        def fill(blank: re.Match[str]) -> str:
            words = fills[blank["name"]]
            return words if blank["opening"] is None else blank["opening"] + words[0].upper() + words[1:]

        text, *details = (BLANK.sub(fill, part) for part in (self.text, *self.details))
        return replace(self, text=text, details=tuple(details))


class Table:
    """A row to a line: `text with {blanks} | detail | detail #tag #tag`."""

    def __init__(self, name: str, lines: str) -> None:
        self.name = name
        self.rows = tuple(_row(line) for line in lines.strip().splitlines())


def draw(story: Story, dice: Dice, table: Table, fills: Mapping[str, str] | None = None) -> Row | None:
    """A row that suits the player and whose blanks can be filled. Rows are dealt like cards, so none comes twice
    until the rest have been seen."""
    fills = fills or {}
    filled = {index: row.filled(fills) for index, row in enumerate(table.rows) if row.blanks <= fills.keys()}
    rows = {i: row for i, row in filled.items() if subjects.suits(story, " ".join((row.text, *row.details)), row.tags)}
    if not rows:
        return None
    drawn = story.drawn.get(table.name, [])
    if rows.keys() <= set(drawn):
        seen = [index for index in drawn if index in rows]
        reshuffled = seen[: (len(seen) + 1) // 2]
        drawn = [index for index in drawn if index not in reshuffled]
    fresh = [index for index in rows if index not in drawn]
    tone = subjects.tone_of(story.tone)
    favoured = [index for index in fresh if tone and tone.favours in rows[index].tags]
    chosen = pick(dice, fresh + favoured)
    story.drawn[table.name] = [*drawn, chosen]
    return rows[chosen]


def _row(line: str) -> Row:
    body, *tags = (part.strip() for part in line.split("#"))
    text, *details = (part.strip() for part in body.split("|"))
    blanks = frozenset(blank["name"] for blank in BLANK.finditer(body))
    return Row(text, tuple(details), frozenset(tags), blanks)
