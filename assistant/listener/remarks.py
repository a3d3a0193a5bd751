"""Sentences whose shape shows that they speak of a roll or a tool, and do not call for it."""

from tablehand.assistant.listener.drafts import Draft
from tablehand.assistant.listener.filling import DICE, DICE_TOTAL, has_real_dice
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.tokens import NUMBER, Tokens, clause_around, has_any, kind_at, text_at

HIGHEST_RATING = 5
DETERMINERS = frozenset({"the", "this", "that", "your", "my", "our"})


def is_remark(hearing: Hearing, draft: Draft) -> bool:
    if noun := hearing.knows.wording.tool(draft.tool.name).noun:
        return _is_talked_about(hearing, noun)
    if not has_real_dice(draft.args) and any(_is_recalled(hearing, draft.tokens, i) for i in _terms(hearing, draft)):
        return True
    if DICE in draft.args or draft.args.get(DICE_TOTAL, 0) > HIGHEST_RATING or not _is_unbidden_roll(hearing, draft):
        return False
    tokens = draft.tokens
    return any(_is_described(hearing, tokens, i) or _is_rated(hearing, tokens, i) for i in _terms(hearing, draft))


def is_used_as_verb(hearing: Hearing, draft: Draft) -> bool:
    """As in "I drive a hard bargain"."""
    tokens = draft.tokens
    if not _is_unbidden_roll(hearing, draft) or has_real_dice(draft.args):
        return False
    return hearing.knows.game.solo and any(
        not tokens[index].capital
        and text_at(tokens, index - 1) in ("i", "and")
        and text_at(tokens, index + 1) in hearing.words_of("article")
        for index in _terms(hearing, draft)
    )


def is_only_movement(hearing: Hearing, draft: Draft) -> bool:
    """As in "she is knocked back two", where nothing but "back" speaks of giving anything."""
    tokens, cues = draft.tokens, hearing.knows.wording.tool(draft.tool.name).cues
    cued = [index for index, token in enumerate(tokens) if token.text in cues]
    if len(cued) != 1 or tokens[cued[0]].text != "back" or cued[0] == 0:
        return False
    before = tokens[cued[0] - 1]
    fitting = hearing.words_of("function").union(*map(hearing.words_of, ("giving", "mended", "unit", "hurt")))
    return not before.is_mention and before.text not in fitting


def _is_unbidden_roll(hearing: Hearing, draft: Draft) -> bool:
    bidding = hearing.words_of("test") | {"rolled", "please", "against"}
    return DICE_TOTAL in draft.tool.arguments and not has_any(hearing.tokens, bidding)


def _terms(hearing: Hearing, draft: Draft) -> list[int]:
    kinds = hearing.knows.wording.book_kinds
    return [index for index, token in enumerate(draft.tokens) if token.kind in kinds and token in draft.used]


def _is_talked_about(hearing: Hearing, noun: str) -> bool:
    """As in "the oracle hates me": it is neither spoken to nor given a question."""
    tokens = hearing.tokens
    if has_any(tokens, hearing.words_of("consulting") | {"?", ":"}):
        return False
    return any(
        token.text == noun
        and text_at(tokens, index - 1) in DETERMINERS
        and text_at(tokens, index - 2) not in ("to", "for")
        and text_at(tokens, index + 1) != ","
        for index, token in enumerate(tokens)
    )


def _is_described(hearing: Hearing, tokens: Tokens, index: int) -> bool:
    """As in "her Stealth is superb" and "Stealth has been cursed"."""
    if text_at(tokens, index + 1) not in hearing.words_of("copula"):
        return False
    is_owned = text_at(tokens, index - 1) in hearing.words_of("possessive") | {"'s"}
    return is_owned or has_any(clause_around(tokens, index), hearing.words_of("opinion") | {"been"})


def _is_recalled(hearing: Hearing, tokens: Tokens, index: int) -> bool:
    """As in "that Stealth check in Vienna saved her life"."""
    is_topic = index == 1 and tokens[0].text in DETERMINERS and text_at(tokens, 2) in hearing.words_of("test")
    rest = clause_around(tokens, index)[3:]
    is_past = any(
        token.text in ("was", "had", "went") or (token.text.endswith("ed") and not token.senses) for token in rest
    )
    return is_topic and is_past and not any(token.kind == NUMBER for token in tokens)


def _is_rated(hearing: Hearing, tokens: Tokens, index: int) -> bool:
    """As in "he has plus three in Fight"."""
    if text_at(tokens, index - 1) != "in" or kind_at(tokens, index - 2) != NUMBER:
        return False
    return tokens[index - 2].value <= HIGHEST_RATING and has_any(tokens[:index], hearing.words_of("owning"))
