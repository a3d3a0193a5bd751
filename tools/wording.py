"""Facts into sentences. Each game registers its own facts with `word`, and its secrets with `word_for_players`."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from fractions import Fraction
from functools import singledispatch
from typing import Any

from tablehand.rules.dice import Bonus, Throw
from tablehand.rules.facts import Fact, SceneEnded, SceneStarted, TimePassed
from tablehand.rules.names import listed
from tablehand.rules.table import MINUTES_PER_HOUR
from tablehand.tools.calls import Result

MINUTES_PER_DAY = 24 * MINUTES_PER_HOUR


@singledispatch
def word(fact: Fact) -> str:
    raise TypeError(f"{type(fact).__name__} has no wording")


@singledispatch
def word_for_players(fact: Fact) -> str:
    return word(fact)


def report(facts: Sequence[Fact], /, **data: Any) -> Result:
    return Result(
        text=sentences(map(word, facts)),
        data=data | {"facts": [{"fact": type(fact).__name__, **asdict(fact)} for fact in facts]},
        public_text=sentences(map(word_for_players, facts)),
    )


def sentences(parts: Iterable[str | None]) -> str:
    return " ".join(filter(None, parts))


def full_stop(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."


def in_words(value: object) -> str:
    """Any JSON value, for a person to read."""
    if isinstance(value, dict):
        details = ", ".join(f"{key} {in_words(held)}" for key, held in value.items() if key != "name" and held)
        return f"{value['name']} ({details})".removesuffix(" ()") if "name" in value else details or "none"
    if isinstance(value, list | tuple):
        return listed(map(in_words, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else f"{value:.10g}" if isinstance(value, float) else str(value)


def counted(number: float, noun: str) -> str:
    return f"{number:.10g} {noun}{'' if number == 1 else 's'}"


def working(throw: Throw, bonuses: Sequence[Bonus]) -> str:
    """Such as "4+3, +2 Hard, +1 Overdrive = 10"."""
    dice = "+".join(map(str, throw.faces)) or f"{throw.total} on the dice"
    terms = [dice, *(f"{bonus.amount:+} {bonus.source}" for bonus in bonuses)]
    return f"{', '.join(terms)} = {throw.total + sum(bonus.amount for bonus in bonuses)}"


def percent(chance: Fraction) -> str:
    return f"{float(chance):.1%}".replace(".0%", "%")


def duration(minutes: int) -> str:
    days, rest = divmod(minutes, MINUTES_PER_DAY)
    parts = zip((days, *divmod(rest, MINUTES_PER_HOUR)), ("day", "hour", "minute"), strict=True)
    return " ".join(counted(number, unit) for number, unit in parts if number) or "under a minute"


def scene_name(number: int, title: str | None) -> str:
    return f"Scene {number}" + (f" ({title})" if title else "")


@word.register
def _scene_started(fact: SceneStarted) -> str:
    return f"{scene_name(fact.number, fact.title)} begins."


@word.register
def _scene_ended(fact: SceneEnded) -> str:
    return f"{scene_name(fact.number, fact.title)} ends."


@word.register
def _time_passed(fact: TimePassed) -> str:
    return f"Time passes: {duration(round(fact.hours * MINUTES_PER_HOUR))}."
