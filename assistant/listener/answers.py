"""Answers to what is pending: a yes or no, "do it anyway", a missing detail, picks, the faces of real dice."""

from dataclasses import replace
from typing import Any

from tablehand.assistant.dialogue import Pending
from tablehand.assistant.listener import labels, picks, verdicts
from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.filling import DICE, DICE_TOTAL, free_text, known_names, number_value, take_dice
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.referents import named_in
from tablehand.assistant.listener.revising import revised, revision
from tablehand.assistant.listener.slots import Style, candidates, kind_of, style_of
from tablehand.assistant.listener.tokens import HOURS, NUMBER, PERSON, Tokens, has_any
from tablehand.assistant.messages import Reading
from tablehand.tools.calls import Call, Question
from tablehand.tools.registry import Argument

MAX_SPARE_WORDS = 6
MAX_SPARE_WORDS_OVERHEARD = 2
MAX_NAME_WORDS = 3
YES_OR_NO = ("yes", "no")
REPLIES = (labels.YES, labels.NO, labels.CORRECTION)


def answer(hearing: Hearing, act: str, command: Draft | None) -> Reading | None:
    """`command` is what the words would be on their own, if that is sure and complete."""
    pending = hearing.dialogue.waiting(hearing.now)
    if pending and (not hearing.utterance.overheard or hearing.dialogue.is_fresh(pending, hearing.now)):
        if pending.question:
            found = (
                None if _asks_back(hearing, pending.question) else _to_question(hearing, pending.question, act, command)
            )
        else:
            found = _to_proposal(hearing, pending, act, command)
        if found:
            return found
    return None if command else _to_open_picks(hearing)


def _asks_back(hearing: Hearing, question: Question) -> bool:
    """Saying "how is Rook?" is no answer to "for whom?", though it has a name in it."""
    first, *rest = (token.text for token in hearing.tokens)
    wants_words = question.argument in hearing.words_of("prose_argument")
    return first in hearing.words_of("asking") and "about" not in rest[:1] and not wants_words


def _to_proposal(hearing: Hearing, pending: Pending, act: str, command: Draft | None) -> Reading | None:
    is_reply = act in REPLIES or not hearing.utterance.overheard
    may_change = pending.kind == "proposal" and not command and is_reply and is_short(hearing)
    if may_change and (changed := _changed(hearing, act, pending.calls)):
        return changed
    if act == labels.OVERRULE or (act == labels.YES and not command and _may_confirm(hearing, pending)):
        return Reading(pending.calls, answers_pending=True)
    return Reading(declined=True) if act == labels.NO and not _is_other_business(command) else None


def _is_other_business(command: Draft | None) -> bool:
    """With something pending, "scratch that" turns it down, and does not undo the step before."""
    return command is not None and command.tool.name != "undo"


def _may_confirm(hearing: Hearing, pending: Pending) -> bool:
    """People say "okay" and "right" to each other even more than "yes", and do not mean to agree to anything."""
    is_meant = not hearing.utterance.overheard or (
        pending.kind == "proposal" and has_any(hearing.tokens, hearing.words_of("assent"))
    )
    return is_meant and hearing.dialogue.takes_yes(hearing.utterance, hearing.now) and is_short(hearing)


def _changed(hearing: Hearing, act: str, calls: tuple[Call, ...]) -> Reading | None:
    """As in "no, Athletics" or "yes, but make it hard"."""
    if len(calls) != 1 or not (draft := revision(hearing, calls[0])).args:
        return None
    if hearing.utterance.overheard and not hearing.dialogue.takes_yes(hearing.utterance, hearing.now):
        return None
    is_marked = has_any(hearing.tokens, hearing.words_of("marks_number") | hearing.words_of("thrown") - {"a", "an"})
    is_only_number = all(token.kind == NUMBER for name in draft.args for token in draft.evidence.get(name, ()))
    if is_only_number and not is_marked and act not in (labels.YES, labels.NO) and _spare_words(hearing) > 1:
        return None  # "I take the lift to floor two" only happens to have a number in it
    if act not in REPLIES and not any(token.senses for name in draft.args for token in draft.evidence[name]):
        return None  # any sentence has a word that could be a clock's or an injury's name
    changed = tuple(Call(calls[0].tool, args) for args in revised(calls[0], draft, fresh_roll=False))
    return verdicts.checked(hearing, [draft], Reading(changed, answers_pending=True))


