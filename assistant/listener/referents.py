"""Who is meant by a name, a list, a group, "I", "you" or "she", or when no one is named."""

from collections.abc import Sequence

from tablehand.assistant.listener.drafts import SUBJECT, Doubt, Draft
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.roles import is_denied
from tablehand.assistant.listener.tokens import (
    GROUP,
    LEAST_ASIDE_WORDS,
    NUMBER,
    PEOPLE,
    PERSON,
    PRONOUN,
    Token,
    Tokens,
    clause_around,
    has_any,
    kind_at,
    text_at,
)
from tablehand.rules.names import MAX_LISTED, listed
from tablehand.tools.registry import Argument

LEAST_ODDS, LEAST_ODDS_IN_ASIDE = -1.5, 3.0  # that a name is the subject, as logarithms
IN_A_LIST = (",", "and", "the", "also", "from", "for")


def assume_subject(hearing: Hearing, draft: Draft, neighbours: Sequence[str]) -> None:
    """No one was named, so it is whoever the rest of the sentence is about, or whoever has the floor."""
    argument = draft.tool.arguments.get(SUBJECT)
    if argument is None or not argument.required or draft.subjects or (draft.doubt and draft.doubt.argument == SUBJECT):
        return
    fitting = [name for name in neighbours if fits_slot(hearing, argument, name) and name not in draft.args.values()]
    draft.subjects = fitting or _addressed(hearing, draft) or _first(_only(hearing))
    if not draft.subjects and draft.tokens[0].text in ("he", "she") and not is_doer(hearing, draft, draft.tokens[0]):
        draft.subjects = _third_person(hearing, draft, draft.tokens[0])
    if not draft.subjects:
        draft.subjects, draft.assumed = _first(hearing.speaker, hearing.spotlight), True
    if not draft.subjects and has_any(draft.tokens, frozenset({"you", "he", "she", "also", "too"})):
        draft.subjects = _just_meant(hearing)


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


def is_for_party(draft: Draft) -> bool:
    """Whether only a player's character can be its subject, so that an NPC must be the object."""
    subject = draft.tool.arguments.get(SUBJECT)
    return subject is not None and subject.slot == "character"


def is_hailed(tokens: Tokens, index: int) -> bool:
    """A name set off by commas."""
    edges = {text_at(tokens, index - 1), text_at(tokens, index + 1)}
    return tokens[index].kind == PERSON and "," in edges and edges <= {",", ".", ""}


def object_pronoun(hearing: Hearing, token: Token) -> list[str]:
    if token.value == "I":
        return _first(hearing.speaker)
    if token.value == "you":
        hailed = [t.value for index, t in enumerate(hearing.tokens) if is_hailed(hearing.tokens, index)]
        return _first(*hailed, None if hearing.spotlight == hearing.speaker else hearing.spotlight)
    earlier = [t.value for t in hearing.tokens if t.kind == PERSON and t.start < token.start]
    return [name for name in earlier if name not in hearing.party][-1:]


def is_doer(hearing: Hearing, draft: Draft, token: Token) -> bool:
    index, verbs = hearing.tokens.index(token), hearing.knows.wording.tool(draft.tool.name).not_subject_before
    if verbs and text_at(hearing.tokens, index + 2) in ("him", "them", "me", "you", "her"):
        verbs |= hearing.words_of("struck")
    is_done = text_at(hearing.tokens, index + 1) in verbs and text_at(hearing.tokens, index + 2) != "n't"
    return token.text != "you" and is_done


def is_bystander(hearing: Hearing, draft: Draft, token: Token) -> bool:
    """Only mentioned, by someone whose own character can be the subject instead."""
    has_own = hearing.speaker or (_only(hearing) and is_for_party(draft))
    if not has_own or token.kind != PERSON or (odds := hearing.role_in_context(SUBJECT, token, draft.tokens)) is None:
        return False
    clause = clause_around(hearing.tokens, hearing.tokens.index(token))
    is_in_aside = len(clause) >= LEAST_ASIDE_WORDS and all(t.kind in ("", NUMBER, *PEOPLE) for t in clause)
    return odds < (LEAST_ODDS_IN_ASIDE if is_in_aside and is_for_party(draft) else LEAST_ODDS)


