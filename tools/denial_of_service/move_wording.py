"""Rolls, picks, modifiers and gear in words."""

from tablehand.rules.denial_of_service import catalogue as gear
from tablehand.rules.denial_of_service import effects, equipment, inventory, modifiers, moves, picks, rolling
from tablehand.rules.names import listed
from tablehand.tools.wording import sentences, word, working

OUTCOMES = {"strong": "strong hit", "weak": "weak hit", "miss": "miss"}


def invitation(name: str, move: str, count: int) -> str:
    return f"{name} {_verb(move)} {count} of these: {picks.numbered(moves.MOVES[move].options)}."


def complication_invitation(name: str) -> str:
    return f"The GM picks {name}'s complication: {picks.numbered(moves.COMPLICATIONS)}."


def _verb(move: str) -> str:
    return "asks" if moves.MOVES[move].asks else "picks"


@word.register
def _rolled(fact: rolling.Rolled) -> str:
    roll = fact.move if fact.move in moves.MOVES else f"{fact.move} roll"
    return f"{fact.name}'s {roll}: {working(fact.throw, fact.bonuses)}, {OUTCOMES[fact.outcome]}."


@word.register
def _remarked(fact: effects.Remarked) -> str:
    return fact.text


@word.register
def _weapon_used(fact: effects.WeaponUsed) -> str:
    weapon = gear.WEAPONS[fact.weapon]
    boost = f" {fact.siege_harm:+} Siege Mode" if fact.siege_harm else ""
    notes = [
        f"{weapon.harm} harm{boost}" if weapon.harm and fact.is_hit else None,
        "a step more range" if fact.siege_harm is not None and fact.is_hit else None,
        weapon.reminder if weapon.harm or fact.is_hit else None,
    ]
    return f"{weapon.name}: {', '.join(filter(None, notes))}." if any(notes) else ""


@word.register
def _picks_opened(fact: effects.PicksOpened) -> str:
    # Its list waits for the picks, so that a bare number has one list to mean.
    complication = "Then the GM picks a complication." if fact.complication else None
    return sentences([invitation(fact.name, fact.move, fact.picks), complication])


@word.register
def _picked(fact: picks.Picked) -> str:
    left = f" ({fact.left} to go)" if fact.left else ""
    return f"{fact.name} {_verb(fact.move)}: {'; '.join(fact.options)}{left}."


@word.register
def _complicated(fact: picks.Complicated) -> str:
    return f"{fact.name}'s complication: {fact.complication}."


@word.register
def _awaited(fact: picks.OpeningLeftUnassigned | effects.HarmLeftUnstated) -> str:
    return ""  # the tool asks instead


@word.register
def _malware_written(fact: effects.MalwareWritten) -> str:
    malware = f"{fact.name}'s malware" + (f" for {fact.system}" if fact.system else "")
    progress = {
        "strong": f"is now worth {fact.bonus:+} to Breach Protocol",
        "weak": f"stays at {fact.bonus:+}",
        "miss": "has a basic flaw, and starts again from 0",
    }
    scrapped = f"The malware for {fact.scrapped} is scrapped." if fact.scrapped else None
    return sentences([scrapped, f"{malware} {progress[fact.outcome]}."])


@word.register
def _drone_lost(fact: effects.DroneLost) -> str:
    return f"{fact.name} loses a drone: {fact.total} lost so far."


@word.register
def _modifier_taken(fact: modifiers.ModifierTaken) -> str:
    if fact.renewed:
        return f"{fact.name} already has {fact.modifier}, which does not stack."
    against = "" if fact.inverted is None else f": {fact.inverted:+} on rolls against them"
    return f"{fact.name} takes {fact.modifier}{against}."


@word.register
def _modifiers_cleared(fact: modifiers.ModifiersCleared) -> str:
    if not fact.modifiers:
        return f"{fact.name} has no modifiers to clear."
    return f"{fact.name} no longer has {listed(fact.modifiers)}."


@word.register
def _switched(fact: equipment.Switched) -> str:
    if fact.gear == gear.ANTI_VEHICLE:
        return f"{fact.name} " + (f"sets up the {fact.gear} for one shot." if fact.on else f"stows the {fact.gear}.")
    return f"{fact.name}'s {fact.gear} is " + (f"on: {gear.SUMMARIES[fact.gear]}." if fact.on else "off.")


@word.register
def _left_as_it_was(fact: equipment.LeftAsItWas) -> str:
    return f"{fact.name}'s {fact.gear} {'are' if fact.gear.endswith('s') else 'is'} {fact.state}."


@word.register
def _mode_chosen(fact: equipment.ModeChosen) -> str:
    return f"{fact.name} chooses {fact.mode}: one extra hacking or analysis move this round."


@word.register
def _gear_used(fact: equipment.GearUsed) -> str:
    effect = f": {gear.TOOLS[fact.gear]}" if fact.gear in gear.TOOLS else ""
    return sentences(
        [
            f"{fact.name} uses {fact.gear}{f' on {fact.target}' if fact.target else ''}{effect}.",
            "Spent until restocked." if fact.spent else None,
            "It has not cooled down, and may overheat." if fact.may_overheat else None,
        ]
    )


@word.register
def _item_gained(fact: inventory.ItemGained) -> str:
    return f"{fact.name} gains {fact.item}" + (f": {fact.effect}." if fact.effect else ".")


@word.register
def _item_lost(fact: inventory.ItemLost) -> str:
    return f"{fact.name} no longer has {fact.item}."


@word.register
def _restocked(fact: inventory.Restocked) -> str:
    return f"{fact.name} is restocked: {listed(fact.items)}."
