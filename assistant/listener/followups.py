"""Talk that leans on the last step: the same for someone else, more of it, or only saying it again."""

import re
from collections.abc import Sequence
from functools import reduce

from tablehand.assistant.dialogue import FRESH_S, FRESH_TURNS
from tablehand.assistant.listener import labels, leaning, verdicts
from tablehand.assistant.listener.answers import is_bare, is_short
from tablehand.assistant.listener.corrections import CHATTER, amendment
from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.filling import DICE, DICE_TOTAL, RULES_QUESTION, has_real_dice
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.revising import revised, revision
from tablehand.assistant.listener.tokens import HOURS, NUMBER, PERSON, has_any
from tablehand.assistant.messages import Reading
from tablehand.tools.calls import Call, Record
from tablehand.tools.registry import Effect

OPENING_TOKENS = 3
VAGUE_WORDS = 6
LIKELY_ELSE = 0.6
SURELY_ELSE = 0.9


def follow_up(hearing: Hearing, act: str, drafts: Sequence[Draft], command: Draft | None) -> Reading | None:
    """`command` is what the words would be on their own, if that is sure and complete."""
    has_mention = any(token.is_mention for token in hearing.tokens)
    if not hearing.follows_on or (command and command.tool.effect is Effect.REWINDS and not has_mention):
        return None
    if hearing.has_phrase("musing"):
        return None
    if refund := leaning.given_back(hearing, command):
        return verdicts.settled(hearing, [refund])
    plain_act = leaning.plain_act(hearing, drafts, command)
    act = _in_context(hearing, plain_act or act, command)
    if act == labels.MORE and command and command.tool.name == RULES_QUESTION and not hearing.is_question:
        command = None
    step = _standing_step(hearing)
    if step and (reading := amendment(hearing, act, step, drafts, command) or _repetition(hearing, step, act, drafts)):
        return reading
    if len(drafts) > 1 or leaning.only_seems_to_repeat(hearing) or not (plain_act or is_short(hearing, 2)):
        return None
    if act not in (labels.SAME, labels.MORE):
        return None if command else _ellipsis(hearing)
    if is_bare(hearing):
        return _again(hearing, act, None if act == labels.SAME else command)
    return None if _is_something_else(hearing, drafts[0]) else _again(hearing, act, command)


def _in_context(hearing: Hearing, act: str, command: Draft | None) -> str:
    """The act, where a telling word or the last answer settles it better than the model can."""
    has_mention = any(token.is_mention for token in hearing.tokens)
    if act == labels.NO and has_mention:
        act = labels.CORRECTION
    is_added = act == labels.CORRECTION and has_any(hearing.tokens, hearing.words_of("adding"))
    changed_nothing = all(record.step is None for record in hearing.dialogue.exchanges[-1].answer.calls)
    is_retry = act == labels.CORRECTION and changed_nothing and bool(hearing.dialogue.exchanges[-1].answer.calls)
    if is_added or is_retry or (act == labels.FRESH and not command and has_any(hearing.tokens, frozenset({"same"}))):
        act = labels.SAME
    if (
        act in (labels.FRESH, labels.SAME)
        and not (command or has_mention)
        and has_any(hearing.tokens[:2], frozenset({"again"}))
    ):
        act = labels.MORE
    return act


def vague_question(hearing: Hearing, draft: Draft) -> Reading | None:
    """Saying "Is there much left?" straight after starting the timer is about the timer."""
    if hearing.utterance.overheard or not (hearing.last_calls and hearing.follows_on):
        return None
    tool = hearing.knows.wording.tool(hearing.last_calls[-1].tool).then
    is_vague = not any(token.is_mention for token in hearing.tokens) and len(hearing.words) <= VAGUE_WORDS
    return Reading((Call(tool),)) if tool and is_vague and draft.chance < SURELY_ELSE else None


def _is_something_else(hearing: Hearing, draft: Draft) -> bool:
    """Saying "switch it off again" is not more of switching it on."""
    unsaid = {name: value for name, value in draft.args.items() if name not in draft.evidence}
    is_like = any(call.tool == draft.tool.name and unsaid.items() <= call.args.items() for call in hearing.last_calls)
    return draft.chance > LIKELY_ELSE and draft.tool.effect is not Effect.READS and not is_like


def _standing_step(hearing: Hearing) -> Sequence[Record]:
    step = hearing.dialogue.last_step
    is_rewind = any(hearing.knows.game.tool(record.call.tool).effect is Effect.REWINDS for record in step)
    return () if is_rewind or (hearing.utterance.overheard and not _is_step_fresh(hearing)) else step


def _is_step_fresh(hearing: Hearing) -> bool:
    dialogue = hearing.dialogue
    return dialogue.turn - dialogue.last_step_turn < FRESH_TURNS and hearing.now - dialogue.last_step_at <= FRESH_S


