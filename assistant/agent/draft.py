"""A turn's calls, tried on a scratch copy of the campaign and kept together or not at all."""

from collections.abc import Sequence

from tablehand.assistant.agent.endpoint import ModelTrouble
from tablehand.assistant.messages import Utterance
from tablehand.tools.calls import Call, Record, Result
from tablehand.tools.campaign import Campaign, Mode

OVERTAKEN = "The table changed while the model was answering: say it again."


class Draft:
    def __init__(self, campaign: Campaign, utterance: Utterance) -> None:
        self._campaign = campaign
        self._utterance = utterance
        self.records: list[Record] = []  # those that the rules allowed
        self._revision: int | None = None  # the campaign's, when the first call was drafted
        self._sheets: dict[tuple[str, int, int], Result | None] = {}

    def add(self, call: Call) -> Record:
        if not self.records:
            self._revision = self._campaign.refresh()
        record = self._try(call)[-1]
        if record.ok:
            self.records.append(record)
        else:
            self._put_back([record])
        return record

    def sheet(self, name: str) -> Result | None:
        key = (name, len(self.records), self._campaign.refresh())
        if key not in self._sheets:
            outcome = self._try(Call("get_status", {"character": name}))[-1].outcome
            self._sheets[key] = outcome if isinstance(outcome, Result) else None
        return self._sheets[key]

    def check(self, *, word_for_word: bool) -> None:
        """If play went on meanwhile, narration needs the very results that it was written for; bookkeeping does not."""
        if not self.records or self._campaign.refresh() == self._revision:
            return
        for before, now in zip(self.records, self._try(), strict=True):
            if not now.ok or (word_for_word and before.step and before.text != now.text):
                raise ModelTrouble(OVERTAKEN)

    def commit(self) -> list[Record]:
        if self._utterance.dry_run or not self.records:
            return self.records
        calls = [record.call for record in self.records]
        kept = self._campaign.play(calls, mode=Mode.ALL_OR_NOTHING, actor="model", heard=self._utterance.text)
        if not all(record.ok for record in kept):
            raise ModelTrouble(OVERTAKEN)
        self.records = []
        return kept

    def withdraw(self) -> None:
        """The next roll gets these dice, so that a failure is no second chance."""
        self._put_back(self.records)
        self.records = []

    def _try(self, *more: Call) -> list[Record]:
        mode = Mode.DRY_RUN if self._utterance.dry_run else Mode.SCRATCH
        return self._campaign.play([*(record.call for record in self.records), *more], mode=mode, actor="model")

    def _put_back(self, records: Sequence[Record]) -> None:
        if not self._utterance.dry_run:
            self._campaign.dice.put_back(draw for record in records for draw in record.call.draws)
