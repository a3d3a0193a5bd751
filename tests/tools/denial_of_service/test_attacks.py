import pytest

from tablehand.tools.calls import Offer
from tests.tools.denial_of_service.builds import MISS, STRONG


def attack(play, name, target, weapon, dice=STRONG, **args):
    return play.roll(name, "Hostile Action", dice, target=target, weapon=weapon, **args)


@pytest.mark.parametrize(
    ("weapon", "unarmoured", "armoured", "from_siege"),
    [
        ("Kinetic Burst Cannons", 2, 1, 3),
        ("Monofilament Blades", 3, 3, 3),
        ("Stun Pulse Emitter", 0, 0, 0),
        ("Assault Drone Swarm", 1, 0, 2),
        ("Heavy Impact Gauntlets", 3, 2, 3),
        ("Anti-Vehicle Weapon", 4, 4, 5),
    ],
)
def test_weapon_harm(play, weapon, unarmoured, armoured, from_siege):
    play.attempt("gain_item", character="Ash", item=weapon)

    def dealt(target, dice):
        play.use("Ash", "Anti-Vehicle Weapon")
        before = play.sheet(target)["harm_taken"]
        attack(play, "Ash", target, weapon, dice)
        return play.sheet(target)["harm_taken"] - before

    assert [dealt("Mob", [2, 2]), dealt("Mob", [2, 3]), dealt("Walker", STRONG)] == [0, unarmoured, armoured]
    play.use("Ash", "Siege Mode")
    assert dealt("Mob", STRONG) == from_siege


def test_the_stun_emitter_stops_all_but_machines_for_the_scene(play):
    attack(play, "Bit", "Mob", "stunner", MISS)
    assert play.status("Mob") == "active"
    for target in ("Clerk Osei", "Walker"):
        attack(play, "Bit", target, "stunner", [4, 4])
    assert (play.status("Clerk Osei"), play.health("Clerk Osei"), play.status("Walker")) == (
        "incapacitated",
        4,
        "active",
    )
    play.do("end_scene")
    assert play.status("Clerk Osei") == "active"


def test_drones_roll_hard_and_harass_once(play):
    assert attack(play, "Dot", "Walker", "drones", [4, 4]).data["total"] == 7
    assert attack(play, "Dot", "Walker", "drones", [4, 4]).data["total"] == 8
    assert play.bonus("Cog", "Hostile Action", target="Walker") == 1


def test_the_anti_vehicle_weapon_is_set_up_before_each_shot(play):
    for _ in range(2):
        assert play.cannot_roll("Ash", "Hostile Action", weapon="Anti-Vehicle Weapon").code == "needs_setup"
        play.use("Ash", "Anti-Vehicle Weapon")
        assert "loud" in attack(play, "Ash", "Walker", "Anti-Vehicle Weapon", MISS).text


@pytest.mark.parametrize(
    ("name", "weapon", "target", "before", "after"),
    [
        ("Ash", "cannons", "Walker", 8, 7),
        ("Dot", "drones", "Walker", 9, 8),
        ("Dot", "cannons", "Ash", 7, 5),
        ("Dot", "drones", "Bit", 7, 5),
        ("Bit", "blades", "Walker", 6, 5),
    ],
)
def test_additional_harm_is_part_of_the_same_attack(play, name, weapon, target, before, after):
    attack(play, name, target, weapon)
    assert play.health(target) == before
    play.do("choose", character=name, options=[1, 2])
    assert play.health(target) == after


@pytest.mark.parametrize(("siege", "health"), [(False, 2), (True, 1)])
def test_one_attack_overloads_once_additional_harm_included(play, siege, health):
    play.use("Ash", "Anti-Vehicle Weapon")
    play.use("Ash", "Siege Mode", active=siege)
    attack(play, "Ash", "Bit", "Anti-Vehicle Weapon")
    play.do("choose", character="Ash", options=[1])
    assert play.vitals("Bit") == (health, 3, "rebooting")


def test_an_opening_is_one_forward_for_the_ally_named(play):
    attack(play, "Ash", "Walker", "cannons")
    assert play.refused("choose", character="Ash", options=[3], ally="Ash").code == "needs_ally"
    play.do("choose", character="Ash", options=[3], ally="Cog")
    assert [play.bonus("Cog", "Breach Protocol") for _ in range(2)] == [1, 0]


def test_an_opening_without_an_ally_stands_and_asks(play):
    attack(play, "Ash", "Walker", "cannons")
    question = play.do("choose", character="Ash", options=[1, 3]).question
    assert (play.health("Walker"), question.choices) == (7, ("Bit", "Cog", "Dot"))
    play.do(question.call.tool, **question.call.args, **{question.argument: "Cog"})
    assert play.bonus("Cog", "Breach Protocol") == 1
    assert play.refused("choose", character="Ash", ally="Bit").code == "nothing_to_choose"


@pytest.mark.parametrize(
    ("name", "move", "dice", "picks", "options"),
    [
        ("Ash", "Hostile Action", STRONG, 2, 3),
        ("Ash", "Hostile Action", [3, 3], 1, 3),
        ("Ash", "Parse Environment", STRONG, 3, 4),
        ("Ash", "Parse Environment", [4, 4], 1, 4),
        ("Cog", "Emotional Diagnostics", STRONG, 2, 5),
        ("Cog", "Emotional Diagnostics", [3, 3], 1, 5),
        ("Cog", "Emotional Diagnostics", MISS, 1, 5),
        ("Cog", "Synthetic Rapport", STRONG, 2, 4),
        ("Cog", "Synthetic Rapport", [3, 3], 1, 4),
    ],
)
def test_how_many_picks_from_how_many_options(play, name, move, dice, picks, options):
    play.roll(name, move, dice)
    choice = play.campaign.game.open_choices(play.state)[-1]
    assert (choice.picks, len(choice.choices)) == (picks, options)
    for wrong in ([options + 1], [1, 1], list(range(1, picks + 2))):
        assert play.refused("choose", character=name, options=wrong).code == "bad_pick"
    for number in range(1, picks + 1):
        play.do("choose", character=name, options=[number])
    assert play.refused("choose", character=name, options=[options]).code == "nothing_to_choose"


