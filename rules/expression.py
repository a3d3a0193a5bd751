"""Free dice, such as 2d6+1, d20, d% or 4d6kh3."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tablehand.rules.dice import Dice
from tablehand.rules.errors import Refusal
from tablehand.rules.facts import Fact

MAX_DICE = 100
MAX_SIDES = 1_000
TERM = re.compile(r"([+-])(?:(\d{0,9})d(\d{1,9}|%)(?:k([hl]?)(\d{1,9}))?|(\d{1,9}))")


@dataclass(frozen=True)
class Pool:
    sign: int
    count: int
    sides: int
    keep: int
    keep_lowest: bool


@dataclass(frozen=True)
class Expression:
    text: str
    pools: tuple[Pool, ...]
    constant: int

    @property
    def sides(self) -> list[int]:
        """Of each die, in order."""
        return [pool.sides for pool in self.pools for _ in range(pool.count)]


@dataclass(frozen=True)
class PoolThrown:
    sign: int
    kept: tuple[int, ...]
    dropped: tuple[int, ...]


@dataclass(frozen=True)
class DiceRolled(Fact):
    expression: str
    faces: tuple[int, ...]
    pools: tuple[PoolThrown, ...]
    constant: int
    total: int


def parse(text: str) -> Expression:
    plain = re.sub(r"\s*([-+dk%])\s*", r"\1", text.strip().lower().replace("−", "-"))
    signed = plain if plain.startswith(("+", "-")) else f"+{plain}"
    terms = TERM.findall(signed)
    pools = tuple(_pool(*term[:5]) for term in terms if term[2])
    if TERM.sub("", signed) or not pools:
        raise Refusal("bad_expression", f'"{text}" is not a dice roll: write it like 2d6+1, d20 or 4d6kh3.')
    fits = all(1 <= pool.keep <= pool.count and 2 <= pool.sides <= MAX_SIDES for pool in pools)
    if not fits or sum(pool.count for pool in pools) > MAX_DICE:
        limits = f"1 to {MAX_DICE} dice of 2 to {MAX_SIDES} sides"
        raise Refusal("bad_expression", f"{plain} cannot be rolled: use {limits}, and keep no more than you roll.")
    return Expression(plain, pools, sum(int(term[0] + term[5]) for term in terms if term[5]))


def roll(expression: Expression, dice: Dice, physical: Sequence[int] | None = None) -> DiceRolled:
    sides = expression.sides
    faces = tuple(dice.roll(number) for number in sides) if physical is None else tuple(physical)
    if len(faces) != len(sides) or not all(1 <= face <= most for face, most in zip(faces, sides, strict=True)):
        raise Refusal("impossible_dice", f"{expression.text} cannot show that: give one face for each of its dice.")
    left = iter(faces)
    thrown = tuple(_keep(pool, [next(left) for _ in range(pool.count)]) for pool in expression.pools)
    total = sum(pool.sign * sum(pool.kept) for pool in thrown) + expression.constant
    return DiceRolled(expression.text, faces, thrown, expression.constant, total)


def _pool(sign: str, count: str, sides: str, end: str, keep: str) -> Pool:
    number = int(count or 1)
    return Pool(int(f"{sign}1"), number, 100 if sides == "%" else int(sides), int(keep or number), end == "l")


def _keep(pool: Pool, faces: list[int]) -> PoolThrown:
    dropped = sorted(faces, reverse=not pool.keep_lowest)[pool.keep :]
    for face in dropped:
        faces.remove(face)
    return PoolThrown(pool.sign, tuple(faces), tuple(dropped))
