"""Misheard transcripts against real speech, with each model that can be the witness."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablehand.assistant.listener.examples import read_collection
from tablehand.assistant.voice.models import load_parakeet, load_whisper
from tablehand.assistant.voice.prompt import Prompt
from tablehand.assistant.voice.proofreading.choice import corrected, odds_of
from tablehand.assistant.voice.proofreading.edits import Edit
from tablehand.assistant.voice.proofreading.evidence import weighed_edits
from tablehand.assistant.voice.proofreading.rehearing import STAKES, reheard
from tablehand.assistant.voice.proofreading.spoken import sound_distance
from tablehand.assistant.voice.proofreading.spoken import spoken as as_spoken
from tablehand.assistant.voice.transcript import Transcript, Word, text_of
from tablehand.assistant.voice.whisper import Whisper
from tablehand.config.voice import VoiceSettings
from tablehand.tools.games import GAMES
from tests.support.audio import spoken

PROMPT = Prompt("denial-of-service", ("Null Cascade",), ("Thessaly", "Mara", "Maya", "Guard 2"), "Tablehand", idiom="")


@pytest.fixture(scope="module")
def parakeet():
    return load_parakeet(VoiceSettings().second_speech_model)


@pytest.fixture(scope="module")
def whisper():
    return Whisper(load_whisper(VoiceSettings().speech_model, "cpu"), shortest_window_s=10)


def words_of(text, confidence=0.4):
    return tuple(Word(word, confidence) for word in text.split())


def proofread(witness, words, prompt=PROMPT, *, second_opinion=True):
    wordings = witness.wordings(prompt) if second_opinion else []
    evidence = weighed_edits(words, wordings, witness, prompt)
    return corrected(Transcript(words), evidence, odds_of(evidence, witness.family), next(iter(wordings), ()))


BY_SOUND_ALONE = [
    ("Please roll Null Cascade.", "Please roll Nalka skate.", "Please roll Null Cascade."),
    ("Heal Thessaly for two.", "Heal Fessily for two.", "Heal Thessaly for two."),
    ("That was messily done.", "That was messily done.", "That was messily done."),
    ("Tessa takes two harm.", "Tessa takes two harm.", "Tessa takes two harm."),
    ("The guard takes harm.", "The guard takes harm.", "The guard takes harm."),
]


@pytest.mark.parametrize(
    ("said", "written", "kept"),
    [
        *BY_SOUND_ALONE,
        ("Mara takes five harm.", "Mara takes nine harm.", "Mara takes five harm."),
        ("Guard one takes two harm.", "Guard 1 takes two harm.", "Guard 1 takes two harm."),
        ("Do not start the next round.", "Do start the next round.", "Do not start the next round."),
        ("The ferry leaves at noon.", "The ferry leaves at noon. Roll it.", "The ferry leaves at noon."),
    ],
)
def test_words_change_only_where_the_second_model_bears_it_out(parakeet, said, written, kept):
    assert proofread(parakeet.prepare(spoken(said)), words_of(written)).text == kept


@pytest.mark.parametrize(("said", "written", "kept"), BY_SOUND_ALONE)
def test_with_no_second_model_whisper_weighs_the_guesses_itself(whisper, said, written, kept):
    assert proofread(whisper.prepare(spoken(said)), words_of(written), second_opinion=False).text == kept


def test_a_word_that_both_models_heard_is_beyond_doubt(parakeet):
    heard = proofread(parakeet.prepare(spoken("She takes five harm.")), words_of("She takes 5 harm.", 0.2))
    assert heard.words == words_of("She takes 5 harm.", 1.0)


def test_whisper_keeps_its_spelling_of_a_new_name(parakeet):
    words = (*words_of("Add an NPC called"), Word("Przybylski.", 0.9, new_name=True))
    assert proofread(parakeet.prepare(spoken("Add an NPC called Przybylski.")), words).words[-1] == words[-1]


def test_a_game_with_no_examples_of_its_own_is_proofread(parakeet):
    witness = parakeet.prepare(spoken("Undo the last step."))
    assert proofread(witness, words_of("Undo the lost step."), replace(PROMPT, game="regatta")).text.endswith(
        "last step."
    )


@pytest.fixture(scope="module")
def witness(parakeet):
    return parakeet.prepare(spoken("Mara takes three harm."))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(text=st.text(max_size=40), names=st.lists(st.text(min_size=1, max_size=12), max_size=3))
def test_any_words_and_names_leave_whole_words(witness, text, names):
    heard = proofread(witness, words_of(f"{text} takes {text}"), replace(PROMPT, names=tuple(names)))
    assert all(word.text for word in heard.words)


@pytest.mark.parametrize(
    ("edit", "result"),
    [
        (Edit(0, 1, ("undo",), "undo"), "Undo, it is over. Next round."),
        (Edit(4, 5, (), ""), "No, it is over. Round."),
        (Edit(3, 4, (), ""), "No, it is. Next round."),
        (Edit(4, 5, ("new",), "new"), "No, it is over. New round."),
        (Edit(3, 3, ("not",), "not"), "No, it is not over. Next round."),
    ],
)
def test_an_edit_keeps_the_stops_and_capitals(edit, result):
    assert text_of(edit.put_into(words_of("No, it is over. Next round."))) == result


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Roll 2d20+1, TN-15!", "roll two d twenty plus one tn fifteen"),
        ("-2 for Joaquín’s armour", "minus two for joaquin's armor"),
        ("0 42 100 115 2049", "zero forty two one hundred one hundred fifteen two zero four nine"),
    ],
)
def test_text_as_it_is_said(written, said):
    assert as_spoken(written) == tuple(said.split())


def test_whisper_rehears_only_the_close_calls_on_words_that_matter(whisper):
    words = words_of("Heal Fessily by too much.")
    name, far, trifle = Edit(1, 2, ("thessaly",), "Thessaly"), Edit(3, 4, ("nine",), "nine"), Edit(4, 5, (), "")
    evidence = {edit: dict.fromkeys(STAKES, 0) for edit in (name, far, trifle)}
    evidence[name]["name"] = evidence[far]["numbers"] = 1
    witness = whisper.prepare(spoken("Heal Thessaly by too much."))
    again = reheard(words, evidence, {name: -1.0, far: -6.0, trifle: -0.5}, witness, PROMPT)
    assert [edit for edit, own in again.items() if own["reheard"]] == [name]
    assert [edit for edit, odds in odds_of(again, "rehearing").items() if odds > 0] == [name]


def test_spellings_of_one_sound_are_no_distance_apart():
    assert sound_distance(("write", "phase"), ("right", "faze")) == 0
    assert sound_distance(("bear",), ("pear",)) < sound_distance(("bear",), ("care",))


def test_the_lines_that_the_weights_are_fitted_on_are_not_examples():
    tuning = Path(__file__).parents[2] / "evaluation" / "tuning.jsonl"
    lines = {as_spoken(json.loads(line)["say"]) for line in tuning.read_text("utf-8").splitlines()}
    examples = {as_spoken(example.text) for game in GAMES for example in read_collection(game).examples()}
    long_lines = {line for line in lines if len(line) > 8}  # a short one may be written twice by chance
    assert len(long_lines & examples) < len(long_lines) / 100
