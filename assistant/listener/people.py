"""Who a command is about: names, lists, groups, "I", "you", "she", or no one said."""

from collections.abc import Sequence

from tablehand.assistant.listener.drafts import SUBJECT, Doubt, Draft
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.roles import Roles, is_denied
from tablehand.assistant.listener.slots import Style
from tablehand.assistant.listener.tokens import GROUP, PEOPLE, PERSON, PRONOUN, Token, Tokens, has_any, kind_at, text_at
from tablehand.rules.names import MAX_LISTED, listed
from tablehand.tools.registry import Argument

WEAKEST_PRONOUN = -1.0
WEAKEST_OBJECT = -1.5
SURE_SUBJECT = 4.0
SELF = frozenset({"i", "me", "my"})
SURE_STRANGER = 0.5
IN_A_LIST = (",", "and", "the", "also", "from", "for", "than")


def fill_people(hearing: Hearing, draft: Draft, roles: Roles, arguments: Sequence[Argument]) -> None:
    subject = draft.tool.arguments.get(SUBJECT)
    as_subject = {index: score for score, index in roles.ranked(subject, Style.PEOPLE)} if subject else {}
    for argument in arguments:
        if argument is not subject and (index := _fill_object(hearing, draft, roles, argument, as_subject)) is not None:
            as_subject.pop(index, None)
    if subject:
        _fill_subject(hearing, draft, roles, subject, as_subject)


def assume_subject(hearing: Hearing, draft: Draft, neighbours: Sequence[str]) -> None:
    """No one was named, so it is whoever the rest of the sentence is about, or whoever has the floor."""
    argument = draft.tool.arguments.get(SUBJECT)
    if argument is None or not argument.required or draft.subjects or (draft.doubt and draft.doubt.argument == SUBJECT):
        return
    fitting = [name for name in neighbours if _fits(hearing, argument, name) and name not in draft.args.values()]
    draft.subjects = fitting or _addressed(hearing, draft) or _first(hearing.speaker, _only(hearing), hearing.spotlight)


def named_in(hearing: Hearing, tokens: Tokens) -> list[str]:
    """Everyone whom a fragment such as "Rook and me too" names for certain."""
    places = [i for i, token in enumerate(tokens) if token.kind in PEOPLE and not is_denied(hearing, tokens, i)]
    if groups := [index for index in places if tokens[index].kind == GROUP]:
        return _group(hearing, tokens, groups[0])
    found = [tokens[i].value for i in places if tokens[i].kind == PERSON and len(tokens[i].senses[PERSON]) == 1]
    selves = _first(hearing.speaker, _only(hearing), hearing.spotlight) if has_any(tokens, frozenset({"me"})) else []
    return list(dict.fromkeys(found + selves))


def which_one(argument: str, token: Token) -> Doubt | None:
    rivals = token.senses.get(PERSON, ())
    if len(rivals) < 2:
        return None
    shown = [*rivals[:MAX_LISTED], "another"] if len(rivals) > MAX_LISTED else rivals
    return Doubt(argument, f"{listed(shown, 'or')}?", tuple(rivals[:MAX_LISTED]))


def _fill_object(
    hearing: Hearing, draft: Draft, roles: Roles, argument: Argument, rivals: dict[int, float]
) -> int | None:
    tokens = draft.tokens
    ranked = roles.ranked(argument, Style.PEOPLE)
    if SUBJECT not in draft.tool.arguments:  # a threat comes from an NPC and is aimed at the party
        ranked = [
            (1, index) for _, index in ranked if tokens[index].kind == PERSON and tokens[index].value in hearing.party
        ] or ranked
    for score, index in ranked:
        token, rival = tokens[index], rivals.get(index, -9)
        is_npc = PERSON in token.senses and not set(token.senses[PERSON]) & set(hearing.party)
        if token in draft.used or token.kind == GROUP:
            continue
        is_aimed_at = text_at(
            tokens, index - 1 - (text_at(tokens, index - 2) != "" and text_at(tokens, index - 1) == "the")
        ) in hearing.words_of("aiming")
        cannot_act = is_npc and _rolls(draft) and (index > 1 or has_any(tokens, SELF))
        if PERSON in token.senses and (
            score > max(rival, WEAKEST_OBJECT if is_npc else 0) or cannot_act or (is_aimed_at and rival < SURE_SUBJECT)
        ):
            draft.doubt = draft.doubt or which_one(argument.name, token)
            draft.take(argument.name, token.senses[PERSON][0], token)
            return index
        if token.kind == PRONOUN and score > max(rival, 0):
            if meant := _object_pronoun(hearing, token):
                draft.take(argument.name, meant[0], token)
            return index
    if (
        argument.item.get("open", True)
        and (stranger := _stranger(hearing, roles, tokens, argument))
        and stranger[0] > 1
    ):
        draft.take(argument.name, stranger[1])
    return None


