"""Makes the edits that the evidence favours, and keeps the near misses."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files

from tablehand.assistant.voice.confidence import sound_of, sounds_of
from tablehand.assistant.voice.proofreading.edits import Edit
from tablehand.assistant.voice.proofreading.evidence import Evidence
from tablehand.assistant.voice.proofreading.spoken import Spoken, rough_sound, spoken
from tablehand.assistant.voice.transcript import Rival, Transcript, Word, text_of

LEAST_WEIGHED = -4.0
MOST_WEIGHED = 12
MOST_SOUNDS_GUESSED = 3
MOST_OF_NUMBER_GUESSED = 0.5
MOST_OF_NAME_GUESSED = 0.34  # of its sounds: it may be someone who is not at the table
GUESSED_CONFIDENCE = 0.1
BEYOND_DOUBT = 3.5  # log odds at which even a far-fetched edit stands


def odds_of(evidence: Mapping[Edit, Evidence], source: str) -> dict[Edit, float]:
    """`source` is the family of the model that gave the evidence, or "rehearing"."""
    weights = _weights()[source]
    return {edit: sum(weights[name] * amount for name, amount in own.items()) for edit, own in evidence.items()}


def corrected(
    transcript: Transcript, evidence: Mapping[Edit, Evidence], odds: Mapping[Edit, float], second_opinion: Spoken
) -> Transcript:
    ranked = sorted((edit for edit in odds if odds[edit] > LEAST_WEIGHED), key=lambda edit: -odds[edit])
    made: list[Edit] = []
    for edit in ranked:
        if odds[edit] > 0 and not any(map(edit.clashes_with, made)):
            made.append(edit)
    agreed = tuple(_corroborated(word, second_opinion) for word in transcript.words)

    def wording(edits: Sequence[Edit]) -> tuple[Word, ...]:
        words = agreed
        for edit in sorted(edits, key=lambda edit: -edit.start):
            words = edit.put_into(
                words, GUESSED_CONFIDENCE if odds[edit] < BEYOND_DOUBT and _is_far_fetched(edit, evidence[edit]) else 1
            )
        return words

    def log_odds(edits: Sequence[Edit]) -> float:
        return sum(odds[edit] for edit in edits) - sum(odds[edit] for edit in made)

    # A rival is one edit more or less.
    others = [[edit, *(kept for kept in made if not edit.clashes_with(kept))] for edit in ranked if edit not in made]
    others += [[kept for kept in made if kept != edit] for edit in made]
    best = wording(made)
    rivals: dict[Spoken, Rival] = {}
    for edits in sorted(others, key=log_odds, reverse=True)[:MOST_WEIGHED]:
        words = wording(edits)
        rivals.setdefault(spoken(text_of(words)), Rival(words, log_odds(edits)))
    rivals.pop(spoken(text_of(best)), None)
    return replace(transcript, words=best, rivals=tuple(rivals.values()))


@cache
def _weights() -> dict[str, dict[str, float]]:
    return tomllib.loads((files("tablehand.prompts") / "weights" / "proofreading.toml").read_text("utf-8"))


def _is_far_fetched(edit: Edit, evidence: Evidence) -> bool:
    """Neither model heard it or anything very like it, or it may be a newcomer's name made into plain words."""
    if evidence["guessed name"]:
        is_imposed = evidence["agreed words overruled"] and evidence["sure words lost"]
        return bool(is_imposed) or edit.sounds_guessed > MOST_OF_NAME_GUESSED * len(rough_sound(edit.said))
    if evidence["numbers"] > 0:
        is_imposed = evidence["agreed words overruled"] * evidence["sounds changed"] > MOST_OF_NUMBER_GUESSED
        return is_imposed or edit.sounds_guessed > MOST_OF_NUMBER_GUESSED
    return edit.sounds_guessed > MOST_SOUNDS_GUESSED or evidence["new names lost"] > max(0, evidence["names"])


def _corroborated(word: Word, second_opinion: Spoken) -> Word:
    """A word that both models heard is wrong only if both are."""
    return replace(word, confidence=1.0) if set(sounds_of(word.text)) <= set(map(sound_of, second_opinion)) else word
