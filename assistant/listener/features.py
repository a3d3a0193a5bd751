"""What the linear models are shown of a clause, and of one word in it."""

from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import pairwise

import snowballstemmer

from tablehand.assistant.listener.tokens import GROUP, HOURS, NUMBER, PERSON, Token, Tokens
from tablehand.assistant.listener.wording import Wording

UNKNOWN = "<unknown>"
PAIR_REACH = 4
FAR = 6
NAMED = (PERSON, GROUP)


class Features:
    def __init__(self, wording: Wording, english: Container[str]) -> None:
        self._english = english
        self._classes = wording.classes_of
        self._actions: dict[str, list[str]] = {}
        for name, words in wording.actions.items():
            for word in words:
                self._actions.setdefault(_plain_form(word), []).append(name)
        self._told_apart = wording.classes["told_apart"]
        self._function = wording.classes["function"]

    def of_clause(self, tokens: Tokens) -> set[str]:
        words = [token for token in tokens if token.is_word]
        symbols = ["^", *map(self._symbol, words), "$"]
        found = {*symbols, f"length {len(words).bit_length()}", *(t.text for t in tokens if t.text in '?":')}
        found.update(map(" ".join, pairwise(symbols)))
        found.update(map(" ".join, zip(symbols, symbols[1:], symbols[2:], strict=False)))
        kinds = sorted({symbol for symbol in symbols if symbol[0] == "<" and symbol != UNKNOWN})
        found.add("kinds " + " ".join(kinds))
        for index, token in enumerate(words):
            found.update(self._of_word(token, symbols[index], symbols[index + 2], kinds))
        content = [symbol for symbol in symbols[1:-1] if symbol not in self._function]
        for index, symbol in enumerate(content):
            found.update(f"{symbol} .. {later}" for later in content[index + 1 : index + PAIR_REACH])
        return found

    def of_words(self, tokens: Tokens, tool: str) -> list[list[str]]:
        """For each token: its neighbourhood, once for all tools and once for this one."""
        symbols = list(map(self._symbol, tokens))
        places = [index for index, token in enumerate(tokens) if token.is_word]
        padded = ["^", "^", "^", *(symbols[index] for index in places), "$", "$", "$"]
        found: list[list[str]] = [[] for _ in tokens]
        for place, index in enumerate(places):
            shared = [*self._around(padded[place : place + 7]), *self._placing(tokens, symbols, index)]
            found[index] = [tool, *shared, *(f"{tool} {feature}" for feature in shared)]
        return found

    def _symbol(self, token: Token) -> str:
        if token.kind in self._told_apart:
            return f"<{token.value}>"
        if token.is_mention:
            return f"<{token.kind}?>" if token.everyday and token.kind not in NAMED else token.symbol
        return token.text if token.text in self._english or not token.is_word else UNKNOWN

    def _of_word(self, token: Token, before: str, after: str, kinds: list[str]) -> Iterator[str]:
        if token.kind in (NUMBER, HOURS, *NAMED):
            if token.kind == NUMBER:
                yield f"number {_size(token.value)}"
            return
        if token.is_mention:
            yield from (token.symbol, f"is {token.value}", f"{before} {token.text}", f"{token.text} {after}")
        for word in token.text.split():
            yield from (word, f"stem {_plain_form(word)}")
        for name in self._actions.get(_plain_form(token.text), ()):
            yield from (f"[{name}]", "[action]", f"{before} [action]")
        for name in self._classes.get(token.text, ()):
            yield from (f"[{name}]", f"{before} [{name}]", f"[{name}] {after}")
            yield from (f"[{name}] with {kind}" for kind in kinds)

    def _around(self, window: list[str]) -> Iterator[str]:
        for offset, symbol in enumerate(window, start=-3):
            yield f"{offset} {symbol}"
            if abs(offset) < 3:
                yield from (f"{offset} [{name}]" for name in self._classes.get(symbol, ()))
        for start, end in ((1, 3), (2, 4), (3, 5), (4, 6), (2, 5), (0, 3), (4, 7)):
            yield f"{start}-{end} {' '.join(window[start:end])}"

    def _placing(self, tokens: Tokens, symbols: list[str], index: int) -> Iterator[str]:
        token, own = tokens[index], symbols[index]
        left, right = symbols[:index], symbols[index + 1 :]
        yield f"touches {left[-1] if left else '^'} _"
        yield f"touches _ {right[0] if right else '$'}"
        yield f"like it {min(left.count(own), 3)} before and {min(right.count(own), 3)} after"
        yield f"from start {min(len(left), FAR)}"
        yield f"from end {min(len(right), FAR)}"
        yield from (f"earlier {symbol}" for symbol in sorted(set(left[-2 * FAR :])))
        yield from (f"later {symbol}" for symbol in sorted(set(right[:FAR])))
        if token.kind == NUMBER:
            yield f"size {_size(token.value)}"
        elif token.is_mention and token.kind != PERSON:
            yield f"said {token.text}"
        if token.capital:
            yield "capital"


@lru_cache(maxsize=16_384)
def _plain_form(word: str) -> str:
    return str(snowballstemmer.stemmer("english").stemWord(word))


def _size(number: float) -> str:
    return "a face" if 1 <= number <= 6 else "a total" if number <= 20 else "large"
