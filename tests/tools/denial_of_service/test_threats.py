import pytest

from tests.tools.denial_of_service.builds import MISS, STRONG

WEAK_FOR_ASH, WEAK_FOR_COG = [3, 3], [4, 4]


def threaten(play, text="The crane swings", **args):
    return play.do("soft_move", text=text, **args)


def held(play):
    return [threat.held for threat in play.state.threats]


def answer(play, question, value):
    return play.do(question.call.tool, **question.call.args, **{question.argument: value})


@pytest.mark.parametrize("calls", [["next_phase"] * 2, ["next_round"], ["start_contemplation"], ["end_scene"]])
def test_a_soft_move_hardens_however_the_hard_phase_is_passed(play, calls):
    assert "crane" not in threaten(play, target="Bit", harm=3).public_text
    assert "crane" in str(play.campaign.game.players_view(play.state, 0))
    for tool in calls:
        assert held(play) == [False]
        result = play.do(tool)
    assert (held(play), play.health("Bit")) == ([True], 7)
    assert "crane" in result.text
    assert "crane" not in result.public_text + str(play.campaign.game.players_view(play.state, 0))


def test_a_soft_move_in_the_hard_phase_waits_for_the_players(play):
    play.phases(3)
    threaten(play)
    play.do("next_round")
    assert held(play) == [False]


@pytest.mark.parametrize(("outcome", "health"), [("countered", 7), ("dropped", 7), ("Unleashed", 5)])
def test_a_held_move_outlasts_the_scene_until_it_is_resolved(play, outcome, health):
    threaten(play, target="Ash", harm=3)
    play.do("start_scene")
    result = play.do("resolve_threat", outcome=outcome)
    assert (held(play), play.health("Ash"), "crane" in result.public_text) == ([], health, health < 7)
    assert play.refused("resolve_threat", outcome=outcome).code == "no_threat"


def test_the_same_harm_for_the_same_target_uses_a_held_move_up(play):
    threaten(play, target="Ash", harm=2, armour_piercing=True)
    play.do("next_round")
    play.harm("Ash", 1)
    play.harm("Bit", 2)
    assert held(play) == [True]
    play.harm("Ash", 2)
    assert (held(play), play.health("Ash")) == ([], 5)


@pytest.mark.parametrize("said", [2, "2", "the sniper", "sniper's shot"])
def test_several_threats_are_asked_about_and_told_apart(play, said):
    threaten(play, target="Bit", harm=3)
    threaten(play, "A sniper takes aim", target="Bit", harm=3)
    play.do("next_round")
    assert play.refused("resolve_threat", outcome="unleashed").argument == "threat"
    question = play.refused("apply_harm", character="Bit", harm=3)
    play.do("resolve_threat", outcome="dropped", threat=said)
    assert [threat.text for threat in play.state.threats] == ["The crane swings"]
    play.harm("Bit", 3, threat=question.choices[0])
    assert (held(play), play.health("Bit")) == ([], 4)


def test_countering_means_the_soft_move_and_unleashing_the_held_one(play):
    threaten(play, target="Bit", harm=3)
    play.do("next_round")
    threaten(play, "Gas hisses in")
    assert "Gas" in play.do("resolve_threat", outcome="countered").text
    threaten(play, "Gas hisses in")
    assert "crane" in play.do("resolve_threat", outcome="unleashed").text


def test_unleashing_harm_with_no_target_asks_for_one(play):
    threaten(play, harm=3)
    assert play.refused("resolve_threat", outcome="unleashed").argument == "target"
    play.do("resolve_threat", outcome="unleashed", target="Bit", cover=1)
    assert play.health("Bit") == 5


def test_a_count_of_successes_counters_a_threat(play):
    threaten(play, "The walker charges", successes=2)
    play.roll("Ash", "Hostile Action", WEAK_FOR_ASH, target="Walker")
    play.roll("Bit", "Hostile Action", MISS, target="Walker")
    play.roll("Cog", "Hostile Action", STRONG, target="Mob")
    assert play.state.threats[0].successes_needed == 1
    play.roll("Dot", "Breach Protocol", STRONG, threat="walker")
    assert held(play) == []


def test_without_a_count_the_gm_says_what_is_countered(play):
    threaten(play, "The walker charges")
    play.roll("Ash", "Hostile Action", STRONG, target="Walker")
    assert held(play) == [False]


