import numpy as np
import pytest

from tablehand.assistant.voice import guards
from tablehand.assistant.voice.confidence import score_words
from tablehand.assistant.voice.heard import Heard
from tablehand.assistant.voice.primer import primer
from tablehand.assistant.voice.segmenter import Stretch
from tablehand.assistant.voice.transcriber import load_transcriber
from tablehand.assistant.voice.transcript import Transcript, Word
from tests.support.audio import NOISES, noise, silence

PROMPT = "Hostile Action, Breach Protocol, Null Cascade, Kestrel."
COMMAND = "Kestrel takes three harm."
NEAR_VOICE = Stretch(silence(2), 0, 2, contrast_db=25)


def transcript(text, confidence=1.0, no_speech=0.0):
    return Transcript(tuple(Word(word, confidence) for word in text.split()), no_speech)


@pytest.mark.parametrize("kind", NOISES)
def test_noise_that_gets_past_voice_detection_still_yields_no_words(table, kind):
    stretch = Stretch(noise(kind, 2), 0, 2, contrast_db=25)
    assert load_transcriber(table.settings, print).draft(stretch, primer(table)).transcript.text == ""


@pytest.mark.parametrize(
    ("primed", "unprimed", "kept"),
    [
        (transcript("Roll Hostile Action, Breach Protocol, Null Cascade."), transcript("you", no_speech=0.9), None),
        (transcript("Hostile Action, Breach Protocol."), transcript("hostile action, breech protocol"), "primed"),
        (
            transcript("She ducks behind the big Hostile Action, Breach Protocol, Null"),
            transcript("She ducks behind the big"),
            "unprimed",
        ),
        (transcript(COMMAND, no_speech=0.7), transcript(COMMAND), None),
        (transcript(COMMAND, no_speech=0.3), transcript("Thanks for watching!"), None),
        (transcript(COMMAND, no_speech=0.3), transcript("Castro takes 3 harm."), "primed"),
        (transcript(COMMAND, confidence=0.2), transcript(COMMAND), None),
        (transcript("..."), transcript(""), None),
    ],
)
def test_suspect_words_must_be_heard_without_the_prompt_too(primed, unprimed, kept):
    vetted = guards.vetted(lambda prompt: primed if prompt else unprimed, NEAR_VOICE, PROMPT)
    assert vetted == {"primed": primed, "unprimed": unprimed, None: Transcript()}[kept]


def test_a_long_speech_that_comes_back_as_a_few_words_is_heard_again():
    few, many = transcript("in the morning.", confidence=0.2, no_speech=0.7), transcript("word " * 50)
    assert guards.vetted(lambda prompt: few if prompt else many, Stretch(silence(20), 0, 20, 25), PROMPT) == many


@pytest.mark.parametrize(
    ("text", "loops"),
    [
        ("Next round please. Next round please.", True),
        ("roll roll roll roll roll roll", True),
        ("No, no, no, wait.", False),
        ("I rolled a six, a six and a six.", False),
        ("Kestrel takes two harm and Vesper takes two harm.", False),
    ],
)
def test_repetition(text, loops):
    assert guards.repeats(text) is loops


@pytest.mark.parametrize(("rivals", "doubtful"), [((" 4", " for"), set()), ((" five", " more"), {"four"})])
def test_doubt_between_numbers_counts_and_doubt_between_spellings_does_not(rivals, doubtful):
    pieces = [" four", *rivals]
    logits = np.log(np.array([0.4, 0.35, 0.25], np.float32))
    words = score_words([0], [logits], pieces.__getitem__, lambda tokens: pieces[tokens[0]])
    assert Heard(words, 0, 1).doubtful == doubtful
