"""A clause and its tool, to the arguments that its words fix."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from tablehand.assistant.listener import labels, picks, vocabulary
from tablehand.assistant.listener.drafts import Doubt, Draft
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.lexicon import Lexicon
from tablehand.assistant.listener.people import fill_people
from tablehand.assistant.listener.roles import Roles
from tablehand.assistant.listener.slots import Style, kind_of, spoken_arguments
from tablehand.assistant.listener.tokens import (
    HOURS,
    NUMBER,
    ORDINAL,
    PEOPLE,
    PERSON,
    Token,
    Tokens,
    clause_around,
    has_any,
    kind_at,
    text_at,
)
from tablehand.assistant.listener.vocabulary import singular
from tablehand.rules import names
from tablehand.tools.registry import Argument

DICE, DICE_TOTAL = "dice", "dice_total"
DIE_SIDES = 6
FACE_SPACING = 5
SIGN_REACH = (-1, 1, -2, 2, -3)
LARGEST_UNSIGNED_BONUS = 5
WEAKEST_REQUIRED = -3.5
WEAKEST_EVERYDAY_TERM = -0.5
PLAINLY_MEANT = 3.0
WEAKEST_PROSE = -6.0
WEAKEST_TEXT = -0.3
RULES_QUESTION = "lookup_rule"


def fill(hearing: Hearing, label: str, chance: float, tokens: Tokens) -> Draft:
    tool = hearing.knows.game.tools[label.split()[0]]
    draft = Draft(tool, chance, tokens, dict(labels.fixed_arguments(label)))
    if tool.name == RULES_QUESTION:
        return _rules_question(hearing, draft)
    roles, arguments = Roles(hearing, tool, tokens), spoken_arguments(tool, hearing.knows.wording)
    fill_people(hearing, draft, roles, arguments[Style.PEOPLE])
    for argument in sorted(arguments[Style.TERM], key=lambda argument: argument.many):
        _fill_term(draft, roles, argument)
    _fill_numbers(hearing, draft, roles, arguments[Style.NUMBER])
    spare = [token for token in tokens if token.kind == NUMBER and token not in draft.used]
    if HOURS in draft.missing and len(spare) == 1 and text_at(tokens, tokens.index(spare[0]) + 1) in ("", ".", ","):
        draft.take(HOURS, spare[0].value, *spare)
    for argument in arguments[Style.TEXT]:
        _fill_text(hearing, draft, roles, argument)
    if draft.args.get("count", 1) > 1 and "name" in draft.args:
        draft.args["name"] = singular(draft.args["name"])
    elif "count" in tool.arguments and "name" in draft.args:
        draft.args["name"] = _numbered(hearing, draft.args["name"], draft.evidence["name"])
    picks.fill_picks(hearing, draft)
    for said, implied in hearing.knows.wording.tool(tool.name).implies.items():
        if said in draft.args:
            draft.args = implied | draft.args
    return draft


def number_value(hearing: Hearing, argument: Argument, tokens: Tokens, index: int) -> Any:
    token, kind = tokens[index], kind_of(argument)
    if kind in token.senses:
        word = token.senses[kind][0]
        scale = hearing.knows.wording.scales.get(argument.name)
        return getattr(hearing.state.settings, scale.setting)[word] if scale else int(word)
    value = int(token.senses[ORDINAL][0]) if ORDINAL in token.senses else token.senses[NUMBER][0]
    if (argument.item.get("minimum", 0) >= 0 and argument.item.get("type")) or text_at(tokens, index - 1) == "plus":
        return value
    lessening = hearing.words_of("lessening")
    nearest_first = (text_at(tokens, index + step) for step in (SIGN_REACH if argument.item.get("type") else (-1,)))
    sign = next((word for word in nearest_first if word in lessening | hearing.words_of("raising") - {"extra"}), "")
    is_worse = (
        not sign and argument.item.get("type") and has_any(clause_around(tokens, index), hearing.words_of("worsening"))
    )
    return -value if sign in lessening or is_worse else value


def take_dice(hearing: Hearing, draft: Draft, said: Sequence[Token]) -> None:
    """Faces if they can be, else one total. Anything else is asked about: rolling ours would ignore the real ones."""
    faces, count = [token.senses[NUMBER][0] for token in said], hearing.knows.wording.dice
    takes_total = DICE_TOTAL in draft.tool.arguments
    if takes_total and len(faces) == count + 1 and sum(faces[:-1]) == faces[-1]:
        faces = faces[:-1]
    if not takes_total or (len(faces) == count and max(faces) <= DIE_SIDES):
        draft.take(DICE, faces, *said)
    elif len(faces) == 1 and faces[0] in range(count, count * DIE_SIDES + 1):
        draft.take(DICE_TOTAL, faces[0], *said)
    else:
        draft.doubt = draft.doubt or Doubt(DICE, "")


def has_real_dice(args: Mapping[str, Any]) -> bool:
    return DICE in args or DICE_TOTAL in args


def known_names(hearing: Hearing, kind: str, tokens: Tokens) -> list[str]:
    """The clocks, injuries, traits or the like of this campaign that these words name in full."""
    words = [word for word in hearing.words if tokens[0].start <= word.start < tokens[-1].end]
    said = names.fold(hearing.said(tokens[0], tokens[-1]))
    possible = [pair for pair in hearing.state.spellings(kind) if names.fold(pair[0])[:2] in said]
    lexicon = Lexicon(vocabulary.whole_names(possible, kind, hearing.knows.reader))
    return list(dict.fromkeys(match.entries[0].value for match in lexicon.exact(words)))


def free_text(hearing: Hearing, argument: Argument, run: Tokens) -> str:
    """The speaker's own words. A name drops its "a" or "my"; a note keeps everything."""
    is_name = argument.name not in hearing.words_of("prose_argument")
    edges = hearing.words_of("article") | {"and", "called", "named"} if is_name else frozenset()
    while len(run) > 1 and (not run[0].is_word or (run[0].text in edges and not run[0].capital)):
        run = run[1:]
    return hearing.said(run[0], run[-1])


