import pytest

from tablehand.assistant.listener import labels
from tablehand.assistant.listener.examples import Example, Span, examples_fingerprint, fingerprint, read_collection
from tablehand.assistant.listener.packing import lines, load, weights_file
from tablehand.assistant.listener.wording import expand, load_wording
from tablehand.tools.games import load_game

GAMES = ["denial-of-service", "deniable"]
MAX_WEIGHTS_BYTES = 2_000_000
SAID_ANOTHER_WAY = {"change_setting", "confirm_double"}  # a slash command, and an answer to a question


@pytest.mark.parametrize("name", [*GAMES, "network"])
def test_the_weights_are_small_and_made_from_todays_examples(name):
    todays = fingerprint(name) if name in GAMES else examples_fingerprint(GAMES)
    assert lines(load(name)["fingerprint"]) == [todays], f"run: python -m tablehand.assistant.listener.training {name}"
    assert len(weights_file(name).read_bytes()) <= MAX_WEIGHTS_BYTES


@pytest.mark.parametrize("game", GAMES)
def test_every_tool_has_examples_and_every_label_and_wording_a_tool(game):
    tools = set(load_game(game).tools)
    kinds = {example.kind for example in read_collection(game).examples()}
    assert kinds - set(labels.KINDS_OF_TALK) == tools - SAID_ANOTHER_WAY
    assert set(load_wording(game).tools) <= tools


def test_marks_become_spans_of_the_plain_text():
    example = Example("heal", "heal [Rook](character) by [two](harm)", "")
    assert (example.text, example.spans) == ("heal Rook by two", [Span(5, 9, "character"), Span(13, 16, "harm")])


def test_a_pattern_expands_to_every_choice():
    assert set(expand("{no|{half|light}} cover{| now}")) == {
        f"{kind} cover{end}" for kind in ("no", "half", "light") for end in ("", " now")
    }
