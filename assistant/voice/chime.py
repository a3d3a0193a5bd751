"""Two notes for the end of a timer."""

import numpy as np

from tablehand.assistant.voice.portaudio import NoSound, play

RATE_HZ = 48_000
NOTES_HZ = (880, 1320)
NOTE_S = 0.25
VOLUME = 0.3
DECAY_PER_S = 14


def chime() -> bool:
    """Blocks for half a second. False if there is nothing to play it on."""
    moments = np.arange(round(NOTE_S * RATE_HZ)) / RATE_HZ
    notes = [VOLUME * np.sin(2 * np.pi * note * moments) * np.exp(-DECAY_PER_S * moments) for note in NOTES_HZ]
    try:
        play(np.concatenate(notes, dtype=np.float32), RATE_HZ)
    except NoSound:
        return False
    return True
