"""Entries that are found by name only: a perk called Ghost must not answer every question about sneaking."""

import re
from collections.abc import Sequence

from tablehand.assistant.rulebook.keywords import content
from tablehand.rules.entries import Entry

ASKING_WHAT_IT_DOES = frozenset(
    content("add apply bonus count describe effect give good help invoke much number penalty plus roll skill use worth")
)


def named_in(question: str, entries: Sequence[Entry]) -> list[Entry]:
    lowered = question.casefold()
    listed = [e for e in entries if e.kind and e.title.casefold().split()[0][:4] in lowered]
    return sorted((entry for entry in listed if _pattern(entry).search(question)), key=lambda e: -len(e.title))


def answers(entry: Entry, question: str) -> bool:
    """Whether the question asks no more than what the thing does."""
    known = content(f"{entry.title} {entry.kind} {entry.passages[0].text}")
    return set(content(question)) <= {*known, *ASKING_WHAT_IT_DOES}


def by_kind(question: str, named: Sequence[Entry]) -> str:
    """The question with "my perk" for "Soft Step". A lone word in lower case may be no name at all."""
    for entry in named:
        if " " in entry.title or entry.title in question:
            question = _pattern(entry).sub(f"my {entry.kind}", question)
    return question


def _pattern(entry: Entry) -> re.Pattern[str]:
    words = map(re.escape, re.split(r"[\s-]+", entry.title))
    return re.compile(r"(?<!\w)" + r"[\s-]*".join(words) + r"(?!\w)", re.I)
