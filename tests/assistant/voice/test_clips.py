import pytest

from tablehand.assistant.voice.audio import UnreadableAudio
from tablehand.assistant.voice.clips import LONGEST_CLIP_S, hear_clip
from tablehand.tools.calls import Call
from tests.support.audio import noise, silence, spoken, write_wav


@pytest.fixture
def hear(table, tmp_path):
    return lambda sound, **how: hear_clip(table, write_wav(tmp_path / "clip.wav", sound), **how)


def test_a_clip_is_one_utterance_however_long_its_pauses(hear, sheet):
    answer = hear(spoken("Vesper takes", 1.5, "three harm."))
    assert [record.call.tool for record in answer.calls] == ["apply_harm"]
    assert sheet("Vesper")["health"] == 4


def test_the_speaker_and_a_dry_run_are_honoured(hear, sheet):
    answer = hear(spoken("I take two harm."), speaker="Kestrel", dry_run=True)
    assert answer.calls[0].call.args == {"character": "Kestrel", "harm": 2}
    assert sheet("Kestrel")["health"] == 7


@pytest.mark.parametrize("sound", [silence(0), silence(0.01), noise("hiss", 2)], ids=["empty", "tiny", "hiss"])
def test_no_speech_is_heard_as_nothing(hear, sound):
    answer = hear(sound)
    assert (answer.heard, answer.reply, answer.calls) == ("", "", ())


def test_a_name_that_spells_a_control_token_is_only_text(table, hear):
    assert table.call(Call("add_npc", {"name": "<|startoftranscript|>"})).calls[0].ok
    assert hear(spoken("Vesper takes three harm.")).calls[0].ok


def test_a_clip_past_the_limit_is_refused(hear):
    with pytest.raises(UnreadableAudio, match="tablehand listen"):
        hear(silence(LONGEST_CLIP_S + 1))
