"""A model or a server that fails costs one sentence, and nothing else."""

import threading

import pytest

from tablehand.assistant.agent.agent import MAX_WAITING
from tablehand.assistant.messages import Notice, Reading
from tablehand.tools.calls import Call
from tests.support.llm_server import LlmServer, Reply, call, error, raw_call, stall, text

HARM = call("apply_harm", character="Kestrel", harm=5)
SAID = "Kestrel takes five harm"
STEALTH = call("roll_skill", character="Mara", skill="Stealth")

FAULTS = {
    "unknown tool": (call("delete_campaign"), "cannot run"),
    "no tool name": (raw_call("", "{}"), "cannot run"),
    "half a call": (raw_call("apply_harm", '{"character": "Kestrel", "harm": 5'), "cannot run"),
    "not an object": (raw_call("apply_harm", "[5]"), "cannot run"),
    "not a number": (raw_call("apply_harm", '{"character": "Kestrel", "harm": NaN}'), "cannot run"),
    "broken text": (raw_call("add_note", '{"text": "\\ud800"}'), "cannot run"),
    "wrong type": (call("apply_harm", character="Kestrel", harm="lots"), "cannot run"),
    "extra argument": (call("apply_harm", character="Kestrel", harm=5, health=7), "cannot run"),
    "good beside bad": (HARM + call("delete_campaign"), "cannot run"),
    "a flood of calls": (sum([HARM] * 40, text("")), "calls at once"),
    "endless text": (text("a" * 50_000), "would not stop"),
    "out of tokens": (HARM.but(finish="length"), "model_reply_tokens"),
    "empty": (Reply(), "nothing to say"),
    "400": (error(400, "no tools here"), "no tools here"),
    "401": (error(401), "check TABLEHAND_API_KEY"),
    "404": (error(404), "does not know that model"),
    "429": (error(429).but(headers=(("Retry-After", "50"),)), "rate limit"),
    "500": (error(500), "failed (500)"),
    "error under 200": (error(200), "failed"),
    "no JSON": (Reply(body="<html>"), "no chat reply"),
    "no choices": (Reply(body='{"choices": []}'), "no chat reply"),
    "cut": (HARM.but(cut=True), "nothing was changed"),
}


@pytest.mark.usefixtures("either_way")
@pytest.mark.parametrize(("fault", "told"), FAULTS.values(), ids=FAULTS)
def test_a_fault_changes_nothing_and_play_goes_on(squad, fault, told):
    squad.server.otherwise = fault

    assert told in squad.in_vain(SAID).reply
    assert len(squad.server.requests) <= 2
    assert squad.ask(SAID, HARM).calls[0].ok


@pytest.mark.usefixtures("either_way")
def test_keep_alives_are_no_progress(seat):
    squad = seat("denial-of-service", model_patience_s=0.3)

    assert "stalled for 0.3 s" in squad.in_vain(SAID, stall()).reply


def test_thinking_is_progress(seat):
    squad = seat("denial-of-service", model_patience_s=1)

    assert squad.ask(SAID, HARM.but(thoughts=25)).calls[0].ok


@pytest.mark.usefixtures("either_way")
@pytest.mark.parametrize("fault", [error(500), raw_call("apply_harm", "{")], ids=["500", "malformed"])
def test_one_retry_can_put_it_right(squad, fault):
    assert [record.ok for record in squad.ask(SAID, fault, HARM).calls] == [True]


@pytest.mark.usefixtures("either_way")
def test_endless_calls_are_stopped(solo):
    solo.server.otherwise = lambda request: call("recap", about=f"Name {request.size}")

    assert "kept calling tools" in solo.in_vain("I look around").reply
    assert len(solo.server.requests) == 4


@pytest.mark.usefixtures("either_way")
def test_a_failed_turn_keeps_its_dice_for_the_retry(solo):
    solo.dice.faces += [1, 2, 2]
    solo.in_vain("I creep in", STEALTH, error(401))

    assert solo.ask("I creep in", STEALTH).calls[0].outcome.data["dice"] == [1, 2, 2]


def test_local_commands_go_on_and_the_models_call_lands_after_them(squad):
    go_on = threading.Event()
    waiting = squad.submit("Kestrel takes two harm", call("apply_harm", character="Kestrel", harm=2).but(hold=go_on))
    assert squad.server.asked.wait(30)

    squad.command("apply_harm", character="Kestrel", harm=3)
    assert not waiting.done()
    go_on.set()

    assert waiting.result(30).calls[0].outcome.data["health"] == squad.sheet("Kestrel")["health"] == 2


def test_a_result_that_play_has_overtaken_is_withdrawn(solo):
    solo.dice.faces += [1, 2, 2]

    def meanwhile(request):
        solo.command("set_value", character="Mara", field="Stealth", value=1)
        return text("A torch swings your way.")

    answer = solo.ask("I creep in", STEALTH, meanwhile)

    assert "The table changed" in answer.reply
    assert not answer.calls
    assert solo.do("roll_skill", character="Mara", skill="Stealth").data["dice"] == [1, 2, 2]


def test_undo_cancels_the_request_in_flight_and_nothing_else(solo):
    solo.command("add_note", text="Kept")
    solo.dice.faces += [1, 2, 2]
    narrating = threading.Event()
    before = solo.saved()
    waiting = solo.submit("I creep in", STEALTH, lambda request: narrating.set() or stall())
    assert narrating.wait(30)

    assert "Cancelled" in solo.command("undo").reply
    assert (waiting.result(30).route, waiting.result().calls) == ("llm", ())
    assert solo.saved() == before
    assert not solo.table.agent.cancel()
    assert solo.ask("I creep in", STEALTH).calls[0].outcome.data["dice"] == [1, 2, 2]


def test_the_queue_is_bounded(squad):
    squad.server.otherwise = stall()
    waiting = [squad.submit("Hmm") for _ in range(MAX_WAITING)]

    assert "still busy" in squad.submit("Hmm").result(0).reply
    assert squad.table.agent.cancel()
    assert all(future.done() for future in waiting)


@pytest.mark.parametrize("reply", [Reply(), error(401)], ids=["silent", "failing"])
def test_the_listeners_proposal_stands_in(squad, reply):
    guess = Call("roll_move", {"character": "Vesper", "move": "Hostile Action"})

    assert squad.in_vain("Vesper opens fire", reply, reading=Reading(proposed=(guess,))).proposed == (guess,)


def test_overheard_talk_may_get_silence(squad):
    assert squad.in_vain("Is there any pizza left", Reply(), overheard=True).reply == ""


def test_a_dead_server_is_reported_once_to_an_open_microphone(squad):
    with LlmServer() as gone:
        squad.table.settings.base_url = gone.url

    assert [squad.in_vain("Hmm", overheard=True).reply for _ in range(3)] == ["", "", ""]
    assert ["check that it is running" in event.text for event in squad.events if isinstance(event, Notice)] == [True]
    assert "check that it is running" in squad.in_vain("Hmm").reply
