"""Missions, and the scenes that they are played in."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, cast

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
from tablehand.tools.registry import tool
from tablehand.tools.wording import counted, report, word

BRIEF = {"codename", "objective", "place", "opposition", "rival", "contact", "complication", "twist_revealed", "scenes"}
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
    result = report([brief, *prompts.next_scene(state, context.dice)], **known_brief(missions.running(state)))
    orders = Note(f"{brief.title}, in {brief.place}: {brief.objective}", brief.title)
    return replace(result, notes=(*map(note_of, filed), orders))


@tool(offer="Reveal the twist")
def reveal_twist(context: Context[DeniableState]) -> Result:
    """Reveal the mission's hidden twist to the player."""
    known = missions.running(context.state).twist_revealed
    revealed = missions.reveal_twist(context.state)
    result = report([revealed], twist=revealed.twist)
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
    result = report([*last_scene, ended, *loose_ends], outcome=outcome, scenes=ended.scenes)
    return replace(result, notes=(Note(word(ended), ended.title), *map(note_of, loose_ends)))


@tool(offer="Suggest a scene")
def suggest_scene(context: Context[DeniableState]) -> Result:
    """Draw an idea for the next scene from the brief and the dossier."""
    result = _with_suggestion(context, [])
    return (
        result if result.text else Result("No idea in the tables suits this story: set the scene yourself.", idle=True)
    )


@tool(offer="Start a new scene[: {title}]")
def start_scene(context: Context[DeniableState], title: Name | None = None) -> Result:
    """Start a scene. The one before ends, and earns its XP."""
    count_story(context)
    state = context.state
    # A scene that was ended earlier has had its suggestion, and a title shows that the player has an idea.
    wants_idea = state.mission and state.scene.open and title is None
    facts = state.start_scene(title)
    if wants_idea:
        return _with_suggestion(context, facts, scene=state.scene.number)
    return _paced(state, report(facts, scene=state.scene.number))


@tool(offer="End the scene")
def end_scene(context: Context[DeniableState]) -> Result:
    """End the scene, earning its XP."""
    count_story(context)
    if repeat := said_twice(context):
        return repeat
    state = context.state
    facts = state.end_scene()
    if state.mission:
        return _with_suggestion(context, facts, scene=state.scene.number)
    return report(facts, scene=state.scene.number)


def known_brief(mission: Mission) -> Json:
    return mission.model_dump(include=BRIEF | {"twist"} if mission.twist_revealed else BRIEF)


def _with_suggestion(context: Context[DeniableState], facts: Sequence[Fact], **data: Any) -> Result:
    return _paced(context.state, report([*facts, *prompts.next_scene(context.state, context.dice)], **data))


def _paced(state: DeniableState, result: Result) -> Result:
    """Offer the twist at the moment that it is due, and the debrief once the story has run its course."""
    if prompts.twist_is_due(state):
        return replace(result, proposed=(Call("reveal_twist"),))
    return replace(result, proposed=(Call("end_mission"),)) if prompts.end_is_near(state) else result


@word.register
def _mission_briefed(fact: MissionBriefed) -> str:
    opposition = f"{fact.opposition} again" if fact.met_before else f"{fact.opposition}, {fact.about_opposition}"
    return (
        f"{fact.title}, in {fact.place}. {fact.objective} "
        f"Against you: {opposition}, led here by {fact.rival}, {fact.about_rival}. "
        f"Your contact is {fact.contact}, {fact.about_contact}. Complication: {fact.complication} "
        f"The {fact.clock} clock stands at 0 of {fact.segments}."
    )


@word.register
def _twist_revealed(fact: TwistRevealed) -> str:
    return f"The twist: {fact.twist} How do you find out?"


@word.register
def _mission_ended(fact: MissionEnded) -> str:
    length = f" after {counted(fact.scenes, 'scene')}" if fact.scenes else ""
    return f"{fact.title} {ENDINGS[fact.outcome]}{length}."
