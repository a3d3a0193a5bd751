from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st

from tablehand.rules.deniable.catalogue import FLAWS, ITEMS, PERKS
from tablehand.rules.deniable.skills import SKILLS
from tests.support.machine import TableMachine, call
from tests.tools.deniable.builds import IDA, trait

one_of = st.sampled_from
ida = st.just("Ida")
skills = one_of(list(SKILLS))
perks = one_of(list(PERKS))
items = one_of([*list(ITEMS)[::6], "Skeleton Key", "umbrella", trait("Map", 1, "Tactics")])
files = one_of(["Fenwick", "the Choir", "the red van"])
subjects = one_of(["violence", "betrayal", "police", "you"])
ROLL = {
    "target_number": st.integers(1, 25),
    "dice_total": st.integers(3, 19),
    "invoke": st.lists(one_of(["Rally Days", "Vertigo"]), max_size=1),
}


class SoloMachine(TableMachine):
    game = "deniable"
    setup = (("create_character", IDA | {"progress": {"xp": 48}}), ("add_npc", {"name": "Fenwick"}))
    calls = st.one_of(
        call("roll_skill", character=ida, skill=skills),
        call("roll_skill", ROLL, character=ida, skill=skills),
        call("confirm_double", double=st.booleans()),
        call("add_injury", character=ida, severity=one_of(["minor", "minor", "significant", "fatal"])),
        call("treat_injury", {"doctor": st.booleans()}, character=ida),
        call("pass_time", hours=one_of([0.5, 23.5, 24, 672, 1344])),
        call("level_up", character=ida, perk=perks, skill=skills),
        call("level_up", {"flaw": one_of(list(FLAWS)), "extra_perk": perks}, character=ida, perk=perks),
        *(call(tool, character=ida, item=items) for tool in ("gain_item", "lose_item")),
        *map(call, ("new_mission", "reveal_twist", "end_mission", "suggest_scene", "start_scene", "end_scene")),
        *map(call, ("get_status", "recap", "remove_clock")),
        call("accept_death", character=ida),
        call("ask_oracle", question=st.just("Alone?")),
        call("add_clock", name=one_of(["Alarm", "Trace"]), segments=st.integers(1, 8)),
        call("tick_clock", ticks=st.integers(-5, 5)),
        call("add_to_dossier", {"kind": one_of(["person", "organisation", "thread"]), "text": files}, name=files),
        call("close_thread", name=files),
        call("rename", character=files, name=files),
        call("set_tone", tone=one_of(["noir", "light", "purple"])),
        *(call(tool, subject=subjects) for tool in ("avoid_subject", "allow_subject")),
    )

    def check_ranges(self, state):
        (operative,) = state.characters
        hurts = Counter(injury.severity for injury in operative.injuries)
        assert hurts["minor"] <= 3
        assert hurts["significant"] <= 2
        assert all(0 < i.minutes_left <= 24 * 60 for i in operative.injuries if i.severity == "minor")
        assert operative.level <= 1 + operative.xp // 10
        assert set(operative.skills.values()) <= {1, 2, 3, 4}
        assert "overruled" not in self.play.campaign.game.export(state, operative)["progress"]
        assert all(0 <= clock.filled <= clock.segments for clock in state.clocks)
        assert sum(clock.of_mission for clock in state.clocks) <= bool(state.mission)
        for named in (state.clocks, state.dossier):
            assert len({each.name for each in named}) == len(named)

    def secrets(self, state):
        return [state.mission.twist] if state.mission and not state.mission.twist_revealed else []


TestSoloMachine = SoloMachine.TestCase
TestSoloMachine.settings = settings(max_examples=40, stateful_step_count=40)
