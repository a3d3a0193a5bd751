"""What the rules report. A fact is named in the past tense and keeps every number; wording comes later."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Fact:
    pass


@dataclass(frozen=True)
class SceneStarted(Fact):
    number: int
    title: str | None


@dataclass(frozen=True)
class SceneEnded(Fact):
    number: int
    title: str | None


@dataclass(frozen=True)
class TimePassed(Fact):
    hours: float
    clock_minutes: int
