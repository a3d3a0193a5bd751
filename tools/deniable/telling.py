"""A reply also advises and keeps count. The chronicle and the recap want only what happened."""

from dataclasses import replace

from tablehand.tools.calls import Result
from tablehand.tools.wording import sentences


def told_as(result: Result, story: str) -> Result:
    """An empty `story` leaves the step out of the chronicle."""
    return replace(result, data=result.data | {"story": story})


def inviting(result: Result, invitation: str) -> Result:
    """End the reply with what to do next, which an undo does not repeat."""
    return replace(
        result,
        text=sentences([result.text, invitation]),
        public_text=sentences([result.public_text, invitation]),
        data=result.data | {"invitation": invitation},
    )