def _rolls(draft: Draft) -> bool:
    """Whether only a player's character can be its subject, so that an NPC must be the object."""
    subject = draft.tool.arguments.get(SUBJECT)
    return subject is not None and subject.slot == "character"


def _object_pronoun(hearing: Hearing, token: Token) -> list[str]:
    if token.value == "I":
        return _first(hearing.speaker)
    if token.value == "you":
        return _first(hearing.spotlight)
    earlier = [t.value for t in hearing.tokens if t.kind == PERSON and t.start < token.start]
    return [name for name in earlier if name not in hearing.party][-1:]


def _fill_subject(hearing: Hearing, draft: Draft, roles: Roles, argument: Argument, scores: dict[int, float]) -> None:
    tokens = draft.tokens
    if argument.slot == "character":
        npcs = [
            i for i in scores if tokens[i].kind == PERSON and not set(tokens[i].senses[PERSON]) & set(hearing.party)
        ]
        is_only_name = sum(token.kind == PERSON for token in tokens) == 1
        scores = {
            i: s for i, s in scores.items() if i not in npcs or (is_only_name and i == 0 and text_at(tokens, 1) != "'s")
        }
    weakest = WEAKEST_PRONOUN if argument.required else WEAKEST_PRONOUN / 2
    # A name that is there for nothing else is the subject however it is placed; a pronoun has to earn it.
    best = next((i for i, score in scores.items() if tokens[i].kind in (PERSON, GROUP) or score > weakest), None)
    stranger = _stranger(hearing, roles, tokens, argument)
    if stranger and stranger[0] > max(SURE_STRANGER, scores[best] if best is not None else 0):
        draft.doubt = Doubt(SUBJECT, f'I know no one called "{stranger[1]}": who is meant?')
    elif best is not None:
        places = _list_around(hearing, tokens, best, set(scores))
        draft.evidence[SUBJECT] = [tokens[index] for index in places]
        draft.subjects = list(dict.fromkeys(name for index in places for name in _resolve(hearing, draft, index)))
        if outsiders := [name for name in draft.subjects if not _fits(hearing, argument, name)]:
            draft.doubt = Doubt(SUBJECT, f"{outsiders[0]} is an NPC: which player's character is meant?")
        elif not draft.subjects and not draft.doubt and argument.required:
            draft.doubt = Doubt(SUBJECT, "")


def _stranger(hearing: Hearing, roles: Roles, tokens: Tokens, argument: Argument) -> tuple[float, str] | None:
    found = roles.span(argument.name, {index for index, token in enumerate(tokens) if token.senses})
    if found is None:
        return None
    score, first, last = found
    run = [
        token for token in tokens[first : last + 1] if token.is_word and token.text not in hearing.words_of("function")
    ]
    return (score, hearing.said(run[0], run[-1])) if run else None


def _list_around(hearing: Hearing, tokens: Tokens, index: int, free: set[int]) -> list[int]:
    """Names that only commas part are a list if something says so: "Rook, Juno takes two" is about Juno."""
    groups = [i for i in sorted(free) if tokens[i].kind == GROUP and i < index]
    if groups and index in _exceptions(hearing, tokens, groups[-1]):
        return groups[-1:]
    if tokens[index].kind == GROUP:
        return [index]
    members = {i for i in free if tokens[i].kind == PERSON or tokens[i].text in ("i", "me", "myself", "you")}
    run = [*reversed(_chain(tokens, index, -1, members)), index, *_chain(tokens, index, 1, members)]
    if (
        has_any(tokens, hearing.words_of("plural"))
        or has_any(tokens[index + 1 : index + 2], frozenset({"2"}))
        and tokens[index].text == "you"
    ):
        return [i for i in run if tokens[i].text != "you"] or run
    joins = [i for i in range(run[0], run[-1]) if tokens[i].text == "and"]
    if not joins:
        return run if all(token.kind == PERSON for token in tokens[run[0] : run[-1] + 1]) else [index]
    last = next(i for i in run if i > joins[-1])
    return [i for i in run if i <= last] if index <= last else [index]


def _chain(tokens: Tokens, index: int, step: int, members: set[int]) -> list[int]:
    found = []
    index += step
    while index in members or text_at(tokens, index) in IN_A_LIST[:4]:
        found += [index] * (index in members)
        index += step
    return found


