"""One utterance from an audio file, heard as the microphone would hear it."""

from dataclasses import replace
from functools import partial, reduce
from pathlib import Path

from tablehand.assistant.messages import Answer, Utterance
from tablehand.assistant.table import Table
from tablehand.assistant.voice.addressing import utterance_of
from tablehand.assistant.voice.audio import RATE_HZ, UnreadableAudio, read_blocks
from tablehand.assistant.voice.heard import Heard
from tablehand.assistant.voice.hearing import Hearing
from tablehand.assistant.voice.primer import primer
from tablehand.assistant.voice.transcriber import load_transcriber

LONGEST_CLIP_S = 120


def hear_clip(
    table: Table, path: Path, *, speaker: str | None = None, overheard: bool = False, dry_run: bool = False
) -> Answer:
    blocks, length = [], 0
    for block in read_blocks(path):
        blocks.append(block)
        length += len(block)
        if length > LONGEST_CLIP_S * RATE_HZ:
            raise UnreadableAudio(
                f"{path} is over {LONGEST_CLIP_S} seconds long: give it to `tablehand listen` instead."
            )

    def utterance(heard: Heard) -> Utterance:
        return replace(utterance_of(table, heard, overheard=overheard), speaker=speaker, dry_run=dry_run)

    transcriber = load_transcriber(table.settings, table.notify)
    hearing = Hearing(transcriber, partial(primer, table), lambda heard: table.preview(utterance(heard)))
    pieces = [heard for block in blocks for heard in hearing.feed(block)]
    pieces += hearing.finish()
    return table.say(utterance(reduce(Heard.followed_by, pieces))) if pieces else Answer(spoken=True)