def _to_question(hearing: Hearing, question: Question, act: str, command: Draft | None) -> Reading | None:
    call, tool = question.call, hearing.knows.game.tool(question.call.tool)
    if question.choices == YES_OR_NO:
        return _to_yes_or_no(hearing, question, act, command)
    argument = tool.arguments.get(question.argument)
    if argument is None:
        return None
    style = style_of(argument, hearing.knows.wording)
    if act == labels.NO and not _is_other_business(command) and not any(t.is_mention for t in hearing.tokens):
        return Reading(declined=True)
    if (
        command
        and (command.tool is not tool or not _agrees(command, call))
        and not _is_only(hearing, command, argument)
    ):
        return None
    if not (command or is_short(hearing) or (style is Style.TEXT and not hearing.utterance.overheard)):
        return None
    draft = Draft(tool, 1, hearing.tokens)
    if act == labels.YES and len(question.choices) == 1:
        draft.take(argument.name, question.choices[0])
    else:
        _take_answer(hearing, draft, question, argument, style)
    if not draft.args and not draft.doubt:
        return None
    extras = revision(hearing, call) if style is not Style.TEXT else draft
    unused = {n: v for n, v in extras.args.items() if not any(t in draft.used for t in extras.evidence[n])}
    draft.args = unused | dict(call.args) | draft.args
    subjects = draft.args.pop(SUBJECT, extras.subjects)
    draft.subjects = [subjects] if isinstance(subjects, str) else list(subjects)
    reading = verdicts.settled(hearing, [draft])
    calls = tuple(replace(each, amends=call.amends) for each in reading.calls)
    return replace(reading, calls=calls, answers_pending=bool(calls))


def _to_yes_or_no(hearing: Hearing, question: Question, act: str, command: Draft | None) -> Reading | None:
    if command or not is_short(hearing):
        return None
    denies = act == labels.NO or has_any(hearing.tokens, hearing.words_of("negation"))
    affirms = act == labels.YES or sum(token.kind == NUMBER for token in hearing.tokens) > 1
    if not (denies or affirms) or not hearing.dialogue.takes_yes(hearing.utterance, hearing.now):
        return None
    return Reading((question.call.with_args(**{question.argument: not denies}),), answers_pending=True)


def _agrees(command: Draft, call: Call) -> bool:
    said = command.args | ({SUBJECT: command.subjects[0]} if SUBJECT in command.evidence else {})
    return all(call.args.get(name, value) == value for name, value in said.items())


def _is_only(hearing: Hearing, command: Draft, argument: Argument) -> bool:
    """Saying "eight hours" could be a command to pass them, but not when someone has just asked how long."""
    return set(command.evidence) == {argument.name} and is_short(hearing)


def _take_answer(hearing: Hearing, draft: Draft, question: Question, argument: Argument, style: Style | None) -> None:
    tokens = hearing.tokens
    numbers = [token for token in tokens if NUMBER in token.senses]
    if argument.name in (DICE, DICE_TOTAL):
        if numbers:
            take_dice(
                hearing, draft, [token for token in numbers if not _is_signed(tokens, tokens.index(token))] or numbers
            )
    elif style is Style.NUMBER and question.choices:
        if found := picks.picked(hearing, tokens, question.choices):
            draft.take(argument.name, found if argument.many else found[0], *numbers)
    elif (value := _value(hearing, argument, style, question.choices)) is not None:
        draft.take(argument.name, value, *(token for token in tokens if _is_of(token.senses, argument, style)))


def _is_of(senses: Any, argument: Argument, style: Style | None) -> bool:
    return kind_of(argument) in senses or (
        (PERSON if style is Style.PEOPLE else NUMBER) in senses and style is not Style.TERM
    )


