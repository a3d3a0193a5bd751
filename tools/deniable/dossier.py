"""The dossier. Each fact also goes to the journal, where `recap` finds it however long ago it was."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from tablehand.rules import names
from tablehand.rules.deniable import dossier
from tablehand.rules.deniable.dossier import Filed, ThreadClosed
from tablehand.rules.deniable.state import DeniableState
from tablehand.tools.arguments import Name, Slot, Text
from tablehand.tools.calls import Note, Result
from tablehand.tools.context import Context
from tablehand.tools.registry import tool
from tablehand.tools.wording import full_stop, report, word


@tool(offer="Add {name} to the dossier")
def add_to_dossier(
    context: Context[DeniableState],
    name: Annotated[Name, Slot("dossier", open=True)],
    kind: Annotated[Name, Slot("kind"), Field(description="person, organisation or thread")] | None = None,
    text: Text | None = None,
) -> Result:
    """File a person, organisation or open thread, or a new fact about one."""
    state = context.state
    meant = _meant(state, name) if kind in (None, "person") else name
    filed = dossier.add(state, meant, dossier.KINDS[kind] if kind else None, text)
    if text:
        state.mark_eventful()
    result = report([filed], name=filed.name, kind=filed.kind)
    return replace(result, notes=(note_of(filed),) if filed.new or text else (), idle=not (filed.new or text or kind))


@tool(offer="Close the thread “{name}”")
def close_thread(
    context: Context[DeniableState],
    name: Annotated[Name, Slot("thread")],
    text: Annotated[Text, Field(description="How it ended")] | None = None,
) -> Result:
    """Mark an open thread as resolved."""
    closed = dossier.close_thread(context.state, name, text)
    return replace(report([closed], name=name), notes=(Note(word(closed), name),))


def note_of(filed: Filed) -> Note:
    return Note(filed.text or f"{filed.name} entered the dossier ({filed.kind}).", filed.name)


def _meant(state: DeniableState, said: str) -> str:
    """A surname or an alias means the one person who has it."""
    if dossier.find(state, said):
        return said
    people = [*state.spellings("person"), *dossier.spellings(state.files("person"))]
    found = names.exact(said, people) or names.partial(said, people)
    return found[0] if len(found) == 1 else said


@word.register
def _filed(fact: Filed) -> str:
    if not fact.new:
        lead = f"Added to the file on {fact.name}" if fact.text else f"{fact.name} is on file ({fact.kind})"
    else:
        lead = f"New thread, {fact.name}" if fact.kind == "thread" else f"New file on {fact.name}"
    return full_stop(f"{lead}: {fact.text}" if fact.text else lead)


@word.register
def _thread_closed(fact: ThreadClosed) -> str:
    return full_stop(f"Thread closed, {fact.name}: {fact.text}" if fact.text else f"Thread closed: {fact.name}")
