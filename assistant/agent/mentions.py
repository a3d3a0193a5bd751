"""The people and the numbers in a piece of text, and what each number measures."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from text_to_num import alpha2digit

from tablehand.assistant.agent.sentences import one_line
from tablehand.assistant.agent.words import words
from tablehand.rules.names import Spellings
from tablehand.rules.table import TableState

NUMBER = re.compile(r"(?<![\w.])\d{1,9}(?:\.\d+)?(?!\w)")
WORD = re.compile(r"[^\W_]+")
HYPHENATED = re.compile(r"\b(\w+(?:-\w+)?)-([a-z]+)")
JOINED = re.compile(r"[ ,+&-]*(?:(?:and|plus|then) )?(?:an? )?")
TAKEN_AWAY = re.compile(r"(?:(?<!\d)-|\b(?:minus|negative|subtract|los\w+|dock\w*|penalty(?: of| is)?)) ?$")
TAKEN_AWAY_AFTER = re.compile(r"(?:point )?(?:off|penalty)\b")
PUNCTUATION = str.maketrans("’‘−–—", "''--,", '*_`"“”')
STEM_LENGTH = 5
REACH = 60  # how many characters either side of a number can say what it measures
OTHER = "other"  # the role of a number that counts something outside the rules


@dataclass(frozen=True)
class Mention:
    value: float  # in hours, for a length of time
    roles: frozenset[str]
    hinted: frozenset[str] = frozenset()  # for one without a role: those that its sentence suggests
    negative: bool = False


@lru_cache(maxsize=16_384)
def plain(text: str) -> str:
    """In lower case and with digits, as the patterns of words.toml expect."""
    text = unicodedata.normalize("NFKC", text).casefold().translate(PUNCTUATION)
    text = words().pronoun_one.sub(lambda found: found[0].replace("one", "such"), one_line(text))
    for pattern, replacement in words().faces:
        text = pattern.sub(replacement, text)
    return _digits(HYPHENATED.sub(_parted, text))


def _parted(found: re.Match[str]) -> str:
    """The library reads "twenty-five", but not the number in "a four-harm hit"."""
    is_count = _digits(found[1]).isdigit() and not _digits(found[0]).isdigit()
    return f"{found[1]} {found[2]}" if is_count else found[0]


def _digits(text: str) -> str:
    return str(alpha2digit(text, "en", threshold=0))


def stems(text: str) -> set[str]:
    """Enough of each word to know it again in a plural, or misspelt near its end."""
    found = WORD.findall(text.casefold())
    return {word.removesuffix("s")[:STEM_LENGTH] for word in found if not words().fillers.fullmatch(word)} - {""}


def find_people(text: str, state: TableState[Any, Any]) -> tuple[str, set[str]]:
    """The plain text with "@" for each full name, so that no name reads as a number or an order, and who is named."""
    roster = _roster(tuple(state.spellings("person")))
    for spelling, short_forms in roster.numbered:
        text = spelling.join(short_forms.split(text))
    rest, named = plain(text), set()
    for spelling, name in [pair for pair in roster.longest_first if pair[0] in rest]:
        rest, count = re.subn(rf"(?<!\w){re.escape(spelling)}(?!\w)", "@", rest)
        named |= {name} if count else set()
    named |= {name for stem in stems(rest) if not stem.isdigit() for name in roster.by_stem.get(stem, ())}
    for pattern, replacement in words().rewrites:
        rest = pattern.sub(replacement, rest)
    return rest, named


def find_numbers(text: str, terms: frozenset[str] = frozenset()) -> list[Mention]:
    """`terms` are stems that may follow a number without being what it counts, such as those of skills."""
    return [
        mention for sentence in re.split(r"(?<=[.!?])(?<!\.\.) ", text) for mention in _in_sentence(sentence, terms)
    ]


def _in_sentence(sentence: str, terms: frozenset[str]) -> Iterator[Mention]:
    hinted = frozenset(name for name, role in words().roles.items() if role.hint and role.hint.search(sentence))
    last, last_end = Mention(0, frozenset()), 0
    for found in NUMBER.finditer(sentence):
        left = sentence[max(0, found.start() - REACH) : found.start()]
        right = sentence[found.end() : found.end() + REACH].lstrip()
        gap = sentence[last_end : found.start()]
        roles = _roles(left, right, terms, continues_dice="dice" in last.roles and bool(JOINED.fullmatch(gap)))
        if "maximum" in roles and not (last.roles | last.hinted) - {OTHER}:
            roles = frozenset({OTHER})  # "two of three guards"
        negative = bool(TAKEN_AWAY.search(left) or TAKEN_AWAY_AFTER.match(right))
        value = float(found[0]) * (_hours_in(right) if "hours" in roles else 1)
        mention = Mention(value, roles, frozenset() if roles else hinted, negative)
        yield mention
        if "hours" in roles & last.roles:  # "two days and three hours"
            yield replace(mention, value=value + last.value)
        last, last_end = mention, found.end()


def _roles(left: str, right: str, terms: frozenset[str], *, continues_dice: bool) -> frozenset[str]:
    known = words().roles.items()
    before = {name for name, role in known if role.before and role.before.search(left)}
    if "maximum" in before:
        return frozenset({"maximum"})
    if after := {name for name, role in known if role.after and role.after.match(right)}:
        return frozenset(after | (before & {"dice"} if "roll" in left else set()))  # a move's name may hold a unit
    before |= {"dice"} if continues_dice else set()
    following = WORD.match(right)
    if following and not following[0].isdigit() and stems(following[0]) - terms:
        # "Takes two steps" and "against three guards" count things, but "rolled twelve sneaking past" does not.
        sure = before - {"harm", "target"} - (set() if "roll" in left or "dice" in left else {"dice"})
        return frozenset(sure or {OTHER})
    return frozenset(before)


def _hours_in(right: str) -> float:
    units = words().roles["hours"].after
    assert units is not None
    unit = WORD.findall(units.findall(right)[0])[-1]
    return next(hours for start, hours in words().hours_in.items() if unit.startswith(start))


class _Roster:
    """Everyone's names, prepared once rather than for each sentence."""

    def __init__(self, spellings: Spellings) -> None:
        self.longest_first = sorted(((plain(said), name) for said, name in spellings), key=lambda pair: -len(pair[0]))
        self.by_stem: dict[str, set[str]] = {}
        self.numbered: list[tuple[str, re.Pattern[str]]] = []
        for spelling, name in spellings:
            for stem in stems(spelling):
                self.by_stem.setdefault(stem, set()).add(name)
            last = spelling.split()[-1]
            if last.isalpha() and last.istitle() and plain(last).isdigit():
                # "Nine" is short for Unit Nine, where "nine" is a number.
                self.numbered.append((spelling, re.compile(rf"{re.escape(spelling)}|(?<=[\w,] ){last}\b|^{last}(?=,)")))


_roster = lru_cache(maxsize=1)(_Roster)
