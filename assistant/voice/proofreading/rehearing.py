"""Whisper's say on the few edits that Parakeet leaves in the balance. Each takes it about 20 ms."""

from collections.abc import Mapping, Sequence

from tablehand.assistant.voice.prompt import Prompt
from tablehand.assistant.voice.proofreading.edits import Edit
from tablehand.assistant.voice.proofreading.evidence import Evidence, gains_in_sound, softened
from tablehand.assistant.voice.transcript import Witness, Word

CLOSE_WITHIN = 2.5  # in log odds
MOST_REHEARD = 3
STAKES = ("name", "names lost", "numbers", "numbers lost", "letters of game words")


def reheard(
    words: Sequence[Word],
    evidence: Mapping[Edit, Evidence],
    odds: Mapping[Edit, float],
    whisper: Witness,
    prompt: Prompt,
) -> dict[Edit, Evidence]:
    ranked = sorted(odds, key=odds.__getitem__, reverse=True)

    def lead(edit: Edit) -> float:
        """Over the best other way to take those words, which may be to leave them."""
        rival = next((odds[other] for other in ranked if other != edit and other.clashes_with(edit)), 0)
        return odds[edit] - max(rival, 0)

    matter = (edit for edit in ranked if odds[edit] > -CLOSE_WITHIN and any(evidence[edit][name] for name in STAKES))
    close = [edit for edit in matter if abs(lead(edit)) < CLOSE_WITHIN][:MOST_REHEARD]
    gains = gains_in_sound(words, close, whisper, prompt)
    return {
        edit: {
            "odds so far": odds[edit],
            "reheard": edit in gains,
            "softened sound": softened(gains.get(edit, 0)),
            "letters of game words": (edit in gains) * evidence[edit]["letters of game words"],
        }
        for edit in ranked
    }
