"""Finding names and game terms among words, by spelling or by sound."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import jellyfish
import numpy as np
from rapidfuzz import fuzz, process

from tablehand.assistant.listener.tokens import Senses, Tokens

MAX_WORDS = 8
MAX_MISHEARD_WORDS = 4
MIN_MISHEARD_LETTERS = 3
MIN_SPLIT_LETTERS = 4  # "un do" is "undo", but "a l" is not Al
SOUND_SHARE = 0.55
ROUGH_LIKENESS = 0.66
TIE_MARGIN = 0.04
SAME_SOUNDS = {"ph": "f", "que": "k", "qu": "kw", "ck": "k", "ch": "sh", "wh": "w", "wr": "r", "igh": "i", "ee": "i"}
SAME_SOUNDS |= {"ea": "i", "oo": "u", "ce": "se", "ci": "si", "c": "k", "x": "ks", "z": "s", "y": "i"}
RESPELT = re.compile("|".join(SAME_SOUNDS))


@dataclass(frozen=True)
class Entry:
    words: tuple[str, ...]
    kind: str
    value: Any
    everyday: bool = False  # also ordinary English, or only part of a name
    by_sound: bool = True


@dataclass(frozen=True)
class Match:
    start: int
    end: int
    entries: Sequence[Entry]
    likeness: float = 1

    @property
    def senses(self) -> Senses:
        """Within a kind, a whole name wins over a part of another."""
        found: dict[str, list[Entry]] = {}
        for entry in sorted(self.entries, key=lambda entry: entry.everyday):
            rivals = found.setdefault(entry.kind, [])
            if not rivals or rivals[0].everyday == entry.everyday:
                rivals.append(entry)
        return {kind: tuple(dict.fromkeys(entry.value for entry in rivals)) for kind, rivals in found.items()}


class Lexicon:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._entries: dict[str, list[Entry]] = {}
        for entry in entries:
            if entry.words:
                self._entries.setdefault(_key(entry.words), []).append(entry)
        self._beginnings = {key[:size] for key in self._entries for size in range(1, len(key) + 1)}
        self._audible = [
            key
            for key, known in self._entries.items()
            if any(entry.by_sound for entry in known) and len(_sounds(key)[0]) >= MIN_MISHEARD_LETTERS
        ]
        self._spellings = [_sounds(key)[0] for key in self._audible]
        self._metaphones = [_sounds(key)[1] for key in self._audible]

    def exact(self, tokens: Tokens) -> Iterator[Match]:
        """A match may have punctuation inside it."""
        places = [index for index, token in enumerate(tokens) if token.is_word]
        texts = [tokens[index].text for index in places]
        for start in range(len(places)):
            for end in range(start + 1, min(start + MAX_WORDS, len(places)) + 1):
                key = _key(texts[start:end])
                if key not in self._beginnings:
                    break
                known = self._entries.get(key, ())
                if fitting := [e for e in known if len(key) >= MIN_SPLIT_LETTERS or len(e.words) == end - start]:
                    yield Match(places[start], places[end - 1] + 1, fitting)

    def alike(self, tokens: Tokens, windows: Sequence[tuple[int, int]]) -> Iterator[Match]:
        """What each run of words sounds most like. Numbers must agree: Raider 1 is never Raider 2."""
        keys = [_key([token.text for token in tokens[start:end]]) for start, end in windows]
        if not keys or not self._audible:
            return
        spellings, metaphones, _ = zip(*map(_sounds, keys), strict=True)
        likeness = (
            process.cdist(spellings, self._spellings, scorer=fuzz.ratio) * (1 - SOUND_SHARE)
            + process.cdist(metaphones, self._metaphones, scorer=fuzz.ratio) * SOUND_SHARE
        ) / 100
        for row in np.flatnonzero(likeness.max(axis=1) >= ROUGH_LIKENESS).tolist():
            close = [
                (float(likeness[row, column]), self._audible[column])
                for column in np.flatnonzero(likeness[row] >= ROUGH_LIKENESS)
                if _sounds(self._audible[column])[2] == _sounds(keys[row])[2]
            ]
            if close and keys[row] not in self._entries:
                best = max(close)[0]
                tied = [key for score, key in sorted(close, reverse=True) if score >= best - TIE_MARGIN]
                entries = [entry for key in tied for entry in self._entries[key] if entry.by_sound]
                start, end = windows[row]
                yield Match(start, end, entries, best)


def _key(words: Sequence[str]) -> str:
    """Spaces do not count, as a recogniser puts them anywhere, except between numbers."""
    return "".join(f"{word}#" if word[0].isdigit() else word for word in words)


@lru_cache(maxsize=32_768)
def _sounds(key: str) -> tuple[str, str, tuple[str, ...]]:
    letters = "".join(filter(str.isalpha, key))
    respelt = re.sub(r"(.)\1+", r"\1", RESPELT.sub(lambda found: SAME_SOUNDS[found[0]], letters))
    sound = jellyfish.metaphone(letters).replace("0", "T") if letters.isascii() else letters
    return respelt, sound or letters, tuple(re.findall("[0-9]+", key))
