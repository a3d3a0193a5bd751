"""What the table is waiting to be told, as buttons. A spoken answer settles the same things."""

from tablehand.assistant import replies
from tablehand.assistant.dialogue import Pending
from tablehand.assistant.table import Table
from tablehand.tools.calls import Json, Question


def waiting(table: Table) -> list[Json]:
    picks = table.game.open_choices(table.campaign.state)
    prompts = [_question(table, pick, numbered=True) for pick in picks]
    pending = table.dialogue.waiting(table.campaign.clock())
    if pending and not any(_same(pending.question, pick) for pick in picks):
        prompts.append(_pending(table, pending) | {"turn": pending.turn})
    return prompts


def _same(question: Question | None, pick: Question) -> bool:
    return question is not None and (question.call.tool, question.argument) == (pick.call.tool, pick.argument)


def _pending(table: Table, pending: Pending) -> Json:
    if pending.question:
        return _question(table, pending.question, numbered=False)
    if pending.kind == "overrule":
        return {"kind": "overrule", "text": "The rules say no, but the GM has the last word."}
    return {"kind": "proposal", "text": replies.in_words(table.game, pending.calls)}


def _question(table: Table, question: Question, *, numbered: bool) -> Json:
    argument = table.game.tool(question.call.tool).arguments[question.argument]
    numbered = numbered or (argument.item.get("type") == "integer" and not all(map(str.isdigit, question.choices)))
    return {
        "kind": "question",
        "text": _lead(question),
        "call": question.call.to_json(),
        "argument": question.argument,
        "many": argument.many,
        "picks": question.picks,
        "choices": [
            {"label": choice, "value": number if numbered else choice}
            for number, choice in enumerate(question.choices, start=1)
        ],
    }


def _lead(question: Question) -> str:
    """The question, less any list of the choices that the buttons show."""
    lead, _, listing = question.text.partition(": ")
    return f"{lead}:" if question.choices and all(choice in listing for choice in question.choices) else question.text
