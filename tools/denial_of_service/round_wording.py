"""Rounds and threats in words. A held hard move is for the GM alone until it is unleashed."""

from tablehand.rules.denial_of_service import rounds, threats
from tablehand.rules.names import listed
from tablehand.tools.wording import duration, full_stop, word, word_for_players


@word.register
def _round_started(fact: rounds.RoundStarted) -> str:
    return f"Round {fact.number} begins."


@word.register
def _phase_started(fact: rounds.PhaseStarted) -> str:
    return f"{fact.phase.capitalize()} phase" + (f": {listed(fact.to_move)} to move." if fact.to_move else ".")


@word.register
def _contemplation_started(fact: rounds.ContemplationStarted) -> str:
    return f"Contemplation begins: {duration(fact.seconds // 60)} to talk."


@word.register
def _turn_lost(fact: rounds.TurnLost) -> str:
    return f"{fact.name} is still rebooting, and misses this round."


@word.register
def _lapsed(fact: rounds.Lapsed) -> str:
    plural = len(fact.what) > 1 or fact.what[0].endswith("s")
    return f"{fact.name}'s {listed(fact.what)} {'end' if plural else 'ends'}."


@word.register
def _threat_made(fact: threats.ThreatMade) -> str:
    return full_stop(f"Soft move: {fact.threat}")


# The players' feed outlives a soft move, which may become a secret. Their view shows its words while it is soft.
@word_for_players.register
def _threat_made_in_public(fact: threats.ThreatMade) -> str:
    return "The GM makes a soft move."


@word.register
def _threats_held(fact: threats.ThreatsHeld) -> str:
    hardened = "Now a hard move, held" if len(fact.threats) == 1 else "Now hard moves, held"
    return full_stop(f"{hardened if fact.newly else 'Still held'}: {'; '.join(fact.threats)}")


@word_for_players.register
def _threats_held_in_public(fact: threats.ThreatsHeld) -> str:
    return ""


@word.register
def _threat_worn(fact: threats.ThreatWorn) -> str:
    return full_stop(f"{fact.successes_needed} more to stop this: {fact.threat}")


@word_for_players.register
def _threat_worn_in_public(fact: threats.ThreatWorn) -> str:
    return "" if fact.secret else f"{fact.successes_needed} more to stop the threat."


@word.register
def _harm_unrecorded(fact: threats.HarmUnrecorded) -> str:
    return f"The {fact.harm} harm to {fact.target} goes on no sheet: add an NPC to tally it."


@word.register
def _threat_ended(fact: threats.ThreatEnded) -> str:
    return full_stop(f"{fact.ending.capitalize()}: {fact.threat}")


@word_for_players.register
def _threat_ended_in_public(fact: threats.ThreatEnded) -> str:
    return "" if fact.secret else word(fact)
