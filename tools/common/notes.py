"""Notes, and the story so far."""

from typing import Any

from tablehand.rules import names
from tablehand.tools.arguments import Name, Text
from tablehand.tools.calls import Note, Result
from tablehand.tools.context import Context
from tablehand.tools.journal import Writing
from tablehand.tools.registry import Effect, tool
from tablehand.tools.wording import full_stop, scene_name, sentences

EVENTS_TOLD = 5
NOTES_TOLD = 3
FACTS_TOLD = 6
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
    state, journal = context.state, context.journal
    steps = context.log.standing(EVENTS_TOLD * 2)
    happened = [(s.id, 0, c.text) for s in steps for c in s.calls if c.call.tool not in HOUSEKEEPING]
    told = [(w.step, w.id, full_stop(w.text)) for w in journal.latest(EVENTS_TOLD, "player", "narrator")]
    events = [text for *_, text in sorted(happened + told, key=lambda event: event[:2])][-EVENTS_TOLD:]
    notes = [_note(writing) for writing in reversed(journal.latest(NOTES_TOLD, "note"))]
    party = [f"{c.name}: {context.game.glance(state, c)}." for c in state.characters]
    text = sentences(
        [
            f"{scene_name(state.scene.number, state.scene.title)}{'' if state.scene.open else ' has ended'}.",
            *map(full_stop, context.game.situation(state, context.now)),
            f"Lately: {sentences(events)}" if events else "Nothing has happened yet.",
            f"Notes: {sentences(notes)}" if notes else None,
            f"Now: {sentences(party)}" if party else None,
        ]
    )
    return Result(text, {"scene": state.scene.number, "events": events, "notes": notes})


def _recall(context: Context[Any], about: str) -> Result:
    people = context.state.spellings("person")
    known = [context.state.person(name) for name in names.exact(about, people) or names.partial(about, people)]
    phrases = dict.fromkeys([about, *(name for p in known[:1] for name in (p.name, *p.aliases, *p.former_names))])
    found = {w.id: w for phrase in phrases for w in context.journal.mentioning(phrase, FACTS_TOLD)}
    best = sorted(found.values(), key=lambda w: (w.kind != "note", w.about is None, -w.id))[:FACTS_TOLD]
    facts = [f"Scene {w.scene}: {_note(w)}" for w in sorted(best, key=lambda w: w.id)]
    sheets = [f"{p.name}: {glance}." for p in known[:1] if (glance := context.game.glance(context.state, p))]
    return Result(sentences(facts + sheets) or f"Nothing is written down about {about}.", {"notes": facts})


def _note(writing: Writing) -> str:
    unnamed = writing.about and writing.about not in writing.text
    return full_stop(f"{writing.about}: {writing.text}" if unnamed else writing.text)
