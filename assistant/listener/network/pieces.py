"""A clause as the network reads it, with nothing in it that belongs to one table."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from tokenizers import Tokenizer

from tablehand.assistant.downloads import fetch
from tablehand.assistant.embedding import REPO
from tablehand.assistant.listener.tokens import GROUP, PERSON, Token, Tokens

STAND_INS = ("sam", "alex", "kim")
MOST_PIECES_OF_WORD = 3  # with the listener's limit on words, this keeps within the model's 512
MOST_PIECES_OF_TERM = 6
MOST_PIECES = 510
PLAIN, CAPITAL = "plain", "capital"


class Pieces(NamedTuple):
    ids: list[int]
    kinds: list[str]  # what the tagger found each to be. The first piece's is the game
    places: list[int]  # of each token's first piece


class Speller:
    def __init__(self) -> None:
        tokenizer = Tokenizer.from_file(str(fetch(REPO, "tokenizer.json")))
        tokenizer.no_padding()
        self._opening, self._closing = tokenizer.encode("").ids
        self._ids = lru_cache(maxsize=16_384)(lambda text: tokenizer.encode(text, add_special_tokens=False).ids)

    def pieces(self, tokens: Tokens, game: str) -> Pieces:
        people = list(dict.fromkeys(token.value for token in tokens if token.kind == PERSON))
        ids, kinds, places = [self._opening], [game], []
        for token in tokens:
            own = self._ids(_shown(token, people))[: MOST_PIECES_OF_TERM if token.senses else MOST_PIECES_OF_WORD]
            places.append(min(len(ids), MOST_PIECES))
            ids += own
            kinds += [_kind(token)] * len(own)
        return Pieces([*ids[:MOST_PIECES], self._closing], [*kinds[:MOST_PIECES], PLAIN], places)


def _shown(token: Token, people: Sequence[Any]) -> str:
    if token.kind == PERSON:
        return STAND_INS[people.index(token.value) % len(STAND_INS)]
    if token.kind == GROUP and not token.everyday:
        return "everyone"
    return "not" if token.text == "n't" else token.text


def _kind(token: Token) -> str:
    if token.kind:
        return token.kind + "?" * ((token.everyday or token.guessed) and token.kind != PERSON)
    return CAPITAL if token.capital else PLAIN
