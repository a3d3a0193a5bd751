"""What became of each of a turn's calls: drafted, proposed or refused."""

from collections.abc import Sequence
from dataclasses import replace

from tablehand.assistant.agent.draft import Draft
from tablehand.assistant.agent.endpoint import ModelTrouble
from tablehand.assistant.agent.guard import Guard, Verdict
from tablehand.assistant.agent.parsing import MALFORMED, Parsed
from tablehand.rules.errors import MissingDetail, Refusal
from tablehand.tools.calls import Call, Record, Result
from tablehand.tools.registry import Effect

MAX_CORRECTIONS = 1
CORRECTABLE = MALFORMED | {"not_stated", "left_out", "bad_wording"}
TOLD = {
    Verdict.REPEAT: "Not run: that is already done, and its result stands.",
    Verdict.PROPOSE: "Not done: nobody stated it, so it is put to them as a yes or no. Do not treat it as done.",
}


class Docket:
    def __init__(self, draft: Draft) -> None:
        self.proposed: list[Call] = []
        self.wants_correction = False  # the last reply held a mistake that the model may put right
        self._draft = draft
        self._refused: list[tuple[int, Record]] = []  # each with how many calls were drafted before it
        self._corrections = 0
        self._looks = 0

    def __len__(self) -> int:
        return len(self._draft.records) + len(self.proposed) + len(self._refused)

    @property
    def changes(self) -> int:
        """The calls that were more than a look at the table or the book, whatever became of them."""
        return len(self) - self._looks

    @property
    def asks_a_person(self) -> bool:
        return any(isinstance(record.outcome, MissingDetail) for _, record in self._refused)

    def take(self, calls: Sequence[Parsed], guard: Guard) -> list[str]:
        """One reply's calls. What comes back is for the model, a line for each."""
        before = len(self._refused)
        malformed = any(call.is_malformed for call in calls)
        alone = sum(1 for call in calls if call.tool and call.tool.effect is not Effect.READS) == 1
        results = [self._send_back(call) if malformed else self._try(call, guard, alone=alone) for call in calls]
        mistaken = any(_is_correctable(record) for _, record in self._refused[before:])
        self._corrections += mistaken
        self.wants_correction = mistaken and self._corrections <= MAX_CORRECTIONS
        if malformed and not self.wants_correction:
            raise ModelTrouble("The model made a tool call that cannot run: try again, or choose another model.")
        return results

    def in_order(self, kept: Sequence[Record]) -> list[Record]:
        """The kept calls among the refusals, less those that the model put right or earned twice."""
        tools = [call.tool for call in (*(record.call for record in kept), *self.proposed)]
        standing = {
            record.text: (at, False, record)
            for at, record in self._refused
            if not (_is_correctable(record) and record.call.tool in tools[at:])
        }
        allowed = [(at, True, _without_offers_taken(record, tools[at + 1 :])) for at, record in enumerate(kept)]
        return [record for *_, record in sorted([*standing.values(), *allowed], key=lambda entry: entry[:2])]

    def _send_back(self, parsed: Parsed) -> str:
        """None of a reply's calls runs if one is malformed: the rest would be half of what was meant."""
        if parsed.refusal and parsed.is_malformed:
            return self._refuse(Record(parsed.call, parsed.refusal))
        return "Not run: send it again with the rest."

    def _try(self, parsed: Parsed, guard: Guard, *, alone: bool) -> str:
        if parsed.tool is None:
            assert parsed.refusal is not None
            return self._refuse(Record(parsed.call, parsed.refusal))
        try:
            call = guard.prepared(parsed.tool, parsed.call)
            verdict = guard.judge(parsed.tool, call, self._draft.records, alone=alone)
        except Refusal as refusal:
            return self._refuse(Record(parsed.call, refusal))
        if verdict is Verdict.RUN:
            record = self._draft.add(call)
            self._looks += record.ok and parsed.tool.effect is Effect.READS
            return record.text if record.ok else self._refuse(record)
        if verdict is Verdict.PROPOSE and parsed.refusal and not self.proposed:
            # Not as a question, whose answer would run the call.
            return self._refuse(Record(call, Refusal("unknown_name", str(parsed.refusal))))
        if verdict is Verdict.PROPOSE and call not in self.proposed:
            self.proposed.append(call)
        return TOLD[verdict]

    def _refuse(self, record: Record) -> str:
        self._refused.append((len(self._draft.records), record))
        return record.text


def _without_offers_taken(record: Record, later_tools: Sequence[str]) -> Record:
    """A result may offer a cost that the GM has gone on to impose."""
    assert isinstance(record.outcome, Result)
    offers = tuple(call for call in record.outcome.proposed if call.tool not in later_tools)
    return replace(record, outcome=replace(record.outcome, proposed=offers))


def _is_correctable(record: Record) -> bool:
    return isinstance(record.outcome, Refusal) and record.outcome.code in CORRECTABLE
