"""Missions, and the scenes that they are played in."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, cast

from pydantic import Field

from tablehand.rules.deniable import missions, prompts
from tablehand.rules.deniable.missions import MissionBriefed, MissionEnded, Outcome, TwistRevealed
from tablehand.rules.deniable.state import DeniableState
from tablehand.rules.deniable.story import Mission
from tablehand.rules.facts import Fact
from tablehand.tools.arguments import Name, Slot
from tablehand.tools.calls import Call, Json, Note, Offer, Result
from tablehand.tools.common.scenes import count_story, said_twice
from tablehand.tools.context import Context
from tablehand.tools.deniable.dossier import note_of
from tablehand.tools.deniable.telling import inviting, told_as
from tablehand.tools.registry import tool
from tablehand.tools.wording import counted, report, word

BRIEF = {"codename", "objective", "place", "opposition", "rival", "contact", "complication", "twist_revealed", "scenes"}
BETWEEN_MISSIONS = 'Say "new mission" for the next, or "suggest a scene" for downtime.'
ENDINGS: dict[Outcome | None, str] = {
    "success": "ends in success",
    "failure": "ends in failure",
    "abandoned": "is abandoned",
    None: "is over",
}


@tool(offer="Draw a new mission")
def new_mission(context: Context[DeniableState]) -> Result:
    """Draw a mission brief, with a hidden twist, a clock and an opening scene."""
    state = context.state
    if state.mission:
        calls = [Call("end_mission"), Call("new_mission")]
        raise Offer("mission_running", f"{state.mission.title} is still running: end it first.", calls)
    brief, filed = missions.begin(state, context.dice)
    if not state.scene.open:
        state.start_scene(None)
    briefed = report([brief], **known_brief(missions.running(state)))
    result = _with_idea(context, told_as(briefed, _brief(brief)))
    orders = Note(f"{brief.title}, in {brief.place}: {brief.objective}", brief.title)
    return replace(result, notes=(*map(note_of, filed), orders))


@tool(offer="Reveal the twist")
def reveal_twist(context: Context[DeniableState]) -> Result:
    """Reveal the mission's hidden twist to the player."""
    known = missions.running(context.state).twist_revealed
    revealed = missions.reveal_twist(context.state)
    result = inviting(report([revealed], twist=revealed.twist), "How do you find out?")
    return replace(
        result, notes=(Note(f"The twist in {revealed.title}: {revealed.twist}", revealed.title),), idle=known
    )


@tool(offer="End the mission")
def end_mission(
    context: Context[DeniableState],
    outcome: Annotated[Name, Slot("outcome"), Field(description="success, failure or abandoned")] | None = None,
) -> Result:
    """End the mission, and its last scene."""
    state = context.state
    missions.running(state)
    count_story(context)
    last_scene = state.end_scene() if state.scene.open and state.scene.eventful else []
    ended, loose_ends = missions.end(state, context.dice, cast(Outcome | None, outcome))
    result = report([*last_scene, ended, *loose_ends], outcome=outcome, scenes=ended.scenes, opening=_opening(state))
    result = inviting(told_as(result, report([ended, *loose_ends]).text), BETWEEN_MISSIONS)
    return replace(result, notes=(Note(word(ended), ended.title), *map(note_of, loose_ends)))


@tool(offer="Suggest a scene")
def suggest_scene(context: Context[DeniableState]) -> Result:
    """Draw an idea for the next scene from the brief and the dossier."""
    idea = prompts.next_scene(context.state, context.dice)
    if not idea:
        return Result("No idea in the tables suits this story: set the scene yourself.", idle=True)
    return _paced(context.state, told_as(report(idea, opening=_opening(context.state)), ""))


@tool(offer="Start a new scene[: {title}]")
def start_scene(context: Context[DeniableState], title: Name | None = None) -> Result:
    """Start a scene. The one before ends, and earns its XP."""
    count_story(context)
    state = context.state
    # A scene that was ended earlier has had its suggestion, and a title shows that the player has an idea.
    wants_idea = state.mission and state.scene.open and title is None
    result = _scene_change(state, state.start_scene(title))
    return _paced(state, _with_idea(context, result) if wants_idea else result)


@tool(offer="End the scene")
def end_scene(context: Context[DeniableState]) -> Result:
    """End the scene, earning its XP."""
    count_story(context)
    if repeat := said_twice(context):
        return repeat
    state = context.state
    result = _scene_change(state, state.end_scene())
    return _paced(state, _with_idea(context, result)) if state.mission else result


def known_brief(mission: Mission) -> Json:
    return mission.model_dump(include=BRIEF | {"twist"} if mission.twist_revealed else BRIEF)


def _scene_change(state: DeniableState, facts: Sequence[Fact]) -> Result:
    return told_as(report(facts, scene=state.scene.number), "")


def _with_idea(context: Context[DeniableState], result: Result) -> Result:
    idea = report(prompts.next_scene(context.state, context.dice))
    data = {"facts": [*result.data["facts"], *idea.data["facts"]], "opening": _opening(context.state)}
    return inviting(replace(result, data=result.data | data), idea.text)


def _opening(state: DeniableState) -> Json:
    return {"scene": state.scene.current_number, "text": state.scene_idea}


def _paced(state: DeniableState, result: Result) -> Result:
    """Offer the twist at the moment that it is due, and the debrief once the story has run its course."""
    if prompts.end_is_near(state):
        return replace(result, proposed=(Call("end_mission"),))
    return replace(result, proposed=(Call("reveal_twist"),)) if prompts.twist_is_due(state) else result


def _brief(fact: MissionBriefed) -> str:
    opposition = f"{fact.opposition} again" if fact.met_before else f"{fact.opposition}, {fact.about_opposition}"
    return (
        f"{fact.title}, in {fact.place}. {fact.objective} "
        f"Against you: {opposition}, led here by {fact.rival}, {fact.about_rival}. "
        f"Your contact is {fact.contact}, {fact.about_contact}. Complication: {fact.complication}"
    )


@word.register
def _mission_briefed(fact: MissionBriefed) -> str:
    return f"{_brief(fact)} The {fact.clock} clock stands at 0 of {fact.segments}."


@word.register
def _twist_revealed(fact: TwistRevealed) -> str:
    return f"The twist: {fact.twist}"


@word.register
def _mission_ended(fact: MissionEnded) -> str:
    length = f" after {counted(fact.scenes, 'scene')}" if fact.scenes else ""
    return f"{fact.title} {ENDINGS[fact.outcome]}{length}."
