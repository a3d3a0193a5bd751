import pytest

from tests.tools.denial_of_service.builds import STRONG


@pytest.mark.parametrize(
    ("harm", "piercing", "bare", "plated"),
    [
        (0, False, (7, 4), (7, 4)),
        (1, False, (7, 4), (7, 4)),
        (2, False, (5, 4), (7, 4)),
        (3, False, (4, 4), (5, 4)),
        (4, False, (3, 4), (4, 4)),
        (5, False, (2, 3), (3, 4)),
        (6, False, (1, 3), (2, 3)),
        (1, True, (6, 4), (6, 4)),
        (5, True, (2, 3), (2, 3)),
    ],
)
def test_harm_through_armour(play, harm, piercing, bare, plated):
    for name, expected in (("Bit", bare), ("Ash", plated)):
        play.harm(name, harm, armour_piercing=piercing)
        assert play.vitals(name) == (*expected, "active" if expected[1] == 4 else "rebooting")


@pytest.mark.parametrize(
    ("name", "harm", "args", "health"),
    [
        ("Bit", 2, {"cover": 1}, 7),
        ("Bit", 3, {"cover": True}, 5),
        ("Ash", 3, {"cover": 1}, 7),
        ("Ash", 6, {"cover": 2}, 4),
        ("Ash", 2, {"cover": 9}, 7),
        ("Ash", 3, {"cover": 2, "armour_piercing": True}, 4),
        ("Walker", 2, {}, 8),
        ("Walker", 3, {"cover": 1}, 8),
        ("Walker", 2, {"armour_piercing": True}, 7),
        ("Clerk Osei", 1, {}, 3),
        ("Clerk Osei", 9, {}, 0),
    ],
)
def test_cover_and_npc_armour(play, name, harm, args, health):
    play.harm(name, harm, **args)
    assert play.health(name) == health


@pytest.mark.parametrize(("name", "harm", "health"), [("Bit", 1, 7), ("Bit", 2, 6), ("Bit", 5, 3), ("Ash", 3, 6)])
def test_built_in_armour_can_be_set_to_always_subtract(play, name, harm, health):
    play.do("change_setting", setting="armour_always_subtracts", value=True)
    play.harm(name, harm)
    assert play.vitals(name) == (health, 4, "active")


def test_replies_show_the_arithmetic(play):
    assert play.harm("Bit", 3).text == "Bit takes 3 harm: health 4 of 7."
    assert play.harm("Ash", 3).text == "Ash takes 2 harm (3, -1 Reinforced Plating): health 5 of 7."
    assert play.harm("Bit", 1).text == "Bit takes no harm (1, -1 built-in armour): health 4 of 7."
    assert "More than 4 harm is an overload, so Cog reboots" in play.harm("Cog", 5).text


def test_a_hit_can_both_incapacitate_and_overload(play):
    play.harm("Bit", 9)
    assert play.vitals("Bit") == (0, 3, "incapacitated")


def test_overload_counts_the_hit_and_not_the_health_lost(play):
    play.set("Bit", health=2)
    play.harm("Bit", 5)
    assert play.vitals("Bit") == (0, 3, "incapacitated")


def test_an_incapacitated_unit_neither_moves_nor_heals_until_the_scene_ends(play):
    play.harm("Bit", 4)
    play.harm("Bit", 4)
    assert play.cannot_roll("Bit", "Breach Protocol", overrule=True).code == "incapacitated"
    assert play.refused("heal", character="Bit", harm=2).code == "incapacitated"
    play.do("pass_time", hours=5)
    play.do("next_round")
    assert play.vitals("Bit") == (0, 4, "incapacitated")
    play.do("end_scene")
    assert play.vitals("Bit") == (1, 4, "active")


def test_four_reboots_shut_a_unit_down_for_good(play):
    play.harm("Bit", 7)
    for _ in range(3):
        play.do("trigger_reboot", character="Bit")
    assert play.refused("trigger_reboot", character="Bit").code == "shutdown"
    play.harm("Bit", 6)
    play.do("end_scene")
    play.do("pass_time", hours=100)
    assert play.vitals("Bit") == (0, 0, "shutdown")
    assert play.cannot_roll("Bit", "Breach Protocol").code == "shutdown"
    assert play.refused("heal", character="Bit", harm=1).code == "shutdown"


def test_a_reboot_switches_overdrive_and_siege_mode_off(play):
    play.use("Ash", "Overdrive")
    play.use("Ash", "Siege Mode")
    play.do("trigger_reboot", character="Ash")
    assert play.sheet("Ash")["in_use"] == []
    assert play.vitals("Ash") == (7, 3, "rebooting")


