"""Everything that can go wrong in a way that a person can put right."""

from collections.abc import Sequence


class TablehandError(Exception):
    """Its message is one sentence that names the cause and the fix, and is shown as it is."""


class Refusal(TablehandError):
    """The rules say no. `code` names the rule, for programs and tests."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class OutOfTurn(Refusal):
    """A refusal about turns, phases or the timer, which a person may overrule."""


class MissingDetail(Refusal):
    """The call can go ahead once someone answers the message, a short question, with a value for `argument`."""

    def __init__(self, argument: str, question: str, choices: Sequence[str] = ()) -> None:
        super().__init__("missing_detail", question)
        self.argument = argument
        self.choices = tuple(choices)
