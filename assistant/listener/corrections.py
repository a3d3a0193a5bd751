"""Words that amend the last step, which keeps its dice."""

from collections.abc import Sequence
from dataclasses import replace

from tablehand.assistant.listener import labels, verdicts
from tablehand.assistant.listener.answers import is_bare
from tablehand.assistant.listener.drafts import SUBJECT, Draft
from tablehand.assistant.listener.filling import DICE, DICE_TOTAL, has_real_dice, take_dice
from tablehand.assistant.listener.hearing import Hearing
from tablehand.assistant.listener.revising import revised, revision
from tablehand.assistant.listener.roles import is_denied
from tablehand.assistant.listener.signs import is_cued
from tablehand.assistant.listener.tokens import NUMBER, has_any
from tablehand.assistant.messages import Reading
from tablehand.tools.calls import Call, Record
from tablehand.tools.registry import Effect

CHATTER = Reading(chatter=True)


def amendment(
    hearing: Hearing, act: str, step: Sequence[Record], drafts: Sequence[Draft], command: Draft | None
) -> Reading | None:
    if act == labels.CORRECTION and (
        found := _other_tool(hearing, step, drafts) or _correction(hearing, step, command)
    ):
        return found
    is_next = len(step) == 1 and hearing.dialogue.last_step_turn == hearing.dialogue.turn
    return (
        _late_dice(hearing, step[0].call) or _afterthought(hearing, step[0].call) if is_next and not command else None
    )


def _correction(hearing: Hearing, step: Sequence[Record], command: Draft | None) -> Reading | None:
    calls = [record.call for record in step]
    if command and all(call.tool != command.tool.name for call in calls) and is_cued(hearing, command):
        return None
    drafts = {call.tool: revision(hearing, call) for call in calls}
    places = _meant(hearing, calls, drafts)
    if not places:
        return None
    draft = drafts[calls[places[0]].tool]
    if "count" in draft.args and not is_bare(hearing):
        return None  # in "no, he's twice my size" nobody is being counted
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


def _other_tool(hearing: Hearing, step: Sequence[Record], drafts: Sequence[Draft]) -> Reading | None:
    """Saying "no, heal her three instead" replaces the step. "Actually, heal her" does not."""
    draft = drafts[0]
    if len(step) > 1 or len(draft.calls) > 1 or draft.tool.name == step[0].call.tool:
        return None
    is_command = draft.complete and draft.chance >= verdicts.NEARLY_SURE / 2 and draft.tool.effect is Effect.CHANGES
    is_named = hearing.knows.wording.tool(draft.tool.name).cues and is_cued(hearing, draft)
    if (
        is_command
        and is_named
        and has_any(hearing.tokens, frozenset({"meant", "instead"}))
        and not hearing.knows.wording.tool(draft.tool.name).careful
    ):
        return verdicts.checked(hearing, drafts, Reading((replace(draft.calls[0], amends=0),)))
    return None


def _afterthought(hearing: Hearing, call: Call) -> Reading | None:
    """As in "oh, with plus one" or "armour piercing", as the very next thing said."""
    if not is_bare(hearing):
        return None
    draft, tokens = revision(hearing, call), hearing.tokens
    is_all_used = all(token in draft.used for token in tokens if token.is_mention)
    is_marked = any(token.kind != NUMBER for token in draft.used) or has_any(tokens, hearing.words_of("marks_number"))
    is_new = draft.args and draft.args.keys().isdisjoint(call.args) and not (draft.subjects or draft.doubt)
    return _added_to(hearing, call, draft) if is_new and is_all_used and is_marked else None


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
    alike = all({**calls[index].args, SUBJECT: None} == {**last.args, SUBJECT: None} for index in places)
    return places if alike and not draft.subjects else places[-1:]


def _late_dice(hearing: Hearing, call: Call) -> Reading | None:
    """As in "four and a three", straight after a roll was called for: the table's dice take the place of ours."""
    tool, tokens = hearing.knows.game.tool(call.tool), hearing.tokens
    faces = [token for token in tokens if token.kind == NUMBER]
    plain = hearing.words_of("function") | hearing.words_of("thrown") | hearing.words_of("in_answer")
    is_only_dice = all(token in faces or not token.is_word or token.text in plain for token in tokens)
    if DICE_TOTAL not in tool.arguments or has_real_dice(call.args) or not (faces and is_only_dice):
        return None
    draft = Draft(tool, 1, tokens)
    take_dice(hearing, draft, faces)
    return _added_to(hearing, call, draft) if DICE in draft.args else None


def _added_to(hearing: Hearing, call: Call, draft: Draft) -> Reading:
    return verdicts.checked(hearing, [draft], Reading((Call(call.tool, {**call.args, **draft.args}, amends=0),)))
