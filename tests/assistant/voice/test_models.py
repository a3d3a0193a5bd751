from concurrent.futures import ThreadPoolExecutor

import ctranslate2
import pytest

from tablehand.assistant.downloads import ModelUnavailable
from tablehand.assistant.voice import conversion, models
from tablehand.assistant.voice.transcriber import load_transcriber
from tablehand.config.voice import VoiceSettings
from tests.support.audio import spoken

DEFAULT = VoiceSettings().speech_model


def test_two_conversions_at_once_leave_one_model_that_works_as_a_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(conversion, "user_cache_path", lambda _: tmp_path)
    assert not models.is_downloaded(DEFAULT)
    with ThreadPoolExecutor() as pool:
        [folder] = set(pool.map(conversion.convert, [DEFAULT] * 2))
    assert list(folder.parent.iterdir()) == [folder]
    assert models.is_downloaded(DEFAULT)
    segments, _ = models.load_model(str(folder), "cpu").transcribe(spoken("The door is locked."), beam_size=1)
    assert "door is locked" in next(segments).text


def test_a_gpu_that_does_not_work_falls_back_to_the_cpu_unless_it_was_asked_for(monkeypatch):
    load = models._load

    def load_without_libraries(folder, device, compute_type):
        if device == "cuda":
            raise RuntimeError("libcublas.so.12 is not found")
        return load(folder, device, compute_type)

    monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: 1)
    monkeypatch.setattr(models, "_load", load_without_libraries)
    assert models.load_model(DEFAULT, "auto").model.device == "cpu"
    with pytest.raises(ModelUnavailable, match=r"libcublas.*speech_device"):
        models.load_model(DEFAULT, "cuda")


def test_a_folder_that_holds_no_model_is_named(tmp_path):
    with pytest.raises(ModelUnavailable, match=tmp_path.name):
        models.load_model(str(tmp_path), "cpu")


@pytest.mark.parametrize("name", ["/no/such/folder", "enormous", "a/b/c"])
def test_a_name_that_is_neither_a_folder_nor_a_model_is_refused_by_the_doctor_too(name):
    with pytest.raises(ModelUnavailable, match="no speech model"):
        models.load_model(name, "cpu")
    with pytest.raises(ModelUnavailable, match="no speech model"):
        models.is_downloaded(name)


def test_play_goes_on_without_a_second_model_that_does_not_load(tmp_path):
    notices = []
    assert load_transcriber(VoiceSettings(second_speech_model=str(tmp_path)), notices.append).local
    assert "no second pass" in notices[0]
