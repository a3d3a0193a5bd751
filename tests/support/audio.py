"""Synthetic speech, table noise and a private virtual microphone."""

import hashlib
import os
import shutil
import subprocess
import tempfile
import time
import wave
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from piper import SynthesisConfig
from platformdirs import user_cache_path

from tablehand.assistant.voice.audio import RATE_HZ, Resampler, to_pcm16
from tablehand.assistant.voice.piper import load_voice

VOICE = "en_US-john-medium"
SMALL_TALK = [
    "we should really book the cabin before the prices go up again in the summer",
    "my neighbour keeps parking across the driveway and I never know what to say to him",
    "she told me the recipe needs twice as much garlic as the card claims it does",
    "the dentist moved my appointment to Thursday so I will have to leave work early",
    "nobody at the office can work out why the printer only jams on Mondays",
    "they finally opened that bakery by the station and the queue goes round the block",
]

_voice = cache(load_voice)


def speech(text, voice=VOICE, *, varied=False):
    """The text from its first sound to its last. Unless `varied`, it is said the same way on every machine."""
    key = hashlib.sha1(f"{voice} {text}{'' if varied else ' steady'}".encode()).hexdigest()
    path = user_cache_path("tablehand") / "test-speech" / f"{key}.npy"
    if not path.exists():
        resampler = Resampler()
        chunks = _voice(voice).synthesize(text, None if varied else SynthesisConfig(noise_scale=0, noise_w_scale=0))
        samples = np.concatenate([resampler.convert_mono(c.audio_float_array, c.sample_rate) for c in chunks]) / 2
        audible = np.flatnonzero(np.abs(samples) > 0.01)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.npy")
        np.save(draft, samples[audible[0] : audible[-1]])
        draft.replace(path)
    return np.load(path)


def silence(seconds):
    return np.zeros(round(seconds * RATE_HZ), np.float32)


def spoken(*parts, voice=VOICE):
    """Texts and pauses in seconds, one after another, with a little silence around them."""
    return np.concatenate([speech(p, voice) if isinstance(p, str) else silence(p) for p in (0.4, *parts, 0.4)])


def write_wav(path, samples):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE_HZ, 0, "NONE", ""))
        file.writeframes(to_pcm16(samples))
    return path


def _hiss(count, chance):
    return chance.normal(0, chance.uniform(0.005, 0.08), count)


def _hum(count, chance):
    phase = 2 * np.pi * chance.choice([50, 60]) * np.arange(count) / RATE_HZ
    return sum(np.sin(harmonic * phase) * chance.uniform(0, 0.1) / harmonic for harmonic in range(1, 9))


def _music(count, chance):
    notes = []
    while sum(map(len, notes)) < count:
        moments = np.arange(int(chance.choice([0.2, 0.4, 0.8]) * RATE_HZ)) / RATE_HZ
        root_hz = 110 * 2 ** (chance.choice([0, 3, 5, 7, 10, 12, 15, 19]) / 12)
        phase = 2 * np.pi * root_hz * (moments + 0.0004 * np.sin(2 * np.pi * 5.5 * moments))
        chord = sum(np.sin(phase * ratio * harmonic) / harmonic for ratio in (1, 1.5, 2.4) for harmonic in range(1, 7))
        notes.append(0.05 * chord * np.exp(-2 * moments) * np.minimum(1, moments * 60))
    return np.concatenate(notes)[:count]


def _knocks(count, chance, starts_s):
    sound, moments = np.zeros(count + RATE_HZ), np.arange(800) / RATE_HZ
    for start in (int(start_s * RATE_HZ) for start_s in starts_s if start_s * RATE_HZ < count):
        ring = np.sin(2 * np.pi * chance.uniform(900, 4500) * moments) + chance.normal(0, 0.6, len(moments))
        sound[start : start + len(moments)] += chance.uniform(0.05, 0.4) * ring * np.exp(-250 * moments)
    return sound[:count]


