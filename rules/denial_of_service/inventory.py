"""Gaining, losing and restocking things. Gear from the catalogue takes effect; anything else is only carried."""

from dataclasses import dataclass

from tablehand.rules import names
from tablehand.rules.denial_of_service import catalogue as gear
from tablehand.rules.denial_of_service import rounds
from tablehand.rules.denial_of_service.sheets import Unit
from tablehand.rules.denial_of_service.spellings import spelled
from tablehand.rules.errors import Refusal
from tablehand.rules.facts import Fact

MAX_ITEMS = 200


@dataclass(frozen=True)
class ItemGained(Fact):
    name: str
    item: str
    effect: str | None


@dataclass(frozen=True)
class ItemLost(Fact):
    name: str
    item: str


@dataclass(frozen=True)
class Restocked(Fact):
    name: str
    items: tuple[str, ...]


def gain(unit: Unit, item: str) -> Fact:
    if item in unit.spent:
        unit.spent.remove(item)
        return Restocked(unit.name, (item,))
    if item in unit.gear:
        raise Refusal("already_held", f"{unit.name} already has {item}, and a second adds nothing: choose other gear.")
    if len(unit.inventory) >= MAX_ITEMS:
        raise Refusal("too_many", f"{unit.name} already carries {MAX_ITEMS} items: drop some first.")
    _place(unit, item).append(item)
    return ItemGained(unit.name, item, gear.SUMMARIES.get(item))


def lose(unit: Unit, said: str) -> Fact:
    held = [*unit.gear, *unit.inventory]
    known = spelled(held)
    if not (names.exact(said, known) or names.near(said, known)):
        have = f"only {names.listed(dict.fromkeys(held))}" if held else "nor anything else"
        raise Refusal("not_on_sheet", f"{unit.name} has no {said}, {have}.")
    item = names.resolve(said, known, "item", "item")
    (unit.inventory if item in unit.inventory else _place(unit, item)).remove(item)
    forget_missing_gear(unit)
    return ItemLost(unit.name, item)


def restock(unit: Unit) -> list[Fact]:
    items = (*unit.spent, *(["drones"] if unit.drones_lost else []))
    unit.spent, unit.drones_lost = [], 0
    return [Restocked(unit.name, items)] if items else []


def forget_missing_gear(unit: Unit) -> None:
    unit.in_use = [name for name in dict.fromkeys(unit.in_use) if name in unit.gear]
    unit.spent = [name for name in dict.fromkeys(unit.spent) if name in unit.gear]
    if gear.MULTITHREADED not in unit.addons:
        rounds.clear_mode(unit)


def _place(unit: Unit, item: str) -> list[str]:
    places = ((gear.INTEGRATED_WEAPONS, unit.weapons), (gear.ADDONS, unit.addons), (gear.TOOLS, unit.tools))
    return next((held for catalogue, held in places if item in catalogue), unit.inventory)