@pytest.mark.parametrize("move", ["Hostile Action", "Parse Environment", "Synthetic Rapport"])
def test_a_miss_leaves_no_picks(play, move):
    play.roll("Cog", move, MISS)
    assert play.refused("choose", character="Cog", options=[1]).code == "nothing_to_choose"


@pytest.mark.parametrize(
    "calls",
    [
        [{"options": [1], "complication": 4}],
        [{"options": [1]}, {"complication": 4}],
        [{"complication": 2}, {"options": [1]}],
    ],
)
def test_the_complication_comes_with_before_or_after_the_pick(play, calls):
    attack(play, "Ash", "Walker", "cannons", [3, 3])
    assert play.refused("choose", character="Ash", complication=5).code == "bad_pick"
    for args in calls:
        play.do("choose", character="Ash", **args)
    assert (play.health("Walker"), play.campaign.game.open_choices(play.state)) == (7, [])


def test_harm_in_return_is_asked_for_and_a_strong_hit_has_no_complication(play):
    attack(play, "Ash", "Walker", "cannons", [3, 3])
    question = play.do("choose", character="Ash", options=[2], complication=1).question
    assert (question.call.tool, question.argument, play.health("Ash")) == ("apply_harm", "harm", 7)
    attack(play, "Ash", "Walker", "cannons")
    assert play.refused("choose", character="Ash", options=[1, 2], complication=1).code == "nothing_to_choose"


def test_picks_stay_open_until_the_round_ends(play):
    play.do("next_round")
    attack(play, "Ash", "Walker", "cannons")
    play.phases(2)
    play.do("choose", character="Ash", options=[2])
    play.do("next_round", overrule=True)
    assert play.refused("choose", character="Ash", options=[1]).code == "nothing_to_choose"


def test_two_rolls_can_both_have_picks_open(play):
    attack(play, "Bit", "Walker", "blades", [4, 4])
    play.roll("Bit", "Parse Environment", [3, 3])
    assert "asks: the biggest threat" in play.do("choose", character="Bit", options=[1]).text
    play.do("choose", character="Bit", options=[1])
    assert play.health("Walker") == 5


def test_the_fourth_rapport_pick_is_a_bonus_about_that_person_for_the_scene(play):
    play.roll("Cog", "Synthetic Rapport", STRONG, target="Clerk Osei")
    play.do("choose", character="Cog", options=[1, 4])
    assert [play.bonus("Cog", "Intercept Harm", target=name) for name in ("Clerk Osei", "Mob")] == [1, 0]
    play.do("end_scene")
    assert play.bonus("Cog", "Intercept Harm", target="Clerk Osei") == 0


def test_an_unknown_target_is_offered_as_an_npc_and_the_roll_kept(play):
    offer = play.cannot_roll("Ash", "Hostile Action", target="the Turret", weapon="cannons", dice=[6, 6])
    assert isinstance(offer, Offer)
    assert [record.ok for record in play.campaign.play(offer.calls)] == [True, True]
    assert play.sheet("Turret")["harm_taken"] == 2


def test_a_near_match_is_asked_about_and_a_system_needs_no_npc(play):
    question = play.cannot_roll("Ash", "Hostile Action", target="Wolker")
    assert (question.argument, question.choices) == ("target", ("Walker",))
    play.roll("Bit", "Breach Protocol", STRONG, target="Wolker")
    assert len(play.state.npcs) == 3


def test_players_are_not_told_what_an_attack_dealt(play):
    result = attack(play, "Ash", "Walker", "gauntlets")
    assert "Walker takes 2 harm (3, -1 armour): health 7 of 9." in result.text
    assert "Walker is hit." in result.public_text
    assert "health" not in result.public_text + play.do("choose", character="Ash", options=[1]).public_text
    view = play.campaign.game.players_view(play.state, play.clock.now)
    assert view["npcs"][0] == {"name": "Walker", "status": "active", "restrained": False}
    assert "harm_dealt" not in str(view)


def test_a_new_number_in_a_group_is_offered_like_its_fellows(play):
    play.do("add_npc", name="Guard", count=2, health=5, armour=1)
    offer = play.cannot_roll("Ash", "Hostile Action", target="guard 3", weapon="gauntlets", dice=[6, 6])
    assert [record.ok for record in play.campaign.play(offer.calls)] == [True, True]
    assert [play.sheet(f"Guard {number}")["health"] for number in (1, 2, 3)] == [5, 5, 3]


def test_a_weak_hit_shows_one_numbered_list_at_a_time(play):
    rolled = play.roll("Ash", "Hostile Action", [3, 3], target="Walker", weapon="gauntlets")
    assert rolled.text.endswith("3, an opening for an ally. Then the GM picks a complication.")
    assert "harm in return" not in play.do("choose", character="Ash", options=[3]).text  # it asks for the ally first
    assert "complication: 1, harm in return;" in play.do("choose", character="Ash", ally="Bit").text
    assert play.do("choose", character="Ash", complication=3).text == "Ash's complication: unintended damage."
