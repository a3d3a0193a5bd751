"""What leaves the machine. OpenAI is never reached: where its key would go is read off the built client."""

import asyncio
import json
import os

import pytest

from tablehand.assistant.agent.endpoint import ModelTrouble, find_endpoint
from tablehand.assistant.agent.model import connect
from tablehand.assistant.agent.usage import Usage
from tablehand.config.llm import LlmSettings
from tests.support.llm_server import LlmServer, Reply, call, error
from tests.support.pipe import Pipe

OPENAI_SECRET, OWN_SECRET = "sk-for-openai-only", "own-server-secret"
NOTE = call("add_note", text="The door is red")


@pytest.fixture
def keys(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", OPENAI_SECRET)
    monkeypatch.setenv("TABLEHAND_API_KEY", OWN_SECRET)


@pytest.mark.usefixtures("keys")
@pytest.mark.parametrize(
    ("base_url", "key"),
    [
        (None, OPENAI_SECRET),
        ("http://api.openai.com/v1", OWN_SECRET),
        ("https://api.openai.com.example.test/v1", OWN_SECRET),
        ("https://example.test/api.openai.com/v1", OWN_SECRET),
    ],
)
def test_openais_key_is_for_openai_alone(base_url, key):
    assert find_endpoint(base_url).key == key
    assert key not in repr(find_endpoint(base_url))


@pytest.mark.usefixtures("keys")
def test_the_shell_cannot_redirect_openais_client_or_have_replies_stored(monkeypatch, server):
    for name in ("OPENAI_BASE_URL", "OPENAI_API_BASE"):
        monkeypatch.setenv(name, server.url)

    async def built():
        async with connect(LlmSettings(model="gpt-5-pro"), Usage()) as model:
            return model.chat

    chat = asyncio.run(built())
    assert str(chat.root_async_client.base_url) == "https://api.openai.com/v1/"
    assert (chat.extra_body["store"], chat.use_responses_api) == (False, False)


@pytest.mark.parametrize(
    ("base_url", "told"),
    [(None, "set OPENAI_API_KEY"), ("localhost:11434", "not a web address"), ("http://me:pw@example.test", "a login")],
)
def test_an_unusable_endpoint_is_refused_before_anything_is_sent(base_url, told):
    with pytest.raises(ModelTrouble, match=told):
        find_endpoint(base_url)


@pytest.mark.parametrize("own_key", [OWN_SECRET, ""])
def test_another_server_gets_its_own_key_or_none(monkeypatch, squad, own_key):
    monkeypatch.setenv("TABLEHAND_API_KEY", own_key)
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, OPENAI_SECRET)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Secret: {OPENAI_SECRET}\nAuthorization: {OPENAI_SECRET}")
    squad.ask("Note that the door is red", NOTE)

    (request,) = squad.server.requests
    assert request.path == "/v1/chat/completions"
    assert request.headers.get("authorization") == (f"Bearer {own_key}" if own_key else None)
    assert OPENAI_SECRET not in json.dumps([request.headers, request.body])


@pytest.mark.usefixtures("keys")
def test_neither_a_redirect_nor_a_proxy_gets_the_request(monkeypatch, squad):
    with LlmServer() as elsewhere:
        for name in ("HTTP_PROXY", "http_proxy", "OPENAI_PROXY"):
            monkeypatch.setenv(name, elsewhere.url.removesuffix("/v1"))
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        moved = Reply(status=307, body="", headers=(("Location", f"{elsewhere.url}/chat/completions"),))

        assert "307" in squad.in_vain("Hmm", moved).reply
        assert not elsewhere.requests


@pytest.mark.parametrize("status", [400, 401, 500])
@pytest.mark.usefixtures("keys")
def test_a_key_that_a_server_echoes_is_not_shown(squad, status):
    squad.server.otherwise = error(status, f"Bad key {OWN_SECRET}")

    assert OWN_SECRET not in squad.in_vain("Hmm").reply


@pytest.mark.usefixtures("keys")
def test_the_real_command_traces_nothing_and_keeps_no_key(tmp_path, server):
    server.script(NOTE)
    options = ["--game", "deniable", "--model", "m", "--base-url", server.url, "--interpreter", "llm"]
    with LlmServer() as tracer, (tmp_path / "log").open("w") as log:
        tracing = {"LANGSMITH_TRACING": "true", "LANGCHAIN_TRACING": "true", "LANGSMITH_API_KEY": "x"}
        shell = os.environ | tracing | {"LANGSMITH_ENDPOINT": tracer.url, "OPENAI_LOG": "debug"}
        with Pipe(tmp_path / "spy.tablehand", *options, env=shell, stderr=log) as pipe:
            answer = pipe.say("Note that the door is red")

    assert (answer["route"], answer["calls"][0]["ok"]) == ("llm", True)
    assert not tracer.requests
    for file in tmp_path.iterdir():
        assert OWN_SECRET.encode() not in file.read_bytes()
    assert server.url.encode() not in (tmp_path / "spy.tablehand").read_bytes()
