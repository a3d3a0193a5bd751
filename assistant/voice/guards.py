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
SHORT_ECHO_WORDS = 3
LONG_ECHO_WORDS = 5
CUT_SHORT_AFTER_S = 6.0
FEWEST_WORDS_PER_S = 1.5
CORROBORATING_RATIO = 65
PHRASE_WORDS = 3
STUTTERS = 5


def is_crowd(stretch: Stretch) -> bool:
    return stretch.contrast_db < CROWD_CONTRAST_DB and stretch.seconds > CROWD_SURE_AFTER_S


def vetted(decode: Decoder, stretch: Stretch, prompt: str) -> Transcript:
    """What was really said, which may be nothing."""
    primed = decode(prompt)
    if _is_cut_short(primed, stretch):
        unprimed = decode("")
        if len(unprimed.words) > len(primed.words) and is_clear(unprimed):
            return unprimed
    flat = stretch.contrast_db < CROWD_CONTRAST_DB and stretch.seconds > CROWD_LIKELY_AFTER_S
    suspect = primed.no_speech > (MAYBE_NO_SPEECH_IF_FLAT if flat else MAYBE_NO_SPEECH)
    least_confidence = CLEAR_CONFIDENCE if suspect or flat else GIBBERISH_CONFIDENCE
    if not plain_words(primed.text) or primed.no_speech > SURELY_NO_SPEECH or primed.confidence < least_confidence:
        return Transcript()
    in_question = primed.text if suspect else _echo(primed.text, prompt)
    if not in_question:
        return primed
    # Real words are still there, if misspelt, when nothing has suggested them.
    unprimed = decode("")
    if _holds(unprimed.text, in_question):
        return primed
    return unprimed if is_clear(unprimed) and not suspect else Transcript()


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


def _is_cut_short(transcript: Transcript, stretch: Stretch) -> bool:
    """A prompt can make Whisper answer a long speech with a few words."""
    return stretch.seconds > CUT_SHORT_AFTER_S and len(transcript.words) < FEWEST_WORDS_PER_S * stretch.seconds


def is_clear(transcript: Transcript) -> bool:
    return transcript.confidence >= CLEAR_CONFIDENCE and transcript.no_speech <= MAYBE_NO_SPEECH


def _echo(text: str, prompt: str) -> str:
    """The words that it shares with the prompt, if they are a long run or most of it."""
    words = plain_words(text)
    start, _, size = SequenceMatcher(None, words, plain_words(prompt), autojunk=False).find_longest_match()
    is_echo = size >= LONG_ECHO_WORDS or size >= max(SHORT_ECHO_WORDS, ECHO_SHARE * len(words))
    return " ".join(words[start : start + size]) if is_echo else ""


def _holds(text: str, part: str) -> bool:
    whole, wanted = " ".join(sounds_of(text)), " ".join(sounds_of(part))
    compare = fuzz.partial_ratio if len(whole) > len(wanted) else fuzz.ratio
    return compare(wanted, whole) >= CORROBORATING_RATIO
