"""The rules in our own words, for answering questions."""

from dataclasses import dataclass
from enum import Enum

from tablehand.rules import oracle
from tablehand.rules.names import listed


class Source(Enum):
    BOOK = "book"
    RULING = "ruling"  # decides what the book leaves open
    OURS = "ours"  # stands in for pages that the book lacks
    TABLE = "table"  # from the table's own file


@dataclass(frozen=True)
class Passage:
    """One or two sentences fit to be spoken."""

    topic: str  # unique in its entry; example questions are filed under it
    text: str
    source: Source = Source.BOOK


@dataclass(frozen=True)
class Entry:
    title: str
    passages: tuple[Passage, ...]  # the first sums the entry up
    kind: str | None = None  # such as "perk": one of a long catalogue, which is found by name only


def entry(title: str, *passages: Passage) -> Entry:
    return Entry(title, passages)


def book(topic: str, text: str) -> Passage:
    return Passage(topic, text)


def ruling(topic: str, text: str) -> Passage:
    return Passage(topic, text, Source.RULING)


def ours(topic: str, text: str) -> Passage:
    return Passage(topic, text, Source.OURS)


ORACLE = entry(
    "Oracle",
    ours(
        "summary",
        f"Ask a yes-or-no question and say how likely it is. {oracle.DICE}d6 decide, and at even odds "
        f"{oracle.YES_FROM['even']} or more is a yes.",
    ),
    ours("odds", f"A yes needs {listed(f'{total} if {odds}' for odds, total in oracle.YES_FROM.items())}."),
    ours(
        "riders",
        f"An answer that only just holds comes with a “but”, and one that holds by {oracle.EMPHATIC_MARGIN} or more "
        "with an “and”. Three of a kind or three in a row on the dice brings a surprise.",
    ),
)
