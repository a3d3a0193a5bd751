"""Rounds, phases, threats and the Contemplation timer."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from tablehand.rules.denial_of_service import rounds, targets, threats
from tablehand.rules.denial_of_service.board import Threat
from tablehand.rules.denial_of_service.rounds import Moment
from tablehand.rules.errors import MissingDetail
from tablehand.rules.facts import Fact
from tablehand.tools.arguments import QUOTED, STATED, Count, Overrule, Text
from tablehand.tools.calls import Result
from tablehand.tools.denial_of_service.arguments import ANY_CASE, Cover, Harm, Piercing, Table, Target, ThreatName
from tablehand.tools.registry import Effect, tool
from tablehand.tools.wording import report


@tool(offer="Make the soft move “{text}”")
def soft_move(
    context: Table,
    text: Annotated[Text, QUOTED],
    target: Target | None = None,
    harm: Harm | None = None,
    armour_piercing: Piercing = False,
    successes: Annotated[Count, Field(description="How many successful attacks stop it"), STATED] | None = None,
    overrule: Overrule = False,
) -> Result:
    """Announce a threat. Unless it is countered it becomes a hard move, which the GM holds."""
    state = context.state
    facts = rounds.open_for_soft_move(state, Moment(context.now, overrule))
    aimed_at = targets.victim(state, target) if target else None
    threat = Threat(number=threats.next_number(state), text=text, target=aimed_at)
    threat.harm, threat.piercing, threat.successes_needed = harm, armour_piercing, successes
    return _report(context, [*facts, threats.announce(state, threat)], threat=threat.number)


@tool(offer="Mark the threat {outcome}")
def resolve_threat(
    context: Table,
    outcome: Annotated[threats.Ending, ANY_CASE],
    threat: ThreatName | None = None,
    target: Target | None = None,
    harm: Harm | None = None,
    cover: Cover = 0,
) -> Result:
    """End a threat. Unleashing it deals its harm."""
    state = context.state
    found = threats.meant(state, outcome) if threat is None else threats.find(state, threat, outcome)
    if outcome != "unleashed":
        return _report(context, [threats.end(state, found, outcome)])
    found.target = targets.victim(state, target) if target else found.target
    found.harm = found.harm if harm is None else harm
    if found.interceptor and found.harm is None:
        raise MissingDetail("harm", f"How much harm did {found.interceptor} step in front of?")
    if found.harm and not (found.target or found.interceptor):
        raise MissingDetail("target", f"Who takes the {found.harm} harm?", [unit.name for unit in state.characters])
    state.mark_eventful()
    return _report(context, threats.unleash(state, found, cover))


@tool(offer="Start the next round")
def next_round(context: Table, overrule: Overrule = False) -> Result:
    """Start the next round: soft moves harden, units heal, and everyone can move again."""
    return _report(context, rounds.next_round(context.state, Moment(context.now, overrule)))


@tool(offer="Go on to the next phase")
def next_phase(context: Table, overrule: Overrule = False) -> Result:
    """Go on through Soft, Tactical, Hard and Contemplation."""
    return _report(context, rounds.next_phase(context.state, Moment(context.now, overrule)))


@tool(offer="Start Contemplation")
def start_contemplation(context: Table) -> Result:
    """Start the five-minute Contemplation timer."""
    if seconds := context.state.seconds_left(context.now):
        text = f"Contemplation is already running: {rounds.time_left(seconds)} left."
        return Result(text, {"seconds_left": seconds}, idle=True)
    return _report(context, rounds.start_contemplation(context.state, context.now))


@tool(Effect.READS, offer="Check the timer")
def check_timer(context: Table) -> Result:
    """How much of Contemplation is left."""
    seconds = context.state.seconds_left(context.now)
    stopped = "Contemplation is not running." if context.state.deadline is None else "Contemplation has run out."
    text = f"Contemplation has {rounds.time_left(seconds)} left." if seconds else stopped
    return Result(text, {"seconds_left": seconds, "running": seconds > 0})


def _report(context: Table, facts: Sequence[Fact], **data: int) -> Result:
    state = context.state
    return report(facts, round=state.round, phase=state.phase, seconds_left=state.seconds_left(context.now), **data)
