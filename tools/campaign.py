"""An open campaign, shared safely between threads and with other processes."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tablehand.rules.dice import Dice
from tablehand.rules.table import TableState
from tablehand.tools.calls import Call, Json, Record
from tablehand.tools.context import Context, RuleSearch
from tablehand.tools.dice import KeptDice, RandomDice
from tablehand.tools.game import Game
from tablehand.tools.games import load_game
from tablehand.tools.journal import Journal, Kind
from tablehand.tools.log import Actor, Log
from tablehand.tools.registry import Effect
from tablehand.tools.store import Store, StoreError
from tablehand.tools.turn import Turn


class Mode(Enum):
    KEEP = auto()
    ALL_OR_NOTHING = auto()  # kept only if no call is refused
    SCRATCH = auto()  # not kept, but on the campaign's dice: pass each record's `call` back to keep it
    DRY_RUN = auto()  # not kept, and on dice of its own


class _Withdrawn(Exception):
    pass


class Campaign:
    def __init__(
        self,
        path: Path,
        game: str | None = None,
        *,
        dice: Dice | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        """Open the file, creating it as a campaign of `game` if it is missing."""
        wanted = load_game(game) if game else None
        self.path = path
        self.dice = KeptDice(dice or RandomDice())
        self.clock = clock
        self.search: RuleSearch = lambda question, entries: []
        self.store = Store(path, wanted.key if wanted else None)
        self.log = Log(self.store)
        self.journal = Journal(self.store)
        self._lock = threading.RLock()
        self._version: int | None = None
        self._document: Json = {}
        # Both are replaced whole after a commit, so any thread may read them. Never edit them.
        self.state: TableState[Any, Any]
        self.spotlight: str | None = None
        self.revision = 0  # rises with every change that this process has seen
        with self.store.transaction():
            self.game: Game[Any] = load_game(self.store.get("game") or "")
            self.id: str = self.store.get("id") or ""
            self._catch_up()
        if wanted and wanted is not self.game:
            self.close()
            raise StoreError(f"{path} is a campaign of {self.game.title}: leave out --game, or name another file.")

    @contextmanager
    def reading(self) -> Iterator[None]:
        """A steady view of `state`, `log` and `journal`, with what other processes have saved."""
        with self._lock, self.store.transaction():
            self._catch_up()
            yield

    @contextmanager
    def writing(self, *, keep: bool = True) -> Iterator[None]:
        with self._lock:
            with self.store.transaction(write=True, keep=keep):
                self._catch_up()
                yield
            self.revision += keep

    def refresh(self) -> int:
        """Pick up other processes' steps, and give the revision."""
        with self.reading():
            return self.revision

    def play(
        self,
        calls: Sequence[Call],
        *,
        mode: Mode = Mode.KEEP,
        actor: Actor = "person",
        heard: str | None = None,
        last_step: int | None = None,
    ) -> list[Record]:
        """Run the calls as one step, saved before this returns. A refused call changes nothing.

        Corrections are refused unless `last_step` is still the last: another process may have played since.
        """
        keep = mode in (Mode.KEEP, Mode.ALL_OR_NOTHING)
        changing = not all(map(self._only_reads, calls))
        with self._lock:
            try:
                with self.writing(keep=keep) if changing else self.reading():
                    turn = Turn(self._context(mode, changing), self._document, actor, heard)
                    records = turn.play(calls, last_step)
                    if mode is Mode.ALL_OR_NOTHING and not all(record.ok for record in records):
                        raise _Withdrawn
                    if keep:
                        self._save(turn)
            except _Withdrawn:
                return records
            if keep:
                self._publish(turn.context.state, turn.document, turn.context.spotlight)
        return records

    def furnish(self, calls: Sequence[Call]) -> None:
        """Set a new campaign up, in a way that undo does not take apart again."""
        for record in self.play(calls, mode=Mode.ALL_OR_NOTHING):
            if isinstance(record.outcome, Exception):
                raise record.outcome
        with self.writing():
            (step,) = self.log.latest(1)
            self.log.set_aside(step, redoable=False)
            self.journal.keep_for_good(step.id)

    def tell(self, kind: Kind, text: str) -> None:
        """Keep a piece of the story. It is no step, and undo passes over it."""
        with self.writing():
            self.journal.write(self.log.last_id, self.state.scene.current_number, kind, text)

    def close(self) -> None:
        with self._lock:
            self.store.db.close()

    def _only_reads(self, call: Call) -> bool:
        tool = self.game.tools.get(call.tool)
        return tool is not None and tool.effect is Effect.READS and call.amends is None

    def _context(self, mode: Mode, changing: bool) -> Context[Any]:
        draft = self.game.state_type.model_validate(self._document) if changing else self.state
        dice = RandomDice() if mode is Mode.DRY_RUN else self.dice
        return Context(self.game, draft, dice, self.clock(), self.log, self.journal, self.search, self.spotlight)

    def _save(self, turn: Turn) -> None:
        if turn.document is not self._document:
            self.store.write_state({f: value for f, value in turn.document.items() if value != self._document[f]})
        if turn.context.spotlight != self.spotlight:
            self.store.set("spotlight", turn.context.spotlight)
            self.revision += 1

    def _catch_up(self) -> None:
        version = self.store.one("PRAGMA data_version")
        if version == self._version:
            return
        try:
            state = self.game.state_type.model_validate(self.store.read_state())
        except ValidationError as error:
            raise self.store.trouble("SQLITE_CORRUPT") from error
        self._publish(state, state.model_dump(mode="json"), self.store.get("spotlight"))
        self._version = version
        self.revision += 1

    def _publish(self, state: TableState[Any, Any], document: Json, spotlight: str | None) -> None:
        self.state, self._document = state, document
        self.spotlight = spotlight if any(character.name == spotlight for character in state.characters) else None
