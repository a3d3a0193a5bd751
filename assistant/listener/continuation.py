"""Speech that came in two pieces: the second may finish the first, add to it, or take it back."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tablehand.assistant.dialogue import Dialogue
from tablehand.assistant.messages import Reading, Utterance
from tablehand.tools.calls import Call

Read = Callable[[Utterance], Reading]


def continued(
    dialogue: Dialogue, utterance: Utterance, afresh: Read, *, takes_back: bool, hedged: bool
) -> Reading | None:
    """`afresh` reads words as if nothing had been said before. None if the second piece stands on its own.

    `takes_back` is whether this piece opens with a condition, and `hedged` whether the first did.
    """
    whole, earlier = dialogue.run_on(utterance), dialogue.last_heard
    if whole is None or earlier is None:
        return None
    together = afresh(whole)
    if dialogue.last_step_turn != dialogue.turn:
        if together.calls and not hedged and together.calls != afresh(earlier).calls:
            return _less(together, afresh(earlier).calls)
        if together.proposed and not hedged and _tools(together.proposed) == _tools(first := afresh(earlier).proposed):
            return together if together.proposed != first else None
        return Reading(chatter=True) if hedged and not together.calls else None
    before = afresh(earlier).calls
    if takes_back and before and not together.calls:
        return Reading((Call("undo"),))
    done = [record.call for record in dialogue.last_step]
    if not _tools(together.calls) == _tools(before) == _tools(done):
        return None
    amended = [
        Call(call.tool, {**call.args, **new.args}, amends=index)
        for index, (call, old, new) in enumerate(zip(done, before, together.calls, strict=True))
        if _adds_to(new, old)
    ]
    return Reading(tuple(amended)) if amended else None


def _tools(calls: Sequence[Call]) -> list[str]:
    return [call.tool for call in calls]


def _less(reading: Reading, answered: Sequence[Call]) -> Reading:
    return replace(reading, calls=tuple(call for call in reading.calls if call not in answered))


def _adds_to(new: Call, old: Call) -> bool:
    """Text may grow, but nothing else that was said may change."""
    kept = all(
        new.args.get(name) == value or (isinstance(value, str) and str(new.args.get(name)).startswith(value))
        for name, value in old.args.items()
    )
    return kept and new.args != old.args
