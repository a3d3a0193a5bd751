"""Lessons as the network takes them: afresh for each pass, and some joined into several commands in one breath."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tablehand.assistant.listener import labels
from tablehand.assistant.listener.lessons import Lesson, Teacher
from tablehand.assistant.listener.network.pieces import Pieces, Speller
from tablehand.assistant.listener.tasks import RoleCase, answers, role_cases
from tablehand.assistant.listener.tokens import Token, Tokens

JOINED_SHARE = 0.1  # of commands
MOST_JOINED_TOKENS = 13
JOINTS = ("and", "and", ", and", ", and", ",", ",", ".", ".", ", then", "and then", ". also", "then", "")
NOT_JOINED = ("lookup_rule",)


class Exercise(NamedTuple):
    pieces: Pieces
    answers: dict[str, list[str]]  # by classifier. Where there are two, each is half right
    roles: list[RoleCase]


def exercises(teacher: Teacher, speller: Speller, turn: int) -> Iterator[Exercise]:
    random, game = Random(turn), teacher.game.key
    lessons = teacher.lessons(turn)
    for lesson in lessons:
        wanted, kind = answers(lesson.example), lesson.example.kind
        if kind == labels.SEVERAL or kind in teacher.game.tools:
            wanted["count"] = labels.SEVERAL if kind == labels.SEVERAL else labels.ONE
        listed = {name: [label] for name, label in wanted.items()}
        yield Exercise(speller.pieces(lesson.tokens, game), listed, list(role_cases(teacher, lesson)))
    short = [lesson for lesson in lessons if _can_be_joined(teacher, lesson)]
    prose = teacher.wording.classes["prose_argument"]
    openers = [lesson for lesson in short if not any(span.argument in prose for span in lesson.example.spans)]
    for _ in range(round(JOINED_SHARE * len(short))):
        first, second = random.choice(openers), random.choice(short)
        lead = _leading_on(first.tokens, random.choice(JOINTS))
        later = [case._replace(place=case.place + len(lead)) for case in role_cases(teacher, second)]
        wanted_of_both = {
            "intent": [first.example.label, second.example.label],
            "act": [labels.FRESH],
            "count": [labels.SEVERAL],
        }
        pieces = speller.pieces([*lead, *second.tokens], game)
        yield Exercise(pieces, wanted_of_both, [*role_cases(teacher, first), *later])


def _can_be_joined(teacher: Teacher, lesson: Lesson) -> bool:
    kind = lesson.example.kind
    return kind in teacher.game.tools and kind not in NOT_JOINED and len(lesson.tokens) <= MOST_JOINED_TOKENS


def _leading_on(tokens: Tokens, joint: str) -> list[Token]:
    kept = tokens[:-1] if tokens[-1].text in (".", "!") else tokens
    return [*kept, *(Token(word, 0, 0) for word in joint.split())]
