"""Matching a name as someone gave it to the name on the sheet or in the book."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from tablehand.rules.errors import MissingDetail, Refusal

MAX_LISTED = 8
# Latin accents only: in other scripts a combining mark is a letter's vowel.
ACCENTS = re.compile("[\u0300-\u036f]")

Spellings = Sequence[tuple[str, str]]
"""Pairs of a way to name something and its proper name. A proper name is paired with itself."""


def proper(names: Iterable[str]) -> list[tuple[str, str]]:
    return [(name, name) for name in names]


@lru_cache(maxsize=16_384)
def fold(name: str) -> str:
    """The name without case, accents, spaces or punctuation."""
    plain = ACCENTS.sub("", unicodedata.normalize("NFKD", name.casefold()))
    return "".join(letter for letter in plain if unicodedata.category(letter)[0] in "LMNS")


def exact(said: str, known: Spellings) -> list[str]:
    """The proper names that `said` spells. A proper name wins over anyone's nickname."""
    folded = fold(said)
    found = list(dict.fromkeys(name for spelling, name in known if fold(spelling) == folded))
    return [name for name in found if fold(name) == folded] or found


def partial(said: str, known: Spellings) -> list[str]:
    """The proper names that hold every word of `said`: "Voss" for "Mara Voss"."""
    words = _words(said)
    if all(word.isdigit() for word in words):
        return []
    return list(dict.fromkeys(name for spelling, name in known if words <= _words(spelling)))


def near(said: str, known: Spellings) -> list[str]:
    """The proper names that `said` might be a slip for, to ask about and never to act on."""
    by_spelling = {fold(spelling): name for spelling, name in known}
    close = difflib.get_close_matches(fold(said), by_spelling, cutoff=0.75)
    return list(dict.fromkeys(partial(said, known) + [by_spelling[spelling] for spelling in close]))[:MAX_LISTED]


def resolve(said: str, known: Spellings, kind: str, argument: str) -> str:
    found = exact(said, known) or partial(said, known)
    if len(found) == 1:
        return found[0]
    if found:
        raise MissingDetail(argument, f"Which one: {listed(found[:MAX_LISTED], 'or')}?", found[:MAX_LISTED])
    if close := near(said, known):
        raise MissingDetail(argument, f'There is no {kind} called "{said}": did you mean {listed(close, "or")}?', close)
    names = list(dict.fromkeys(name for _, name in known))
    shown = [*names[:MAX_LISTED], "another"] if len(names) > MAX_LISTED else names
    fix = f"choose {listed(shown, 'or')}" if names else "add one first"
    raise Refusal("unknown_name", f'There is no {kind} called "{said}": {fix}.')


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def _words(name: str) -> set[str]:
    return {fold(word) for word in re.split(r"[\s_-]+", name)} - {""}
