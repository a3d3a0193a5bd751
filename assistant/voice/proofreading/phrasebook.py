"""What is said at a game's tables: Kneser-Ney trigrams of the listener's examples, commands and chatter alike.

Names, numbers and the book's terms count by their kind, so that no number is ever expected more than its neighbour.
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from math import exp
from operator import attrgetter

from tablehand.assistant.listener.examples import MARK, Example, read_collection
from tablehand.assistant.listener.models import models_for
from tablehand.assistant.listener.wording import load_wording
from tablehand.assistant.voice.proofreading.spoken import FACES, NUMBERS, Spoken, spoken, stem

EDGE, NUMBER, FACE = "<edge>", "<number>", "<face>"
PERSON, OWNER, STRANGER = "<person>", "<person's>", "<stranger>"
NAMING_ARGUMENTS = ("name", "alias")
DISCOUNT = 0.8
UNSEEN_SHARE = 0.15
DICTIONARY_CHANCE = 2.5e-5
UNKNOWN_LOG_CHANCE, LOG_CHANCE_PER_LETTER = -11, -0.6
OUTER_CLITIC = re.compile(r"(\]\(\w+\))['’]s\b")
INFLECTION = re.compile("('s|s|ed|ing)$")


class Phrasebook:
    def __init__(self, game: str) -> None:
        self.wording = load_wording(game)
        self.terms: dict[str, Counter[Spoken]] = defaultdict(Counter)  # by kind, as people put them
        self._counts: Counter[Spoken] = Counter()
        for _, versions in groupby(read_collection(game).examples(), attrgetter("source")):
            # A template counts once, however many versions it has.
            self._counts.update({trigram for example in versions for trigram in self._trigrams(example)})
        bigrams = Counter(trigram[1:] for trigram in self._counts)
        self.uses = Counter(bigram[1] for bigram in bigrams)
        self._total = self.uses.total()
        self._counts.update(bigrams)
        self._followers: dict[Spoken, tuple[int, int]] = {}  # how many in all, and how many different ones
        for gram, count in self._counts.items():
            total, kinds = self._followers.get(gram[:-1], (0, 0))
            self._followers[gram[:-1]] = (total + count, kinds + 1)
        models = models_for(game)
        self.term_words = {word for kind in self.terms.values() for term in kind for word in term}
        self.words = {*self.uses, *self.term_words, *NUMBERS, *FACES, *models.dictionary, *models.english}

    def knows(self, word: str) -> bool:
        return stem(word) in self.words

    def chance(self, history: Spoken, symbol: str) -> float:
        if not history:
            is_english = symbol in self.words or INFLECTION.sub("", symbol) in self.words
            unseen = DICTIONARY_CHANCE if is_english else exp(unknown_log_chance(symbol))
            return (1 - UNSEEN_SHARE) * max(self.uses[symbol] - DISCOUNT, 0) / self._total + UNSEEN_SHARE * unseen
        shorter = self.chance(history[1:], symbol)
        if history not in self._followers:
            return shorter
        total, kinds = self._followers[history]
        return (max(self._counts.get((*history, symbol), 0) - DISCOUNT, 0) + DISCOUNT * kinds * shorter) / total

    def _trigrams(self, example: Example) -> Iterator[Spoken]:
        symbols = [EDGE, EDGE, *map(sys.intern, self._symbols(example)), EDGE]
        return zip(symbols, symbols[1:], symbols[2:], strict=False)

    def _symbols(self, example: Example) -> Iterator[str]:
        parts = [*MARK.split(OUTER_CLITIC.sub(r"'s\1", example.marked)), "", ""]
        for plain, said, argument in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            for word in (*spoken(plain), *self._value(said, argument)):
                yield symbol_of(word)

    def _value(self, said: str, argument: str) -> Spoken:
        words, classes = spoken(said), self.wording.classes
        if words and argument in self.wording.book_kinds and NUMBERS.isdisjoint(words):
            self.terms[f"<{argument}>"][words] += 1
            return (f"<{argument}>",)
        kind = STRANGER if argument in NAMING_ARGUMENTS else PERSON if argument in classes["people_argument"] else None
        name = [word for word in said.split() if word[0].isupper() and stem(word.lower()) not in classes["function"]]
        if not (kind and name):
            return words
        if kind == PERSON and words[-1].endswith("'s"):
            kind = OWNER
        return (*(w for w in words[:1] if w == "the"), kind, *(w for w in words[-1:] if w in NUMBERS))


def symbol_of(word: str) -> str:
    return NUMBER if word in NUMBERS else FACE if word in FACES else word


def unknown_log_chance(word: str) -> float:
    return UNKNOWN_LOG_CHANCE + LOG_CHANCE_PER_LETTER * len(word)


phrasebook_of = cache(Phrasebook)