def _repetition(hearing: Hearing, step: Sequence[Record], act: str, drafts: Sequence[Draft]) -> Reading | None:
    if act == labels.MORE or has_any(hearing.tokens, hearing.words_of("again")) or not _is_step_fresh(hearing):
        return None
    calls = [call for draft in drafts for call in draft.calls]
    repeats = all(any(_covers(hearing, record, call) for record in step) for call in calls)
    is_command = all(draft.complete and verdicts.is_sure(hearing, draft) for draft in drafts)
    if is_command and any(draft.tool.effect is not Effect.CHANGES for draft in drafts):
        return None
    has_number = any(token.kind in (NUMBER, HOURS) for token in hearing.tokens)
    if act == labels.RESTATEMENT and (repeats or ((has_number or not is_command) and _says_nothing_new(hearing, step))):
        return CHATTER
    if not (repeats and is_command):
        return None
    done = step[-1].call
    if len(step) == len(calls) == 1 and has_real_dice(calls[0].args) and not has_real_dice(done.args):
        return Reading((Call(done.tool, {**done.args, **calls[0].args}, amends=0),))
    has_detail = any(token.is_mention for token in hearing.tokens) and done.tool != hearing.knows.wording.narration_tool
    is_echo = any(hearing.knows.wording.tool(call.tool).echo and call.tool != done.tool for call in calls)
    if is_echo or (has_detail and has_any(hearing.tokens[:OPENING_TOKENS], hearing.words_of("recalling"))):
        return CHATTER
    # Said to the assistant, it is a second hit. Said across the table, it may well be a player's echo.
    return Reading(proposed=tuple(calls)) if hearing.utterance.overheard else None


def _covers(hearing: Hearing, record: Record, call: Call) -> bool:
    done, echo = record.call, hearing.knows.wording.tool(call.tool).echo
    if echo and echo in record.text.lower():
        return call.args.get(SUBJECT) in (None, done.args.get(SUBJECT))
    return done.tool == call.tool and all(
        done.args.get(name) == value or (name in (DICE, DICE_TOTAL) and not has_real_dice(done.args))
        for name, value in call.args.items()
    )


def _says_nothing_new(hearing: Hearing, step: Sequence[Record]) -> bool:
    """Every name and number in it was in the last reply."""
    told = " ".join(f"{record.text} {record.call.args}" for record in step)
    unnamed = reduce(lambda text, pair: text.replace(pair[1], ""), hearing.state.spellings("person"), told)  # Guard 2
    numbers = {float(number) for number in re.findall(r"\d+(?:\.\d+)?", unnamed)}
    return all(
        token.value in numbers if token.kind in (NUMBER, HOURS) else token.value in told
        for token in hearing.tokens
        if token.kind in (NUMBER, HOURS, PERSON, *hearing.knows.wording.book_kinds) and not token.everyday
    )


def _again(hearing: Hearing, act: str, command: Draft | None) -> Reading | None:
    calls = [c for c in hearing.last_calls if c.tool != "set_spotlight"]
    if not calls:
        return None
    last = calls[-1]
    if command and SUBJECT in command.evidence and command.args and act == labels.MORE:
        return None
    if command and command.tool.name != last.tool and (command.args or command.tool.name != "set_spotlight"):
        return None
    draft = revision(hearing, last)
    subjects = draft.subjects or [c.args[SUBJECT] for c in calls if c.tool == last.tool and SUBJECT in c.args]
    if (act == labels.SAME and not (draft.subjects or draft.args or draft.doubt)) or last.tool == RULES_QUESTION:
        return None
    draft.subjects = []
    draft.args = {name: value for name, value in revised(last, draft, fresh_roll=True)[0].items() if name != SUBJECT}
    if act == labels.MORE and "name" in draft.args and "name" not in draft.evidence:
        del draft.args["name"]
    draft.subjects = list(dict.fromkeys(subjects))
    reading = verdicts.settled(hearing, [draft])
    is_vague = hearing.utterance.overheard and not any(token.is_mention for token in hearing.tokens)
    return Reading(proposed=reading.calls) if is_vague and reading.calls else reading


def _ellipsis(hearing: Hearing) -> Reading | None:
    """As in "and two for Juno": a command with its verb left out, just after one of its kind."""
    if not (
        hearing.last_calls
        and is_bare(hearing)
        and has_any(hearing.tokens[:2], frozenset({"and", "now", "then", "about"}))
    ):
        return None
    said = revision(hearing, hearing.last_calls[-1])
    only_names = not hearing.utterance.overheard and all(
        t.kind == PERSON or t.text in ("and", ".", ",") for t in hearing.tokens
    )
    is_enough = said.tool.effect is Effect.READS or (
        only_names and said.tool.name != hearing.knows.wording.narration_tool
    )
    return _again(hearing, labels.SAME, None) if said.subjects and (said.args or is_enough) else None
