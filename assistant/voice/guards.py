"""Primed with game terms, Whisper hears commands in noise. These tell its inventions from speech."""

from difflib import SequenceMatcher

from rapidfuzz import fuzz

from tablehand.assistant.voice.confidence import sounds_of
from tablehand.assistant.voice.segmenter import Stretch
from tablehand.assistant.voice.transcript import Decoder, Transcript, plain_words

SURELY_NO_SPEECH = 0.6
MAYBE_NO_SPEECH = 0.25
MAYBE_NO_SPEECH_IF_FLAT = 0.1
CROWD_CONTRAST_DB = 9.5
CROWD_SURE_AFTER_S = 4.0
CROWD_LIKELY_AFTER_S = 1.2  # a word or two has no gaps, so it is as flat as a crowd
CLEAR_CONFIDENCE = 0.75
GIBBERISH_CONFIDENCE = 0.25
ECHO_SHARE = 0.7
ECHO_WORDS = 3
CORROBORATING_RATIO = 60
PHRASE_WORDS = 3
STUTTERS = 5


def is_crowd(stretch: Stretch) -> bool:
    return stretch.contrast_db < CROWD_CONTRAST_DB and stretch.seconds > CROWD_SURE_AFTER_S


def is_invented(transcript: Transcript, stretch: Stretch, prompt: str, decode: Decoder) -> bool:
    if not plain_words(transcript.text) or transcript.no_speech > SURELY_NO_SPEECH:
        return True
    flat = stretch.contrast_db < CROWD_CONTRAST_DB and stretch.seconds > CROWD_LIKELY_AFTER_S
    suspect = transcript.no_speech > (MAYBE_NO_SPEECH_IF_FLAT if flat else MAYBE_NO_SPEECH)
    if transcript.confidence < (CLEAR_CONFIDENCE if suspect or flat else GIBBERISH_CONFIDENCE):
        return True
    if suspect or echoes(transcript.text, prompt):
        # Real words are still there, if misspelt, when nothing has suggested them.
        primed, unprimed = (" ".join(sounds_of(text)) for text in (transcript.text, decode("").text))
        return fuzz.ratio(primed, unprimed) < CORROBORATING_RATIO
    return False


def echoes(text: str, prompt: str) -> bool:
    words = plain_words(text)
    run = SequenceMatcher(None, words, plain_words(prompt), autojunk=False).find_longest_match().size
    return run >= max(ECHO_WORDS, ECHO_SHARE * len(words))


def repeats(text: str) -> bool:
    """Whether a phrase comes twice running, or a word or two over and over."""
    words = plain_words(text)
    for size in range(1, len(words) // 2 + 1):
        needed, run = size * (1 if size >= PHRASE_WORDS else STUTTERS - 1), 0
        for word, earlier in zip(words[size:], words, strict=False):
            run = run + 1 if word == earlier else 0
            if run >= needed:
                return True
    return False
