"""What each move's result does to the sheets."""

from collections.abc import Callable
from dataclasses import dataclass

from tablehand.rules.denial_of_service import catalogue as gear
from tablehand.rules.denial_of_service import constants as c
from tablehand.rules.denial_of_service import harm, modifiers, moves, recovery, threats
from tablehand.rules.denial_of_service.board import Board, Threat
from tablehand.rules.denial_of_service.bonuses import Attempt
from tablehand.rules.denial_of_service.sheets import Anyone, Duration, Extra, Hit, Malware, Modifier, Picks, Unit
from tablehand.rules.denial_of_service.spellings import same_subject
from tablehand.rules.facts import Fact

HARASSMENT = "drone harassment"
SENSES = {
    gear.SENSOR_WEB: "invisible or fast threats nearby",
    gear.OPTICS: "heat trails, cloaked enemies and what lies behind thin walls",
}


@dataclass(frozen=True)
class Remarked(Fact):
    """Something for the table to play out, which no sheet records."""

    text: str


@dataclass(frozen=True)
class WeaponUsed(Fact):
    weapon: str
    is_hit: bool
    siege_harm: int | None  # None unless it was fired from Siege Mode


@dataclass(frozen=True)
class PicksOpened(Fact):
    name: str
    move: str
    picks: int
    complication: bool


@dataclass(frozen=True)
class MalwareWritten(Fact):
    name: str
    system: str | None
    bonus: int
    outcome: c.Outcome
    scrapped: str | None  # the system of the malware that it replaced


@dataclass(frozen=True)
class DroneLost(Fact):
    name: str
    total: int


@dataclass(frozen=True)
class HarmLeftUnstated(Fact):
    interceptor: str
    threat: int | None  # its number


@dataclass(frozen=True)
class Landing:
    """A roll that has been made."""

    board: Board
    unit: Unit
    attempt: Attempt
    outcome: c.Outcome
    threat: Threat | None

    @property
    def is_hit(self) -> bool:
        return self.outcome != "miss"

    @property
    def target(self) -> Anyone | None:
        return self.board.named(self.attempt.target)

    def modifier(self, amount: int, kind: Duration) -> Modifier:
        return Modifier(source=self.attempt.name, amount=amount, kind=kind)


def apply(landing: Landing) -> list[Fact]:
    move, unit = moves.MOVES[landing.attempt.name], landing.unit
    facts = _result(move.name, landing.outcome)
    opened = _open_picks(landing, move)
    if effect := EFFECTS.get(move.name):
        facts += effect(landing)
    if landing.attempt.command_drones and move.name != moves.MULTI_THREADED_COMMAND:
        facts += [*_result(moves.MULTI_THREADED_COMMAND, landing.outcome), *_command_drones(landing)]
    if landing.threat and landing.is_hit and move.name != moves.INTERCEPT_HARM:
        facts += threats.wear_down(landing.board, landing.threat)
    if not landing.is_hit and move.name in moves.MOVEMENT_MOVES and gear.JOINTS in unit.addons:
        when = "" if move.name == moves.VECTOR_SHIFT else "if this was a matter of footing, "
        facts.append(Remarked(f"{gear.JOINTS}: {when}the fallout is one tier milder."))
    return facts + opened


def _result(move: str, outcome: c.Outcome) -> list[Fact]:
    text = moves.MOVES[move].results.get(outcome)
    return [Remarked(text)] if text else []


def _open_picks(landing: Landing, move: moves.Move) -> list[Fact]:
    unit, count = landing.unit, move.picks.get(landing.outcome)
    unit.picks = [picks for picks in unit.picks if picks.move != move.name]
    if not count:
        return []
    complication = move.name == moves.HOSTILE_ACTION and landing.outcome == "weak"
    unit.picks.append(Picks(move=move.name, left=count, target=landing.attempt.target, needs_complication=complication))
    return [PicksOpened(unit.name, move.name, count, complication)]


def _attack(landing: Landing) -> list[Fact]:
    unit, target = landing.unit, landing.target
    if landing.attempt.weapon is None:
        return []
    weapon = gear.WEAPONS[landing.attempt.weapon]
    unit.in_use = [each for each in unit.in_use if each != weapon.name]
    siege_harm = (c.SIEGE_HARM if weapon.harm else 0) if weapon.ranged and gear.SIEGE_MODE in unit.in_use else None
    facts: list[Fact] = [WeaponUsed(weapon.name, landing.is_hit, siege_harm)]
    if not (landing.is_hit and target):
        return facts
    picks = unit.picks[-1]
    hit = picks.hit = Hit(harm=weapon.harm + (siege_harm or 0), piercing=weapon.piercing, cover=landing.attempt.cover)
    picks.harm_dealt = harm.weigh(target, hit, landing.board.settings).taken
    if hit.harm:
        facts += harm.strike(landing.board, target, hit)
    if weapon.name == gear.STUN_EMITTER:
        machine = isinstance(target, Extra) and target.machine
        facts += [Remarked(f"{target.name} is a machine, and is not stunned.")] if machine else harm.stun(target)
    if weapon.name == gear.DRONE_SWARM:
        facts.append(modifiers.grant(target, Modifier(source=HARASSMENT, amount=c.HARASS_PENALTY, kind="ongoing")))
    return facts


