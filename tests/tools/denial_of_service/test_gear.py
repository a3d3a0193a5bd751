import pytest

from tests.tools.denial_of_service.builds import STRONG


def test_overdrive_helps_only_hostile_action_while_on(play):
    play.use("Ash", "Overdrive")
    assert play.attempt("use_gear", character="Ash", gear="Overdrive").step is None
    assert [play.bonus("Ash", move) for move in ("Hostile Action", "Hostile Action", "Intercept Harm")] == [3, 3, 2]
    play.use("Ash", "Overdrive", active=False)
    assert play.bonus("Ash", "Hostile Action") == 2


@pytest.mark.parametrize(
    ("mode", "move", "other"),
    [
        ("Predictive strike", "Hostile Action", "Intercept Harm"),
        ("predictive_guard", "Intercept Harm", "Hostile Action"),
    ],
)
def test_a_prediction_waits_for_its_own_move(play, mode, move, other):
    for _ in range(2):
        play.use("Bit", "Multithreaded Processing", mode=mode)
    assert [play.bonus("Bit", each) for each in (other, move, move)] == [-1, 0, -1]


def test_one_multithreaded_choice_a_round(play):
    play.do("next_round")
    assert play.refused("use_gear", character="Bit", gear="multithreaded").argument == "mode"
    play.use("Bit", "multithreaded", mode="Back burner")
    play.use("Bit", "multithreaded", mode="Predictive strike")
    assert play.bonus("Bit", "Hostile Action") == 0
    assert play.cannot_roll("Bit", "Breach Protocol").code == "already_moved"
    play.use("Bit", "multithreaded", active=False)
    assert play.refused("use_gear", character="Bit", gear="multithreaded", mode="Back burner").code == "mode_spent"


def test_siege_mode_allows_no_cover_and_no_vector_shift(play):
    play.use("Dot", "Siege Mode")
    assert play.cannot_roll("Dot", "Vector Shift").code == "immobile"
    assert "no cover in Siege Mode" in play.harm("Dot", 3, cover=2).text
    assert play.health("Dot") == 4


def test_the_sensor_web_always_helps_parse_environment(play):
    assert (play.bonus("Cog", "Parse Environment"), play.bonus("Cog", "Breach Protocol")) == (0, 0)
    assert "invisible" in play.roll("Cog", "Parse Environment", STRONG).text


def test_adaptive_optics_help_while_the_scenes_visibility_is_poor(play):
    assert "always on" in play.use("Bit", "Adaptive Optics").text
    assert play.bonus("Bit", "Parse Environment") == 1
    play.do("set_visibility", poor=True)
    assert [play.bonus(name, "Parse Environment") for name in ("Bit", "Dot")] == [2, 2]
    assert play.bonus("Bit", "Breach Protocol") == 2
    play.do("start_scene")
    assert play.bonus("Bit", "Parse Environment") == 1


def test_medical_protocols_heal_1_as_the_units_move(play):
    play.do("next_round")
    assert play.refused("use_gear", character="Cog", gear="Medical Protocols", target="Bit").code == "unhurt"
    play.harm("Bit", 3)
    play.use("Cog", "Medical Protocols", target="Bit")
    assert play.health("Bit") == 5
    assert play.refused("use_gear", character="Cog", gear="Medical Protocols", target="Bit").code == "already_moved"


def test_a_medic_can_treat_itself(play):
    play.harm("Cog", 3)
    play.use("Cog", "Medical Protocols")
    assert play.health("Cog") == 5


@pytest.mark.parametrize(
    ("gear", "is_move"),
    [
        ("Rapid Welding Kit", True),
        ("EM Scrambler Puck", True),
        ("Signal Masker", True),
        ("Restraint Gel Pods", True),
        ("Anti-Vehicle Weapon", True),
        ("Overdrive", False),
        ("Siege Mode", False),
        ("Reinforced Plating", False),
    ],
)
def test_a_tool_is_a_move_and_an_add_on_is_free(play, gear, is_move):
    play.attempt("gain_item", character="Ash", item=gear)
    play.do("next_round")
    play.use("Ash", gear)
    assert (play.sheet("Ash")["moved"], play.state.phase) == (is_move, "tactical" if is_move else "soft")
    play.use("Ash", gear, active=False)


@pytest.mark.parametrize(("name", "tool"), [("Dot", "EM Scrambler Puck"), ("Cog", "Restraint Gel Pods")])
def test_single_use_tools_stay_spent_until_restocked(play, name, tool):
    play.use(name, tool)
    play.do("start_scene")
    assert play.refused("use_gear", character=name, gear=tool).code == "spent"
    play.do("restock", character=name)
    play.use(name, tool)
    play.do("gain_item", character=name, item=tool)
    play.use(name, tool)


def test_gel_pods_restrain_without_harm(play):
    play.use("Cog", "gel pods", target="Osei")
    assert (play.sheet("Clerk Osei")["restrained"], play.health("Clerk Osei")) == (True, 4)


def test_the_welding_kit_warns_when_used_without_cooling(play):
    play.do("gain_item", character="Ash", item="welding kit")
    assert ["overheat" in play.use("Ash", "welder").text for _ in range(2)] == [False, True]
    play.do("pass_time", hours=1)
    assert "overheat" not in play.use("Ash", "welder").text


def test_using_a_weapon_offers_the_attack(play):
    offer = play.refused("use_gear", character="Ash", gear="cannons", target="Walker")
    play.dice.faces = [6, 6]
    play.campaign.play(offer.calls)
    assert play.health("Walker") == 8


def test_catalogue_gear_takes_effect_when_gained_and_stops_when_lost(play):
    play.do("gain_item", character="Bit", item="reinforced plating (light)")
    play.harm("Bit", 2)
    assert play.refused("gain_item", character="Bit", item="plating").code == "already_held"
    play.use("Ash", "Overdrive")
    play.do("lose_item", character="Ash", item="overdrive")
    assert (play.health("Bit"), play.bonus("Ash", "Hostile Action")) == (7, 2)


def test_anything_else_is_plain_inventory(play):
    for _ in range(2):
        play.do("gain_item", character="Bit", item="Red Keycard")
    play.do("lose_item", character="Bit", item="keycard")
    assert play.sheet("Bit")["inventory"] == ["Red Keycard"]
    assert "Red Keycard" in str(play.refused("lose_item", character="Bit", item="rope"))
