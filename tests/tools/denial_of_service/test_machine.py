import re

from hypothesis import settings
from hypothesis import strategies as st

from tablehand.rules.denial_of_service import catalogue
from tablehand.rules.denial_of_service.moves import MOVES
from tests.support.machine import TableMachine, call
from tests.tools.denial_of_service.builds import GAME, SETUP

UNITS = ["Ash", "Bit", "Cog", "Dot"]
unit = st.sampled_from(UNITS)
person = st.sampled_from([*UNITS, "Walker", "Clerk Osei", "Mob"])
target = person | st.just("the airlock")
gear = st.sampled_from(list(catalogue.SUMMARIES))
small = st.integers(0, 7)
threat = st.integers(1, 3)
overrule = {"overrule": st.booleans()}
hours = st.sampled_from([0.001, 0.5, 3, 9])


def by_holder(key, tool, optional, *holdings):
    """Calls that name what the unit really has, so that most get past the first refusal."""
    return st.one_of(
        call(tool, optional, character=st.just(name), **{key: st.sampled_from(held.split(", "))})
        for name, held in zip(UNITS, holdings, strict=True)
    )


def attacks(name, *weapons):
    fixed = {"character": st.just(name), "move": st.just("Hostile Action")}
    return call("roll_move", overrule, weapon=st.sampled_from(weapons), target=person, **fixed)


class SquadMachine(TableMachine):
    game = GAME
    setup = SETUP
    calls = st.one_of(
        call(
            "roll_move",
            overrule | {"target": target, "command_drones": st.booleans(), "threat": threat},
            character=unit,
            move=st.sampled_from(list(MOVES)),
        ),
        by_holder(
            "move",
            "roll_move",
            overrule | {"target": target},
            "vector, intercept",
            "malware, breach, cascade",
            "stabilize, rapport, diagnostics, intercept",
            "command, parse, suppress",
        ),
        attacks("Ash", "cannons", "AV weapon"),
        attacks("Bit", "blades", "stunner"),
        attacks("Dot", "drones"),
        by_holder(
            "gear", "use_gear", {"target": target}, "overdrive, siege, AV weapon", "masker", "medical, gel", "puck"
        ),
        call("use_gear", {"active": st.booleans()}, character=unit, gear=gear),
        call("use_gear", character=unit, gear=st.just("multithreaded"), mode=st.sampled_from(catalogue.MODES)),
        call("roll_stat", character=unit, stat=st.sampled_from(list(catalogue.STATS))),
        call("get_odds", {"target": target}, character=unit, move=st.sampled_from(list(MOVES))),
        call("choose", {"ally": unit}, character=unit, options=st.lists(st.integers(1, 4), min_size=1, max_size=2)),
        call("choose", character=unit, complication=st.integers(1, 5)),
        call("apply_harm", {"cover": small, "armour_piercing": st.booleans()}, character=person, harm=small),
        call("heal", character=person, harm=small),
        call("trigger_reboot", character=unit),
        call("use_repair_capsule", overrule, character=unit, hours=hours),
        call("add_modifier", character=person, amount=st.integers(-2, 2), kind=st.sampled_from(["forward", "ongoing"])),
        call("clear_modifier", character=person),
        call("soft_move", {"target": target, "harm": small, "successes": threat}, text=st.uuids().map(str)),
        call("resolve_threat", {"threat": threat}, outcome=st.sampled_from(["countered", "unleashed", "dropped"])),
        call("next_round", overrule),
        call("next_phase", overrule),
        st.sampled_from(["start_contemplation", "end_scene", "start_scene", "restock", "get_status"]).flatmap(call),
        call("pass_time", hours=hours),
        call("set_visibility", poor=st.booleans()),
        call("gain_item", character=unit, item=gear),
        call("lose_item", character=unit, item=gear),
        call("set_value", character=person, field=st.sampled_from(["health", "integrity", "max_health"]), value=small),
        call("rename", character=st.sampled_from(["Mob", "Dot"]), name=st.just("Echo")),
        call("remove", character=st.sampled_from(["Clerk Osei", "Echo"])),
    )

    def check_ranges(self, state):
        assert (state.round == 0) == (state.phase is None)
        for each in state.characters:
            assert 0 <= each.health <= 7
            assert 0 <= each.integrity <= 4
            assert 0 <= each.capsule_minutes < 240
            grave = {
                "shutdown": each.integrity == 0,
                "incapacitated": each.health == 0 or each.stunned,
                "rebooting": each.lost_turn is not None,
                "active": True,
            }
            assert each.status == next(status for status, applies in grave.items() if applies)
            assert {*each.in_use, *each.spent} <= set(each.gear)
            assert state.round or not each.moved
        assert all(npc.health is None or 0 <= npc.health <= npc.max_health for npc in state.npcs)

    def secrets(self, state):
        return [each.text for each in state.threats if each.held]

    def check_hidden(self, result, secrets_before):
        super().check_hidden(result, secrets_before)
        assert not re.search(r"(Walker|Osei|Mob)(?: takes| heals|'s) (\d|no |health)", result.public_text or "")


SquadMachine.TestCase.settings = settings(max_examples=40, stateful_step_count=40)
TestSquadMachine = SquadMachine.TestCase
