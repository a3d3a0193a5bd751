"""The sound system: its microphones, and playing through it."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tablehand.assistant.voice.audio import Samples
from tablehand.rules.errors import TablehandError

PLAYBACK_BLOCK_S = 0.05  # how soon playing can be interrupted
BUFFER_S = 0.2  # rides out the moments when Whisper has every core

_playing = threading.Lock()


class NoSound(TablehandError):
    pass


@dataclass(frozen=True)
class Device:
    number: int
    name: str
    channels: int
    rate_hz: int
    default: bool


def sounddevice() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise NoSound(
            "PortAudio is not installed: on Debian or Ubuntu run `sudo apt install libportaudio2`."
        ) from error
    except Exception as error:  # its own PortAudioError, which cannot be named until the import works
        raise NoSound(f"The sound system did not start ({error}): check that it is running.") from error
    return sounddevice


def microphones() -> list[Device]:
    library = sounddevice()
    default = library.default.device[0]
    return [
        Device(d["index"], d["name"], d["max_input_channels"], round(d["default_samplerate"]), d["index"] == default)
        for d in library.query_devices()
        if d["max_input_channels"]
    ]


def choose_microphone(wanted: str | None, devices: list[Device]) -> Device:
    if not devices:
        raise NoSound("No microphone was found: plug one in, then check it with `tablehand devices`.")
    if not wanted:
        return next((device for device in devices if device.default), devices[0])
    exact = [device for device in devices if wanted in (str(device.number), device.name)]
    near = [device for device in devices if wanted.lower() in device.name.lower() and not wanted.isdigit()]
    if not (exact or near):
        raise NoSound(f'There is no microphone "{wanted}": `tablehand devices` lists them.')
    return [*exact, *near][0]


def rescan() -> None:
    """PortAudio lists devices only as it starts. Starting again closes every stream, so it waits for playing to end."""
    library = sounddevice()
    with _playing:
        if library._initialized:
            library._terminate()
        library._initialize()


def play(samples: Samples, rate_hz: int, interrupted: Callable[[], bool] = lambda: False) -> None:
    library, step = sounddevice(), round(PLAYBACK_BLOCK_S * rate_hz)
    try:
        with _playing, library.OutputStream(rate_hz, channels=1, dtype="float32", latency=BUFFER_S) as stream:
            for start in range(0, len(samples), step):
                if interrupted():
                    stream.abort()
                    return
                stream.write(samples[start : start + step])
    except library.PortAudioError as error:
        raise NoSound(f"Could not play sound ({error.args[0]}): check the speakers.") from error