@pytest.mark.parametrize(
    ("phases", "has_moved", "rounds_out"), [(1, False, 1), (2, False, 1), (2, True, 2), (3, False, 2), (4, False, 2)]
)
def test_which_turn_a_reboot_loses(play, phases, has_moved, rounds_out):
    play.phases(phases)
    if has_moved:
        play.roll("Bit", "Breach Protocol", STRONG)
    play.harm("Bit", 5)
    play.clock.now += 300
    for passed in range(rounds_out):
        assert play.vitals("Bit") == (2 + passed, 3, "rebooting")
        play.do("next_round")
    assert play.vitals("Bit") == (2 + rounds_out, 3, "active")


def test_a_second_reboot_costs_a_point_and_no_further_turn(play):
    play.phases(1)
    play.do("trigger_reboot", character="Bit")
    assert play.cannot_roll("Bit", "Breach Protocol").code == "rebooting"
    play.phases(2)
    play.do("trigger_reboot", character="Bit")
    play.do("next_round")
    assert play.vitals("Bit") == (7, 2, "active")


@pytest.mark.parametrize(("tool", "args"), [("next_round", {}), ("pass_time", {"hours": 0.001}), ("end_scene", {})])
def test_in_free_play_a_reboot_is_soon_over(play, tool, args):
    play.do("trigger_reboot", character="Bit")
    assert play.cannot_roll("Bit", "Breach Protocol").code == "rebooting"
    play.do(tool, **args)
    assert play.status("Bit") == "active"


@pytest.mark.parametrize(("hours", "health"), [(0.01, 3), (1 / 60, 7), (0.0166, 7), (8, 7)])
def test_a_minute_restores_health(play, hours, health):
    play.harm("Bit", 4)
    play.do("pass_time", hours=hours)
    assert play.health("Bit") == health


def test_overdrive_blocks_all_healing_until_the_scene_ends(play):
    play.set("Ash", health=3)
    play.use("Ash", "Overdrive")
    assert play.refused("heal", character="Ash", harm=1).code == "overdrive"
    assert play.refused("use_gear", character="Cog", gear="Medical Protocols", target="Ash").code == "overdrive"
    play.do("pass_time", hours=1)
    play.do("next_round")
    play.do("end_scene")
    assert (play.health("Ash"), play.sheet("Ash")["in_use"]) == (3, [])


def test_healing_stops_at_full_health(play):
    play.harm("Bit", 2)
    assert play.do("heal", character="Bit", harm=5).text == "Bit heals 2: health 7 of 7."
    assert play.attempt("heal", character="Bit", harm=1).step is None


def test_npc_harm_is_tallied_and_healed_and_kept_from_players(play):
    hit = play.harm("Mob", 6)
    assert (hit.text, hit.public_text) == ("Mob takes 6 harm: 6 in all.", "Mob is hit.")
    assert play.do("heal", character="Mob", harm=2).public_text == "Mob is treated."
    assert (play.health("Mob"), play.sheet("Mob")["harm_taken"]) == (None, 4)
    play.harm("Clerk Osei", 5)
    assert play.status("Clerk Osei") == "incapacitated"
    play.do("heal", character="Clerk Osei", harm=9)
    assert (play.health("Clerk Osei"), play.status("Clerk Osei")) == (4, "active")


def test_capsule_hours_add_up_and_the_remainder_is_dropped_when_whole(play):
    play.set("Bit", integrity=1, health=2)
    for hours, integrity in ((3, 1), (1.5, 2), (3.5, 3), (7, 4)):
        play.do("use_repair_capsule", character="Bit", hours=hours)
        assert play.vitals("Bit") == (7, integrity, "active")
    play.do("trigger_reboot", character="Bit")
    play.do("use_repair_capsule", character="Bit", hours=3)
    assert play.vitals("Bit") == (7, 3, "active")


def test_the_capsule_heals_only_a_unit_that_leaves_it_running(play):
    play.set("Bit", integrity=0, health=0)
    play.harm("Cog", 3)
    play.do("use_repair_capsule", character="Bit", hours=3)
    assert play.vitals("Bit") == (0, 0, "shutdown")
    assert (play.health("Cog"), play.state.clock_minutes) == (7, 180)
    play.do("use_repair_capsule", character="Bit", hours=1)
    assert play.vitals("Bit") == (7, 1, "active")


def test_no_capsule_during_rounds(play):
    play.do("next_round")
    assert play.refused("use_repair_capsule", character="Bit", hours=4).code == "rounds_tracked"


def test_undo_takes_back_the_reboot_and_all_it_caused(play):
    play.use("Ash", "Overdrive")
    before = play.sheet("Ash")
    play.harm("Ash", 6)
    play.do("undo")
    assert play.sheet("Ash") == before


def test_a_rest_says_why_an_incapacitated_unit_stays_down(play):
    play.set("Bit", health=0)
    assert play.do("pass_time", hours=1).text == "Time passes: 1 hour. Bit stays incapacitated until the scene ends."


def test_overdrive_switched_on_between_scenes_ends_with_the_next(play):
    play.do("end_scene")
    play.use("Ash", "Overdrive")
    play.do("end_scene")
    assert play.bonus("Ash", "Hostile Action") == 2
