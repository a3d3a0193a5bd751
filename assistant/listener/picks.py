"""Choosing from what the rules offer, by number or in other words."""

from collections.abc import Sequence

from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.tokens import NUMBER, ORDINAL, Tokens, has_any, text_at
from tablehand.tools.calls import Question


def open_picks(hearing: Hearing, subjects: Sequence[str] = ()) -> list[Question]:
    """Newest first."""
    asked = reversed(hearing.knows.game.open_choices(hearing.state))
    return [question for question in asked if not subjects or question.call.args.get(SUBJECT) in subjects]


def fill_picks(hearing: Hearing, draft: Draft) -> None:
    questions = [q for q in open_picks(hearing) if q.call.tool == draft.tool.name]
    if not questions:
        return
    named = [
        name for name in draft.subjects or [hearing.speaker] if any(q.call.args[SUBJECT] == name for q in questions)
    ]
    if named or not any(token.is_mention for token in draft.evidence.get(SUBJECT, ())):
        draft.subjects = named or [questions[0].call.args[SUBJECT]]
        draft.doubt = None
    questions = [question for question in questions if question.call.args[SUBJECT] in draft.subjects]
    for question in questions:
        tokens = _words_about(hearing, draft.tokens, question, questions)
        if found := described(hearing, tokens, question.choices):
            many = draft.tool.arguments[question.argument].many
            draft.take(question.argument, found if many else found[0], *tokens)


def picked(hearing: Hearing, tokens: Tokens, choices: Sequence[str]) -> list[int]:
    """The choices that these words ask for, counted from 1."""
    numbers = [
        int(token.value)
        for index, token in enumerate(tokens)
        if token.kind in (NUMBER, ORDINAL) and text_at(tokens, index - 1) not in ("plus", "minus")
    ]
    numbers += [len(choices)] * has_any(tokens, frozenset({"last"}))
    return described(hearing, tokens, choices) or [number for number in numbers if 1 <= number <= len(choices)]


def described(hearing: Hearing, tokens: Tokens, choices: Sequence[str]) -> list[int]:
    said = {word for token in tokens for word in token.text.split()}
    wording = hearing.knows.wording
    own = [{word.text for word in hearing.knows.reader.read(choice) if word.is_word} for choice in choices]
    cues = [
        {cue for word in words for cue in wording.picks.get(word, ())}
        or {word for word in words if not word.isdigit()} - wording.classes["function"]
        for words in own
    ]
    return [
        number
        for number, words in enumerate(cues, start=1)
        if said & words - {cue for others in cues if others is not words for cue in others}
    ]


def _words_about(hearing: Hearing, tokens: Tokens, question: Question, questions: Sequence[Question]) -> Tokens:
    """In "extra harm, and the catch is harm in return", a word for the second question parts the two answers."""
    for other in questions:
        marks = [index for index, token in enumerate(tokens) if token.text in hearing.words_of(other.argument)]
        if marks:
            return tokens[marks[0] :] if other is question else tokens[: marks[0]]
    return tokens if question is questions[0] else ()
