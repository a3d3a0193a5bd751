"""Getting hurt, getting better, and the end."""

from dataclasses import replace
from typing import Annotated, cast

from pydantic import Field

from tablehand.rules.deniable import injuries
from tablehand.rules.deniable.injuries import Died, InjuriesHealed, InjuryTaken, InjuryTreated
from tablehand.rules.deniable.operative import Severity
from tablehand.rules.deniable.state import DeniableState
from tablehand.rules.names import listed
from tablehand.tools.arguments import CharacterName, Name, Slot
from tablehand.tools.calls import Call, Result
from tablehand.tools.context import Context
from tablehand.tools.deniable.sheets import injury_list
from tablehand.tools.deniable.telling import told_as
from tablehand.tools.registry import tool
from tablehand.tools.wording import counted, duration, report, sentences, word

OUTLOOKS: dict[Severity, str] = {
    "minor": f"It clears in {injuries.MINOR_HOURS} hours.",
    "significant": "It will not start to heal until it is treated.",
    "fatal": "It needs a doctor. Death comes only if you accept it.",
}


@tool(offer="Give {character} a {severity} injury[: {name}]")
def add_injury(
    context: Context[DeniableState],
    character: CharacterName,
    severity: Annotated[Name, Slot("severity"), Field(json_schema_extra={"enum": list(injuries.SEVERITIES)})],
    name: Name | None = None,
) -> Result:
    """Record an injury of body or mind. With its slots full it becomes a graver one."""
    operative = context.state.character(character)
    already_dying = any(injury.severity == "fatal" for injury in injuries.untreated(operative))
    taken = injuries.take(operative, cast(Severity, severity), name)
    result = report([taken], severity=taken.severity, overflow=bool(taken.overflowed), injuries=injury_list(operative))
    result = told_as(result, f"{character} takes {_hurt(taken)}.")
    if already_dying and taken.severity == "fatal":
        return replace(result, proposed=(Call("accept_death", {"character": character}),))
    return result


@tool(offer="Treat {character}['s {name}]")
def treat_injury(
    context: Context[DeniableState],
    character: CharacterName,
    name: Annotated[Name, Slot("injury", open=True)] | None = None,
    doctor: Annotated[bool, Field(description="False for first aid only")] = True,
) -> Result:
    """Start an injury healing: the gravest, unless one is named."""
    operative = context.state.character(character)
    operative.check_alive()
    injury = injuries.find(operative, name)
    if injury.minutes_left is not None:
        text = f"{character}'s {injury.name} needs only time: {duration(injury.minutes_left)} to go."
        return Result(text, {"injuries": injury_list(operative)}, idle=True)
    treated = injuries.treat(operative, injury, context.state.settings, doctor=doctor)
    return report([treated], weeks=treated.weeks, injuries=injury_list(operative))


@tool(offer="Let {character} die", person_only=True)
def accept_death(context: Context[DeniableState], character: CharacterName) -> Result:
    """Let a fatal injury end an operative's story."""
    return report([injuries.die(context.state.character(character))], dead=True)


def _hurt(fact: InjuryTaken) -> str:
    return f"a {fact.severity} injury{f': {fact.name}' if fact.name else ''}"


@word.register
def _injury_taken(fact: InjuryTaken) -> str:
    slots = f" ({fact.held} of {injuries.SLOTS[fact.severity]} slots)" if fact.severity in injuries.SLOTS else ""
    if fact.overflowed:
        cause = f"{fact.character}'s {listed(fact.overflowed)} slots are full, so it overflows into"
    else:
        cause = f"{fact.character} takes"
    return f"{cause} {_hurt(fact)}{slots}. {OUTLOOKS[fact.severity]}"


@word.register
def _injury_treated(fact: InjuryTreated) -> str:
    by = " by a doctor" if fact.severity == "fatal" else ""
    treated = f"{fact.character}'s {fact.name} is treated{by}, and will heal in {counted(fact.weeks, 'week')}."
    return sentences([treated, f"Still untreated: {listed(fact.untreated)}." if fact.untreated else None])


@word.register
def _injuries_healed(fact: InjuriesHealed) -> str:
    return f"{fact.character} recovers from {listed(fact.names)}."


@word.register
def _died(fact: Died) -> str:
    return f"{fact.character} dies. The file is closed, and the service denies that it was ever open."
