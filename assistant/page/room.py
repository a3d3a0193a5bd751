"""The campaign that the page has open, if any, and the way to open another."""

import hashlib
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from tablehand.assistant import shelf
from tablehand.assistant.page.access import Role
from tablehand.assistant.page.broadcast import Broadcast
from tablehand.assistant.page.watcher import Watcher
from tablehand.assistant.table import Table
from tablehand.rules.errors import TablehandError
from tablehand.tools.calls import Json
from tablehand.tools.games import GAMES, load_game

Opener = Callable[[Path], AbstractContextManager[Table]]


class Room:
    def __init__(self, opener: Opener) -> None:
        self.screens = {role: Broadcast() for role in Role}
        self.game_key: str | None = None
        self._opener = opener
        self._watcher: Watcher | None = None
        self._open = ExitStack()
        self._lock = threading.RLock()  # no table is closed under a request that is using it
        for screen in self.screens.values():
            screen.show({"opening": None})

    @contextmanager
    def watcher(self) -> Iterator[Watcher]:
        with self._lock:
            if self._watcher is None:
                raise TablehandError("No campaign is open: choose one first.")
            yield self._watcher

    def seat(self, opening: AbstractContextManager[Table]) -> None:
        """If this campaign does not open, the one before it stays."""
        with self._lock, ExitStack() as stack:
            table = stack.enter_context(opening)
            self.close()
            path = table.campaign.path
            shelf.remember(path)
            watcher = Watcher(table, self.screens, f"{table.campaign.id}-{_handle(path)}")
            self.game_key = table.game.key  # before the first picture, on which every page loads again
            watcher.start()
            stack.callback(watcher.close)
            self._watcher, self._open = watcher, stack.pop_all()

    def open(self, handle: str) -> None:
        path = next((path for path in shelf.known() if _handle(path) == handle), None)
        if path is None:
            raise TablehandError("That campaign is no longer on this machine: choose another.")
        if path != self._open_path():
            self.seat(self._opener(path))

    def start(self, game: str, name: str, *, from_sample: bool) -> None:
        self.seat(self._opener(shelf.start(load_game(game).key, name, from_sample=from_sample)))

    def offers(self) -> Json:
        """A campaign goes by a handle, so that no path comes from a browser."""
        campaigns = [
            {
                "handle": _handle(summary.path),
                "name": summary.path.stem,
                "game": summary.game,
                "characters": summary.characters,
                "scene": summary.scene,
                "open": summary.path == self._open_path(),
            }
            for summary in map(shelf.summarise, shelf.known())
        ]
        games = [
            {"key": key, "title": load_game(key).title, "sample": (sample := shelf.sample(key)) and sample.title}
            for key in GAMES
        ]
        return {"campaigns": campaigns, "games": games}

    def close(self) -> None:
        with self._lock:
            self._watcher = None
            self._open.close()

    def _open_path(self) -> Path | None:
        watcher = self._watcher
        return watcher.table.campaign.path.resolve() if watcher else None


def _handle(path: Path) -> str:
    return hashlib.sha256(bytes(path.resolve())).hexdigest()[:16]
