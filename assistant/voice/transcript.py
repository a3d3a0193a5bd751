"""What a recogniser heard, and how sure it is."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Protocol, runtime_checkable

from tablehand.assistant.voice.audio import Samples
from tablehand.assistant.voice.prompt import Prompt
from tablehand.assistant.voice.proofreading.spoken import Spoken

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
    rivals: tuple["Rival", ...] = ()  # the likeliest first

    @property
    def text(self) -> str:
        return text_of(self.words)

    @property
    def confidence(self) -> float:
        return sum(word.confidence for word in self.words) / max(1, len(self.words))


@dataclass(frozen=True)
class Rival:
    """Another wording that is nearly as likely."""

    words: tuple[Word, ...]
    log_odds: float


Decoder = Callable[[str], Transcript]


class Recogniser(Protocol):
    def prepare(self, samples: Samples) -> Decoder:
        """Does the work that needs no prompt. The result turns a prompt into a transcript."""


@runtime_checkable
class Witness(Protocol):
    """A model's grasp of one stretch of sound, against which a transcript can be checked."""

    family: ClassVar[str]
    most_weighed: ClassVar[int]  # other wordings, in the time that there is

    def wordings(self, prompt: Prompt) -> list[Spoken]:
        """What it hears by itself, the likeliest first, and last what it hears if it expects nothing."""

    def likelihoods(self, texts: Sequence[str], prompt: Prompt) -> list[float]:
        """As natural logarithms."""


def text_of(words: Iterable[Word]) -> str:
    return " ".join(word.text for word in words)


def letters_of(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def plain_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[^\W_]+)?", text.lower())
