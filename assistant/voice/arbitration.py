"""Where the sound leaves several wordings open, what each would mean decides whether to act or to ask."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from tablehand.assistant.messages import Reading
from tablehand.assistant.voice.heard import Heard
from tablehand.tools.calls import Call

PREFERRED_WITHIN = 2.0  # in log odds
CONTESTS_WITHIN = 1.25
MOST_READ = 4
FREE_TEXT = {"text", "question", "title", "name", "item"}  # a word misheard there changes no number


class Settled(NamedTuple):
    heard: Heard | None
    reading: Reading


def settled(best: Heard, rivals: Sequence[tuple[Heard, float]], read: Callable[[Heard], Reading]) -> Settled:
    """Each rival comes with its log odds against the best."""
    reading, odds = read(best), 0.0
    for rival, against in rivals[:MOST_READ]:
        if reading.calls:
            if against < odds - CONTESTS_WITHIN:
                break
            other = read(rival)
            if _contradict(other.calls or other.proposed, reading.calls):
                contested = replace(best, contested=True)
                return Settled(contested, read(contested))
        elif against > -PREFERRED_WITHIN and _is_puzzling(reading) and (other := read(rival)).calls:
            if best.doubtful and _contradict(other.calls, reading.proposed):
                break  # a doubt is not settled by a less likely answer
            best, reading, odds = rival, other, against
    return Settled(best, reading)


def _is_puzzling(reading: Reading) -> bool:
    """What reads as mere talk is never searched for a command."""
    return not (reading.chatter or reading.declined or reading.story)


def _contradict(theirs: Sequence[Call], ours: Sequence[Call]) -> bool:
    """A wording that only makes less sense, and so yields less, is no reason to ask."""
    return any(
        other.tool != own.tool or any(own.args.get(name) != other.args[name] for name in other.args.keys() - FREE_TEXT)
        for other, own in zip(theirs, ours, strict=False)
    )
