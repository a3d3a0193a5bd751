"""The voice loop against the usual one: `python -m tests.benchmarks.voice`. All the voices are synthetic.

`--soak HOURS` instead replays that much table talk and noise as fast as it can, and prints the memory in use.
"""

import argparse
import json
import re
import time
import tomllib
from functools import partial
from itertools import cycle
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel

from tablehand.assistant.messages import Utterance
from tablehand.assistant.voice.audio import RATE_HZ
from tablehand.assistant.voice.clips import hear_clip
from tablehand.assistant.voice.conversion import convert
from tablehand.assistant.voice.doorkeeper import Doorkeeper
from tablehand.assistant.voice.hearing import Hearing
from tablehand.assistant.voice.primer import primer
from tablehand.assistant.voice.transcriber import load_transcriber
from tablehand.tools.registry import Effect
from tests.support import audio
from tests.support.listening import listening
from tests.support.tables import evaluation_table

VOICES = ["en_GB-cori-high", "en_US-norman-medium"]  # not those that the proofreader is fitted on
CASES = tomllib.loads(Path(__file__).with_name("voice_cases.toml").read_text())
TABLES = [spec | {"voice": voice} for voice in VOICES for spec in CASES["tables"]]
BASELINE_SILENCE_S = 0.6
QUIET_S = 1.6  # after a clip and its answers: longer than the loop ever waits, so that the next is no continuation
SNR_DB = 12
NOISE_S = 600
NOISE_PIECE_S = 6
STATED = ("dice", "dice_total", "modifier", "cover", "armour_piercing")


def clips(spec):
    return [(case, audio.speech(case["say"], spec["voice"], varied=True)) for case in spec["cases"]]


def verdict(table, case, answers):
    """`wrong` is a change that nobody asked for. A correction replaces the call before it."""
    calls = []
    for call in (call for answer in answers for call in answer["calls"]):
        calls = [*calls[:-1], call] if call.get("amends") else [*calls, call]
    right = next((call for call in calls if is_expected(case, call)), None)
    others = [call["tool"] for call in calls if call is not right and call["tool"] != "set_spotlight"]
    if any(table.game.tool(tool).effect is not Effect.READS for tool in others):
        return "wrong"
    return "right" if right else "missed"


def is_expected(case, call):
    wanted, given = case.get("args", {}), call["args"]
    return (
        call["tool"] == case["call"]
        and all(given.get(name) == value for name, value in wanted.items())
        and not any(given.get(name) for name in STATED if name not in wanted)
    )


def resident_mb(pid="self", field="VmRSS"):
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) // 1024


def live(spec, memory):
    """Seconds from the last sound of each clip to its last line, and the verdict."""
    with evaluation_table(spec) as table, audio.virtual_microphone() as microphone:
        sounds = clips(spec)
        with listening(table.campaign.path, microphone, "--seed", "1") as product:
            for case, sound in sounds:
                microphone.play(np.concatenate([audio.silence(0.1), sound]))
                ended = time.perf_counter()
                lines = product.lines.until_quiet(QUIET_S)
                answers = [json.loads(line) for _, line in lines]
                yield lines[-1][0] - ended if lines else QUIET_S, judged(table, case, answers, "live")
            memory.append(resident_mb(product.pid, "VmHWM"))


def usual(spec, model, snr_db=None):
    with evaluation_table(spec) as table:
        for seed, (case, sound) in enumerate(clips(spec)):
            sound = surrounded(sound, snr_db, seed)
            started = time.perf_counter()
            text = "".join(segment.text for segment in model.transcribe(sound)[0]).strip()
            seconds = BASELINE_SILENCE_S + time.perf_counter() - started
            answer = table.say(Utterance(text, overheard=not table.game.solo, spoken=True))
            yield seconds, verdict(table, case, [answer.to_json()])


def in_babble(spec):
    with evaluation_table(spec) as table:
        for seed, (case, sound) in enumerate(clips(spec)):
            path = audio.write_wav(table.campaign.path.with_name("clip.wav"), surrounded(sound, SNR_DB, seed))
            yield judged(table, case, [hear_clip(table, path, overheard=not table.game.solo).to_json()], "babble")


