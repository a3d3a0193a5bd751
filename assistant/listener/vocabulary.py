"""Everything that can be named at this table: its people, and the terms of its game."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from tablehand.assistant.listener.lexicon import Entry
from tablehand.assistant.listener.tokens import GROUP, PERSON
from tablehand.assistant.listener.wording import Phrasings, Wording, expand
from tablehand.assistant.listener.words import WordReader
from tablehand.rules.names import Spellings
from tablehand.rules.table import TableState

KEYWORD = "keyword"
MIN_PART_LETTERS = 3
SINGULAR_ENDINGS = {"ries": "ry", "mies": "my", "men": "man", "sses": "ss", "ches": "ch", "ss": "ss", "s": ""}


def people(spellings: Spellings, reader: WordReader, wording: Wording) -> Iterator[Entry]:
    for spelling, name in spellings:
        words = _words(spelling, reader)
        yield Entry(words, PERSON, name)
        if len(words) < 2:
            continue
        *stem, last = words
        if last.isdigit():
            yield from _numbered(tuple(stem), last, name, spelling, wording)
        if len(stem) > 1:
            yield Entry(words[1:], PERSON, name, everyday=True)
        for part in words:
            if len(part) >= MIN_PART_LETTERS and part.isalpha() and part not in wording.classes["function"]:
                yield Entry((part,), PERSON, name, everyday=True)


def terms(state: TableState[Any, Any], reader: WordReader, wording: Wording) -> Iterator[Entry]:
    everyday = list(_listed(wording.everyday, reader))
    ordinary = {words for words, _, _ in everyday}
    booked = [(_words(said, reader), kind, name) for kind in wording.book_kinds for said, name in state.spellings(kind)]
    for words, kind, value in (*booked, *_listed(wording.terms, reader), *everyday):
        by_sound = (
            words not in ordinary
            and len("".join(words)) > MIN_PART_LETTERS
            and kind in wording.classes["heard_by_sound"]
        )
        by_sound = by_sound and wording.classes["negation"].isdisjoint(words)  # "was" sounds too like "wasn't"
        yield Entry(words, kind, value, words in ordinary, by_sound)
    yield from (Entry((word,), KEYWORD, word) for word in sorted(wording.classes["keyword"]))


def whole_names(spellings: Spellings, kind: str, reader: WordReader) -> Iterator[Entry]:
    return (Entry(_words(spelling, reader), kind, name) for spelling, name in spellings)


def _listed(table: Phrasings, reader: WordReader) -> Iterator[tuple[tuple[str, ...], str, str]]:
    for kind, values in table.items():
        for value, patterns in values.items():
            yield from ((_words(phrase, reader), kind, value) for pattern in patterns for phrase in expand(pattern))


def _numbered(stem: tuple[str, ...], number: str, name: str, spelling: str, wording: Wording) -> Iterator[Entry]:
    """Guard 2 is also "the second guard" and one of "the guards", and Unit Nine is also "Nine"."""
    if not spelling[-1].isdigit():
        yield Entry((number,), PERSON, name, everyday=True)
    for short in dict.fromkeys((stem, stem[-1:])):
        yield Entry((*short, "number", number), PERSON, name, by_sound=False)
        yield Entry(short, PERSON, name, everyday=True)
        for plural in _plurals(short[-1]):
            yield Entry((*short[:-1], plural), GROUP, name, everyday=True, by_sound=False)
        for ordinal in wording.terms["ordinal"].get(number, ()):
            yield Entry((ordinal, *short), PERSON, name, by_sound=False)
        for sound in wording.everyday["number_sound"].get(number, ()):
            yield Entry((*short, sound), "misnumbered", name, by_sound=False)


def singular(group: str) -> str:
    """The name that the members of a group share: "dock workers" are each a Dock Worker."""
    ending = next((ending for ending in SINGULAR_ENDINGS if group.endswith(ending)), "")
    name = group.removesuffix(ending) + SINGULAR_ENDINGS.get(ending, "")
    return name.title() if name.islower() else name


def _plurals(word: str) -> list[str]:
    return [f"{word}s", f"{word}es", word.removesuffix("y") + "ies", word.removesuffix("man") + "men"]


@lru_cache(maxsize=16_384)  # a new NPC should not cost a reading of all the others
def _words(phrase: str, reader: WordReader) -> tuple[str, ...]:
    return tuple(token.text for token in reader.read(phrase) if token.is_word)
