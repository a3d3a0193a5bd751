"""Moves, stat rolls, their odds, and the picks that follow."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Annotated

from pydantic import Field

from tablehand.rules.denial_of_service import bonuses, moves, picks, rolling, targets
from tablehand.rules.denial_of_service.bonuses import Attempt
from tablehand.rules.denial_of_service.effects import HarmLeftUnstated, PicksOpened
from tablehand.rules.denial_of_service.rounds import Moment
from tablehand.rules.denial_of_service.sheets import Extra
from tablehand.rules.errors import MissingDetail
from tablehand.rules.facts import Fact
from tablehand.rules.names import listed
from tablehand.tools.arguments import CharacterName, Count, DiceTotal, Faces, Modifier, Overrule
from tablehand.tools.calls import Call, Json, Offer, Question, Result
from tablehand.tools.denial_of_service.arguments import (
    Claims,
    Cover,
    Harm,
    MoveName,
    StatName,
    Table,
    Target,
    ThreatName,
    WeaponName,
)
from tablehand.tools.denial_of_service.move_wording import complication_invitation
from tablehand.tools.registry import Effect, tool
from tablehand.tools.wording import percent, report, word


@tool(offer="Roll {move} for {character}[ against {target}][ with {weapon}]")
def roll_move(
    context: Table,
    character: CharacterName,
    move: MoveName,
    dice: Faces | None = None,
    dice_total: DiceTotal | None = None,
    target: Target | None = None,
    weapon: WeaponName | None = None,
    modifier: Modifier = 0,
    claim: Claims | None = None,
    command_drones: Annotated[bool, Field(description="The player calls on Multi-Threaded Command")] = False,
    cover: Cover = 0,
    threat: ThreatName | None = None,
    harm: Annotated[Harm, Field(description="Of the danger that Intercept Harm meets")] | None = None,
    overrule: Overrule = False,
) -> Result:
    """Roll a move and apply its result. The target is who or what is attacked, hacked, read, shielded or healed."""
    given = {name: value for name, value in locals().items() if value and name != "context"}
    attempt = Attempt(move, target, weapon, modifier, claim or (), command_drones, cover, threat, harm)
    state, cup = context.state, context.cup(dice, dice_total)
    try:
        facts = rolling.roll_move(state, state.character(character), attempt, cup, Moment(context.now, overrule))
    except targets.UnknownFoe as foe:
        calls = [
            Call("add_npc", {"name": foe.name} | _like(foe.fellow)),
            Call("roll_move", given | {"target": foe.name}),
        ]
        raise Offer(foe.code, str(foe), calls) from None
    unstated = next((fact for fact in facts if isinstance(fact, HarmLeftUnstated)), None)
    return replace(_report_roll(facts), question=_ask_for_harm(unstated) if unstated else None)


@tool(offer="Roll {stat} for {character}")
def roll_stat(
    context: Table,
    character: CharacterName,
    stat: StatName,
    dice: Faces | None = None,
    dice_total: DiceTotal | None = None,
    modifier: Modifier = 0,
    claim: Claims | None = None,
) -> Result:
    """A plain roll on one stat, which costs no move."""
    attempt, state = Attempt(stat, modifier=modifier, claims=claim or ()), context.state
    return _report_roll(rolling.roll_stat(state, state.character(character), attempt, context.cup(dice, dice_total)))


@tool(Effect.READS, offer="Give {character}'s odds")
def get_odds(
    context: Table,
    character: CharacterName,
    move: MoveName | None = None,
    stat: StatName | None = None,
    target: Target | None = None,
    weapon: WeaponName | None = None,
    modifier: Modifier = 0,
    claim: Claims | None = None,
) -> Result:
    """The exact chances of a move or stat roll, with the sheet's current bonuses."""
    state, name = context.state, move or stat
    unit = state.character(character)
    if name is None:
        raise MissingDetail("move", f"{character}'s odds on which move?", [*moves.BASIC_MOVES, *unit.moves])
    terms = rolling.forecast(state, character, Attempt(name, target, weapon, modifier, claim or ()), context.now)
    bonus = sum(term.amount for term in terms)
    odds = bonuses.odds(bonus)
    working = ", ".join(f"{term.amount:+} {term.source}" for term in terms)
    chances = f"{percent(odds['strong'])} strong hit, {percent(odds['weak'])} weak hit, {percent(odds['miss'])} miss"
    data = {"bonus": bonus, "hit": float(1 - odds["miss"]), "bonuses": [asdict(term) for term in terms]}
    return Result(f"{character}'s {name}, with {working}: {chances}.", data | {k: float(v) for k, v in odds.items()})


@tool(offer="Choose for {character}")
def choose(
    context: Table,
    character: CharacterName,
    options: Annotated[list[Count], Field(max_length=10, description="Numbers on the move's list")] | None = None,
    complication: Annotated[Count, Field(description="The GM's pick after a weak Hostile Action")] | None = None,
    ally: Annotated[CharacterName, Field(description="Who gets an opening")] | None = None,
    move: MoveName | None = None,
) -> Result:
    """Take the picks that a roll left open."""
    state = context.state
    unit = state.character(character)
    facts = picks.choose(state, unit, options or (), complication, state.character(ally) if ally else None, move)
    question = next(filter(None, map(_follow_up, facts)), None)
    result = report(facts, picks_left=sum(each.left for each in unit.picks))
    if question is None and any(each.needs_complication and not each.left for each in unit.picks):
        invitation = complication_invitation(unit.name)
        return replace(result, text=f"{result.text} {invitation}", data=result.data | {"invitation": invitation})
    return replace(result, question=question)


def _like(npc: Extra | None) -> Json:
    values = {"health": npc.max_health, "armour": npc.armour, "machine": npc.machine} if npc else {}
    return {name: value for name, value in values.items() if value}


def _report_roll(facts: Sequence[Fact]) -> Result:
    rolled = next(fact for fact in facts if isinstance(fact, rolling.Rolled))
    terms = [asdict(term) for term in rolled.bonuses]
    data = {"dice": list(rolled.throw.faces), "total": rolled.total, "outcome": rolled.outcome, "bonuses": terms}
    invitation = {"invitation": word(facts[-1])} if isinstance(facts[-1], PicksOpened) else {}
    return report(facts, **data, **invitation)


def _ask_for_harm(fact: HarmLeftUnstated) -> Question:
    if fact.threat is None:
        call = Call("apply_harm", {"character": fact.interceptor, "intercepted": True})
    else:
        call = Call("resolve_threat", {"outcome": "unleashed", "threat": fact.threat})
    return Question("How much harm was it, before armour?", call, "harm")


def _follow_up(fact: Fact) -> Question | None:
    if isinstance(fact, picks.OpeningLeftUnassigned) and fact.allies:
        text = f"Who gets the opening: {listed(fact.allies, 'or')}?"
        return Question(text, Call("choose", {"character": fact.name}), "ally", fact.allies)
    if isinstance(fact, picks.Complicated) and fact.complication == moves.HARM_IN_RETURN:
        return Question(f"How much harm does {fact.name} take?", Call("apply_harm", {"character": fact.name}), "harm")
    return None
