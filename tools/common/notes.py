"""Notes, and the story so far."""

from collections.abc import Callable
from typing import Any

from tablehand.rules import names
from tablehand.tools.arguments import Name, Text
from tablehand.tools.calls import Note, Result
from tablehand.tools.common.retelling import retold
from tablehand.tools.context import Context
from tablehand.tools.journal import Writing
from tablehand.tools.log import LoggedCall
from tablehand.tools.registry import Effect, tool
from tablehand.tools.wording import full_stop, scene_name, sentences

EVENTS_TOLD = 5
NOTES_TOLD = 3
FACTS_TOLD = 6
STEPS_SEARCHED = 15
# Setting the table up is not part of its story.
HOUSEKEEPING = {"create_character", "random_character", "add_note", "add_alias", "set_value", "change_setting"}


@tool(offer="Note “{text}”")
def add_note(context: Context[Any], text: Text, about: Name | None = None) -> Result:
    """Keep a note, which only the GM sees. `about` files it under a name."""
    context.state.mark_eventful()
    return Result(f"Noted: {full_stop(text)}", {"text": text}, "", notes=(Note(text, about),))


@tool(Effect.READS, offer="Give a recap")
def recap(context: Context[Any], about: Name | None = None) -> Result:
    """The story so far, or all that is written down about one name."""
    if about:
        return _recall(context, about)
    state = context.state
    events = lately(context, event)
    notes = [note(writing) for writing in reversed(context.journal.latest(NOTES_TOLD, "note"))]
    party = [f"{c.name}: {context.game.glance(state, c)}." for c in state.characters]
    text = sentences(
        [
            setting(context),
            f"Lately: {sentences(events)}" if events else "Nothing has happened yet.",
            f"Notes: {sentences(notes)}" if notes else None,
            f"Now: {sentences(party)}" if party else None,
        ]
    )
    return Result(text, {"scene": state.scene.number, "events": events, "notes": notes})


def setting(context: Context[Any]) -> str:
    """The scene, and what is in play in it."""
    scene = context.state.scene
    title = scene_name(scene.number, scene.title) + ("" if scene.open else " has ended")
    return sentences(map(full_stop, [title, *context.game.situation(context.state, context.now)]))


def lately(context: Context[Any], worded: Callable[[LoggedCall], str | None]) -> list[str]:
    """The last few steps and pieces of story, oldest first. `worded` gives None for a call not worth telling."""
    steps = context.log.standing(STEPS_SEARCHED)
    beats = [((step.id, 0), text) for step in steps for logged in step.calls if (text := worded(logged))]
    story = context.journal.latest(EVENTS_TOLD, "player", "narrator")
    beats += [((writing.step, writing.id), full_stop(writing.text)) for writing in story]
    return [text for _, text in sorted(beats, key=lambda beat: beat[0])][-EVENTS_TOLD:]


def event(logged: LoggedCall) -> str | None:
    if logged.call.tool == "ask_oracle":
        return f"{asked(logged)} The oracle said {logged.data['answer']}."
    return None if logged.call.tool in HOUSEKEEPING else retold(logged)


def asked(logged: LoggedCall) -> str:
    """The question that was put to the oracle, in quotes."""
    question = logged.call.args["question"].rstrip("?.")
    return f"“{question[:1].upper()}{question[1:]}?”"


def _recall(context: Context[Any], about: str) -> Result:
    people = context.state.spellings("person")
    known = [context.state.person(name) for name in names.exact(about, people) or names.partial(about, people)]
    phrases = dict.fromkeys([about, *(name for p in known[:1] for name in (p.name, *p.aliases, *p.former_names))])
    found = {w.id: w for phrase in phrases for w in context.journal.mentioning(phrase, FACTS_TOLD)}
    best = sorted(found.values(), key=lambda w: (w.kind != "note", w.about is None, -w.id))[:FACTS_TOLD]
    facts = [f"Scene {w.scene}: {note(w)}" for w in sorted(best, key=lambda w: w.id)]
    sheets = [f"{p.name}: {glance}." for p in known[:1] if (glance := context.game.glance(context.state, p))]
    return Result(sentences(facts + sheets) or f"Nothing is written down about {about}.", {"notes": facts})


def note(writing: Writing) -> str:
    unnamed = writing.about and writing.about not in writing.text
    return full_stop(f"{writing.about}: {writing.text}" if unnamed else writing.text)
