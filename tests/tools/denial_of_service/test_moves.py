import pytest

from tablehand.rules.errors import MissingDetail
from tests.tools.denial_of_service.builds import MISS, STRONG

STATS = {"Cool": 1, "Hard": 2, "Sharp": 3, "Tech": 4, "Empathy": 5}


@pytest.mark.parametrize(("total", "outcome"), [(2, "miss"), (6, "miss"), (7, "weak"), (9, "weak"), (10, "strong")])
def test_bands(play, total, outcome):
    rolled = play.do("roll_stat", character="Cog", stat="hard", dice_total=total).data
    assert (rolled["total"], rolled["outcome"]) == (total, outcome)
    assert play.do("roll_move", character="Cog", move="Breach Protocol", dice_total=total).data["outcome"] == outcome


@pytest.mark.parametrize(
    ("name", "move", "stat"),
    [
        ("Bit", "Hostile Action", "Hard"),
        ("Bit", "Parse Environment", "Sharp"),
        ("Bit", "Breach Protocol", "Tech"),
        ("Bit", "Intercept Harm", "Hard"),
        ("Bit", "Suppress Anomaly", "Cool"),
        ("Bit", "Emotional Diagnostics", "Empathy"),
        ("Bit", "Write Malware", "Tech"),
        ("Bit", "Null Cascade", "Tech"),
        ("Cog", "Synthetic Rapport", "Empathy"),
        ("Cog", "Stabilize Protocols", "Tech"),
        ("Ash", "Ghost Entry", "Tech"),
        ("Ash", "Vector Shift", "Cool"),
        ("Dot", "Multi-Threaded Command", "Tech"),
    ],
)
def test_each_move_rolls_its_stat(play, name, move, stat):
    play.set(name, stats=STATS, breached=True)
    play.set("Dot", health=1)
    assert play.bonus(name, move) == STATS[stat]


@pytest.mark.parametrize(
    ("name", "move", "setting", "args"),
    [
        ("Bit", "Write Malware", "write_malware_stat", {}),
        ("Bit", "Null Cascade", "null_cascade_stat", {}),
        ("Ash", "Vector Shift", "vector_shift_stat", {}),
        ("Dot", "Hostile Action", "drone_attack_stat", {"weapon": "drones"}),
    ],
)
def test_stats_that_are_settings(play, name, move, setting, args):
    play.set(name, stats=STATS, breached=True)
    play.do("change_setting", setting=setting, value="sharp")
    assert play.bonus(name, move, **args) == 3
    assert play.bonus(name, "Hostile Action") == 2
    play.refused("change_setting", setting=setting, value="Weird")


def test_the_reply_shows_the_working(play):
    play.use("Ash", "Overdrive")
    play.dice.faces = [4, 3]
    result = play.do("roll_move", character="ash", move="hostile_action")
    assert "Hostile Action: 4+3, +2 Hard, +1 Overdrive = 10, strong hit." in result.text
    assert result.data["dice"] == [4, 3]
    assert play.state.scene.eventful


@pytest.mark.parametrize("move", ["Hostile Action", "Parse Environment", "Breach Protocol"])
def test_a_miss_without_text_is_a_hard_move(play, move):
    assert "hard move" in play.roll("Ash", move, MISS).text


def test_what_is_not_on_the_sheet_is_refused_with_what_is(play):
    assert "Vector Shift" in str(play.cannot_roll("Ash", "Null Cascade"))
    assert "Heavy Impact Gauntlets" in str(play.cannot_roll("Ash", "Hostile Action", weapon="blades"))
    assert "Siege Mode" in str(play.refused("use_gear", character="Ash", gear="Signal Masker"))


def test_physical_dice_are_checked_and_can_be_required(play):
    play.do("add_modifier", character="Ash", amount=1, kind="forward")
    assert play.cannot_roll("Ash", "Ghost Entry", dice=[7, 1]).code == "impossible_dice"
    play.do("change_setting", setting="physical_dice", value=True)
    assert play.cannot_roll("Ash", "Ghost Entry").argument == "dice"


def test_forward_lasts_one_roll_and_ongoing_one_scene(play):
    play.do("add_modifier", character="Cog", amount=2, kind="Forward")
    play.do("add_modifier", character="Cog", amount=-1, kind="ongoing")
    assert play.bonus("Cog", "Breach Protocol", modifier=3) == 4
    assert play.bonus("Cog", "Breach Protocol") == -1
    play.do("add_modifier", character="Cog", amount=2, kind="forward")
    play.do("next_round")
    play.do("end_scene")
    assert play.do("roll_stat", character="Cog", stat="Tech", dice_total=5).data["total"] == 7
    assert play.bonus("Cog", "Breach Protocol") == 0


def test_a_named_source_never_stacks_with_itself(play):
    for source in ("smoke", "Smoke", None, None):
        play.do("add_modifier", character="Cog", amount=-1, kind="ongoing", source=source)
    assert play.bonus("Cog", "Breach Protocol") == -3


