"""Forward and ongoing modifiers: taking them on, and clearing them."""

import re
from dataclasses import dataclass

from tablehand.rules import names
from tablehand.rules.denial_of_service.sheets import Anyone, Extra, Modifier
from tablehand.rules.denial_of_service.spellings import same_subject
from tablehand.rules.errors import Refusal
from tablehand.rules.facts import Fact

MAX_MODIFIERS = 100
SIZE_WORDS = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five"}


@dataclass(frozen=True)
class ModifierTaken(Fact):
    name: str
    modifier: str
    renewed: bool  # it had this one already
    inverted: int | None  # for an NPC: what it comes to on rolls against it


@dataclass(frozen=True)
class ModifiersCleared(Fact):
    name: str
    modifiers: tuple[str, ...]


def describe(modifier: Modifier) -> str:
    """Such as "+1 forward to Hostile Action (Predictive strike)"."""
    scope = f" to {modifier.move}" if modifier.move else ""
    if modifier.tied:
        scope += f" on rolls about {modifier.subject}" if modifier.subject else " when claimed"
    return f"{modifier.amount:+} {modifier.kind}{scope}" + (f" ({modifier.source})" if modifier.source else "")


def grant(person: Anyone, modifier: Modifier) -> ModifierTaken:
    kept = [held for held in person.modifiers if not _repeats(held, modifier)]
    if len(kept) >= MAX_MODIFIERS:
        raise Refusal("too_many", f"{person.name} already has {MAX_MODIFIERS} modifiers: clear some first.")
    renewed = modifier in person.modifiers and modifier.source is not None
    person.modifiers = [*kept, modifier]
    inverted = -modifier.amount if isinstance(person, Extra) else None
    return ModifierTaken(person.name, describe(modifier), renewed, inverted)


def clear(person: Anyone, said: str | None) -> ModifiersCleared:
    """Clear those that `said` names by source, kind, subject or amount; without it, all."""
    gone = [held for held in person.modifiers if said is None or is_called(held, said)]
    if person.modifiers and not gone:
        have = names.listed(map(describe, person.modifiers))
        raise Refusal("no_modifier", f'{person.name} has no modifier called "{said}", only {have}.')
    person.modifiers = [held for held in person.modifiers if held not in gone]
    return ModifiersCleared(person.name, tuple(map(describe, gone)))


def is_called(modifier: Modifier, said: str) -> bool:
    """Whether every word said fits it: "the jammer", "minus one ongoing", "the rapport bonus"."""
    size = abs(modifier.amount)
    sign = "plus bonus" if modifier.amount > 0 else "minus penalty"
    parts = (modifier.source, modifier.subject, modifier.move, modifier.kind, sign, str(size), SIZE_WORDS.get(size))
    words = " ".join(["the modifier", *filter(None, parts)])
    spoken = re.sub(r"(?<!\w)[-−](?=\d)", "minus ", said).replace("+", "plus ")
    return bool(names.partial(spoken, names.proper([words]))) or same_subject(said, modifier.source)


def _repeats(held: Modifier, new: Modifier) -> bool:
    about_the_same = held.subject == new.subject or same_subject(held.subject, new.subject)
    return same_subject(held.source, new.source) and held.kind == new.kind and about_the_same
