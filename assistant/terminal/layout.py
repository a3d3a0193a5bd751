"""A reply laid out to be read at a glance: an event to a line, where the rest of the product has one paragraph."""

import re
from collections.abc import Collection

SENTENCE_END = r"(?<=[.?!])(?<!\b[A-Z]\.)(?<!\b(?:Dr|Mr|Ms|St|Lt)\.)(?<!\b(?:Mrs|Sgt)\.) "
EVERY_SENTENCE = re.compile(r"(?<!Overruled\.)(?<!Corrected\.)" + SENTENCE_END)
# On lines of their own, the events of an undone step would read as if they had just happened.
EVERY_STEP = re.compile(SENTENCE_END + "(?=Undone: |Redone: |Now )")
PROSE_LABEL = "Scene idea: "  # what follows it is read as a whole
PROSE = {"lookup_rule", "add_note"}
REWINDS = {"undo", "redo"}


def lines(reply: str, tools: Collection[str], columns: int) -> list[str]:
    """`tools` are those that it reports on."""
    if len(reply) <= columns or not tools or PROSE.intersection(tools):
        return [reply]
    return EVERY_STEP.split(reply) if REWINDS.intersection(tools) else events(reply)


def events(text: str) -> list[str]:
    before, label, prose = text.partition(PROSE_LABEL)
    return list(filter(None, [*EVERY_SENTENCE.split(before.strip()), label + prose]))
