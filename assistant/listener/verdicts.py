"""How sure is sure enough: act, propose, ask, or say nothing. A wrong change is far worse than a miss."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.tokens import HOURS, NUMBER, PERSON, has_any
from tablehand.assistant.messages import Reading
from tablehand.tools.calls import Call, Question
from tablehand.tools.registry import Effect

# The least chance at which a command is run, and at which it is still proposed or asked about.
SURE, NEARLY_SURE = 0.55, 0.3
SURE_TO_READ = 0.4
OVERHEARD_SURE, OVERHEARD_NEARLY_SURE = 0.75, 0.55
OVERHEARD_SURE_IF_VAGUE = 0.88
MAX_CHOICES = 24


def is_sure(hearing: Hearing, draft: Draft) -> bool:
    if not hearing.utterance.overheard:
        return draft.chance >= (SURE_TO_READ if draft.tool.effect is Effect.READS else SURE)
    return draft.chance >= (OVERHEARD_SURE if _is_specific(hearing, draft) else OVERHEARD_SURE_IF_VAGUE)


def judge(hearing: Hearing, drafts: Sequence[Draft]) -> Reading | None:
    """None if they are too unlikely to bring up."""
    overheard = hearing.utterance.overheard
    if min(draft.chance for draft in drafts) < (OVERHEARD_NEARLY_SURE if overheard else NEARLY_SURE):
        return None
    sure = all(is_sure(hearing, draft) for draft in drafts)
    if overheard and not all(draft.complete or (sure and _is_worth_asking(hearing, draft)) for draft in drafts):
        drafts = [draft for draft in drafts if draft.complete]
    if not drafts or any(hearing.knows.wording.tool(draft.tool.name).answer for draft in drafts):
        return None
    reading = settled(hearing, drafts)
    if (sure and not (overheard and any(_needs_a_yes(hearing, draft) for draft in drafts))) or not reading.calls:
        return reading
    changes = any(draft.tool.effect is not Effect.READS for draft in drafts)
    return Reading(proposed=reading.calls) if changes else None if overheard else reading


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
        for token in draft.used
        if token.kind in (NUMBER, HOURS, PERSON)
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


def _is_specific(hearing: Hearing, draft: Draft) -> bool:
    """It names someone at this table, or something in this game's book."""
    return any(
        token.kind == PERSON or (token.kind in hearing.knows.wording.book_kinds and not token.everyday)
        for token in (draft.tokens if draft.tool.effect is Effect.READS else draft.used)
    )


def _is_worth_asking(hearing: Hearing, draft: Draft) -> bool:
    is_stranger = (
        draft.doubt is not None and draft.doubt.argument == SUBJECT and not draft.doubt.choices and draft.doubt.question
    )
    return (
        _is_specific(hearing, draft)
        and len(draft.missing) < 2
        and not is_stranger
        or bool(draft.doubt and draft.doubt.choices)
    )


def _needs_a_yes(hearing: Hearing, draft: Draft) -> bool:
    """Overheard, "I attack" is as likely a boast as a move, and "I grab the key" may be no more than story."""
    if hearing.knows.wording.tool(draft.tool.name).careful:
        return not has_any(draft.tokens, hearing.words_of("bookkeeping"))
    terms = [token for token in draft.used if token.kind in hearing.knows.wording.book_kinds]
    is_roll = draft.tool.name == hearing.knows.wording.narration_tool
    return is_roll and all(token.everyday for token in terms) and not has_any(draft.tokens, hearing.words_of("test"))
