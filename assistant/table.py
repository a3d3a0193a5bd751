"""The one entry point. Voice, terminal, page and pipe all come through here, from any thread."""

import gc
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tablehand.assistant import replies
from tablehand.assistant.dialogue import Dialogue
from tablehand.assistant.messages import Answer, Event, Notice, Reading, Route, Utterance
from tablehand.config.settings import Settings
from tablehand.rules.entries import Entry, Passage
from tablehand.rules.errors import TablehandError
from tablehand.tools.arguments import MAX_TEXT_LENGTH
from tablehand.tools.calls import Call, Record
from tablehand.tools.campaign import Campaign, Mode
from tablehand.tools.game import Game

if TYPE_CHECKING:
    from tablehand.assistant.agent.agent import Agent
    from tablehand.assistant.listener.listener import Listener
    from tablehand.assistant.rulebook.search import Rulebook

NPCS_IN_VOCABULARY = 12


class Table:
    def __init__(self, campaign: Campaign, settings: Settings) -> None:
        self.campaign = campaign
        self.game: Game[Any] = campaign.game
        self.settings = settings
        self.dialogue = Dialogue()
        self.lock = threading.RLock()  # held from reading an utterance to remembering its answer
        self._subscribers: list[Callable[[Event], None]] = []
        self._warm = False
        campaign.search = self._search

    # These three import their models on first use, so that a direct call never waits for one.
    @cached_property
    def listener(self) -> "Listener":
        from tablehand.assistant.listener.listener import Listener

        return Listener(self.campaign, self.dialogue, self.settings)

    @cached_property
    def rulebook(self) -> "Rulebook":
        from tablehand.assistant.rulebook.search import Rulebook

        named = self.settings.house_rules
        return Rulebook(self.game.key, named or self.campaign.path.with_suffix(".md"), required=named is not None)

    @cached_property
    def agent(self) -> "Agent":
        from tablehand.assistant.agent.agent import Agent

        return Agent(self)

    def subscribe(self, callback: Callable[[Event], None]) -> None:
        """The callback runs on whichever thread has news, so it must be quick."""
        self._subscribers.append(callback)

    def publish(self, event: Event) -> None:
        for callback in self._subscribers:
            callback(event)

    def notify(self, text: str) -> None:
        self.publish(Notice(text))

    def call(self, *calls: Call, dry_run: bool = False) -> Answer:
        with self.lock:
            return self._act(Utterance("", dry_run=dry_run), Reading(calls), "direct")

    def settle(self, *, accept: bool) -> Answer:
        """A button's yes or no to what is pending."""
        with self.lock:
            pending = self.dialogue.waiting(self.campaign.clock())
            calls = pending.calls if pending and accept else ()
            return self._act(Utterance(""), Reading(calls, declined=not calls, answers_pending=True), "direct")

    def preview(self, utterance: Utterance) -> Reading:
        """What the words would mean now. It draws no dice, writes nothing and says nothing."""
        if len(utterance.text) > MAX_TEXT_LENGTH:
            raise TablehandError(f"That is over {MAX_TEXT_LENGTH:,} characters long: say it in smaller parts.")
        with self.lock:
            self.campaign.refresh()
            return self.listener.read(utterance) if utterance.text.strip() else Reading(chatter=True)

    def say(self, utterance: Utterance) -> Answer:
        return self.submit(utterance).result()

    def submit(self, utterance: Utterance) -> "Future[Answer]":
        """What the listener can settle is done on return. A model answers later, while play goes on."""
        with self.lock:
            reading = self.preview(utterance)
            if self._needs_model(utterance, reading):
                return self.agent.submit(utterance, reading)
            done: Future[Answer] = Future()
            done.set_result(self._act(utterance, reading, "local"))
            return done

    def conclude(self, utterance: Utterance, answer: Answer, *, settled: bool = False) -> Answer:
        """Remember an answer and tell the front ends."""
        if not utterance.dry_run:
            with self.lock:
                self.dialogue.remember(utterance, answer, self.campaign.clock(), settled=settled)
                self.publish(answer)
        return answer

    def vocabulary(self) -> list[str]:
        """Words that a recogniser should expect, the likeliest first."""
        state = self.campaign.state
        people = [*state.characters, *state.npcs[-NPCS_IN_VOCABULARY:]]
        players = [character.player for character in state.characters if character.player]
        terms = [name for kind in self.game.slot_kinds for _, name in state.spellings(kind)]
        return list(dict.fromkeys([*(word for p in people for word in (p.name, *p.aliases)), *players, *terms]))

    def warm(self) -> None:
        """Load what the first sentence would otherwise wait for."""
        if self._warm:
            return
        self._warm = True
        from tablehand.assistant.embedding import shared_embedder

        if isinstance(trouble := shared_embedder(), TablehandError):
            self.notify(f"{trouble} Until then, only plain phrasings are understood.")
        with self.lock:
            self.listener.warm()
            if problem := self.rulebook.warm(self.game.entries(self.campaign.state)):
                self.notify(problem)
        if self.settings.uses_model:
            self.agent.warm()
        gc.freeze()  # or every full collection walks all that was just loaded, in the middle of some reply

    def close(self) -> None:
        self._cancel_request()
        self.campaign.close()

    def _needs_model(self, utterance: Utterance, reading: Reading) -> bool:
        if not self.settings.uses_model or reading.declined:
            return False
        if reading.answers_pending:
            # A solo GM that called for real dice goes on to tell what they mean.
            asked = self.dialogue.exchanges[-1].answer if self.dialogue.exchanges else Answer()
            called_for_dice = asked.route == "llm" and asked.question and asked.question.argument == "dice"
            return self.game.solo and bool(called_for_dice)
        if not utterance.text.strip() or (reading.chatter and (utterance.overheard or utterance.spoken)):
            return False
        tools = [self.game.tool(call.tool) for call in reading.calls]
        if any(tool.person_only for tool in tools) or any(call.amends is not None for call in reading.calls):
            return False  # a model would be refused these
        if self.settings.interpreter == "llm" or (self.game.solo and self._is_for_the_gm(utterance, reading)):
            return True
        # What is typed to us is meant for us, even if it reads as chatter.
        return not (reading.calls or reading.question)

    def _is_for_the_gm(self, utterance: Utterance, reading: Reading) -> bool:
        """A lone player's story, and a question that the rules have no answer to."""
        if [call.tool for call in reading.calls] == ["lookup_rule"] and not utterance.overheard:
            (found,) = self.campaign.play(reading.calls, mode=Mode.DRY_RUN)
            return found.ok and not found.to_json()["result"]["entries"]
        return reading.story

    def _act(self, utterance: Utterance, reading: Reading, route: Route) -> Answer:
        if not utterance.dry_run and any(call.tool == "undo" for call in reading.calls) and self._cancel_request():
            remark = "Cancelled the model's request; nothing was changed."
            return self.conclude(utterance, replies.compose(self.game, utterance, route, remark=remark))
        if reading.story and self.game.solo and not (utterance.dry_run or utterance.overheard):
            self.campaign.tell("player", utterance.text)
        records: Sequence[Record] = ()
        if reading.calls:
            mode = Mode.DRY_RUN if utterance.dry_run else Mode.KEEP
            last_step = next((record.step for record in self.dialogue.last_step), None)
            records = self.campaign.play(reading.calls, mode=mode, heard=utterance.text, last_step=last_step)
        answer = replies.compose(
            self.game,
            utterance,
            route,
            records,
            proposed=reading.proposed,
            question=reading.question,
            remark=self._remark(utterance, reading),
        )
        return self.conclude(utterance, answer, settled=reading.declined or reading.answers_pending)

    def _remark(self, utterance: Utterance, reading: Reading) -> str:
        if utterance.overheard:
            return ""
        if reading.declined:
            return "Left as it was."
        understood = reading.calls or reading.proposed or reading.question or reading.chatter or reading.story
        return "" if understood else self.listener.hint(utterance)

    def _cancel_request(self) -> bool:
        return "agent" in vars(self) and self.agent.cancel()

    def _search(self, question: str, entries: Sequence[Entry]) -> list[tuple[str, Passage]]:
        return self.rulebook.search(question, entries)
