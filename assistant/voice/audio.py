"""Sound as 16 kHz mono samples, from any rate, channel count or file format."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from numpy.typing import NDArray

from tablehand.rules.errors import TablehandError

Samples = NDArray[np.float32]

RATE_HZ = 16_000
SILENCE_DB = -100.0
NO_SAMPLES: Samples = np.zeros(0, np.float32)
# Demuxers by name: left open, FFmpeg would also follow playlists to other files and to the network.
FORMATS = "wav,mp3,mov,ogg,flac,matroska,aac,aiff"


class UnreadableAudio(TablehandError):
    pass


def level_db(samples: Samples) -> float:
    return max(SILENCE_DB, 10 * float(np.log10(np.mean(np.square(samples)) + 1e-12)))


def to_pcm16(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * np.iinfo(np.int16).max).astype("<i2").tobytes()


class Resampler:
    """Keeps its filter's state, so that consecutive blocks join without a click."""

    def __init__(self) -> None:
        self._resampler = av.AudioResampler(format="flt", layout="mono", rate=RATE_HZ)

    def convert(self, frame: av.AudioFrame | None) -> Samples:
        blocks = [block.to_ndarray()[0] for block in self._resampler.resample(frame)]
        return np.clip(np.nan_to_num(np.concatenate([NO_SAMPLES, *blocks], dtype=np.float32)), -1, 1)

    def convert_mono(self, samples: Samples, rate_hz: int) -> Samples:
        frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples)[None], format="flt", layout="mono")
        frame.sample_rate = rate_hz
        return self.convert(frame)


def duration_s(path: Path) -> float | None:
    """As the file's header states it, if it does."""
    with _open(path) as container:
        return container.duration / av.time_base if container.duration else None


def read_blocks(path: Path) -> Iterator[Samples]:
    """A block at a time, so that a recording of any length takes the same memory."""
    with _open(path) as container:
        resampler = Resampler()
        for frame in container.decode(audio=0):
            yield resampler.convert(frame)
        yield resampler.convert(None)


@contextmanager
def _open(path: Path) -> Iterator[InputContainer]:
    try:
        if not path.is_file():
            raise UnreadableAudio(f"There is no audio file at {path}: check the path.")
        with path.open("rb") as file, av.open(file, "r", options={"format_whitelist": FORMATS}) as container:
            if not container.streams.audio:
                raise UnreadableAudio(f"{path} has no sound track: give a wav, mp3, m4a, ogg or flac file.")
            yield container
    except (av.FFmpegError, OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "damaged"
        raise UnreadableAudio(
            f"Could not read {path} as audio ({reason}): give an intact wav, mp3, m4a, ogg or flac file."
        ) from error
