"""Add-ons, tools and modifiers."""

from dataclasses import replace
from typing import Annotated

from tablehand.rules.denial_of_service import equipment, modifiers
from tablehand.rules.denial_of_service.catalogue import INTEGRATED_WEAPONS, OPTICS
from tablehand.rules.denial_of_service.constants import OPTICS_BONUS
from tablehand.rules.denial_of_service.moves import HOSTILE_ACTION, PARSE_ENVIRONMENT
from tablehand.rules.denial_of_service.rounds import Moment
from tablehand.rules.denial_of_service.sheets import Duration, Modifier
from tablehand.rules.errors import Refusal
from tablehand.rules.names import listed
from tablehand.tools.arguments import STATED, CharacterName, Name, Overrule, PersonName, Signed, Slot
from tablehand.tools.calls import Call, Offer, Result
from tablehand.tools.denial_of_service.arguments import ANY_CASE, Table, Target
from tablehand.tools.registry import tool
from tablehand.tools.wording import report, sentences


@tool(offer="Use {character}'s {gear}[ on {target}]")
def use_gear(
    context: Table,
    character: CharacterName,
    gear: Annotated[Name, Slot("gear")],
    active: bool = True,
    mode: Annotated[Name, Slot("mode")] | None = None,
    target: Target | None = None,
    overrule: Overrule = False,
) -> Result:
    """Switch an add-on on or off, choose a Multithreaded mode, or use or set up a tool."""
    unit = context.state.character(character)
    if gear in INTEGRATED_WEAPONS and gear in unit.weapons and active:
        attack = {"character": character, "move": HOSTILE_ACTION, "weapon": gear} | (
            {"target": target} if target else {}
        )
        raise Offer("is_weapon", f"A weapon is used through {HOSTILE_ACTION}.", [Call("roll_move", attack)])
    facts = equipment.use(context.state, unit, equipment.Use(gear, active, mode, target), Moment(context.now, overrule))
    result = report(facts, in_use=list(unit.in_use), mode=unit.mode)
    return replace(result, idle=all(isinstance(fact, equipment.LeftAsItWas) for fact in facts))


@tool(offer="Give {character} {amount} {kind}")
def add_modifier(
    context: Table,
    character: PersonName,
    amount: Annotated[Signed, STATED],
    kind: Annotated[Duration, ANY_CASE],
    source: Name | None = None,
) -> Result:
    """Give a bonus or penalty: forward lasts one roll, ongoing the scene."""
    if amount == 0:
        raise Refusal("bad_arguments", "A modifier of 0 does nothing: give a bonus such as +1 or a penalty such as -1.")
    person = context.state.person(character)
    return report([modifiers.grant(person, Modifier(source=source, amount=amount, kind=kind))])


@tool(offer="Clear {character}'s modifiers")
def clear_modifier(context: Table, character: PersonName, source: Name | None = None) -> Result:
    """Clear modifiers: all, or those of one source or kind."""
    cleared = modifiers.clear(context.state.person(character), source)
    return replace(report([cleared]), idle=not cleared.modifiers)


@tool(offer="Change the visibility")
def set_visibility(context: Table, poor: bool) -> Result:
    """Say whether darkness, fog or smoke makes visibility poor in this scene."""
    state = context.state
    idle, state.poor_visibility = state.poor_visibility == poor, poor
    sighted = listed(unit.name for unit in state.characters if OPTICS in unit.addons)
    optics = f"{OPTICS}: {OPTICS_BONUS:+} to {PARSE_ENVIRONMENT} for {sighted}." if poor and sighted else None
    return Result(sentences([f"Visibility is {'poor' if poor else 'clear'}.", optics]), {"poor": poor}, idle=idle)
