"""A campaign's SQLite file: its format, its transactions and its current state."""

import json
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from tablehand.rules.errors import TablehandError
from tablehand.tools.calls import Json

APPLICATION_ID = int.from_bytes(b"TbHd")
FORMAT = 1
LOCK_WAIT_S = 20

# The default rollback journal, not WAL: between steps the one file is the whole campaign, safe to copy.
SCHEMA = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
    "CREATE TABLE about (key TEXT PRIMARY KEY, value TEXT)",
    "CREATE TABLE state (field TEXT PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE steps (id INTEGER PRIMARY KEY, at REAL NOT NULL, scene INTEGER NOT NULL, actor TEXT NOT NULL,
        calls TEXT NOT NULL, changes TEXT NOT NULL)""",
    "CREATE TABLE standing (step INTEGER PRIMARY KEY)",
    "CREATE TABLE redoable (step INTEGER PRIMARY KEY)",
    "CREATE TABLE touched (name TEXT, field TEXT, step INTEGER, PRIMARY KEY (name, field, step)) WITHOUT ROWID",
    "CREATE TABLE heard (step INTEGER PRIMARY KEY, text TEXT NOT NULL)",
    """CREATE TABLE journal (id INTEGER PRIMARY KEY, step INTEGER NOT NULL, scene INTEGER NOT NULL,
        kind TEXT NOT NULL, about TEXT, text TEXT NOT NULL)""",
    "CREATE INDEX journal_by_kind ON journal (kind, id)",
    "CREATE INDEX journal_by_scene ON journal (scene)",
    """CREATE VIRTUAL TABLE journal_words USING fts5(about, text, content=journal, content_rowid=id,
        tokenize='porter unicode61 remove_diacritics 2')""",
)

TROUBLE = {
    "SQLITE_NOTADB": "is not a Tablehand campaign: check the path, or give a new file's name",
    "SQLITE_CORRUPT": "is damaged: restore it from a backup",
    "SQLITE_FULL": "could not be saved, as the disk is full: free some space and try again",
    "SQLITE_READONLY": "could not be saved, as it or its folder is read-only: allow writing, or copy it elsewhere",
    "SQLITE_CANTOPEN": "could not be opened: check that its folder exists and can be written to",
    "SQLITE_BUSY": "is held by another program: close that and try again",
    "SQLITE_IOERR": "could not be read or saved: check the disk and its free space, then try again",
}


class StoreError(TablehandError):
    pass


class Store:
    def __init__(self, path: Path, new_game: str | None = None) -> None:
        """Open a campaign, or make one of `new_game` where there is none."""
        self.path = path
        if new_game is None and not path.exists():
            raise StoreError(f"There is no campaign at {path}: check the path, or add --game to start one there.")
        with self._explained():
            self.db = sqlite3.connect(path, LOCK_WAIT_S, isolation_level=None, check_same_thread=False)
        try:
            self._prepare(new_game)
        except StoreError:
            self.db.close()
            raise

    def _prepare(self, new_game: str | None) -> None:
        with self.transaction():
            blank = self._is_blank()
        if blank and new_game:
            with self.transaction(write=True):
                if self._is_blank():  # another process may have got here first
                    for statement in SCHEMA:
                        self.db.execute(statement)
                    self.set("game", new_game)
                    self.set("id", secrets.token_hex(8))
        with self.transaction():
            if self.one("PRAGMA application_id") != APPLICATION_ID:
                raise self.trouble("SQLITE_NOTADB")
            if self.one("PRAGMA user_version") > FORMAT:
                raise StoreError(f"{self.path} was saved by a newer Tablehand: upgrade this one to open it.")

    def _is_blank(self) -> bool:
        # SQLite takes a one-byte file for an empty one, so the size is checked too.
        return not self.one("SELECT count(*) FROM sqlite_master") and self.path.stat().st_size == 0

    @contextmanager
    def transaction(self, *, write: bool = False, keep: bool = True) -> Iterator[None]:
        with self._explained():
            self.db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                yield
                if keep:
                    self.db.commit()
            finally:
                self.db.rollback()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            family = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
            raise self.trouble(family if family in TROUBLE else "SQLITE_CORRUPT") from error
        except (json.JSONDecodeError, UnicodeDecodeError) as error:
            raise self.trouble("SQLITE_CORRUPT") from error

    def trouble(self, kind: str) -> StoreError:
        return StoreError(f"{self.path} {TROUBLE[kind]}.")

    def one(self, query: str, *values: object) -> Any:
        row = self.db.execute(query, values).fetchone()
        return row[0] if row else None

    def get(self, key: str) -> Any:
        return self.one("SELECT value FROM about WHERE key = ?", key)

    def set(self, key: str, value: str | None) -> None:
        self.db.execute("REPLACE INTO about VALUES (?, ?)", (key, value))

    def read_state(self) -> Json:
        return {field: json.loads(value) for field, value in self.db.execute("SELECT field, value FROM state")}

    def write_state(self, fields: Json) -> None:
        self.db.executemany("REPLACE INTO state VALUES (?, ?)", [(f, to_text(value)) for f, value in fields.items()])

    def back_up(self, target: Path) -> None:
        if target.exists():
            raise StoreError(f"{target} already exists: give a new name for the backup.")
        try:
            with closing(sqlite3.connect(target)) as copy:
                self.db.backup(copy)
        except sqlite3.DatabaseError as error:
            target.unlink(missing_ok=True)
            raise StoreError(f"Could not write {target} ({error}): check its folder and the free space.") from error

    def check(self) -> None:
        """Read every page, and try a write that is not kept."""
        with self.transaction():
            if self.one("PRAGMA integrity_check") != "ok":
                raise self.trouble("SQLITE_CORRUPT")
        with self.transaction(write=True, keep=False):
            self.set("check", "")

    def compact(self) -> None:
        """Rewrite the file, so that nothing deleted is left in its free pages."""
        with self._explained():
            self.db.execute("VACUUM")


def to_text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