def list_around(hearing: Hearing, tokens: Tokens, index: int, free: set[int]) -> list[int]:
    """Names that only commas part are a list if something says so: "Rook, Juno takes two" is about Juno."""
    groups = [i for i in sorted(free) if tokens[i].kind == GROUP and i < index]
    if groups and index in _exceptions(hearing, tokens, groups[-1]):
        return groups[-1:]
    if tokens[index].kind == GROUP:
        return [index]
    members = {i for i in free if tokens[i].kind == PERSON or tokens[i].text in ("i", "me", "myself", "you")}
    run = [*reversed(_chain(tokens, index, -1, members)), index, *_chain(tokens, index, 1, members)]
    if has_any(tokens, hearing.words_of("plural")) or (tokens[index].text, text_at(tokens, index + 1)) == ("you", "2"):
        return [i for i in run if tokens[i].text != "you"] or run
    joins = [i for i in range(run[0], run[-1]) if tokens[i].text == "and"]
    if not joins:
        return run if all(token.kind == PERSON for token in tokens[run[0] : run[-1] + 1]) else [index]
    last = next(i for i in run if i > joins[-1])
    return [i for i in run if i <= last] if index <= last else [index]


def _chain(tokens: Tokens, index: int, step: int, members: set[int]) -> list[int]:
    found = []
    index += step
    while index in members or text_at(tokens, index) in IN_A_LIST:
        found += [index] * (index in members)
        index += step
    return found


def resolve(hearing: Hearing, draft: Draft, index: int) -> list[str]:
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
        if is_for_party(draft) and len(in_party) == 1:
            return in_party
        draft.doubt = draft.doubt or which_one(SUBJECT, token)
        return []
    if token.value == "I":
        return (
            _first(hearing.speaker, _only(hearing))
            or _addressed(hearing, draft)
            or _first(hearing.spotlight, *_just_meant(hearing))
        )
    if token.value == "you":
        still = _just_meant(hearing) if has_any(draft.tokens, hearing.words_of("adding")) else []
        return _addressed(hearing, draft) or _first(_only(hearing), *still, hearing.spotlight, *_just_meant(hearing))
    return _third_person(hearing, draft, token)


def _just_meant(hearing: Hearing) -> list[str]:
    return [name for name in hearing.last_subjects[-1:] if hearing.follows_on and name in hearing.party]


def _third_person(hearing: Hearing, draft: Draft, pronoun: Token) -> list[str]:
    argument = draft.tool.arguments[SUBJECT]
    mentions = [
        t for t in hearing.tokens if t.kind == PERSON and t not in draft.used and not is_doer(hearing, draft, t)
    ]
    earlier = [t for t in mentions if t.start < pronoun.start and fits_slot(hearing, argument, t.value)]
    if pronoun.value == "it":  # more often a door or a monster than anyone on a sheet
        recent = [] if hearing.utterance.overheard else hearing.last_subjects[-1:]
        return [t.value for t in earlier[-1:] if len(t.senses[PERSON]) == 1] or _first(*recent, _only(hearing))
    if antecedents := earlier[-1:] or [t for t in mentions if t.value in hearing.party][:1]:
        draft.doubt = draft.doubt or which_one(SUBJECT, antecedents[0])
        return [antecedents[0].value]
    recent = [name for name in hearing.last_subjects if fits_slot(hearing, argument, name)]
    if pronoun.text in ("they", "them", "their") and recent:
        return recent
    return _first(_only(hearing), *([*recent[-1:], hearing.spotlight] if hearing.follows_on else ()))


def _addressed(hearing: Hearing, draft: Draft) -> list[str]:
    """The character named in passing, as in "Sorry, Ben, you take two": the nearest before, or else after."""
    start, end = draft.tokens[0].start, draft.tokens[-1].end
    free = [t for t in hearing.tokens if t.kind == PERSON and t not in draft.used and t.value in hearing.party]
    free = [token for token in free if not is_bystander(hearing, draft, token)]
    within = [token for token in free if start <= token.start < end]
    nearest = within[:1] or [token for token in free if token.start < start][-1:] or free[:1]
    if not nearest:
        return []
    if doubt := which_one(SUBJECT, nearest[0]):
        draft.doubt = draft.doubt or doubt
        return []
    tokens = hearing.tokens
    places = list_around(hearing, tokens, tokens.index(nearest[0]), {tokens.index(token) for token in free})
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
            first = index + 1 + (text_at(tokens, index + 1) in (*IN_A_LIST, "than"))
            if first in people:
                return [first, *(i for i in _chain(tokens, first, 1, people) if kind_at(tokens, i) == PERSON)]
    return []


def fits_slot(hearing: Hearing, argument: Argument, name: str) -> bool:
    return argument.slot != "character" or name in hearing.party


def _only(hearing: Hearing) -> str | None:
    return hearing.party[0] if len(hearing.party) == 1 else None


def _first(*names: str | None) -> list[str]:
    return [name for name in names if name][:1]
