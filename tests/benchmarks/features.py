"""Every feature through the pipe, the terminal, the page and speech, on a small, a large and a long campaign."""

import re
import shutil
import time
from collections import defaultdict
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import median, quantiles

from tablehand.tools.calls import Call
from tablehand.tools.campaign import Campaign
from tests.benchmarks.campaigns import EXTRAS, HEROES, SOLO, SQUAD, build
from tests.support import audio
from tests.support.browser import Served
from tests.support.pipe import Pipe, tablehand
from tests.support.terminal import Terminal

ROUNDS = 15
SIZES = {  # the first is the baseline
    "small": {"characters": 1, "extras": 3, "steps": 100},
    "large": {"characters": 12, "extras": 500},
    "long": {"characters": 1, "extras": 3, "steps": 100_000},
}
WHERE_IS_THE_CURSOR, CURSOR_AT_TOP = b"\x1b[6n", b"\x1b[1;1R"
HERO = HEROES[0]
# A feature, what is typed, and a piece of its reply. One pass leaves the table ready for the next.
EITHER_GAME = [
    ("status", f"how is {HERO} doing?", f"{HERO}: "),
    ("explain", "why?", "From "),
    ("undo", "undo that", "Undone"),
    ("redo", "redo that", "Redone"),
    ("free dice", "roll 3d8 plus 2", r"3d8\+2:"),
    ("oracle", "ask the oracle if the bridge is out", "Oracle, even"),
    ("note", "make a note that the courier limps", "Noted"),
    ("recap", "give us a recap", "Lately"),
    ("recall", f"who was {EXTRAS[0]} again?", "knows about"),
    ("scene", "start a new scene", "begins"),
    ("time", "two days pass", "Time passes"),
]
SCRIPTS = {
    SQUAD: [
        ("round", "next round", "Round 1 begins"),
        ("threat", "soft move, the gantry starts to give way", "Soft move"),
        ("resolve", "the threat is countered", "ountered:|is countered\\."),
        ("roll", f"{HERO} rolls Breach Protocol", "Tech"),
        ("odds", f"what are {HERO}'s chances on Parse Environment?", "%"),
        ("rules", "what happens when a unit overloads?", "System Overload"),
        ("harm", f"right, that one lands, {HERO}, mark off three", "takes"),
        *EITHER_GAME,
    ],
    SOLO: [
        ("mission", "new mission", "Operation"),
        ("roll", f"{HERO} rolls Stealth, hard", " = "),
        ("proposal", f"{HERO} creeps past the sentries", "Roll Stealth"),
        ("end mission", "end the mission", "Operation"),
        ("rules", "how do injuries heal?", "Injury"),
        ("injury", f"{HERO} takes a minor injury", "slot|of 3"),
        *EITHER_GAME,
    ],
}


@contextmanager
def by_pipe(path):
    def ask(line, expected):
        assert re.search(expected, reply := pipe.say(line)["reply"]), (line, reply)

    with Pipe(path) as pipe:
        yield ask, pipe.process.pid


@contextmanager
def by_terminal(path):
    """From the Enter key to the reply's bytes. The emulator is left out, as it is slower than the product."""

    def ask(line, expected):
        child.send(line + "\r")
        reply, shown = re.compile(f"1m› {re.escape(line)}.*?(?:{expected})".encode(), re.DOTALL), b""
        while not reply.search(shown):
            shown += (received := child.read_nonblocking(65536))
            child.send(CURSOR_AT_TOP * received.count(WHERE_IS_THE_CURSOR))

    with Terminal("--campaign", path, columns=2000) as terminal:
        terminal.until(lambda: terminal.text.endswith("›"))
        child = terminal.child
        yield ask, child.pid


@contextmanager
def by_page(path):
    """To the server's answer. page.py times the paint."""
    with Served("--campaign", path) as served:
        yield (lambda line, _: served.ask("say", text=line)), served.process.pid


@contextmanager
def by_speech(path):
    """A clip through the live loop's detector and recogniser. voice.py times a live microphone."""
    with Pipe(path) as pipe:
        yield (lambda line, _: pipe.send({"audio": str(clip(path.parent, line))})), pipe.process.pid


def clip(folder, line):
    path = folder / f"{'-'.join(re.findall('[a-z0-9]+', line))}.wav"
    return path if path.exists() else audio.write_wav(path, audio.spoken(line))


INTERFACES = {
    "pipe": (by_pipe, ROUNDS),
    "terminal": (by_terminal, ROUNDS),
    "page": (by_page, ROUNDS),
    "speech": (by_speech, 2),
}


def timed_ms(work, *args):
    started = time.perf_counter()
    work(*args)
    return (time.perf_counter() - started) * 1000


def measure(game, paths, interface, rounds):
    """The sizes take turns line by line, so that a busy moment falls on all of them. The first pass only warms up."""
    times, memory = defaultdict(lambda: defaultdict(list)), {}
    with ExitStack() as stack:
        opened = {
            size: stack.enter_context(interface(shutil.copy(p, p.with_suffix(".copy")))) for size, p in paths.items()
        }
        for round_number in range(rounds + 1):
            for feature, line, expected in SCRIPTS[game]:
                for size, (ask, _) in opened.items():
                    time.sleep(0.02)  # for the redraw that follows the last reply
                    took = timed_ms(ask, line, expected)
                    times[feature][size] += [took] if round_number else []
        for size, (_, pid) in opened.items():
            memory[size] = int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) // 1024
    return times, memory


def in_process(paths):
    """The store alone, where no interface's fixed cost can hide growth."""
    times = defaultdict(lambda: defaultdict(list))
    calls = {"step": Call("roll_dice", {"expression": "2d6"}), "undo": Call("undo"), "recap": Call("recap")}
    for _ in range(ROUNDS * 10):
        for size, path in paths.items():
            times["open"][size].append(timed_ms(lambda path=path: Campaign(path).close()))
            with closing(Campaign(path)) as campaign:
                for name, call in calls.items():
                    times[name][size].append(timed_ms(campaign.play, [call]))
    return times


def row(name, by_size):
    base, *others = (median(by_size[size]) for size in SIZES)
    return (
        f"| {name} | {base:.1f} ms | " + " | ".join(f"{other:.1f} ms ({other / base:.2f})" for other in others) + " |"
    )


def report(title, times):
    print(f"\n{title}\n\n| Feature | {' | '.join(SIZES)} |")
    for feature, by_size in times.items():
        print(row(feature, by_size))


def main():
    print(f"--help: {median(timed_ms(tablehand, '--help') for _ in range(5)):.0f} ms")
    for game in SCRIPTS:
        paths = {size: build(game, size, **shape) for size, shape in SIZES.items()}
        print(f"\n{game}: " + ", ".join(f"{size} {path.stat().st_size / 1e6:.1f} MB" for size, path in paths.items()))
        report(f"{game}, in process", in_process(paths))
        for name, (interface, rounds) in INTERFACES.items():
            times, memory = measure(game, paths, interface, rounds)
            report(f"{game}, by {name}", times)
            pooled = {size: [ms for by_size in times.values() for ms in by_size[size]] for size in SIZES}
            print(row("all", pooled))
            print("| p95 | " + " | ".join(f"{quantiles(ms, n=20)[-1]:.1f} ms" for ms in pooled.values()) + " |")
            print("| peak memory | " + " | ".join(f"{mb} MB" for mb in memory.values()) + " |", flush=True)
