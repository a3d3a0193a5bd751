"""Finding the commands in an utterance: all of it, several in a row, or one inside a long description."""

from collections.abc import Sequence
from dataclasses import replace

from tablehand.assistant.listener import labels, outright
from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.excerpts import excerpts
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.people import assume_target
from tablehand.assistant.listener.referents import assume_subject
from tablehand.assistant.listener.revising import OWN_TO_ONE_ROLL
from tablehand.assistant.listener.rosters import share_numbers
from tablehand.assistant.listener.signs import is_specific
from tablehand.assistant.listener.splitting import CERTAIN, MAX_CLAUSE_TOKENS, SURE, WORTH_A_LOOK, in_a_row
from tablehand.assistant.listener.tokens import FULL_STOPS, has_any, spaced

MIN_DESCRIPTION_TOKENS = 20
MAX_SENTENCE_TOKENS = 28


def commands(hearing: Hearing) -> list[Draft]:
    """At least one draft, however unlikely."""
    drafts = in_a_row(hearing, hearing.tokens)
    drafts = (len(drafts) == 1 and _announced(hearing)) or _better_excerpts(hearing, drafts) or drafts
    drafts = outright.command(hearing, drafts) or drafts
    share_numbers(hearing, drafts)
    for index, draft in enumerate(drafts):
        later = [name for other in drafts[index + 1 :] for name in other.subjects if not hearing.speaker]
        assume_subject(hearing, draft, drafts[index - 1].subjects if index else later[:1])
        assume_target(hearing, draft)
        _recall(hearing, draft, is_alone=len(drafts) == 1)
    return drafts


def _announced(hearing: Hearing) -> list[Draft]:
    """Two commands, where words such as "and ask the oracle" or "with a new NPC" plainly start the second."""
    tokens, openings = hearing.tokens, hearing.knows.wording.spelt_phrases["announcing"]
    for index in range(2, min(len(tokens), MAX_CLAUSE_TOKENS)):
        if tokens[index].text in ("and", "then", "with", ".") and spaced(tokens[index + 1 :]).startswith(openings):
            end = next(i for i in range(index, 0, -1) if i == 1 or tokens[i - 1].text not in (",", "and"))
            left, right = in_a_row(hearing, tokens[:end]), in_a_row(hearing, tokens[index + 1 :])
            if left[-1].tool is not right[0].tool and all(
                d.chance >= SURE and not d.lacks_detail for d in left + right
            ):
                return left + right
    return []


def _better_excerpts(hearing: Hearing, whole: Sequence[Draft]) -> list[Draft]:
    tokens, first = hearing.tokens, whole[0]
    chances = hearing.chances(hearing.knows.models.intent, tokens)
    is_long = len(tokens) > MAX_CLAUSE_TOKENS and not _takes_prose(hearing, first)
    is_one_sentence = len(tokens) <= MAX_SENTENCE_TOKENS and not has_any(tokens[:-1], FULL_STOPS)
    is_plain_talk = chances[labels.CHATTER] > SURE and len(tokens) < MIN_DESCRIPTION_TOKENS
    is_plain_talk = is_plain_talk or (chances[labels.CHATTER] > CERTAIN and is_one_sentence)
    is_unsure = any(draft.chance < SURE or draft.lacks_detail for draft in whole)
    if not (is_long or (is_unsure and not is_plain_talk)):
        return []
    is_fiction = chances[labels.NARRATION] >= WORTH_A_LOOK
    found = [d for d in excerpts(hearing) if not is_fiction or (is_specific(hearing, d) and d.args)]
    if len(found) < len(whole) and not is_long and all(d.tool is first.tool and not d.lacks_detail for d in whole):
        return []  # or one of a list would be lost
    if found and not is_long and first.chance > WORTH_A_LOOK and first.complete and first.tool is not found[0].tool:
        return []
    if (
        len(found) == len(whole) == 1
        and found[0].tool is first.tool
        and found[0].args.keys() < first.args.keys()
        and not is_long
    ):
        return (
            [replace(first, chance=found[0].chance)] if first.complete else found
        )  # the dice may be in the next sentence
    return found if found and (is_long or found[0].chance > first.chance or first.lacks_detail) else []


def _recall(hearing: Hearing, draft: Draft, *, is_alone: bool) -> None:
    """Saying "switch it off" or "same difficulty" takes what it leaves out from the last call of that tool."""
    records = [record for exchange in hearing.dialogue.exchanges for record in exchange.answer.calls if record.ok]
    earlier = next((r.call.args for r in reversed(records) if r.call.tool == draft.tool.name), None)
    if earlier is None or not hearing.follows_on:
        return
    if has_any(draft.tokens, frozenset({"it", "that", "them", "same", "again", "now", "back"})):
        left_out = [name for name in draft.missing if draft.tool.arguments[name].slot and name in earlier]
        draft.args |= {name: earlier[name] for name in left_out if name != SUBJECT}
        if SUBJECT in left_out and len(left_out) > 1 and not (draft.doubt and draft.doubt.question):
            draft.subjects, draft.doubt = [earlier[SUBJECT]], None
    if hearing.has_phrase("keeping") and (is_alone or has_any(draft.tokens, frozenset({"same", "keep"}))):
        draft.args = {n: v for n, v in earlier.items() if n not in (SUBJECT, *OWN_TO_ONE_ROLL)} | draft.args


def _takes_prose(hearing: Hearing, draft: Draft) -> bool:
    prose = hearing.words_of("prose_argument")
    return draft.chance > WORTH_A_LOOK and any(a.required and a.name in prose for a in draft.tool.arguments.values())