@pytest.mark.parametrize(
    ("source", "left"),
    [
        (None, 0),
        ("the jammer", 3),
        ("forward", -1),
        ("ongoing", 3),
        ("penalty", 3),
        ("bonus", -1),
        ("minus one", 3),
        ("-1 ongoing", 3),
        ("+3", -1),
    ],
)
def test_clearing_modifiers(play, source, left):
    play.do("add_modifier", character="Cog", amount=-1, kind="ongoing", source="Jammer")
    play.do("add_modifier", character="Cog", amount=3, kind="forward")
    assert "Jammer" in str(play.refused("clear_modifier", character="Cog", source="fog"))
    play.do("clear_modifier", character="Cog", source=source)
    assert play.bonus("Cog", "Breach Protocol") == left


def test_an_npcs_penalty_is_a_bonus_on_rolls_against_it(play):
    play.do("add_modifier", character="Walker", amount=-1, kind="ongoing")
    play.do("add_modifier", character="Walker", amount=-2, kind="forward")
    assert play.bonus("Cog", "Intercept Harm", target="Walker") == 0
    assert play.bonus("Cog", "Hostile Action", target="Mob") == 0
    assert play.bonus("Cog", "Hostile Action", target="Walker") == 3
    assert play.bonus("Cog", "Breach Protocol", target="the walker") == 1
    play.do("end_scene")
    assert play.bonus("Cog", "Hostile Action", target="Walker") == 0


@pytest.mark.parametrize(
    ("name", "move", "dice", "after"),
    [
        ("Cog", "Suppress Anomaly", STRONG, 0),
        ("Cog", "Suppress Anomaly", [3, 3], -1),
        ("Cog", "Suppress Anomaly", MISS, 0),
        ("Dot", "Vector Shift", STRONG, 1),
        ("Dot", "Vector Shift", [4, 4], 0),
    ],
)
def test_moves_that_leave_a_forward(play, name, move, dice, after):
    play.roll(name, move, dice)
    plain = play.sheet(name)["stats"]["Tech"]
    assert [play.bonus(name, "Breach Protocol") - plain for _ in range(2)] == [after, 0]


@pytest.mark.parametrize(("dice", "said"), [(STRONG, "unseen"), ([3, 3], "traces"), (MISS, "alarm")])
def test_ghost_entry(play, dice, said):
    assert said in play.roll("Ash", "Ghost Entry", dice).text


def test_diagnostics_gives_a_bonus_about_its_subject_only_and_only_once(play):
    for subject in ("Osei", "Clerk Osei", "Mob"):
        play.roll("Cog", "Emotional Diagnostics", STRONG, target=subject)
    assert play.bonus("Cog", "Breach Protocol") == 0
    assert play.bonus("Cog", "Hostile Action", target="Walker") == 0
    assert play.bonus("Cog", "Intercept Harm", target="Clerk Osei") == 1
    assert play.bonus("Cog", "Breach Protocol", claim=["Emotional Diagnostics"]) == 1
    assert play.cannot_roll("Cog", "Breach Protocol", claim=["rapport"]).code == "no_modifier"


def test_diagnostics_without_a_subject_must_be_claimed_and_a_weak_hit_gives_nothing(play):
    play.roll("Cog", "Emotional Diagnostics", [3, 3], target="Mob")
    play.roll("Cog", "Emotional Diagnostics", STRONG)
    assert play.bonus("Cog", "Hostile Action", target="Mob") == 0
    assert play.bonus("Cog", "Hostile Action", claim=["diagnostics"]) == 1


def test_malware_builds_up_and_is_spent_on_its_own_system(play):
    for dice in (STRONG, [3, 3], STRONG):
        play.roll("Bit", "Write Malware", dice, target="the airlock")
    assert play.bonus("Bit", "Breach Protocol", target="cameras") == 2
    assert play.bonus("Bit", "Breach Protocol") == 2
    play.do("start_scene")
    assert [play.bonus("Bit", "Breach Protocol", target="Airlock") for _ in range(2)] == [4, 2]


def test_malware_for_no_system_goes_on_the_next_breach(play):
    play.roll("Bit", "Write Malware", STRONG)
    assert play.bonus("Bit", "Parse Environment") == 1
    assert [play.bonus("Bit", "Breach Protocol", target="lift") for _ in range(2)] == [3, 2]


def test_only_one_malware_is_stored_and_it_can_be_claimed(play):
    play.roll("Bit", "Write Malware", STRONG, target="lift")
    play.roll("Bit", "Write Malware", STRONG, target="vault")
    assert play.bonus("Bit", "Breach Protocol", target="lift") == 2
    assert [play.bonus("Bit", "Breach Protocol", **args) for args in ({"claim": ["malware"]}, {"target": "vault"})] == [
        3,
        2,
    ]


def test_a_miss_resets_malware(play):
    play.roll("Bit", "Write Malware", STRONG)
    play.roll("Bit", "Write Malware", MISS)
    assert play.bonus("Bit", "Breach Protocol") == 2