def _rules_question(hearing: Hearing, draft: Draft) -> Draft:
    draft.args["question"] = hearing.utterance.text.strip(" ,:")
    if "character" in draft.tool.arguments and (asker := hearing.speaker):
        draft.subjects = [asker]
    return draft


def _fill_term(draft: Draft, roles: Roles, argument: Argument) -> None:
    kind, tokens = kind_of(argument), draft.tokens
    weakest = WEAKEST_REQUIRED if argument.required else WEAKEST_EVERYDAY_TERM
    ranked = sorted(roles.ranked(argument, Style.TERM), key=lambda pair: 2 * tokens[pair[1]].everyday - pair[0])
    said = [
        tokens[i] for score, i in ranked if tokens[i] not in draft.used and (score > weakest or not tokens[i].everyday)
    ]
    values = [labels.typed(value) if isinstance(value := token.senses[kind][0], str) else value for token in said]
    if said and argument.many:
        draft.take(argument.name, list(dict.fromkeys(values)), *said)
    elif said and argument.name not in draft.args:
        draft.take(argument.name, values[0], said[0])


def _fill_numbers(hearing: Hearing, draft: Draft, roles: Roles, arguments: Sequence[Argument]) -> None:
    tokens = draft.tokens
    offers = [
        (max(score, PLAINLY_MEANT) if _is_plainly_for(hearing, argument, tokens, index) else score, index, argument)
        for argument in arguments
        for score, index in roles.ranked(argument, Style.NUMBER)
    ]
    chosen: dict[str, list[int]] = {}
    taken = {index for index, token in enumerate(tokens) if token in draft.used}
    # A number says more than a word for one does: "cover two" is 2.
    for score, index, argument in sorted(offers, key=lambda offer: (NUMBER not in tokens[offer[1]].senses, -offer[0])):
        is_plain_term = kind_of(argument) == tokens[index].kind and not tokens[index].everyday
        weakest = WEAKEST_REQUIRED if argument.required else WEAKEST_EVERYDAY_TERM
        if argument.name in (DICE, DICE_TOTAL) and _is_not_thrown(hearing, tokens, index):
            continue
        if _is_bare_one(hearing, argument, tokens, index):
            continue
        if index not in taken and (argument.many or argument.name not in chosen) and (score > weakest or is_plain_term):
            chosen.setdefault(argument.name, []).append(index)
            taken.add(index)
    thrown = sorted(chosen.pop(DICE, []) or chosen.get(DICE_TOTAL, []))
    chosen.pop(DICE_TOTAL, None)
    for name, places in chosen.items():
        values = [number_value(hearing, draft.tool.arguments[name], tokens, index) for index in sorted(places)]
        if any(values) or draft.tool.arguments[name].required or name not in hearing.knows.wording.terms:
            draft.take(name, values if draft.tool.arguments[name].many else values[0], *(tokens[i] for i in places))
    if DICE_TOTAL in draft.tool.arguments:
        thrown = _all_faces(hearing, draft, thrown)
    is_article = [tokens[index].value for index in thrown] == [1] and thrown[0] == 0  # "One Ghost Entry, please"
    if thrown and DICE in draft.tool.arguments and not is_article:
        take_dice(hearing, draft, [tokens[index] for index in thrown])


