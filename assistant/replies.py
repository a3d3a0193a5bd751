"""Tools' results, proposals and a question, put together as one answer."""

from collections.abc import Sequence
from typing import Any

from tablehand.assistant.messages import Answer, Route, Utterance
from tablehand.rules.errors import MissingDetail, OutOfTurn
from tablehand.tools.calls import Call, Offer, Question, Record, Result
from tablehand.tools.game import Game
from tablehand.tools.wording import sentences

# Moving the spotlight is what a GM does all evening by looking at someone: it needs no remark.
SILENT_WHEN_OVERHEARD = {"set_spotlight"}


def compose(
    game: Game[Any],
    utterance: Utterance,
    route: Route,
    records: Sequence[Record] = (),
    *,
    proposed: Sequence[Call] = (),
    question: Question | None = None,
    narration: str = "",
    remark: str = "",
) -> Answer:
    offers = (*(call for record in records for call in _offers(record)), *proposed)
    question = next(filter(None, map(_question, records)), question)
    lines = [
        _line(record)
        for record in records
        if not (utterance.overheard and record.ok and record.call.tool in SILENT_WHEN_OVERHEARD)
    ]
    if any(isinstance(record.outcome, OutOfTurn) for record in records):
        lines.append('Say "do it anyway" to overrule.')
    asked = question.text if question and not any(question.text in line for line in lines) else None
    reply = sentences([*lines, narration, remark, in_words(game, offers), asked])
    return Answer(utterance.text, route, tuple(records), offers, question, reply, narration, utterance.spoken)


def in_words(game: Game[Any], proposed: Sequence[Call]) -> str:
    offers = [game.tool(call.tool).propose(call.args) for call in proposed]
    return ", then ".join(offers[:1] + [offer[0].lower() + offer[1:] for offer in offers[1:]]) + "?" if offers else ""


def _line(record: Record) -> str:
    return f"Corrected. {record.text}" if record.ok and record.call.amends is not None else record.text


def _offers(record: Record) -> tuple[Call, ...]:
    if isinstance(record.outcome, Result):
        return record.outcome.proposed
    return record.outcome.calls if isinstance(record.outcome, Offer) else ()


def _question(record: Record) -> Question | None:
    outcome = record.outcome
    if isinstance(outcome, MissingDetail):
        return Question(str(outcome), record.call, outcome.argument, outcome.choices)
    return outcome.question if isinstance(outcome, Result) else None
