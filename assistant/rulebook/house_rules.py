"""The table's own rules, and whether one of them answers a question before the book does."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tablehand.assistant.rulebook.index import Answer, Index, Phrase
from tablehand.assistant.rulebook.markdown import UNTITLED, HouseRule, parse
from tablehand.config.files import read_text
from tablehand.rules.entries import Passage, Source
from tablehand.rules.errors import Refusal, TablehandError

MAX_RULES = 500
MIN_FIT = 0.3
SAME_ENTRY_BONUS = 0.15
SAME_PASSAGE_BONUS = 0.15


@dataclass(frozen=True)
class _Known:
    answer: Answer
    phrase: Phrase
    about: Answer | None  # the passage of the book that it is nearest to


class HouseRules:
    def __init__(self, path: Path, index: Index, *, required: bool) -> None:
        self._path = path.expanduser()
        self._index = index
        self._required = required
        self._source = ""
        self._rules: list[_Known] = []
        self._study = lru_cache(maxsize=MAX_RULES)(self._studied)

    def refresh(self) -> None:
        try:
            source = read_text(self._path) if self._required or self._path.exists() else ""
        except TablehandError as error:
            raise Refusal("house_rules", f"House rules: {error}") from error
        if source == self._source:
            return
        rules = parse(source)
        if len(rules) > MAX_RULES:
            raise Refusal("house_rules", f"{self._path} holds over {MAX_RULES} house rules: shorten it.")
        self._source, self._rules = source, list(map(self._study, rules))

    def apply(self, question: Phrase, found: list[Answer]) -> list[Answer]:
        """The book's answers, with the table's rule first if it fits better, or second if it bears on them."""
        self.refresh()
        if not self._rules:
            return found
        book = found[0] if found else None
        fit, rule = max(((self._fit(question, rule, book), rule) for rule in self._rules), key=lambda pair: pair[0])
        if fit < MIN_FIT:
            return found
        if book is None or fit >= self._index.fit(question, self._index.phrase(f"{book[0]}: {book[1].text}")):
            return [rule.answer, *found]
        return [book, rule.answer, *found[1:]] if rule.about and rule.about[0] == book[0] else found

    def _fit(self, question: Phrase, rule: _Known, book: Answer | None) -> float:
        fit = self._index.fit(question, rule.phrase)
        if book and rule.about and rule.about[0] == book[0]:
            fit += SAME_ENTRY_BONUS + SAME_PASSAGE_BONUS * (rule.about == book)
        return fit

    def _studied(self, rule: HouseRule) -> _Known:
        phrase = self._index.phrase(rule.text if rule.title == UNTITLED else f"{rule.title}: {rule.text}")
        about = next(iter(self._index.rank(phrase)), None)
        return _Known((rule.title, Passage("", rule.text, Source.TABLE)), phrase, about)
