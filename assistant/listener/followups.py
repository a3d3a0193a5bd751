"""Talk that leans on the last step: a correction, the same for someone else, more of it, or only saying it again."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tablehand.assistant.dialogue import FRESH_S, FRESH_TURNS
from tablehand.assistant.listener import labels, verdicts
from tablehand.assistant.listener.answers import is_short
from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.filling import DICE, DICE_TOTAL, take_dice
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.revising import revised, revision
from tablehand.assistant.listener.roles import is_denied
from tablehand.assistant.listener.tokens import HOURS, NUMBER, PERSON, has_any
from tablehand.assistant.messages import Reading
from tablehand.tools.calls import Call, Record
from tablehand.tools.registry import Effect

VAGUE_WORDS = 6
CHATTER = Reading(chatter=True)


def follow_up(hearing: Hearing, act: str, drafts: Sequence[Draft], command: Draft | None) -> Reading | None:
    """`command` is what the words would be on their own, if that is sure and complete."""
    if not hearing.follows_on:
        return None
    if command and command.tool.effect is Effect.REWINDS and not any(token.is_mention for token in hearing.tokens):
        return None
    step = _standing_step(hearing)
    if step and act == labels.CORRECTION and (correction := _correction(hearing, step, command)):
        return correction
    if step and (reading := _late_dice(hearing, step, command) or _repetition(hearing, step, act, drafts)):
        return reading
    if len(drafts) == 1 and act == labels.FRESH and has_any(hearing.tokens, frozenset({"same"})) and not command:
        act = labels.SAME
    if act in (labels.SAME, labels.MORE) and len(drafts) == 1:
        is_other = drafts[0].chance > verdicts.NEARLY_SURE and not any(
            _is_like(drafts[0], call) for call in hearing.last_calls
        )
        return None if is_other and drafts[0].tool.effect is not Effect.READS else _again(hearing, act, command)
    return _ellipsis(hearing, drafts[0]) if len(drafts) == 1 and not command else None


def vague_question(hearing: Hearing, draft: Draft, is_question: bool) -> Reading | None:
    """ "Is there much left?" straight after starting the timer is about the timer."""
    if hearing.utterance.overheard or not (is_question and hearing.last_calls and hearing.follows_on):
        return None
    tool = hearing.knows.wording.tool(hearing.last_calls[-1].tool).then
    is_vague = not any(token.is_mention for token in hearing.tokens) and len(hearing.words) <= VAGUE_WORDS
    return Reading((Call(tool),)) if tool and is_vague and draft.chance < verdicts.SURE else None


def _is_like(draft: Draft, call: Call) -> bool:
    unsaid = {name: value for name, value in draft.args.items() if name not in draft.evidence}
    return draft.tool.name == call.tool and all(call.args.get(name) == value for name, value in unsaid.items())


def _standing_step(hearing: Hearing) -> Sequence[Record]:
    dialogue, game = hearing.dialogue, hearing.knows.game
    is_fresh = dialogue.turn - dialogue.last_step_turn < FRESH_TURNS and hearing.now - dialogue.last_step_at <= FRESH_S
    if any(game.tool(record.call.tool).effect is Effect.REWINDS for record in dialogue.last_step):
        return ()
    return dialogue.last_step if is_fresh or not hearing.utterance.overheard else ()


def _correction(hearing: Hearing, step: Sequence[Record], command: Draft | None) -> Reading | None:
    calls = [record.call for record in step]
    if command and all(call.tool != command.tool.name for call in calls):
        return _other_tool(hearing, calls, command)
    drafts = {tool: revision(hearing, call) for call in calls if (tool := call.tool)}
    places = _meant(hearing, calls, drafts)
    if not places:
        return None
    draft = drafts[calls[places[0]].tool]
    if draft.doubt:
        asked = verdicts.question(hearing, replace(draft, args=dict(calls[places[0]].args) | draft.args))
        return Reading(question=replace(asked, call=replace(asked.call, amends=places[0])))
    corrected = []
    for place in places:
        first, *more = revised(calls[place], draft, fresh_roll=False)
        corrected += [Call(draft.tool.name, first, amends=place), *(Call(draft.tool.name, args) for args in more)]
    if all(call.amends is not None and call.args == calls[call.amends].args for call in corrected):
        return CHATTER
    return verdicts.checked(hearing, [draft], Reading(tuple(corrected)))


def _other_tool(hearing: Hearing, calls: Sequence[Call], command: Draft) -> Reading | None:
    """ "No, I meant heal her" replaces the step. "Actually, heal her too" does not."""
    if len(calls) == 1 and has_any(hearing.tokens, frozenset({"meant", "instead"})) and len(command.calls) == 1:
        if command.tool.effect is Effect.CHANGES:
            return Reading((replace(command.calls[0], amends=0),))
    return None


def _meant(hearing: Hearing, calls: Sequence[Call], drafts: dict[str, Draft]) -> list[int]:
    """Which calls of the step the correction is about."""
    tokens = hearing.tokens
    denied = [
        token.value for index, token in enumerate(tokens) if token.is_mention and is_denied(hearing, tokens, index)
    ]
    places = [i for i, call in enumerate(calls) if (draft := drafts[call.tool]).args or draft.subjects or draft.doubt]
    places = [i for i in places if any(value in calls[i].args.values() for value in denied)] or places
    if not places:
        return []
    most = max(len(drafts[calls[index].tool].args) for index in places)
    last = calls[[index for index in places if len(drafts[calls[index].tool].args) == most][-1]]
    places, draft = [index for index in places if calls[index].tool == last.tool], drafts[last.tool]
    if theirs := [index for index in places if calls[index].args.get(SUBJECT) in draft.subjects]:
        draft.subjects = []
        return theirs
    alike = all(calls[index].args | {SUBJECT: None} == dict(last.args) | {SUBJECT: None} for index in places)
    return places if alike and not draft.subjects else places[-1:]


def _late_dice(hearing: Hearing, step: Sequence[Record], command: Draft | None) -> Reading | None:
    """ "Four and a three", straight after a roll was called for: the table's dice take the place of ours."""
    call, tokens = step[-1].call, hearing.tokens
    tool = hearing.knows.game.tool(call.tool)
    if DICE_TOTAL not in tool.arguments or DICE in call.args or DICE_TOTAL in call.args:
        return None
    faces = [token for token in tokens if token.kind == NUMBER]
    said = hearing.words_of("function") | hearing.words_of("thrown") | hearing.words_of("in_answer")
    is_bare = all(token in faces or not token.is_word or token.text in said for token in tokens)
    if command or not is_bare or len(faces) != hearing.knows.wording.dice or len(step) > 1:
        return None
    draft = Draft(tool, 1, tokens)
    take_dice(hearing, draft, faces)
    if DICE not in draft.args or hearing.dialogue.last_step_turn != hearing.dialogue.turn:
        return None
    return verdicts.checked(hearing, [draft], Reading((Call(call.tool, dict(call.args) | draft.args, amends=0),)))


