"""An operative's sheet, as data and in words."""

from collections.abc import Sequence

from tablehand.rules.deniable import injuries, levels, rolls
from tablehand.rules.deniable.catalogue import Listing
from tablehand.rules.deniable.operative import Injury, Operative, Trait
from tablehand.rules.deniable.settings import DeniableSettings
from tablehand.rules.deniable.skills import SKILLS, tier
from tablehand.rules.deniable.traits import TraitGained
from tablehand.rules.names import listed
from tablehand.rules.table import MINUTES_PER_HOUR
from tablehand.tools.calls import Json
from tablehand.tools.wording import duration, sentences


def sheet(operative: Operative, settings: DeniableSettings) -> Json:
    due = levels.is_due(operative)
    return operative.model_dump(mode="json") | {
        "injuries": injury_list(operative),
        "recovery": [recovery(injury) for injury in operative.injuries],
        "injury_slots": dict(injuries.SLOTS),
        "next_level_xp": levels.next_level_xp(operative),
        "level_due": due,
        "raisable_skills": levels.raisable(operative, settings) if due else [],
        "odds": {skill: _odds(operative, skill, settings) for skill in SKILLS},
    }


def injury_list(operative: Operative) -> list[Json]:
    return [{"name": injury.name, "severity": injury.severity} for injury in operative.injuries]


def recovery(injury: Injury) -> Json:
    hours = injury.minutes_left and injury.minutes_left / MINUTES_PER_HOUR
    return {"name": injury.name, "severity": injury.severity, "hours_left": hours}


def glance(operative: Operative) -> str:
    if operative.dead:
        return "dead"
    counts = [(len(injuries.of_severity(operative, severity)), severity) for severity in injuries.SEVERITIES]
    hurts = listed(f"{count} {severity}" for count, severity in reversed(counts) if count)
    mildest = next((count for count, _ in counts if count), 0)
    health = f"{hurts} {'injury' if mildest == 1 else 'injuries'}" if hurts else "unhurt"
    xp = "XP with a level due" if levels.is_due(operative) else f"of {levels.next_level_xp(operative)} XP"
    return f"level {operative.level}, {operative.xp} {xp}, {health}"


def describe(operative: Operative) -> str:
    bonuses = sorted(set(operative.skills.values()), reverse=True)
    parts = {
        "Injuries": "; ".join(map(_injury, operative.injuries)),
        "Skills": "; ".join(f"{listed(tier(operative.skills, bonus))} {bonus:+}" for bonus in bonuses),
        "Perks": _traits(operative.perks),
        "Flaws": _traits(operative.flaws),
        "Equipment": _traits(operative.equipment) or "none",
    }
    told = [f"{label}: {text}." for label, text in parts.items() if text]
    return sentences([f"{operative.name}: {glance(operative)}.", *told])


def effect(trait: Trait | Listing | TraitGained) -> str:
    """Such as "+2 Burglary and Crafts when invoked". Empty for one that is only colour."""
    if not trait.bonus or not (trait.skills or trait.invoked):
        return ""
    return f"{trait.bonus:+} {listed(trait.skills) or 'on any test'}{' when invoked' if trait.invoked else ''}"


def _traits(traits: Sequence[Trait]) -> str:
    return listed(f"{trait.name} (invoke)" if trait.invoked else trait.name for trait in traits)


def _injury(injury: Injury) -> str:
    outlook = f"{duration(injury.minutes_left)} to heal" if injury.minutes_left else "untreated"
    details = outlook if injury.name == injuries.unnamed(injury.severity) else f"{injury.severity}, {outlook}"
    return f"{injury.name} ({details})"


def _odds(operative: Operative, skill: str, settings: DeniableSettings) -> Json:
    attempt = rolls.prepare(operative, skill, settings)
    return {"bonus": attempt.bonus, "chance": float(rolls.odds(attempt, settings).success)}
