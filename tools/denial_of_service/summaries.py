"""How a unit, an NPC or the round stands, as data and in words."""

from tablehand.rules.denial_of_service import catalogue as gear
from tablehand.rules.denial_of_service import modifiers, moves, rounds, threats
from tablehand.rules.denial_of_service.constants import MAX_HEALTH, MAX_INTEGRITY
from tablehand.rules.denial_of_service.sheets import Anyone, Extra, Unit
from tablehand.rules.denial_of_service.state import STATUS_WORDS, Squad
from tablehand.rules.names import MAX_LISTED, listed
from tablehand.tools.calls import Json
from tablehand.tools.wording import counted, full_stop, sentences


def vitals(person: Anyone) -> Json:
    rest = {"integrity": person.integrity} if isinstance(person, Unit) else {"harm_taken": person.harm_taken}
    return {"health": person.health, "status": person.status} | rest


def sheet(person: Anyone) -> Json:
    # The harm that an attack dealt is part of an NPC's tally, and players see this sheet.
    values = person.model_dump(mode="json", exclude={"picks": {"__all__": {"hit", "harm_dealt"}}}) | vitals(person)
    for shown, modifier in zip(values["modifiers"], person.modifiers, strict=True):
        shown["text"] = modifiers.describe(modifier)
    if isinstance(person, Extra):
        return values
    return values | {
        "max_health": MAX_HEALTH,
        "max_integrity": MAX_INTEGRITY,
        "tool": next(iter(person.tools), None),
        "basic_moves": list(moves.BASIC_MOVES),
        "conditions": conditions(person),
    }


def stats(unit: Unit) -> str:
    return ", ".join(f"{stat} {score:+}" for stat, score in unit.stats.items())


def conditions(unit: Unit) -> list[str]:
    """Everything passing that bears on its next roll."""
    found = [f"{name} {'set up' if name == gear.ANTI_VEHICLE else 'on'}" for name in unit.in_use]
    found += [gear.BACK_BURNER] if unit.mode == gear.BACK_BURNER and not unit.moved_twice else []
    found += map(modifiers.describe, unit.modifiers)
    if unit.malware and unit.malware.bonus:
        found.append(f"malware {unit.malware.bonus:+}" + (f" for {unit.malware.system}" if unit.malware.system else ""))
    return found


def glance(person: Anyone) -> str:
    if isinstance(person, Extra):
        return ", ".join(_npc_details(person))
    parts = [f"health {person.health}/{MAX_HEALTH}", f"integrity {person.integrity}/{MAX_INTEGRITY}"]
    parts += [] if person.status == "active" else [STATUS_WORDS[person.status]]
    return ", ".join([*parts, *conditions(person), *(["has moved"] if person.moved else [])])


def describe(person: Anyone) -> str:
    if isinstance(person, Extra):
        return f"{person.name}: {glance(person) or 'unharmed'}."
    unit = person
    standing = [f"health {unit.health} of {MAX_HEALTH}", f"integrity {unit.integrity} of {MAX_INTEGRITY}"]
    standing += [] if unit.status == "active" else [STATUS_WORDS[unit.status]]
    standing += [*conditions(unit), *(["has moved"] if unit.moved else [])]
    standing += [f"{counted(unit.drones_lost, 'drone')} lost"] if unit.drones_lost else []
    lists = {
        "Moves": [f"{move} (not again this scene)" if move in unit.locked_moves else move for move in unit.moves],
        "Gear": [f"{name} (spent)" if name in unit.spent else name for name in unit.gear],
        "Carrying": unit.inventory,
    }
    return sentences(
        [
            f"{unit.name}: {', '.join(standing)}.",
            f"{unit.archetype}: {stats(unit)}.",
            *(full_stop(f"{label}: {listed(items)}") for label, items in lists.items() if items),
        ]
    )


def situation(state: Squad, now: float) -> list[str]:
    lines = []
    if state.phase:
        waiting = listed(rounds.to_move(state)) if state.phase == "tactical" else ""
        lines.append(
            f"Round {state.round}, {state.phase.capitalize()} phase" + (f": {waiting} to move" if waiting else "")
        )
    if seconds := state.seconds_left(now):
        lines.append(f"Contemplation has {rounds.time_left(seconds)} left")
    if state.poor_visibility:
        lines.append("Visibility is poor")
    for threat in state.threats[-MAX_LISTED:]:
        lines.append(f"Threat {threat.number}, {'held' if threat.held else 'soft'}: {threats.describe(threat)}")
    if len(state.threats) > MAX_LISTED:
        lines.append(f"And {counted(len(state.threats) - MAX_LISTED, 'older threat')}")
    return lines


def _npc_details(npc: Extra) -> list[str]:
    details = [
        f"health {npc.health}/{npc.max_health}" if npc.health is not None else None,
        f"{npc.harm_taken} harm taken" if npc.health is None and npc.harm_taken else None,
        f"armour {npc.armour}" if npc.armour else None,
        "machine" if npc.machine else None,
        "down" if npc.health == 0 else "stunned" if npc.stunned else None,
        "restrained" if npc.restrained else None,
    ]
    return [*filter(None, details), *map(modifiers.describe, npc.modifiers)]
