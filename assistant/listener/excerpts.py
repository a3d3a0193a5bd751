"""A command at the end of a long description, or anywhere else in it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from tablehand.assistant.listener.drafts import Draft
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.signs import is_cued, is_specific
from tablehand.assistant.listener.splitting import (
    MAX_CLAUSE_TOKENS,
    SURE,
    WORTH_A_LOOK,
    cuts_in,
    has_hedge,
    in_a_row,
    standing,
)
from tablehand.assistant.listener.tokens import FULL_STOPS, PERSON, Tokens, has_any

MAX_EXCERPTS = 24
EXCERPT_DISCOUNT = 0.93
SURE_IF_VAGUE = 0.95
MIN_WORDS_SET_ASIDE = 4


def excerpts(hearing: Hearing) -> list[Draft]:
    """Commands with description around them, unless that shows them to be a memory, a quotation or a threat."""
    found: list[Draft] = []
    for tokens in list(_passages(hearing))[:MAX_EXCERPTS]:
        overlaps = any(set(map(id, tokens)) & set(map(id, draft.tokens)) for draft in found)
        if overlaps or not standing(hearing, tokens, WORTH_A_LOOK):
            continue
        row = in_a_row(hearing, tokens)
        if all(
            d.chance >= (SURE if is_specific(hearing, d) else SURE_IF_VAGUE)
            and not d.lacks_detail
            and is_cued(hearing, d)
            for d in row
        ):
            found += [replace(draft, chance=draft.chance * EXCERPT_DISCOUNT) for draft in row]
    return sorted(found, key=lambda draft: draft.tokens[0].start)


def _passages(hearing: Hearing) -> Iterator[Tokens]:
    """Sentences, the last first, and then each one's ends and beginnings, the longest first."""
    tokens = hearing.tokens
    stops = [0, *(index + 1 for index, token in enumerate(tokens[:-1]) if token.text in FULL_STOPS), len(tokens)]
    earlier = [0, *stops]
    for index, (start, end) in reversed(list(enumerate(pairwise(stops)))):
        framing = tokens[earlier[index] : start]
        is_quoted = sum(token.text == '"' for token in tokens[:start]) % 2
        if is_quoted or has_any(framing, hearing.words_of("frames_what_follows")):
            continue
        sentence = tokens[start:end]
        cuts = list(cuts_in(hearing, sentence))
        parts = [
            (sentence, sentence[:0]),
            *((sentence[following:], sentence[:cut]) for cut, following in cuts),
            *(
                (sentence[:cut], sentence[following:])
                for cut, following in reversed(cuts)
                if not _has_details(hearing, sentence[cut:])
            ),
        ]
        for part, rest in parts:
            is_part = len(rest) >= MIN_WORDS_SET_ASIDE if rest else len(part) < len(tokens)
            could_be = is_part and len(part) <= MAX_CLAUSE_TOKENS and _has_substance(hearing, part)
            if could_be and not has_hedge(hearing, rest):
                yield part


def _has_details(hearing: Hearing, tokens: Tokens) -> bool:
    is_exception = has_any(tokens, hearing.words_of("excepting")) and any(token.kind == PERSON for token in tokens)
    return is_exception or any(token.is_mention and token.kind != PERSON for token in tokens)


def _has_substance(hearing: Hearing, tokens: Tokens) -> bool:
    has_keyword = has_any(tokens, hearing.words_of("keyword"))
    return len(tokens) > 1 and (
        has_keyword
        or sum(token.is_mention for token in tokens) > 1
        or any(token.kind in hearing.knows.wording.book_kinds for token in tokens)
    )
