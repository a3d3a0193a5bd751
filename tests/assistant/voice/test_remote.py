import json

import pytest

from tablehand.assistant.voice import remote
from tablehand.assistant.voice.clips import hear_clip
from tablehand.rules.errors import TablehandError
from tests.support.audio import noise, spoken, write_wav
from tests.support.llm_server import LlmServer, Reply, error


@pytest.fixture
def server(table):
    with LlmServer() as server:
        table.settings.transcription_url = server.url
        yield server


@pytest.fixture
def clip(tmp_path):
    return write_wav(tmp_path / "clip.wav", spoken("Vesper takes three harm."))


def transcribed(text, **segment):
    return Reply(body=json.dumps({"text": text, "segments": [segment]}))


def test_the_server_s_words_are_acted_on_and_it_gets_no_key_but_its_own(table, sheet, server, clip, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "for-openai")
    monkeypatch.setenv("TABLEHAND_API_KEY", "for-the-chat-server")
    server.otherwise = transcribed("Kestrel takes two harm.")
    hear_clip(table, clip)
    assert sheet("Kestrel")["health"] == 5
    monkeypatch.setenv(remote.OWN_KEY, "its-own")
    hear_clip(table, clip)
    assert [request.headers.get("authorization") for request in server.requests] == [None, "Bearer its-own"]
    assert server.requests[0].path == "/v1/audio/transcriptions"


@pytest.mark.parametrize(
    ("url", "key"), [("https://api.openai.com/v1", "for-openai"), ("https://api.openai.com.example/v1", "")]
)
def test_only_openai_is_given_openai_s_key(monkeypatch, url, key):
    monkeypatch.setenv("OPENAI_API_KEY", "for-openai")
    assert remote._endpoint(url).key == key


def test_noise_is_never_sent_and_the_guards_judge_what_comes_back(table, server, clip, tmp_path):
    hear_clip(table, write_wav(tmp_path / "dice.wav", noise("dice", 3)))
    assert not server.requests
    server.script(transcribed("Kestrel takes two harm.", no_speech_prob=0.9))
    assert hear_clip(table, clip).heard == ""


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (error(401), "answered 401"),
        (Reply(body="<html>"), "no transcript"),
        (Reply(body="x" * 99, cut=True), "not answer"),
    ],
)
def test_a_failing_server_is_one_sentence(table, server, clip, reply, message):
    server.script(reply)
    with pytest.raises(remote.TranscriptionTrouble, match=message):
        hear_clip(table, clip)


@pytest.mark.parametrize("url", ["localhost:8000", "http://", "http://[", "http://me:secret@localhost/v1"])
def test_a_bad_address_is_refused_without_being_repeated(url):
    with pytest.raises(TablehandError, match=r"transcription_url .* write it like") as refusal:
        remote._endpoint(url)
    assert "secret" not in str(refusal.value)
