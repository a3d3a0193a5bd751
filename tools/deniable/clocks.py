"""Progress clocks."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from tablehand.rules.deniable import clocks, prompts
from tablehand.rules.deniable.clocks import ClockAdded, ClockRemoved, ClockTicked
from tablehand.rules.deniable.state import DeniableState
from tablehand.rules.deniable.story import MAX_SEGMENTS, MIN_SEGMENTS
from tablehand.tools.arguments import NUMERIC, Name, Signed, Slot
from tablehand.tools.calls import Result
from tablehand.tools.context import Context
from tablehand.tools.registry import tool
from tablehand.tools.wording import report, word

ClockName = Annotated[Name, Slot("clock")]


@tool(offer="Add a clock called {name}")
def add_clock(
    context: Context[DeniableState],
    name: Name,
    segments: Annotated[int, Field(ge=MIN_SEGMENTS, le=MAX_SEGMENTS), NUMERIC] = clocks.DEFAULT_SEGMENTS,
) -> Result:
    """Start a progress clock, such as an alarm or a manhunt."""
    return report([clocks.add(context.state, name, segments)], name=name, segments=segments, filled=0)


@tool(offer="Tick the [{clock} ]clock[ by {ticks}]")
def tick_clock(context: Context[DeniableState], clock: ClockName | None = None, ticks: Signed = 1) -> Result:
    """Fill segments of a clock. Negative ticks wind it back."""
    found = clocks.find(context.state, clock)
    ticked = clocks.tick(found, ticks)
    struck = ticked.ticks and found.full and found.of_mission
    facts = [ticked, *(prompts.reckoning(context.state, context.dice) if struck else ())]
    result = report(facts, name=found.name, segments=found.segments, filled=found.filled, full=found.full)
    return replace(result, idle=not ticked.ticks)


@tool(offer="Remove the [{clock} ]clock")
def remove_clock(context: Context[DeniableState], clock: ClockName | None = None) -> Result:
    """Take a clock out of play."""
    removed = clocks.remove(context.state, clocks.find(context.state, clock))
    return report([removed], name=removed.name)


@word.register
def _clock_added(fact: ClockAdded) -> str:
    return f"New clock: {fact.name}, 0 of {fact.segments}."


@word.register
def _clock_ticked(fact: ClockTicked) -> str:
    motion = "stays at" if not fact.ticks else "ticks to" if fact.ticks > 0 else "winds back to"
    return f"{fact.name} {motion} {fact.filled} of {fact.segments}{': it is full' * (fact.filled == fact.segments)}."


@word.register
def _clock_removed(fact: ClockRemoved) -> str:
    return f"The {fact.name} clock is gone."
