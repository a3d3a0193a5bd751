"""The log of steps. Undo and redo move a step between `standing` and `redoable`; only `forget` edits one."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from tablehand.tools.calls import Call, Json, Result
from tablehand.tools.difference import Change
from tablehand.tools.store import Store, to_text

Actor = Literal["person", "model"]

SELECT_STEPS = """SELECT id, at, scene, actor, calls, changes, heard.text, id IN (SELECT step FROM standing)
    FROM steps LEFT JOIN heard ON heard.step = id"""


@dataclass(frozen=True)
class LoggedCall:
    call: Call
    text: str
    public_text: str
    data: Json

    @classmethod
    def of(cls, call: Call, result: Result) -> "LoggedCall":
        # The facts only repeat the text and the changes, at several times their size.
        data = {key: value for key, value in result.data.items() if key != "facts"}
        return cls(call, result.text, result.text if result.public_text is None else result.public_text, data)

    @classmethod
    def from_json(cls, saved: Json) -> "LoggedCall":
        draws = tuple((sides, face) for sides, face in saved.get("draws", ()))
        call = Call(saved["tool"], saved["args"], draws)
        return cls(call, saved["text"], str(saved.get("public_text", saved["text"])), saved["data"])

    def to_json(self) -> Json:
        saved = self.call.to_json() | {"text": self.text, "data": self.data}
        if self.call.draws:
            saved["draws"] = self.call.draws
        return saved if self.public_text == self.text else saved | {"public_text": self.public_text}


@dataclass(frozen=True)
class Step:
    id: int
    at: float
    scene: int
    actor: Actor
    calls: Sequence[LoggedCall]
    changes: Sequence[Change]
    heard: str | None = None
    standing: bool = True  # false for a step that was undone or corrected, and for undo and redo themselves

    @property
    def text(self) -> str:
        return " ".join(call.text for call in self.calls)

    @property
    def public_text(self) -> str:
        return " ".join(call.public_text for call in self.calls if call.public_text)


class Log:
    """Used inside the store's transactions."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._db = store.db

    @property
    def last_id(self) -> int:
        return self._store.one("SELECT max(id) FROM steps") or 0

    def append(self, step: Step, touched: Iterable[tuple[str, str]]) -> None:
        row = (step.id, step.at, step.scene, step.actor, *_columns(step))
        self._db.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)", row)
        if step.heard:
            self._db.execute("INSERT INTO heard VALUES (?, ?)", (step.id, step.heard))
        if step.standing:
            self._db.execute("INSERT INTO standing VALUES (?)", (step.id,))
            self._db.execute("DELETE FROM redoable")
            self._db.executemany("INSERT INTO touched VALUES (?, ?, ?)", [(*pair, step.id) for pair in touched])

    def latest(self, limit: int) -> list[Step]:
        """Newest first, undone steps included."""
        return list(self._select("ORDER BY id DESC LIMIT ?", limit))

    def standing(self, limit: int) -> list[Step]:
        """The steps in force, newest first."""
        return self._among("SELECT step FROM standing ORDER BY step DESC LIMIT ?", limit)

    def redoable(self, limit: int) -> list[Step]:
        """In the order in which they would be redone."""
        return self._among("SELECT step FROM redoable ORDER BY step LIMIT ?", limit)[::-1]

    def touching(self, name: str, field: str, limit: int) -> list[Step]:
        """The steps in force that changed one value of someone's sheet, newest first."""
        query = "SELECT step FROM touched JOIN standing USING (step) WHERE name = ? AND field = ?"
        return self._among(f"{query} ORDER BY touched.step DESC LIMIT ?", name, field, limit)

    def everything(self) -> Iterator[Step]:
        """Oldest first, read as it is needed."""
        return self._select("ORDER BY id")

    def set_aside(self, step: Step, *, redoable: bool) -> None:
        self._db.execute("DELETE FROM standing WHERE step = ?", (step.id,))
        if redoable:
            self._db.execute("INSERT INTO redoable VALUES (?)", (step.id,))

    def reinstate(self, step: Step) -> None:
        self._db.execute("DELETE FROM redoable WHERE step = ?", (step.id,))
        self._db.execute("INSERT INTO standing VALUES (?)", (step.id,))

    def keep_only_standing(self) -> None:
        """Drop what was heard, and every step that undo can no longer reach."""
        self._db.execute("DELETE FROM steps WHERE id NOT IN (SELECT step FROM standing)")
        self._db.execute("DELETE FROM touched WHERE step NOT IN (SELECT step FROM standing)")
        self._db.execute("DELETE FROM redoable")
        self._db.execute("DELETE FROM heard")

    def rewrite(self, step: Step) -> None:
        self._db.execute("UPDATE steps SET calls = ?, changes = ? WHERE id = ?", (*_columns(step), step.id))

    def _among(self, ids_query: str, *values: object) -> list[Step]:
        return list(self._select(f"WHERE id IN ({ids_query}) ORDER BY id DESC", *values))

    def _select(self, clause: str, *values: object) -> Iterator[Step]:
        for *head, calls, changes, heard, standing in self._db.execute(f"{SELECT_STEPS} {clause}", values):
            number, at, scene, actor = head
            logged = [LoggedCall.from_json(saved) for saved in json.loads(calls)]
            yield Step(
                number, at, scene, actor, logged, [Change(*c) for c in json.loads(changes)], heard, standing == 1
            )


def _columns(step: Step) -> tuple[str, str]:
    return to_text([call.to_json() for call in step.calls]), to_text(step.changes)
