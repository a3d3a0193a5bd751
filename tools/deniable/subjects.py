"""The player's say over what kind of story this is."""

from dataclasses import replace
from typing import Annotated

from tablehand.rules.deniable import missions, subjects
from tablehand.rules.deniable.state import DeniableState
from tablehand.rules.deniable.subjects import SubjectAllowed, SubjectAvoided, ToneSet
from tablehand.rules.names import listed
from tablehand.tools.arguments import Name, Slot
from tablehand.tools.calls import Call, Result
from tablehand.tools.context import Context
from tablehand.tools.registry import tool
from tablehand.tools.wording import report, word


@tool(offer="Set the tone to {tone}", person_only=True)
def set_tone(context: Context[DeniableState], tone: Annotated[Name, Slot("tone", open=True)]) -> Result:
    """Set the story's tone, for the tables and the narrator."""
    fact = subjects.set_tone(context.state, tone)
    missions.replace_unsuitable_twist(context.state, context.dice)
    return _privately(report([fact], tone=tone))


@tool(offer="Keep {subject} out of the story", person_only=True)
def avoid_subject(context: Context[DeniableState], subject: Name) -> Result:
    """Keep a subject out of the tables and the narration."""
    avoided = subjects.avoid(context.state, subject)
    missions.replace_unsuitable_twist(context.state, context.dice)
    fresh_start = (Call("end_mission", {"outcome": "abandoned"}), Call("new_mission")) if avoided.in_brief else ()
    return replace(_privately(report([avoided], avoided=list(context.state.avoided))), proposed=fresh_start)


@tool(offer="Allow {subject} in the story again", person_only=True)
def allow_subject(context: Context[DeniableState], subject: Annotated[Name, Slot("subject")]) -> Result:
    """Let a subject back into the story."""
    allowed = subjects.allow(context.state, subject)
    return _privately(report([allowed], avoided=list(context.state.avoided)))


def _privately(result: Result) -> Result:
    """These are no part of the story, and nothing for a shared screen."""
    return replace(result, public_text="")


@word.register
def _tone_set(fact: ToneSet) -> str:
    if fact.effect:
        return f"The tone is now {fact.tone}. Prompts will be {fact.effect}."
    known = listed(subjects.TONES)
    return f"The tone is now {fact.tone}. A model narrator will follow that; the tables know only {known}."


@word.register
def _subject_avoided(fact: SubjectAvoided) -> str:
    return f"Kept out of the story from now on: {fact.subject}.{' This mission touches on it.' * fact.in_brief}"


@word.register
def _subject_allowed(fact: SubjectAllowed) -> str:
    return f"Allowed in the story again: {fact.subject}."
