"""Soft moves, and the hard moves that they become."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tablehand.rules import names
from tablehand.rules.denial_of_service import harm
from tablehand.rules.denial_of_service.board import Board, Threat
from tablehand.rules.denial_of_service.sheets import Anyone, Hit
from tablehand.rules.errors import MissingDetail, Refusal
from tablehand.rules.facts import Fact

MAX_THREATS = 200
FILLER_WORDS = {"the", "a", "an", "that", "this", "one", "threat", "move", "soft", "hard", "s", "on", "at", "to", "of"}
Ending = Literal["countered", "unleashed", "dropped"]


@dataclass(frozen=True)
class ThreatMade(Fact):
    threat: str


@dataclass(frozen=True)
class ThreatsHeld(Fact):
    threats: tuple[str, ...]
    newly: bool


@dataclass(frozen=True)
class ThreatWorn(Fact):
    threat: str
    successes_needed: int
    secret: bool


@dataclass(frozen=True)
class HarmUnrecorded(Fact):
    """It fell on something that has no sheet."""

    target: str
    harm: int


@dataclass(frozen=True)
class ThreatEnded(Fact):
    threat: str
    ending: Ending
    secret: bool


def describe(threat: Threat) -> str:
    """Its words, with what they leave out: "the turret turns (3 harm, aimed at Kestrel)"."""
    needed = threat.successes_needed
    details = [
        f"{threat.harm}{' armour-piercing' if threat.piercing else ''} harm" if threat.harm is not None else None,
        f"aimed at {threat.target}" if threat.target and threat.target not in threat.text else None,
        f"{needed} {'success stops' if needed == 1 else 'successes stop'} it" if needed else None,
    ]
    return _title(threat) + (f" ({', '.join(filter(None, details))})" if any(details) else "")


def next_number(board: Board) -> int:
    return max((threat.number for threat in board.threats), default=0) + 1


def announce(board: Board, threat: Threat) -> ThreatMade:
    if len(board.threats) >= MAX_THREATS:
        raise Refusal("too_many", f"{MAX_THREATS} threats are already in play: unleash or drop some first.")
    board.threats.append(threat)
    return ThreatMade(describe(threat))


def harden(board: Board) -> list[Fact]:
    soft = [threat for threat in board.threats if not threat.held]
    for threat in soft:
        threat.held = True
    return [ThreatsHeld(tuple(map(describe, soft)), newly=True)] if soft else []


def find(board: Board, said: int | str, ending: Ending = "countered") -> Threat:
    """By its number, or by some of its words. Of two that read the same, it is the one that suits the ending."""
    if isinstance(said, int) or said.isdecimal():
        found = [threat for threat in board.threats if str(threat.number) == str(said)]
    else:
        found = [threat for threat in board.threats if describe(threat) == said] or _worded(board.threats, said)
    if found:
        return only(sorted(found, key=lambda threat: not _suits(threat, ending)))
    if not board.threats:
        raise _none_in_play()
    raise _which(board.threats, f'No threat matches "{said}". ')


def meant(board: Board, ending: Ending) -> Threat:
    """The one that the GM means without naming it."""
    if not board.threats:
        raise _none_in_play()
    return only([threat for threat in board.threats if _suits(threat, ending)] or board.threats)


def _suits(threat: Threat, ending: Ending) -> bool:
    """Soft moves get countered, and hard ones unleashed."""
    return ending == "dropped" or threat.held == (ending == "unleashed")


def only(candidates: Sequence[Threat]) -> Threat:
    if len(set(map(describe, candidates))) > 1:
        raise _which(candidates)
    return candidates[0]


def take_harm(board: Board, person: Anyone, hit: Hit, said: int | str | None) -> tuple[Hit, list[Fact]]:
    """Harm that the GM states may be a threat landing: use that up, and give the hit as the threat shapes it."""
    threat = _foretold(board, person, hit.harm) if said is None else find(board, said, "unleashed")
    if threat is None:
        return hit, []
    softened = threat.interceptor == person.name and not threat.intercept_missed
    shaped = {"piercing": hit.piercing or threat.piercing, "intercepted": hit.intercepted or softened}
    also_hit = {threat.interceptor, threat.target} - {person.name, None} if threat.intercept_missed else set()
    if not also_hit:
        return hit.model_copy(update=shaped), [end(board, threat, "unleashed")]
    # After a missed intercept two are hit, and the GM may state each in turn.
    threat.target, threat.harm, threat.held = also_hit.pop(), hit.harm, True
    threat.interceptor, threat.intercept_missed = None, False
    return hit.model_copy(update=shaped), [ThreatsHeld((describe(threat),), newly=False)]


def _foretold(board: Board, person: Anyone, amount: int) -> Threat | None:
    current = _current(board, board.threats)
    awaited = [t for t in current if person.name in (t.interceptor, t.target if t.intercept_missed else None)]
    found = awaited or [t for t in board.threats if t.held and t.target == person.name and t.harm == amount]
    return only(found) if found else None


def intercepted(board: Board, shielded: str | None) -> Threat | None:
    """The threat that an Intercept Harm for `shielded`, or for no one named, steps in front of."""
    if shielded is None:
        found = _current(board, board.threats)
    else:
        found = [threat for threat in board.threats if threat.target == shielded]
        found = found or [threat for threat in board.threats if threat.target is None and threat.harm is not None]
        if not found and board.named(shielded) is None:
            found = _worded(board.threats, shielded)
    return only(_current(board, found) or found) if found else None


def _current(board: Board, threats: Sequence[Threat]) -> list[Threat]:
    """Those that the table is facing now, rather than those held back for later."""
    return [threat for threat in threats if not threat.held or board.phase == "hard"]


def attacked(board: Board, target: str | None) -> Threat | None:
    """The threat with a count that an attack on `target`, or on no one named, wears down."""
    found = [threat for threat in board.threats if threat.successes_needed and not threat.held]
    if target is not None:
        last_word = target.split()[-1]
        unmistakable = names.partial(last_word, board.spellings("person")) == [target]
        found = [threat for threat in found if _words(last_word if unmistakable else target) <= _words(threat.text)]
    return only(found) if found else None


def wear_down(board: Board, threat: Threat) -> list[Fact]:
    """A success against it. Without a count, what is countered stays the GM's call."""
    if not threat.successes_needed:
        return []
    threat.successes_needed -= 1
    if threat.successes_needed:
        return [ThreatWorn(_title(threat), threat.successes_needed, threat.held)]
    return [end(board, threat, "countered")]


