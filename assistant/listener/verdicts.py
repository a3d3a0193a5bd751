"""How sure is sure enough: act, propose, ask, or say nothing. A wrong change is far worse than a miss."""

from collections.abc import Sequence
from dataclasses import replace

from tablehand.assistant.listener import picks
from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.leftovers import has_leftovers
from tablehand.assistant.listener.remarks import is_only_movement, is_remark, is_used_as_verb
from tablehand.assistant.listener.signs import (
    counts_something_else,
    is_asked_for,
    is_cued,
    is_doubtful,
    is_hedged,
    is_plainly_a_roll,
    is_specific,
    is_spelt_out,
    is_wrong_mood,
)
from tablehand.assistant.listener.slots import Style, style_of
from tablehand.assistant.listener.tokens import has_any
from tablehand.assistant.messages import Reading
from tablehand.tools.calls import Call, Question
from tablehand.tools.registry import Effect

# The least chance at which a command is run, and at which it is still proposed or asked about.
SURE, NEARLY_SURE = 0.65, 0.3
SURE_TO_READ = 0.4
SURE_UNCUED = 0.85
SURE_IF_TERSE = 0.97
SURE_IF_SPELT_OUT = 0.35
SURE_DESPITE_HEDGE = 0.85
OVERHEARD_SURE, OVERHEARD_NEARLY_SURE = 0.8, 0.55
OVERHEARD_SURE_IF_VAGUE = 0.8
OVERHEARD_SURE_UNCUED = 0.92
OVERHEARD_SURE_OF_PROSE = 0.86
MAX_CHOICES = 24


def is_sure(hearing: Hearing, draft: Draft) -> bool:
    if is_hedged(hearing, draft) or is_wrong_mood(hearing, draft) or is_remark(hearing, draft):
        return False
    if draft.chance >= SURE_IF_SPELT_OUT and is_spelt_out(hearing, draft):
        return True
    if not hearing.utterance.overheard:
        return draft.chance >= (SURE_TO_READ if draft.tool.effect is Effect.READS else SURE)
    if is_specific(hearing, draft):
        is_plain = is_cued(hearing, draft) or draft.tool.effect is not Effect.READS
        return draft.chance >= (OVERHEARD_SURE if is_plain else OVERHEARD_SURE_UNCUED)
    is_foreign = (
        has_any(hearing.tokens, hearing.words_of("fantasy") | hearing.words_of("home") | hearing.words_of("food"))
        and draft.tool.name != hearing.knows.wording.narration_tool
    )
    takes_anything = (
        any(name in hearing.words_of("prose_argument") for name in draft.args) and draft.tool.effect is not Effect.READS
    )
    least = OVERHEARD_SURE_OF_PROSE if takes_anything else OVERHEARD_SURE_IF_VAGUE
    return draft.chance >= least and is_cued(hearing, draft) and not is_foreign


def judge(hearing: Hearing, drafts: Sequence[Draft]) -> Reading | None:
    """None if they are too unlikely to bring up."""
    raised = [draft for draft in drafts if _is_worth_raising(hearing, draft)]
    is_partial = any(draft.args and draft.tool.effect is Effect.CHANGES and draft not in raised for draft in drafts)
    drafts = raised
    if not drafts:
        return None
    reading = settled(hearing, drafts)
    is_clear = not is_partial and all(
        is_sure(hearing, draft) and not (_needs_a_yes(hearing, draft) or has_leftovers(hearing, draft, drafts))
        for draft in drafts
    )
    if is_clear or not reading.calls:
        return reading
    changes = any(draft.tool.effect is not Effect.READS for draft in drafts)
    return Reading(proposed=reading.calls) if changes else reading


def settled(hearing: Hearing, drafts: Sequence[Draft]) -> Reading:
    """The complete ones as calls, and a question about the first that is not."""
    calls = tuple(call for draft in drafts if draft.complete for call in draft.calls)
    asked = next((question(hearing, draft) for draft in drafts if not draft.complete), None)
    return checked(hearing, drafts, Reading(calls, question=asked))


