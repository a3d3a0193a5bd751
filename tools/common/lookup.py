"""Rules questions."""

import re
from typing import Annotated, Any

from pydantic import Field
from text_to_num import alpha2digit

from tablehand.rules.entries import Passage, Source
from tablehand.rules.table import Character, Npc
from tablehand.tools.arguments import CharacterName, Text
from tablehand.tools.calls import Result
from tablehand.tools.common.mentions import without_names
from tablehand.tools.context import Context
from tablehand.tools.game import WhatIf
from tablehand.tools.registry import Effect, tool
from tablehand.tools.wording import sentences

MARKS = {
    Source.BOOK: "",
    Source.RULING: " (house ruling)",
    Source.OURS: " (our addition, not the book's)",
    Source.TABLE: " (your table's own rule)",
}
FIRST_PERSON = re.compile(r"\b(?:i|me|my|myself)\b", re.I)


@tool(Effect.READS, offer="Look up “{question}”")
def lookup_rule(
    context: Context[Any],
    question: Text,
    character: Annotated[CharacterName, Field(description="Whom the question means by “I”")] | None = None,
) -> Result:
    """Answer a question about the rules, or say what would happen at this table. Pass the asker's own words."""
    game, state = context.game, context.state
    entries = game.entries(state)
    plain, named = without_names(question, state, entries)
    found = context.search(plain, entries)
    if not found:
        return Result("The book is silent on that: it is the GM's call.", {"entries": []})
    (title, passage), *others = found
    trial = None
    if passage.source is not Source.TABLE:
        me = _me(context, character) if FIRST_PERSON.search(plain) else None
        trial = game.trial(state, WhatIf(alpha2digit(plain.lower(), "en", 0), title, named, me))
    answer = trial or passage
    also = (f"But your table has its own rule: {other.text}" for _, other in others if other.source is Source.TABLE)
    return Result(
        sentences([_worded(title, answer), *also]),
        {
            "entries": list(dict.fromkeys(title for title, _ in found)),
            "source": answer.source.value,
            "house_ruling": answer.source is Source.RULING,
            "trial": trial is not None,
        },
        public_text=_worded(title, passage) if trial and any(isinstance(person, Npc) for person in named) else None,
    )


def _worded(title: str, passage: Passage) -> str:
    return f"{title}{MARKS[passage.source]}: {passage.text}"


def _me(context: Context[Any], speaker: str | None) -> Character | None:
    """Not simply whoever has the spotlight: at a shared table, "I" may be any player."""
    name = speaker or (context.spotlight if context.game.solo else None)
    characters = context.state.characters
    return context.state.character(name) if name else characters[0] if len(characters) == 1 else None
