"""Scenes and game time. What they do to a sheet is each game's own affair."""

from typing import Any

from tablehand.tools.arguments import Hours, Name
from tablehand.tools.calls import Result
from tablehand.tools.context import Context
from tablehand.tools.registry import tool
from tablehand.tools.wording import report


@tool(offer="Start a new scene[: {title}]")
def start_scene(context: Context[Any], title: Name | None = None) -> Result:
    """Start a scene, ending the one before."""
    count_story(context)
    return report(context.state.start_scene(title), scene=context.state.scene.number)


@tool(offer="End the scene")
def end_scene(context: Context[Any]) -> Result:
    """End the scene."""
    count_story(context)
    return said_twice(context) or report(context.state.end_scene(), scene=context.state.scene.number)


@tool(offer="Pass {hours} hours")
def pass_time(context: Context[Any], hours: Hours) -> Result:
    """Let game time pass, with the healing that it brings."""
    return report(context.state.pass_time(hours), clock_minutes=context.state.clock_minutes)


def said_twice(context: Context[Any]) -> Result | None:
    """The answer to ending a scene straight after it has ended."""
    scene, last_calls = context.state.scene, [logged.call for step in context.log.standing(1) for logged in step.calls]
    if scene.open or all(call.tool != "end_scene" for call in last_calls):
        return None
    return Result("The scene has already ended.", {"scene": scene.number}, idle=True)


def count_story(context: Context[Any]) -> None:
    """Narration is kept in the journal, out of the rules' sight, yet it makes a scene count."""
    if context.journal.has_story(context.state.scene.current_number):
        context.state.mark_eventful()
