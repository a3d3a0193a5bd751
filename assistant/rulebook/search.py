"""The search behind `lookup_rule`."""

from collections.abc import Sequence
from pathlib import Path

from tablehand.assistant.embedding import Embedder, shared_embedder
from tablehand.assistant.rulebook import catalogue
from tablehand.assistant.rulebook.examples import load_examples
from tablehand.assistant.rulebook.house_rules import HouseRules
from tablehand.assistant.rulebook.index import Answer, Index
from tablehand.rules.entries import Entry
from tablehand.rules.errors import Refusal


class Rulebook:
    def __init__(self, game_key: str, house_rules_path: Path, *, required: bool = False) -> None:
        """A house rules file that is not `required` may be missing."""
        self._game_key = game_key
        self._house_rules_path = house_rules_path
        self._required = required
        self._entries: list[Entry] | None = None
        self._index: Index
        self._house_rules: HouseRules

    def warm(self, entries: Sequence[Entry]) -> str | None:
        """Get ready for the first question, and say what is wrong with the house rules, if anything."""
        self._learn(entries)
        try:
            self._house_rules.refresh()
        except Refusal as refusal:
            return str(refusal)
        return None

    def search(self, question: str, entries: Sequence[Entry]) -> list[Answer]:
        self._learn(entries)
        named = catalogue.named_in(question, entries)
        phrase = self._index.phrase(question)
        if named and catalogue.answers(named[0], question):
            found = [(named[0].title, named[0].passages[0])]
        else:
            found = self._index.rank(self._index.phrase(catalogue.by_kind(question, named)) if named else phrase)
        return self._house_rules.apply(phrase, found)

    def _learn(self, entries: Sequence[Entry]) -> None:
        searched = [entry for entry in entries if not entry.kind]
        if searched == self._entries:
            return
        embedder = shared_embedder()
        usable = embedder if isinstance(embedder, Embedder) else None
        self._index = Index(searched, load_examples(self._game_key), usable, self._game_key)
        self._house_rules = HouseRules(self._house_rules_path, self._index, required=self._required)
        self._entries = searched