def checked(hearing: Hearing, drafts: Sequence[Draft], reading: Reading) -> Reading:
    """Calls that rest on words which the recogniser was unsure of wait for a yes."""
    if reading.calls and any(is_doubtful(hearing, draft) for draft in drafts if draft.tool.effect is not Effect.READS):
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


def _is_worth_raising(hearing: Hearing, draft: Draft) -> bool:
    if is_wrong_mood(hearing, draft) or (hearing.knows.wording.tool(draft.tool.name).answer and len(draft.missing) > 1):
        return False
    if is_remark(hearing, draft):
        return not hearing.utterance.overheard and draft.chance >= SURE_DESPITE_HEDGE
    if not hearing.utterance.overheard:
        is_baseless = not draft.complete and not (is_cued(hearing, draft) or any(t.is_mention for t in draft.used))
        return draft.chance >= (SURE_DESPITE_HEDGE if is_hedged(hearing, draft) or is_baseless else NEARLY_SURE)
    # Across the table, "that's three damage" is as often dealt by whoever has the floor as to them.
    is_aimless = draft.assumed and draft.tool.arguments[SUBJECT].slot != "character"
    if is_aimless or picks.has_nothing_to_pick(hearing, draft):
        return False
    if draft.complete and draft.tool.effect is not Effect.READS:
        is_plain = is_specific(hearing, draft) or is_cued(hearing, draft)
        is_likely = draft.chance >= OVERHEARD_NEARLY_SURE and is_plain and not is_hedged(hearing, draft)
        return is_likely or is_sure(hearing, draft)
    return is_sure(hearing, draft) and (draft.complete or _is_worth_asking(hearing, draft))


def _is_worth_asking(hearing: Hearing, draft: Draft) -> bool:
    """Overheard, a question is an interruption. It is not worth one to learn who "the dragon" is."""
    if draft.doubt and draft.doubt.question:
        return bool(draft.doubt.choices)
    if any(style_of(draft.tool.arguments[name], hearing.knows.wording) is Style.TEXT for name in draft.missing):
        return False  # whatever anyone said next would do for an answer
    return is_specific(hearing, draft) and len(draft.missing) < 2 and draft.chance >= OVERHEARD_SURE_IF_VAGUE


def _needs_a_yes(hearing: Hearing, draft: Draft) -> bool:
    """Saying "I grab the key" may be no more than story and, overheard, "I attack" is as likely a boast as a move."""
    wording = hearing.knows.wording
    if is_used_as_verb(hearing, draft) or is_only_movement(hearing, draft) or _is_only_alike(hearing, draft):
        return True
    if wording.tool(draft.tool.name).careful and not has_any(draft.tokens, hearing.words_of("bookkeeping")):
        return hearing.utterance.overheard or not is_cued(hearing, draft)
    if draft.tool.name != wording.narration_tool:
        cues = wording.tool(draft.tool.name).cues
        is_terse = bool(cues) and not any(word in cues for token in hearing.tokens for word in token.text.split())
        is_terse = is_terse and not (draft.chance >= SURE_IF_TERSE and is_specific(hearing, draft))
        return hearing.utterance.overheard and (is_terse or counts_something_else(hearing, draft))
    return hearing.utterance.overheard and not is_plainly_a_roll(hearing, draft)


def _is_only_alike(hearing: Hearing, draft: Draft) -> bool:
    """No word of it asks for this tool, and the model is less than certain."""
    cued = [token for token in draft.tokens if token.text in hearing.knows.wording.tool(draft.tool.name).cues]
    is_respelt = bool(cued) and all(
        token.guessed and hearing.said(token, token).lower() in hearing.knows.models.english for token in cued
    )
    if is_respelt and not any(token.is_mention for token in draft.used):
        return True  # "read" is not "redo"
    if draft.tool.effect is Effect.READS or draft.chance >= SURE_UNCUED or picks.OPTIONS in draft.args:
        return False  # picks were asked for
    if draft.tool.name == hearing.knows.wording.narration_tool:
        return not is_plainly_a_roll(hearing, draft) and len(draft.args) == 1
    return not is_asked_for(hearing, draft)
