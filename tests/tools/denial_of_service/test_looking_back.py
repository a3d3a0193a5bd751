import pytest

from tests.tools.denial_of_service.builds import STRONG

ATTACK = (
    "Ash's Hostile Action: 6+6, +2 Hard = 14, strong hit. Heavy Impact Gauntlets: 3 harm. "
    "Walker takes 2 harm (3, -1 armour): health 7 of 9."
)


@pytest.fixture
def fight(play):
    play.harm("Ash", 3)
    play.roll("Ash", "Hostile Action", STRONG, target="Walker", weapon="gauntlets")
    return play


@pytest.mark.parametrize("value", [None, 14, "14", "Hard"])
def test_a_roll_is_explained_without_inviting_its_picks_again(fight, value):
    fight.harm("Bit", 2)
    assert fight.do("explain", character="Ash", value=value).text == ATTACK


@pytest.mark.parametrize("value", [5, "health", "plating", 6])
def test_earlier_harm_is_explained_past_a_later_roll(fight, value):
    text = fight.do("explain", character="Ash", value=value).text
    assert text.endswith("Ash takes 2 harm (3, -1 Reinforced Plating): health 5 of 7.")


def test_a_recap_leaves_the_lists_of_picks_out(fight):
    assert fight.do("recap").data["events"][-1] == ATTACK


def test_undo_tells_only_the_gm_how_an_npc_now_stands(fight):
    undone = fight.do("undo")
    assert undone.text == f"Undone: {ATTACK} Now Walker: health 9/9, armour 1, machine."
    assert "9" not in undone.public_text
