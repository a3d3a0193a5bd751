"""What was heard and done, oldest first. Only the newest entries are read, however long the log is."""

from collections import deque
from itertools import count

from tablehand.assistant import replies
from tablehand.assistant.messages import Answer, Event, Narration, Notice
from tablehand.rules.dice import SIDES
from tablehand.tools.calls import Json
from tablehand.tools.campaign import Campaign
from tablehand.tools.common.retelling import retold
from tablehand.tools.journal import Writing
from tablehand.tools.log import LoggedCall, Step
from tablehand.tools.registry import Effect
from tablehand.tools.wording import sentences

ENTRIES_SHOWN = 60
PUBLIC_STEPS_SHOWN = 12
DICE_DRAWN = 12

Place = tuple[int, int, int]
"""Where an entry goes: after which step, after which piece of story, and in what order after that."""


class Feed:
    """The GM's. Steps and story come from the campaign; answers that saved nothing last as long as the process."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._remarks: deque[tuple[Place, Json]] = deque(maxlen=ENTRIES_SHOWN)
        self._serials = count(1)
        self.draft = ""  # a model's reply so far
        self.ignored = ""  # the last speech that got no reply

    def hear(self, event: Event) -> None:
        match event:
            case Notice(text):
                self._remark({"kind": "notice", "text": text})
            case Narration(text):
                self.draft = f"{self.draft} {text}".strip()
            case Answer():
                self._hear_answer(event)

    def entries(self) -> list[Json]:
        """Call this while reading the campaign."""
        campaign = self._campaign
        to_undo = campaign.log.standing(1)
        steps = {step.id: step for step in (*_told(campaign, ENTRIES_SHOWN), *to_undo)}
        story = campaign.journal.latest(ENTRIES_SHOWN, "player", "narrator")
        placed = [
            *(((step.id, 0, 0), _step(step)) for step in steps.values()),
            *(((writing.step, writing.id, 0), _story(writing)) for writing in story),
            *self._remarks,
        ]
        entries = [entry for _, entry in sorted(placed, key=lambda pair: pair[0])]
        undo_key = _step_key(to_undo[0]) if to_undo else None
        kept = [entry for entry in entries[:-ENTRIES_SHOWN] if entry["key"] == undo_key] + entries[-ENTRIES_SHOWN:]
        redo_key = _step_key(steps[max(steps)]) if campaign.log.redoable(1) else None
        return [
            entry | {"undo": entry["key"] == undo_key, "redo": entry["key"] == redo_key}
            for entry in _without_repeats(kept)
        ]

    def _hear_answer(self, answer: Answer) -> None:
        if answer.reply or answer.route == "llm":
            self.draft = ""
        if answer.spoken:
            self.ignored = "" if answer.reply else answer.heard
            if not answer.reply:
                return
        stepped = any(record.step is not None for record in answer.calls)
        remark = {
            "kind": "answer" if all(record.ok for record in answer.calls) else "refusal",
            "heard": "" if stepped else answer.heard,
            "text": self._unsaid(answer),
            "passed_over": not answer.reply,
            "narration": self._unkept_narration(answer),
        }
        if remark["heard"] or remark["text"] or remark["narration"]:
            self._remark(remark)

    def _unsaid(self, answer: Answer) -> str:
        """The part of a reply that neither its step nor the buttons beneath the feed show."""
        shown = [record.text for record in answer.calls if record.step is not None]
        shown.append(replies.in_words(self._campaign.game, answer.proposed))
        return _less(answer.unstreamed, [*shown, answer.question.text if answer.question else ""])

    def _unkept_narration(self, answer: Answer) -> str:
        """A solo game's journal has the model's own sentences already, on either side of the step."""
        with self._campaign.reading():
            told = self._campaign.journal.latest(1, "narrator")
        if told and told[0].text.replace(".", "") in answer.narration.replace(".", ""):
            return sentences(r.text for r in answer.calls if r.step is None and r.text in answer.narration)
        return _less(answer.narration, [record.text for record in answer.calls if record.step is not None])

    def _remark(self, entry: Json) -> None:
        with self._campaign.reading():
            story = self._campaign.journal.latest(1, "player", "narrator")
            serial = next(self._serials)
            place = (self._campaign.log.last_id, story[0].id if story else 0, serial)
            self._remarks.append((place, entry | {"key": f"remark-{serial}"}))


def public_entries(campaign: Campaign) -> list[Json]:
    """Of a step, the players get its public text and the faces of its dice, and nothing else."""
    entries = [
        {"key": _step_key(step), "kind": "step", "lines": lines}
        for step in reversed(_told(campaign, ENTRIES_SHOWN))
        if (lines := [{"text": call.public_text, "dice": _dice(call)} for call in step.calls if call.public_text])
    ]
    return entries[-PUBLIC_STEPS_SHOWN:]


def _told(campaign: Campaign, limit: int) -> list[Step]:
    """Newest first. An undone step drops out, as the undo quotes it."""
    rewinds = {name for name, tool in campaign.game.tools.items() if tool.effect is Effect.REWINDS}
    return [step for step in campaign.log.latest(limit) if step.standing or step.calls[0].call.tool in rewinds]


def _step_key(step: Step) -> str:
    return f"step-{step.id}"


def _step(step: Step) -> Json:
    lines = [{"text": retold(call), "dice": _dice(call), "roll": _roll(call)} for call in step.calls]
    return {"key": _step_key(step), "kind": "step", "heard": step.heard, "lines": lines, "by": step.actor}


def _story(writing: Writing) -> Json:
    field = "heard" if writing.kind == "player" else "narration"
    return {"key": f"story-{writing.id}", "kind": "story", field: writing.text}


def _dice(call: LoggedCall) -> list[Json]:
    faces = call.data.get("dice") or []
    sides = call.data.get("sides") or [SIDES] * len(faces)
    return [{"sides": each, "face": face} for each, face in zip(sides, faces, strict=True)][:DICE_DRAWN]


def _roll(call: LoggedCall) -> Json | None:
    """A roll's plain values, from which a game's panel words its verdict."""
    if "total" not in call.data:
        return None
    return {name: value for name, value in call.data.items() if not isinstance(value, list | dict)}


def _less(text: str, parts: list[str]) -> str:
    for part in parts:
        text = text.replace(part, "", 1)
    return text.strip()


def _without_repeats(entries: list[Json]) -> list[Json]:
    """A solo player's words are kept as story, and again with the step or answer that follows them."""
    told = None
    kept = []
    for entry in entries:
        if entry["kind"] == "story":
            told = entry.get("heard", told)
        elif told and entry.get("heard") == told:
            entry, told = entry | {"heard": ""}, None
        if any(entry.get(field) for field in ("heard", "lines", "text", "narration")):
            kept.append(entry)
    return kept
