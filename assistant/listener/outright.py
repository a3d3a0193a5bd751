"""A check or a hit that is called for in so many words, whatever the model makes of the talk around it."""

from collections.abc import Sequence
from dataclasses import replace

from tablehand.assistant.listener.drafts import Draft
from tablehand.assistant.listener.filling import fill
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.splitting import SURE, has_hedge
from tablehand.assistant.listener.tokens import FULL_STOPS, PERSON, Tokens, has_any, spaced, text_at

CHANCE = 0.9
BIDDING = (" you have to ", " you need to ", " go ahead and ", " i would say ", " i 'd say ", " please ", " so ")


def command(hearing: Hearing, found: Sequence[Draft]) -> list[Draft]:
    """Nothing where the commands already `found` are sure."""
    tokens = hearing.tokens
    if len(found) > 1 or found[0].chance >= SURE or has_any(tokens, hearing.words_of("frames_what_follows") | {'"'}):
        return []
    return _check(hearing) or _late_hit(hearing, found[0])


def _late_hit(hearing: Hearing, draft: Draft) -> list[Draft]:
    """As in "Rook also took three damage", which the GM forgot a moment ago."""
    said, tokens = spaced(draft.tokens), hearing.tokens
    is_added = " also took " in said or " also suffered " in said
    is_hit = "took" in hearing.knows.wording.tool(draft.tool.name).cues and has_any(tokens, hearing.words_of("unit"))
    is_named = draft.complete and any(token.kind == PERSON for token in draft.used)
    is_plain = not (hearing.is_question or has_hedge(hearing, tokens) or has_any(tokens, frozenset({"last", "when"})))
    return [replace(draft, chance=CHANCE)] if is_added and is_hit and is_named and is_plain else []


def _check(hearing: Hearing) -> list[Draft]:
    tokens, wording = hearing.tokens, hearing.knows.wording
    for index, token in enumerate(tokens):
        is_check = text_at(tokens, index - 1) in ("a", "an") and text_at(tokens, index + 1) in ("check", "test")
        if token.kind in wording.book_kinds and is_check and text_at(tokens, index - 2) in ("make", "roll"):
            start = next((i + 1 for i in range(index, -1, -1) if tokens[i].text in FULL_STOPS), 0)
            end = next((i for i in range(index, len(tokens)) if _ends_it(tokens, i)), len(tokens))
            if _is_bidden(hearing, tokens[start : index - 2]) and not has_hedge(hearing, tokens[index:end]):
                draft = fill(hearing, wording.narration_tool, CHANCE, tokens[index - 2 : end])
                return [] if draft.lacks_detail or text_at(tokens, end) == "?" else [draft]
    return []


def _ends_it(tokens: Tokens, index: int) -> bool:
    return tokens[index].text in FULL_STOPS or (tokens[index].text, text_at(tokens, index + 1)) == ("to", "see")


def _is_bidden(hearing: Hearing, lead_in: Tokens) -> bool:
    """Nothing comes before the verb but a name, "okay" and the like, and words that bid someone do it."""
    said = spaced([token for token in lead_in if token.is_word and token.kind != PERSON])
    for phrase in BIDDING:
        said = said.replace(phrase, " ")
    return hearing.words_of("preamble").issuperset(said.split())
