"""DENIABLE, as the rest of the product sees it."""

from collections.abc import Mapping, Sequence

from tablehand.rules.deniable import dossier as files
from tablehand.rules.deniable.entries import entries
from tablehand.rules.deniable.entries_traits import sheet_entries
from tablehand.rules.deniable.operative import Operative
from tablehand.rules.deniable.state import DeniableState
from tablehand.rules.deniable.subjects import suits
from tablehand.rules.entries import Entry, Passage
from tablehand.rules.table import Npc
from tablehand.tools.calls import Json
from tablehand.tools.common.toolset import COMMON_TOOLS
from tablehand.tools.deniable import (
    advancement,
    clocks,
    creation,
    dossier,
    injuries,
    missions,
    recap,
    rolls,
    sheets,
    situation,
    subjects,
)
from tablehand.tools.deniable.trial import trial
from tablehand.tools.game import Game, WhatIf
from tablehand.tools.wording import full_stop, sentences


class Deniable(Game[DeniableState]):
    key = "deniable"
    title = "DENIABLE"
    solo = True
    state_type = DeniableState
    slot_kinds = ("skill", "trait", "clock", "injury", "dossier", "thread", "perk", "flaw", "item", "tone")
    build_steps = creation.BUILD_STEPS
    spare_names = ("Nadia Kerr", "Tomas Wren", "Ines Calloway", "Jonah Pike", "Leila Marsh", "Victor Hale", "Ada Quill")

    def sheet(self, state: DeniableState, person: Operative | Npc) -> Json:
        return sheets.sheet(person, state.settings) if isinstance(person, Operative) else super().sheet(state, person)

    def glance(self, state: DeniableState, person: Operative | Npc) -> str:
        if isinstance(person, Operative):
            return sheets.glance(person)
        values = {"health": person.health, "armour": person.armour or None}
        return ", ".join(f"{label} {value}" for label, value in values.items() if value is not None)

    def describe(self, state: DeniableState, person: Operative | Npc) -> str:
        if isinstance(person, Operative):
            return sheets.describe(person)
        file = files.find(state, person.name)
        known = [full_stop(text) for text in (self.glance(state, person), file and file.text) if text]
        return f"{person.name}: {sentences(known) or 'in the story, with no sheet.'}"

    def situation(self, state: DeniableState, now: float) -> list[str]:
        return situation.lines(state)

    def view(self, state: DeniableState, now: float) -> Json:
        whole = super().view(state, now)
        del whole["drawn"]
        mission = state.mission and missions.known_brief(state.mission) | {"twist": state.mission.twist}
        return whole | {"mission": mission, "dossier": _dossier(state)}

    def players_view(self, state: DeniableState, now: float) -> Json:
        return super().players_view(state, now) | {
            **state.model_dump(mode="json", include={"clocks", "tone", "scene_idea"}),
            "mission": state.mission and missions.known_brief(state.mission),
            "dossier": _dossier(state),
        }

    def entries(self, state: DeniableState) -> Sequence[Entry]:
        return (*sheet_entries(state.characters), *entries(state.settings))

    def trial(self, state: DeniableState, what_if: WhatIf) -> Passage | None:
        return trial(state, what_if)

    def suits(self, state: DeniableState, text: str) -> bool:
        return suits(state, text)

    def assemble(self, name: str, answers: Mapping[str, Sequence[str]]) -> Json:
        return creation.assemble(name, answers)

    def export(self, state: DeniableState, character: Operative) -> Json:
        return creation.export(character)


def _dossier(state: DeniableState) -> list[Json]:
    """NPCs are people in the story too, even before anything is filed on them."""
    filed = {file.name for file in state.dossier}
    unfiled = [npc.name for npc in state.npcs[-files.FILES_AT_HAND :] if npc.name not in filed]
    return [
        *({"name": n, "kind": "person", "text": None} for n in unfiled),
        *(f.model_dump(exclude={"offstage"}) for f in state.dossier),
    ]


GAME = Deniable(
    (
        *COMMON_TOOLS,
        creation.create_character,
        rolls.roll_skill,
        rolls.confirm_double,
        rolls.get_odds,
        injuries.add_injury,
        injuries.treat_injury,
        injuries.accept_death,
        advancement.level_up,
        advancement.gain_item,
        advancement.lose_item,
        missions.new_mission,
        missions.reveal_twist,
        missions.end_mission,
        missions.suggest_scene,
        missions.start_scene,
        missions.end_scene,
        clocks.add_clock,
        clocks.tick_clock,
        clocks.remove_clock,
        dossier.add_to_dossier,
        dossier.close_thread,
        recap.recap,
        subjects.set_tone,
        subjects.avoid_subject,
        subjects.allow_subject,
    )
)
