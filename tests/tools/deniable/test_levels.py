import re

import pytest

from tests.tools.deniable.builds import finish_scenes, roll, trait


@pytest.fixture
def veteran(solo):
    solo.do("set_value", character="Ida", field="xp", value=100)
    return solo


def raising(skill):
    return {"character": "Ida", "perk": trait(f"Knack for {skill}", 0), "skill": skill}


def test_a_scene_pays_one_xp_if_something_was_rolled_noted_or_narrated(solo):
    assert "no XP" in solo.do("start_scene").text
    roll(solo, dice=[2, 3, 4])
    solo.do("start_scene", title="Docks")
    solo.do("add_note", text="Fog")
    solo.do("end_scene")
    solo.do("start_scene")
    assert solo.sheet("Ida")["xp"] == 2
    solo.campaign.tell("player", "I wait.")
    solo.do("end_scene")
    assert solo.do("end_scene").idle
    assert solo.sheet("Ida")["xp"] == 3
    solo.do("undo")
    assert solo.sheet("Ida")["xp"] == 2


def test_a_scene_that_has_ended_is_never_paid_for_again(solo):
    solo.do("add_note", text="Fog")
    solo.do("end_scene")
    solo.do("pass_time", hours=1)
    assert solo.do("end_scene").text == "Scene 2 ends. It had no roll, note or narration, so no XP."
    assert solo.sheet("Ida")["xp"] == 1


def test_a_level_takes_ten_xp_and_the_example_given_is_legal(solo):
    finish_scenes(solo, 9)
    assert solo.refused("level_up", character="Ida", perk="Ghost").code == "not_enough_xp"
    perk, skill = re.search(
        r'Level 2 is due.*"level up with (.+) and raise (\w+)"', finish_scenes(solo, 1).text
    ).groups()
    assert solo.sheet("Ida")["level"] == 1
    sheet = solo.do("level_up", character="Ida", perk=perk, skill=skill).data
    assert (sheet["level"], sheet["xp"], len(sheet["perks"])) == (2, 10, 7)
    solo.refused("level_up", character="Ida", perk="Ghost")


def test_a_flaw_and_an_extra_perk_come_together(veteran):
    level = {"character": "Ida", "perk": "Ghost"}
    assert veteran.refused("level_up", **level, flaw="Burned").argument == "extra_perk"
    assert "only with a new flaw" in str(veteran.refused("level_up", **level, extra_perk="Dead Eye"))
    assert "twice" in str(veteran.refused("level_up", **level, flaw="Burned", extra_perk="ghost"))
    sheet = veteran.do("level_up", **level, flaw=trait("Limp", -1, "Stealth"), extra_perk="Dead Eye").data
    assert (len(sheet["perks"]), len(sheet["flaws"])) == (8, 3)


def test_a_level_taken_without_its_skill_step_says_so(veteran):
    assert "No skill was raised" in veteran.do("level_up", character="Ida", perk="Ghost").text


def test_the_books_example_of_the_pyramid(veteran):
    veteran.do("level_up", **raising("Athletics"))
    veteran.refused("level_up", **raising("Crafts"))
    veteran.do("level_up", **raising("Notice"))
    skills = veteran.do("level_up", **raising("Crafts")).data["skills"]
    assert (skills["Athletics"], skills["Notice"], skills["Crafts"]) == (2, 1, 2)


def test_higher_rises_keep_the_pyramid_and_stop_at_four(veteran):
    for skill in ("Fight", "Drive", "Burglary"):
        assert veteran.refused("level_up", **raising(skill)).code == "illegal_level"
    veteran.do("level_up", **raising("Athletics"))
    assert veteran.do("level_up", **raising("Fight")).data["skills"]["Fight"] == 3
    assert veteran.do("level_up", **raising("Drive")).data["skills"]["Drive"] == 4


def test_a_strict_pyramid_makes_no_exception(veteran):
    veteran.do("change_setting", setting="strict_pyramid", value=True)
    veteran.refused("level_up", **raising("Athletics"))
    veteran.do("level_up", **raising("Notice"))
    assert veteran.do("level_up", **raising("Athletics")).data["skills"]["Athletics"] == 2
