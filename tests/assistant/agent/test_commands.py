"""`tablehand setup`, `tablehand eval` and the doctor's check."""

import pytest
from typer.testing import CliRunner

from tablehand.assistant.agent.evaluation import load_cases
from tablehand.assistant.cli.llm import check_model
from tablehand.assistant.cli.main import app
from tablehand.config.places import settings_file
from tablehand.config.settings import Settings, load_settings
from tests.support.llm_server import Reply, call, error, text

RING = call("ring_bell", times=3)
UNFIXED = {"lookup_rule": {"question": "How?"}, "ask_oracle": {"question": "Is he at home?"}}


def run(*args, typed=None):
    return CliRunner().invoke(app, args, input=typed)


def right_answer(request):
    last = request.body["messages"][-1]
    case = next((case for cases in load_cases().values() for case in cases if case.say == last["content"]), None)
    reply = Reply() if case and case.kind == "quiet" else text("So be it.")
    for wanted in case.expect if case else ():
        args = {name: held["any"][0] if isinstance(held, dict) else held for name, held in wanted.items()}
        tool = args.pop("tool")
        reply += call(tool, **args, **UNFIXED.get(tool, {}))
    return reply


def test_setup_lists_models_tests_a_call_and_saves_no_key(monkeypatch, server):
    monkeypatch.setenv("TABLEHAND_API_KEY", "own-server-secret")
    server.models = ("small", "large", "text-embedding")
    server.script(RING)
    result = run("setup", typed=f"4\n{server.url}\n9\nsmall\n")

    assert result.exit_code == 0, result.output
    assert "large" in result.output
    assert "embedding" not in result.output
    assert (load_settings().model, load_settings().base_url) == ("small", server.url)
    assert "secret" not in settings_file().read_text() + result.output

    run("setup", "--off")
    assert (load_settings().model, load_settings().base_url) == (None, None)


@pytest.mark.parametrize(
    ("reply", "told"), [(text("Ding ding ding"), "supports tools"), (error(401), "refused the key")]
)
def test_setup_saves_nothing_that_fails_its_test(server, reply, told):
    server.script(reply)

    assert told in str(run("setup", "--model", "m", "--base-url", server.url).exception)
    assert not settings_file().exists()


def test_the_doctor_checks_a_model_only_if_one_is_set(server):
    server.script(RING, error(404))
    settings = Settings(model="m", base_url=server.url)

    assert [check_model(each)[0][0] for each in (Settings(base_url=server.url), settings, settings)] == [
        True,
        True,
        False,
    ]
    assert len(server.requests) == 2


def test_a_model_that_is_always_right_scores_full_marks(server):
    server.otherwise = right_answer
    result = run("eval", "--model", "m", "--base-url", server.url)

    assert "Missed" not in result.output
    assert "100% right" in result.output


def test_a_model_that_only_talks_is_told_apart(server):
    server.otherwise = text("What a fine idea.")
    result = run("eval", "--model", "m", "--base-url", server.url, "--game", "deniable")

    assert "command      0 of 6" in result.output
    assert "too weak" in result.output


def test_eval_needs_a_model_that_answers(server):
    server.otherwise = error(401)

    assert "No model is set" in str(run("eval").exception)
    assert "refused the key" in str(run("eval", "--model", "m", "--base-url", server.url).exception)
    assert len(server.requests) == 1
