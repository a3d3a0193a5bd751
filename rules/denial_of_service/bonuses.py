"""Everything that is added to the dice. A roll and its odds both come through here."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from tablehand.rules import names
from tablehand.rules.denial_of_service import catalogue as gear
from tablehand.rules.denial_of_service import constants as c
from tablehand.rules.denial_of_service import modifiers, moves
from tablehand.rules.denial_of_service.board import Board
from tablehand.rules.denial_of_service.sheets import Extra, Modifier, Unit
from tablehand.rules.denial_of_service.spellings import same_subject
from tablehand.rules.dice import Bonus, chances
from tablehand.rules.errors import Refusal

MALWARE = "malware"


@dataclass(frozen=True)
class Attempt:
    """A move or plain stat roll, as it was declared."""

    name: str  # of the move or the stat
    target: str | None = None
    weapon: str | None = None
    modifier: int = 0
    claims: Sequence[str] = ()
    command_drones: bool = False
    cover: int = 0  # the target's
    threat: int | str | None = None
    harm: int | None = None  # of the danger that is being intercepted

    @property
    def is_against_target(self) -> bool:
        return self.name not in moves.HELPING_MOVES


def band(total: int) -> c.Outcome:
    return "strong" if total >= c.STRONG_FROM else "weak" if total >= c.WEAK_FROM else "miss"


def odds(bonus: int) -> dict[c.Outcome, Fraction]:
    found: dict[c.Outcome, Fraction] = {"strong": Fraction(), "weak": Fraction(), "miss": Fraction()}
    for throw, chance in chances(c.DICE).items():
        found[band(throw.total + bonus)] += chance
    return found


def gather(board: Board, unit: Unit, attempt: Attempt) -> list[Bonus]:
    _check_claims(unit, attempt)
    stat = attempt.name if attempt.name in gear.STATS else board.settings.stat_for(attempt.name, attempt.weapon)
    found = [Bonus(stat, unit.stats[stat]), *_from_gear(board, unit, attempt)]
    found += [Bonus(modifier.label, modifier.amount) for modifier in _applying(unit, attempt)]
    if unit.malware and unit.malware.bonus and _uses_malware(unit, attempt):
        found.append(Bonus(MALWARE, unit.malware.bonus))
    if foe := _foe(board, attempt):
        found += [Bonus(f"{modifier.label} on {foe.name}", -modifier.amount) for modifier in foe.modifiers]
    return [*found, Bonus("modifier", attempt.modifier)] if attempt.modifier else found


def spend(board: Board, unit: Unit, attempt: Attempt) -> None:
    used = [modifier for modifier in _applying(unit, attempt) if modifier.kind == "forward"]
    unit.modifiers = [modifier for modifier in unit.modifiers if modifier not in used]
    if _uses_malware(unit, attempt):
        unit.malware = None
    if foe := _foe(board, attempt):
        foe.modifiers = [modifier for modifier in foe.modifiers if modifier.kind != "forward"]


def _from_gear(board: Board, unit: Unit, attempt: Attempt) -> list[Bonus]:
    attacking, scanning = attempt.name == moves.HOSTILE_ACTION, attempt.name == moves.PARSE_ENVIRONMENT
    candidates = (
        (gear.OVERDRIVE, c.OVERDRIVE_BONUS, attacking and gear.OVERDRIVE in unit.in_use),
        (gear.SENSOR_WEB, c.SENSOR_WEB_BONUS, scanning),
        (gear.OPTICS, c.OPTICS_BONUS, scanning and board.poor_visibility),
    )
    return [Bonus(addon, amount) for addon, amount, applies in candidates if applies and addon in unit.addons]


def _applying(unit: Unit, attempt: Attempt) -> list[Modifier]:
    found: list[Modifier] = []
    for modifier in unit.modifiers:
        if modifier.move not in (None, attempt.name):
            continue
        if modifier.tied:
            claimed = any(modifiers.is_called(modifier, claim) for claim in attempt.claims)
            stacks = any(other.source == modifier.source for other in found)
            if stacks or not (claimed or same_subject(modifier.subject, attempt.target)):
                continue
        found.append(modifier)
    return found


def _uses_malware(unit: Unit, attempt: Attempt) -> bool:
    if unit.malware is None or attempt.name != moves.BREACH_PROTOCOL:
        return False
    system = unit.malware.system
    return system is None or same_subject(system, attempt.target) or any(map(_is_malware, attempt.claims))


def _is_malware(claim: str) -> bool:
    return MALWARE in names.fold(claim)


def _check_claims(unit: Unit, attempt: Attempt) -> None:
    for claim in attempt.claims:
        if _is_malware(claim) and _uses_malware(unit, attempt):
            continue
        if not any(modifiers.is_called(modifier, claim) for modifier in unit.modifiers):
            have = names.listed(modifiers.describe(modifier) for modifier in unit.modifiers if modifier.tied)
            fix = f"there is only {have}" if have else "give a plain modifier instead"
            raise Refusal("no_modifier", f'{unit.name} has no "{claim}" bonus to claim on this roll: {fix}.')


def _foe(board: Board, attempt: Attempt) -> Extra | None:
    target = board.named(attempt.target)
    return target if isinstance(target, Extra) and attempt.is_against_target else None