def test_null_cascade_needs_its_own_breach_and_works_once_a_scene(play):
    play.roll("Dot", "Breach Protocol", STRONG)
    play.roll("Bit", "Breach Protocol", MISS)
    assert play.cannot_roll("Bit", "Null Cascade").code == "needs_breach"
    play.roll("Bit", "Breach Protocol", [2, 3])
    assert "two linked" in play.roll("Bit", "Null Cascade", STRONG).text
    play.roll("Bit", "Breach Protocol", STRONG)
    assert play.cannot_roll("Bit", "Null Cascade").code == "spent"
    play.do("start_scene")
    assert play.cannot_roll("Bit", "Null Cascade").code == "needs_breach"
    play.roll("Bit", "Breach Protocol", STRONG)
    play.roll("Bit", "Null Cascade", MISS)


@pytest.mark.parametrize(("dice", "ally", "medic"), [([5, 5], 4, 7), ([4, 3], 4, 6), ([3, 3], 3, 7)])
def test_stabilize_protocols(play, dice, ally, medic):
    play.do("gain_item", character="Cog", item="Reinforced Plating")
    play.harm("Bit", 4)
    play.roll("Cog", "Stabilize Protocols", dice, target="Bit")
    assert (play.health("Bit"), play.health("Cog")) == (ally, medic)


def test_a_missed_stabilize_is_lost_for_the_scene(play):
    play.harm("Bit", 4)
    play.roll("Cog", "Stabilize Protocols", MISS)
    assert play.cannot_roll("Cog", "Stabilize Protocols", target="Bit").code == "spent"
    play.do("start_scene")
    play.roll("Cog", "Stabilize Protocols", STRONG)
    assert play.health("Bit") == 4


def test_a_medic_needs_a_patient_who_can_heal(play):
    play.set("Dot", health=0)
    play.set("Cog", health=3)
    codes = [play.cannot_roll("Cog", "Stabilize Protocols", target=name).code for name in (None, "Bit", "Dot", "Cog")]
    assert codes == ["unhurt", "unhurt", "incapacitated", "needs_ally"]
    play.harm("Bit", 2)
    play.harm("Clerk Osei", 2)
    question = play.cannot_roll("Cog", "Stabilize Protocols")
    assert isinstance(question, MissingDetail)
    assert question.choices == ("Bit", "Clerk Osei")


@pytest.mark.parametrize(("dice", "bonus", "lost"), [([4, 4], 1, 0), ([3, 3], 1, 1), (MISS, 0, 0)])
def test_multi_threaded_command_alone(play, dice, bonus, lost):
    play.roll("Dot", "Multi-Threaded Command", dice, target="Walker")
    assert play.bonus("Cog", "Hostile Action", target="Walker") == bonus
    assert play.sheet("Dot")["drones_lost"] == lost


def test_multi_threaded_command_adds_to_a_move_only_when_called_on(play):
    play.roll("Dot", "Hostile Action", [4, 4], target="Mob", weapon="drones")
    assert play.sheet("Dot")["drones_lost"] == 0
    assert (
        play.roll("Dot", "Hostile Action", [4, 4], target="Walker", weapon="drones", command_drones=True).data["total"]
        == 7
    )
    assert (play.bonus("Cog", "Hostile Action", target="Walker"), play.sheet("Dot")["drones_lost"]) == (2, 1)
    assert play.cannot_roll("Dot", "Hostile Action", weapon="cannons", command_drones=True).code == "needs_drones"
    assert play.cannot_roll("Ash", "Parse Environment", command_drones=True).code == "not_on_sheet"


def test_joints_are_mentioned_only_on_a_missed_movement_roll(play):
    assert "Auto-Stabilizing Joints" in play.roll("Dot", "Vector Shift", MISS).text
    others = (("Dot", "Vector Shift", STRONG), ("Dot", "Breach Protocol", MISS), ("Ash", "Vector Shift", MISS))
    assert not any("Joints" in play.roll(*roll).text for roll in others)


@pytest.mark.parametrize(("name", "ways"), [("Bit", (3, 12, 21)), ("Cog", (6, 15, 15)), ("Ash", (15, 15, 6))])
def test_odds_are_exact(play, name, ways):
    odds = play.do("get_odds", character=name, move="Hostile Action").data
    assert [odds[band] * 36 for band in ("strong", "weak", "miss")] == pytest.approx(ways)


def test_odds_use_the_rolls_own_bonuses_and_spend_none(play):
    play.use("Dot", "Multithreaded Processing", mode="Predictive strike")
    play.do("add_modifier", character="Walker", amount=-1, kind="ongoing")
    attack = {"move": "Hostile Action", "target": "Walker", "weapon": "drones", "modifier": 2}
    odds = play.do("get_odds", character="Dot", **attack)
    assert "58.3% strong hit, 33.3% weak hit, 8.3% miss" in odds.text
    assert odds.data["bonus"] == play.bonus("Dot", **attack) == 3
    assert play.do("get_odds", character="Dot", stat="Tech").data["bonus"] == 2


def test_odds_leave_out_what_the_next_round_will_clear(play):
    play.do("next_round")
    play.use("Dot", "Multithreaded Processing", mode="Predictive strike")
    play.do("start_contemplation")
    play.clock.now += 300
    assert play.do("get_odds", character="Dot", move="Hostile Action").data["bonus"] == -1
    assert play.place == (1, "contemplation")
