import io

import pytest

from tablehand.assistant.cli.voice import transcribe_recording
from tablehand.assistant.voice.recording import apply, rehearse
from tablehand.rules.errors import TablehandError
from tablehand.tools.calls import Call
from tests.support.audio import spoken, write_wav


@pytest.fixture
def harm(tmp_path):
    return write_wav(tmp_path / "harm.wav", spoken("Vesper takes three harm."))


def test_a_recording_is_previewed_and_then_applied_with_the_same_dice(table, sheet, tmp_path):
    sound = spoken(
        *("Roll Hostile Action for Kestrel.", 2, "The bakery by the station is closed.", 2),
        *("Vesper takes three harm.", 2, "No, make that two."),
    )
    progress = []
    rehearsal = rehearse(table, write_wav(tmp_path / "evening.wav", sound), progress.append)
    assert progress[-1] == pytest.approx(len(sound) / 16_000)
    assert sheet("Vesper")["health"] == 7
    previewed = [record.text for moment in rehearsal.moments for record in moment.answer.calls]
    assert len(previewed) == 3
    assert [record.text for record in apply(table, rehearsal)] == previewed
    assert sheet("Vesper")["health"] == 5


@pytest.mark.parametrize(("typed", "health"), [("y\n", 4), ("n\n", 7), ("", 7)])
def test_nothing_is_applied_without_a_yes(table, sheet, harm, monkeypatch, capsys, typed, health):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    transcribe_recording(table, harm)
    assert "* Vesper takes 3 harm" in capsys.readouterr().out
    assert sheet("Vesper")["health"] == health


def test_a_preview_is_not_applied_to_a_campaign_that_has_moved_on(table, sheet, harm):
    rehearsal = rehearse(table, harm, lambda _: None)
    table.call(Call("apply_harm", {"character": "Vesper", "harm": 2}))
    with pytest.raises(TablehandError, match="nothing was applied"):
        apply(table, rehearsal)
    assert sheet("Vesper")["health"] == 5
