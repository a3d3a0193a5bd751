"""The files that people type and keep: settings, character sheets, house rules and exports."""

import io
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tablehand.rules.errors import TablehandError

MAX_FILE_BYTES = 1_000_000
MAX_QUOTE_LENGTH = 80


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise TablehandError(f"{path} is over {MAX_FILE_BYTES:,} bytes: check that it is the right file.")
        return io.StringIO(content.decode("utf-8-sig"), newline=None).read()
    except OSError as error:
        raise TablehandError(f"Could not read {path} ({error.strerror}): check the path.") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise TablehandError(f"{path} is not UTF-8 text at line {line}: save it as UTF-8.") from error


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        number = re.search(r"at line (\d+)", str(error))
        # As a repr, so that a pasted no-break space shows.
        line = repr(text.split("\n")[int(number[1]) - 1][:MAX_QUOTE_LENGTH]) if number else "it"
        raise TablehandError(f"{path} is not valid TOML: {error}; correct {line}.") from error


def write_new(path: Path, pieces: Iterable[str]) -> None:
    """Write a file that must not exist yet, whole or not at all."""
    try:
        file = path.open("x", encoding="utf-8")
    except OSError as error:
        raise TablehandError(f"Could not create {path} ({error.strerror}): give another path.") from error
    try:
        with file:
            file.writelines(pieces)
    except OSError as error:
        path.unlink()
        raise TablehandError(f"Could not write {path} ({error.strerror}): free some space and try again.") from error
