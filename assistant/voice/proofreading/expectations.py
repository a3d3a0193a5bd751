"""How likely words are at one table: its game's phrasebook, with these people and these terms in play."""

from collections import Counter, defaultdict
from functools import cache, lru_cache
from math import log
from typing import NamedTuple

from tablehand.assistant.voice.prompt import Prompt
from tablehand.assistant.voice.proofreading.phrasebook import (
    EDGE,
    OWNER,
    PERSON,
    STRANGER,
    Phrasebook,
    phrasebook_of,
    symbol_of,
    unknown_log_chance,
)
from tablehand.assistant.voice.proofreading.spoken import FACES, NUMBERS, UNITS, Spoken, spoken, stem

IN_PLAY_WEIGHT = 3
SMALL_NUMBER_WEIGHT = 8  # against one of twenty or more
IN_PLAY_CHANCE = 1e-4  # of a term's word anywhere at all
LEAST_CHANCE_OF_STOPPING = 0.02
STRANGER_WORD_CHANCE = 2e-5
STRANGER_GOES_ON = 0.3
IN_PLAY_PREFIX_LOG_CHANCE = -5.0
TERM_PREFIX_LOG_CHANCE = -8.0
UNKNOWN_PREFIX_PENALTY = 3.0
LONGEST_NAME_WORDS = 6


class Context(NamedTuple):
    history: Spoken
    inside: Spoken  # a kind, and the words so far of one of its members


START = Context((EDGE, EDGE), ())


class Expectations:
    def __init__(self, book: Phrasebook, names: tuple[str, ...], terms: tuple[str, ...]) -> None:
        self.book, self.names, self.terms = book, names, terms
        people = [tuple(w for w in spoken(name)[:LONGEST_NAME_WORDS] if w not in NUMBERS) for name in names]
        in_play = set(map(spoken, terms))
        self.name_words = {word for name in people for word in name}
        self.term_words = {word for term in in_play for word in term}
        self._ends: Counter[Spoken] = Counter()
        self._starts: Counter[Spoken] = Counter()
        self._kinds: dict[str, set[str]] = defaultdict(set)
        for kind, members in book.terms.items():
            for term, uses in members.items():
                self._admit(kind, term, round(10 * uses**0.5) * (IN_PLAY_WEIGHT if term in in_play else 1))
        for part, weight in _parts(people).items():
            self._admit(PERSON, part, weight)
            self._admit(OWNER, (*part[:-1], f"{part[-1]}'s"), weight)
        for number in NUMBERS | FACES:
            self._admit(symbol_of(number), (number,), SMALL_NUMBER_WEIGHT if number in UNITS else 1)
        own = self.name_words | self.term_words
        self._own_prefixes = {word[:size] for word in own for size in range(len(word) + 1)}
        self._prefixes = _prefixes(book)
        self.step = lru_cache(maxsize=8192)(self._step)

    def knows(self, word: str) -> bool:
        return self.book.knows(word) or stem(word) in self.name_words

    def is_game_word(self, word: str) -> bool:
        classes = self.book.wording.classes
        in_term = word in self.term_words or word in self.book.term_words
        return (in_term and word not in classes["function"]) or word in classes["keyword"] or word in classes["unit"]

    def of_words(self, context: Context, words: Spoken) -> float:
        total = 0.0
        for word in words:
            expected, context = self.step(context, word)
            total += expected
        return total

    def ending(self, context: Context) -> float:
        return self.step(context, EDGE)[0]

    def of_prefix(self, begun: str) -> float:
        """The best that a word which starts so could do."""
        if (start := stem(begun)) in self._own_prefixes:
            return IN_PLAY_PREFIX_LOG_CHANCE
        return self._prefixes.get(start) or unknown_log_chance(begun) - UNKNOWN_PREFIX_PENALTY

    def _step(self, context: Context, word: str) -> tuple[float, Context]:
        """The log chance of the word by all the ways to take it, and the context that the likeliest way leaves."""
        (history, inside), chance, starts = context, self.book.chance, self._starts
        stops = max(self._ends[inside] / starts[inside], LEAST_CHANCE_OF_STOPPING) if inside else 1
        plain = chance(history, word) + IN_PLAY_CHANCE * (word in self.term_words)
        ways = [(stops * plain, Context((history[1], word), ()))]
        for kind in self._kinds.get(word, ()):
            share = starts[kind, word] / starts[kind,]
            ways.append((stops * chance(history, kind) * share, Context((history[1], kind), (kind, word))))
        if inside and (further := starts[*inside, word]):
            ways.append((further / starts[inside], Context(history, (*inside, word))))
        if word != EDGE:
            goes_on = history[1] == STRANGER
            named = STRANGER_GOES_ON if goes_on else stops * chance(history, STRANGER)
            ways.append((named * _as_stranger(word), Context(history if goes_on else (history[1], STRANGER), ())))
        return log(sum(way for way, _ in ways)), max(ways)[1]

    def _admit(self, kind: str, member: Spoken, weight: int) -> None:
        self._kinds[member[0]].add(kind)
        self._ends[kind, *member] += weight
        for size in range(len(member) + 1):
            self._starts[kind, *member[:size]] += weight


def expectations_of(prompt: Prompt) -> Expectations:
    return _expectations(prompt.game, (*prompt.names, prompt.wake_name), prompt.terms)


@lru_cache(maxsize=1)
def _expectations(game: str, names: tuple[str, ...], terms: tuple[str, ...]) -> Expectations:
    return Expectations(phrasebook_of(game), names, terms)


def _as_stranger(word: str) -> float:
    return float(STRANGER_WORD_CHANCE * 0.5 ** max(0, len(word) - 6))


def _parts(names: list[Spoken]) -> dict[Spoken, int]:
    """People go by any run of their name's words, and most by the whole of it."""
    parts = {name[start:end]: 1 for name in names for end in range(len(name) + 1) for start in range(end)}
    return parts | {name: 2 for name in names if name}


@cache
def _prefixes(book: Phrasebook) -> dict[str, float]:
    def best(word: str) -> float:
        alone = log(book.chance((), symbol_of(word)))
        return max(alone, TERM_PREFIX_LOG_CHANCE) if word in book.term_words else alone

    likeliest_last = sorted((best(word), word) for word in book.words)
    return {word[:size]: chance for chance, word in likeliest_last for size in range(1, len(word) + 1)}
