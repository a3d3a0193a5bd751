"""What goes into the table's entry point, and what comes out."""

from dataclasses import dataclass
from typing import Literal

from tablehand.tools.calls import Call, Json, Question, Record

Route = Literal["direct", "local", "llm"]


@dataclass(frozen=True)
class Utterance:
    text: str
    speaker: str | None = None  # who "I" is: a character or a player
    overheard: bool = False
    dry_run: bool = False
    spoken: bool = False
    doubtful: frozenset[str] = frozenset()  # lower-case words that the recogniser is unsure of
    contested: bool = False  # a wording nearly as likely would be another command
    continues: bool = False  # it began so soon after the last utterance that it may be the rest of it


@dataclass(frozen=True)
class Reading:
    """What the listener makes of an utterance. With nothing set, it could not tell."""

    calls: tuple[Call, ...] = ()
    proposed: tuple[Call, ...] = ()
    question: Question | None = None
    chatter: bool = False  # sure that it is no instruction, or only repeats what was just done
    declined: bool = False  # a no to what was pending
    answers_pending: bool = False  # the calls complete or confirm what was pending
    story: bool = False  # fiction, which a solo game keeps in its journal
    unfinished: bool = False  # the start of a command, so more words are worth waiting for


@dataclass(frozen=True)
class Answer:
    heard: str = ""
    route: Route = "local"
    calls: tuple[Record, ...] = ()
    proposed: tuple[Call, ...] = ()
    question: Question | None = None
    reply: str = ""
    narration: str = ""  # the part of the reply that a model wrote, already sent piece by piece as `Narration`
    spoken: bool = False  # it answers speech

    @property
    def unstreamed(self) -> str:
        """The reply less its narration, which a front end has shown already."""
        return self.reply.replace(self.narration, "", 1).strip()

    def to_json(self) -> Json:
        return {
            "heard": self.heard,
            "route": self.route,
            "calls": [record.to_json() for record in self.calls],
            "proposed": [call.to_json() for call in self.proposed],
            "question": self.question.text if self.question else None,
            "reply": self.reply,
        }


@dataclass(frozen=True)
class Narration:
    """One checked sentence of a model's reply, ahead of its `Answer`."""

    text: str


@dataclass(frozen=True)
class Notice:
    """News that answers nothing, such as an unplugged microphone."""

    text: str


Event = Answer | Narration | Notice
