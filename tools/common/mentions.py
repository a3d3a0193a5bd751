"""The people in a rules question. Their names would mislead a search, so it gets a plain word in their place."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from tablehand.rules.entries import Entry
from tablehand.rules.names import fold
from tablehand.rules.table import Character, Npc, TableState

WORD = re.compile(r"[^\W_]+")
MAX_NAME_WORDS = 5
MIN_PART_LENGTH = 3
NOT_NAMES = frozenset({"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "the", "and"})

Person = Character | Npc


def without_names(question: str, state: TableState[Any, Any], entries: Sequence[Entry]) -> tuple[str, list[Person]]:
    """The question as the example questions would put it, and whom it names."""
    titles = {fold(entry.title) for entry in entries}
    people = _by_spelling(state.everyone)
    words = list(WORD.finditer(question))
    plain, named, done = "", [], 0
    for start, end in _phrases(words):
        said = question[start:end]
        if start < done:
            continue
        person = people.get(fold(said))
        if person and fold(said) not in titles and not _is_plain_word(said, start, entries):
            plain += question[done:start] + _stand_in(person)
            named.append(person)
            done = end
        elif fold(said) in titles:
            plain += question[done:end]
            done = end
    return re.sub(r"\b(?:the|an?) (?=the (?:enemy|machine))", "", plain + question[done:], flags=re.I), named


def _by_spelling(everyone: Iterable[Person]) -> dict[str, Person]:
    whole: dict[str, Person] = {}
    parts: dict[str, Person] = {}
    for person in everyone:
        spellings = [person.name, *person.aliases]
        if isinstance(person, Character):
            spellings += [person.player] if person.player else []
            for part in map(fold, person.name.split()):
                if len(part) >= MIN_PART_LENGTH and part not in NOT_NAMES:
                    parts.setdefault(part, person)
        for spelling in spellings:
            whole.setdefault(fold(spelling), person)
    return parts | whole


def _phrases(words: Sequence[re.Match[str]]) -> Iterator[tuple[int, int]]:
    """Each run of words, from left to right and the longest first."""
    for index, first in enumerate(words):
        for last in reversed(words[index : index + MAX_NAME_WORDS]):
            yield first.start(), last.end()


def _is_plain_word(said: str, start: int, entries: Sequence[Entry]) -> bool:
    """With someone called Cover at the table, "does cover stack?" is still about cover."""
    if said[0].isupper() and start > 0:
        return False
    word = re.compile(rf"\b{re.escape(said)}\b", re.I)
    return any(word.search(passage.text) for entry in entries if not entry.kind for passage in entry.passages)


def _stand_in(person: Person) -> str:
    if isinstance(person, Character):
        return "someone"
    return "the machine" if person.machine else "the enemy"
