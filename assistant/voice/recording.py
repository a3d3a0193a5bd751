"""A recording's bookkeeping: rehearsed on a copy of the campaign, then applied with the same dice."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tablehand.assistant.messages import Answer
from tablehand.assistant.table import Table
from tablehand.assistant.voice.audio import RATE_HZ, Samples, duration_s, read_blocks
from tablehand.assistant.voice.doorkeeper import Doorkeeper
from tablehand.assistant.voice.hearing import Hearing
from tablehand.assistant.voice.primer import primer
from tablehand.assistant.voice.transcriber import load_transcriber
from tablehand.rules.errors import TablehandError
from tablehand.tools.calls import Call, Record
from tablehand.tools.campaign import Campaign


@dataclass(frozen=True)
class Moment:
    at_s: float
    answer: Answer

    @property
    def calls(self) -> list[Call]:
        """What changed the campaign, each with the dice that it drew."""
        return [record.call for record in self.answer.calls if record.step is not None]


@dataclass(frozen=True)
class Rehearsal:
    moments: list[Moment]  # no ignored talk
    began: float  # as if the recording had just ended, so that its timers run as they did
    last_step: int


def rehearse(table: Table, path: Path, progress: Callable[[float], None]) -> Rehearsal:
    """Changes nothing. `progress` gets the seconds of the recording that have been heard."""
    began, at_s = table.campaign.clock() - (duration_s(path) or 0), 0.0
    moments = []
    with tempfile.TemporaryDirectory() as folder:
        table.campaign.store.back_up(Path(folder) / "copy.db")
        campaign = Campaign(Path(folder) / "copy.db", dice=table.campaign.dice, clock=lambda: began + at_s)
        settings = table.settings.model_copy(update={"interpreter": "local", "listening": "open"})
        with closing(Table(campaign, settings)) as copy:
            copy.subscribe(lambda event: None if isinstance(event, Answer) else table.publish(event))
            last_step, doorkeeper = campaign.log.last_id, Doorkeeper(copy)
            hearing = Hearing(load_transcriber(settings, table.notify), partial(primer, copy), doorkeeper.read)
            for heard in hearing.replay(_blocks(path, progress)):
                at_s = heard.end_s
                if (utterance := doorkeeper.admit(heard)) and (answer := copy.say(utterance)).reply:
                    moments.append(Moment(heard.start_s, answer))
    return Rehearsal(moments, began, last_step)


def apply(table: Table, rehearsal: Rehearsal) -> list[Record]:
    campaign, clock = table.campaign, table.campaign.clock
    records: list[Record] = []
    with table.lock:
        with campaign.reading():
            if campaign.log.last_id != rehearsal.last_step:
                raise TablehandError(
                    "The campaign was played since that preview, so nothing was applied: run it again."
                )
        try:
            for moment in filter(lambda moment: moment.calls, rehearsal.moments):
                campaign.clock = partial(float, min(clock(), rehearsal.began + moment.at_s))
                last_step = next((record.step for record in reversed(records) if record.step), None)
                records += campaign.play(moment.calls, heard=moment.answer.heard, last_step=last_step)
        finally:
            campaign.clock = clock
    return records


def _blocks(path: Path, progress: Callable[[float], None]) -> Iterator[Samples]:
    count = 0
    for block in read_blocks(path):
        yield block
        count += len(block)
        progress(count / RATE_HZ)
