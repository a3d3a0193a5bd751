import re
from pathlib import Path

import pytest

from tablehand.assistant.rulebook.examples import SILENT, load_examples
from tablehand.rules.deniable import entries as deniable
from tablehand.rules.deniable.settings import DeniableSettings
from tablehand.rules.denial_of_service import catalogue, moves
from tablehand.rules.denial_of_service import entries as denial_of_service
from tablehand.rules.denial_of_service.board import Settings
from tablehand.rules.entries import Source

ENTRIES = {
    "denial-of-service": denial_of_service.entries(Settings()),
    "deniable": deniable.entries(DeniableSettings()),
}
PROMISED = {
    "denial-of-service": {
        *(*moves.MOVES, *catalogue.ARCHETYPES, *catalogue.WEAPONS, *catalogue.ADDONS, *catalogue.TOOLS),
        *("Round", "Soft Move", "Tactical Move", "Hard Move", "Contemplation", "Character Creation", "Stats"),
        *("Rolling", "Modifiers", "Health", "Armour", "System Overload", "Critical System Integrity", "Repair Capsule"),
    },
    "deniable": {
        *("Skills", "Skill Pyramid", "Base Mechanic", "Target Numbers", "Criticals", "Perks", "Flaws", "Combat"),
        *("Minor Injury", "Significant Injury", "Fatal Injury", "Experience"),
    },
}
MAX_SPOKEN_WORDS = 45

each_game = pytest.mark.parametrize("game", ENTRIES)


def text(entries, title, topic):
    return next(p.text for entry in entries if entry.title == title for p in entry.passages if p.topic == topic)


@each_game
def test_every_promised_title_is_there_once(game):
    titles = [entry.title for entry in ENTRIES[game]]
    assert PROMISED[game] <= set(titles)
    assert len(titles) == len(set(titles))


@each_game
def test_passages_are_fit_to_be_spoken(game):
    for entry in ENTRIES[game]:
        for passage in entry.passages:
            assert 1 <= len(re.findall(r"[.!?](?:\s|$)", passage.text)) <= 2, passage.text
            assert len(passage.text.split()) <= MAX_SPOKEN_WORDS, passage.text
            assert not re.search(r"[{}\[\]]", passage.text), passage.text


@each_game
def test_every_passage_has_example_questions_and_every_example_a_passage(game):
    passages = [(entry.title, p.topic) for entry in ENTRIES[game] if not entry.kind for p in entry.passages]
    examples = load_examples(game)
    assert {(e.title, e.topic) for e in examples if e.title != SILENT} == set(passages)
    assert len(passages) == len(set(passages))
    assert len(examples) == len({example.question for example in examples})


@pytest.mark.parametrize("setting", sorted({*Settings.model_fields, *DeniableSettings.model_fields}))
def test_the_manual_lists_every_setting(setting):
    assert f"`{setting}`" in (Path(__file__).parents[3] / "docs" / "rulings.md").read_text("utf-8")


def test_our_catalogue_is_labelled_as_ours():
    listed = [entry for entry in ENTRIES["deniable"] if entry.kind]
    assert {entry.kind for entry in listed} == {"perk", "flaw", "item"}
    assert {passage.source for entry in listed for passage in entry.passages} == {Source.OURS}


@pytest.mark.parametrize(
    ("setting", "title", "topic", "expected"),
    [
        ({"armour_always_subtracts": True}, "Armour", "built-in", "takes 1 off every hit"),
        ({"write_malware_stat": "Sharp"}, "Write Malware", "stat", "rolls Sharp"),
        ({"null_cascade_stat": "Cool"}, "Null Cascade", "stat", "rolls Cool"),
        ({"vector_shift_stat": "Hard"}, "Vector Shift", "summary", "Roll Hard"),
        ({"vector_shift_stat": "Hard"}, "Stats", "hard", "Vector Shift"),
        ({"drone_attack_stat": "Tech"}, "Assault Drone Swarm", "stat", "rolls Tech"),
    ],
)
def test_denial_of_service_follows_the_campaigns_settings(setting, title, topic, expected):
    assert expected in text(denial_of_service.entries(Settings(**setting)), title, topic)
    assert expected not in text(ENTRIES["denial-of-service"], title, topic)


@pytest.mark.parametrize(
    ("setting", "title", "topic", "expected"),
    [
        ({"target_numbers": DeniableSettings().target_numbers | {"hard": 15}}, "Target Numbers", "hard", "Hard is 15"),
        ({"snake_eyes_always_fail": True}, "Criticals", "total", "always fails"),
        ({"significant_weeks": 6}, "Significant Injury", "healing", "6 weeks"),
        ({"fatal_weeks": 1}, "Fatal Injury", "healing", "a week"),
        ({"injury_penalty": 2}, "Significant Injury", "penalty", "takes 2 off"),
        ({"strict_pyramid": True}, "Skill Pyramid", "raising", "may rise only if"),
    ],
)
def test_deniable_follows_the_campaigns_settings(setting, title, topic, expected):
    assert expected in text(deniable.entries(DeniableSettings(**setting)), title, topic)
    assert expected not in text(ENTRIES["deniable"], title, topic)
