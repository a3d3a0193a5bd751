"""What each model is to learn from a lesson."""

from collections.abc import Iterator
from typing import NamedTuple

from tablehand.assistant.listener import labels
from tablehand.assistant.listener.examples import Example
from tablehand.assistant.listener.lessons import Lesson, Teacher
from tablehand.assistant.listener.slots import Style, candidates, spoken_arguments
from tablehand.assistant.listener.tokens import PEOPLE


class RoleCase(NamedTuple):
    role: str
    place: int
    is_it: bool


def answers(example: Example) -> dict[str, str]:
    """By classifier, for those that the example has something to teach."""
    kind = example.kind
    found = {"act": kind if kind in labels.ACTS else labels.FRESH}
    if kind in labels.CHATTER_OUT_OF_CONTEXT:
        found["intent"] = labels.CHATTER
    elif kind == labels.NARRATION:
        found |= {"intent": kind, "narration": example.label}
    elif kind not in (*labels.ACTS, labels.SEVERAL):
        found["intent"] = example.label
    return found


def role_cases(teacher: Teacher, lesson: Lesson) -> Iterator[RoleCase]:
    if (tool := teacher.game.tools.get(lesson.example.kind)) is None:
        return
    tokens, spans = lesson.tokens, lesson.example.spans
    words = [index for index, token in enumerate(tokens) if token.is_word]
    for style, arguments in spoken_arguments(tool, teacher.wording).items():
        for argument in arguments:
            name, own = argument.name, [span for span in spans if span.argument == argument.name]
            inside = [i for i in words if any(s.start < tokens[i].end and tokens[i].start < s.end for s in own)]
            if style is not Style.TEXT:
                yield from (RoleCase(name, i, i in inside) for i in candidates(tokens, argument, style))
            if style is Style.PEOPLE:  # as text, only a stranger's name is to be found
                named = any(tokens[index].kind in PEOPLE for index in inside)
                yield from (RoleCase(f"{name} in", i, i in inside and not named) for i in words if not tokens[i].senses)
            if style is Style.TEXT:
                for part, marked in (("in", inside), ("start", inside[:1]), ("end", inside[-1:])):
                    yield from (RoleCase(f"{name} {part}", index, index in marked) for index in words)
