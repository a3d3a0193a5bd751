"""“Why?”, answered from the log."""

from dataclasses import replace
from typing import Any

from tablehand.rules import names
from tablehand.rules.table import Person
from tablehand.tools.arguments import Amount, Name, PersonName
from tablehand.tools.calls import Result
from tablehand.tools.context import Context
from tablehand.tools.log import Step
from tablehand.tools.registry import Effect, tool
from tablehand.tools.wording import in_words, sentences

STEPS_TOLD = 4
STEPS_SEARCHED = 50


@tool(Effect.READS, offer="Explain")
def explain(context: Context[Any], character: PersonName | None = None, value: Amount | Name | None = None) -> Result:
    """Why the last result, or a value on a sheet (by its name or its number), came out as it did."""
    if character is None and value is not None:
        only = context.state.characters[0].name if len(context.state.characters) == 1 else None
        character = context.spotlight or only
    if character is None:
        return _last_result(context.log.standing(1), "Nothing has happened yet.")
    person = context.state.person(character)
    sheet = context.game.sheet(context.state, person)
    histories = {field: _history(context, person, field) for field in _meant(sheet, value)}
    if not any(histories.values()):
        if len(histories) == 1 and (field := next(iter(histories))) in type(person).model_fields:
            return Result(f"{_value(person, field, sheet)}, as it has been from the start.", {"steps": []})
        theirs = [step for step in context.log.standing(STEPS_SEARCHED) if character in step.text]
        return _last_result(theirs, f"Nothing has happened to {character} lately.")
    field, steps = max(histories.items(), key=lambda pair: pair[1][0].id if pair[1] else 0)
    causes = [call.text for step in reversed(steps) for call in _about(step, person).calls]
    lead = "Most recently:" if len(steps) == STEPS_TOLD else "In order:" if len(causes) > 1 else None
    text = sentences([f"{_value(person, field, sheet)}.", lead, *causes])
    return Result(text, {"field": field, "value": sheet[field], "steps": [step.id for step in reversed(steps)]})


def _last_result(steps: list[Step], otherwise: str) -> Result:
    if not steps:
        return Result(otherwise, {"steps": []})
    step = steps[0]
    cause = f'From "{step.heard}":' if step.heard else None
    return Result(sentences([cause, step.text]), {"steps": [step.id]})


def _meant(sheet: dict[str, Any], value: int | str | None) -> list[str]:
    """The fields that could be meant. The one that changed last is taken."""
    numbers = [field for field, held in sheet.items() if type(held) is int]
    if isinstance(value, str):
        fields = names.proper(sheet)
        worded = [field for field, held in sheet.items() if isinstance(held, str) and names.exact(value, [(held, "")])]
        return names.exact(value, fields) or names.near(value, fields) or worded
    return [field for field in numbers if sheet[field] == value] or numbers


def _history(context: Context[Any], person: Person, field: str) -> list[Step]:
    steps = context.log.touching(person.name, field, STEPS_TOLD)
    for former in person.former_names:
        steps += context.log.touching(former, field, STEPS_TOLD)
    return sorted(steps, key=lambda step: -step.id)[:STEPS_TOLD]


def _about(step: Step, person: Person) -> Step:
    """The step, less its calls about other people."""
    known_as = (person.name, *person.former_names)
    return replace(step, calls=[c for c in step.calls if any(name in c.text for name in known_as)] or step.calls)


def _value(person: Person, field: str, sheet: dict[str, Any]) -> str:
    return f"{person.name}'s {field.replace('_', ' ')} is {in_words(sheet[field])}"
