"""The search behind `lookup_rule`."""

from collections.abc import Sequence
from pathlib import Path

from tablehand.assistant.embedding import Embedder, shared_embedder
from tablehand.assistant.rulebook.examples import load_examples
from tablehand.assistant.rulebook.index import Asked, Index
from tablehand.rules.entries import Entry, Passage


class Rulebook:
    def __init__(self, game_key: str, house_rules_path: Path) -> None:
        self._game_key = game_key
        embedder = shared_embedder()
        self._embedder = embedder if isinstance(embedder, Embedder) else None
        self._entries: Sequence[Entry] = ()
        self._index: Index | None = None

    def warm(self, entries: Sequence[Entry]) -> None:
        if entries != self._entries:
            self._index = Index(entries, load_examples(self._game_key), self._embedder, self._game_key)
            self._entries = entries

    def search(self, question: str, entries: Sequence[Entry]) -> list[tuple[str, Passage]]:
        self.warm(entries)
        asked = Asked(question, self._embedder.encode([question])[0] if self._embedder else None)
        return self._index.rank(asked) if self._index else []
