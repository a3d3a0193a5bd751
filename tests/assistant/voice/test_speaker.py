"""Real Piper, with a loudspeaker that only takes note of what it is given."""

import queue
import threading

import pytest

from tablehand.assistant.downloads import ModelUnavailable
from tablehand.assistant.messages import Answer, Narration
from tablehand.assistant.voice import speaker as module
from tablehand.assistant.voice.piper import load_voice
from tablehand.assistant.voice.pronunciation import pronounce, to_say
from tablehand.tools.calls import Call
from tests.support.audio import VOICE
from tests.support.tables import HandClock


class Loudspeaker:
    def __init__(self):
        self.started = queue.SimpleQueue()
        self.finish = threading.Semaphore(0)

    def play(self, samples, rate_hz, interrupted):
        self.started.put(len(samples) / rate_hz)
        while not (interrupted() or self.finish.acquire(timeout=0.01)):
            pass

    def next_sentence(self, speaker):
        assert self.started.get(timeout=60) > 0.2
        return speaker.saying


@pytest.fixture
def loudspeaker(monkeypatch):
    loudspeaker = Loudspeaker()
    monkeypatch.setattr(module, "play", loudspeaker.play)
    return loudspeaker


@pytest.fixture
def speaker(table, loudspeaker):
    table.settings.piper_voice = VOICE
    speaker = module.Speaker(table)
    speaker.start()
    yield speaker
    speaker.stop()


def test_narration_is_begun_at_its_first_sentence_and_not_repeated(table, speaker, loudspeaker):
    table.publish(Narration("Rain falls."))
    assert loudspeaker.next_sentence(speaker) == "Rain falls."
    table.publish(Answer(reply="Rain falls. Roll?", narration="Rain falls."))
    loudspeaker.finish.release()
    assert loudspeaker.next_sentence(speaker) == "Rain falls. Roll?"


def test_a_new_reply_cuts_the_old_one_short_and_the_wake_name_is_never_said(table, speaker, loudspeaker):
    table.publish(Answer(reply="One. Two."))
    loudspeaker.next_sentence(speaker)
    table.publish(Answer(reply="Ask Tablehand."))
    assert loudspeaker.next_sentence(speaker) == "One. Ask the assistant."


def test_the_end_of_contemplation_is_announced(table, speaker, loudspeaker):
    table.campaign.clock = clock = HandClock()
    table.call(Call("start_contemplation"))
    loudspeaker.next_sentence(speaker)
    speaker.hush()
    clock.now = table.campaign.state.deadline
    assert loudspeaker.next_sentence(speaker).endswith(module.TIME_IS_UP)


def test_an_unknown_voice_is_one_sentence():
    with pytest.raises(ModelUnavailable, match="no Piper voice"):
        load_voice("baritone")


@pytest.mark.parametrize(
    ("written", "said"),
    [
        (
            "Hostile Action: 4+3, +2 Hard, +1 Overdrive = 10, strong hit.",
            "Hostile Action: 4 and 3, for a total of 10, strong hit.",
        ),
        (
            "Stealth: 1+1+2, -5 Noise = -1 vs TN 12.",
            "Stealth: 1, 1 and 2, for a total of minus 1 against target number 12.",
        ),
        ("Kestrel takes 2 harm (3, -1 Reinforced Plating): health 5/7.", "Kestrel takes 2 harm: health 5 of 7."),
        ("Shoot: 11 on the dice, +2 Shoot = 13.", "Shoot: 11 on the dice, for a total of 13."),
        ("Roll 2d6+1.", "Roll 2 dee 6 plus 1."),
        ("Health 4/7 (rebooting), -1 ongoing.", "Health 4 of 7, rebooting, minus 1 ongoing."),
        ("On 10+ pick two, on 7-9 one, on 6- none.", "On 10 or more pick two, on 7 to 9 one, on 6 or less none."),
        ("2:01 left.", "2 minutes and 1 second left."),
        ("Anti-Vehicle Weapon hits K-9.", "Anti-Vehicle Weapon hits K-9."),
    ],
)
def test_dice_and_signs_are_said_in_words(written, said):
    assert pronounce(written) == said


def test_a_long_list_of_picks_is_left_to_the_screen():
    options = "; ".join(f"{number}, something that takes a while to say" for number in (1, 2, 3, 4))
    assert to_say(f"A hit. Vesper picks 2 of these: {options}.") == ["A hit.", "Vesper picks 2 from the screen."]


def test_a_long_reply_keeps_its_start_and_its_question():
    filler = "This sentence goes on for rather more words than anybody needs."
    assert to_say(f"A miss. {filler} {filler} {filler} {filler} Apply 2 harm?") == [
        "A miss.",
        filler,
        filler,
        "Apply 2 harm?",
    ]
