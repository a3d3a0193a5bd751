"""What in the words themselves speaks for or against a command."""

import re

from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.filling import DICE, RULES_QUESTION, has_real_dice
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.tokens import (
    EXPRESSION,
    FULL_STOPS,
    GROUP,
    HOURS,
    NUMBER,
    PEOPLE,
    PERSON,
    Token,
    Tokens,
    has_any,
    has_phrase,
    kind_at,
    spaced,
    text_at,
)
from tablehand.tools.registry import Effect

STEM_LETTERS = 5
BRIEF_TOKENS = 4
CERTAIN = 0.97


def is_doubtful(hearing: Hearing, draft: Draft) -> bool:
    """It rests on a doubtful number, name or verb, or is a roll with a doubtful non-word where a detail could be."""
    is_label = "severity" in draft.tool.arguments  # what an injury is called changes nothing
    said = [
        token
        for name, tokens in draft.evidence.items()
        for token in tokens
        if token.kind in (NUMBER, HOURS, PERSON) or (name in ("name", "alias") and not is_label)
    ]
    if draft.tool.name == hearing.knows.wording.narration_tool:
        said += [t for t in draft.tokens if not t.senses and t.text not in hearing.knows.models.dictionary]
        said += [token for token in draft.used if token.guessed]
    doubtful = {word.removesuffix("'s") for word in hearing.utterance.doubtful}

    def is_unsure(token: Token) -> bool:
        return not doubtful.isdisjoint(re.findall(r"[\w']+", hearing.said(token, token).lower()))

    cued = [token for token in draft.tokens if token.text in hearing.knows.wording.tool(draft.tool.name).cues]
    asking = cued or [token for token in draft.tokens if token.text in hearing.words_of("keyword")]
    is_only_guessed = bool(asking) and all(map(is_unsure, asking)) and not draft.used
    return hearing.utterance.contested or is_only_guessed or any(map(is_unsure, said))


def is_specific(hearing: Hearing, draft: Draft) -> bool:
    """It names someone at this table, or something in this game's book."""
    kinds = hearing.knows.wording.book_kinds
    if draft.tool.name == RULES_QUESTION:
        return any(token.kind in kinds and not token.everyday for token in draft.tokens)
    is_own = hearing.speaker and SUBJECT in draft.evidence and draft.subjects == [hearing.speaker]
    is_named = any(t.kind in (PERSON, GROUP) or (t.kind in kinds and not t.everyday) for t in draft.used)
    return is_named or bool(is_own and hearing.knows.wording.tool(draft.tool.name).cues and is_cued(hearing, draft))


def is_spelt_out(hearing: Hearing, draft: Draft) -> bool:
    """A roll by its full name or with all its dice, and no word of the past, a maybe, an opinion or real life."""
    wording = hearing.knows.wording
    terms = [t for t in draft.used if t.kind in wording.book_kinds and not (t.everyday or t.guessed)]
    is_named = any(" " in t.text and t.text.split()[-1] not in hearing.words_of("function") for t in terms)
    is_named = is_named or (bool(terms) and DICE in draft.args and has_any(draft.tokens, hearing.words_of("test")))
    doubts = ("condition", "unreal", "memory", "speech", "home", "food", "negation", "asking", "opinion")
    is_plain = not has_any(hearing.tokens, frozenset('?"').union(*map(hearing.words_of, doubts)))
    return draft.tool.name == wording.narration_tool and is_named and is_plain


def is_cued(hearing: Hearing, draft: Draft) -> bool:
    cues = hearing.knows.wording.tool(draft.tool.name).cues
    return not cues or any(word in cues for token in draft.tokens for word in token.text.split())


def is_asked_for(hearing: Hearing, draft: Draft) -> bool:
    """By a word for the tool, or by an amount that could be for nothing else."""
    if phrases := hearing.knows.wording.spelt_phrases.get(draft.tool.name):
        return has_phrase(draft.tokens, phrases)
    return is_cued(hearing, draft) or any(token.kind in (HOURS, EXPRESSION) for token in draft.used)


def is_wrong_mood(hearing: Hearing, draft: Draft) -> bool:
    """A question changes nothing, and an overheard remark about a sheet does not ask to hear it."""
    tokens = draft.tokens
    if draft.tool.effect is Effect.READS:
        asks = frozenset({"?", "please", "check"}) | hearing.words_of("opens_question") | hearing.words_of("show")
        is_remark = len(tokens) > BRIEF_TOKENS and not has_any(tokens, asks)
        return hearing.utterance.overheard and draft.tool.name == "get_status" and is_remark
    is_query = (
        tokens[0].text in hearing.words_of("opens_query") and tokens[-1].text == "?" and text_at(tokens, 1) != "about"
    )
    is_query = is_query and draft.chance < CERTAIN and not spaced(tokens).startswith(" why do n't ")
    return is_query and draft.args.keys().isdisjoint(hearing.words_of("prose_argument")) and bool(draft.tool.arguments)