def surrounded(sound, snr_db, seed):
    sound = np.concatenate([audio.silence(0.3), sound, audio.silence(BASELINE_SILENCE_S)])
    return sound if snr_db is None else audio.with_babble(sound, snr_db, seed)


def judged(table, case, answers, label):
    if (result := verdict(table, case, answers)) != "right":
        print(f"  {label} {result}: {case['say']!r} heard as {[answer['heard'] for answer in answers]}", flush=True)
    return result


def answers_to(table, blocks):
    doorkeeper = Doorkeeper(table)
    hearing = Hearing(load_transcriber(table.settings, print), partial(primer, table), doorkeeper.read)
    return (table.say(utterance) for heard in hearing.replay(blocks) if (utterance := doorkeeper.admit(heard)))


def phantoms():
    """In the solo game, where all speech is addressed and so even a garbled word would get a reply."""
    kinds = zip(range(NOISE_S // NOISE_PIECE_S), cycle(audio.NOISES), strict=False)
    with evaluation_table(TABLES[-1]) as table:
        answers = list(answers_to(table, (audio.noise(kind, NOISE_PIECE_S, 1000 + seed) for seed, kind in kinds)))
    return sum(bool(answer.calls or answer.proposed or answer.reply) for answer in answers), len(answers)


def tally(verdicts):
    right, count = verdicts.count("right"), len(verdicts)
    return f"{right}/{count} right ({right / count:.0%}), {verdicts.count('wrong')} wrong"


def compare():
    memory = []
    our_s, ours = zip(*(result for spec in TABLES for result in live(spec, memory)), strict=True)
    model = WhisperModel(str(convert("openai/whisper-base")), "cpu", compute_type="int8")
    list(model.transcribe(audio.spoken(audio.SMALL_TALK[0]))[0])
    usual_s, theirs = zip(*(result for spec in TABLES for result in usual(spec, model)), strict=True)
    theirs_in_babble = [result for spec in TABLES for _, result in usual(spec, model, SNR_DB)]
    ours_in_babble = [result for spec in TABLES for result in in_babble(spec)]
    for label, percentile, target in (("median", 50, 0.25), ("95th percentile", 95, 0.4)):
        our, their = np.percentile(our_s, percentile), np.percentile(usual_s, percentile)
        print(f"latency, {label}: {our:.2f} s against {their:.2f} s, ratio {our / their:.2f} (target {target})")
    print(f"commands, quiet room: {tally(ours)}; usual loop {tally(theirs)}")
    print(f"commands, babble {SNR_DB} dB below: {tally(ours_in_babble)}; usual loop {tally(theirs_in_babble)}")
    print("phantoms in {} minutes of noise: {} (utterances heard: {})".format(NOISE_S // 60, *phantoms()))
    print(f"peak resident memory while listening: {max(memory)} MB")


def soak(hours):
    chance = np.random.default_rng(0)
    talk = [sound for _, sound in clips(TABLES[0])] + [audio.speech(line) for line in audio.SMALL_TALK] * 10

    def evening():
        for minute in range(round(hours * 60)):
            pieces = [audio.noise(chance.choice(list(audio.NOISES)), 15, minute)]
            while sum(map(len, pieces)) < 60 * RATE_HZ:
                pieces += [talk[chance.integers(len(talk))], audio.silence(chance.exponential(2))]
            yield np.concatenate(pieces)
            if minute % 20 == 19:
                print(f"{minute + 1} minutes: {resident_mb()} MB", flush=True)

    started = time.perf_counter()
    with evaluation_table(TABLES[0]) as table:
        table.warm()
        count = sum(1 for _ in answers_to(table, evening()))
    print(f"{count} utterances at {hours * 3600 / (time.perf_counter() - started):.1f} times real time")
    print(f"peak resident memory: {resident_mb(field='VmHWM')} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--soak", type=float, metavar="HOURS")
    options = parser.parse_args()
    soak(options.soak) if options.soak else compare()
