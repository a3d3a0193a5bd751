"""Progress clocks, our own addition: an alarm, a manhunt or a plan, filling a segment at a time."""

from dataclasses import dataclass

from tablehand.rules import names
from tablehand.rules.deniable.story import Clock, Story
from tablehand.rules.errors import MissingDetail, Refusal
from tablehand.rules.facts import Fact

DEFAULT_SEGMENTS = 6
MAX_CLOCKS = 20


@dataclass(frozen=True)
class ClockAdded(Fact):
    name: str
    segments: int


@dataclass(frozen=True)
class ClockTicked(Fact):
    name: str
    ticks: int
    filled: int
    segments: int


@dataclass(frozen=True)
class ClockRemoved(Fact):
    name: str


def spellings(story: Story) -> names.Spellings:
    return names.proper(clock.name for clock in story.clocks)


def add(story: Story, name: str, segments: int) -> ClockAdded:
    if taken := names.exact(name, spellings(story)):
        raise Refusal("name_taken", f"There is already a clock called {taken[0]}: tick it, or choose another name.")
    if len(story.clocks) >= MAX_CLOCKS:
        raise Refusal("too_many", f"At most {MAX_CLOCKS} clocks can run at once: remove one first.")
    story.clocks.append(Clock(name=name, segments=segments))
    return ClockAdded(name, segments)


def find(story: Story, name: str | None) -> Clock:
    """With no name, the only clock there is."""
    if not story.clocks:
        raise Refusal("unknown_name", "No clock is running: add one first.")
    if name is None and len(story.clocks) > 1:
        choices = [clock.name for clock in story.clocks]
        raise MissingDetail("clock", f"Which clock: {names.listed(choices, 'or')}?", choices)
    return next(clock for clock in story.clocks if name in (None, clock.name))


def tick(clock: Clock, ticks: int) -> ClockTicked:
    before = clock.filled
    clock.filled = min(max(before + ticks, 0), clock.segments)
    return ClockTicked(clock.name, clock.filled - before, clock.filled, clock.segments)


def remove(story: Story, clock: Clock) -> ClockRemoved:
    story.clocks.remove(clock)
    return ClockRemoved(clock.name)


def threatening(story: Story) -> Clock | None:
    """The mission's clock, while it still has room. The player's own may count progress, so no failure ticks them."""
    return next((clock for clock in story.clocks if clock.of_mission and not clock.full), None)
