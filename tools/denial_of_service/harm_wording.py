"""Harm and recovery in words. An NPC's health, armour and tally are for the GM alone."""

from tablehand.rules.denial_of_service import harm, recovery
from tablehand.rules.denial_of_service.constants import MAX_HEALTH, MAX_INTEGRITY, OVERLOAD_ABOVE_HARM
from tablehand.rules.names import listed
from tablehand.tools.wording import duration, sentences, word, word_for_players


def arithmetic(wound: harm.Wound) -> str:
    """Such as " (3, -1 Reinforced Plating)", or nothing for a hit that lands whole."""
    terms = [f"{term.amount:+} {term.source}" for term in wound.terms]
    terms += ["no cover in Siege Mode"] if wound.cover_lost else []
    hit = f"{wound.harm} armour-piercing" if wound.piercing else str(wound.harm)
    return f" ({', '.join([hit, *terms])})" if terms else " (armour-piercing)" if wound.piercing else ""


def _standing(fact: harm.Harmed | recovery.Healed) -> str:
    return f"{fact.tally} in all" if fact.health is None else f"health {fact.health} of {fact.max_health}"


@word.register
def _harmed(fact: harm.Harmed) -> str:
    wound = fact.wound
    if not fact.already_taken:
        return f"{fact.name} takes {wound.taken or 'no'} harm{arithmetic(wound)}: {_standing(fact)}."
    more = max(0, wound.taken - fact.already_taken) or "no"
    return f"{fact.name} takes {more} more harm, {wound.taken} from this attack{arithmetic(wound)}: {_standing(fact)}."


@word_for_players.register
def _harmed_in_public(fact: harm.Harmed) -> str:
    return word(fact) if fact.tally is None else f"{fact.name} is hit{' harder' if fact.already_taken else ''}."


@word.register
def _incapacitated(fact: harm.Incapacitated) -> str:
    if fact.stunned:
        return f"{fact.name} is stunned: incapacitated until the scene ends."
    return f"{fact.name} is incapacitated until the scene ends." if fact.is_unit else f"{fact.name} is down."


@word.register
def _rebooted(fact: harm.Rebooted) -> str:
    cause = f"More than {OVERLOAD_ABOVE_HARM} harm is an overload, so " if fact.overloaded else ""
    turn = f"{fact.lost_turn}'s turn" if fact.rounds_tracked else "the next turn"
    loss = f" and loses {turn}" if fact.lost_turn else ""
    off = f"{listed(fact.switched_off)} off." if fact.switched_off else None
    return sentences([f"{cause}{fact.name} reboots{loss}: integrity {fact.integrity} of {MAX_INTEGRITY}.", off])


@word.register
def _shut_down(fact: harm.ShutDown) -> str:
    return f"{fact.name} shuts down, and only the repair capsule can help."


@word.register
def _healed(fact: recovery.Healed) -> str:
    change = f"heals {fact.amount}" if fact.amount or fact.health != fact.max_health else "has nothing to heal"
    standing = f"{fact.tally} harm remains" if fact.health is None else _standing(fact)
    return f"{fact.name} {change}: {standing}."


@word_for_players.register
def _healed_in_public(fact: recovery.Healed) -> str:
    return word(fact) if fact.tally is None else f"{fact.name} is treated."


@word.register
def _overdrive_blocked_healing(fact: recovery.OverdriveBlockedHealing) -> str:
    return f"{fact.name} does not heal, with Overdrive on."


@word.register
def _came_online(fact: recovery.CameOnline) -> str:
    return f"{fact.name} is back online."


@word.register
def _got_up(fact: recovery.GotUp) -> str:
    return f"{fact.name} is back up: health {fact.health} of {MAX_HEALTH}."


@word.register
def _repaired(fact: recovery.Repaired) -> str:
    gain = f"regains {fact.restored} integrity in" if fact.restored else "rests in"
    standing = f"integrity {fact.integrity} of {MAX_INTEGRITY}, health {fact.health} of {MAX_HEALTH}"
    return sentences(
        [
            f"{fact.name} {gain} the capsule: {standing}{'' if fact.integrity else ', still shut down'}.",
            "Overdrive off." if fact.overdrive_stopped else None,
            f"The next point takes {duration(fact.minutes_to_next_point)} more."
            if fact.minutes_to_next_point
            else None,
        ]
    )