def is_hedged(hearing: Hearing, draft: Draft) -> bool:
    """Going by the words before the first thing that makes it this command."""
    wording = hearing.knows.wording
    cues = wording.tool(draft.tool.name).cues
    if draft.tool.effect is Effect.REWINDS:  # "that's not right undo it" is no refusal, so it must be close by
        return any(
            f"{refusal}{draft.tool.name} " in spaced(draft.tokens) for refusal in wording.spelt_phrases["refusing"]
        )
    if draft.tool.effect is not Effect.CHANGES or not draft.tokens:
        return False
    if hearing.has_phrase("musing") or _is_bygone(hearing, draft):
        return True
    if any(
        _is_one_of_two(draft.tokens, draft.tokens.index(token))
        for token in draft.used
        if token.kind in wording.book_kinds
    ):
        return True
    if has_any(draft.tokens, frozenset({"please"})) and not has_any(draft.tokens, hearing.words_of("negation")):
        return False
    telling = [t for t in draft.tokens if t in draft.used and t.is_mention and t.kind not in PEOPLE]
    cued = [token for token in draft.tokens if token.text in cues]
    has_prose = not hearing.words_of("prose_argument").isdisjoint(draft.args)  # which may have any "if" in it
    telling = (cued or telling) if has_prose else (telling or cued)

    def is_governed(token: Token) -> bool:
        return hearing.knows.hedges.govern(draft.tokens, draft.tokens.index(token), firmly=draft.chance >= CERTAIN)

    return bool(telling) and (is_governed(telling[0]) or (bool(cued) and all(map(is_governed, cued))))


def _is_bygone(hearing: Hearing, draft: Draft) -> bool:
    """Unlike a hedge, "last mission" reaches past commas, as far as a full stop or a "so"."""
    if not draft.used or not hearing.words_of("prose_argument").isdisjoint(draft.args):
        return False
    end = hearing.tokens.index(max(draft.used, key=lambda token: token.start))
    stops = FULL_STOPS | hearing.words_of("turning") | {"now", "today", "still"}
    start = next(
        (
            i + 1
            for i in range(end, -1, -1)
            if hearing.tokens[i].text in stops and text_at(hearing.tokens, i + 1) != "much"
        ),
        0,
    )
    before = spaced([token for token in hearing.tokens[start:end] if token not in draft.used])
    return any(phrase in before.replace(" from last ", " ") for phrase in hearing.knows.wording.spelt_phrases["bygone"])


def counts_something_else(hearing: Hearing, draft: Draft) -> bool:
    """As in "Tom takes two slices" or "Tom's pride takes four damage"."""
    tokens, known = draft.tokens, hearing.knows.wording.classes_of
    followers = [tokens[i + 1] for i, token in enumerate(tokens[:-1]) if token.kind == NUMBER and token in draft.used]
    is_odd = any(
        t.is_word and not t.senses and (t.text not in known or t.text == "of") and t not in draft.used
        for t in followers
    )
    owners = [tokens.index(token) for token in draft.evidence.get(SUBJECT, ()) if token in tokens]
    is_owned = any(
        text_at(tokens, i + 1) == "'s" and text_at(tokens, i + 3) in ("takes", "loses") and not kind_at(tokens, i + 2)
        for i in owners
    )
    is_taken_from = any(  # "take two off the pile, Tom"
        token.kind == NUMBER and text_at(tokens, i + 1) in ("off", "from") and text_at(tokens, i + 2) == "the"
        for i, token in enumerate(tokens[: max(owners, default=0)])
        if not kind_at(tokens, i + 3)
    )
    return is_owned or ((is_odd or is_taken_from) and not has_any(tokens, hearing.words_of("unit")))


def is_plainly_a_roll(hearing: Hearing, draft: Draft) -> bool:
    terms = [token for token in draft.used if token.kind in hearing.knows.wording.book_kinds]
    if any(not token.everyday and (token.capital or " " in token.text) for token in terms):
        return True
    is_borrowed = all(token.everyday and token.text[:STEM_LETTERS] not in token.value.lower() for token in terms)
    is_called_for = has_any(draft.tokens, hearing.words_of("test")) or has_real_dice(draft.args)
    return is_called_for and (not is_borrowed or bool(draft.args.keys() & {"target", "weapon"}))


def _is_one_of_two(tokens: Tokens, index: int) -> bool:
    """As in "Stealth or Deceive"."""
    return any(
        text_at(tokens, index + step) == "or" and kind_at(tokens, index + 2 * step) == tokens[index].kind
        for step in (-1, 1)
    )
