"""The campaign's state: the board, with what scenes, time and the GM's edits do to it."""

from tablehand.rules.denial_of_service import catalogue as gear
from tablehand.rules.denial_of_service import constants as c
from tablehand.rules.denial_of_service import harm, inventory, recovery, rounds, threats
from tablehand.rules.denial_of_service.board import Board
from tablehand.rules.denial_of_service.effects import Remarked
from tablehand.rules.denial_of_service.sheets import Anyone, Extra, Modifier, Unit
from tablehand.rules.facts import Fact
from tablehand.rules.table import whole_minutes

STATUS_WORDS: dict[c.Status, str] = {
    "active": "active",
    "rebooting": "rebooting",
    "incapacitated": "incapacitated",
    "shutdown": "shut down",
}


class Squad(Board):
    def end_scene(self) -> list[Fact]:
        facts = super().end_scene()
        for unit in self.characters:
            facts += _leave_scene(unit)
        for npc in self.npcs:
            if npc.modifiers or npc.stunned or npc.restrained:
                npc.modifiers, npc.stunned, npc.restrained = _forward_only(npc), False, False
        threats.harden(self)
        if self.threats:
            facts.append(threats.ThreatsHeld(tuple(map(threats.describe, self.threats)), newly=False))
        self.round, self.phase, self.deadline, self.poor_visibility = 0, None, None, False
        return facts

    def pass_time(self, hours: float) -> list[Fact]:
        facts = super().pass_time(hours)
        rested = whole_minutes(hours) >= c.REST_MINUTES
        for unit in self.characters:
            if not self.round:
                facts += recovery.finish_reboot(unit)
            if rested:
                unit.welded = False
                facts += recovery.self_repair(unit, c.MAX_HEALTH)
                if unit.status == "incapacitated":
                    facts.append(Remarked(f"{unit.name} stays incapacitated until the scene ends."))
        return facts

    def rename(self, person: Anyone, name: str) -> None:
        old = person.name
        super().rename(person, name)
        self._repoint(old, name)

    def remove(self, person: Anyone) -> None:
        super().remove(person)
        for unit in self.characters:
            unit.modifiers = [modifier for modifier in unit.modifiers if modifier.subject != person.name]
            if unit.malware and unit.malware.system == person.name:
                unit.malware = None
        self._repoint(person.name, None)

    def settle(self, person: Anyone, field: str, now: float) -> list[Fact]:
        before = person.status
        if isinstance(person, Extra):
            _settle_npc(person, field)
            return []
        self._settle_unit(person, field)
        return [] if person.status == before else [Remarked(f"{person.name} is now {STATUS_WORDS[person.status]}.")]

    def _settle_unit(self, unit: Unit, field: str) -> None:
        if field == "status":
            self._impose_status(unit)
        if field == "archetype":
            unit.stats = gear.ARCHETYPES[unit.archetype].stats
        if not unit.moved:
            unit.moved_in_mind = unit.moved_twice = False
        if unit.integrity == c.MAX_INTEGRITY:
            unit.capsule_minutes = 0
        inventory.forget_missing_gear(unit)
        unit.update_status()

    def _impose_status(self, unit: Unit) -> None:
        """Change the least that makes the status true."""
        wanted = unit.status
        unit.integrity = 0 if wanted == "shutdown" else max(unit.integrity, 1)
        if wanted == "incapacitated" and not unit.stunned:
            unit.health = 0
        if wanted in ("active", "rebooting"):
            unit.health, unit.stunned = max(unit.health, 1), False
        if wanted == "active":
            unit.lost_turn = None
        if wanted == "rebooting":
            harm.lose_turn(self, unit)

    def _repoint(self, old: str, new: str | None) -> None:
        references: list[tuple[object, str]] = [(t, field) for t in self.threats for field in ("target", "interceptor")]
        for unit in self.characters:
            references += [(modifier, "subject") for modifier in unit.modifiers]
            references += [(picks, "target") for picks in unit.picks]
            references += [(unit.malware, "system")] if unit.malware else []
        for holder, field in references:
            if getattr(holder, field) == old:
                setattr(holder, field, new)


def _leave_scene(unit: Unit) -> list[Fact]:
    rounds.end_round_for(unit)
    lapsed = [gear.OVERDRIVE] if gear.OVERDRIVE in unit.in_use else []
    lapsed += ["ongoing modifiers"] if unit.modifiers != _forward_only(unit) else []
    unit.in_use = [name for name in unit.in_use if name != gear.OVERDRIVE]
    unit.modifiers = _forward_only(unit)
    unit.breached, unit.welded, unit.locked_moves = False, False, []
    return [*([rounds.Lapsed(unit.name, tuple(lapsed))] if lapsed else []), *recovery.recover_after_scene(unit)]


def _forward_only(person: Anyone) -> list[Modifier]:
    return [modifier for modifier in person.modifiers if modifier.kind == "forward"]


def _settle_npc(npc: Extra, field: str) -> None:
    if field == "max_health" and npc.max_health is not None:
        left = max(0, npc.max_health - npc.harm_taken)
        npc.health = left if npc.health is None else min(npc.health, npc.max_health)
    elif npc.health is not None:
        npc.max_health = max(npc.health, npc.max_health or 0)
    else:
        npc.max_health = None