def _is_bare_one(hearing: Hearing, argument: Argument, tokens: Tokens, index: int) -> bool:
    """With no word for a bonus or a penalty, the "one" of "so make one" is neither."""
    signs = frozenset({argument.name}).union(*map(hearing.words_of, ("raising", "lessening", "worsening", "bettering")))
    is_optional_bonus = argument.item.get("minimum", 0) < 0 and not argument.required
    return is_optional_bonus and tokens[index].text == "1" and not has_any(tokens, signs)


def _is_not_thrown(hearing: Hearing, tokens: Tokens, index: int) -> bool:
    """As in "three harm" and "she needs a ten"."""
    is_wished_for = text_at(tokens, index - 1) in ("a", "an") and text_at(tokens, index - 2) in hearing.words_of(
        "wishing"
    )
    return is_wished_for or text_at(tokens, index + 1) in hearing.words_of("unit")


def _is_plainly_for(hearing: Hearing, argument: Argument, tokens: Tokens, index: int) -> bool:
    """As in "add two" or "one off" for a bonus or a penalty, and "health of two" for health."""
    before, after = text_at(tokens, index - 1), text_at(tokens, index + 1)
    named = text_at(tokens, index - 2).rpartition(" ")[2] if before in ("of", "is", "worth") else ""
    if named == argument.name:
        return True
    if argument.item.get("minimum", 0) >= 0 or NUMBER not in tokens[index].senses:
        return False
    if named in ("bonus", "penalty") or (after == "point" and text_at(tokens, index + 2) in ("bonus", "penalty")):
        return True
    signs = hearing.words_of("raising") | hearing.words_of("lessening")
    is_small = tokens[index].senses[NUMBER][0] <= LARGEST_UNSIGNED_BONUS  # "fourteen off the dice" is no penalty
    return before in signs or (is_small and after in signs - {"plus", "minus", "add"})


def _all_faces(hearing: Hearing, draft: Draft, thrown: list[int]) -> list[int]:
    """Just as many small numbers side by side as there are dice are the dice, whatever the model made of each."""
    tokens, count = draft.tokens, hearing.knows.wording.dice
    spare = [
        index
        for index, token in enumerate(tokens)
        if token.kind == NUMBER and 1 <= token.value <= DIE_SIDES and token not in draft.used
    ]
    return spare if len(spare) == count and spare[-1] - spare[0] <= FACE_SPACING * (count - 1) else thrown


