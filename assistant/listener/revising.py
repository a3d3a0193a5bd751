"""A few words against an earlier call: which of its arguments do they give anew?"""

from typing import Any

from tablehand.assistant.listener import filling
from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.filling import DICE, DICE_TOTAL, fill, number_value
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.referents import is_doer, named_in
from tablehand.assistant.listener.roles import is_denied
from tablehand.assistant.listener.slots import Style, spoken_arguments
from tablehand.assistant.listener.tokens import HOURS, NUMBER, PERSON, has_any
from tablehand.tools.calls import Call

OWN_TO_ONE_ROLL = (DICE, DICE_TOTAL, "overrule", "stakes")


def revision(hearing: Hearing, call: Call) -> Draft:
    """Only what these words say, read as arguments of the call's tool."""
    tokens = hearing.tokens
    draft = fill(hearing, call.tool, 1, tokens)
    draft.args = {name: value for name, value in draft.args.items() if draft.evidence.get(name)}
    styles = spoken_arguments(draft.tool, hearing.knows.wording)
    for argument in styles[Style.TEXT]:
        if argument.required or argument.name in hearing.words_of("prose_argument"):
            draft.args.pop(argument.name, None)
    draft.evidence = {name: said for name, said in draft.evidence.items() if name in draft.args or name == SUBJECT}
    _place_people(hearing, draft, call)
    numbers = [i for i, token in enumerate(tokens) if token.kind == NUMBER and not is_denied(hearing, tokens, i)]
    if len(numbers) == 1 and tokens[numbers[0]] not in draft.used:
        _place_number(hearing, draft, call, numbers[0])
    _clear_flags(hearing, draft, call)
    return draft


def revised(call: Call, draft: Draft, *, fresh_roll: bool) -> list[dict[str, Any]]:
    """The call's arguments with the draft's laid over them, once for each subject."""
    dropped = OWN_TO_ONE_ROLL if fresh_roll or DICE in draft.args or DICE_TOTAL in draft.args else ()
    args = {name: value for name, value in call.args.items() if name not in dropped} | draft.args
    return [args | {SUBJECT: subject} for subject in draft.subjects] or [args]


def _place_people(hearing: Hearing, draft: Draft, call: Call) -> None:
    """A name is the new subject, unless it is an NPC and only characters can be."""
    named, subject = named_in(hearing, hearing.tokens), draft.tool.arguments.get(SUBJECT)
    objects = [a.name for a in spoken_arguments(draft.tool, hearing.knows.wording)[Style.PEOPLE] if a is not subject]
    if draft.doubt and not draft.doubt.choices:
        draft.doubt = None
    for name in objects:
        if subject and draft.args.get(name) in hearing.party and not _is_object(hearing, call.args.get(name)):
            del draft.args[name], draft.evidence[name]
    doers = [token.value for token in hearing.tokens if token.kind == PERSON and is_doer(hearing, draft, token)]
    if has_any(hearing.tokens, frozenset({"him", "her", "them"})):  # "Rook hits him for two more"
        named = [name for name in named if name not in doers]
    named = [name for name in named if name not in draft.args.values()]
    fitting = [name for name in named if subject and (subject.slot != "character" or name in hearing.party)]
    if objects and named and not fitting:
        draft.take(next((name for name in objects if name in call.args), objects[0]), named[0])
    is_named = any(token.is_mention for token in draft.evidence.get(SUBJECT, ()))
    draft.subjects = fitting if len(draft.subjects) <= len(fitting) or not is_named else draft.subjects


def _is_object(hearing: Hearing, earlier: object) -> bool:
    """As in "on Rook", or "Rook, not Juno" where Juno was the target."""
    is_denial = any(token.kind == PERSON and token.value == earlier for token in hearing.tokens)
    return is_denial or has_any(hearing.tokens, hearing.words_of("aiming"))


def _place_number(hearing: Hearing, draft: Draft, call: Call, index: int) -> None:
    """A bare number stands in for the one that the call has."""
    tokens, tool = hearing.tokens, draft.tool
    numeric = spoken_arguments(tool, hearing.knows.wording)[Style.NUMBER]
    denied = [t.value for i, t in enumerate(tokens) if t.kind == NUMBER and is_denied(hearing, tokens, i)]
    held = [a for a in numeric if a.name in call.args and not a.many]
    held = [a for a in held if call.args[a.name] in denied] or [a for a in held if a.required] or held
    if HOURS in call.args:
        whole_days = call.args[HOURS] % 24 == 0 and "day" in hearing.dialogue.exchanges[-1].utterance.text
        draft.take(HOURS, tokens[index].value * (24 if whole_days else 1), tokens[index])
    elif len(held) == 1 and held[0].name == DICE_TOTAL:
        filling.take_dice(hearing, draft, [tokens[index]])
    elif len(held) == 1:
        draft.take(held[0].name, number_value(hearing, held[0], tokens, index), tokens[index])


def _clear_flags(hearing: Hearing, draft: Draft, call: Call) -> None:
    """Saying "there was no cover" takes back the cover that the call has."""
    for token in hearing.tokens:
        if token.kind in call.args and token.senses[token.kind] == ("0",):
            draft.take(token.kind, 0, token)
