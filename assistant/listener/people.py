"""Which words of a clause name its subject, and which its target."""

from collections.abc import Sequence
from math import inf

from tablehand.assistant.listener.drafts import SUBJECT, Doubt, Draft
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.referents import (
    fits_slot,
    is_bystander,
    is_doer,
    is_for_party,
    is_hailed,
    list_around,
    object_pronoun,
    resolve,
    which_one,
)
from tablehand.assistant.listener.roles import Roles
from tablehand.assistant.listener.slots import Style
from tablehand.assistant.listener.tokens import (
    EDGES,
    FULL_STOPS,
    GROUP,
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
from tablehand.tools.registry import Argument

WEAKEST_PRONOUN = -1.0
WEAKEST_NPC_OBJECT = -1.5
SURE_SUBJECT = 4.0
SELF = frozenset({"i", "me", "my"})
HELPING = frozenset({"up", "fix", "help", "protect", "save", "shield"})
SURE_STRANGER = 0.5
SURE_STRANGER_AS_OBJECT = 1.0
TARGET = "target"
OBJECTS = frozenset({"him", "her", "them", "you"})
AIMED_OR_HELPING = HELPING | {"on", "at", "with"}
Scores = dict[int, float]


def fill_people(hearing: Hearing, draft: Draft, roles: Roles, arguments: Sequence[Argument]) -> None:
    subject = draft.tool.arguments.get(SUBJECT)
    as_subject = {index: score for score, index in roles.ranked(subject, Style.PEOPLE)} if subject else {}
    is_unaimed = _names_one_of(draft, hearing.knows.wording.tool(draft.tool.name).for_oneself)
    for argument in () if is_unaimed else arguments:
        if argument is not subject and (index := _fill_object(hearing, draft, roles, argument, as_subject)) is not None:
            as_subject.pop(index, None)
    if subject and subject.required and hearing.speaker and (verb := _own_doing(hearing, draft)):
        draft.subjects, draft.evidence[SUBJECT] = [hearing.speaker], [verb]
    elif subject:
        _fill_subject(hearing, draft, roles, subject, as_subject)


def assume_target(hearing: Hearing, draft: Draft) -> None:
    """Help that is for "her" or "you" is for the last one named before that, other than the helper."""
    if TARGET not in draft.tool.arguments.keys() - draft.args.keys() or not is_for_another(hearing, draft):
        return
    tokens = hearing.tokens
    named = [t for t in tokens if t.kind == PERSON and t.value not in draft.subjects and t not in draft.used]
    pointing = [
        token
        for index, token in enumerate(tokens)
        if token in draft.tokens and token.text in OBJECTS and text_at(tokens, index - 1) in AIMED_OR_HELPING
    ]
    earlier = [token for token in named if pointing and token.start < pointing[0].start]
    likely = [
        token
        for token in named
        if token in draft.tokens and (hearing.role_in_context(TARGET, token, draft.tokens) or 0) > 0
    ]
    if meant := (earlier or likely)[-1:]:
        draft.doubt = draft.doubt or which_one(TARGET, meant[0])
        draft.take(TARGET, meant[0].value, meant[0])


def is_for_another(hearing: Hearing, draft: Draft) -> bool:
    return _names_one_of(draft, hearing.knows.wording.tool(draft.tool.name).for_another)


def _names_one_of(draft: Draft, names: Sequence[str]) -> bool:
    kinds = {argument.slot for argument in draft.tool.arguments.values() if argument.required}
    said = [token.senses[kind][0] for token in draft.tokens for kind in token.senses if kind in kinds]
    return any(value in names for value in said)


def _own_doing(hearing: Hearing, draft: Draft) -> Token | None:
    """The verb of a player's "engaging Overdrive" or "taking three", which needs no "I'm"."""
    tokens = draft.tokens
    for index, token in enumerate(tokens):
        if token.text in hearing.words_of("own_doing"):
            clause = [t for t in clause_around(tokens, index) if t.text not in hearing.words_of("preamble")]
            has_other = any(t.kind in (PERSON, GROUP) and t not in draft.used for t in tokens[index:])
            is_to_another = (index == 2 and is_hailed(tokens, 0)) or tokens[-1].text == "?"
            if clause[0] is token and any(t.is_mention for t in clause) and not (has_other or is_to_another):
                return token
    return None


def _fill_object(hearing: Hearing, draft: Draft, roles: Roles, argument: Argument, rivals: Scores) -> int | None:
    """The place of the word that names it. `rivals` are the words' scores as the subject."""
    tokens = draft.tokens
    ranked = roles.ranked(argument, Style.PEOPLE)
    if SUBJECT not in draft.tool.arguments:  # a threat comes from an NPC and is aimed at the party
        named = [i for _, i in ranked if tokens[i].kind == PERSON]
        aimed_at = [
            i for i in named if text_at(tokens, i - 1) in hearing.words_of("aiming") | hearing.words_of("looming")
        ]
        aimed_at = aimed_at or [i for i in named if i and tokens[i - 1].is_word and text_at(tokens, i + 1) in EDGES]
        likely = [i for score, i in ranked if i in named and score > 0]
        in_party = [i for i in named if not _is_npc(hearing, tokens[i])]
        ranked = [(1, i) for i in likely or sorted(in_party, key=lambda i: i not in aimed_at) or aimed_at] or ranked
    for score, index in ranked:
        token, rival = tokens[index], rivals.get(index, -inf)
        if token in draft.used:
            continue
        if PERSON in token.senses and _is_object(hearing, draft, index, score, rival):
            draft.doubt = draft.doubt or which_one(argument.name, token)
            draft.take(argument.name, token.senses[PERSON][0], token)
            return index
        if token.kind == PRONOUN and score > max(rival, 0):
            if meant := object_pronoun(hearing, token):
                draft.take(argument.name, meant[0], token)
            return index
    score, name = _stranger(hearing, roles, tokens, argument)
    if score > SURE_STRANGER_AS_OBJECT and is_for_another(hearing, draft):
        draft.doubt = draft.doubt or _nobody_called(argument, name)
    elif score > SURE_STRANGER_AS_OBJECT and argument.item.get("open", True):
        draft.take(argument.name, name)
    return None


def _nobody_called(argument: Argument, name: str) -> Doubt:
    return Doubt(argument.name, f'I know no one called "{name}": who is meant?')


def _is_object(hearing: Hearing, draft: Draft, index: int, score: float, rival: float) -> bool:
    tokens = draft.tokens
    if text_at(tokens, index + 2) == "behalf":
        return False
    if _is_called_the_target(hearing, tokens, index) or _is_helped(hearing, draft, index):
        return True
    is_npc = _is_npc(hearing, tokens[index])
    is_aimed_at = text_at(tokens, index - 1 - (text_at(tokens, index - 1) == "the")) in hearing.words_of("aiming")
    cannot_act = is_npc and is_for_party(draft) and (index > 1 or has_any(tokens, SELF) or is_hailed(tokens, index))
    return (
        score > max(rival, WEAKEST_NPC_OBJECT if is_npc else 0) or cannot_act or (is_aimed_at and rival < SURE_SUBJECT)
    )


def _is_helped(hearing: Hearing, draft: Draft, index: int) -> bool:
    """The speaker is the one who acts in "I dive in front of Rook" and "let me stabilize for Rook's arm"."""
    tokens = draft.tokens
    is_own_act = hearing.speaker and has_any(clause_around(tokens, index), SELF) and is_for_another(hearing, draft)
    before, after = text_at(tokens, index - 1), text_at(tokens, index + 1)
    if hearing.speaker and before in HELPING and is_for_another(hearing, draft):
        return True
    return bool(is_own_act) and (before in ("of", "to", "over") or (before == "for" and after == "'s"))


def _is_called_the_target(hearing: Hearing, tokens: Tokens, index: int) -> bool:
    """As in "with Rook as the patient" and "the target is Rook"."""
    roles, links = hearing.words_of("recipient"), ("as", "is", "'s", ":")
    if text_at(tokens, index + 1) in links and text_at(tokens, index + 2) in hearing.words_of("article"):
        return text_at(tokens, index + 3) in roles
    return text_at(tokens, index - 1) in links and text_at(tokens, index - 2) in roles


def _is_npc(hearing: Hearing, token: Token) -> bool:
    return PERSON in token.senses and set(token.senses[PERSON]).isdisjoint(hearing.party)


def _fill_subject(hearing: Hearing, draft: Draft, roles: Roles, argument: Argument, scores: Scores) -> None:
    tokens = draft.tokens
    doers = [index for index in scores if is_doer(hearing, draft, tokens[index])]
    scores = {i: score for i, score in scores.items() if i not in doers and _could_be_subject(hearing, draft, i)}
    if (
        hearing.speaker
        and is_for_party(draft)
        and any(tokens[i].text == "i" and score > 0 for i, score in scores.items())
    ):
        scores = {
            i: score for i, score in scores.items() if not is_hailed(tokens, i)
        }  # "Hold still, Wren, I'm using..."
    own = {i: score for i, score in scores.items() if not _is_in_question(tokens, i)}
    scores = own if any(score > WEAKEST_PRONOUN for score in own.values()) else scores
    weakest = WEAKEST_PRONOUN if argument.required else WEAKEST_PRONOUN / 2
    # A name that is there for nothing else is the subject however it is placed; a pronoun or a group has to earn it.
    best = next((i for i, score in scores.items() if tokens[i].kind == PERSON or score > weakest), None)
    named = [i for i in scores if tokens[i].kind == PERSON and not _is_npc(hearing, tokens[i])]
    if best is not None and tokens[best].kind == GROUP and "you" in tokens[best].text and len(named) > 1:
        best = min(named) if max(named) < best else best  # "Rook and Juno, a roll from each of you"
    score, stranger = _stranger(hearing, roles, tokens, argument)
    is_misheard = is_for_party(draft) and len(hearing.party) == 1  # more likely than that anyone else is meant
    if score > max(SURE_STRANGER, 0 if best is None else scores[best]) and not is_misheard:
        draft.doubt = _nobody_called(argument, stranger)
    elif best is None:
        draft.doubt = Doubt(SUBJECT, "") if doers else draft.doubt
    elif argument.required or tokens[best].senses.get(GROUP) != ("everyone",):  # left out, it means the whole table
        _take_subjects(hearing, draft, argument, list_around(hearing, tokens, best, set(scores)))


def _could_be_subject(hearing: Hearing, draft: Draft, index: int) -> bool:
    """An NPC who cannot be one is passed over, unless the sentence plainly makes them it."""
    tokens = draft.tokens
    ends_sentence = (
        text_at(tokens, index - 1) == "," and text_at(tokens, index + 1) in FULL_STOPS and index + 2 < len(tokens)
    )
    if tokens[index].kind == GROUP and ends_sentence and hearing.speaker:
        return False  # "Lights out, everybody."
    if is_bystander(hearing, draft, tokens[index]):
        return False
    if tokens[index].text == "you" and text_at(tokens, index - 1) in ("can", "could", "would"):
        return False  # the assistant, or else whoever has the floor anyway
    if hearing.speaker and is_for_party(draft) and _is_in_lead_in(hearing, tokens, index):
        return False
    if _is_in_lead_in(hearing, tokens, index) and _gives_way_to_a_name(tokens, index):
        return False
    if not (is_for_party(draft) and _is_npc(hearing, tokens[index])):
        return True
    lead_in = tokens[: next((i for i, token in enumerate(tokens) if token.is_mention and i > index), len(tokens))]
    turns_to_us = has_any(lead_in, SELF | {"her"}) and not has_any(lead_in, frozenset({"he"}))  # "Lucian owes me, so"
    is_alone = sum(token.kind == PERSON for token in tokens) == 1 and not turns_to_us
    return index == 0 and text_at(tokens, 1) != "'s" and is_alone


def _is_in_question(tokens: Tokens, index: int) -> bool:
    """The "she" of "Is she lying? Roll my Insight"."""
    end = next((i for i in range(index, len(tokens)) if tokens[i].text in FULL_STOPS), len(tokens))
    is_aside = text_at(tokens, end) == "?" and not any(token.is_mention for token in tokens[:end])
    return is_aside and any(token.is_mention for token in tokens[end:])


def _gives_way_to_a_name(tokens: Tokens, index: int) -> bool:
    """As in "everyone else is fine, but Rook, ..."."""
    end = next((i for i in range(index, len(tokens)) if not tokens[i].is_word), len(tokens))
    return text_at(tokens, end + 1) in ("but", "only", "just") and kind_at(tokens, end + 2) == PERSON


def _is_in_lead_in(hearing: Hearing, tokens: Tokens, index: int) -> bool:
    """The group in "you guys had your chance, Overdrive on" has a clause of its own."""
    clause = clause_around(tokens, index)
    own = [t for t in clause if t.kind not in PEOPLE and t.text not in hearing.words_of("preamble")]
    is_command = any(t.is_mention for t in own) or has_any(own, hearing.words_of("test") | hearing.words_of("switch"))
    return tokens[index].kind == GROUP and bool(own) and not is_command


def _take_subjects(hearing: Hearing, draft: Draft, argument: Argument, places: Sequence[int]) -> None:
    draft.evidence[SUBJECT] = [draft.tokens[index] for index in places]
    draft.subjects = list(dict.fromkeys(name for index in places for name in resolve(hearing, draft, index)))
    if outsiders := [name for name in draft.subjects if not fits_slot(hearing, argument, name)]:
        draft.doubt = Doubt(SUBJECT, f"{outsiders[0]} is an NPC: which player's character is meant?")
    elif not draft.subjects and not draft.doubt and argument.required:
        draft.doubt = Doubt(SUBJECT, "")


def _stranger(hearing: Hearing, roles: Roles, tokens: Tokens, argument: Argument) -> tuple[float, str]:
    """The words most like the name of someone who is not at the table, and their log odds."""
    score, first, last = roles.span(argument.name, {i for i, token in enumerate(tokens) if token.senses}) or (0, 0, -1)
    run = [t for t in tokens[first : last + 1] if t.is_word and t.text not in hearing.words_of("function")]
    return (score, hearing.said(run[0], run[-1])) if run else (-inf, "")
