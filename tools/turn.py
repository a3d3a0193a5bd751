"""One utterance's calls, run on a draft of the state inside one transaction."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from tablehand.rules.dice import Dice
from tablehand.rules.errors import Refusal
from tablehand.tools.calls import Call, Json, Record, Result
from tablehand.tools.context import Context
from tablehand.tools.dice import KeptDice, WatchedDice
from tablehand.tools.difference import Change, apply, difference, inverse
from tablehand.tools.log import Actor, LoggedCall, Step
from tablehand.tools.registry import Effect, Tool, faults


class Turn:
    def __init__(self, context: Context[Any], document: Json, actor: Actor, heard: str | None) -> None:
        self.context = context
        self.document = document  # the draft as JSON after the last call that was allowed; replaced, never edited
        self._dice: Dice = context.dice
        self._actor = actor
        self._heard = heard
        self._before = document
        self._unlogged: list[tuple[Call, Result]] = []

    def play(self, calls: Sequence[Call], last_step: int | None) -> list[Record]:
        corrections = {call.amends: call for call in calls if call.amends is not None}
        records = self._amend(corrections, last_step) if corrections else []
        records += [self._run(call) for call in calls if call.amends is None]
        self._log_step()
        return records

    def _amend(self, corrections: dict[int, Call], last_step: int | None) -> list[Record]:
        """Run the last step again from the state before it, with its own dice and at its own time."""
        context, document, now = self.context, self.document, self.context.now
        last = context.log.latest(1)
        if not last or last[0].id != last_step or not last[0].standing or max(corrections) >= len(last[0].calls):
            refusal = Refusal("nothing_to_amend", "That is no longer the last step: undo, then say it again.")
            return [Record(call, refusal) for call in corrections.values()]
        step = last[0]
        earlier = context.state.model_dump(mode="json")
        apply(earlier, inverse(step.changes))
        self._restore(earlier)
        self._before, context.now = earlier, step.at
        records = [
            self._run(replace(corrections.get(index, logged.call), draws=logged.call.draws))
            for index, logged in enumerate(step.calls)
        ]
        context.now = now
        if refused := [record for record in records if not record.ok]:
            self._restore(document)
            self._before, self._unlogged = document, []
            return [Record(call, refused[0].outcome) for call in corrections.values()]
        context.log.set_aside(step, redoable=False)
        return [record for record in records if record.call.amends is not None]

    def _run(self, call: Call) -> Record:
        context = self.context
        dice = context.dice = WatchedDice(KeptDice(self._dice, call.draws))
        try:
            tool = context.game.tool(call.tool)
            arguments = tool.parse(call.args, context.state)
            call = replace(call, tool=tool.name, args=arguments.model_dump(mode="json", exclude_unset=True))
            self._check_allowed(tool, call)
        except Refusal as refusal:
            return Record(call, refusal)
        if tool.effect is Effect.REWINDS:
            self._log_step()
        try:
            result = tool.function(context, **dict(arguments))
        except (Refusal, ValidationError) as error:
            if tool.effect is not Effect.READS:
                self._restore(self.document)
            return Record(replace(call, draws=tuple(dice.draws)), _as_refusal(error))
        call = replace(call, draws=tuple(dice.draws))
        if tool.effect is Effect.READS:
            return Record(call, result)
        if result.idle:
            self._restore(self.document)
            return Record(call, result)
        return self._accept(tool, call, result)

    def _accept(self, tool: Tool, call: Call, result: Result) -> Record:
        if call.args.get("overrule"):
            result = replace(result, text=f"Overruled. {result.text}")
        self.document = self.context.state.model_dump(mode="json")
        self._unlogged.append((call, result))
        record = Record(call, result, self.context.log.last_id + 1)
        if tool.effect is Effect.REWINDS:
            self._log_step(standing=False)
        return record

    def _check_allowed(self, tool: Tool, call: Call) -> None:
        if self._actor == "model" and (
            tool.person_only or any(tool.arguments[name].marked("person_only") for name in call.args)
        ):
            raise Refusal("person_only", f"Only a person can ask for that {tool.name}.")

    def _restore(self, document: Json) -> None:
        self.document = document
        self.context.state = self.context.game.state_type.model_validate(document)

    def _log_step(self, *, standing: bool = True) -> None:
        if not self._unlogged:
            return
        context = self.context
        number, scene = context.log.last_id + 1, context.state.scene.number
        changes = list(difference(self._before, self.document))
        calls = [LoggedCall.of(call, result) for call, result in self._unlogged]
        step = Step(number, context.now, scene, self._actor, calls, changes, self._heard, standing)
        context.log.append(step, _sheet_values(changes, self.document))
        for _, result in self._unlogged:
            for note in result.notes:
                context.journal.write(number, scene, "note", note.text, note.about)
        self._before, self._unlogged = self.document, []


def _as_refusal(error: Refusal | ValidationError) -> Refusal:
    return error if isinstance(error, Refusal) else Refusal("out_of_range", f"That cannot be, as {faults(error)}.")


def _sheet_values(changes: Sequence[Change], document: Json) -> set[tuple[str, str]]:
    """Whose values these changes touch, and which."""
    return {
        (document[str(path[0])][path[1]]["name"], str(path[2]))
        for path, *_ in changes
        if path[0] in ("characters", "npcs") and len(path) > 2
    }