def _resolve(hearing: Hearing, draft: Draft, index: int) -> list[str]:
    token = draft.tokens[index]
    if token.kind == GROUP:
        return _group(hearing, draft.tokens, index)
    if PERSON in token.senses:
        rivals = token.senses[PERSON]
        if text_at(draft.tokens, index - 1) == "other":
            rivals = tuple(name for name in rivals if name not in hearing.last_subjects) or rivals
        if len(rivals) == 1:
            return list(rivals)
        in_party = [name for name in rivals if name in hearing.party]
        if _rolls(draft) and len(in_party) == 1:
            return in_party
        draft.doubt = draft.doubt or which_one(SUBJECT, token)
        return []
    if token.value == "I":
        return _first(hearing.speaker, _only(hearing)) or _addressed(hearing, draft) or _first(hearing.spotlight)
    if token.value == "you":
        return _addressed(hearing, draft) or _first(_only(hearing), hearing.spotlight, *hearing.last_subjects[-1:])
    return _third_person(hearing, draft, token)


def _third_person(hearing: Hearing, draft: Draft, pronoun: Token) -> list[str]:
    argument = draft.tool.arguments[SUBJECT]
    mentions = [t for t in hearing.tokens if t.kind == PERSON and t not in draft.used]
    earlier = [t for t in mentions if t.start < pronoun.start and _fits(hearing, argument, t.value)]
    if pronoun.value == "it":  # more often a door or a monster than anyone on a sheet
        recent = [] if hearing.utterance.overheard else hearing.last_subjects[-1:]
        return [t.value for t in earlier[-1:] if len(t.senses[PERSON]) == 1] or _first(*recent, _only(hearing))
    if antecedents := earlier[-1:] or [t for t in mentions if t.value in hearing.party][:1]:
        draft.doubt = draft.doubt or which_one(SUBJECT, antecedents[0])
        return [antecedents[0].value]
    recent = [name for name in hearing.last_subjects if _fits(hearing, argument, name)]
    if pronoun.text in ("they", "them", "their") and recent:
        return recent
    return _first(_only(hearing), *([*recent[-1:], hearing.spotlight] if hearing.follows_on else ()))


def _addressed(hearing: Hearing, draft: Draft) -> list[str]:
    """The character named in passing, as in "Sorry, Ben, you take two": the nearest before, or else after."""
    start, end = draft.tokens[0].start, draft.tokens[-1].end
    free = [t for t in hearing.tokens if t.kind == PERSON and t not in draft.used and t.value in hearing.party]
    within = [token for token in free if start <= token.start < end]
    nearest = within[:1] or [token for token in free if token.start < start][-1:] or free[:1]
    if not nearest or (doubt := which_one(SUBJECT, nearest[0])):
        draft.doubt = draft.doubt or (doubt if nearest else None)
        return []
    tokens = hearing.tokens
    places = _list_around(hearing, tokens, tokens.index(nearest[0]), {tokens.index(token) for token in free})
    draft.evidence.setdefault(SUBJECT, []).extend(tokens[index] for index in places)
    return [tokens[index].value for index in places]


def _group(hearing: Hearing, tokens: Tokens, index: int) -> list[str]:
    token = tokens[index]
    members = hearing.party if token.value in ("everyone", "others") else token.senses[GROUP]
    left_out = {name for i in _exceptions(hearing, tokens, index) for name in _excepted(hearing, tokens[i])}
    if token.value == "others":
        earlier = [t.value for t in hearing.tokens if t.kind == PERSON and t.start < token.start]
        left_out.update(earlier or hearing.last_subjects or _first(hearing.speaker, hearing.spotlight))
    return [name for name in members if name not in left_out]


def _excepted(hearing: Hearing, token: Token) -> Sequence[str]:
    if token.kind == PRONOUN:
        return _first(hearing.speaker if token.value == "I" else None, hearing.spotlight)
    return token.senses[PERSON]


def _exceptions(hearing: Hearing, tokens: Tokens, group: int) -> list[int]:
    """The "but Rook and Juno" that may come straight after a group, or at the end of the clause."""
    people = {i for i, token in enumerate(tokens) if token.kind == PERSON or token.text in ("me", "you", "myself")}
    for index in range(group + 1, len(tokens)):
        if tokens[index].text in hearing.words_of("excepting") | {"not"}:
            first = index + 1 + (text_at(tokens, index + 1) in IN_A_LIST)
            if first in people:
                return [first, *(i for i in _chain(tokens, first, 1, people) if kind_at(tokens, i) == PERSON)]
    return []


def _fits(hearing: Hearing, argument: Argument, name: str) -> bool:
    return argument.slot != "character" or name in hearing.party


def _only(hearing: Hearing) -> str | None:
    return hearing.party[0] if len(hearing.party) == 1 else None


def _first(*names: str | None) -> list[str]:
    return [name for name in names if name][:1]
