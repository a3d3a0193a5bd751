"""How sure the decoder was of each word, not counting doubt over spelling, case or punctuation."""

from collections.abc import Callable, Sequence

import numpy as np

from tablehand.assistant.voice.audio import Samples
from tablehand.assistant.voice.proofreading.spoken import TENS, UNITS
from tablehand.assistant.voice.transcript import Word, letters_of, plain_words

RIVAL_LOGIT_RANGE = 6  # a token further than this below the best has under 0.25% of its chance
MOST_RIVALS = 40
SAME_SOUND = {word: str(value) for value, word in enumerate((*UNITS, TENS[0]))} | {
    "won": "1",
    "to": "2",
    "too": "2",
    "for": "4",
    "ate": "8",
    "role": "roll",
    "armor": "armour",
}


def score_words(
    tokens: Sequence[int], steps: Sequence[Samples], piece: Callable[[int], str], decode: Callable[[list[int]], str]
) -> tuple[Word, ...]:
    """`steps` holds each token's logits."""
    groups: list[list[int]] = []
    confidences: list[float] = []
    for token, logits in zip(tokens, steps, strict=False):
        rivals = [(piece(rival), chance) for rival, chance in _rivals(logits)]
        if not groups or piece(token).startswith(" "):
            groups.append([])
            confidences.append(1.0)
        groups[-1].append(token)
        confidences[-1] = min(confidences[-1], _agreement(piece(token), rivals))
    words = (Word(decode(group).strip(), sure) for group, sure in zip(groups, confidences, strict=True))
    return tuple(word for word in words if word.text)


def _rivals(logits: Samples) -> list[tuple[int, float]]:
    near = np.flatnonzero(logits > logits.max() - RIVAL_LOGIT_RANGE)
    chances = np.exp(logits[near] - logits.max())
    chances /= chances.sum()
    return [(int(near[index]), float(chances[index])) for index in np.argsort(-chances)[:MOST_RIVALS]]


def _agreement(chosen: str, rivals: list[tuple[str, float]]) -> float:
    sound = sound_of(chosen)
    if not sound:
        return 1.0
    punctuation = sum(chance for text, chance in rivals if text and not sound_of(text))
    agreeing = sum(chance for text, chance in rivals if sound_of(text) == sound)
    return min(1.0, agreeing / max(1 - punctuation, 1e-6))


def sounds_of(text: str) -> list[str]:
    return [sound_of(word) for word in plain_words(text)]


def sound_of(text: str) -> str:
    """One spelling for what is said the same way: "Four," and "for" are both "4"."""
    letters = letters_of(text)
    return SAME_SOUND.get(letters, letters)