def _is_signed(tokens: Tokens, index: int) -> bool:
    return index > 0 and tokens[index - 1].text in ("plus", "minus")


def _value(hearing: Hearing, argument: Argument, style: Style | None, choices: tuple[str, ...]) -> Any:
    tokens = hearing.tokens
    if style is Style.PEOPLE:
        named = named_in(hearing, tokens) or _from_choices(hearing, choices)
        return (named if argument.name == SUBJECT else named[0]) if named else None
    places = candidates(tokens, argument, style) if style in (Style.NUMBER, Style.TERM) else []
    if places and style is Style.NUMBER:
        return number_value(hearing, argument, tokens, places[-1])
    if places:
        return tokens[places[-1]].senses[kind_of(argument)][0]
    if argument.name == HOURS:
        return next((token.value for token in tokens if token.kind == NUMBER), None)
    known = known_names(hearing, argument.slot, tokens) if argument.slot else []
    if found := known or _from_choices(hearing, choices):
        return found[0]
    words = [
        index for index, token in enumerate(tokens) if token.is_word and token.text not in hearing.words_of("preamble")
    ]
    is_sentence = len(words) > MAX_NAME_WORDS or has_any(
        tokens[words[0] :] if words else (), hearing.words_of("subject")
    )
    is_free = style is Style.TEXT and not choices and words and not (hearing.utterance.overheard and is_sentence)
    return free_text(hearing, argument, tokens[words[0] : words[-1] + 1]) if is_free else None


def _from_choices(hearing: Hearing, choices: tuple[str, ...]) -> list[str]:
    """Saying "two" is the choice with a 2 in its name, and only otherwise the second."""
    digits = {token.text for token in hearing.tokens if token.kind == NUMBER}
    numbered = [choice for choice in choices if digits & set(choice.split())]
    found = numbered or [choices[number - 1] for number in picks.picked(hearing, hearing.tokens, choices)]
    return found if len(found) == 1 else []


def _to_open_picks(hearing: Hearing) -> Reading | None:
    """A bare "one and three" or "extra harm" straight after the roll that offered them."""
    exchanges = hearing.dialogue.exchanges
    if not (exchanges and hearing.dialogue.is_fresh(exchanges[-1], hearing.now)):
        return None
    for question in picks.open_picks(hearing, hearing.last_subjects):
        if not picks.is_only_picks(hearing, hearing.tokens, question.choices):
            continue
        found = picks.picked(hearing, hearing.tokens, question.choices)
        described = picks.described(hearing, hearing.tokens, question.choices)
        many = hearing.knows.game.tool(question.call.tool).arguments[question.argument].many
        # Said to the assistant, a wrong number of picks goes on to the rules, which say what is wrong.
        fits = len(set(found)) == len(found) == question.picks or (found and many and not hearing.utterance.overheard)
        if fits and (described or not _sounds_like_dice(hearing)):
            call = question.call.with_args(**{question.argument: found if many else found[0]})
            return (
                Reading(proposed=(call,))
                if hearing.utterance.overheard and not described and len(found) == 1
                else Reading((call,))
            )
    return None


def _sounds_like_dice(hearing: Hearing) -> bool:
    return has_any(hearing.tokens, hearing.words_of("thrown") | hearing.words_of("unit"))


def is_short(hearing: Hearing, leeway: int = 0) -> bool:
    """Hardly more than a value."""
    most = MAX_SPARE_WORDS_OVERHEARD if hearing.utterance.overheard else MAX_SPARE_WORDS
    return _spare_words(hearing) <= most + leeway


def _spare_words(hearing: Hearing) -> int:
    plain = hearing.words_of("function") | hearing.words_of("unit") | hearing.words_of("in_answer")
    return sum(token.is_word and not token.is_mention and token.text not in plain for token in hearing.tokens)


def is_bare(hearing: Hearing) -> bool:
    """Nothing but values and small words."""
    plain = hearing.words_of("function") | hearing.words_of("marks_number") | {"another"}
    return all(token.is_mention or not token.is_word or token.text in plain for token in hearing.tokens)
