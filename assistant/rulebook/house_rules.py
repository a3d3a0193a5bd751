"""The table's own rules, and whether one of them answers a question before the book does."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tablehand.assistant.rulebook.index import Answer, Index, Phrase
from tablehand.assistant.rulebook.keywords import content
from tablehand.assistant.rulebook.markdown import UNTITLED, HouseRule, parse
from tablehand.config.files import read_text
from tablehand.rules.entries import Passage, Source, ours
from tablehand.rules.errors import Refusal, TablehandError
from tablehand.rules.names import MAX_LISTED, listed

MAX_RULES = 500
MIN_FIT = 0.35
SAME_TOPIC_BONUS = 0.3
NEW_GROUND_FROM = 0.25
NAMING_THEM = frozenset(content("house houserules homebrew"))
ASKING_FOR_ALL = NAMING_THEM | frozenset(content("table own list have use play read"))


@dataclass(frozen=True)
class _Studied:
    answer: Answer
    phrase: Phrase
    changes: Answer | None  # the passage of the book that it is about
    new_ground: str  # or else the topic, on which the book is silent
    own_stems: frozenset[str]  # that the book never uses


class HouseRules:
    def __init__(self, path: Path, index: Index, *, required: bool) -> None:
        self._path = path.expanduser()
        self._index = index
        self._required = required
        self._source = ""
        self._rules: list[_Studied] = []
        self._remembered = lru_cache(maxsize=MAX_RULES)(self._study)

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
        sizes = Counter(rule.heading for rule in rules)
        # A heading over one rule names it. Over several, it is only their section.
        named = [rule if rule.label or sizes[rule.heading] > 1 else rule.named_by_heading for rule in rules]
        self._source, self._rules = source, list(map(self._remembered, named))

    def apply(self, question: Phrase, found: list[Answer]) -> list[Answer]:
        """The book's answers, with the table's rule first where it applies, or second where it bears on them."""
        self.refresh()
        if question.stems <= ASKING_FOR_ALL and question.stems & NAMING_THEM:
            return [(UNTITLED, self._overview())]
        if not self._rules:
            return found
        return self._over_the_book(question, found) if found else self._in_the_silence(question)

    def _in_the_silence(self, question: Phrase) -> list[Answer]:
        _, topic = self._index.silence(question)
        fits = {
            rule.answer: self._index.fit(question, rule.phrase) + SAME_TOPIC_BONUS * (rule.new_ground == topic != "")
            for rule in self._rules
            if not (topic and rule.new_ground) or rule.new_ground == topic
        }
        return [best] if (best := _best(fits)) else []

    def _over_the_book(self, question: Phrase, found: list[Answer]) -> list[Answer]:
        title, passage = book = found[0]
        related = [rule for rule in self._rules if rule.changes and rule.changes[0] == title]
        if replacing := [rule for rule in related if rule.changes == book]:
            return [max(replacing, key=lambda rule: self._index.fit(question, rule.phrase)).answer, *found]
        # Any other rule must share a word with the question that the book has no use for.
        rivals = [*related, *(rule for rule in self._rules if rule.own_stems & question.stems)]
        fits = {rule.answer: self._index.fit(question, rule.phrase) for rule in rivals}
        best = _best(fits)
        if best and fits[best] >= self._index.fit(question, self._index.phrase(f"{title}: {passage.text}")):
            return [best, *found]
        beside = _best({rule.answer: fits[rule.answer] for rule in related})
        return [book, beside, *found[1:]] if beside else found

    def _overview(self) -> Passage:
        if not self._rules:
            return ours("", f"This table has none of its own. To add some, write them in {self._path.name}.")
        titles = list(dict.fromkeys(rule.answer[0] for rule in self._rules if rule.answer[0] != UNTITLED))
        on = f", with some on {listed(title.split(', ')[-1] for title in titles[:MAX_LISTED])}" if titles else ""
        return Passage("", f"{self._path.name} holds {len(self._rules)}{on}.", Source.TABLE)

    def _study(self, rule: HouseRule) -> _Studied:
        phrase = self._index.phrase(rule.text if rule.title == UNTITLED else f"{rule.title}: {rule.text}")
        silence, topic = self._index.silence(phrase)
        changes = next(iter(self._index.rank(phrase)), None) if silence < NEW_GROUND_FROM else None
        own_stems = frozenset(content(f"{rule.label} {rule.text}")) - self._index.book_stems
        return _Studied((rule.title, Passage("", rule.text, Source.TABLE)), phrase, changes, topic, own_stems)


def _best(fits: dict[Answer, float]) -> Answer | None:
    return max((answer for answer, fit in fits.items() if fit >= MIN_FIT), key=fits.__getitem__, default=None)
