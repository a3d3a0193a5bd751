"""A yes/no oracle of our own, on 3d6."""

from dataclasses import dataclass
from typing import Literal

from tablehand.rules.dice import Cup, Throw
from tablehand.rules.facts import Fact

DICE = 3
YES_FROM = {
    "almost certain": 6,
    "very likely": 8,
    "likely": 9,
    "even": 11,
    "unlikely": 13,
    "very unlikely": 14,
    "almost impossible": 16,
}
OTHER_NAMES = {
    "certain": "almost certain",
    "nearly certain": "almost certain",
    "probable": "likely",
    "fifty-fifty": "even",
    "50/50": "even",
    "even odds": "even",
    "improbable": "unlikely",
    "long shot": "very unlikely",
    "impossible": "almost impossible",
    "near impossible": "almost impossible",
    "nearly impossible": "almost impossible",
}
EMPHATIC_MARGIN = 4


@dataclass(frozen=True)
class OracleAnswered(Fact):
    odds: str
    throw: Throw
    yes_from: int
    yes: bool
    rider: Literal["and", "but"] | None
    surprise: bool


def ask(odds: str, cup: Cup) -> OracleAnswered:
    throw, yes_from = cup.throw(DICE), YES_FROM[odds]
    yes = throw.total >= yes_from
    margin = throw.total - yes_from if yes else yes_from - 1 - throw.total
    rider: Literal["and", "but"] | None = "but" if margin == 0 else "and" if margin >= EMPHATIC_MARGIN else None
    return OracleAnswered(odds, throw, yes_from, yes, rider, _is_triple_or_run(throw))


def _is_triple_or_run(throw: Throw) -> bool:
    if not throw.faces:
        return False
    low, middle, high = sorted(throw.faces)
    return middle - low == high - middle <= 1
