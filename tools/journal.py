"""Notes and narration: text that only ever grows, so it is kept beside the state and searched in SQLite."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tablehand.tools.store import Store

Kind = Literal["note", "player", "narrator"]
"""A note belongs to its step and is undone with it. The other two are story, and follow the step that they name."""

MAX_SEARCH_WORDS = 32
COLUMNS = "journal.id, journal.step, scene, kind, journal.about, journal.text"
BEFORE_PLAY = 0
IN_FORCE = f"(kind != 'note' OR journal.step = {BEFORE_PLAY} OR journal.step IN (SELECT step FROM standing))"


@dataclass(frozen=True)
class Writing:
    id: int
    step: int
    scene: int
    kind: Kind
    about: str | None
    text: str


class Journal:
    """Used inside the store's transactions."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._db = store.db

    def write(self, step: int, scene: int, kind: Kind, text: str, about: str | None = None) -> None:
        row = (step, scene, kind, about, text)
        number = self._db.execute("INSERT INTO journal VALUES (NULL, ?, ?, ?, ?, ?)", row).lastrowid
        self._db.execute("INSERT INTO journal_words (rowid, about, text) VALUES (?, ?, ?)", (number, about, text))

    def latest(self, limit: int, *kinds: Kind) -> list[Writing]:
        """Newest first."""
        clause = f"WHERE kind = ? AND {IN_FORCE} ORDER BY id DESC LIMIT ?"
        found = [writing for kind in kinds for writing in self._select(clause, kind, limit)]
        return sorted(found, key=lambda writing: -writing.id)[:limit]

    def mentioning(self, phrase: str, limit: int) -> list[Writing]:
        """What holds these words in a row: notes before story, and the newest first."""
        words = _words(phrase)
        return self._match(f'"{" ".join(words)}"', "kind != 'note', id DESC", limit) if words else []

    def relevant(self, text: str, limit: int) -> list[Writing]:
        """Notes that share this text's rarer words, best first."""
        query = " OR ".join(f'"{word}"' for word in _words(text))
        return self._match(query, "rank", limit, "AND kind = 'note'") if query else []

    def has_story(self, scene: int) -> bool:
        return bool(self._store.one("SELECT 1 FROM journal WHERE scene = ? AND kind != 'note' LIMIT 1", scene))

    def everything(self) -> Iterator[Writing]:
        """Oldest first, read as it is needed."""
        return self._select(f"WHERE {IN_FORCE} ORDER BY id")

    def keep_for_good(self, step: int) -> None:
        self._db.execute("UPDATE journal SET step = ? WHERE step = ?", (BEFORE_PLAY, step))

    def keep_only_notes(self) -> None:
        self._db.execute(f"DELETE FROM journal WHERE kind != 'note' OR NOT {IN_FORCE}")
        self._db.execute("INSERT INTO journal_words (journal_words) VALUES ('rebuild')")

    def _match(self, query: str, order: str, limit: int, condition: str = "") -> list[Writing]:
        join = "JOIN journal_words ON journal_words.rowid = id WHERE journal_words MATCH ?"
        return list(self._select(f"{join} AND {IN_FORCE} {condition} ORDER BY {order} LIMIT ?", query, limit))

    def _select(self, clause: str, *values: object) -> Iterator[Writing]:
        return (Writing(*row) for row in self._db.execute(f"SELECT {COLUMNS} FROM journal {clause}", values))


def _words(text: str) -> list[str]:
    """Split at quotes too, so that nothing a person wrote is read as query syntax."""
    return re.findall(r'[^\s"\x00]+', text)[:MAX_SEARCH_WORDS]