def end(board: Board, threat: Threat, ending: Ending) -> ThreatEnded:
    board.threats = [other for other in board.threats if other.number != threat.number]
    return ThreatEnded(_title(threat), ending, secret=threat.held and ending != "unleashed")


def unleash(board: Board, threat: Threat, cover: int = 0) -> list[Fact]:
    """Its stated harm goes to its target, to whoever stepped in, or after a missed intercept to both."""
    facts: list[Fact] = [end(board, threat, "unleashed")]
    softened = threat.interceptor is not None and not threat.intercept_missed
    victims = [threat.interceptor] if softened else [threat.interceptor, threat.target]
    if threat.harm is None:
        return facts
    hit = Hit(harm=threat.harm, piercing=threat.piercing, cover=cover, intercepted=softened)
    for name in filter(None, dict.fromkeys(victims)):
        person = board.named(name)
        facts += harm.strike(board, person, hit) if person else [HarmUnrecorded(name, hit.harm)]
    return facts


def _title(threat: Threat) -> str:
    return threat.text.rstrip(".") or threat.text


def _words(text: str) -> set[str]:
    return {names.fold(word) for word in re.split(r"[\s'’_-]+", text)} - FILLER_WORDS - {""}


def _worded(threats: Sequence[Threat], said: str) -> list[Threat]:
    """Those that share the most words with `said`."""
    shared = [len(_words(said) & _words(f"{threat.text} {threat.target or ''}")) for threat in threats]
    most = max(shared, default=0)
    return [threat for threat, count in zip(threats, shared, strict=True) if count == most > 0]


def _which(candidates: Sequence[Threat], lead: str = "") -> MissingDetail:
    choices = list(dict.fromkeys(describe(threat) for threat in candidates))[-names.MAX_LISTED :]
    asked = "Which threat" if len(choices) > 1 else "Do you mean this one"
    return MissingDetail("threat", f"{lead}{asked}: {names.listed(choices, 'or')}?", choices)


def _none_in_play() -> Refusal:
    return Refusal("no_threat", "No threat is in play: make a soft move first.")
