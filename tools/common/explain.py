"""“Why?”, answered from the log."""

from typing import Any

from tablehand.rules import names
from tablehand.rules.table import Person
from tablehand.tools.arguments import Amount, Name, PersonName
from tablehand.tools.calls import Json, Result
from tablehand.tools.common.retelling import retold, retold_step
from tablehand.tools.context import Context
from tablehand.tools.log import LoggedCall, Step
from tablehand.tools.registry import Effect, tool
from tablehand.tools.wording import in_words, sentences

STEPS_TOLD = 4
STEPS_SEARCHED = 50


@tool(Effect.READS, offer="Explain")
def explain(context: Context[Any], character: PersonName | None = None, value: Amount | Name | None = None) -> Result:
    """Why the last result, or a value on a sheet (by its name or its number), came out as it did."""
    if isinstance(value, str) and value.isdecimal():
        value = int(value)
    if character is None and value is not None:
        only = context.state.characters[0].name if len(context.state.characters) == 1 else None
        character = context.spotlight or only
    recent = context.log.standing(1 if character is None and value is None else STEPS_SEARCHED)
    if character is None:
        return _result(_showing(recent, value) or recent, "Nothing has happened yet.")
    person = context.state.person(character)
    sheet = context.game.sheet(context.state, person)
    theirs = [step for step in recent if any(_concerns(logged, person) for logged in step.calls)]
    nothing = f"Nothing has happened to {character} lately."
    fields = _meant(sheet, value)
    if not fields and (shown := _showing(theirs, value)):
        return _result(shown, nothing)
    if not fields and not isinstance(value, str):
        fields = _numbers(sheet)
    histories = {field: steps for field in fields if (steps := _history(context, person, field))}
    if histories:
        field = max(histories, key=lambda field: histories[field][0].id)
        rolled_since = value is None and theirs and theirs[0].id > histories[field][0].id and _totals(theirs[0])
        return _result(theirs, nothing) if rolled_since else _causes(person, field, sheet, histories[field])
    if len(fields) == 1 and fields[0] in type(person).model_fields:
        return Result(f"{_value(person, fields[0], sheet)}, unchanged from the start.", {"steps": []})
    return _result(theirs, nothing)


def _result(steps: list[Step], otherwise: str) -> Result:
    """The newest of them, with its working."""
    if not steps:
        return Result(otherwise, {"steps": []})
    step = steps[0]
    cause = f'From "{step.heard}":' if step.heard else None
    return Result(sentences([cause, retold_step(step)]), {"steps": [step.id]})


def _causes(person: Person, field: str, sheet: Json, steps: list[Step]) -> Result:
    causes = [retold(logged) for step in reversed(steps) for logged in _calls_about(step, person)]
    lead = "Most recently:" if len(steps) == STEPS_TOLD else "In order:" if len(causes) > 1 else None
    text = sentences([f"{_value(person, field, sheet)}.", lead, *causes])
    return Result(text, {"field": field, "value": sheet[field], "steps": [step.id for step in reversed(steps)]})


def _meant(sheet: Json, value: int | str | None) -> list[str]:
    """The fields that have this name or hold this value."""
    if not isinstance(value, str):
        return [field for field in _numbers(sheet) if sheet[field] == value]
    fields = names.proper(sheet)
    worded = [field for field, held in sheet.items() if isinstance(held, str) and names.exact(value, [(held, "")])]
    return names.exact(value, fields) or names.near(value, fields) or worded


def _numbers(sheet: Json) -> list[str]:
    return [field for field, held in sheet.items() if type(held) is int]


def _showing(steps: list[Step], value: int | str | None) -> list[Step]:
    """Those that rolled this total, or whose working uses this word."""
    if isinstance(value, str):
        return [step for step in steps if names.fold(value) in names.fold(retold_step(step))]
    return [step for step in steps if value in _totals(step)]


def _totals(step: Step) -> list[int]:
    return [logged.data["total"] for logged in step.calls if "total" in logged.data]


def _history(context: Context[Any], person: Person, field: str) -> list[Step]:
    known_as = (person.name, *person.former_names)
    steps = [step for name in known_as for step in context.log.touching(name, field, STEPS_TOLD)]
    return sorted(steps, key=lambda step: -step.id)[:STEPS_TOLD]


def _concerns(logged: LoggedCall, person: Person) -> bool:
    return any(name in logged.text for name in (person.name, *person.former_names))


def _calls_about(step: Step, person: Person) -> list[LoggedCall]:
    return [logged for logged in step.calls if _concerns(logged, person)] or list(step.calls)


def _value(person: Person, field: str, sheet: Json) -> str:
    held = sheet[field]
    # A field's name may be a plural, so a collection goes without a verb.
    verb = ":" if isinstance(held, list | dict) else " is"
    return f"{person.name}'s {field.replace('_', ' ')}{verb} {in_words(held)}"
