"""Choosing from what the rules offer, by number or in other words."""

from collections.abc import Sequence

from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.tokens import NUMBER, ORDINAL, Tokens, has_any, text_at
from tablehand.tools.calls import Question

OPTIONS, ALLY = "options", "ally"


def open_picks(hearing: Hearing, subjects: Sequence[str] = ()) -> list[Question]:
    """Newest first."""
    asked = reversed(hearing.knows.game.open_choices(hearing.state))
    return [question for question in asked if not subjects or question.call.args.get(SUBJECT) in subjects]


def has_nothing_to_pick(hearing: Hearing, draft: Draft) -> bool:
    return OPTIONS in draft.tool.arguments and not open_picks(hearing)


def fill_picks(hearing: Hearing, draft: Draft) -> None:
    questions = [q for q in open_picks(hearing) if q.call.tool == draft.tool.name]
    if not questions:
        return
    pickers = [question.call.args[SUBJECT] for question in questions]
    named = [
        name
        for name in dict.fromkeys(pickers)
        if name in draft.subjects or (not draft.subjects and name == hearing.speaker)
    ]
    is_named = any(token.is_mention for token in draft.evidence.get(SUBJECT, ()))
    if is_named and not named and ALLY in draft.tool.arguments and draft.subjects:
        draft.take(ALLY, draft.subjects[0], *draft.evidence.pop(SUBJECT))
    if named or not is_named or ALLY in draft.args:
        draft.subjects = named or pickers[:1]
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
    said, cues = set(_words(tokens)), [_cues(hearing, choice) for choice in choices]
    return [
        number
        for number, words in enumerate(cues, start=1)
        if said & words - {cue for others in cues if others is not words for cue in others}
    ]


def is_only_picks(hearing: Hearing, tokens: Tokens, choices: Sequence[str]) -> bool:
    """Whether the words are a few picks and nothing else, and not talk that happens to share a word with one."""
    offered = {
        word for choice in choices for word in (*_cues(hearing, choice), *_words(hearing.knows.reader.read(choice)))
    }
    plain = offered | hearing.words_of("in_picks")
    others = [
        t for t in tokens if t.is_word and t.kind not in (NUMBER, ORDINAL) and not plain.issuperset(t.text.split())
    ]
    return len(others) <= (0 if hearing.utterance.overheard else 1)


def _cues(hearing: Hearing, choice: str) -> set[str]:
    wording, own = hearing.knows.wording, _words(hearing.knows.reader.read(choice))
    listed = {cue for word in own for cue in wording.picks.get(word, ())}
    return listed or {word for word in own if not word.isdigit()} - wording.classes["function"]


def _words(tokens: Tokens) -> list[str]:
    return [word for token in tokens if token.is_word for word in token.text.split()]


def _words_about(hearing: Hearing, tokens: Tokens, question: Question, questions: Sequence[Question]) -> Tokens:
    """In "extra harm, and the catch is harm in return", a word for the second question parts the two answers."""
    for other in questions:
        marks = [index for index, token in enumerate(tokens) if token.text in hearing.words_of(other.argument)]
        if marks:
            return tokens[marks[0] :] if other is question else tokens[: marks[0]]
    return tokens if question is questions[0] else ()
