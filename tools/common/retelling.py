"""Past steps, told again in an undo, a recap or an explanation."""

from tablehand.tools.log import LoggedCall, Step
from tablehand.tools.wording import sentences


def retold(logged: LoggedCall) -> str:
    """What happened, less the `invitation` to choose that may have closed the reply."""
    return logged.text.removesuffix(logged.data.get("invitation", "")).rstrip()


def retold_step(step: Step) -> str:
    return sentences(map(retold, step.calls))
