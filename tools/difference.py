"""A reversible difference between two JSON documents, as small as the change that made it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from tablehand.tools.calls import Json


class Change(NamedTuple):
    path: Sequence[str | int]
    old: Any
    new: Any
    start: int | None = None  # given for a list that changed length: `old` and `new` are the slices from here


def difference(old: Any, new: Any, path: Sequence[str | int] = ()) -> Iterator[Change]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        for key in old:
            yield from difference(old[key], new[key], (*path, key))
    elif not (isinstance(old, list) and isinstance(new, list)):
        yield Change(path, old, new)
    elif len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            yield from difference(before, after, (*path, index))
    else:
        start = _shared_length(old, new)
        end = _shared_length(old[start:][::-1], new[start:][::-1])
        yield Change(path, old[start : len(old) - end], new[start : len(new) - end], start)


def apply(document: Json, changes: Sequence[Change]) -> None:
    for (*parents, key), old, new, start in changes:
        holder: Any = document
        for parent in parents:
            holder = holder[parent]
        if start is None:
            holder[key] = new
        else:
            holder[key][start : start + len(old)] = new


def inverse(changes: Sequence[Change]) -> list[Change]:
    return [change._replace(old=change.new, new=change.old) for change in changes]


def _shared_length(first: list[Any], second: list[Any]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(first), len(second)))
