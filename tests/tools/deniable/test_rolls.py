from fractions import Fraction
from itertools import product

import pytest

from tablehand.rules.errors import MissingDetail
from tablehand.tools.calls import Call
from tests.tools.deniable.builds import roll


def test_a_test_adds_skill_perks_flaws_equipment_and_modifier(solo):
    solo.dice.faces = [2, 3, 4]
    result = roll(solo, "burglary", modifier=-1, target_number=14)
    assert (result.data["dice"], result.data["total"], result.data["success"]) == ([2, 3, 4], 14, True)
    assert result.text == (
        "Ida tests Burglary against 14 (hard): "
        "2+3+4, +4 Burglary, +1 Nimble, -2 Tremor, +3 Skeleton Key, -1 modifier = 14. Success."
    )


@pytest.mark.parametrize(("dice", "success"), [([3, 4, 4], True), ([3, 3, 4], False)])
def test_an_untrained_skill_meets_eleven_by_default(solo, dice, success):
    data = roll(solo, dice=dice).data
    assert (data["total"], data["target_number"], data["success"], data["critical"]) == (sum(dice), 11, success, None)


def test_target_numbers_are_a_setting(solo):
    named = {"easy": 8, "standard": 11, "hard": 14, "very hard": 17, "near impossible": 20}
    assert solo.state.settings.target_numbers == named
    solo.do("change_setting", setting="standard", value=12)
    assert not roll(solo, dice=[3, 4, 4]).data["success"]
    assert "near impossible" in str(solo.refused("change_setting", setting="target_numbers", value={"easy": 3}))


@pytest.mark.parametrize(
    ("dice", "target", "success", "critical"),
    [
        ([6, 6, 1], 20, True, "success"),
        ([6, 6, 6], 30, True, "success"),
        ([1, 1, 6], 11, False, "failure"),
        ([1, 6, 1], 8, True, "failure"),
        ([1, 1, 1], 8, False, "failure"),
        ([5, 5, 5], 17, False, None),
        ([1, 2, 6], 8, True, None),
    ],
)
def test_criticals(solo, dice, target, success, critical):
    result = roll(solo, dice=dice, target_number=target)
    assert (result.data["success"], result.data["critical"], result.question) == (success, critical, None)


def test_snake_eyes_can_be_set_to_always_fail(solo):
    solo.do("change_setting", setting="snake eyes always fail", value=True)
    assert not roll(solo, dice=[1, 6, 1], target_number=8).data["success"]


@pytest.mark.parametrize("total", range(3, 19))
def test_a_sum_proves_a_critical_or_asks_or_rules_one_out(solo, total):
    result = roll(solo, dice_total=total)
    assert result.data["critical"] == {3: "failure", 4: "failure", 17: "success", 18: "success"}.get(total)
    assert result.data["success"] == (total >= 11)
    assert bool(result.question) == (total in (5, 6, 7, 8, 13, 14, 15, 16))


@pytest.mark.parametrize(
    ("total", "answer", "success", "critical"),
    [(13, "yes", True, "success"), (13, "no", False, None), (8, True, False, "failure")],
)
def test_the_answer_about_a_double_settles_the_roll_once(solo, total, answer, success, critical):
    question = roll(solo, dice_total=total, target_number=17).question
    data = solo.do(question.call.tool, **{question.argument: answer}).data
    assert (data["total"], data["success"], data["critical"]) == (total, success, critical)
    assert solo.refused("confirm_double", double=True).code == "nothing_asked"


def test_a_later_roll_closes_the_question(solo):
    roll(solo, dice_total=13)
    roll(solo, dice_total=10)
    solo.refused("confirm_double", double=True)


def test_an_invoked_trait_counts_once_and_only_when_called_on(solo):
    assert roll(solo, "Drive", dice=[2, 3, 4]).data["total"] == 12
    assert roll(solo, "Drive", dice=[2, 3, 4], invoke=["rally-days", "Rally Days"]).data["total"] == 14
    assert roll(solo, "Athletics", dice=[2, 3, 4], invoke=["Vertigo"]).data["total"] == 9
    assert roll(solo, "Burglary", dice=[2, 3, 4], invoke=["Nimble"]).data["total"] == 15


@pytest.mark.parametrize(
    "args",
    [
        {"invoke": ["Rally Days"]},
        {"invoke": ["Jetpack"]},
        {"skill": "Juggling"},
        {"dice": [1, 2]},
        {"dice": [1, 2, 7]},
        {"dice_total": 19},
        {"target_number": 0},
    ],
)
def test_a_refused_roll_draws_no_dice(solo, args):
    solo.dice.faces = [1, 2, 3]
    solo.refused("roll_skill", **{"character": "Ida", "skill": "Will"} | args)
    assert solo.dice.faces == [1, 2, 3]


def test_the_terms_are_stated_before_physical_dice_are_asked_for(solo):
    solo.do("change_setting", setting="physical_dice", value=True)
    asked = solo.refused("roll_skill", character="Ida", skill="Will", stakes="her nerve")
    assert isinstance(asked, MissingDetail)
    assert str(asked).startswith("Ida tests Will against 11 (standard). At stake: her nerve. Roll 3d6")


def test_a_correction_keeps_the_dice(solo):
    solo.dice.faces = [2, 3, 4]
    roll(solo)
    corrected = Call("roll_skill", {"character": "Ida", "skill": "Will"}, amends=0)
    (record,) = solo.campaign.play([corrected], last_step=2)
    assert (record.outcome.data["dice"], record.outcome.data["total"]) == ([2, 3, 4], 11)


@pytest.mark.parametrize("always_fail", [False, True])
@pytest.mark.parametrize("target", [3, 11, 14, 20, 40])
def test_odds_match_a_count_of_all_216_throws(solo, target, always_fail):
    solo.do("change_setting", setting="snake_eyes_always_fail", value=always_fail)
    wins = sum(
        dice.count(6) > 1 or (sum(dice) + 5 >= target and not (always_fail and dice.count(1) > 1))
        for dice in product(range(1, 7), repeat=3)
    )
    data = solo.do("get_odds", character="Ida", skill="Drive", target_number=target, invoke=["Rally Days"]).data
    assert data["success"] == float(Fraction(wins, 216))
    assert data["critical_success"] == data["critical_failure"] == 16 / 216


def test_the_sheet_shows_the_same_odds(solo):
    assert "50% to succeed" in solo.do("get_odds", character="Ida", skill="Tactics").text
    assert solo.sheet("Ida")["odds"]["Tactics"] == {"bonus": 0, "chance": 0.5}