def _scan(landing: Landing) -> list[Fact]:
    held = [addon for addon in SENSES if addon in landing.unit.addons and landing.is_hit]
    return [Remarked(f"The {addon} shows {SENSES[addon]}.") for addon in held]


def _breach(landing: Landing) -> list[Fact]:
    unit = landing.unit
    unit.breached = unit.breached or landing.is_hit
    if unit.malware and unit.malware.bonus:
        return [Remarked(f"The malware for {unit.malware.system} is still stored.")]
    return []


def _intercept(landing: Landing) -> list[Fact]:
    board, unit, threat, stated = landing.board, landing.unit, landing.threat, landing.attempt.harm
    if landing.outcome == "strong":
        return [threats.end(board, threat, "countered")] if threat else []
    if threat is None:
        if stated is None:
            return [HarmLeftUnstated(unit.name, None)] if landing.is_hit else []
        hit = Hit(harm=stated, intercepted=landing.is_hit)
        shielded = [landing.target] if landing.target and landing.target is not unit and not landing.is_hit else []
        return [fact for person in (unit, *shielded) for fact in harm.strike(board, person, hit)]
    threat.interceptor, threat.intercept_missed = unit.name, not landing.is_hit
    threat.target = threat.target or landing.attempt.target
    threat.harm = threat.harm if stated is None else stated
    return [HarmLeftUnstated(unit.name, threat.number)] if threat.harm is None else threats.unleash(board, threat)


def _suppress(landing: Landing) -> list[Fact]:
    if landing.outcome != "weak":
        return []
    return [modifiers.grant(landing.unit, landing.modifier(c.SUPPRESS_PENALTY, "forward"))]


def _diagnose(landing: Landing) -> list[Fact]:
    if landing.outcome != "strong":
        return []
    insight = landing.modifier(c.DIAGNOSTICS_BONUS, "ongoing")
    insight.tied, insight.subject = True, landing.attempt.target
    return [modifiers.grant(landing.unit, insight)]


def _write_malware(landing: Landing) -> list[Fact]:
    unit, system = landing.unit, landing.attempt.target
    old = unit.malware or Malware()
    starts_over = None not in (system, old.system) and not same_subject(system, old.system)
    kept = 0 if starts_over or not landing.is_hit else old.bonus
    bonus = kept + (c.MALWARE_BONUS if landing.outcome == "strong" else 0)
    system = system or old.system
    unit.malware = Malware(system=system, bonus=bonus) if landing.is_hit else None
    scrapped = old.system if starts_over and old.bonus else None
    return [MalwareWritten(unit.name, system, bonus, landing.outcome, scrapped)]


def _cascade(landing: Landing) -> list[Fact]:
    landing.unit.locked_moves.append(moves.NULL_CASCADE)
    return []


def _stabilize(landing: Landing) -> list[Fact]:
    medic, ally = landing.unit, landing.target
    if not (landing.is_hit and ally):
        medic.locked_moves.append(moves.STABILIZE_PROTOCOLS)
        return [Remarked(f"The equipment is degraded: no more {moves.STABILIZE_PROTOCOLS} in this scene.")]
    facts: list[Fact] = [recovery.heal(ally, c.MEDIC_HEALING)]
    if landing.outcome == "weak":
        facts += harm.strike(landing.board, medic, Hit(harm=c.STABILIZE_BACKLASH_HARM, piercing=True))
    return facts


def _command_drones(landing: Landing) -> list[Fact]:
    unit, target = landing.unit, landing.target
    facts: list[Fact] = []
    if landing.is_hit and target and landing.attempt.is_against_target:
        penalty = Modifier(source=moves.MULTI_THREADED_COMMAND, amount=c.COMMAND_PENALTY, kind="ongoing")
        facts.append(modifiers.grant(target, penalty))
    elif landing.is_hit:
        facts.append(Remarked(f"Whoever the GM names takes {c.COMMAND_PENALTY:+} ongoing."))
    if landing.outcome == "weak":
        unit.drones_lost += c.COMMAND_DRONES_LOST
        facts.append(DroneLost(unit.name, unit.drones_lost))
    return facts


def _shift(landing: Landing) -> list[Fact]:
    if landing.outcome != "strong":
        return []
    return [modifiers.grant(landing.unit, landing.modifier(c.VECTOR_SHIFT_BONUS, "forward"))]


EFFECTS: dict[str, Callable[[Landing], list[Fact]]] = {
    moves.HOSTILE_ACTION: _attack,
    moves.PARSE_ENVIRONMENT: _scan,
    moves.BREACH_PROTOCOL: _breach,
    moves.INTERCEPT_HARM: _intercept,
    moves.SUPPRESS_ANOMALY: _suppress,
    moves.EMOTIONAL_DIAGNOSTICS: _diagnose,
    moves.WRITE_MALWARE: _write_malware,
    moves.NULL_CASCADE: _cascade,
    moves.STABILIZE_PROTOCOLS: _stabilize,
    moves.MULTI_THREADED_COMMAND: _command_drones,
    moves.VECTOR_SHIFT: _shift,
}
