"""What reaches the model when the real listener hears it first."""

import subprocess
import sys

import pytest

from tablehand.assistant.messages import Utterance
from tests.support.llm_server import call, text

CHATTER = "Does anybody want another slice of pizza?"


def say(seat, words, *replies, **how):
    seat.server.script(*replies)
    return seat.table.say(Utterance(words, **how))


def test_importing_the_agent_leaves_langchain_for_later():
    check = (
        "import sys, tablehand.assistant.agent.agent; sys.exit(any(m in sys.modules for m in ('langchain', 'openai')))"
    )

    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_no_model_is_called_until_one_is_set(squad):
    squad.table.settings.model = None

    assert say(squad, "Invent a rival for the squad").route == "local"
    assert not squad.server.requests


def test_a_plain_command_stays_local_and_the_rest_goes_to_the_model(squad):
    assert say(squad, "Kestrel takes two harm").route == "local"
    assert say(squad, "Describe the cargo bay for us", text("It is cold.")).reply == "It is cold."


def test_what_is_typed_is_answered_even_if_it_reads_as_chatter(squad):
    assert say(squad, CHATTER, text("Not for me.")).reply == "Not for me."
    assert say(squad, CHATTER, spoken=True).route == "local"


@pytest.mark.parametrize("interpreter", ["auto", "llm"])
def test_overheard_chatter_never_leaves_the_machine(seat, interpreter):
    squad = seat("denial-of-service", interpreter=interpreter)
    say(squad, CHATTER, overheard=True)
    say(squad, "Describe the cargo bay for us", text("It is cold."))

    (request,) = squad.server.requests
    assert "pizza" not in str(request.body)


def test_with_the_llm_interpreter_commands_go_too_but_undo_does_not(seat):
    squad = seat("denial-of-service", interpreter="llm")

    answer = say(squad, "Kestrel takes five harm", call("apply_harm", character="Kestrel", harm=5))
    assert (answer.route, answer.reply) == ("llm", answer.calls[0].text)
    assert say(squad, "Undo").route == "local"
    assert squad.sheet("Kestrel")["health"] == 7


def test_a_solo_gm_calls_for_real_dice_and_narrates_what_they_show(solo):
    solo.do("change_setting", setting="physical_dice", value=True)
    test = {"character": "Mara Voss", "skill": "Stealth", "target_number": 14, "stakes": "The dogs wake"}

    asked = say(solo, "I creep along the wall towards the kennels", call("roll_skill", **test))
    assert "The dogs wake" in asked.question.text
    answer = say(solo, "four, five, five", call("roll_skill", **test, dice=[4, 5, 5]), text("The dogs sleep on."))

    assert answer.calls[0].outcome.data["total"] == 18
    assert answer.reply.endswith("The dogs sleep on.")


@pytest.mark.parametrize("words", ["What are the rules for vampires?", "Hello there, who are you?", "I pick the lock"])
def test_a_solo_gm_answers_whatever_is_typed_that_is_no_command(solo, words):
    assert say(solo, words, text("A lamp flickers.")).reply == "A lamp flickers."
    assert say(solo, "How do criticals work?").route == "local"
    assert say(solo, CHATTER, spoken=True).route == "local"


def test_a_model_that_only_says_it_is_done_is_contradicted(seat):
    squad = seat("denial-of-service", interpreter="llm")

    assert say(squad, "Kestrel takes five harm", text("Done.")).reply == "Done. Nothing was changed."
