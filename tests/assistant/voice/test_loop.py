"""The loop's own threads and state, with sound handed to it in place of a device."""

import time

import numpy as np
import pytest

from tablehand.assistant.messages import Answer, Notice
from tablehand.assistant.voice import loop as limits
from tablehand.assistant.voice.loop import VoiceLoop
from tablehand.assistant.voice.microphone import Microphone
from tests.support.audio import silence, spoken


@pytest.fixture
def loop(table, monkeypatch):
    monkeypatch.setattr(Microphone, "open", lambda _: None)
    monkeypatch.setattr(limits, "STALL_S", 0.2)
    monkeypatch.setattr(VoiceLoop, "_recover_microphone", lambda _: None)
    loop = VoiceLoop(table)
    loop.start()
    yield loop
    loop.stop()


def wait_for(events, kind, count=1):
    deadline = time.monotonic() + 60
    while len(found := [event for event in events if isinstance(event, kind)]) < count:
        assert time.monotonic() < deadline, events
        time.sleep(0.02)
    return found


def test_nothing_is_heard_while_muted(loop, events):
    loop.muted = True
    loop.receive(spoken("Kestrel takes two harm."), False)
    assert (loop.status, loop.level) == ("muted", 0)
    loop.muted = False
    loop.receive(spoken("Vesper takes three harm."), False)
    assert loop.level > 0.3
    assert wait_for(events, Answer)[0].heard.startswith("Vesper")


def test_push_to_talk_hears_only_while_the_key_is_down(table, loop, events):
    table.settings.listening = "push-to-talk"
    assert loop.status == "standby"
    loop.receive(spoken("Kestrel takes two harm."), False)
    loop.talk(True)
    loop.receive(spoken("Vesper takes three harm."), False)
    loop.talk(False)
    loop.receive(silence(0.02), False)
    assert wait_for(events, Answer)[0].heard.startswith("Vesper")
    assert not table.dialogue.exchanges[-1].utterance.overheard


def test_a_backlog_is_announced_and_answered_in_order(loop, events):
    loop.receive(spoken("Kestrel takes two harm.", 2, "Vesper takes three harm.", 2), False)
    assert [answer.calls[0].call.args["harm"] for answer in wait_for(events, Answer, 2)] == [2, 3]
    loop.receive(silence(0.02), False)
    behind, caught_up = wait_for(events, Notice, 2)
    assert "behind" in behind.text
    assert caught_up.text == "Caught up."


def test_lost_sound_is_reported(loop, events):
    loop.receive(silence(0.02), True)
    assert "lost" in wait_for(events, Notice)[0].text


def test_a_microphone_that_gives_only_zeros_is_reported(loop, events):
    loop.receive(silence(limits.DEAD_AFTER_S + 1), False)
    assert "No sound" in wait_for(events, Notice)[0].text


def test_a_fault_loses_one_utterance_and_says_so(table, loop, events, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(table, "preview", lambda _: 1 / 0)
        loop.receive(np.concatenate([spoken("Undo that."), silence(1)]), False)
        assert "say it again" in wait_for(events, Notice)[0].text
    loop.receive(spoken("Vesper takes three harm."), False)
    assert wait_for(events, Answer)[0].calls[0].ok