def _repetition(hearing: Hearing, step: Sequence[Record], act: str, drafts: Sequence[Draft]) -> Reading | None:
    if act == labels.MORE or has_any(hearing.tokens, hearing.words_of("again")):
        return None
    calls = [call for draft in drafts for call in draft.calls]
    if any(draft.tool.effect is not Effect.CHANGES and draft.chance > 0.5 for draft in drafts):
        return None
    repeats = all(any(_covers(hearing, record, call) for record in step) for call in calls)
    if act == labels.RESTATEMENT and (repeats or _says_nothing_new(hearing, step)):
        return CHATTER
    if not repeats or not all(draft.complete and verdicts.is_sure(hearing, draft) for draft in drafts):
        return None
    if any(hearing.knows.wording.tool(call.tool).echo and call.tool != step[-1].call.tool for call in calls):
        return CHATTER
    if dice := next((d for d in drafts if len(step) == 1 and d.args.keys() & {DICE, DICE_TOTAL}), None):
        if not step[0].call.args.keys() & {DICE, DICE_TOTAL}:
            return Reading((Call(dice.tool.name, dict(step[0].call.args) | dice.args, amends=0),))
    if hearing.words_of("recalling") & {token.text for token in hearing.tokens[:3]}:
        return CHATTER
    # Said to the assistant, it is a second hit. Said across the table, it may well be a player's echo.
    return Reading(proposed=tuple(calls)) if hearing.utterance.overheard else None


def _covers(hearing: Hearing, record: Record, call: Call) -> bool:
    done, echo = record.call, hearing.knows.wording.tool(call.tool).echo
    if echo and echo in record.text.lower():
        return call.args.get(SUBJECT) in (None, done.args.get(SUBJECT))
    return done.tool == call.tool and all(
        done.args.get(name) == value or (name in (DICE, DICE_TOTAL) and not done.args.keys() & {DICE, DICE_TOTAL})
        for name, value in call.args.items()
    )


def _says_nothing_new(hearing: Hearing, step: Sequence[Record]) -> bool:
    """Every name and number in it was in the last reply."""
    told = " ".join(f"{record.text} {record.call.args}" for record in step)
    numbers = {float(number) for number in re.findall(r"\d+(?:\.\d+)?", told)}
    return all(
        token.value in numbers if token.kind in (NUMBER, HOURS) else token.value in told
        for token in hearing.tokens
        if token.kind in (NUMBER, HOURS, PERSON, *hearing.knows.wording.book_kinds) and not token.everyday
    )


def _again(hearing: Hearing, act: str, command: Draft | None) -> Reading | None:
    calls = [c for c in hearing.last_calls if c.tool != "set_spotlight" and c.tool in hearing.knows.game.tools]
    if not calls or not is_short(hearing, 2):
        return None
    last = calls[-1]
    if command and SUBJECT in command.evidence and command.args and act == labels.MORE:
        return None
    if command and command.tool.name != last.tool and (command.args or command.tool.name != "set_spotlight"):
        return None
    draft = revision(hearing, last)
    subjects = draft.subjects or [c.args[SUBJECT] for c in calls if c.tool == last.tool and SUBJECT in c.args]
    if (act == labels.SAME and not (draft.subjects or draft.args or draft.doubt)) or last.tool == "lookup_rule":
        return None
    draft.subjects = []
    draft.args = {name: value for name, value in revised(last, draft, fresh_roll=True)[0].items() if name != SUBJECT}
    if act == labels.MORE and "name" in draft.args and "name" not in draft.evidence:
        del draft.args["name"]
    draft.subjects = list(dict.fromkeys(subjects))
    reading = verdicts.settled(hearing, [draft])
    is_vague = hearing.utterance.overheard and not any(token.is_mention for token in hearing.tokens)
    return Reading(proposed=reading.calls) if is_vague and reading.calls else reading


def _ellipsis(hearing: Hearing, draft: Draft) -> Reading | None:
    """ "And two for Juno": a command with its verb left out, just after one of its kind."""
    if (
        not hearing.last_calls
        or not is_short(hearing, -2)
        or not has_any(hearing.tokens[:2], frozenset({"and", "now", "then"}))
    ):
        return None
    said = (
        revision(hearing, hearing.last_calls[-1]) if hearing.last_calls[-1].tool in hearing.knows.game.tools else draft
    )
    return _again(hearing, labels.SAME, None) if said.args and said.subjects else None
