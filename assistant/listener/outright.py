"""A check or a hit that is called for in so many words, whatever the model makes of the talk around it."""

from collections.abc import Sequence
from dataclasses import replace

from tablehand.assistant.listener.drafts import Draft
from tablehand.assistant.listener.filling import fill
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.splitting import SURE, has_hedge
from tablehand.assistant.listener.tokens import FULL_STOPS, PERSON, Tokens, has_any, spaced, text_at

CHANCE = 0.9
MAX_VERB_WORDS = 5
LATER = frozenset({"when", "whenever", "next", "after", "until", "before", "time", "first", "either"})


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
    """As in "Is she lying? Give me an Insight check" and "The voice is back. Roll Suppress Anomaly, Rook"."""
    tokens, wording = hearing.tokens, hearing.knows.wording
    tool = hearing.knows.game.tools.get(wording.narration_tool)
    kinds = {a.slot for a in tool.arguments.values() if a.required} & set(wording.book_kinds) if tool else set()
    for index, token in enumerate(tokens):
        start = _bidding(hearing, index) if token.kind in kinds else None
        if start is None:
            continue
        end = next((i for i in range(index, len(tokens)) if _ends_it(tokens, i)), len(tokens))
        rest = tokens[index:] if text_at(tokens, end) in FULL_STOPS else tokens[index:end]
        is_taken_back = has_hedge(hearing, rest) or has_any(
            rest, hearing.words_of("negation") | hearing.words_of("repair")
        )
        draft = fill(hearing, wording.narration_tool, CHANCE, tokens[start:end])
        return [] if is_taken_back or draft.lacks_detail or text_at(tokens, end) == "?" else [draft]
    return []


def _bidding(hearing: Hearing, term: int) -> int | None:
    """Where the order to roll this term starts, if nothing comes before it but names, "okay" and description."""
    tokens, phrases = hearing.tokens, hearing.knows.wording.spelt_phrases
    is_check = text_at(tokens, term + 1) in ("check", "test", "roll")
    if tokens[term].everyday and not is_check:
        return None
    verbs = phrases["rolling"] + (phrases["calling_for"] if is_check or " " in tokens[term].text else ())
    verb = next((i for i in range(max(term - MAX_VERB_WORDS, 0), term) if spaced(tokens[i:term]) in verbs), None)
    if verb is None:
        return None
    sentence = next((i + 1 for i in range(verb, -1, -1) if tokens[i].text in FULL_STOPS), 0)
    clause = next((i + 1 for i in range(verb, sentence - 1, -1) if tokens[i].text in (",", "so")), sentence)
    said = spaced([token for token in tokens[clause:verb] if token.kind != PERSON])
    for phrase in phrases["bidding"]:
        said = said.replace(phrase, " ")
    lead_in = tokens[sentence:clause]
    is_offer = spaced(lead_in).startswith(" if you want ") and not has_hedge(hearing, lead_in[1:])
    is_plain = is_offer or not (has_hedge(hearing, lead_in) or has_any(lead_in, LATER))
    return verb if is_plain and hearing.words_of("preamble").issuperset(said.split()) else None


def _ends_it(tokens: Tokens, index: int) -> bool:
    return tokens[index].text in FULL_STOPS or (tokens[index].text, text_at(tokens, index + 1)) == ("to", "see")
