"""`tablehand pipe`: one JSON object a line in, one out."""

import codecs
import logging
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import from_json, to_json

from tablehand.assistant.messages import Answer, Utterance
from tablehand.assistant.table import Table
from tablehand.rules.errors import TablehandError
from tablehand.tools.calls import Call, Json
from tablehand.tools.registry import faults

MAX_LINE_BYTES = 200_000
EXAMPLE = 'send one object a line, such as {"say": "roll 2d6"}'


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")

    call: str | None = None
    args: dict[str, Any] | None = None
    say: str | None = None
    audio: Path | None = None
    speaker: str | None = None
    overheard: bool | None = None
    dry_run: bool | None = None

    @model_validator(mode="after")
    def _asks_for_one_thing(self) -> Self:
        if sum(value is not None for value in (self.call, self.say, self.audio)) != 1:
            raise ValueError('should hold exactly one of "call", "say" and "audio"')
        return self


def serve(table: Table, source: IO[bytes], sink: IO[bytes]) -> None:
    for number, line in enumerate(_lines(source), start=1):
        response = respond(table, line)
        write(sink, response | {"line": number} if "error" in response else response)


def respond(table: Table, line: bytes) -> Json:
    try:
        return answer(table, parse(line)).to_json()
    except TablehandError as error:
        return {"error": str(error)}
    except Exception:  # a fault of ours must not end someone's game
        logging.getLogger(__name__).exception("Fault while answering a request")
        return {"error": "Tablehand hit a fault of its own: please report it with what stderr shows."}


def parse(line: bytes) -> Request:
    if len(line) > MAX_LINE_BYTES:
        raise TablehandError(f"That line is over {MAX_LINE_BYTES:,} bytes: send less at a time.")
    try:
        return Request.model_validate(from_json(line.removeprefix(codecs.BOM_UTF8), allow_inf_nan=False))
    except ValidationError as error:
        raise TablehandError(f"That is no request, as {faults(error)}: {EXAMPLE}.") from None
    except ValueError as error:
        cause = re.sub(r"line \d+ ", "", str(error))
        raise TablehandError(f"That line is not JSON in UTF-8 ({cause}): {EXAMPLE}.") from None


def answer(table: Table, request: Request) -> Answer:
    overheard, dry_run = bool(request.overheard), bool(request.dry_run)
    if request.call is not None:
        return table.call(Call(request.call, request.args or {}), dry_run=dry_run)
    table.warm()
    if request.audio is None:
        return table.say(Utterance(request.say or "", request.speaker, overheard, dry_run))
    from tablehand.assistant.voice.clips import hear_clip

    return hear_clip(table, request.audio, speaker=request.speaker, overheard=overheard, dry_run=dry_run)


def write(sink: IO[bytes], message: Json) -> None:
    sink.write(to_json(message, ensure_ascii=True, inf_nan_mode="null") + b"\n")
    sink.flush()


def _lines(source: IO[bytes]) -> Iterator[bytes]:
    """An overlong line is cut just past the limit, and the rest of it is never held in memory."""
    while line := source.readline(MAX_LINE_BYTES + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = source.readline(MAX_LINE_BYTES)
