import pytest

from tablehand.assistant.voice.models import load_model
from tablehand.assistant.voice.prompt import Prompt
from tablehand.assistant.voice.respelling import respelt
from tablehand.assistant.voice.transcript import Word, text_of
from tablehand.assistant.voice.whisper import Whisper
from tablehand.config.voice import VoiceSettings
from tests.support.audio import spoken

PROMPT = Prompt(("Null Cascade",), ("Thessaly", "Mara", "Maya", "Guard 2"), "Tablehand", idiom="")


@pytest.fixture(scope="module")
def whisper():
    return Whisper(load_model(VoiceSettings().speech_model, "cpu"), shortest_window_s=10)


@pytest.mark.parametrize(
    ("said", "written", "kept"),
    [
        ("Please roll Null Cascade.", "Please roll Nalka skate.", "Please roll Null Cascade."),
        ("Heal Thessaly for two.", "Heal Fessily for two.", "Heal Thessaly for two."),
        ("That was messily done.", "That was messily done.", "That was messily done."),
        ("Tessa takes two harm.", "Tessa takes two harm.", "Tessa takes two harm."),
        ("Maya takes two harm.", "Mara takes two harm.", "Mara takes two harm."),
        ("The guard takes harm.", "The guard takes harm.", "The guard takes harm."),
    ],
)
def test_a_term_replaces_only_unknown_words_and_only_if_the_sound_bears_it_out(whisper, said, written, kept):
    words = tuple(Word(text, 0.4) for text in written.split())
    assert text_of(respelt(words, PROMPT, whisper.prepare(spoken(said)))) == kept
