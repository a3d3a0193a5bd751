"""Dice as the rules see them: thrown by someone else, or read off the table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Protocol, TypeVar

from tablehand.rules.errors import MissingDetail, Refusal

T = TypeVar("T")
SIDES = 6


class Dice(Protocol):
    def roll(self, sides: int) -> int: ...


@dataclass(frozen=True)
class Throw:
    faces: tuple[int, ...]  # empty when only the sum of physical dice was given
    total: int


@dataclass(frozen=True)
class Cup:
    """Where one roll's six-sided dice come from: the faces or sum that a person read out, else `dice`."""

    dice: Dice
    faces: Sequence[int] | None = None
    total: int | None = None
    physical_only: bool = False

    def throw(self, count: int) -> Throw:
        if self.faces is not None:
            return self._read_faces(self.faces, count)
        if self.total is not None:
            if not count <= self.total <= count * SIDES:
                raise Refusal(
                    "impossible_dice",
                    f"{count}d6 cannot add up to {self.total}: give their sum before modifiers, "
                    f"from {count} to {count * SIDES}.",
                )
            return Throw((), self.total)
        if self.physical_only:
            raise MissingDetail("dice", f"Roll {count}d6: what do they show?")
        faces = tuple(self.dice.roll(SIDES) for _ in range(count))
        return Throw(faces, sum(faces))

    def _read_faces(self, faces: Sequence[int], count: int) -> Throw:
        if len(faces) != count or not all(1 <= face <= SIDES for face in faces):
            raise Refusal("impossible_dice", f"This roll takes {count} dice: give {count} faces, each from 1 to 6.")
        if self.total not in (None, sum(faces)):
            raise Refusal("impossible_dice", f"Those dice add up to {sum(faces)}, not {self.total}: give just one.")
        return Throw(tuple(faces), sum(faces))


@dataclass(frozen=True)
class Bonus:
    """One named term of a roll's working."""

    source: str
    amount: int


def chances(count: int) -> dict[Throw, Fraction]:
    """Every distinct throw of `count` six-sided dice, with its exact probability."""
    ways = Counter(tuple(sorted(faces)) for faces in product(range(1, SIDES + 1), repeat=count))
    return {Throw(faces, sum(faces)): Fraction(number, SIDES**count) for faces, number in ways.items()}


def pick(dice: Dice, options: Sequence[T]) -> T:
    return options[dice.roll(len(options)) - 1]


def pick_several(dice: Dice, options: Sequence[T], count: int) -> list[T]:
    left = list(options)
    return [left.pop(dice.roll(len(left)) - 1) for _ in range(count)]
