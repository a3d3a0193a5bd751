import pytest

from tablehand.rules.errors import OutOfTurn
from tablehand.tools.calls import Call
from tests.tools.denial_of_service.builds import GAME, STRONG, Squad


def test_play_is_free_until_rounds_are_tracked(play):
    for _ in range(3):
        play.roll("Bit", "Breach Protocol", STRONG)
    assert (play.place, play.sheet("Bit")["moved"]) == ((0, None), False)


@pytest.mark.parametrize(("tool", "args"), [("next_round", {}), ("next_phase", {}), ("soft_move", {"text": "Smoke"})])
def test_the_first_round_heals_too(play, tool, args):
    play.harm("Bit", 3)
    play.do(tool, **args)
    assert (play.place, play.health("Bit")) == ((1, "soft"), 5)
    play.do("end_scene")
    assert play.place == (0, None)


def test_the_order_of_phases(play):
    seen = []
    for _ in range(5):
        play.clock.now += 300
        play.do("next_phase")
        seen.append(play.place)
    assert seen == [(1, "soft"), (1, "tactical"), (1, "hard"), (1, "contemplation"), (2, "soft")]


def test_one_move_a_round_unless_a_person_overrules(play):
    play.do("next_round")
    play.do("roll_stat", character="Bit", stat="Cool", dice=STRONG)
    assert play.place == (1, "soft")
    play.roll("Bit", "Breach Protocol", STRONG)
    assert play.place == (1, "tactical")
    assert isinstance(play.cannot_roll("Bit", "Parse Environment"), OutOfTurn)
    play.do("roll_stat", character="Bit", stat="Cool", dice=STRONG)
    again = Call("roll_move", {"character": "Bit", "move": "parse", "dice": STRONG, "overrule": True})
    assert not play.campaign.play([again], actor="model")[0].ok
    assert play.campaign.play([again])[0].text.startswith("Overruled.")
    play.do("next_round")
    play.roll("Bit", "Breach Protocol", STRONG)


def test_hard_phase_rolls_are_free(play):
    play.do("next_round")
    play.roll("Bit", "Breach Protocol", STRONG)
    play.phases(1)
    for name in ("Bit", "Bit", "Ash"):
        play.roll(name, "Suppress Anomaly", STRONG)
    assert (play.place, play.sheet("Ash")["moved"]) == ((1, "hard"), False)


@pytest.mark.parametrize(
    "extra", ["Breach Protocol", "Write Malware", "Null Cascade", "Parse Environment", "Emotional Diagnostics"]
)
@pytest.mark.parametrize("extra_first", [False, True])
def test_back_burner_adds_one_move_of_the_mind(play, extra, extra_first):
    play.roll("Bit", "Breach Protocol", STRONG)
    play.do("next_round")
    play.use("Bit", "Multithreaded Processing", mode="Back burner")
    for move in (extra, "Hostile Action") if extra_first else ("Hostile Action", extra):
        play.roll("Bit", move, STRONG)
    assert play.cannot_roll("Bit", "Parse Environment").code == "already_moved"
    assert play.refused("use_gear", character="Bit", gear="multithreaded", mode="Back burner").code == "mode_spent"


def test_back_burner_adds_no_second_physical_move(play):
    play.do("next_round")
    play.use("Bit", "Multithreaded Processing", mode="Back burner")
    play.roll("Bit", "Hostile Action", STRONG)
    assert play.cannot_roll("Bit", "Intercept Harm").code == "already_moved"
    assert play.refused("use_gear", character="Bit", gear="Signal Masker").code == "already_moved"


def test_a_round_clears_siege_mode_and_the_unspent_choice(play):
    play.do("next_round")
    play.use("Dot", "Siege Mode")
    play.use("Dot", "Multithreaded Processing", mode="Predictive strike")
    assert "Dot's Siege Mode ends." in play.do("next_round").text
    sheet = play.sheet("Dot")
    assert (sheet["in_use"], sheet["mode"], sheet["modifiers"]) == ([], None, [])


def test_contemplation_lasts_300_seconds_across_restarts_and_is_not_reset(play):
    assert play.do("check_timer").data["seconds_left"] == 0
    assert play.do("start_contemplation").data["seconds_left"] == 300
    play.clock.now += 100
    assert play.do("start_contemplation").data["seconds_left"] == 200
    reopened = Squad(play.campaign.path, GAME)
    reopened.clock.now += 299.5
    assert reopened.do("check_timer").data["seconds_left"] == 1
    reopened.campaign.close()
    play.clock.now += 200
    assert play.do("check_timer").data["seconds_left"] == 0
    play.roll("Bit", "Breach Protocol", STRONG)
    assert play.place == (0, None)


@pytest.mark.parametrize("tracked", [False, True])
@pytest.mark.parametrize(
    ("tool", "args"),
    [
        ("roll_move", {"character": "Bit", "move": "Breach Protocol", "dice": STRONG}),
        ("use_gear", {"character": "Bit", "gear": "Signal Masker"}),
        ("soft_move", {"text": "Smoke"}),
        ("next_round", {}),
        ("next_phase", {}),
    ],
)
def test_nothing_starts_during_contemplation_unless_overruled(play, tracked, tool, args):
    play.phases(tracked)
    play.do("start_contemplation")
    refusal = play.refused(tool, **args)
    assert (type(refusal), refusal.code) == (OutOfTurn, "contemplation")
    play.do(tool, **args, overrule=True)


@pytest.mark.parametrize(
    ("tool", "args", "phase"),
    [
        ("roll_move", {"character": "Bit", "move": "Breach Protocol", "dice": STRONG}, "tactical"),
        ("soft_move", {"text": "Smoke"}, "soft"),
        ("use_gear", {"character": "Ash", "gear": "Siege Mode"}, "soft"),
    ],
)
def test_play_after_contemplation_opens_the_next_round(play, tool, args, phase):
    play.do("next_round")
    play.roll("Bit", "Breach Protocol", STRONG)
    play.harm("Bit", 3)
    play.do("start_contemplation")
    play.clock.now += 300
    play.do(tool, **args)
    assert (play.place, play.health("Bit")) == ((2, phase), 5)


def test_a_round_after_the_scene_has_ended_opens_a_new_scene(play):
    play.do("end_scene")
    play.do("next_round")
    assert (play.state.scene.number, play.place) == (2, (1, "soft"))
    play.do("end_scene")
