"""Denial of Service, as the rest of the product sees it."""

from collections.abc import Sequence

from tablehand.rules.denial_of_service import moves, rounds, threats
from tablehand.rules.denial_of_service.constants import CONTEMPLATION_S, PHASES
from tablehand.rules.denial_of_service.entries import entries
from tablehand.rules.denial_of_service.sheets import Anyone, Extra, Unit
from tablehand.rules.denial_of_service.spellings import SPELLINGS
from tablehand.rules.denial_of_service.state import Squad
from tablehand.rules.entries import Entry, Passage
from tablehand.tools.calls import Call, Json, Question
from tablehand.tools.common.toolset import COMMON_TOOLS
from tablehand.tools.denial_of_service import (  # noqa: F401 (importing the wording registers it)
    creation,
    gear,
    harm_wording,
    health,
    move_wording,
    rolls,
    round_wording,
    summaries,
    turns,
    units,
)
from tablehand.tools.denial_of_service.trial import trial
from tablehand.tools.game import Game, WhatIf

TOOLS = (
    units.create_character,
    units.gain_item,
    units.lose_item,
    units.restock,
    rolls.roll_move,
    rolls.roll_stat,
    rolls.get_odds,
    rolls.choose,
    health.apply_harm,
    health.heal,
    health.trigger_reboot,
    health.use_repair_capsule,
    gear.use_gear,
    gear.add_modifier,
    gear.clear_modifier,
    gear.set_visibility,
    turns.soft_move,
    turns.resolve_threat,
    turns.next_round,
    turns.next_phase,
    turns.start_contemplation,
    turns.check_timer,
)


class DenialOfService(Game[Squad]):
    key = "denial-of-service"
    title = "Denial of Service"
    state_type = Squad
    npc_type = Extra
    slot_kinds = tuple(SPELLINGS)
    build_steps = creation.BUILD_STEPS
    spare_names = creation.SPARE_NAMES

    def sheet(self, state: Squad, person: Anyone) -> Json:
        return summaries.sheet(person)

    def glance(self, state: Squad, person: Anyone) -> str:
        return summaries.glance(person)

    def describe(self, state: Squad, person: Anyone) -> str:
        return summaries.describe(person)

    def situation(self, state: Squad, now: float) -> list[str]:
        return summaries.situation(state, now)

    def view(self, state: Squad, now: float) -> Json:
        return super().view(state, now) | _round_view(state, now, with_held=True)

    def players_view(self, state: Squad, now: float) -> Json:
        npcs = [{"name": npc.name, "status": npc.status, "restrained": npc.restrained} for npc in state.npcs]
        return super().players_view(state, now) | _round_view(state, now, with_held=False) | {"npcs": npcs}

    def open_choices(self, state: Squad) -> list[Question]:
        return [question for unit in state.characters for question in _choices(unit)]

    def entries(self, state: Squad) -> Sequence[Entry]:
        return entries(state.settings)

    def trial(self, state: Squad, what_if: WhatIf) -> Passage | None:
        return trial(state, what_if)

    def export(self, state: Squad, character: Unit) -> Json:
        return creation.export(character)


def _round_view(state: Squad, now: float, *, with_held: bool) -> Json:
    shown = [threat for threat in state.threats if with_held or not threat.held]
    return {
        "round": state.round,
        "phase": state.phase,
        "phases": list(PHASES),
        "to_move": rounds.to_move(state) if state.round else [],
        "seconds_left": state.seconds_left(now),
        "contemplation_s": CONTEMPLATION_S,
        "poor_visibility": state.poor_visibility,
        "threats": [threat.model_dump(mode="json") | {"summary": threats.describe(threat)} for threat in shown],
    }


def _choices(unit: Unit) -> list[Question]:
    """A roll's own picks come after its complication, being the likelier meaning of a bare number."""
    questions = []
    for each in unit.picks:
        if each.needs_complication:
            text = move_wording.complication_invitation(unit.name)
            call = Call("choose", {"character": unit.name})
            questions.append(Question(text, call, "complication", moves.COMPLICATIONS))
        if each.left:
            options = moves.MOVES[each.move].options
            call = Call("choose", {"character": unit.name} | ({"move": each.move} if len(unit.picks) > 1 else {}))
            text = move_wording.invitation(unit.name, each.move, each.left)
            questions.append(Question(text, call, "options", options, each.left))
    return questions


GAME = DenialOfService((*COMMON_TOOLS, *TOOLS))
