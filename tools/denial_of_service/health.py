"""Harm, healing, reboots and the repair capsule."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from tablehand.rules.denial_of_service import harm as harm_rules
from tablehand.rules.denial_of_service import recovery, threats
from tablehand.rules.denial_of_service.sheets import Hit
from tablehand.rules.errors import OutOfTurn
from tablehand.tools.arguments import STATED, Amount, CharacterName, Hours, Overrule, PersonName
from tablehand.tools.calls import Result
from tablehand.tools.denial_of_service import summaries
from tablehand.tools.denial_of_service.arguments import Cover, Harm, Piercing, Table, ThreatName
from tablehand.tools.registry import tool
from tablehand.tools.wording import report


@tool(offer="Deal {harm} harm to {character}")
def apply_harm(
    context: Table,
    character: PersonName,
    harm: Harm,
    armour_piercing: Piercing = False,
    cover: Cover = 0,
    intercepted: Annotated[bool, Field(description="Taken on a weak Intercept Harm"), STATED] = False,
    threat: ThreatName | None = None,
) -> Result:
    """Deal harm to a unit or NPC. Armour, overload and reboot follow by themselves."""
    state = context.state
    person = state.person(character)
    state.mark_eventful()
    stated = Hit(harm=harm, piercing=armour_piercing, cover=cover, intercepted=intercepted)
    hit, facts = threats.take_harm(state, person, stated, threat)
    taken = harm_rules.weigh(person, hit, state.settings).taken
    facts += harm_rules.strike(state, person, hit)
    return report(facts, taken=taken, **summaries.vitals(person))


@tool(offer="Heal {character} by {harm}")
def heal(context: Table, character: PersonName, harm: Annotated[Amount, STATED]) -> Result:
    """Restore health to a unit or NPC."""
    person = context.state.person(character)
    healed = recovery.heal(person, harm)
    return replace(report([healed], healed=healed.amount, **summaries.vitals(person)), idle=not healed.amount)


@tool(offer="Reboot {character}")
def trigger_reboot(context: Table, character: CharacterName) -> Result:
    """Force a reboot that no harm caused. It costs integrity and a turn."""
    unit = context.state.character(character)
    context.state.mark_eventful()
    return report(harm_rules.reboot(context.state, unit), **summaries.vitals(unit))


@tool(offer="Put {character} in the repair capsule for {hours} hours")
def use_repair_capsule(
    context: Table, character: CharacterName, hours: Annotated[Hours, STATED], overrule: Overrule = False
) -> Result:
    """Restore integrity and health in the capsule. The hours pass for everyone."""
    state = context.state
    if state.round and not overrule:
        raise OutOfTurn("rounds_tracked", "The repair capsule cannot be used during rounds: end the scene first.")
    unit = state.character(character)
    return report(recovery.use_capsule(state, unit, hours), **summaries.vitals(unit))
