"""The practice sentences were used in development, so they guard against regressions and measure nothing."""

import json
from collections import Counter
from pathlib import Path

import pytest

from tablehand.rules.names import fold
from tablehand.tools.registry import Effect

CASES = [json.loads(line) for line in (Path(__file__).parents[2] / "evaluation" / "practice.jsonl").open("rb")]
LEAST_RIGHT = {
    "command": 0.95,
    "compound": 0.88,
    "context": 0.88,
    "noisy": 0.88,
    "narration": 0.8,
    "rules": 0.92,
    "quiet": 0.98,
}


def agrees(wanted, got):
    if isinstance(wanted, dict):
        return any(agrees(option, got) for option in wanted["any"])
    return fold(wanted) == fold(str(got)) if isinstance(wanted, str) else wanted == got


def is_right(talk, case):
    how = {key: case[key] for key in ("speaker", "overheard") if key in case}
    for line in case.get("before", ()):
        talk.say(line, **how)
    reading = talk.read(case["say"], **how)
    calls = reading.calls or (reading.proposed[:1] if case["kind"] == "narration" else ())
    if case["kind"] == "rules":
        return [call.tool for call in calls] == ["lookup_rule"]
    wanted = case["expect"]
    tools = {each["tool"] for each in wanted}
    calls = [call for call in calls if call.tool in tools or talk.table.game.tool(call.tool).effect is not Effect.READS]
    return len(calls) == len(wanted) and all(
        call.tool == each["tool"] and all(agrees(v, call.args.get(name)) for name, v in each.get("args", {}).items())
        for call, each in zip(calls, wanted, strict=True)
    )


def share_right(table_of, kind):
    shared = {name: table_of(name) for name in ("squad", "solo")}
    cases = [case for case in CASES if case["kind"] == kind]
    verdicts = Counter(is_right(table_of(c["table"]) if c.get("before") else shared[c["table"]], c) for c in cases)
    return verdicts[True] / len(cases)


@pytest.mark.parametrize("kind", LEAST_RIGHT)
def test_each_kind_of_practice_sentence_meets_its_target(table_of, kind):
    assert share_right(table_of, kind) >= LEAST_RIGHT[kind]


@pytest.mark.parametrize("kind", ["command", "quiet"])
def test_most_are_still_right_with_no_embedding_model(table_of, monkeypatch, kind):
    monkeypatch.setattr("tablehand.assistant.listener.listener.shared_network", lambda: None)
    assert share_right(table_of, kind) >= 0.88
