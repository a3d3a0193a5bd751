"""How sure is sure enough: act, propose, ask, or say nothing. A wrong change is far worse than a miss."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.filling import DICE, DICE_TOTAL, RULES_QUESTION
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.tokens import HOURS, NUMBER, PEOPLE, PERSON, PUNCTUATION, has_any, text_at
from tablehand.assistant.messages import Reading
from tablehand.tools.calls import Call, Question
from tablehand.tools.registry import Effect

# The least chance at which a command is run, and at which it is still proposed or asked about.
SURE, NEARLY_SURE = 0.55, 0.3
SURE_TO_READ = 0.4
SURE_DESPITE_HEDGE = 0.85
OVERHEARD_SURE, OVERHEARD_NEARLY_SURE = 0.65, 0.5
OVERHEARD_SURE_IF_VAGUE = 0.8
MAX_CHOICES = 24


def is_sure(hearing: Hearing, draft: Draft) -> bool:
    if _is_hedged(hearing, draft):
        return False
    if not hearing.utterance.overheard:
        return draft.chance >= (SURE_TO_READ if draft.tool.effect is Effect.READS else SURE)
    if is_specific(hearing, draft):
        return draft.chance >= OVERHEARD_SURE
    is_foreign = (
        has_any(hearing.tokens, hearing.words_of("fantasy")) and draft.tool.name != hearing.knows.wording.narration_tool
    )
    return draft.chance >= OVERHEARD_SURE_IF_VAGUE and is_cued(hearing, draft) and not is_foreign


def judge(hearing: Hearing, drafts: Sequence[Draft]) -> Reading | None:
    """None if they are too unlikely to bring up."""
    drafts = [draft for draft in drafts if _is_worth_raising(hearing, draft)]
    if not drafts:
        return None
    reading = settled(hearing, drafts)
    if all(is_sure(hearing, draft) and not _needs_a_yes(hearing, draft) for draft in drafts) or not reading.calls:
        return reading
    changes = any(draft.tool.effect is not Effect.READS for draft in drafts)
    return Reading(proposed=reading.calls) if changes else reading


def settled(hearing: Hearing, drafts: Sequence[Draft]) -> Reading:
    """The complete ones as calls, and a question about the first that is not."""
    calls = tuple(call for draft in drafts if draft.complete for call in draft.calls)
    asked = next((question(hearing, draft) for draft in drafts if not draft.complete), None)
    return checked(hearing, drafts, Reading(calls, question=asked))


def checked(hearing: Hearing, drafts: Sequence[Draft], reading: Reading) -> Reading:
    """Calls that rest on a number or a name that the recogniser was unsure of wait for a yes."""
    said = [
        hearing.said(token, token).lower()
        for draft in drafts
        if draft.tool.effect is not Effect.READS
        for name, tokens in draft.evidence.items()
        for token in tokens
        if token.kind in (NUMBER, HOURS, PERSON) or name in ("name", "alias")
    ]
    if reading.calls and hearing.utterance.doubtful.intersection(re.findall(r"[\w']+", " ".join(said))):
        return replace(reading, calls=(), proposed=reading.calls, question=None, answers_pending=False)
    return reading


def question(hearing: Hearing, draft: Draft) -> Question:
    wording, doubt = hearing.knows.wording, draft.doubt
    name = doubt.argument if doubt else draft.missing[0]
    text = (doubt and doubt.question) or (wording.asks | wording.tool(draft.tool.name).asks).get(name)
    slot = draft.tool.arguments[name].slot
    known = hearing.party if name == SUBJECT else [value for _, value in hearing.state.spellings(slot or "")]
    choices = (doubt and doubt.choices) or tuple(dict.fromkeys(known))
    args = {key: value for key, value in draft.args.items() if key != name}
    if draft.subjects and name != SUBJECT:
        args[SUBJECT] = draft.subjects[0] if len(draft.subjects) == 1 else draft.subjects
    is_open = draft.tool.arguments[name].item.get("open") and not (doubt and doubt.choices)
    if is_open or len(choices) > MAX_CHOICES or isinstance(args.get(SUBJECT), list):
        choices = ()
    return Question(text or f"Which {name.replace('_', ' ')}?", Call(draft.tool.name, args), name, choices)


def is_specific(hearing: Hearing, draft: Draft) -> bool:
    """It names someone at this table, or something in this game's book."""
    kinds = hearing.knows.wording.book_kinds
    if draft.tool.name == RULES_QUESTION:
        return any(token.kind in kinds and not token.everyday for token in draft.tokens)
    return any(token.kind == PERSON or (token.kind in kinds and not token.everyday) for token in draft.used)


