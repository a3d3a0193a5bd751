"""Finds where the nearest voice starts and stops in a stream of frames."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from tablehand.assistant.voice.audio import Samples, level_db
from tablehand.assistant.voice.detector import FRAME_S, VoiceDetector

ONSET_PROBABILITY = 0.5
VOICED_PROBABILITY = 0.35
SHORTEST_SPEECH_S = 0.12
LEAD_FRAMES = 10  # the detector is late on a soft first sound
TAIL_FRAMES = 8
ROOM_FRAMES = round(10 / FRAME_S)
FLOOR_PERCENTILE = 10
SPEECH_RANGE_DB = 32  # quieter than this below the loudest syllable is breath or reverberation
ABOVE_FLOOR_DB = 11  # people talking in the background stay within this of the room's floor
SYLLABLE_RANGE_DB = 12  # this close to the loudest syllable is speech however loud the room is
CUT_FRAMES = 5


@dataclass(frozen=True)
class Stretch:
    """Speech with a margin around it. Times count from the start of the stream and leave the margin out."""

    samples: Samples
    start_s: float
    end_s: float
    contrast_db: float  # between its loud and quiet moments: wide for one near voice, narrow for a crowd
    margin_end_s: float = 0.0

    @property
    def seconds(self) -> float:
        return self.end_s - self.start_s


class Segmenter:
    def __init__(self) -> None:
        self._detector = VoiceDetector()
        self._room: deque[float] = deque(maxlen=ROOM_FRAMES)
        self._frames: list[Samples] = []
        self._levels: list[float] = []
        self._probabilities: list[float] = []
        self._voiced = np.zeros(0, np.intp)
        self._dropped = 0
        self.murmuring = False  # the pause is full of other, fainter voices

    def push(self, frame: Samples) -> None:
        self._frames.append(frame)
        self._levels.append(level_db(frame))
        self._probabilities.append(self._detector.probability(frame))
        self._room.append(self._levels[-1])
        self._find_voice()
        self._drop((self._voiced[0] if self.open else len(self._frames)) - LEAD_FRAMES)

    @property
    def open(self) -> bool:
        return len(self._voiced) > 0

    @property
    def clock_s(self) -> float:
        return (self._dropped + len(self._frames)) * FRAME_S

    @property
    def end_s(self) -> float:
        return (self._dropped + int(self._voiced[-1]) + 1) * FRAME_S

    @property
    def pause_s(self) -> float:
        return self.clock_s - self.end_s

    @property
    def speech_s(self) -> float:
        return int(self._voiced[-1] + 1 - self._voiced[0]) * FRAME_S

    def peek(self) -> Stretch | None:
        """The speech so far, unless it is too brief to be a word."""
        return self._stretch(int(self._voiced[-1]) + 1, TAIL_FRAMES)

    def close(self) -> None:
        self._drop(max(int(self._voiced[-1]) + 1, len(self._frames) - LEAD_FRAMES))
        self._find_voice()

    def cut(self) -> Stretch | None:
        """Gives up the first part of unbroken speech, as far as the quietest moment of its second half."""
        skipped = len(self._levels) // 2
        loudness = np.convolve(self._levels[skipped:], np.ones(CUT_FRAMES), "valid")
        lull = skipped + int(loudness.argmin())
        end = lull + int(np.argmin(self._levels[lull : lull + CUT_FRAMES]))  # a lull can hold a soft consonant
        stretch = self._stretch(end, 0)
        self._drop(end)
        self._find_voice()
        return stretch

    def _find_voice(self) -> None:
        """Judged afresh at each frame, because a near voice shows that what came before it was background."""
        levels, probabilities = np.array(self._levels), np.array(self._probabilities)
        sure = probabilities > ONSET_PROBABILITY
        if not sure.any():
            self._voiced = np.zeros(0, np.intp)
            return
        peak = levels[sure].max()
        floor = sorted(self._room)[len(self._room) * FLOOR_PERCENTILE // 100]
        above_room = min(floor + ABOVE_FLOOR_DB, peak - SYLLABLE_RANGE_DB)
        self.murmuring = bool(above_room > peak - SPEECH_RANGE_DB and probabilities[-1] > VOICED_PROBABILITY)
        loud = levels >= max(above_room, peak - SPEECH_RANGE_DB)
        self._voiced = np.flatnonzero(loud & (probabilities > VOICED_PROBABILITY))

    def _stretch(self, end: int, tail: int) -> Stretch | None:
        if np.count_nonzero(self._voiced < end) * FRAME_S < SHORTEST_SPEECH_S:
            return None
        start = int(self._voiced[0])
        quiet, loud = np.percentile(self._levels[start:end], [FLOOR_PERCENTILE, 100 - FLOOR_PERCENTILE])
        return Stretch(
            samples=np.concatenate(self._frames[: end + tail]),
            start_s=(self._dropped + start) * FRAME_S,
            end_s=(self._dropped + end) * FRAME_S,
            contrast_db=float(loud - quiet),
            margin_end_s=(self._dropped + min(end + tail, len(self._frames))) * FRAME_S,
        )

    def _drop(self, count: int) -> None:
        if count > 0:
            del self._frames[:count], self._levels[:count], self._probabilities[:count]
            self._voiced = self._voiced[self._voiced >= count] - count
            self._dropped += int(count)
