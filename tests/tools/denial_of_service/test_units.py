import tomllib
from importlib.resources import files

import pytest
import tomlkit

from tablehand.tools.calls import Call
from tablehand.tools.denial_of_service.game import GAME
from tablehand.tools.dice import RandomDice
from tests.tools.denial_of_service.builds import ASH, STRONG, Squad


@pytest.mark.parametrize(
    ("archetype", "scores"),
    [
        ("The Gun Hand", [2, 2, -1, 1, -1]),
        ("mask", [1, -1, 1, 2, 0]),
        ("Watchtower", [1, 0, 2, 1, -1]),
        ("Patch", [2, 0, -1, 0, 2]),
        ("Swarm", [0, -1, 2, 2, -1]),
    ],
)
def test_archetypes(empty, archetype, scores):
    empty.do("create_character", **ASH | {"archetype": archetype})
    assert empty.sheet("Ash")["stats"] == dict(zip(("Cool", "Hard", "Sharp", "Tech", "Empathy"), scores, strict=True))
    assert empty.vitals("Ash") == (7, 4, "active")


def test_an_illegal_build_lists_all_its_faults(play):
    wrong = {
        "archetype": "Wizard",
        "moves": ["Hostile Action", "Ghost Entry"],
        "weapons": ["blades", "Monofilament Blades"],
        "addons": ["Overdrive"],
        "tool": "Overdrive",
    }
    message = str(play.refused("create_character", **ASH | wrong))
    faults = ("already means Ash", "Wizard", "no optional move", "taken twice", "3 add-ons, not 1", "no tool")
    assert [fault for fault in faults if fault not in message] == []


def test_the_anti_vehicle_weapon_is_no_integrated_weapon(empty):
    assert (
        empty.refused("create_character", **ASH | {"weapons": ["blades", "Anti-Vehicle Weapon"]}).code
        == "illegal_build"
    )


def test_the_builder_offers_the_whole_catalogue():
    offered = {step.key: (len(step.options), step.picks) for step in GAME.build_steps if not step.optional}
    assert offered == {"archetype": (5, 1), "moves": (7, 2), "weapons": (5, 2), "addons": (8, 3), "tool": (5, 1)}


def test_random_units_are_legal_and_have_flavour(tmp_path):
    play = Squad(tmp_path / "random.db", GAME.key, RandomDice(3))
    for _ in range(10):
        play.do("random_character")
    assert all(unit.chassis and unit.emotional_state and len(unit.behaviours) == 2 for unit in play.state.characters)


def test_a_fresh_sheet_exports_as_its_build(empty):
    flavour = {"player": "Ana", "vibe": "loyal", "behaviours": ["impulsivity"], "long_term_goal": "Rest"}
    empty.do("create_character", **ASH, **flavour)
    exported = GAME.export(empty.state, empty.state.characters[0])
    assert exported.keys() == ASH.keys() | flavour.keys()


def test_a_played_sheet_survives_toml_whole(play, empty):
    play.do("next_round")
    play.use("Bit", "multithreaded", mode="Back burner")
    play.roll("Bit", "Write Malware", STRONG, target="lift")
    play.roll("Bit", "Hostile Action", [4, 4], target="Walker", weapon="blades")
    play.do("add_modifier", character="Bit", amount=-1, kind="ongoing")
    play.do("add_alias", character="Bit", alias="Bitsy")
    play.do("lose_item", character="Bit", item="masker")
    for item in ("cannons", "rope"):
        play.do("gain_item", character="Bit", item=item)
    play.set("Bit", Cool=3)
    play.harm("Bit", 5)
    bit = play.state.character("Bit")
    empty.do("create_character", **tomllib.loads(tomlkit.dumps(GAME.export(play.state, bit))))
    assert empty.state.characters == [bit]
    empty.do("choose", character="Bit", options=[1])


