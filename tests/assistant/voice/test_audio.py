import av
import numpy as np
import pytest

from tablehand.assistant.voice.audio import RATE_HZ, Resampler, UnreadableAudio, duration_s, read_blocks
from tests.support.audio import silence, write_wav

TONE_HZ = 440


def tone(rate_hz):
    return (0.4 * np.sin(2 * np.pi * TONE_HZ * np.arange(rate_hz) / rate_hz)).astype(np.float32)


def pitch_hz(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * RATE_HZ / len(samples)


@pytest.mark.parametrize(
    ("suffix", "codec", "rate_hz", "layout"),
    [
        ("wav", "pcm_s16le", 8_000, "mono"),
        ("wav", "pcm_s24le", 96_000, "5.1"),
        ("mp3", "mp3", 44_100, "stereo"),
        ("m4a", "aac", 48_000, "stereo"),
        ("ogg", "libopus", 48_000, "mono"),
        ("flac", "flac", 22_050, "stereo"),
    ],
)
def test_any_format_rate_and_layout_is_read_as_the_same_sound(tmp_path, suffix, codec, rate_hz, layout):
    path = tmp_path / f"tone.{suffix}"
    frame = av.AudioFrame.from_ndarray(tone(rate_hz)[None], format="flt", layout="mono")
    frame.sample_rate = rate_hz
    with av.open(path, "w") as container:
        stream = container.add_stream(codec, rate=rate_hz, layout=layout)
        container.mux([*stream.encode(frame), *stream.encode(None)])
    samples = np.concatenate(list(read_blocks(path)))
    assert len(samples) == pytest.approx(RATE_HZ, rel=0.1)
    assert duration_s(path) == pytest.approx(1, rel=0.1)
    assert pitch_hz(samples) == pytest.approx(TONE_HZ, abs=2)


@pytest.mark.parametrize("rate_hz", [8_000, 16_000, 44_100, 192_000])
def test_blocks_are_resampled_without_clicks(rate_hz):
    resampler = Resampler()
    samples = np.concatenate([resampler.convert_mono(block, rate_hz) for block in np.array_split(tone(rate_hz), 61)])
    assert pitch_hz(samples) == pytest.approx(TONE_HZ, abs=2)
    assert np.abs(np.diff(samples[100:])).max() < 1.05 * 0.4 * 2 * np.pi * TONE_HZ / RATE_HZ


@pytest.mark.parametrize("content", [b"", b"RIFF\x00\x00\x00\x00WAVE", b"minutes of the last meeting\n" * 99])
def test_a_file_that_is_no_audio_is_refused(tmp_path, content):
    (tmp_path / "clip.wav").write_bytes(content)
    with pytest.raises(UnreadableAudio, match="wav, mp3"):
        list(read_blocks(tmp_path / "clip.wav"))


@pytest.mark.parametrize("name", ["missing.wav", ".", "nul\0.wav", "long" * 999])
def test_a_path_that_is_no_file_is_refused(tmp_path, name):
    with pytest.raises(UnreadableAudio):
        list(read_blocks(tmp_path / name))


def test_a_playlist_is_not_followed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_wav(tmp_path / "other.wav", silence(1))
    (tmp_path / "clip.wav").write_text("ffconcat version 1.0\nfile other.wav\n")
    with pytest.raises(UnreadableAudio):
        list(read_blocks(tmp_path / "clip.wav"))