def _fill_text(hearing: Hearing, draft: Draft, roles: Roles, argument: Argument) -> None:
    tokens = draft.tokens
    known = known_names(hearing, argument.slot, tokens) if argument.slot else []
    if argument.many:
        if known:
            draft.take(argument.name, known)
        return
    is_prose = argument.name in hearing.words_of("prose_argument")
    claimed = [t for name, used in draft.evidence.items() for t in used if not is_prose or name in ("name", "odds")]
    span = roles.span(argument.name, {index for index, token in enumerate(tokens) if token in claimed})
    fresh = [name for name in known if name not in draft.args.values()]
    weakest = WEAKEST_TEXT if fresh or not argument.required else WEAKEST_PROSE if is_prose else WEAKEST_REQUIRED
    if span and span[0] > weakest:
        run = (
            tokens[span[1] : _end_of_prose(hearing, draft, span[2] + 1)]
            if is_prose
            else _whole_name(hearing, draft, *span[1:])
        )
        if argument.slot and not argument.item.get("open") and fresh:
            draft.take(argument.name, fresh[0], *run)
        elif not _is_placeholder(hearing, run):
            within = (
                [name for name in known_names(hearing, argument.slot, run) if name in fresh] if argument.slot else []
            )
            draft.take(argument.name, within[0] if within else free_text(hearing, argument, run), *run)
    elif fresh:
        draft.take(argument.name, fresh[0])


def _whole_name(hearing: Hearing, draft: Draft, first: int, last: int) -> Tokens:
    """Capitalised words that run on from a capitalised name are part of it."""
    tokens, small = draft.tokens, hearing.words_of("function") | hearing.words_of("unit") | {"npc"}
    while last > first and tokens[last].text in hearing.words_of("trailing"):
        last -= 1

    def belongs(index: int) -> bool:
        token = tokens[index] if 0 <= index < len(tokens) else None
        return (
            token is not None
            and token.capital
            and not token.senses
            and token not in draft.used
            and token.text not in small
        )

    while tokens[last].capital and belongs(last + 1):
        last += 1
    if tokens[last].capital and kind_at(tokens, last + 1) == NUMBER and tokens[last + 1] not in draft.used:
        last += 1  # Trooper 3
    while tokens[first].capital and belongs(first - 1):
        first -= 1
    return tokens[first : last + 1]


def _numbered(hearing: Hearing, name: str, said: Tokens) -> str:
    """Saying "Raider five" is Raider 5, though Unit Nine keeps its word unless there is a Unit 1."""
    stem = name.rpartition(" ")[0]
    if not (stem and said and said[-1].kind == NUMBER and len(said) > 1):
        return name
    stem = name.removesuffix(hearing.said(said[-1], said[-1])).rstrip(" ,-")
    peers = (
        re.fullmatch(rf"{re.escape(stem)} \d+", known, re.IGNORECASE) for _, known in hearing.state.spellings("person")
    )
    return f"{stem} {said[-1].text}" if not said[-1].capital or any(peers) else name


def _end_of_prose(hearing: Hearing, draft: Draft, end: int) -> int:
    """Better a word too many in a note than a word lost."""
    tail = [token for token in draft.tokens[end:] if token.is_word]
    cues = hearing.knows.wording.tool(draft.tool.name).cues
    is_more = not has_any(tail, cues) and not any(token in draft.used and token.kind not in PEOPLE for token in tail)
    if is_more and any(
        token.text not in hearing.words_of("preamble") | hearing.words_of("in_answer") for token in tail
    ):
        return draft.tokens.index(tail[-1]) + 1
    return end + (kind_at(draft.tokens, end) in PEOPLE)


def _is_placeholder(hearing: Hearing, run: Tokens) -> bool:
    empty = hearing.words_of("function") | hearing.words_of("placeholder")
    units = hearing.words_of("unit") | {"npc"}
    return all(
        token.kind != PERSON and (token.text in units or (token.text in empty and not token.capital))
        for token in run
        if token.is_word
    )
