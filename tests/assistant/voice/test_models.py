from concurrent.futures import ThreadPoolExecutor

import ctranslate2
import pytest
from rapidfuzz import fuzz

from tablehand.assistant.downloads import ModelUnavailable
from tablehand.assistant.voice import conversion, models
from tablehand.assistant.voice.clips import hear_clip
from tablehand.assistant.voice.primer import primer
from tablehand.assistant.voice.transcriber import load_transcriber
from tablehand.config.voice import VoiceSettings
from tests.support.audio import SMALL_TALK, silence, spoken, write_wav

DEFAULT = VoiceSettings().speech_model


def test_two_conversions_at_once_leave_one_model_that_works_as_a_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(conversion, "user_cache_path", lambda _: tmp_path)
    assert not models.is_downloaded(DEFAULT)
    with ThreadPoolExecutor() as pool:
        [folder] = set(pool.map(conversion.convert, [DEFAULT] * 2))
    assert list(folder.parent.iterdir()) == [folder]
    assert models.is_downloaded(DEFAULT)
    segments, _ = models.load_whisper(str(folder), "cpu").transcribe(spoken("The door is locked."), beam_size=1)
    assert "door is locked" in next(segments).text


def test_a_gpu_that_does_not_work_falls_back_to_the_cpu_unless_it_was_asked_for(monkeypatch):
    load = models._load

    def load_without_libraries(folder, device, compute_type):
        if device == "cuda":
            raise RuntimeError("libcublas.so.12 is not found")
        return load(folder, device, compute_type)

    monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: 1)
    monkeypatch.setattr(models, "_load", load_without_libraries)
    assert models.load_whisper(DEFAULT, "auto").model.device == "cpu"
    with pytest.raises(ModelUnavailable, match=r"libcublas.*speech_device"):
        models.load_whisper(DEFAULT, "cuda")


def test_a_folder_that_holds_no_model_is_named(tmp_path):
    with pytest.raises(ModelUnavailable, match=tmp_path.name):
        models.load_whisper(str(tmp_path), "cpu")


@pytest.mark.parametrize("name", ["/no/such/folder", "enormous", "a/b/c"])
def test_a_name_that_is_neither_a_folder_nor_a_model_is_refused_by_the_doctor_too(name):
    with pytest.raises(ModelUnavailable, match="no speech model"):
        models.load_whisper(name, "cpu")
    with pytest.raises(ModelUnavailable, match="no speech model"):
        models.is_downloaded(name)


def test_play_goes_on_without_a_second_model_that_does_not_load(tmp_path):
    notices = []
    assert load_transcriber(VoiceSettings(second_speech_model=str(tmp_path)), notices.append).local
    assert "no second pass" in notices[0]


@pytest.mark.parametrize("second", ["none", "openai/whisper-tiny", VoiceSettings().second_speech_model])
def test_each_kind_of_second_model_hears_a_command(table, tmp_path, second):
    table.settings = table.settings.model_copy(update={"second_speech_model": second})
    answer = hear_clip(table, write_wav(tmp_path / "clip.wav", spoken("Kestrel rolls Null Cascade.")))
    assert answer.calls[0].call.args == {"character": "Kestrel", "move": "Null Cascade"}


def test_parakeet_is_converted_and_hears_speech_of_any_length(tmp_path, monkeypatch, table):
    monkeypatch.setattr(conversion, "user_cache_path", lambda _: tmp_path)
    parakeet, prompt = models.load_parakeet(VoiceSettings().second_speech_model), primer(table)
    assert set(parakeet.prepare(silence(0.12)).wordings(prompt)) == {()}
    [heard, *_] = parakeet.prepare(spoken(*SMALL_TALK)).wordings(prompt)
    assert fuzz.ratio(" ".join(heard), " ".join(SMALL_TALK).lower()) > 95
