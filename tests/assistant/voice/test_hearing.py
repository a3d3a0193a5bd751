"""Real speech through the real detector and Whisper, on the sound's own clock."""

from functools import partial

import numpy as np
import pytest

from tablehand.assistant.voice import hearing as limits
from tablehand.assistant.voice.audio import RATE_HZ
from tablehand.assistant.voice.doorkeeper import Doorkeeper
from tablehand.assistant.voice.hearing import Hearing
from tablehand.assistant.voice.primer import primer
from tablehand.assistant.voice.transcriber import load_transcriber
from tests.support.audio import NOISES, SMALL_TALK, noise, silence, speech, spoken, with_babble


@pytest.fixture
def hearing(table):
    return Hearing(load_transcriber(table.settings, print), partial(primer, table), Doorkeeper(table).read)


@pytest.fixture
def hear(table, hearing):
    def answers(sound):
        doorkeeper = Doorkeeper(table)
        return [table.say(doorkeeper.admit(heard)) for heard in hearing.replay([sound])]

    return answers


def calls(answers):
    return [(record.call.tool, record.call.args.get("harm")) for answer in answers for record in answer.calls]


def test_a_whole_command_is_closed_sooner_than_talk(hearing):
    sound = spoken("Vesper takes three harm.", 2, "The bakery by the station is closed.", 2)
    command, talk = (hearing.clock_s - heard.end_s for heard in hearing.replay([sound]))
    assert command < limits.TALK_PAUSE_S <= talk


def test_a_pause_in_the_middle_leaves_one_command(hear):
    answers = hear(spoken("Vesper takes", 0.7, "three harm."))
    assert len(answers) == 1
    assert calls(answers) == [("apply_harm", 3)]


def test_a_late_detail_amends_the_command(hear, sheet):
    _, amended = hear(spoken("Vesper takes three harm.", 0.9, "and that ignores armour."))
    assert amended.calls[0].call.amends == 0
    assert amended.calls[0].call.args["armour_piercing"]
    assert sheet("Vesper")["health"] == 4


def test_a_late_condition_takes_the_command_back(hear, sheet):
    harmed, _ = hear(spoken("Vesper takes three harm.", 0.9, "if she stays there."))
    assert calls([harmed]) == [("apply_harm", 3)]
    assert sheet("Vesper")["health"] == 7


def test_a_command_after_forty_seconds_without_a_break_is_caught(hear):
    description = np.concatenate([speech(line) for line in (SMALL_TALK * 2)[:10]])
    assert len(description) > 40 * RATE_HZ
    answers = hear(np.concatenate([description, silence(0.2), speech("Kestrel takes two harm."), silence(1)]))
    assert calls(answers) == [("apply_harm", 2)], [answer.heard for answer in answers]
    assert sum(len(answer.heard.split()) for answer in answers) > 145


@pytest.mark.parametrize("longest_s", [2.8, 3.4])
def test_a_command_is_not_lost_where_unbroken_speech_is_cut(hear, monkeypatch, longest_s):
    monkeypatch.setattr(limits, "LONGEST_STRETCH_S", longest_s)
    answers = hear(spoken("The door gives way.", 0.1, "Kestrel takes two harm from the falling beams."))
    assert calls(answers) == [("apply_harm", 2)], [answer.heard for answer in answers]


def test_a_near_voice_is_picked_out_of_babble_that_never_stops(hearing):
    command = speech("Vesper takes three harm.")
    sound = with_babble(np.concatenate([silence(5), command, silence(5)]), snr_db=12)
    [(heard, closed_s)] = [(heard, hearing.clock_s) for heard in hearing.replay([sound])]
    assert heard.text.startswith("Vesper takes")
    assert closed_s < 5 + len(command) / RATE_HZ + 1


@pytest.mark.parametrize("kind", NOISES)
def test_noise_is_no_utterance(hear, kind):
    assert hear(np.concatenate([noise(kind, 3, seed=1), silence(2), noise(kind, 22, seed=2)])) == []


def test_quiet_speech_is_heard(hear):
    assert calls(hear(spoken("Vesper takes three harm.") / 50)) == [("apply_harm", 3)]
