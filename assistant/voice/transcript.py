"""What a recogniser heard, and how sure it is."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from tablehand.assistant.voice.audio import Samples

SENTENCE_ENDS = (".", "?", "!")


@dataclass(frozen=True)
class Word:
    text: str
    confidence: float = 1.0
    new_name: bool = False  # capitalised, and like nothing at this table: its spelling is a guess


@dataclass(frozen=True)
class Transcript:
    words: tuple[Word, ...] = ()
    no_speech: float = 0.0

    @property
    def text(self) -> str:
        return text_of(self.words)

    @property
    def confidence(self) -> float:
        return sum(word.confidence for word in self.words) / max(1, len(self.words))


Decoder = Callable[[str], Transcript]


class Recogniser(Protocol):
    def prepare(self, samples: Samples) -> Decoder:
        """Does the work that needs no prompt. The result turns a prompt into a transcript."""


@runtime_checkable
class Judge(Protocol):
    """A decoder that can also weigh a wording against the sound."""

    def likelihood(self, text: str, prompt: str) -> float:
        """As a natural logarithm."""


def text_of(words: Iterable[Word]) -> str:
    return " ".join(word.text for word in words)


def letters_of(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def plain_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[^\W_]+)?", text.lower())