def _clicks(count, chance):
    return _knocks(count, chance, np.cumsum(chance.uniform(0.1, 0.9, count // 1600)))


def _dice(count, chance):
    throws_s = np.arange(0.2, count / RATE_HZ, 2.0)
    return _knocks(count, chance, np.concatenate([at + np.cumsum(chance.uniform(0.01, 0.07, 25)) for at in throws_s]))


def _talkers(count, chance):
    lines = [speech(line) for line in SMALL_TALK]
    sound = np.zeros(count)
    for pitch in (0.88, 1.0, 1.12, 1.27):  # one voice at four speeds passes for four people
        talk = np.concatenate([lines[index] for index in chance.integers(len(lines), size=count // RATE_HZ + 3)])
        sound += np.interp(chance.integers(2 * RATE_HZ) + np.arange(count) * pitch, np.arange(len(talk)), talk)
    return sound / sound.std()


def _babble(count, chance):
    return _talkers(count, chance) * chance.uniform(0.005, 0.03)


NOISES = {
    "silence": lambda count, _: np.zeros(count),
    "hiss": _hiss,
    "hum": _hum,
    "music": _music,
    "clicks": _clicks,
    "dice": _dice,
    "babble": _babble,
}


def noise(kind, seconds, seed=0):
    return NOISES[kind](round(seconds * RATE_HZ), np.random.default_rng(seed)).astype(np.float32)


def with_babble(samples, snr_db, seed=0):
    babble = _talkers(len(samples), np.random.default_rng(seed))
    return (samples + babble * np.trim_zeros(samples).std() / 10 ** (snr_db / 20)).astype(np.float32)


class VirtualMicrophone:
    """A PulseAudio server of its own, whose microphone hears whatever is played, the product's voice included."""

    def __init__(self, folder):
        self._folder = folder
        self._server = None
        self.env = {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_COOKIE": f"{folder}/cookie",
            "ALSA_CONFIG_PATH": f"{folder}/alsa.conf",
        }
        (folder / "alsa.conf").write_text("pcm.default { type pulse }\nctl.default { type pulse }\n")

    def plug_in(self):
        private = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"), self._folder)
        self._server = subprocess.Popen(
            [
                *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes"),
                "--load=module-null-sink sink_name=room norewinds=1",
                f"--load=module-native-protocol-unix auth-anonymous=1 socket={self._folder}/socket",
            ],
            env=os.environ | private,
            stderr=subprocess.DEVNULL,
        )
        while subprocess.run(["pactl", "info"], env=os.environ | self.env, capture_output=True).returncode:
            assert self._server.poll() is None, "PulseAudio did not start"
            time.sleep(0.05)

    def unplug(self):
        self._server.terminate()
        self._server.wait()

    def play(self, samples):
        """Returns once the last sample has been played."""
        command = ["pacat", "--raw", "--format=s16le", f"--rate={RATE_HZ}", "--channels=1", "--latency-msec=200"]
        subprocess.run(command, input=to_pcm16(samples), env=os.environ | self.env, check=True)

    def hears_sound(self, within_s):
        command = ["parec", "--raw", "--format=s16le", f"--rate={RATE_HZ}", "--channels=1", "--latency-msec=50"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | self.env) as recorder:
            heard = any(any(recorder.stdout.read(RATE_HZ)) for _ in range(2 * within_s))
            recorder.kill()
        return heard


@contextmanager
def virtual_microphone():
    """Give `.env` to the process that should hear it."""
    if missing := [program for program in ("pulseaudio", "pactl", "pacat") if not shutil.which(program)]:
        pytest.skip(f"a virtual microphone needs {', '.join(missing)}")
    with tempfile.TemporaryDirectory(prefix="mic") as folder:  # a socket's path must be short
        microphone = VirtualMicrophone(Path(folder))
        microphone.plug_in()
        try:
            yield microphone
        finally:
            microphone.unplug()