@pytest.mark.parametrize(
    ("name", "dice", "harm", "interceptor", "clerk"),
    [
        ("Cog", STRONG, 3, (7, 4), 4),
        ("Cog", WEAK_FOR_COG, 1, (7, 4), 4),
        ("Cog", WEAK_FOR_COG, 2, (6, 4), 4),
        ("Cog", WEAK_FOR_COG, 5, (3, 4), 4),
        ("Cog", WEAK_FOR_COG, 6, (2, 3), 4),
        ("Ash", WEAK_FOR_ASH, 2, (7, 4), 4),
        ("Ash", WEAK_FOR_ASH, 3, (6, 4), 4),
        ("Cog", MISS, 3, (4, 4), 1),
        ("Ash", MISS, 3, (5, 4), 1),
    ],
)
@pytest.mark.parametrize("target", [None, "Clerk Osei"])
def test_intercept_harm(play, name, dice, harm, interceptor, clerk, target):
    threaten(play, target="Osei", harm=harm)
    play.roll(name, "Intercept Harm", dice, target=target)
    assert (play.vitals(name)[:2], play.health("Clerk Osei"), held(play)) == (interceptor, clerk, [])


def test_an_intercepted_hit_that_got_through_is_at_least_1(play):
    threaten(play, target="Bit", harm=1, armour_piercing=True)
    play.roll("Ash", "Intercept Harm", WEAK_FOR_ASH)
    assert play.health("Ash") == 6


def test_intercept_picks_its_threat_by_target_or_asks(play):
    threaten(play, target="Bit", harm=3)
    threaten(play, "A sniper takes aim", target="Dot", harm=4)
    assert play.cannot_roll("Ash", "Intercept Harm").argument == "threat"
    play.roll("Cog", "Intercept Harm", STRONG, target="Mob")
    play.roll("Ash", "Intercept Harm", STRONG, target="Dot")
    assert [threat.target for threat in play.state.threats] == ["Bit"]


@pytest.mark.parametrize(("dice", "healths"), [(WEAK_FOR_COG, (5, 7)), (MISS, (4, 4))])
@pytest.mark.parametrize("as_harm", [False, True])
def test_unstated_harm_is_asked_for(play, dice, healths, as_harm):
    threaten(play, target="Bit")
    question = play.roll("Cog", "Intercept Harm", dice).question
    assert (question.argument, play.health("Cog")) == ("harm", 7)
    if as_harm:
        for name in ("Cog", "Bit") if dice == MISS else ("Cog",):
            play.harm(name, 3)
    else:
        answer(play, question, 3)
    assert (play.health("Cog"), play.health("Bit"), held(play)) == (*healths, [])


def test_intercept_without_a_threat(play):
    answer(play, play.roll("Cog", "Intercept Harm", WEAK_FOR_COG, target="Bit").question, 3)
    play.roll("Dot", "Intercept Harm", MISS, target="Bit", harm=2)
    assert [play.health(name) for name in ("Cog", "Dot", "Bit")] == [5, 5, 5]


def test_intercept_meets_this_rounds_threat_before_one_held_back(play):
    threaten(play, target="Bit", harm=3)
    play.do("next_round")
    threaten(play, "A sniper takes aim", target="Bit", harm=4)
    assert "crane" not in play.roll("Ash", "Intercept Harm", STRONG, target="Bit").text
    assert held(play) == [True]


@pytest.mark.parametrize(("outcome", "left_held"), [("countered", True), ("unleashed", False)])
def test_threats_that_read_the_same_are_not_asked_about(play, outcome, left_held):
    threaten(play)
    play.do("next_round")
    threaten(play)
    play.do("resolve_threat", outcome=outcome, threat="crane")
    assert held(play) == [left_held]


def test_an_intercept_left_unanswered_does_not_soften_a_later_rounds_harm(play):
    threaten(play, target="Bit")
    play.roll("Cog", "Intercept Harm", WEAK_FOR_COG)
    play.do("next_round")
    play.harm("Cog", 3)
    assert (play.health("Cog"), held(play)) == (4, [True])


def test_a_slip_for_the_name_of_someone_in_harms_way_is_asked_about(play):
    assert play.refused("soft_move", text="The crane swings", target="Clerk Osai", harm=3).choices == ("Clerk Osei",)
    assert play.cannot_roll("Ash", "Intercept Harm", target="Clerk Osai").argument == "target"


def test_harm_to_something_without_a_sheet_is_not_dropped_in_silence(play):
    threaten(play, target="the reactor", harm=3)
    assert "The 3 harm to the reactor goes on no sheet" in play.do("resolve_threat", outcome="unleashed").text
