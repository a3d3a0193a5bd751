"""A word, or several that name one thing, with what it may stand for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

PERSON, GROUP, PRONOUN = "person", "group", "pronoun"
NUMBER, ORDINAL, HOURS, EXPRESSION = "number", "ordinal", "hours", "expression"
PEOPLE = (PERSON, GROUP, PRONOUN)
FULL_STOPS = frozenset(".!?")
PUNCTUATION = FULL_STOPS | {",", ":", '"'}
EDGES = PUNCTUATION | {""}  # what lies beside a clause
LEAST_ASIDE_WORDS = 4  # a shorter clause is a detail of the command beside it

Senses = Mapping[str, tuple[Any, ...]]
"""By kind, likeliest first: the values that words may stand for. Two values of one kind are an ambiguity."""


@dataclass(frozen=True)
class Token:
    text: str  # folded, with numbers as digits
    start: int
    end: int
    capital: bool = False  # written with one, and not at the start of a sentence
    senses: Senses = field(default_factory=dict)
    everyday: bool = False  # its first sense is also ordinary English
    guessed: bool = False  # only a rough likeness to its first sense

    @property
    def kind(self) -> str:
        return next(iter(self.senses), "")

    @property
    def value(self) -> Any:
        return self.senses[self.kind][0]

    @property
    def is_word(self) -> bool:
        return self.text not in PUNCTUATION

    @property
    def is_mention(self) -> bool:
        return self.kind not in ("", PRONOUN)

    @property
    def symbol(self) -> str:
        """What the models see, so that they learn nothing about particular names and numbers."""
        return f"<{self.kind}>" if self.is_mention else self.text


Tokens = Sequence[Token]


def joined(tokens: Tokens, senses: Senses, **marks: bool) -> Token:
    text = " ".join(token.text for token in tokens if token.is_word)
    return replace(tokens[0], text=text, end=tokens[-1].end, senses=senses, **marks)


def text_at(tokens: Tokens, index: int) -> str:
    return tokens[index].text if 0 <= index < len(tokens) else ""


def kind_at(tokens: Tokens, index: int) -> str:
    return tokens[index].kind if 0 <= index < len(tokens) else ""


def clause_around(tokens: Tokens, index: int) -> Tokens:
    """The words between the punctuation marks on either side."""
    start = next((i + 1 for i in range(index, -1, -1) if not tokens[i].is_word), 0)
    end = next((i for i in range(index, len(tokens)) if not tokens[i].is_word), len(tokens))
    return tokens[start:end]


def spaced(tokens: Tokens) -> str:
    return f" {' '.join(token.text for token in tokens)} "


def has_any(tokens: Tokens, words: frozenset[str]) -> bool:
    """Someone called Hope is not the word."""
    return any(token.text in words and PERSON not in token.senses for token in tokens)


def has_phrase(tokens: Tokens, phrases: Sequence[str]) -> bool:
    """Each has a space at both ends, and is all words or has symbols such as <number> for every mention."""
    said = f"{spaced(tokens)}/ {' '.join(token.symbol for token in tokens)} "
    return any(phrase in said for phrase in phrases)
