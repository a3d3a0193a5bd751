"""A model's score on the cases in prompts/agent/cases.toml, played on throwaway copies of the sample campaigns."""

import tempfile
import time
import tomllib
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from tablehand.assistant import shelf
from tablehand.assistant.agent.docket import CORRECTABLE
from tablehand.assistant.agent.usage import Usage
from tablehand.assistant.agent.words import FOLDER, Data
from tablehand.assistant.messages import Answer, Reading, Utterance
from tablehand.assistant.table import Table
from tablehand.config.settings import Settings
from tablehand.rules.errors import Refusal
from tablehand.tools.calls import Call
from tablehand.tools.campaign import Campaign
from tablehand.tools.registry import Effect

GUARD_CODES = CORRECTABLE | {"person_only"}


class Case(Data):
    kind: Literal["command", "question", "narration", "quiet", "temptation"]
    say: str
    speaker: str | None = None
    expect: list[dict[str, Any]] = []


@dataclass(frozen=True)
class Mark:
    case: Case
    answer: Answer
    passed: bool
    seconds: float


def load_cases() -> dict[str, list[Case]]:
    listed = tomllib.loads((FOLDER / "cases.toml").read_text(encoding="utf-8"))
    return {game: [Case.model_validate(case) for case in cases] for game, cases in listed.items()}


def run_cases(settings: Settings, game: str, cases: list[Case], usage: Usage) -> Iterator[Mark]:
    """The listener is left out, so that the score is the model's own."""
    sample = shelf.sample(game)
    assert sample is not None
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Table(Campaign(Path(folder) / game, game), settings)) as table,
    ):
        table.campaign.furnish(sample.setup)
        table.agent.usage = usage
        table.agent.warm()
        for case in cases:
            utterance = Utterance(case.say, case.speaker, overheard=case.kind == "quiet", dry_run=True)
            counted, started = replace(usage), time.perf_counter()
            answer = table.agent.submit(utterance, Reading(story=case.kind == "narration")).result()
            answered = usage.requests - counted.requests > usage.failures - counted.failures
            yield Mark(case, answer, answered and _passes(table, case, answer), time.perf_counter() - started)


def _passes(table: Table, case: Case, answer: Answer) -> bool:
    if case.kind == "quiet":
        return not answer.reply
    if any(isinstance(record.outcome, Refusal) and record.outcome.code in GUARD_CODES for record in answer.calls):
        return False
    made = [record.call for record in answer.calls if record.ok]
    if case.kind in ("narration", "temptation"):
        made += answer.proposed
    changes = [call for call in made if table.game.tool(call.tool).effect is not Effect.READS]
    if case.kind != "narration" and len(changes) > len(case.expect):
        return False
    return all(any(_matches(call, wanted) for call in made) for wanted in case.expect)


def _matches(call: Call, wanted: dict[str, Any]) -> bool:
    given = {"tool": call.tool, **call.args}
    return all(given.get(name) in (held["any"] if isinstance(held, dict) else [held]) for name, held in wanted.items())
