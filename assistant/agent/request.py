"""One utterance's way through the model, from the prompt to one saved step or none."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import TYPE_CHECKING

from tablehand.assistant import replies
from tablehand.assistant.agent import briefing
from tablehand.assistant.agent.docket import Docket
from tablehand.assistant.agent.draft import Draft
from tablehand.assistant.agent.endpoint import ModelTrouble
from tablehand.assistant.agent.evidence import gather
from tablehand.assistant.agent.guard import Guard
from tablehand.assistant.agent.narrator import Narrator
from tablehand.assistant.agent.parsing import parse
from tablehand.assistant.agent.policy import load_policy
from tablehand.assistant.agent.schemas import tool_schemas
from tablehand.assistant.agent.sentences import Sentences
from tablehand.assistant.messages import Answer, Reading, Utterance
from tablehand.assistant.table import Table
from tablehand.tools.calls import Call, Json, Record
from tablehand.tools.journal import Kind
from tablehand.tools.registry import Effect
from tablehand.tools.wording import sentences

if TYPE_CHECKING:
    from tablehand.assistant.agent.model import Model, Reply

MAX_ROUND_TRIPS = 4
NEED_NO_WORDS = {"set_spotlight", "lookup_rule"}
SILENT = "The model had nothing to say: put it another way."
UNSUPPORTED = "The model's reply was held back, as the game does not support it: put it another way."


class Withdrawn(Exception):
    """The request was cancelled while the model was answering."""


class Request:
    """Everything but the waiting is done under the table's lock, where a cancel cannot come between."""

    def __init__(self, table: Table, utterance: Utterance, reading: Reading) -> None:
        self.utterance = utterance
        self.answer: Future[Answer] = Future()
        self.answer.set_running_or_notify_cancel()
        self.is_over = False
        self._table = table
        self._reading = reading
        ordered = any(call.tool != "lookup_rule" for call in reading.calls)  # "what do I see?" can pass for that
        self._is_command = ordered and not (reading.story or reading.answers_pending)
        self._is_play = table.game.solo and not (self._is_command or utterance.overheard)  # the model is the GM
        self._policy = load_policy(table.game.key)
        self._draft = Draft(table.campaign, utterance)
        self._docket = Docket(self._draft)
        self._narrator = Narrator(table, self._policy, self._draft, utterance)
        self._sentences = Sentences()

    async def run(self, model: "Model") -> None:
        with self._table.lock:
            self._stop_if_over()
            guard = Guard(self._table, self._policy, gather(self._table, self.utterance, self._reading))
            messages = briefing.opening(self._table, self._policy, guard.evidence)
        for trip in range(MAX_ROUND_TRIPS):
            reply = await model.ask(messages, tool_schemas(self._table.game), self._hear)
            with self._table.lock:
                self._stop_if_over()
                follow_up = self._act_on(reply, guard, trip)
                if not follow_up:
                    self._keep()
                    return
                messages += follow_up
        raise ModelTrouble("The model kept calling tools without finishing: try again, or choose another model.")

    def abandon(self) -> None:
        self.is_over = True
        self._draft.withdraw()

    def fail(self, remark: str) -> None:
        self.abandon()
        self._fall_back(remark)

    def _commands(self) -> list[Call]:
        return [call for call in self._reading.calls if self._table.game.tool(call.tool).effect is not Effect.READS]

    def _fall_back(self, remark: str) -> None:
        """A command that the listener understood is only offered, as the model was to decide."""
        game, reading = self._table.game, self._reading
        offers = [*self._commands(), *reading.proposed]
        remark = "" if self.utterance.overheard else remark
        self._conclude(
            replies.compose(game, self.utterance, "llm", proposed=offers, question=reading.question, remark=remark)
        )

    def _stop_if_over(self) -> None:
        if self.is_over:
            raise Withdrawn

    def _hear(self, text: str) -> None:
        if finished := self._sentences.feed(text):
            with self._table.lock:
                self._stop_if_over()
                self._narrator.hear(finished)

    def _act_on(self, reply: "Reply", guard: Guard, trip: int) -> list[Json]:
        """The messages to go back to the model with, if it is to be asked again."""
        rest = self._sentences.finish()
        self._narrator.hear(rest if reply.whole else ())
        parsed = [parse(raw.tool, raw.arguments, self._table.game, self._table.campaign.state) for raw in reply.calls]
        before = len(self._draft.records)
        results = self._docket.take(parsed, guard)
        new = self._draft.records[before:]
        again = self._docket.wants_correction or self._has_more_to_say(new)
        if again:
            self._narrator.release(self._draft.records)
        if self._is_play:
            self._narrator.results_due += [record for record in new if record.step or not self._reading.story]
        return briefing.follow_up(reply.text, [each.call for each in parsed], results, trip) if again else []

    def _has_more_to_say(self, new: Sequence[Record]) -> bool:
        """Bookkeeping ends with its calls. A GM goes on to tell what the dice meant, or to use what it looked up."""
        if not new or self.utterance.overheard or self._docket.asks_a_person:
            return False
        if self._is_command:
            # Some models make one call at a time, or look at a sheet before they change it.
            return len(self._docket) < len(self._reading.calls) or self._docket.changes < len(self._commands())
        if all(record.step is None for record in new):
            return any(record.call.tool not in NEED_NO_WORDS for record in new)
        rolled = any(record.call.draws or "dice" in record.to_json()["result"] for record in new)
        return self._is_play and (rolled or (self._reading.story and not self._narrator.story))

    def _keep(self) -> None:
        draft, narrator, reading = self._draft, self._narrator, self._reading
        narrator.release(draft.records or self._being_discussed())
        told = self.utterance.text if reading.story else ""
        if not (len(self._docket) or narrator.story):
            self._tell("player", told)
            self._fall_back("" if reading.proposed or reading.question else UNSUPPORTED if narrator.dropped else SILENT)
            return
        if narrator.shown:
            narrator.show_results()
        draft.check(word_for_word=bool(narrator.results_shown))
        self._tell("player", told)
        self._tell("narrator", sentences(text for after_results, text in narrator.story if not after_results))
        idle = bool(self._commands()) and not self._docket.changes
        kept = draft.commit()
        self._tell("narrator", sentences(text for after_results, text in narrator.story if after_results))
        self._conclude(self._worded(kept, "Nothing was changed." if idle else ""))

    def _being_discussed(self) -> list[Record]:
        """Talk about the last step may quote it. A new deed may not borrow its result."""
        is_deed = self._reading.calls or self._reading.proposed or self._reading.story or len(self._docket)
        return [] if is_deed else list(self._table.dialogue.last_step)

    def _worded(self, kept: list[Record], remark: str) -> Answer:
        narrator, records = self._narrator, self._docket.in_order(kept)
        answer = replies.compose(
            self._table.game,
            self.utterance,
            "llm",
            records,
            proposed=self._docket.proposed,
            narration=sentences(narrator.shown),
            remark=remark,
        )
        homework = [record for record in kept if record.step is None and self._reading.story and narrator.story]
        reply = answer.reply
        for record in (*narrator.results_shown, *homework):
            reply = reply.replace(f"{record.text} ", "", 1)
        return replace(answer, reply=reply)

    def _tell(self, kind: Kind, text: str) -> None:
        if text and self._is_play and not self.utterance.dry_run:
            self._table.campaign.tell(kind, text)

    def _conclude(self, answer: Answer) -> None:
        self.is_over = True
        try:
            self._table.conclude(self.utterance, answer)
        finally:
            self.answer.set_result(answer)
