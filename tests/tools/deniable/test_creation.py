import tomllib
from importlib.resources import files

import pytest
import tomlkit

from tablehand.tools.dice import RandomDice
from tests.support.tables import Play
from tests.tools.deniable.builds import IDA, SKILLS, finish_scenes, roll, trait


def test_a_new_operative(solo):
    sheet = solo.sheet("ida")
    assert (sheet["skills"], sheet["xp"], sheet["level"], sheet["injuries"]) == (SKILLS, 0, 1, [])


def test_an_illegal_build_lists_all_its_faults(blank):
    build = IDA | {
        "skills": SKILLS | {"Drive": 4, "Juggling": 1, "burglary": 5},
        "perks": ["Ghost", "ghost", "Ghots", trait("Odd", -1, "Flying")],
        "flaws": [trait("Lucky", 1, "Will")],
    }
    told = str(blank.refused("create_character", **build))
    for fault in (
        '"Juggling" is not a skill',
        "Burglary is listed twice",
        "burglary is +5",
        "takes 1 at +4, not 2",
        "takes 2 at +3, not 1",
        "Ghost would be on the sheet twice",
        '"Ghots" is not a perk in the catalogue (perhaps Ghost)',
        '"Flying" is not a skill',
        "Odd is a perk",
        "Lucky is a flaw",
        "6 perks, not 4",
        "2 flaws, not 1",
    ):
        assert fault in told


def test_a_third_flaw_buys_nothing_at_first_level(blank):
    blank.refused("create_character", **IDA | {"perks": [*IDA["perks"], "Ghost"], "flaws": [*IDA["flaws"], "Burned"]})


def test_random_operatives_are_legal(tmp_path):
    play = Play(tmp_path / "random.db", "deniable", RandomDice(1))
    for number in range(20):
        sheet = play.do("random_character", name=f"Agent {number}").data
        assert sorted(sheet["skills"].values()) == [1, 1, 1, 1, 2, 2, 2, 3, 3, 4]
        assert (len(sheet["perks"]), len(sheet["flaws"])) == (6, 2)


def test_the_sample_sets_up(blank):
    sample = tomllib.loads(files("tablehand.config").joinpath("samples/deniable.toml").read_text())
    for step in sample["setup"]:
        blank.do(step["call"], **step["args"])
    assert "handler" in blank.do("recap", about="Ash").text


@pytest.mark.parametrize("overruled", [False, True])
def test_a_sheet_comes_back_whole_through_toml(solo, tmp_path, overruled):
    finish_scenes(solo, 11)
    solo.do("level_up", character="Ida", perk="Ghost", skill="Crafts", flaw="Burned", extra_perk="Polyglot")
    for severity in ("minor", "significant", "fatal"):
        solo.do("add_injury", character="Ida", severity=severity)
    solo.do("treat_injury", character="Ida")
    solo.do("pass_time", hours=1 / 3)
    for item in ("umbrella", "Go Bag", trait("Lockpicks", 5, "Crafts")):
        solo.do("gain_item", character="Ida", item=item)
    solo.do("add_alias", character="Ida", alias="Wren")
    solo.do("rename", character="Ida", name="Ida Stern")
    if overruled:
        solo.do("set_value", character="Ida", field="Notice", value=7)
        solo.do("set_value", character="Ida", field="flaws", value=[trait("Blessed", 1, "Will")])
    (operative,) = solo.state.characters
    saved = tomllib.loads(tomlkit.dumps(solo.campaign.game.export(solo.state, operative)))
    assert saved["progress"].get("overruled", False) == overruled
    other = Play(tmp_path / "other.db", "deniable")
    other.do("create_character", **saved)
    assert other.state.characters == [operative]


def test_a_sheet_typed_by_hand_is_checked_against_its_level(blank):
    progress = {"level": 2, "injuries": [{"name": "cut", "severity": "minor"}] * 4}
    told = str(blank.refused("create_character", **IDA | {"skills": SKILLS | {"Notice": 2}}, progress=progress))
    assert all(fault in told for fault in ("21 at most", "7 perks, not 6", "3 slots for minor injuries, not 4"))


def test_the_gm_can_set_and_clear_any_skill(solo):
    solo.do("set_value", character="Ida", field="tactics", value=2)
    assert roll(solo, dice=[2, 3, 4]).data["total"] == 11
    assert solo.do("set_value", character="Ida", field="Tactics", value=0).data["skills"] == SKILLS


def test_items_count_while_they_are_carried(solo):
    def total():
        return roll(solo, dice=[2, 3, 4]).data["total"]

    solo.do("gain_item", character="Ida", item="umbrella")
    solo.do("gain_item", character="Ida", item=trait("Street Map", 1, "tactics"))
    assert solo.do("gain_item", character="Ida", item="street map").idle
    assert total() == 10
    solo.do("gain_item", character="Ida", item=trait("Street Map", 2, "Tactics"))
    assert total() == 11
    solo.do("lose_item", character="Ida", item="street_map")
    assert total() == 9
    solo.refused("lose_item", character="Ida", item="Lockpicks")
    assert [item["name"] for item in solo.sheet("Ida")["equipment"]] == ["Skeleton Key", "umbrella"]


def test_the_sheet_in_the_manual_is_legal(blank, pytestconfig):
    manual = (pytestconfig.rootpath / "docs/solo.md").read_text(encoding="utf-8")
    sheet = blank.do("create_character", **tomllib.loads(manual.split("```toml")[1].split("```")[0])).data
    assert (sheet["xp"], sheet["recovery"][0]["hours_left"]) == (4, 100)