def is_cued(hearing: Hearing, draft: Draft) -> bool:
    cues = hearing.knows.wording.tool(draft.tool.name).cues
    return not cues or any(word in cues for token in draft.tokens for word in token.text.split())


def _is_hedged(hearing: Hearing, draft: Draft) -> bool:
    """Going by the words before the first thing that makes it this command."""
    wording = hearing.knows.wording
    if draft.tool.effect is not Effect.CHANGES or not draft.tokens:
        return False
    cues = wording.tool(draft.tool.name).cues
    telling = [t for t in draft.tokens if (t in draft.used and t.kind not in PEOPLE) or t.text in cues]
    return bool(telling) and hearing.knows.hedges.govern(draft.tokens, draft.tokens.index(telling[0]))


def _is_worth_raising(hearing: Hearing, draft: Draft) -> bool:
    if hearing.knows.wording.tool(draft.tool.name).answer and len(draft.missing) > 1:
        return False
    if not hearing.utterance.overheard:
        return draft.chance >= (SURE_DESPITE_HEDGE if _is_hedged(hearing, draft) else NEARLY_SURE)
    if draft.complete and draft.tool.effect is not Effect.READS:
        is_plain = is_specific(hearing, draft) or is_cued(hearing, draft)
        return draft.chance >= OVERHEARD_NEARLY_SURE and is_plain and not _is_hedged(hearing, draft)
    return is_sure(hearing, draft) and (draft.complete or _is_worth_asking(hearing, draft))


def _is_worth_asking(hearing: Hearing, draft: Draft) -> bool:
    """Overheard, a question is an interruption. It is not worth one to learn who "the dragon" is."""
    if draft.doubt and draft.doubt.question:
        return bool(draft.doubt.choices)
    return is_specific(hearing, draft) and len(draft.missing) < 2 and draft.chance >= OVERHEARD_SURE_IF_VAGUE


def _needs_a_yes(hearing: Hearing, draft: Draft) -> bool:
    """ "I grab the key" may be no more than story and, overheard, "I attack" is as likely a boast as a move."""
    wording = hearing.knows.wording
    if wording.tool(draft.tool.name).careful and not has_any(draft.tokens, hearing.words_of("bookkeeping")):
        return hearing.utterance.overheard or not is_cued(hearing, draft)
    if draft.tool.name != wording.narration_tool:
        return False
    terms = [token for token in draft.used if token.kind in wording.book_kinds]
    is_vague = all(token.everyday for token in terms) and not has_any(draft.tokens, hearing.words_of("test"))
    return (is_vague and hearing.utterance.overheard) or _has_loose_number(hearing, draft)


def _has_loose_number(hearing: Hearing, draft: Draft) -> bool:
    """One that counts nothing in the story, and so was probably meant for the roll."""
    plain = hearing.words_of("function") | hearing.words_of("unit") | PUNCTUATION | {""}
    return any(
        token.kind == NUMBER and token not in draft.used and text_at(draft.tokens, index + 1) in plain - {"of"}
        for index, token in enumerate(draft.tokens)
    ) and not draft.args.keys() & {DICE, DICE_TOTAL}
