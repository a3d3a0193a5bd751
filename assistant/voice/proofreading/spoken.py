"""Text as it is said: lower case, with numbers in words, and roughly how that sounds."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from tablehand.rules.names import fold

Spoken = tuple[str, ...]

UNITS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
NUMBERS = frozenset(UNITS + TENS)
FACES = frozenset(("ones", "twos", "threes", "fours", "fives", "sixes"))
AS_PARAKEET_SPELLS = {"armour": "armor", "armoured": "armored", "ok": "okay", "+": "plus", "-": "minus"}
PIECE = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?|[0-9]+|\+|^-(?=[0-9])")
CLITIC = re.compile("'(s|t|d|m|ll?|re?|ve?)?$")
SPELLINGS = [
    (re.compile(letters), sound)
    for letters, sound in {
        "[^a-z]": "",
        "ph|th": "f",
        "ck|qu?|ch(?=r)": "k",
        "x": "ks",
        "w(?=r)|k(?=n)|(?<=w)h|(?<=i)gh": "",
        "[st]ion": "shn",
        "c(?=[eiy])": "s",
        "[sc][hz]|j|g(?=[ei])": "S",
        "c": "k",
        "z": "s",
        "(?<=[aeiou][^aeiou])e$|(?<=[aeiou])[rwy](?![aeiou])|h": "",
        "[aeiouy]+": "a",  # noise and accents blur vowels first
    }.items()
]
DOUBLED = re.compile(r"(.)\1+")
EASILY_CONFUSED = str.maketrans("bdgvmS", "ptkfns")


def spoken(text: str) -> Spoken:
    return tuple(word for written in text.split() for word in _said(written))


def stem(word: str) -> str:
    return CLITIC.sub("", word) if "'" in word else word


def rough_sound(words: Iterable[str]) -> str:
    return _sound(words).translate(EASILY_CONFUSED)


def sound_distance(first: Spoken, second: Spoken) -> float:
    """In sounds changed. Swapping two that are easily confused counts half."""
    return sum(Levenshtein.distance(sound(first), sound(second)) for sound in (_sound, rough_sound)) / 2


def best_echo(part: Spoken, whole: Spoken) -> float:
    """From 0 to 1: how nearly the part's sounds occur anywhere in the whole."""
    return fuzz.partial_ratio(_sound(part), _sound(whole)) / 100 if part else 0


@lru_cache(maxsize=8192)
def _said(written: str) -> Spoken:
    words: list[str] = []
    for piece in PIECE.findall(written.lower().replace("’", "'")):
        if piece.isdecimal():
            words += _in_words(piece)
        else:
            words.append(AS_PARAKEET_SPELLS.get(piece) or "'".join(map(fold, piece.split("'"))))
    return tuple(filter(None, words))


def _in_words(digits: str) -> list[str]:
    if len(digits) > 3:
        return [UNITS[int(digit)] for digit in digits]
    number = int(digits)
    if number < len(UNITS):
        return [UNITS[number]]
    if number < 100:
        start, rest = [TENS[number // 10 - 2]], number % 10
    else:
        start, rest = [UNITS[number // 100], "hundred"], number % 100
    return start + _in_words(str(rest)) if rest else start


def _sound(words: Iterable[str]) -> str:
    return DOUBLED.sub(r"\1", "".join(map(_word_sound, words)))


@lru_cache(maxsize=8192)
def _word_sound(word: str) -> str:
    for letters, sound in SPELLINGS:
        word = letters.sub(sound, word)
    return word
