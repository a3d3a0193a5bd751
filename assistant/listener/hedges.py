"""Words that stop a command from being one: "don't", "if", "I could", "last week"."""

from tablehand.assistant.listener.tokens import PERSON, Tokens
from tablehand.assistant.listener.wording import Wording, expand
from tablehand.assistant.listener.words import WordReader

MAX_PHRASE_WORDS = 6
SOMEONE = "somename"  # in a pattern, anyone at the table


class Hedges:
    def __init__(self, wording: Wording, reader: WordReader) -> None:
        self._is_hedge = {
            tuple(f"<{PERSON}>" if word.text == SOMEONE else word.text for word in reader.read(phrase)): is_hedge
            for patterns, is_hedge in ((wording.hedges, True), (wording.requests, False))
            for pattern in patterns
            for phrase in expand(pattern)
        }
        self._turns = wording.classes["turning"]

    def govern(self, tokens: Tokens, index: int) -> bool:
        """Whether one stands before this token, with no pause or "so" between them."""
        start = index
        while start > 0 and tokens[start - 1].is_word and tokens[start - 1].text not in self._turns:
            start -= 1
        texts = tuple(token.symbol if token.kind == PERSON else token.text for token in tokens[start:index])
        at = 0
        while at < len(texts):
            size = next((n for n in range(MAX_PHRASE_WORDS, 0, -1) if texts[at : at + n] in self._is_hedge), 0)
            if size and self._is_hedge[texts[at : at + size]]:
                return True
            at += size or 1
        return False
