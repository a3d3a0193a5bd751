"""Tells the assistant's own voice, coming back through the microphone, from a person talking over it."""

from rapidfuzz import fuzz

from tablehand.assistant.voice.confidence import sounds_of
from tablehand.assistant.voice.transcript import Word, text_of

ECHO_SHARE = 0.4
ECHO_RATIO = 70
CLEAR_CONFIDENCE = 0.7


def is_echo(words: tuple[Word, ...], said: str) -> bool:
    """In doubt it is: a lost word can be said again, but a reply taken for a command changes the game."""
    text = text_of(words)
    heard, own = sounds_of(text), sounds_of(said)
    return (
        sum(sound in own for sound in heard) >= ECHO_SHARE * len(heard)
        or quotes(text, said)
        or sum(word.confidence for word in words) < CLEAR_CONFIDENCE * len(words)
    )


def quotes(text: str, said: str) -> bool:
    return fuzz.partial_ratio(" ".join(sounds_of(text)), " ".join(sounds_of(said))) >= ECHO_RATIO


def foreign_words(words: tuple[Word, ...], said: str) -> list[str]:
    """What was heard clearly and is no part of the reply."""
    own = set(sounds_of(said))
    return [word.text for word in words if word.confidence >= CLEAR_CONFIDENCE and own.isdisjoint(sounds_of(word.text))]
