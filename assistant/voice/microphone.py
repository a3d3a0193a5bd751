"""A microphone at its own rate and channel count, delivered as 16 kHz mono. Sound is only ever in memory."""

from collections.abc import Callable
from typing import Any

import numpy as np

from tablehand.assistant.voice.audio import Resampler, Samples
from tablehand.assistant.voice.portaudio import Device, NoSound, choose_microphone, microphones, rescan, sounddevice

BLOCK_S = 0.016
MOST_REAL_CHANNELS = 16  # a sound server offers 32 or more, all made from the same one or two
STEREO = 2


class Microphone:
    def __init__(self, wanted: str | None, deliver: Callable[[Samples, bool], None]) -> None:
        """`deliver` gets each block, and whether sound was lost before it, on PortAudio's thread."""
        self._wanted = wanted
        self._deliver = deliver
        self._stream: Any = None

    def open(self) -> Device:
        library = sounddevice()
        device = choose_microphone(self._wanted, microphones())
        resampler = Resampler()

        def receive(block: Samples, _count: int, _time: Any, status: Any) -> None:
            self._deliver(resampler.convert_mono(np.mean(block, axis=1), device.rate_hz), status.input_overflow)

        try:
            self._stream = library.InputStream(
                samplerate=device.rate_hz,
                blocksize=round(BLOCK_S * device.rate_hz),
                device=device.number,
                channels=device.channels if device.channels <= MOST_REAL_CHANNELS else STEREO,
                dtype="float32",
                callback=receive,
            )
            self._stream.start()
        except library.PortAudioError as error:
            self.close()
            raise NoSound(
                f"Could not open the microphone {device.name} ({error.args[0]}): "
                "close whatever is using it, or choose another from `tablehand devices`."
            ) from error
        if self._wanted:
            self._wanted = device.name  # numbers shift when devices come and go
        return device

    def reopen(self) -> bool:
        self.close()
        try:
            rescan()
            self.open()
        except (NoSound, sounddevice().PortAudioError):
            return False
        return True

    def close(self) -> None:
        stream, self._stream = self._stream, None
        if stream is not None:
            stream.close()
