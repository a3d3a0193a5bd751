"""The rules in our own words, for answering questions."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Passage:
    """One or two sentences fit to be spoken."""

    text: str
    house_ruling: bool = False


@dataclass(frozen=True)
class Entry:
    title: str
    passages: tuple[Passage, ...]  # the first sums the entry up
