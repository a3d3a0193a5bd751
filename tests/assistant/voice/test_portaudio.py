import sys

import pytest

from tablehand.assistant.cli.voice import check_voice
from tablehand.assistant.voice.chime import chime
from tablehand.assistant.voice.loop import VoiceLoop
from tablehand.assistant.voice.portaudio import Device, NoSound, choose_microphone

DEVICES = [Device(1, "USB Audio 2", 1, 48_000, False), Device(2, "Built-in", 2, 44_100, True)]


@pytest.mark.parametrize(("wanted", "number"), [(None, 2), ("1", 1), ("2", 2), ("usb", 1), ("Built-in", 2)])
def test_a_microphone_is_chosen_by_number_or_name(wanted, number):
    assert choose_microphone(wanted, DEVICES).number == number


def test_no_microphone_is_one_sentence():
    with pytest.raises(NoSound, match="plug one in"):
        choose_microphone(None, [])


def test_without_portaudio_listening_says_how_to_get_it_and_the_chime_is_silent(table, monkeypatch):
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    monkeypatch.setattr("ctypes.util.find_library", lambda _: None)
    monkeypatch.setattr("platform.system", lambda: "Linux")  # elsewhere the wheel brings its own
    loop = VoiceLoop(table)
    with pytest.raises(NoSound, match="libportaudio2"):
        loop.start()
    assert loop.status == "stopped"
    assert not chime()
    assert [ok for ok, _ in check_voice(table.settings)] == [False, True, True]
