"""What only the tuned network can tell, and how it is built and kept."""

import pytest

from tablehand.assistant.listener import labels
from tablehand.assistant.listener.examples import Example, read_collection
from tablehand.assistant.listener.lessons import Teacher
from tablehand.assistant.listener.network import network
from tablehand.assistant.listener.network.exercises import exercises
from tablehand.assistant.listener.network.pieces import Speller
from tablehand.assistant.listener.tokens import PERSON, Token
from tablehand.tools.games import load_game

GAME = "denial-of-service"


def tokens_of(text):
    return [
        Token(word.lower(), index, index + 1, senses={PERSON: (word,)} if word.istitle() else {})
        for index, word in enumerate(text.split())
    ]


@pytest.mark.parametrize(
    ("said", "speaker", "tool", "args"),
    [
        (
            "The bot hurls Kestrel across the bay for five damage.",
            None,
            "apply_harm",
            {"character": "Kestrel", "harm": 5},
        ),
        ("Remove two health points from Vesper, please.", None, "apply_harm", {"character": "Vesper", "harm": 2}),
        ("Vesper gets three health back thanks to Kestrel.", None, "heal", {"character": "Vesper", "harm": 3}),
        (
            "Kestrel told me to duck and I didn't, so I take two harm.",
            "Ana",
            "apply_harm",
            {"character": "Vesper", "harm": 2},
        ),
        ("Kestrel doesn't get clear and takes four harm.", None, "apply_harm", {"character": "Kestrel", "harm": 4}),
        ("Vesper quits Siege Mode.", None, "use_gear", {"character": "Vesper", "gear": "Siege Mode", "active": False}),
        ("Could Vesper's Overdrive be switched on?", None, "use_gear", {"character": "Vesper", "gear": "Overdrive"}),
        (
            "Penalise Kestrel by one, ongoing.",
            None,
            "add_modifier",
            {"character": "Kestrel", "amount": -1, "kind": "ongoing"},
        ),
        ("I need an NPC called Ferris, give him three health.", None, "add_npc", {"name": "Ferris", "health": 3}),
        ("Roll Ghost Entry on Vesper's behalf.", None, "roll_move", {"character": "Vesper", "move": "Ghost Entry"}),
        (
            "Pair of fours for my Ghost Entry.",
            "Ana",
            "roll_move",
            {"character": "Vesper", "move": "Ghost Entry", "dice": [4, 4]},
        ),
    ],
)
def test_who_does_what_to_whom(squad, said, speaker, tool, args):
    assert [(call.tool, call.args) for call in squad.read(said, speaker=speaker).calls] == [(tool, args)]


@pytest.mark.parametrize(
    "said",
    [
        "Vesper's in a bad way, so I roll Stabilize Protocols on her.",
        "Hold still, Vesper. I'm using Medical Protocols on you.",
    ],
)
def test_help_goes_to_the_one_named_earlier(squad, said):
    (call,) = squad.read(said, speaker="Chris").calls
    assert (call.args["character"], call.args["target"]) == ("Oyelaran", "Vesper")


@pytest.mark.parametrize(
    ("said", "tool", "args"),
    [
        ("Notice, one, four, two.", "roll_skill", {"skill": "Notice", "dice": [1, 4, 2]}),
        ("Subtracting two for the fog, roll Shoot.", "roll_skill", {"skill": "Shoot", "modifier": -2}),
        (
            "Level up, the perk is Cool Head, and Notice goes up one.",
            "level_up",
            {"perk": "Cool Head", "skill": "Notice"},
        ),
    ],
)
def test_a_number_counts_only_for_what_it_was_said_of(solo, said, tool, args):
    assert [(call.tool, call.args) for call in solo.read(said).calls] == [(tool, {"character": "Mara Voss", **args})]


def test_a_bare_one_is_no_bonus(solo):
    reading = solo.read("Only an Insight roll can tell, so make one.")
    assert [call.args for call in reading.calls or reading.proposed] == [{"character": "Mara Voss", "skill": "Insight"}]


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("Vesper and Nine, I want a Ghost Entry from each of you.", ["Vesper", "Unit Nine"]),
        ("All of you take two harm, apart from Kestrel.", ["Vesper", "Oyelaran", "Unit Nine"]),
    ],
)
def test_names_narrow_a_group(squad, said, meant):
    reading = squad.read(said)
    assert [call.args["character"] for call in reading.calls or reading.proposed] == meant


def test_a_last_short_command_is_not_lost(squad):
    calls = squad.read("Kestrel gets plus two ongoing, and next round please.").calls
    assert [call.tool for call in calls] == ["add_modifier", "next_round"]


def test_names_are_hidden_from_the_network_but_told_apart():
    def ids(text):
        return Speller().pieces(tokens_of(text), GAME).ids

    assert ids("Rook heals Juno") == ids("Oyelaran heals Rook") != ids("Rook heals Rook")


def test_a_speech_longer_than_the_model_takes_still_gives_every_word_a_score():
    tokens = tokens_of("antidisestablishmentarianism " * 400 + "Rook")
    assert network.shared_network().impression(tokens, GAME).role("character", tokens[-1]) is not None


@pytest.mark.parametrize("cache", ["missing", "blocked"])
def test_the_tuned_model_is_the_same_with_or_without_a_cache(tmp_path, monkeypatch, cache):
    tokens = tokens_of("Rook takes harm")
    expected = network.shared_network().impression(tokens, GAME).mean
    (tmp_path / "blocked").write_text("a file where the folder should be")
    monkeypatch.setattr(network.platformdirs, "user_cache_path", lambda _: tmp_path / cache)
    for _ in range(2):
        assert (network.Network().impression(tokens, GAME).mean == expected).all()
    assert len(list(tmp_path.rglob("*.onnx"))) == (cache == "missing")


def test_joined_lessons_keep_each_role_on_its_own_word():
    lines = [f"{verb} [Rook{letter}](character) by [two](harm)" for verb in ("heal", "mend") for letter in "abcdefghij"]
    examples = [Example("heal", line, line) for line in lines] + [Example("chatter", "lovely day", "lovely day")]
    teacher = Teacher(load_game(GAME), read_collection(GAME), examples)
    joined = [each for each in exercises(teacher, Speller(), 0) if each.answers.get("count") == [labels.SEVERAL]]
    assert joined
    for pieces, _, roles in joined:
        assert [pieces.kinds[pieces.places[c.place]] for c in roles if c.is_it and c.role == "harm"] == ["number"] * 2
