"""Words that stop a command from being one: "don't", "if", "I could", "last week"."""

from itertools import pairwise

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
        self._negations, self._mild = wording.classes["negation"], wording.classes["mild_hedge"]
        self._verbs = wording.told_of_someone

    def govern(self, tokens: Tokens, index: int, *, firmly: bool = False) -> bool:
        """Whether one stands before this token, with no pause or "so" between them. A mere "could" is not firm."""
        start = index
        while start > 0 and tokens[start - 1].is_word and tokens[start - 1].text not in self._turns:
            start -= 1
        texts = tuple(token.symbol if token.kind == PERSON else token.text for token in tokens[start:index])
        at = 0
        while at < len(texts):
            size = next((n for n in range(MAX_PHRASE_WORDS, 0, -1) if texts[at : at + n] in self._is_hedge), 0)
            if size and self._is_hedge[texts[at : at + size]]:
                is_mild = firmly and size == 1 and texts[at] in self._mild
                if not (is_mild or self._is_spent(texts[at], tokens[start + at : index + 1])):
                    return True
            at += size or 1
        return False

    def _is_spent(self, hedge: str, reach: Tokens) -> bool:
        """The "n't" of "she doesn't duck and takes two" ends at the "and"."""
        pairs = pairwise(token.text for token in reach)
        return hedge in self._negations and any(first == "and" and then in self._verbs for first, then in pairs)
