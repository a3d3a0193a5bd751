"""Texts compared by the words that they share, the rare ones counting most."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence, Set
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz, process
from snowballstemmer.english_stemmer import EnglishStemmer
from text_to_num import alpha2digit

Scores = NDArray[np.float32]

WORD = re.compile(r"[^\W\d_]+|\d+|\+")
SAME_WORDS = {
    "xp": "experience",
    "exp": "experience",
    "hp": "health",
    "damage": "harm",
    "dmg": "harm",
    "meters": "metres",
    "+": "plus",
    "armor": "armour",
    "armored": "armoured",
    "defense": "defence",
    "leveling": "levelling",
}
FILLER = frozenset(
    """a about actually again all also am an and any anyone anything are as at be been being book but by can could d
    deal did do does doing don er exactly explain for forget from game get gets go got had has have he her here hey him
    his hmm how i if in into is it its just know like ll look m me mean means my of oh ok okay on or our please question
    quick re really remind rule rulebook rules s say says she should so someone something sorry t tablehand tell that
    the their them then there these they thing this those to uh um up us ve wait was we well were what whats when where
    which who why with work works would you your""".split()  # noqa: SIM905
)
FILLER_WEIGHT = 0.3
PAIR_WEIGHT = 0.5
MIN_TYPO_LENGTH = 6
MIN_TYPO_LIKENESS = 88


def words(text: str) -> list[str]:
    return [SAME_WORDS.get(word, word) for word in WORD.findall(alpha2digit(text.casefold(), "en", 0))]


def content(text: str) -> list[str]:
    """The stems of the words that say what a text is about."""
    return [_stem(word) for word in words(text) if word not in FILLER]


@lru_cache(maxsize=16_384)
def _stem(word: str) -> str:
    return str(EnglishStemmer().stemWord(word))


def _terms(said: Sequence[str]) -> dict[str, float]:
    stems = [_stem(word) for word in said if word not in FILLER]
    fillers = {f"_{word}": FILLER_WEIGHT for word in said if word in FILLER}
    return fillers | {f"{first} {second}": PAIR_WEIGHT for first, second in pairwise(stems)} | dict.fromkeys(stems, 1.0)


class Keywords:
    """TF-IDF cosines, through an inverted index."""

    def __init__(self, texts: Sequence[str]) -> None:
        said = [words(text) for text in texts]
        terms = [_terms(text) for text in said]
        self._size = len(texts)
        self._spellings = sorted({word for text in said for word in text})
        self._counts = Counter(term for text in terms for term in text)
        postings: dict[str, dict[int, float]] = defaultdict(dict)
        for row, text in enumerate(terms):
            for term, weight in self._weigh(text).items():
                postings[term][row] = weight
        self._postings = {
            term: (np.fromiter(rows, np.intp), np.fromiter(rows.values(), np.float32))
            for term, rows in postings.items()
        }

    def likeness(self, text: str) -> Scores:
        scores = np.zeros(self._size, np.float32)
        for term, weight in self._weigh(_terms(self._respelled(text))).items():
            if term in self._postings:
                rows, weights = self._postings[term]
                scores[rows] += weight * weights
        return scores

    def mutual_likeness(self) -> Scores:
        scores = np.zeros((self._size, self._size), np.float32)
        for rows, weights in self._postings.values():
            if len(rows) > 1:
                scores[rows[:, None], rows] += weights[:, None] * weights
        np.fill_diagonal(scores, 1)
        return scores

    def strangeness(self, text: str) -> float:
        """The share of the text's content that no indexed text mentions."""
        stems = [_stem(word) for word in self._respelled(text) if word not in FILLER]
        return sum(stem not in self._counts for stem in stems) / len(stems) if stems else 1.0

    def coverage(self, asked: Set[str], offered: Set[str]) -> float:
        """The share of the `asked` stems that are `offered`, the rare ones counting most."""
        return sum(map(self._rarity, asked & offered)) / sum(map(self._rarity, asked)) if asked else 0.0

    def _rarity(self, term: str) -> float:
        return math.log((self._size + 2) / (self._counts[term] + 1))

    def _respelled(self, text: str) -> list[str]:
        return [self._respell(word) for word in words(text)]

    def _respell(self, word: str) -> str:
        if len(word) < MIN_TYPO_LENGTH or _stem(word) in self._counts:
            return word
        close = process.extractOne(word, self._spellings, scorer=fuzz.ratio, score_cutoff=MIN_TYPO_LIKENESS)
        return close[0] if close else word

    def _weigh(self, terms: dict[str, float]) -> dict[str, float]:
        weights = {term: weight * self._rarity(term) for term, weight in terms.items()}
        length = math.hypot(*weights.values())
        return {term: weight / length for term, weight in weights.items()}
