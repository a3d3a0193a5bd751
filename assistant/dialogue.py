"""The one memory of the conversation, shared by the listener, the agent and the page."""

from collections import deque
from dataclasses import dataclass, field, replace
from typing import Literal

from tablehand.assistant.messages import Answer, Utterance
from tablehand.rules.errors import OutOfTurn
from tablehand.tools.calls import Call, Question, Record

PENDING_LIFE_S = 300
OVERHEARD_YES_S = 8
FRESH_S = 45
FRESH_TURNS = 3
FLOOR_TURNS = 12
EXCHANGES_KEPT = 8
RUN_ON_CHARACTERS = 200


@dataclass(frozen=True)
class Pending:
    kind: Literal["proposal", "question", "overrule"]
    calls: tuple[Call, ...]  # what a yes, or "do it anyway", would run
    question: Question | None
    owner: str | None  # the speaker whose words brought it about
    at: float
    turn: int


@dataclass(frozen=True)
class Exchange:
    utterance: Utterance
    answer: Answer
    at: float
    turn: int


@dataclass
class Dialogue:
    turn: int = 0  # counts everything heard or called, ignored talk included
    pending: Pending | None = None
    exchanges: deque[Exchange] = field(default_factory=lambda: deque(maxlen=EXCHANGES_KEPT))  # no ignored talk
    last_heard: Utterance | None = None  # even if ignored, but only until the next: that may be the rest of it
    last_step: tuple[Record, ...] = ()  # in order: `Call.amends` is an index into this
    last_step_at: float = 0
    last_step_turn: int = 0

    def waiting(self, now: float) -> Pending | None:
        return self.pending if self.pending and now - self.pending.at <= PENDING_LIFE_S else None

    def takes_yes(self, utterance: Utterance, now: float) -> bool:
        """Whether a bare yes now can only mean what is pending. People say "yeah" to each other all the time."""
        pending = self.waiting(now)
        if pending is None:
            return False
        return not utterance.overheard or (pending.turn == self.turn and now - pending.at <= OVERHEARD_YES_S)

    def is_fresh(self, then: Pending | Exchange, now: float) -> bool:
        """Whether people who are talking among themselves would still have it in mind."""
        return self.turn - then.turn < FRESH_TURNS and now - then.at <= FRESH_S

    def has_the_floor(self, name: str | None) -> bool:
        """Whether an overheard "I" or "you" can still be taken for them, or the talk has long moved on."""
        theirs = (e.turn for e in self.exchanges if any(r.call.args.get("character") == name for r in e.answer.calls))
        return self.turn - max(theirs, default=0) <= FLOOR_TURNS

    def run_on(self, utterance: Utterance) -> Utterance | None:
        """This utterance and the last as one, if it may be the rest of that."""
        earlier = self.last_heard
        if not (utterance.continues and earlier and earlier.text and earlier.speaker == utterance.speaker):
            return None
        text = f"{earlier.text[-RUN_ON_CHARACTERS:].rstrip('.… ')}, {utterance.text}"
        overheard, doubtful = earlier.overheard and utterance.overheard, earlier.doubtful | utterance.doubtful
        whole = replace(utterance, text=text, overheard=overheard, doubtful=doubtful, continues=False)
        return replace(whole, contested=earlier.contested or utterance.contested)

    def remember(self, utterance: Utterance, answer: Answer, now: float, *, settled: bool) -> None:
        self.turn += 1
        self.last_heard = self.run_on(utterance) or utterance
        if answer.calls or answer.reply:
            self.exchanges.append(Exchange(utterance, answer, now, self.turn))
        stepped = [record for record in answer.calls if record.step is not None]
        if stepped:
            self._remember_step([record for record in stepped if record.step == stepped[-1].step], now)
        if pending := self._left_pending(utterance, answer, now):
            self.pending = pending
        elif stepped or settled:
            self.pending = None

    def _remember_step(self, records: list[Record], now: float) -> None:
        corrected = {record.call.amends: record for record in records if record.call.amends is not None}
        earlier = [corrected.get(index, record) for index, record in enumerate(self.last_step)] if corrected else []
        self.last_step = (*earlier, *(record for record in records if record.call.amends is None))
        self.last_step_at, self.last_step_turn = now, self.turn

    def _left_pending(self, utterance: Utterance, answer: Answer, now: float) -> Pending | None:
        if answer.question:
            return Pending("question", (), answer.question, utterance.speaker, now, self.turn)
        if answer.proposed:
            return Pending("proposal", answer.proposed, None, utterance.speaker, now, self.turn)
        if blocked := [r.call.with_args(overrule=True) for r in answer.calls if isinstance(r.outcome, OutOfTurn)]:
            return Pending("overrule", tuple(blocked), None, utterance.speaker, now, self.turn)
        return None
