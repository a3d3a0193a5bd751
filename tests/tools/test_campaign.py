import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablehand.rules.errors import MissingDetail
from tablehand.tools.calls import Call
from tablehand.tools.campaign import Campaign, Mode
from tablehand.tools.difference import apply, difference, inverse
from tablehand.tools.erasure import forget

SAIL = Call("sail", {"character": "Wren"})


def lengths(play):
    return [boat.lengths for boat in play.state.characters]


@pytest.mark.parametrize("said", ["sea holly", "SEA-HOLLY", "sea_holly", "SeaHolly", "Holly", "Séa Holly"])
def test_a_name_is_recorded_as_the_sheet_spells_it(race, said):
    assert race.attempt("sail", character=said, dice=[3]).call.args["character"] == "Sea Holly"


def test_a_player_stands_for_their_character(race):
    assert race.do("sail", character="ana", dice=[3]).text == "Wren sails 3 to 3."


def test_a_near_name_is_asked_about(race):
    refusal = race.refused("sail", character="Wern")
    assert isinstance(refusal, MissingDetail)
    assert refusal.choices == ("Wren",)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ({}, "character is missing"),
        ({"character": "Wren", "speed": 1}, "speed is not a known name"),
        ({"character": "Wren", "dice": [True]}, "should be a number"),
        ({"character": "Wren", "dice": [7]}, "from 1 to 6"),
        ({"character": "W" * 101}, "at most 100"),
        ({"character": "Nobody"}, "choose Wren or Sea Holly"),
    ],
)
def test_bad_arguments_name_their_cause(race, args, cause):
    assert cause in str(race.refused("sail", **args))


def test_one_utterance_is_one_step_and_its_refused_call_changes_nothing(race):
    race.dice.faces += [2, 5]
    records = race.campaign.play([SAIL, Call("sail", {"character": "Nobody"}), SAIL.with_args(character="Holly")])
    assert [record.ok for record in records] == [True, False, True]
    assert lengths(race) == [2, 5]
    race.do("undo")
    assert lengths(race) == [0, 0]


def test_all_or_nothing_keeps_nothing_after_a_refusal(race):
    race.campaign.play([SAIL.with_args(dice=[2]), Call("sail")], mode=Mode.ALL_OR_NOTHING)
    assert lengths(race) == [0, 0]
    assert Campaign(race.campaign.path).state == race.state


def test_undo_goes_further_back_and_redo_keeps_the_dice(race):
    race.dice.faces += [2, 5]
    race.do("sail", character="Wren")
    race.do("sail", character="Wren")
    assert race.do("undo").text == "Undone: Wren sails 5 to 7. Now Wren: 2 lengths."
    race.do("undo")
    assert lengths(race) == [0, 0]
    race.do("redo", steps=2)
    assert lengths(race) == [7, 0]
    assert race.refused("redo").code == "nothing_to_redo"


def test_a_new_step_ends_what_could_be_redone(race):
    race.do("sail", character="Wren", dice=[1])
    race.campaign.play([Call("undo"), SAIL.with_args(dice=[4])])
    assert lengths(race) == [4, 0]
    race.refused("redo")
    race.do("undo")
    assert lengths(race) == [0, 0]


def test_a_correction_keeps_the_dice_and_the_rest_of_the_step(race):
    race.dice.faces += [2, 5]
    race.campaign.play([SAIL, SAIL])
    (record,) = race.campaign.play([Call("sail", {"character": "Sea Holly"}, amends=1)], last_step=3)
    assert record.to_json()["amends"] is True
    assert lengths(race) == [2, 5]
    race.do("undo")
    assert lengths(race) == [0, 0]


def test_a_refused_correction_leaves_the_step_standing(race):
    race.do("sail", character="Wren", dice=[3])
    (record,) = race.campaign.play([Call("sail", {"character": "Wren", "dice": [9]}, amends=0)], last_step=3)
    assert record.outcome.code == "impossible_dice"
    assert lengths(race) == [3, 0]
    race.do("undo")
    assert lengths(race) == [0, 0]


def test_a_correction_never_lands_on_another_processs_step(race):
    mine = race.attempt("sail", character="Wren", dice=[3])
    Campaign(race.campaign.path).play([SAIL.with_args(dice=[1])])
    (record,) = race.campaign.play([Call("sail", {"character": "Wren", "dice": [6]}, amends=0)], last_step=mine.step)
    assert record.outcome.code == "nothing_to_amend"
    assert lengths(race) == [4, 0]


def test_a_dry_run_draws_none_of_the_campaigns_dice_and_keeps_nothing(race):
    assert race.campaign.play([SAIL, Call("set_spotlight", {"character": "Wren"})], mode=Mode.DRY_RUN)[0].ok
    assert race.campaign.play([Call("undo")], mode=Mode.DRY_RUN)[0].ok
    assert (lengths(race), race.campaign.spotlight) == ([0, 0], None)
    assert Campaign(race.campaign.path).state == race.state


def test_scratch_dice_are_kept_by_passing_the_call_back(race):
    race.dice.faces += [6]
    (record,) = race.campaign.play([SAIL], mode=Mode.SCRATCH)
    assert lengths(race) == [0, 0]
    race.campaign.play([record.call])
    assert lengths(race) == [6, 0]


@pytest.mark.parametrize("call", [Call("undo"), SAIL.with_args(overrule=True)])
def test_a_model_is_refused_what_only_a_person_may_do(race, call):
    assert race.campaign.play([call], actor="model")[0].outcome.code == "person_only"


def test_another_process_sees_steps_and_the_spotlight(race):
    other = Campaign(race.campaign.path)
    race.do("sail", character="Wren", dice=[3])
    race.do("set_spotlight", character="Wren")
    assert other.play([SAIL.with_args(dice=[1])])[0].text == "Wren sails 1 to 4."
    assert other.spotlight == "Wren"


JSON = st.recursive(
    st.none() | st.integers(2, 4) | st.text("ab", max_size=1),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text("ab", max_size=1), inner),
)


@given(JSON, JSON)
def test_a_difference_leads_both_ways(old, new):
    changes = list(difference({"x": old}, {"x": new}))
    document = {"x": copy.deepcopy(old)}
    apply(document, copy.deepcopy(changes))
    assert document == {"x": new}
    apply(document, inverse(changes))
    assert document == {"x": old}


def test_an_npcs_whole_name_is_not_taken_for_part_of_a_characters(race):
    race.do("add_npc", name="Holly")
    assert race.refused("sail", character="Holly").code == "npc"


def test_what_a_campaign_was_furnished_with_outlasts_undo_and_forget(race):
    race.campaign.furnish([Call("add_note", {"text": "Otto forges charts"})])
    race.do("undo")
    forget(race.campaign)
    assert race.do("recap", about="Otto").data["notes"] == ["Scene 1: Otto forges charts."]
