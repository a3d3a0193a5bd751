"""People in a command whom none of its arguments accounts for, as when a name was misheard."""

from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.people import TARGET, is_for_another
from tablehand.assistant.listener.referents import is_for_party
from tablehand.assistant.listener.tokens import (
    EDGES,
    GROUP,
    PEOPLE,
    PERSON,
    PRONOUN,
    Tokens,
    has_any,
    kind_at,
    spaced,
    text_at,
)

ADVERBS = frozenset({"also", "again", "first", "top", "purpose", "instead", "anyway"})


def _unknown_target(hearing: Hearing, draft: Draft, used: Tokens) -> bool:
    """As in "Medical Protocols on cover". A thing has its "the", and a name does not."""
    if TARGET not in draft.tool.arguments or TARGET in draft.args:
        return False
    tokens, needs_one = hearing.tokens, is_for_another(hearing, draft)
    moves = [token for token in used if token.kind in hearing.knows.wording.book_kinds]
    for index, token in hearing.spare(draft, used):
        if needs_one and token.text in hearing.words_of("recipient"):
            return True
        is_for_no_one = token.text == "on" and kind_at(tokens, index + 1) not in PEOPLE and tokens[index - 1] in moves
        if needs_one and is_for_no_one and hearing.utterance.spoken:
            return True
        if token.text in hearing.words_of("aiming") - {"at"} and text_at(tokens, index + 1) not in EDGES:
            whom = tokens[index + 1]
            is_bare = (
                not whom.senses or (needs_one and whom.kind not in PEOPLE and whom not in used)
            ) and whom.text not in hearing.words_of("function") | ADVERBS
            is_aimed = "weapon" in draft.args or tokens[index - 1] in used or needs_one
            if (is_bare and is_aimed) or (needs_one and whom.text in ("a", "an")):
                return True
    return False


def _unknown_subject(hearing: Hearing, draft: Draft, used: Tokens) -> bool:
    """It fell to whoever has the floor, though an unknown word stands where a name would."""
    said = draft.evidence.get(SUBJECT, ())
    is_named = any(token.kind in (PERSON, GROUP) or (hearing.speaker and token.text != "you") for token in said)
    if is_named or len(hearing.party) < 2 or not (draft.assumed or has_any(said, frozenset({"you", "your"}))):
        return False
    tokens = hearing.tokens
    if draft.assumed and not hearing.speaker and any(token.kind == GROUP and token not in used for token in tokens):
        return True
    for index, token in enumerate(tokens):
        if token.senses or token in used or not token.is_word:
            continue
        before, after = text_at(tokens, index - 1), text_at(tokens, index + 1)
        is_called = _could_be_name(hearing, tokens, index) and before in EDGES | {"to", "for"} and after in EDGES
        follows_person = kind_at(tokens, index - 1) in PEOPLE and before != "your"
        is_told_of = token.text in hearing.knows.wording.told_of_someone and not follows_person
        if is_called or (is_told_of and (not said or before == "your") and token in draft.tokens):
            return True
    return False


def _someone_else(hearing: Hearing, draft: Draft, used: Tokens) -> bool:
    """An NPC cannot take an injury, but "the guard takes one" does not give it to a player instead."""
    tokens, verbs = hearing.tokens, hearing.knows.wording.told_of_someone
    terms = [
        tokens.index(token) for token in draft.used if token.kind in (*hearing.knows.wording.book_kinds, "severity")
    ]
    if not (terms and is_for_party(draft)):
        return False
    before = [i for i in range(min(terms)) if text_at(tokens, i) not in ("a", "an")]
    if len(before) < 2:
        return False
    last, previous = tokens[before[-1]], tokens[before[-2]]
    is_npc = [
        token.kind == PERSON and token.value not in hearing.party and token not in used for token in (previous, last)
    ]
    is_stranger = not previous.senses and text_at(tokens, before[-2] - 1) == "the" and SUBJECT not in draft.evidence
    return (last.text in verbs and (is_npc[0] or is_stranger)) or (
        previous.text in hearing.words_of("giving") and is_npc[1]
    )


def _garbled_name(hearing: Hearing, draft: Draft, used: Tokens) -> bool:
    """Where sentences get their capitals, so does a newcomer's name, unless it was not heard as one."""
    if "count" not in draft.tool.arguments or not hearing.utterance.text[:1].isupper():
        return False
    words = [token for token in draft.evidence.get("name", ()) if token.text not in hearing.words_of("function")]
    small = [token for token in words if hearing.said(token, token).islower() and not token.senses]
    is_mixed = 0 < len(small) < len(words) and words[0].capital
    is_plain = bool(small) and len(words) == len(small) and "count" not in draft.args
    if not is_plain:
        return is_mixed
    is_described = text_at(hearing.tokens, hearing.tokens.index(small[0]) - 1) in hearing.words_of("article")
    return (hearing.utterance.spoken and not is_described) or (len(small) == 1 and _could_be_name(hearing, small, 0))


def _rest_of_list(hearing: Hearing, draft: Draft, used: Tokens) -> bool:
    """The "and Juno" of a list of names, whether or not there is a Juno. After a group, it lists the exceptions."""
    tokens, meant = hearing.tokens, [*draft.subjects, *draft.args.values()]
    if any(token.kind == GROUP for token in draft.tokens):
        return False
    is_for_several = " both of you " in spaced(draft.tokens) or has_any(draft.tokens, frozenset({"apiece"}))
    if is_for_several and len(draft.subjects) == 1 and all(token in draft.tokens for token in used):
        return True
    listed = [token for name in (SUBJECT, "name") for token in draft.evidence.get(name, ()) if token.kind != PRONOUN]
    for index, token in hearing.spare(draft, used):
        if token.kind == PERSON and token.value not in meant and token in draft.tokens:
            if text_at(tokens, index - 1) == "and" and text_at(tokens, index + 1) in EDGES | hearing.words_of("adding"):
                return True
        elif token.is_word and not token.senses and _could_be_name(hearing, tokens, index):
            beside = [i + step for step in (-1, 1) if text_at(tokens, i := index + step) == "and"]
            if any(0 <= place < len(tokens) and tokens[place] in listed for place in beside):
                return True
    return False


def _could_be_name(hearing: Hearing, tokens: Tokens, index: int) -> bool:
    token, models = tokens[index], hearing.knows.models
    if token.capital:
        return token.text not in hearing.knows.wording.classes_of
    return token.text not in (models.dictionary if index else models.english)


CHECKS = (_unknown_target, _unknown_subject, _someone_else, _garbled_name, _rest_of_list)
