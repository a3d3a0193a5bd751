"""The GM's last word: setting any value on a sheet or in the campaign's settings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from tablehand.rules import names
from tablehand.rules.errors import Refusal
from tablehand.rules.facts import Fact
from tablehand.rules.table import Model

Path = tuple[str, ...]


@dataclass(frozen=True)
class ValueSet(Fact):
    owner: str | None  # None for a setting
    field: str
    old: Any
    new: Any
    secret: bool = False


def find(sheet: Model, field: str, unlisted: Sequence[Path] = ()) -> Path:
    """The path to a value, given whole ("skills.Stealth") or by its last part. `unlisted` ones can be added."""
    paths = {".".join(path): path for path in (*_paths(sheet.model_dump(), ()), *unlisted)}
    spellings = [(spelling, dotted) for dotted, path in paths.items() for spelling in (dotted, path[-1])]
    return paths[names.resolve(field, spellings, "value", "field")]


def assign(sheet: Model, path: Path, value: Any) -> tuple[Any, Any]:
    """Set it, and give the old value and the new one as the sheet holds it. The word "none" clears it."""
    draft = sheet.model_dump(mode="json")
    old = _holder(draft, path).get(path[-1])
    if isinstance(value, bool) and type(old) is int:
        raise Refusal("bad_arguments", f"{path[-1]} is a number: give a number for it.")
    _holder(draft, path)[path[-1]] = None if value == "none" else value
    setattr(sheet, path[0], getattr(type(sheet).model_validate(draft), path[0]))
    return old, _holder(sheet.model_dump(mode="json"), path).get(path[-1])


def _paths(values: dict[str, Any], prefix: Path) -> Iterator[Path]:
    for key, value in values.items():
        yield (*prefix, key)
        if isinstance(value, dict):
            yield from _paths(value, (*prefix, key))


def _holder(values: dict[str, Any], path: Path) -> dict[str, Any]:
    for key in path[:-1]:
        values = values[key]
    return values