def test_progress_is_checked_and_only_for_people(empty):
    for progress in ({"health": 8}, {"weapons": ["Sword"]}, {"mana": 3}, {"name": "Other"}, {"stats": {"Cool": 1}}):
        empty.refused("create_character", **ASH, progress=progress)
    hurt = Call("create_character", ASH | {"progress": {"health": 0}})
    assert not empty.campaign.play([hurt], actor="model")[0].ok
    empty.campaign.play([hurt])
    assert empty.status("Ash") == "incapacitated"


@pytest.mark.parametrize(
    ("before", "field", "value", "vitals"),
    [
        ({}, "health", 0, (0, 4, "incapacitated")),
        ({}, "integrity", 0, (7, 0, "shutdown")),
        ({}, "status", "rebooting", (7, 4, "rebooting")),
        ({}, "status", "incapacitated", (0, 4, "incapacitated")),
        ({}, "status", "shutdown", (7, 0, "shutdown")),
        ({"health": 0}, "health", 3, (3, 4, "active")),
        ({"health": 0, "integrity": 0}, "status", "active", (1, 1, "active")),
        ({"status": "rebooting"}, "status", "active", (7, 4, "active")),
    ],
)
def test_the_gms_edits_keep_the_status_true(play, before, field, value, vitals):
    play.set("Bit", **before)
    play.set("Bit", **{field: value})
    assert play.vitals("Bit") == vitals


def test_the_gm_can_give_a_move_back_and_an_npc_health(play):
    play.do("next_round")
    play.roll("Bit", "Breach Protocol", STRONG)
    play.set("Bit", moved=False)
    play.roll("Bit", "Breach Protocol", STRONG)
    play.set("Mob", health=12)
    assert play.harm("Mob", 2).text == "Mob takes 2 harm: health 10 of 12."


def test_references_follow_a_rename_and_go_with_a_removal(play):
    play.roll("Cog", "Emotional Diagnostics", STRONG, target="Clerk Osei")
    play.do("soft_move", text="The crane swings", target="Clerk Osei", harm=1)
    play.roll("Ash", "Hostile Action", STRONG, target="Clerk Osei", weapon="cannons")
    play.do("rename", character="Clerk Osei", name="Warden")
    play.do("choose", character="Ash", options=[1])
    assert (play.health("Warden"), play.state.threats[0].target) == (1, "Warden")
    assert play.do("get_odds", character="Cog", move="Hostile Action", target="Warden").data["bonus"] == 1
    play.do("remove", character="Warden")
    assert "Warden" not in play.state.model_dump_json()


def test_status_reads_out_what_matters(play):
    play.do("soft_move", text="The crane swings", target="Bit", harm=3)
    play.use("Ash", "Overdrive")
    play.roll("Ash", "Vector Shift", STRONG)
    table = play.do("get_status").text
    assert "Ash: health 7/7, integrity 4/4, Overdrive on, +1 forward (Vector Shift), has moved." in table
    assert "Round 1, Tactical phase: Bit, Cog and Dot to move." in table
    assert "The crane swings (3 harm, aimed at Bit)" in table
    assert play.do("get_status", character="Bit").text.startswith("Bit: health 7 of 7, integrity 4 of 4. Mask: Cool +1")


def test_the_state_does_not_grow_with_play(play):
    def scene():
        play.do("soft_move", text="The walker charges", target="Bit", harm=2)
        play.roll("Cog", "Emotional Diagnostics", STRONG, target="Mob")
        play.roll("Dot", "Hostile Action", STRONG, target="Walker", weapon="drones")
        play.do("resolve_threat", outcome="countered")
        play.do("start_scene")
        return len(play.state.model_dump_json())

    assert len({scene() for _ in range(5)}) == 1


def test_the_sample_sets_up_and_its_first_phrase_reboots_kestrel(empty):
    sample = tomllib.loads((files("tablehand.config") / "samples" / f"{GAME.key}.toml").read_text(encoding="utf-8"))
    for step in sample["setup"]:
        empty.do(step["call"], **step["args"])
    empty.harm("Kestrel", 5)
    assert (sample["try"][0], empty.vitals("Kestrel")) == ("Kestrel takes five harm", (2, 3, "rebooting"))
