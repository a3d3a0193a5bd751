"""Whether speech was meant for the assistant, and the few phrases that are for the microphone itself."""

import re
from enum import Enum

from rapidfuzz import fuzz

from tablehand.assistant.messages import Utterance
from tablehand.assistant.table import Table
from tablehand.assistant.voice.heard import Heard
from tablehand.assistant.voice.transcript import letters_of, plain_words

GREETINGS = {"hey", "hi", "ok", "okay", "so", "um", "uh", "right", "alright", "and"}
MISHEARD_NAME_RATIO = 84


class Control(Enum):
    MUTE = re.compile(r"(please )?(mute( yourself| the (mic|microphone))?|stop listening|go to sleep)( please| now)?")
    UNMUTE = re.compile(r"(please )?(un ?mute|start listening( again)?|listen( again)?|wake up)( please| now)?")
    HUSH = re.compile(r"(please |ok |okay )?(stop( talking)?|(be )?quiet|hush|shut up|(that's )?enough)( please| now)?")


def control_in(text: str) -> Control | None:
    words = " ".join(plain_words(text))
    return next((control for control in Control if control.value.fullmatch(words)), None)


def without_wake_name(text: str, wake_name: str) -> str | None:
    """The rest of the text, or None if the name is not in it."""
    name, words = letters_of(wake_name), text.split()
    first = next((index for index, word in enumerate(words) if letters_of(word) not in GREETINGS), 0)
    best_ratio, rest = 0.0, None
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + len(wake_name.split()) + 1) + 1):
            ratio = fuzz.ratio(name, letters_of("".join(words[start:end])))
            # Misheard, it counts only where a name is called: "on the table and" is not one.
            called = start <= first or (end == len(words) and words[start - 1].endswith((",", ".", "?")))
            if ratio > best_ratio and ratio >= (MISHEARD_NAME_RATIO if called else 100):
                best_ratio, rest = ratio, " ".join([*(words[:start] if start > first else []), *words[end:]])
    return rest.rstrip(",") if rest is not None else None


def utterance_of(table: Table, heard: Heard, *, overheard: bool) -> Utterance:
    rest = without_wake_name(heard.text, table.settings.wake_name)
    return Utterance(
        heard.text if rest is None else rest,
        overheard=overheard and rest is None,
        spoken=True,
        doubtful=heard.doubtful,
        contested=heard.contested,
        continues=heard.continues,
    )
